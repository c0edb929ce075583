"""What a reply on a laying turn is taken to mean."""

import pytest
from support import (
    card,
    cards,
    one_step,
    own_lesson,
    sit,
)

from tutor.notation.card_reader import read_row
from tutor.session.picking import PickDiscard
from tutor.session.replies import Picked, Typed
from tutor.text.language import t

SENDS = "ask: finish, hand: 2s 2d 2c Qc Kc 4h 9s 5d, table: [9c 10c Jc, 4s 4d 4c]"


def sent(dialog):
    return dialog.front.prompts[-1].page.table.sent


def test_a_card_that_fits_two_phom_asks_where(tmp_path):
    text = "lesson: a\ntitle: a\nsteps: [{id: a, ask: finish, hand: 2s 2d 2c 8h 9h 4c Kc, table: [8s 8d 8c, 5h 6h 7h]}]"
    dialog = sit(["2s 2d 2c", "send 8h", "2", "gửi 9 cơ", "Kc", ""], own_lesson(tmp_path, text)[1])
    assert "Where does it go?" in dialog.front.screens
    assert dialog.front.notes[-1].startswith("Right.")


@pytest.mark.parametrize(
    "reply",
    [
        "send qc kc",
        "gửi K tép Q tép",
        "send kc qc to 9c",
        "send kc qc 10c",
        "qc kc",
        Typed("kc", read_row("Qc")),
        Typed("send", read_row("Kc Qc")),
        Picked(read_row("Kc Qc"), "send"),
        Picked(read_row("Kc Qc"), "send", card("9c")),
    ],
)
def test_several_cards_are_sent_in_one_go_in_any_order(tmp_path, reply):
    assert sent(sit(["2s 2d 2c", reply], one_step(tmp_path, SENDS))) == cards("Qc Kc")


def test_if_one_card_cannot_be_sent_none_is_and_that_one_is_named(tmp_path):
    dialog = sit(["2s 2d 2c", "send qc 9s kc"], one_step(tmp_path, SENDS))
    assert not sent(dialog) and dialog.front.notes[-1] == "9♠ fits no phỏm on the table."


def test_typed_cards_complete_a_marked_lay_but_a_named_discard_stands_alone(tmp_path):
    dialog = sit([Typed("2c", read_row("2s 2d")), Typed("discard 9s", read_row("5d"))], one_step(tmp_path, SENDS))
    assert dialog.learner.store.read("answers")[0]["answer"] == "lay 2♦ 2♠ 2♣; discard 9♠"


@pytest.mark.parametrize(("answer", "sends", "answers"), [("", "4h", 0), ("gửi", "4h", 0), ("discard", "", 1)])
def test_a_typed_card_that_could_be_sent_is_not_discarded_without_asking(tmp_path, answer, sends, answers):
    dialog = sit(["2s 2d 2c", "4h", answer], one_step(tmp_path, SENDS))
    assert dialog.front.prompts[2].question == "4♥ can be sent. Send it, or discard it?"
    assert (sent(dialog), len(dialog.learner.store.read("answers"))) == (cards(sends), answers)


def test_nor_is_one_that_could_be_sent_after_laying(tmp_path):
    dialog = sit(["4h", ""], one_step(tmp_path, SENDS))
    assert "once you have laid" in dialog.front.prompts[1].question and not dialog.learner.store.read("answers")


@pytest.mark.parametrize(("line", "scripted"), [("4h", True), ("discard 4h", False), ("9s", False)])
def test_a_script_a_named_discard_and_a_card_that_fits_nothing_get_no_question(tmp_path, line, scripted):
    dialog = sit(["2s 2d 2c", line], one_step(tmp_path, SENDS), scripted=scripted)
    assert len(dialog.learner.store.read("answers")) == 1


def test_with_no_phom_to_lay_the_prompt_says_so(tmp_path):
    (prompt,) = sit([], one_step(tmp_path, "ask: finish, hand: 2s 5d 8h Kc, table: [5h 6h 7h]")).front.prompts
    assert prompt.question == t("play.nothing_to_lay") and isinstance(prompt.control, PickDiscard)
    assert sit(["2s 2d 2c"], one_step(tmp_path, SENDS)).front.prompts[1].question.startswith("No more phỏm to lay.")


def test_two_phom_are_laid_in_one_go_unless_the_cards_part_in_two_ways(tmp_path):
    def laid(hand):
        work = one_step(tmp_path, f"ask: finish, hand: {hand} Kc Qd")
        return [len(meld) for pile in sit([hand], work).front.prompts[-1].page.table.piles for meld in pile.groups]

    assert sorted(laid("2s 3s 4s 5s Ah Ad As")) == [3, 4] and laid("2s 3s 4s 5s 6s 7s") == [6]
    assert laid("2s 3s 4s As Ah Ad Ac") == []


def test_at_a_prompt_cards_are_named_as_at_a_table(tmp_path):
    dialog = sit(["hạ 3 con 2", "gửi Q K tép", "gửi 4", "9"], one_step(tmp_path, SENDS))
    assert dialog.front.notes[-1].startswith("Right.")
    assert (
        sit(["10 Q"], one_step(tmp_path, "ask: bound, hand: 10h Jh Qh 2c, eaten: Jh"))
        .front.notes[0]
        .startswith("Right.")
    )


def test_a_card_that_is_only_pointed_at_is_asked_about_too_and_a_marked_one_is_not(tmp_path):
    def press_discard(marked):
        def reply(prompt):
            return next(each.value for each in prompt.control.buttons(marked, card("4h")) if "Discard" in each.label)

        lines = iter([lambda prompt: "2s 2d 2c", reply, lambda prompt: None])
        return sit(lambda prompt: next(lines)(prompt), one_step(tmp_path, SENDS)).front.prompts[-1].question

    assert "Send it, or discard it?" in press_discard(()) and "Send it" not in press_discard(read_row("4h"))


def test_one_undo_takes_back_all_that_was_sent_in_one_go(tmp_path):
    dialog = sit(["2s 2d 2c", "send 4h", "send qc kc", "undo"], one_step(tmp_path, SENDS))
    assert sent(dialog) == cards("4h")
