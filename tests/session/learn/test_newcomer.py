"""What the newcomer does with their own hands, and what finishing looks like."""

import random
from itertools import pairwise

import pytest
from support import (
    FOUR,
    FOUR_TO_CHOT,
    SHIPPED,
    any_playthrough,
    assert_fits,
    card,
    one_hand,
    one_step,
    practising,
    record_of,
    sit,
    text_of,
    unsaved_learner,
)

from tutor.course.reading import read_lesson
from tutor.course.registry import pose
from tutor.files.hands.sittings import Sitting
from tutor.progress.settings import read_settings
from tutor.rules.clock import Phase
from tutor.rules.house import DEFAULT_RULES
from tutor.rules.melds import openings
from tutor.rules.moves import Discard
from tutor.session.blocks import Grid
from tutor.session.learn.course_map import take_lesson
from tutor.session.learn.ending import LessonEnding
from tutor.session.practice.match import new_deal
from tutor.session.prompts import Prompt
from tutor.session.quiz import asking
from tutor.session.replies import Command
from tutor.session.table.views import seat_page
from tutor.text.language import t
from tutor.ui.drawing import table
from tutor.ui.drawing.looks import Looks
from tutor.ui.screen.screen import sheet_for
from tutor.ui.screen.state import PromptState


def lesson_step(lesson, step):
    return lambda dialog: take_lesson(dialog, SHIPPED.lesson(lesson), step)


def test_the_deal_is_done_only_with_ten_for_the_opener_and_nine_for_the_others(tmp_path, tongue):
    lines = [*[""] * 8, "3", "", "", "undo", "", "2", "2", "3"]
    front = sit(lines, one_step(tmp_path, "deal: 4")).front
    assert front.notes[0] == t("play.deal.short", name=t("words.you").capitalize(), count=9)
    assert t("play.deal.one", name="Lan") in front.notes[1] and t("play.deal.done") in front.notes[2]
    dealt = front.prompts[-1].page.table
    assert ([each.face_down for each in dealt.players], dealt.stock) == ([9, 9, 9, 10], 15)
    for prompt in front.prompts:
        assert_fits(PromptState(prompt))


def test_the_learner_moves_the_card_by_typing_or_clicking_and_a_wrong_one_is_explained():
    def click(prompt):
        return PromptState(prompt).click(card("Qc"))

    script = iter(["Kh", "none", click, "", "draw", "Jd", "Qs", "no", ""])
    dialog = sit(
        lambda prompt: step(prompt) if callable(step := next(script, None)) else step,
        lesson_step("tonight-real", "moving-scene"),
    )
    asked = [prompt for prompt in dialog.front.prompts if "into the gap" in prompt.question]
    assert "due first: Lan" in asked[1].notes[0].text and "no card moves" in asked[3].notes[0].text
    assert asked[0].page.table.players[0].discards == () and asked[2].page.table.players[0].row == [(card("Qc"), "Lan")]
    assert dialog.learner.course.visited("tonight-real") == {"moving-scene"}


def test_in_any_hand_one_lays_when_the_row_on_the_screen_has_three_and_every_thrower_is_known():
    for seed in range(60):
        for game in any_playthrough(seed):
            table, view = game.table, game.view(game.seat)
            players = seat_page(view, names=list("ABCD")[: game.players]).table.players
            threw = {each.card: each.seat for each in table.discards}
            for place, player in enumerate(players):
                for thrown, by in player.row:
                    assert (by or player.name) == players[(threw[thrown] - game.seat) % game.players].name
                if player.due_first:
                    assert table.clock.played_out().laying_turns[:1] in ((), ((game.seat + place) % game.players,))
            if view.phase in (Phase.DISCARD, Phase.LAY) and (table.rules.plays_tai or table.rules.fixed_turns):
                assert (len(players[0].discards) == 3) == (view.phase is Phase.LAY), seed


def test_only_the_learners_own_offer_asks_whether_to_eat():
    game = record_of("Kc", FOUR).replay()[-1]
    shown = [text_of(Prompt("", seat_page(game.view(seat)))) for seat in (1, 2)]
    assert ["eat?" in each for each in shown] == [True, False]


def test_one_slip_and_a_right_answer_on_new_cards_earn_every_star(monkeypatch):
    posed, entry = [], SHIPPED.lesson("tonight-phom")
    monkeypatch.setattr(asking, "pose", lambda *given: posed.append(pose(*given)) or posed[-1])
    learner = sit(["1", "26", ""], lesson_step("tonight-phom", "count-rac")).learner
    assert learner.course.of_lesson(entry).stars == 1
    script = iter(["again", "!", "", "again", lambda: posed[-1].answer_text(), "", "done"])
    ending = ending_of(entry)
    front = sit(lambda prompt: step() if callable(step := next(script)) else step, ending, learner).front
    assert learner.course.of_lesson(entry).stars == 3 and len({each.hand for each in posed}) == 3
    assert all(part in text_of(front.prompts[-1]) for part in ("★★★", "Remember: Make phỏm", "1/8"))
    assert "Try new cards" not in text_of(front.prompts[-1])


def ending_of(entry):
    return lambda dialog: LessonEnding(dialog, entry).show()


def test_every_lessons_ending_fits_and_the_path_says_what_is_left(tongue):
    for entry in SHIPPED.lessons:
        assert_fits(PromptState(prompt := sit([], ending_of(entry)).front.prompts[0]))
        assert ("ù khan" in text_of(prompt)) or entry.id != "tonight-table"


def test_an_u_and_the_first_win_get_a_banner_and_the_payments_a_ledger():
    learner, pages = unsaved_learner(), []
    deal = """learner: 0
hands: [2h 3h 4h 8d 8s 8c 10c Jc Qc 6d, Ah Ad 4s 4c 5s 7h 9s 10h Qd]
stock: 6s Jd 5d 6h 4d 5h Qs
"""
    for _ in range(2):
        pages.append(sit(["u"], one_hand("", deal), learner).front.prompts[-1].page)
    assert [(page.text[0].tone, "first win" in page.text[0].text) for page in pages] == [
        ("cheer", True),
        ("cheer", False),
    ]
    assert pages[0].after[0] == Grid((("5 from Lan to you", "ù"),), side_by_side=True)


def test_sorting_goes_round_keeps_the_cards_to_pick_from_in_step_and_is_remembered():
    front = sit(["sort", "xếp", "sort", "sort"], one_hand(FOUR_TO_CHOT, FOUR)).front
    grouped, by_rank, by_suit, again, _ = (prompt.page.table.hand.cards for prompt in front.prompts)
    assert list(by_rank) == sorted(grouped) and list(by_suit) == sorted(grouped, key=lambda each: each[::-1])
    assert again == grouped != by_rank and read_settings().hand == "rank"
    assert all(prompt.control.items == prompt.page.table.hand.cards for prompt in front.prompts)


@pytest.mark.parametrize(
    ("typed", "said"),
    [("makes 2 cạ", "share"), ("←", "thrown by Lan"), ("the highest", "nothing else decides"), ("ties", "On a tie")],
)
def test_what_stands_on_the_screen_can_be_looked_up(typed, said):
    assert said in sit([typed], one_hand(FOUR_TO_CHOT, FOUR)).front.notes[-1]


@pytest.mark.parametrize("command", Command)
def test_every_command_has_its_words(command):
    assert t(f"ui.menu.{command.value}") and (command is Command.HELP or t(f"session.command.{command.value}"))


def asking_for_hints(rng):
    return lambda prompt: rng.choice("???!") if Command.ANSWER in prompt.commands else None


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (100, 32), (160, 44)])
def test_cards_keep_one_size_through_a_hand_and_no_words_touch_the_felt(size, monkeypatch, tongue):
    scales, draw = [], table._on_felt
    monkeypatch.setattr(table, "_on_felt", lambda parts, *more: scales.append(len(parts.hand)) or draw(parts, *more))
    for seed in range(6):
        rng = random.Random(seed)
        sitting = Sitting(record=new_deal(4, seed, "normal", DEFAULT_RULES), hands=1)
        prompts = sit(asking_for_hints(rng), practising(sitting)).front.prompts
        scales.clear()
        for prompt in (each for each in prompts if each.page.table and each.page.table.hand):
            lines = sheet_for(PromptState(prompt), Looks(), *size).page.picture
            on_felt = [any("color(22)" in span.style for span in line) for line in lines]
            first, last = on_felt.index(True), len(lines) - on_felt[::-1].index(True)
            assert first and not lines[first - 1] and not lines[last], text_of(prompt)
        assert max(scales) - min(scales) <= 1, seed  # A hand with no cạ has no row of labels.


def test_a_hint_on_the_path_cites_no_principle():
    notes = sit(["draw", "?", "?", "?"], lesson_step("tonight-table", "guided-hand")).front.notes
    assert [note.partition(": ")[2] for note in notes if note.startswith("Hint")] == [
        t("coach.think.discard"),
        *["Discard K♠."] * 2,
    ]


def test_in_a_picture_of_a_finished_hand_nobody_has_missed_a_send():
    steps = [step for entry in SHIPPED.lessons for step in read_lesson(entry.path).steps]
    hands = [games for step in steps if step.show and step.show.record and (games := step.show.record.replay())]
    finished = [games for games in hands if games[-1].outcome]
    assert finished
    for games in finished:
        for before, after in pairwise(games):
            view = before.view()
            if view.has_laid and isinstance(move := after.table.history[-1].move, Discard):
                assert not openings(view.send_targets) & (view.hand - {move.card})
