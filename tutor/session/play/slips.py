"""A hand played as at a real table. The learner's slips are counted in silence, and listed afterwards."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import get_args

from tutor.coach.options import cheats
from tutor.course.index import Entry
from tutor.files.hands.sittings import Slip
from tutor.rules.errors import Reason
from tutor.rules.moves import Discard, Eat, Lay, Moves
from tutor.rules.view import View
from tutor.session.blocks import Block, Grid, Page, Para
from tutor.session.controls import Button, Choose, Control, Pick
from tutor.session.dialog import Dialog
from tutor.session.felt import Felt
from tutor.session.picking import PickFreely, can_lay
from tutor.session.play.hand import HandPlay, HandTurn
from tutor.session.play.reckoning import reckon
from tutor.session.prompts import Leave, Prompt
from tutor.text.language import t

OpenLesson = Callable[[Dialog, Entry], object]

_BY_CODE: dict[str, Slip] = {"two_eaten": "bound", "not_on_offer": "wrong_eat"}
_BY_RULE: dict[int | None, Slip] = {
    2: "no_meld",
    6: "order",
    7: "false_eat",
    8: "bound",
    11: "early",
    12: "eaten_unlaid",
    13: "send",
    15: "false_u",
}
LESSON_FOR: dict[Slip, str] = {
    "no_meld": "tonight-phom",
    "order": "tonight-phom",
    "wrong_eat": "tonight-turn",
    "false_eat": "tonight-turn",
    "bound": "tonight-bound",
    "false_u": "tonight-u",
    "eaten_unlaid": "tonight-winner",
    "send": "tonight-laying",
    "early": "tonight-laying",
    "missed_lay": "tonight-laying",
    "points": "tonight-phom",
    "paying": "tonight-winner",
}


def slip_of(why: Reason) -> Slip | None:
    """The slip that a refused move counts as. None if it broke no numbered rule, and so was only mistyped."""
    return _BY_CODE.get(why.code) or _BY_RULE.get(why.rule)


def slips_in(view: View, moves: Moves) -> list[Slip]:
    """The slips in moves that were legal, such as a laying turn on which a phỏm was not laid."""
    last = moves[-1]
    if len(moves) == 1 and cheats(view, last):
        return ["false_eat" if isinstance(last, Eat) else "bound"]
    lays_nothing = isinstance(last, Discard) and not any(isinstance(move, Lay) for move in moves)
    return ["missed_lay"] if lays_nothing and not view.has_laid and can_lay(view) else []


class RealTableHand(HandPlay):
    """A hand as at a real table: nothing says when to lay, and each slip is counted."""

    @property
    def slips(self) -> tuple[Slip, ...]:
        return self.sitting.slips

    def _count(self, *slips: Slip) -> None:
        self.sitting = replace(self.sitting, slips=(*self.slips, *slips))

    def new_turn(self, draft: Moves) -> HandTurn:
        return _UnpromptedTurn(self, draft)

    def refused(self, turn: HandTurn, why: Reason) -> None:
        if slip := slip_of(why):
            self._count(slip)
            self.save(turn.draft)

    def accept(self, turn: HandTurn, moves: Moves) -> None:
        self._count(*(("shown",) if turn.shown else slips_in(turn.start, moves)))
        super().accept(turn, moves)


class ExamHand(RealTableHand):
    """A lesson's test. At its end the learner also counts their points, and says who pays."""

    def play(self) -> None:
        super().play()
        if self.was_tested:
            for slip in reckon(self.dialog, self.title, self.game, self.seat, self.names):
                if slip not in self.slips:
                    self._count(slip)
                self.save()

    @property
    def was_tested(self) -> bool:
        """Whether the hand went far enough to show that the learner knows when to lay, or to go ù."""
        outcome = self.game.outcome
        went_u = outcome is not None and outcome.winner == self.seat and outcome.end in ("u", "u_tron")
        return went_u or self.seat in self.game.table.clock.laying_turns


class _UnpromptedTurn(HandTurn):
    reminds = False

    def question(self, view: View, table: Felt) -> tuple[str, Control]:
        question, control = super().question(view, table)
        if not isinstance(control, Pick):
            return question, control
        start = next(card for card in reversed(control.items) if card not in view.eaten)
        return t("play.your_move"), PickFreely(items=control.items, start=start)


def slip_text(slip: str) -> str:
    """A slip in words. One that this version does not know is given by its code."""
    return t(f"play.slip.{slip}") if slip in get_args(Slip) else slip


def slip_blocks(dialog: Dialog, slips: Sequence[Slip]) -> list[Block]:
    """Each sort of slip with how often it came, and the lesson that teaches it."""
    if not slips:
        return [Para(t("play.no_slips"), "good")]
    rows = tuple(
        (slip_text(slip), f"× {count}", str(lesson.title) if (lesson := _lesson(dialog, slip)) else "")
        for slip, count in Counter(slips).items()
    )
    return [Para(t("play.slips", count=len(slips)), "bad"), Grid(rows, ("", "", t("play.slip_lesson")))]


def _lesson(dialog: Dialog, slip: Slip) -> Entry | None:
    return dialog.library.lesson(LESSON_FOR[slip]) if slip in LESSON_FOR else None


def show_slips(dialog: Dialog, title: str, slips: Sequence[Slip], open_lesson: OpenLesson, again: bool = False) -> bool:
    """Lists the slips, with a button for each one's lesson. With ``again``, returns whether to take the test again."""
    lessons = dict.fromkeys(lesson for slip in slips if (lesson := _lesson(dialog, slip)))
    onward: Button[Entry | bool] = Button(t("session.go_on"), False, ("on",))
    another: Button[Entry | bool] = Button(t("play.test_again"), True, ("again",))
    buttons = [onward, *([another] if again and slips else [])]
    buttons += [Button(t("play.open_lesson", title=lesson.title), lesson, (lesson.id,)) for lesson in lessons]
    choose = Choose(tuple(buttons), start=int(again and len(slips) > 1), listed=bool(slips))
    prompt = Prompt(title, Page(tuple(slip_blocks(dialog, slips))))
    while isinstance(chosen := dialog.choose(prompt, choose, onward), Entry):
        with suppress(Leave):
            open_lesson(dialog, chosen)
    return chosen
