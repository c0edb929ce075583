"""Letting the learner make a chuyển bài with their own hands."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from tutor.notation.card_reader import read_card
from tutor.notation.choices import NO
from tutor.rules.cards import Card
from tutor.rules.errors import Impossible, Unreadable, because
from tutor.rules.rows import rows_as_they_lie
from tutor.rules.table import Table
from tutor.session.blocks import Para
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog
from tutor.session.prompts import Prompt
from tutor.session.replies import Command, Response, Typed
from tutor.session.table.views import with_rows
from tutor.text.language import t
from tutor.text.phrases import capital


def move_by_hand(dialog: Dialog, prompt: Prompt, before: Table, after: Table, seat: int, names: Sequence[str]) -> None:
    """Shows the gap that an eat has just left, and asks which card fills it. ``prompt`` shows the table after it."""
    eaten, gap, players = before.discards[-1].card, before.discards[-1].seat, before.clock.players
    earlier, felt, log = rows_as_they_lie(before), prompt.page.table, prompt.page.log
    assert felt is not None
    shift = rows_as_they_lie(after).shifts.get(eaten)
    rows = earlier._replace(by_seat=tuple(row[: len(row) - (at == gap)] for at, row in enumerate(earlier.by_seat)))
    newest = [row[-1] for at, row in enumerate(rows.by_seat) if row and at != gap]
    moves = [Button[Card | None](t("play.shifting.move", card=card), card, spot=card) for card in newest]
    choose = Choose((*moves, Button[Card | None](t("play.shifting.none"), None, (*NO, "none"))))

    def read(reply: Response) -> None:
        card: Card | None = None
        with suppress(Unreadable):
            card = read_card(reply.text, newest) if isinstance(reply, Typed) and not choose.named(reply.text) else None
        if (card or dialog.choice_in(reply, choose).value) != (shift and shift.card):
            raise Impossible(because("shift_from" if shift else "shift_nothing", name=names[earlier.due_first]))

    said = Para(capital(t("play.shifting.gap", eater=names[(gap + 1) % players], card=eaten, name=names[gap])))
    table = replace(with_rows(felt, rows, seat, names, marks_due=True), shifted=None)
    page = replace(
        prompt.page, table=table, log=log and replace(log, turns=(), news=()), after=(said, *prompt.page.after)
    )
    dialog.ask(Prompt(prompt.title, page, t("play.shifting.which"), choose, commands=(Command.ANSWER,)), read)
