"""Unfinished hands, with several copies of phom at once."""

import pytest
from support import at_prompt, json_lines, phom, practising, saved_learner, sit

from tutor.files.hands.sittings import Sitting
from tutor.progress.unfinished import PRACTICE, Slot
from tutor.rules.house import DEFAULT_RULES
from tutor.session.practice.match import new_deal

TO_THE_END = "!\n" * 40


def kept_seeds():
    return [kept.kept().record.seed for kept in saved_learner().unfinished.all(PRACTICE)]


def hands_played():
    return json_lines(phom("stats", "--json"))[0]["hands_played"]


@pytest.mark.slow
def test_a_hand_finished_in_one_terminal_leaves_the_other_terminals_hand():
    first, _ = at_prompt("practice", "--seed", 11, "--hands", 1, lines=1)
    phom("practice", "--seed", 12, "--hands", 1, "--players", 2, typed=TO_THE_END)
    first.kill()
    first.communicate()
    assert kept_seeds() == [11]
    phom("practice", "--resume", typed=TO_THE_END)
    assert (kept_seeds(), hands_played(), saved_learner().hands.last().seed) == ([], 2, 11)


@pytest.mark.slow
def test_a_new_deal_destroys_no_hand_and_resume_takes_the_latest_that_is_free(home):
    for seed in (21, 22):
        phom("practice", "--seed", seed, "--hands", 1, "--players", 2)
    assert kept_seeds() == [22, 21]
    holder, _ = at_prompt("practice", "--resume")
    phom("practice", "--resume", typed=TO_THE_END)
    assert saved_learner().hands.last().seed == 21
    refused = phom("practice", "--resume", typed=TO_THE_END)
    assert refused.returncode == 2 and "open in another copy" in refused.stderr
    holder.communicate(TO_THE_END.encode())
    assert (kept_seeds(), hands_played(), list((home / "playing").iterdir())) == ([], 2, [])


def test_two_copies_in_one_lesson_each_have_their_own_hand(tmp_path):
    lesson = tmp_path / "lesson.yaml"
    lesson.write_text("lesson: a\ntitle: A\nsteps: [{id: hand, practice: {players: 2}}]\nrules: {u_khan: false}")
    copies = [at_prompt("learn", lesson)[0] for _ in range(2)]
    assert len({kept.kept().record.hands for kept in saved_learner().unfinished.all("lesson a hand")}) == 2
    for copy in copies:
        copy.communicate(TO_THE_END.encode())
    assert hands_played() == 2


@pytest.mark.slow
def test_playing_on_from_the_saved_file_of_an_unfinished_hand_counts_it_once(tmp_path):
    phom("practice", "--seed", 31, "--players", 2, "--hands", 1, "--save", tmp_path / "hand.yaml", typed="!\n")
    phom("practice", "--from", tmp_path / "hand.yaml", "--hands", 1, typed=TO_THE_END)
    assert (kept_seeds(), hands_played()) == ([], 1)


def test_a_finished_hand_and_the_next_deal_are_saved_together_or_not_at_all(monkeypatch):
    keep = Slot.keep

    def crash_at_the_second_hand(slot, sitting):
        keep(slot, sitting)
        if sitting.hand_number == 2:
            raise KeyboardInterrupt

    monkeypatch.setattr(Slot, "keep", crash_at_the_second_hand)
    with pytest.raises(KeyboardInterrupt):
        sit(lambda prompt: "!", practising(Sitting(record=new_deal(2, 41, "normal", DEFAULT_RULES))), saved_learner())
    assert (kept_seeds(), hands_played()) == ([41], 0)
    phom("practice", "--resume")
    (kept,) = saved_learner().unfinished.all(PRACTICE)
    assert (kept.kept().hand_number, hands_played()) == (2, 1)


def test_the_most_hands_that_can_be_asked_for_can_be_read_back(first_release):
    assert "Đã lưu" in phom("practice", "--resume", "--hands", 1_000_000).stdout
    (kept,) = saved_learner().unfinished.all(PRACTICE)
    assert kept.kept().hands == 1_000_001 and phom("practice", "--resume").returncode == 0
