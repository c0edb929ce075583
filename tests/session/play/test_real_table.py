"""Hands as at a real table: what is hidden, and how slips are counted."""

import re
from dataclasses import replace

import pytest
from support import (
    FOUR,
    FOUR_TO_CHOT,
    FOUR_TO_END,
    FOUR_TO_OFFER,
    SHIPPED,
    assert_fits,
    assert_speakable,
    kept_hand,
    one_hand,
    one_step,
    practising,
    record_of,
    sit,
    text_of,
    unsaved_learner,
)

from tutor.files.hands.sittings import Sitting
from tutor.session.learn import hand_step
from tutor.session.learn.course_map import take_lesson
from tutor.session.play.slips import LESSON_FOR
from tutor.ui.screen.state import PromptState

LAYING = f"{FOUR_TO_OFFER}, draw"
"""The learner has eaten J♥, and is on a laying turn with 10♥ J♥ Q♥."""
COUNTED = ["27", "Lan", "3"]
"""The learner's points at the end of that hand, its winner, and what they pay."""


def unprompted(moves, lines, learner=None):
    return sit(lines, one_hand(moves, FOUR, real=True, help=False), learner)


def test_nothing_counts_labels_or_prompts_and_a_laying_turn_looks_like_any_other(tongue):
    early, late = (unprompted(moves, []).front.prompts[-1] for moves in (FOUR_TO_CHOT, LAYING))
    assert early.question == late.question and type(early.control) is type(late.control)
    for prompt in (early, late):
        assert not re.search(r"nọc \d|chốt|\bcạ\b|bound|trói|laying|lượt hạ|Hint|Gợi ý", text_of(prompt), re.IGNORECASE)
        assert_fits(PromptState(prompt))
        assert_speakable(prompt)


def test_chuyen_bai_is_told_as_it_happens_after_the_learners_own_eat_too():
    assert (
        "ate 8♣ (chuyển bài: K♣ from Lan to you)"
        in unprompted("Kc, draw, 8c, eat, As, draw, Jc, draw, 3d", []).front.screens
    )
    assert "You ate J♥ (chuyển bài:" in unprompted("Kc, draw, 8c, eat, As, draw, Jc, draw, Jh", ["eat"]).front.screens


@pytest.mark.parametrize(
    ("moves", "typed", "slip"),
    [
        ("Kc", "eat", "false_eat"),
        ("Kc", "eat Qd", "wrong_eat"),
        ("Kc", "discard Kd", "order"),
        (FOUR_TO_CHOT, "Jh", "bound"),
        (FOUR_TO_CHOT, "lay 10h Jh Qh", "early"),
        (FOUR_TO_CHOT, "u", "false_u"),
        (LAYING, "lay 2c 2s 5s", "no_meld"),
        (LAYING, "Ks", "eaten_unlaid"),
        (LAYING, "send 2s", "send"),
        (LAYING, "zzz", None),
        (LAYING, "4c", None),
    ],
)
def test_each_illegal_try_is_refused_and_kept_by_its_name_and_a_slip_of_the_finger_is_not(moves, typed, slip):
    dialog = unprompted(moves, [typed])
    kept = kept_hand(dialog.learner)
    assert kept.slips == ((slip,) if slip else ()) and len(kept.record.moves) == moves.count(",") + 1
    assert not re.search(r"nọc (has|holds)", dialog.front.notes[-1])


def test_slips_outlast_a_break_and_are_named_afterwards_with_their_lessons():
    learner = unsaved_learner()
    unprompted(LAYING, ["Ks", "Ks"], learner)
    dialog = sit(["lay 10h Jh Qh", "Ks", "2"], practising(kept_hand(learner)), learner)
    assert re.search(r"still had to be laid +× 2 +Chốt, and paying", dialog.front.screens)
    assert all(SHIPPED.lesson(lesson).chapter == "tonight" for lesson in LESSON_FOR.values())


def test_a_laying_turn_that_is_let_pass_is_a_slip_and_the_showdown_names_the_phom():
    record = replace(record_of(f"{FOUR_TO_CHOT}, 7s, eat, 6c, eat, Js, draw", FOUR), learner=0)
    dialog = sit(["Ah", ""], practising(Sitting(record=record, hands=1, real=True, help=False)))
    assert "Missing your laying turn" in dialog.front.screens and "and did not lay it" in dialog.front.screens


@pytest.mark.parametrize(("slips", "stars"), [(0, 3), (1, 2), (3, 1)])
def test_the_test_gives_three_stars_and_calls_one_ready_only_with_no_slip(monkeypatch, slips, stars):
    monkeypatch.setattr(hand_step, "_testing_deal", lambda players, rules: record_of(LAYING, FOUR))
    entry, closing = SHIPPED.lesson("tonight-table"), []
    lines = ["", *["Ks"] * slips, "lay 10h Jh Qh", "Ks", *COUNTED, "", "on", "", ""]
    dialog = sit(lines, lambda dialog: closing.extend(take_lesson(dialog, entry, "on-your-own").blocks()))
    assert dialog.learner.course.of_lesson(entry).stars == stars
    assert any("You are ready" in each.text for each in closing) == (stars == 3)


@pytest.mark.parametrize(("at", "said"), [(0, "= 27"), (1, "Lan won on points"), (2, "3 from you to Lan")])
def test_a_wrong_count_or_payment_at_the_end_of_the_test_is_a_slip_and_is_put_right(monkeypatch, at, said):
    monkeypatch.setattr(hand_step, "_testing_deal", lambda players, rules: record_of(LAYING, FOUR))
    entry, answers = SHIPPED.lesson("tonight-table"), [*COUNTED[:at], "1", *COUNTED[at + 1 :]]
    lines = ["", "lay 10h Jh Qh", "Ks", *answers, "", "on", "", ""]
    dialog = sit(lines, lambda dialog: take_lesson(dialog, entry, "on-your-own"))
    assert dialog.learner.course.of_lesson(entry).stars == 2 and any(said in note for note in dialog.front.notes)
    counting = next(prompt for prompt in dialog.front.prompts if "Count your" in prompt.question)
    assert "27" not in text_of(counting) and "★" not in text_of(counting)


def test_a_slip_opens_its_lesson_and_the_test_can_be_taken_again(monkeypatch):
    monkeypatch.setattr(hand_step, "_testing_deal", lambda players, rules: record_of(LAYING, FOUR))
    entry, clean = SHIPPED.lesson("tonight-table"), ["lay 10h Jh Qh", "Ks", *COUNTED, ""]
    lines = ["", "Ks", *clean, "3", "q", "again", *clean, "", "", ""]
    dialog = sit(lines, lambda dialog: take_lesson(dialog, entry, "on-your-own"))
    assert "Lesson 6/8" in dialog.front.screens and dialog.learner.course.of_lesson(entry).stars == 3


def test_a_guided_hand_is_listed_and_counts_towards_no_result(tmp_path):
    deal = record_of("", FOUR).data()
    script = (
        f"play: {{learner: 1, hands: {deal['hands']}, stock: {deal['stock']}, begin_after: 35, moves: [{FOUR_TO_END}]}}"
    )
    learner = sit(["!"] * 4, one_step(tmp_path, script)).learner
    assert learner.hands.last().scripted and not any(learner.hands.tallies().values())
