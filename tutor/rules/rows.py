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
    throwers: tuple[tuple[int, ...], ...]
    """Who threw each card of each row."""
    due_first: int
    """The seat that is due to lay first."""


def rows_as_they_lie(table: Table, keeps_gaps: bool = False) -> Rows:
    """The rows of discards after every eat and chuyển bài so far.

    An eaten card leaves a gap in its row. The player who is due to lay first moves their last discard there, unless it
    is their own row. Nothing moves if the eat adds no turn. The card then still counts for its row, and with
    ``keeps_gaps`` it is left there.
    """
    players, then = table.clock.players, table.at_deal
    rows: list[list[tuple[Card, int]]] = [[] for _ in range(players)]
    shifts, due_first = {}, 0
    for seat, move in table.history:
        if isinstance(move, Discard):
            rows[seat].append((move.card, seat))
        elif isinstance(move, Eat) and (then.clock.eat_adds_a_turn or not keeps_gaps):
            gap = then.clock.before(seat)
            eaten, _ = rows[gap].pop()
            if then.clock.eat_adds_a_turn:
                if due_first != gap:
                    rows[gap].append(rows[due_first].pop())
                    shifts[eaten] = Shift(rows[gap][-1][0], due_first, gap)
                due_first = then.clock.after(due_first)
        then = then.after(move)
    cards, throwers = (tuple(card for card, _ in row) for row in rows), (tuple(by for _, by in row) for row in rows)
    return Rows(tuple(cards), shifts, tuple(throwers), due_first)
