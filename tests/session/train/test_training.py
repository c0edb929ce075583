"""The day's training, the placement and quick sight, as sessions."""

import random
import re
import time
from datetime import date

import pytest
from support import (
    FOUR,
    FOUR_TO_END,
    Typist,
    assert_fits,
    assert_speakable,
    json_lines,
    one_hand,
    phom,
    question,
    record_of,
    sit,
    text_of,
    unsaved_learner,
)

from tutor.coach.playbook.judging import ByTheBook
from tutor.coach.playbook.principles import BY_ID
from tutor.coach.players import bots
from tutor.course.generator import generate
from tutor.course.registry import pose
from tutor.files.hands.record_files import write_record
from tutor.progress.settings import Settings
from tutor.session.controls import Pause, Wait
from tutor.session.home.menu import home
from tutor.session.quiz import asking
from tutor.session.replies import TIME_UP
from tutor.session.train.placement import placement
from tutor.session.train.planning import deal_for
from tutor.session.train.puzzles import chosen_puzzles, due_puzzles
from tutor.session.train.quick_sight import quick_sight
from tutor.session.train.today import today
from tutor.ui.screen.state import PromptState

RECORD = str(record_of("Jh, eat").data())


def giving_up(prompt):
    return "!" * bool(prompt.commands)


@pytest.fixture
def knowing(monkeypatch):
    """Makes a typist who answers each question rightly, but gives up on those that ``misses`` picks."""
    latest = []
    monkeypatch.setattr(asking, "pose", lambda *given: latest.insert(0, pose(*given)) or latest[0])

    def typist(misses=lambda puzzle: False):
        queue = []

        def reply(prompt):
            assert not any(getattr(note, "tone", "") in ("bad", "wrong") for note in prompt.notes), text_of(prompt)
            if not prompt.commands or re.search("a hand|một ván", prompt.title) or misses(latest[0]):
                return giving_up(prompt)
            queue.extend([] if queue else latest[0].answer_text().split(";"))
            return queue.pop(0)

        return reply

    return typist


def titles(dialog):
    return list(dict.fromkeys(prompt.title for prompt in dialog.front.prompts))


def weak_at(name):
    learner = unsaved_learner()
    learner.principles.note(BY_ID[name], correct=False)
    return learner


def test_a_day_has_its_mistakes_its_drill_and_its_hands_and_ends_with_one_thing(knowing, tongue):
    learner = weak_at("keep-outs")
    learner.mistakes.add(question(f"{{ask: by-the-book, principle: keep-outs, record: {RECORD}}}"), "keep-outs")
    dialog = sit(knowing(), lambda dialog: today(dialog, 1), learner)
    plan = learner.days.plan(date.today())
    assert (plan.principle, plan.put_right, plan.solved, plan.asked) == ("keep-outs", 1, 12, 12)
    assert learner.days.streak(date.today()) == 1 and len(learner.hands.latest(9)) == 2
    assert not learner.mistakes.count_due() and len(dialog.front.last_words) == 2
    for prompt in (each for each in dialog.front.prompts if not isinstance(each.control, Wait)):
        assert_fits(PromptState(prompt), scrolling=prompt.page.table is not None and not prompt.page.table.hand)
        assert_speakable(prompt)


def test_a_day_can_be_left_anywhere_and_goes_on_from_there():
    learner, seen = weak_at("always-eat"), []
    while not learner.days.is_done(date.today()):
        replies = iter(range(5))
        dialog = sit(
            lambda prompt, replies=replies: giving_up(prompt) if next(replies, None) is not None else "q",
            today,
            learner,
        )
        seen += titles(dialog)
    numbers = [int(title.split()[1].split("/")[0]) for title in seen if "/" in title]
    assert numbers == sorted(numbers) and set(numbers) == set(range(1, 15)) and len(learner.hands.latest(9)) == 2
    assert titles(sit([], today, learner)) == ["Done for today"]


def test_a_due_mistake_is_followed_by_its_idea_in_new_cards():
    learner = unsaved_learner()
    learner.mistakes.add(question(f"{{ask: by-the-book, principle: keep-outs, record: {RECORD}}}"), "keep-outs")
    learner.mistakes.add(question("{ask: points, hand: 9h}"), "rac")
    assert learner.mistakes.count_due("danh") == learner.mistakes.count_due("keep-outs") == 1
    shown = titles(sit(giving_up, lambda dialog: due_puzzles(dialog, count=2), learner))
    assert shown[:2] == ["Puzzle 1/2 · Keep your outs", "Puzzle 1/2 · the same idea, new cards"] and len(shown) == 3


@pytest.mark.parametrize("name", ["safe-chot", "wait-for-u"])
def test_the_days_principle_comes_up_in_its_hand(name):
    record = deal_for(BY_ID[name], Settings(), random.Random(1), lambda: None)
    game, came_up = record.replay()[-1], False
    while not game.outcome:
        own = game.seat == record.learner
        came_up |= own and bool(ByTheBook(game.view()).tempting(BY_ID[name]))
        for move in (bots.playbook if own else bots.normal)(game.view()):
            game = game.play(move)
    assert came_up


def test_the_first_run_asks_and_either_answer_settles_it():
    assert "Have you played Phỏm before?" in text_of(sit([], home).front.prompts[0])
    for answer, start, first in (("chưa", "newcomer", "Continue: Play tonight"), ("yes", "regular", "Find your level")):
        dialog = sit([answer, "q"], home)
        assert dialog.learner.days.start() == start and dialog.front.prompts[-1].control.buttons[0].label.startswith(
            first
        )
        assert "Have you played" not in text_of(dialog.front.prompts[-1])


def test_a_newcomer_with_no_lesson_done_is_sent_to_the_lessons():
    learner = unsaved_learner()
    learner.days.note_start("newcomer")
    assert "Take the first lesson" in sit([], chosen_puzzles, learner).front.last_words[0].text


@pytest.mark.slow
def test_the_placement_points_at_the_principle_that_was_missed(knowing):
    typist = knowing(lambda puzzle: puzzle.at.principle == "safe-chot")
    learner = sit(typist, lambda dialog: placement(dialog, 1)).learner
    assert sit([], home, learner).front.prompts[0].control.buttons[0].label.startswith("Today: Pick a safe chốt")


def test_somebody_who_misses_the_rules_is_placed_at_the_first_lesson():
    dialog = sit(giving_up, placement)
    assert dialog.learner.days.start() == "newcomer" and "Start with the rules" in text_of(dialog.front.prompts[-1])


def test_quick_sight_gets_harder_and_keeps_the_best(knowing):
    learner = sit(knowing(), lambda dialog: quick_sight(dialog, 1)).learner
    dialog = sit(giving_up, quick_sight, learner)
    assert dialog.front.last_words[0].text == "You got 0 right. Your best is 12."
    assert not learner.skills.answers() and not any(prompt.deadline for prompt in dialog.front.prompts)


def test_the_clock_ends_quick_sight_and_stands_still_over_a_wrong_answer(monkeypatch):
    monkeypatch.setattr(Typist, "has_clock", True)
    dialog = sit(["", "!", "", TIME_UP, ""], quick_sight)
    _, first, verdict, second, result = dialog.front.prompts
    assert isinstance(verdict.control, Pause) and verdict.deadline is result.deadline is None
    assert first.deadline <= second.deadline < time.monotonic() + 180 and "You got 0" in text_of(result)


def test_after_a_reading_question_the_cards_are_turned_up():
    asked = generate("behind", "easy", 0)
    dialog = sit(giving_up, lambda dialog: (quiz := asking.Quiz(dialog, asked, "", "puzzle")).ask() or quiz.conclude())
    before, after = (prompt.page.table.players[1] for prompt in dialog.front.prompts)
    assert not before.held and {*after.held, *after.eaten} == asked.game.hands[(asked.game.seat + 1) % 4]


@pytest.mark.coach
def test_a_blunder_that_was_taken_back_still_counts_against_its_principle():
    lines = iter(["draw", "yes"])
    dialog = sit(lambda prompt: next(lines, "!"), one_hand("Jh"), settings=Settings(think_again=True))
    (reviewed,) = dialog.learner.hands.reviewed(9)
    came_up, kept, cost = reviewed.assessment.principles["always-eat"]
    assert (came_up, kept) == (1, 0) and cost == reviewed.assessment.cost > 1 > reviewed.assessment.play
    assert dialog.learner.mistakes.due().theme == "always-eat" and 0 < reviewed.assessment.share < 1


@pytest.mark.coach
@pytest.mark.slow
def test_review_json_splits_the_result_into_play_and_luck_and_keeps_nothing(tmp_path, home):
    write_record(tmp_path / "hand.yaml", record := record_of(FOUR_TO_END, FOUR))
    done = phom("review", tmp_path / "hand.yaml", tmp_path / "none.yaml", "--json", "--seed", 3, "--seat", 1)
    data, missing = json_lines(done)
    assert done.returncode == 1 and "error" in missing and not (home / "progress.sqlite").exists()
    assert data["luck"] - data["cost"] == pytest.approx(record.replay()[-1].chips[1])
    assert data["cost"] == pytest.approx(sum(each["cost"] for each in data["decisions"]))
    for each in data["decisions"]:
        assert record.replay()[each["move"] - 1].seat == 1 and each["reason"]["text"]
        assert (each["cost"] == 0) == (each["verdict"] in ("best", "equal"))


def test_with_one_try_a_card_that_is_not_there_is_refused_and_a_wrong_one_is_explained():
    asked = question(f"{{ask: by-the-book, principle: keep-outs, record: {RECORD}}}")

    def work(dialog):
        quiz = asking.UncountedQuiz(dialog, asked, "", "puzzle")
        quiz.one_try = True
        quiz.ask()
        quiz.conclude()

    refusal, verdict = sit(["5s", "6d"], work).front.notes
    assert "5♠ is not among" in refusal and verdict.startswith("You said 6♦. Throw K♣, not 6♦. Keep your outs")
