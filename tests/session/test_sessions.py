import random
from dataclasses import replace

import pytest
from support import RECORD, card, kept_hand, practising, random_playthrough, screen_of, sit

from tutor.coach.advisor import Advisor
from tutor.coach.engine.loader import Engine
from tutor.coach.players import bots
from tutor.course.index import entry_for
from tutor.course.reading import read_content
from tutor.files.hands.records import Record
from tutor.files.yaml.reader import parse_yaml
from tutor.files.yaml.shapes import load
from tutor.progress.learner import unsaved_learner
from tutor.progress.settings import Settings
from tutor.progress.sitting import Sitting
from tutor.rules.house import DEFAULT_RULES, HouseRules
from tutor.session.learn import puzzles
from tutor.session.learn.course_map import take_lesson
from tutor.session.play.hand import HandPlay
from tutor.session.play.practice import new_deal, review
from tutor.text.language import t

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
LAYING = "Jh, eat, Kc, draw, Kd, draw, 8c, draw, 9d, draw, 4s, draw, Qd, draw"


def lesson(tmp_path, text=LESSON):
    (tmp_path / "lesson.yaml").write_text(text, encoding="utf-8")
    entry = entry_for(read_content(tmp_path / "lesson.yaml"), tmp_path / "lesson.yaml")
    return entry, lambda dialog: take_lesson(dialog, entry)


def record(moves):
    return load(Record, parse_yaml(RECORD.split("moves:")[0] + f"moves: [{moves}]"))


def hand(moves, **options):
    return practising(Sitting(record=record(moves), hands=1, **options))


def kept_moves(dialog):
    return [move.text for move in kept_hand(dialog.learner).record.moves]


def test_a_question_explains_every_slip_and_asks_again(tmp_path):
    entry, work = lesson(tmp_path)
    dialog = sit(["", "zz", "2c", "10h", "bị trói", "?", "10 cơ, Q♥", "", "9", ""], work)
    for words in (
        "“zz” is not a card",
        "2♣ is free",
        "1 more card is missing",
        "quân bị trói:",
        "Hint 1/3",
        "Right.",
        "Afterwards.",
    ):
        assert any(words in note for note in dialog.front.notes), words
    assert dialog.learner.course.standing(entry)[::2] == (True, 1)
    assert dialog.learner.mistakes.count_due() == 1


def test_a_lesson_resumes_at_its_step_even_after_it_is_reordered(tmp_path):
    learner = sit(["", "10h Qh", "", "q"], lesson(tmp_path)[1]).learner
    head, idea, first, second = LESSON.split("  - ")
    entry, work = lesson(tmp_path, "  - ".join([head, first, idea, second]))
    dialog = sit(["9", ""], work, learner)
    assert "How many points" in dialog.front.prompts[0].question
    assert learner.course.standing(entry).stars == 3


def test_a_missed_question_comes_back_once_with_other_suits(tmp_path):
    learner = sit(["", "!", "q"], lesson(tmp_path)[1]).learner
    dialog = sit(["!", ""], lambda dialog: puzzles.due_puzzles(dialog, None, None, random.Random(0)), learner)
    (shown,) = dialog.front.prompts[0].blocks
    assert [each.rank for each in shown.cards] == [10, 11, 12, 2] and card("Jh") not in shown.cards
    assert learner.mistakes.count_due() == 0


def test_leaving_the_script_is_offered_back_and_then_bots_play_on(tmp_path):
    entry, work = lesson(tmp_path, GUIDED)
    lines = iter(["draw", "yes", "draw", "no"])
    dialog = sit(lambda prompt: next(lines, "!"), work)
    assert sum("the lesson wanted to show: eat" in note for note in dialog.front.notes) == 2
    assert dialog.learner.hands.last().moves[1].text == "draw"
    assert dialog.learner.course.standing(entry).done


def test_a_refused_move_is_explained_and_changes_nothing():
    dialog = sit(["10h", "lay 9h 10h Jh", "draw", "u", "As"], hand("Jh, eat"))
    assert [note.split(":")[0] for note in dialog.front.notes] == [
        "10♥ is bound",
        "It is too early to lay or send",
        "A card has already been taken this turn, and a turn takes only one.",
        "That is not ù yet",
        "A♠ is not in the hand.",
    ]
    assert kept_moves(dialog) == ["discard Jh", "eat"]


def test_undo_goes_back_to_the_learners_last_decision_and_marks_it_aided():
    dialog = sit(["Kc", "undo"], hand("Jh, eat"))
    assert kept_moves(dialog) == ["discard Jh", "eat"]
    assert kept_hand(dialog.learner).record.aided == (3,)


def test_with_help_off_there_are_no_labels_hints_or_undo():
    dialog = sit(["?", "undo"], hand("Jh, eat", help=False))
    assert dialog.front.notes == [t("session.no_hint"), t("session.no_undo")]
    assert "cạ" not in dialog.front.screens and "bound" not in dialog.front.screens


def test_a_laying_turn_is_a_draft_that_is_saved_and_can_be_taken_back():
    learner = sit(["lay 6d 7d 8d", "lay 9h 10h Jh"], hand(LAYING, help=False)).learner
    dialog = sit(["undo"], practising(kept_hand(learner)), learner)
    assert kept_moves(dialog)[-2:] == ["draw", "lay 6d 7d 8d"]


def test_the_third_hint_fills_in_the_best_finish():
    dialog = sit(["?", "?", "?"], hand(LAYING))
    *lays, last = dialog.advisor.advice(record(LAYING).replay()[-1].view()).moves
    assert len(lays) == 2 and kept_moves(dialog)[-2:] == list(map(str, lays))
    assert dialog.front.prompts[-1].control.start == last.card


def test_a_card_that_fits_two_phom_asks_where(tmp_path):
    text = "lesson: a\ntitle: a\nsteps: [{id: a, ask: finish, hand: 2s 2d 2c 8h 9h 4c Kc, table: [8s 8d 8c, 5h 6h 7h]}]"
    dialog = sit(["2s 2d 2c", "send 8h", "2", "gửi 9 cơ", "Kc", ""], lesson(tmp_path, text)[1])
    assert "Where does it go?" in dialog.front.screens
    assert dialog.front.notes[-1].startswith("✓")


def test_discarding_past_an_u_asks_first():
    deal = replace(
        record(""),
        learner=0,
        hands=load(Record, parse_yaml(RECORD.replace("Jh 5d 9d Kd 2s Js 4c", "5d 5h 5c 9s 10s Js Kd"))).hands,
    )
    dialog = sit(["Kd", "yes", "ù", ""], practising(Sitting(record=deal, hands=1)))
    assert t("play.past_u") in dialog.front.notes
    assert dialog.learner.hands.tallies()["u"] == 1


@pytest.mark.parametrize("think_again", [True, False])
def test_a_blunder_gets_think_again_unless_it_is_turned_off(think_again):
    dialog = sit(["draw"], hand("Jh"), settings=Settings(think_again=think_again))
    assert (dialog.front.prompts[-1].question == t("play.think_again")) == think_again


def test_while_the_kernel_compiles_hints_come_from_expert_and_say_so(monkeypatch):
    monkeypatch.setattr(Engine, "at_hand", False)
    assert t("play.stand_in.compiling") in sit(["?", "?", "?"], hand("Jh")).front.notes[-1]


def test_the_winner_opens_the_next_hand_and_the_score_runs(monkeypatch):
    monkeypatch.setattr(Engine, "at_hand", False)
    sitting = Sitting(record=new_deal(3, 5, "easy", DEFAULT_RULES))
    dialog = sit(lambda prompt: "q" if prompt.title.startswith("Hand 2") else "!", practising(sitting))
    first, second = dialog.learner.hands.last(), kept_hand(dialog.learner)
    outcome = first.replay()[-1].outcome
    assert second.record.learner == (first.learner - outcome.winner) % 3
    assert second.totals[0] == outcome.chips[first.learner] and sum(second.totals) == 0


def test_a_review_counts_the_learners_own_mistakes_once_and_can_replay_from_a_decision():
    learner, blundered = unsaved_learner(), record("Jh, draw")
    sit([], lambda dialog: review(dialog, replace(blundered, aided=(2,), prescribed=(2,)), 1, counts=True), learner)
    assert learner.mistakes.count_due() == 0
    for _ in range(2):
        dialog = sit(["1", "eat"], lambda dialog: review(dialog, blundered, 1, counts=True), learner)
    assert "blunder" in dialog.front.screens and "Trying again" in dialog.front.screens
    (habit,), hands = learner.hands.habits()
    assert (habit.theme, hands, learner.mistakes.due().question.ask) == ("an-hay-boc", 1, "eat-or-draw")


def test_the_fullest_screens_fit_and_small_windows_never_overflow(tongue, monkeypatch):
    monkeypatch.setattr(Engine, "at_hand", False)
    hands = sorted((games for games in map(random_playthrough, range(150)) if games[0].players == 4), key=len)[-4:]
    for games in hands:
        for game in games[-7:]:
            so_far = replace(Record.of_deal(games[0]), learner=game.seat).with_moves(
                move for _, move in game.table.history
            )
            lines = ["?", "?", "?", "help", "đền", "lay Ah 5s 9d"]
            for prompt in sit(lines, practising(Sitting(record=so_far))).front.prompts:
                assert t("ui.keys.scroll") not in screen_of(prompt)
                for width, height in ((80, 24), (50, 16), (24, 8)):
                    screen = screen_of(prompt, width, height)
                    assert len(screen) <= height and max(map(len, screen)) <= width - 2


def test_every_move_is_saved_as_it_happens():
    saved = []
    sit(["Kc"], lambda dialog: HandPlay(dialog, record("Jh, eat"), "", saved.append).play())
    assert [len(each.moves) for each in saved] == [2, 3, 4, 5]


def test_a_false_eat_is_named_as_such_and_comes_back_as_a_question_on_the_rule():
    cheated = replace(record("Kd, eat, Kc"), rules=HouseRules(false_eat="penalize"))
    dialog = sit([], lambda dialog: review(dialog, cheated, 1, counts=True))
    said = " ".join(dialog.front.screens.split())
    assert "it is ăn láo and you pay đền" in said and "Somebody else goes ù" not in said
    assert (dialog.learner.mistakes.count_due(), dialog.learner.mistakes.due().question.ask) == (1, "eat")
    hinted = sit(["?"], practising(Sitting(record=replace(cheated, moves=cheated.moves[:2]))))
    assert "The eaten K♦ has no phỏm" in hinted.front.notes[-1]


def test_a_blunder_made_against_the_hint_is_still_the_learners_mistake():
    lines = iter(["?", "?", "?", "draw"])
    dialog = sit(lambda prompt: next(lines, "!"), hand("Jh"))
    assert 2 in dialog.learner.hands.last().aided and "Your own decisions cost" in dialog.front.notes[-1]
    assert [habit.theme for habit in dialog.learner.hands.habits()[0]] == ["an-hay-boc"]
    assert (dialog.learner.mistakes.count_due(), dialog.learner.mistakes.due().question.ask) == (1, "eat-or-draw")


def test_a_costly_move_that_a_script_asks_for_is_not_the_learners(tmp_path):
    dialog = sit(lambda prompt: "!", lesson(tmp_path, GUIDED.replace("move: eat", "move: draw"))[1])
    sit([], lambda again: review(again, dialog.learner.hands.last(), 1, counts=True), dialog.learner)
    assert dialog.learner.hands.last().prescribed == (2,) and dialog.learner.mistakes.count_due() == 0


def test_each_seat_can_have_its_own_bot(monkeypatch):
    asked = {}

    def spy(advisor, name, view, seed):
        asked[view.seat] = name
        return bots.normal(view)

    monkeypatch.setattr(Advisor, "bot_moves", spy)
    monkeypatch.setattr(Engine, "at_hand", False)
    deal = new_deal(4, 5, "easy,hard,expert", DEFAULT_RULES, learner=2)
    sit(lambda prompt: "!", practising(Sitting(record=deal, hands=1)))
    assert asked == {3: "easy", 0: "hard", 1: "expert"}
