"""The table as it lies among real players: rows after chuyển bài, and nothing counted or marked."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.rules.cards import NO_CARDS, Cards
from tutor.rules.rows import rows_as_they_lie
from tutor.rules.view import View
from tutor.session.blocks import Log, Page
from tutor.session.table.log import log_of
from tutor.session.table.views import names_round, seat_page, seats_from


def real_page(view: View, labels: bool = True, drawn: Cards = NO_CARDS, names: Sequence[str] = ()) -> Page:
    """One seat's view. ``labels`` names the neighbours, and the phỏm and cạ of the hand.

    The log has only what has happened since the seat's last turn, as nobody writes the moves down.
    """
    table, players = view.table, view.clock.players
    felt, rows = seat_page(view, labels, drawn, names).table, rows_as_they_lie(table)
    assert felt is not None
    seats = tuple(
        replace(player, discards=rows.by_seat[seat], chips=None, badges=(), role=player.role if labels else "")
        for seat, player in zip(seats_from(view.seat, players), felt.players, strict=True)
    )
    shifted = next((shift.card for eaten, shift in rows.shifts.items() if eaten in felt.just_moved - table.laid), None)
    log = log_of(table, names_round(view.seat, players, names), view.seat, real=True)
    news = log.turns[-1:] if shifted and table.history[-1].seat == view.seat == table.clock.seat else log.news
    felt = replace(felt, players=seats, stock_counted=False, offer_is_chot=False, shifted=shifted)
    return Page(table=felt, log=Log(news, news))
