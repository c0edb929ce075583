"""The rows of discards as they lie at a real table, after cards are moved by chuyển bài."""

from typing import NamedTuple

from tutor.rules.cards import Card
from tutor.rules.moves import Discard, Eat
from tutor.rules.table import Table


class Shift(NamedTuple):
    """One chuyển bài: the discard that was moved, from one seat's row to another's."""

    card: Card
    source: int
    gap: int


class Rows(NamedTuple):
    """Each seat's row of discards, and for each eaten card the chuyển bài that followed, if one did."""

    by_seat: tuple[tuple[Card, ...], ...]
    shifts: dict[Card, Shift]


def rows_as_they_lie(table: Table) -> Rows:
    """The rows of discards after every eat and chuyển bài so far.

    An eaten card leaves a gap in its row. The player who is due to lay first moves their last discard there, unless it
    is their own row. Nothing moves if the eat adds no turn.
    """
    players, then = table.clock.players, table.at_deal
    rows: list[list[Card]] = [[] for _ in range(players)]
    shifts, due_first = {}, 0
    for seat, move in table.history:
        if isinstance(move, Discard):
            rows[seat].append(move.card)
        elif isinstance(move, Eat):
            gap = then.clock.before(seat)
            eaten = rows[gap].pop()
            if then.clock.eat_adds_a_turn:
                if due_first != gap:
                    rows[gap].append(rows[due_first].pop())
                    shifts[eaten] = Shift(rows[gap][-1], due_first, gap)
                due_first = then.clock.after(due_first)
        then = then.after(move)
    return Rows(tuple(map(tuple, rows)), shifts)
