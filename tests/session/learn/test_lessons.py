"""Lessons, puzzles and the course map, through a front end that types."""

import pytest
from support import (
    SHIPPED,
    card,
    cards,
    one_step,
    own_lesson,
    phom,
    sit,
    text_of,
)

from tutor.course.library import Library
from tutor.notation.card_reader import read_row
from tutor.session.controls import Choose
from tutor.session.learn.course_map import course_map, take_lesson
from tutor.session.picking import PickLaying
from tutor.session.practice.match import review_hand
from tutor.session.replies import Chosen, Picked, Typed
from tutor.session.train import puzzles
from tutor.text.language import t
from tutor.ui.screen.state import PromptState

LESSON = """\
lesson: mine
title: Mine
steps:
  - {id: idea, say: The idea.}
  - {id: first, ask: bound, hand: 10h Jh Qh 2c, eaten: Jh, then: Afterwards.}
  - {id: second, ask: points, hand: 4h 5h 6h 9s}
"""
GUIDED = """\
lesson: guided
title: Guided
steps:
  - id: hand
    play:
      learner: 1
      hands: [Ah 2h 3h Jh 5d 9d Kd 2s Js 4c, 9h 10h Qh 2d 6d 7d 4s 8c Kc]
      stock: Jc 8d 3c 5s Qd 7h Ac
      moves: [discard Jh, {move: eat, say: Take it.}]
"""


def test_a_question_explains_every_slip_and_asks_again(tmp_path):
    entry, work = own_lesson(tmp_path, LESSON)
    dialog = sit(["", "zz", "2c", "10h", "bị trói", "?", "10 cơ, Q♥", "", "9", ""], work)
    for words in (
        "“zz” is not a card",
        "2♣ is free",
        "1 more card is missing",
        "quân bị trói, said kwun",
        "Hint 1/3",
        "Right.",
        "Afterwards.",
    ):
        assert any(words in note for note in dialog.front.notes), words
    assert dialog.learner.course.of_lesson(entry)[::2] == (True, 1)
    assert dialog.learner.mistakes.count_due() == 1


def test_a_lesson_resumes_at_its_step_even_after_it_is_reordered(tmp_path):
    learner = sit(["", "10h Qh", "", "q"], own_lesson(tmp_path, LESSON)[1]).learner
    head, idea, first, second = LESSON.split("  - ")
    entry, work = own_lesson(tmp_path, "  - ".join([head, first, idea, second]))
    dialog = sit(["9", ""], work, learner)
    assert "How many points" in dialog.front.prompts[0].question
    assert learner.course.of_lesson(entry).stars == 3


def test_a_missed_question_comes_back_once_with_other_suits(tmp_path):
    learner = sit(["", "!", "q"], own_lesson(tmp_path, LESSON)[1]).learner
    dialog = sit(["!", ""], lambda dialog: puzzles.due_puzzles(dialog, seed=0), learner)
    shown = dialog.front.prompts[0].page.table.hand
    assert [each.rank for each in shown.cards] == [10, 11, 12, 2] and card("Jh") not in shown.cards
    assert learner.mistakes.count_due() == 0


def test_leaving_the_script_is_offered_back_and_then_bots_play_on(tmp_path):
    entry, work = own_lesson(tmp_path, GUIDED)
    lines = iter(["draw", "yes", "draw", "no"])
    dialog = sit(lambda prompt: next(lines, "!"), work)
    assert sum("the lesson wanted to show: eat" in note for note in dialog.front.notes) == 2
    assert dialog.learner.hands.last().moves[1].text == "draw"
    assert dialog.learner.course.of_lesson(entry).done


@pytest.mark.coach
@pytest.mark.slow
def test_a_costly_move_that_a_script_asks_for_is_not_the_learners(tmp_path):
    dialog = sit(lambda prompt: "!", own_lesson(tmp_path, GUIDED.replace("move: eat", "move: draw"))[1])
    sit([], lambda again: review_hand(again, dialog.learner.hands.last(), 1, counts=True), dialog.learner)
    assert dialog.learner.hands.last().prescribed == (2,) and dialog.learner.mistakes.count_due() == 0


def test_the_course_map_opens_a_lesson_whose_name_is_a_command(home):
    assert phom("new", "Hướng dẫn").returncode == 0

    def choose_it(prompt):
        is_map = isinstance(prompt.control, Choose) and prompt.control.listed
        return Chosen(prompt.control.buttons[-1].value) if is_map and not opened else None

    opened = []
    dialog = sit(
        lambda prompt: (choose_it(prompt), opened.append(prompt))[0], course_map, library=Library(home / "lessons")
    )
    assert opened[0].control.buttons[-1].words == ("huong-dan",)
    assert opened[1].title.endswith("1/4") and dialog.learner.course.latest()[0] == "huong-dan"


def test_the_course_map_shows_the_stars_and_points_at_the_next_lesson():
    lines = iter(["1"])

    def first_lesson_only(prompt):
        stops = (
            isinstance(prompt.control, Choose)
            and prompt.control.buttons[1:2]
            and prompt.control.buttons[1].value == "stop"
        )
        return "no" if stops else next(lines, None) if prompt.title == t("session.course") else "!"

    first, *_, again = sit(first_lesson_only, course_map).front.prompts
    assert (first.control.start, again.control.start) == (0, 1)
    assert [prompt.control.buttons[0].label[:3] for prompt in (first, again)] == ["☆☆☆", "★☆☆"]
    assert "Play tonight" in text_of(again) and "4 Playing well" in text_of(again)


def test_typed_cards_add_to_the_marked_ones(tmp_path):
    work = one_step(tmp_path, "ask: bound, hand: 10h Jh Qh 2c, eaten: Jh")
    assert sit([Typed("Q cơ", read_row("10h"))], work).front.notes[0].startswith("Right.")


def test_only_an_answer_that_is_right_so_far_stays_marked(tmp_path):
    work = one_step(tmp_path, "ask: bound, hand: 10h Jh Qh 2c, eaten: Jh")
    prompts = sit([Picked(read_row("10h")), Picked(read_row("10h 2c")), "?", "zz"], work).front.prompts
    assert [prompt.control.marked for prompt in prompts[:3]] == [(), read_row("10h"), ()]
    assert [prompt.keeps_marks for prompt in prompts] == [False, False, False, True, True]


@pytest.mark.parametrize("lines", [["2s 2d 2c", "send 9h 8h", "Kc"], ["!"]])
def test_a_solved_finish_shows_the_finished_layout(tmp_path, lines):
    work = one_step(tmp_path, "ask: finish, hand: 2s 2d 2c 8h 9h 4c Kc, table: [5h 6h 7h]")
    felt = sit(lines, work).front.prompts[-1].page.table
    assert [pile.groups for pile in felt.piles] == [(read_row(row),) for row in ("5h 6h 7h 8h 9h", "2d 2s 2c", "Kc")]
    assert (felt.hand.cards, felt.sent) == (read_row("4c"), cards("8h 9h"))


def test_a_declared_u_is_laid_out(tmp_path):
    felt = sit(["ù"], one_step(tmp_path, "ask: finish, hand: 2s 2d 2c 7c 8c 9c")).front.prompts[-1].page.table
    assert felt.hand is None and set(felt.piles[0].groups) == {read_row("2d 2s 2c"), read_row("7c 8c 9c")}


def test_in_a_guided_hand_the_advised_move_is_lit_and_undo_takes_another_back(tmp_path):
    prompts = sit(["draw", "undo"], own_lesson(tmp_path, GUIDED)[1]).front.prompts
    first, doubted, again = (prompt for prompt in prompts if prompt.question)
    assert first.control.buttons[first.control.start].label == "Eat J♥"
    assert "Think again?" in doubted.question and again.question == first.question


def test_where_a_guided_hand_advises_a_send_enter_sends():
    def follow(prompt):
        if not isinstance(prompt.control, PickLaying):
            return "!"
        return None if prompt.control.view.has_laid else "7h 8h 9h 3d 3s 3c"

    dialog = sit(follow, lambda dialog: take_lesson(dialog, SHIPPED.lesson("tonight-table"), "guided-hand"))
    assert PromptState(dialog.front.prompts[-1]).buttons[0].label == "Send 8♠"
