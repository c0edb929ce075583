"""Hands from memory: forgotten cards, and facts that are mended."""

import json
import random
from dataclasses import replace

import pytest
from support import ENGINE, any_playthrough, assert_fits, assert_speakable, from_one_seat, sit, unsaved_learner
from test_entering import DEAL, GAMES, SHOWN, TALK, enter, moves_in, quick_coach, unreviewed  # noqa: F401

from tutor.cli.main import run
from tutor.coach.explain.advice import Advice
from tutor.coach.search.pricing import price
from tutor.course.registry import pose
from tutor.files.hands.record_files import begin_record
from tutor.notation.move_reader import FORGOTTEN
from tutor.progress.unfinished import ENTERING
from tutor.rules.cards import Suit
from tutor.rules.house import HouseRules, Prices
from tutor.rules.moves import Discard, Draw, Eat
from tutor.session.evening.settling import settle_hands
from tutor.session.real import entering
from tutor.session.review.verdicts import open_decisions
from tutor.text.explanations import reason_text
from tutor.ui.screen.state import PromptState

pytestmark = pytest.mark.usefixtures("unreviewed")
TRUE = [{"draw Ks": "draw 2d", "draw 8s": "draw Ks"}.get(text, text) for text in moves_in(from_one_seat(GAMES, 1))]
"""The moves that ``TALK`` tells."""


def draft(dialog):
    return dialog.learner.drafts.latest_free(ENTERING)[1]


def told(**changes):
    return [changes.get(f"at{at}", line) for at, line in enumerate(TALK)]


def forgetting(games, seat, rng, draws):
    """The seat's record, with some uneaten discards of the others forgotten, and this many of its own draws."""
    record, history = from_one_seat(games, seat), games[-1].table.history
    moves, after = moves_in(record), [played.move for played in history[1:]]
    for at, (mover, move) in enumerate(history):
        if isinstance(move, Discard) and mover != seat and after[at : at + 1] != [Eat()] and rng.random() < 0.4:
            moves[at] = "discard unknown"
    own = [at for at, played in enumerate(history) if played == (seat, Draw())]
    for at in rng.sample(own, min(draws, len(own))):
        moves[at] = "draw unknown"
    return record.with_moves(moves)


@pytest.mark.slow
def test_a_true_hand_holds_whatever_is_forgotten_and_only_known_positions_are_judged():
    for seed in range(250):
        games = any_playthrough(seed)
        seat = seed % games[0].players
        record = forgetting(games, seat, random.Random(seed), seed % 3)
        seen = record.replay()
        assert seen[-1].outcome is None or seen[-1].chips == games[-1].chips, seed
        assert record.with_games(seen) == record
        for decision in open_decisions(record, seat):
            true = games[decision.start].view(seat)
            assert (decision.view.hand, decision.view.table.offer) == (true.hand, true.table.offer)
            assert decision.view.unseen >= true.unseen


@pytest.mark.coach
@pytest.mark.slow
def test_the_coach_names_no_forgotten_card_and_may_deal_it_to_anybody():
    for seed in range(25):
        games = any_playthrough(seed)
        seat = seed % games[0].players
        for decision in open_decisions(forgetting(games, seat, random.Random(seed), 0), seat)[-2:]:
            view = decision.view
            pricing = price(ENGINE, view, samples=256)
            assert "??" not in reason_text(Advice(view, pricing.best.moves, pricing).reason)
            below = view.clock.after(seat)
            hidden = view.table.held_by(below) - len(view.table.waiting_with(below))
            assert sum(pricing.playouts.holdings(below).values()) == pytest.approx(hidden, abs=0.01), seed


@pytest.mark.coach
def test_the_review_says_what_was_forgotten_and_hint_refuses_what_hangs_on_it(tmp_path, capsys):
    record = from_one_seat(GAMES, 1)
    moves = [{"discard Kh": "discard unknown", "draw Qh": "draw unknown"}.get(text, text) for text in TRUE]
    begin_record(path := tmp_path / "hand.yaml", record.with_moves(moves))
    assert run(["review", str(path), "--json"]) == 0
    review, drawn = json.loads(capsys.readouterr().out), moves.index("draw unknown") + 1
    assert review["unknown"] == [5, drawn] and review["unjudged"][0] == drawn + 1
    assert [each["move"] for each in review["decisions"]] == [3, 10, 11]
    begin_record(path, record.with_moves(moves[:drawn]))
    assert run(["hint", str(path)]) == 1 and "forgotten card" in capsys.readouterr().err


@pytest.mark.coach
@pytest.mark.slow
def test_a_hand_with_forgotten_cards_is_reviewed_and_its_mistakes_come_back(tongue, monkeypatch):
    from tutor.session.review.whole_hand import review_hand

    monkeypatch.setattr(entering, "review_hand", review_hand)
    dialog = enter([*DEAL, *told(at3="không nhớ", at4="cô Tú đánh cây gì không rõ"), *SHOWN, "", "guided", "done"])
    assert any(note.startswith(("2 forgotten discards", "Có 2 cây")) for note in dialog.front.notes)
    due = dialog.learner.mistakes.due().question.with_suits([Suit.DIAMONDS, Suit.HEARTS, Suit.CLUBS, Suit.SPADES])
    assert pose(due, ENGINE).view.table.forgotten_discards == 2
    for prompt in dialog.front.prompts:
        assert_fits(PromptState(prompt))
        assert_speakable(prompt)


@pytest.mark.parametrize("said", ["không nhớ", "Minh quên rồi", "bốc, ko nho", "I don't remember", "discard unknown"])
def test_a_forgotten_discard_does_not_end_the_record(said):
    record = enter([*DEAL, *told(at3=said), *SHOWN, ""]).learner.hands.last()
    assert moves_in(record) == [text.replace("discard Kh", "discard unknown") for text in TRUE]
    assert record.replay()[-1].chips == GAMES[-1].chips


@pytest.mark.parametrize("lines", [["ăn rồi đánh 8 tép", "J cơ"], ["ăn J cơ, đánh 8 tép"]])
def test_a_forgotten_discard_is_asked_for_when_it_is_eaten(lines):
    assert moves_in(draft(enter([*DEAL, *TALK[:5], "quên", *lines])).entered) == TRUE[:11]


def test_a_forgotten_draw_is_found_when_it_is_played_and_asked_for_again_at_the_laying():
    dialog = enter([*DEAL, *TALK[:16], "không nhớ", "2 rô"])
    assert moves_in(draft(dialog).entered)[-2:] == ["draw 2d", "discard 2d"]
    laying = TALK.index("hạ 10 J Q cơ, đánh K bích")
    lines = told(at1="không nhớ", at2="K rô", at17="7 bích")
    dialog = enter([*DEAL, *lines[:laying], "A rô", *lines[laying:]])
    assert moves_in(draft(dialog).entered) == TRUE and "which card did you draw in round 1" in dialog.front.screens
    record = enter([*DEAL, *lines[:laying], "vẫn không nhớ", *lines[laying:], "1", "24", *SHOWN[1:], ""])
    assert [each.start for each in open_decisions(record.learner.hands.last(), 1)] == []
    assert record.learner.hands.last().replay()[-1].outcome


@pytest.mark.parametrize(("then", "count"), [("", 3), ("review", 3), ("đầm rô", None)])
def test_a_script_that_accepts_the_hand_after_a_forgotten_card_stops_there_as_it_always_did(then, count):
    dialog = sit(
        [*DEAL, *TALK[:3], "không nhớ", then], lambda each: entering.enter_hand(each, HouseRules()), scripted=True
    )
    record = dialog.learner.hands.last()
    assert (record and len(record.moves)) == count


@pytest.mark.parametrize(
    ("lines", "mend"),
    [
        (told(at1="A cơ"), ["sửa A cơ thành A rô"]),
        (told(at1="A cơ"), ["change Ah to Ad"]),
        (told(at1="A cơ"), ["sửa", "4", "A rô"]),
        (told(at3="không nhớ"), ["sửa ?? thành K cơ"]),
        (told(at3="2 cơ"), ["không phải 2 cơ mà là K cơ"]),
        (told(at3="2 cơ"), ["lúc nãy Minh đánh K cơ chứ không phải 2 cơ"]),
        (told(at2="2 tép"), ["sửa 2 tép thành K rô"]),
    ],
)
def test_an_early_fact_is_mended_in_place(lines, mend):
    dialog = enter([*DEAL, *lines, *mend])
    assert moves_in(draft(dialog).entered) == TRUE and draft(dialog).told is None


def test_a_dealt_card_and_the_showdown_are_mended_by_pointing():
    deal = [*DEAL[:-1], DEAL[-1].replace("2 5", "3 5")]
    dialog = enter([*deal, *TALK, "8", *SHOWN[1:], "mend", "2", "3 bích", "2 bích", "mend", "Lan was left", "1", ""])
    assert dialog.learner.hands.last().replay()[-1].outcome == replace(
        enter([*DEAL, *TALK, *SHOWN, ""]).learner.hands.last().replay()[-1].outcome
    )


def test_the_first_fact_that_no_longer_holds_is_named_and_the_rest_waits_even_after_leaving():
    learner = unsaved_learner()
    dialog = enter([*DEAL, *TALK, *SHOWN, "sửa K cơ thành 5 tép"], learner)
    assert "Round 4, Minh: discard 5♣" in dialog.front.notes[-1] or "discard 5♣" in dialog.front.notes[-1]
    assert "no longer holds" in enter(["K cơ", ""], learner).front.notes[0]
    swapped = [{"discard Kh": "discard 5c", "discard 5c": "discard Kh"}.get(text, text) for text in TRUE]
    assert moves_in(learner.hands.last()) == swapped and learner.hands.last().replay()[-1].chips == GAMES[-1].chips


def test_undo_has_a_redo_until_something_else_is_said():
    dialog = enter([*DEAL, *TALK[:7], "undo", "undo", "redo", "tiến"])
    assert moves_in(draft(dialog).entered) == TRUE[:11]
    dialog = enter([*DEAL, *TALK[:4], "undo", "2 cơ", "redo"])
    assert moves_in(draft(dialog).entered)[-1] == "discard 2h" and "Nothing has been" in dialog.front.notes[-1]


@pytest.mark.parametrize(
    ("mend", "said"),
    [("sửa 3 cơ thành 3 tép", "3♥ has not been"), ("sửa 9 cơ thành 10 cơ", "10♥"), ("sửa 9 cơ thành quên", "dealt")],
)
def test_a_mend_that_cannot_be_is_refused(mend, said):
    dialog = enter([*DEAL, *TALK[:4], mend])
    assert said in dialog.front.notes[-1] and moves_in(draft(dialog).entered) == TRUE[:5]


def test_no_card_is_taken_for_a_way_of_saying_forgotten():
    ranks, suits = ("a", "10", "j", "q", "k", "dam", "gia"), ("co", "ro", "rô", "bich", "tep", "nhep", "chuon")
    assert not [text for rank in ranks for suit in suits if FORGOTTEN.search(text := f"con {rank} {suit}")]


def test_a_player_called_nghi_is_not_the_command_to_leave():
    assert draft(enter(["Nghi", "Nghi", *DEAL[2:]])).entered.names[0] == "Nghi"


def test_enter_starts_from_the_evening_and_its_hand_goes_on_the_sheet_once():
    rules, learner = HouseRules(chips=Prices(ga=2)), unsaved_learner()
    lines = ["Lan, Vy, Minh, cô Tú", "", "Vy ăn 1 cây, Vy nhất, còn lại móm"]
    sit(lines, lambda dialog: settle_hands(dialog, rules), learner)
    for company in ("tôi là Vy", "minh, Tú, lan"):
        dialog = enter([company, "lan", "", *DEAL[2:], *TALK, *SHOWN, "sheet"], learner, rules)
    record, evening = learner.hands.last(), learner.evenings.latest()
    assert (record.names, record.pot, evening.played) == (evening.seats, 2, 2)
    assert (
        tuple(evening.lines[1].chips.values()) == record.replay()[-1].chips and evening.pot == record.replay()[-1].pot
    )
    assert "on the score sheet already" in dialog.front.screens
