"""What another player's hidden cards could be, going by the cards that one seat has not seen."""

from collections.abc import Iterator, Sequence

from tutor.rules.cards import NO_CARDS, Cards
from tutor.rules.eating import can_cover
from tutor.rules.melds import cas_among, melds_in
from tutor.rules.solver import all_sends
from tutor.rules.table import Table
from tutor.rules.view import View


def could_house(eaten: Cards, unseen: Cards) -> bool:
    """Whether the unseen cards can supply a separate cạ for each of these eaten cards."""
    return can_cover(unseen | eaten, eaten)


def could_go_u(table: Table, seat: int, unseen: Cards, others_eaten: Cards, tron: bool = False) -> bool:
    """Whether some of the unseen cards would make the seat's hand ù, or with ``tron`` ù tròn.

    The cards left over must still hold a cạ for each of ``others_eaten``.
    """
    return next(hidden_us(table, seat, unseen, others_eaten, tron), None) is not None


def hidden_us(table: Table, seat: int, unseen: Cards, others_eaten: Cards, tron: bool = False) -> Iterator[Cards]:
    """Yields each set of unseen cards that would make the seat ù, if it held them. See ``could_go_u``.

    An ù may leave one card out of its phỏm. That card is not in the set.
    """
    if tron and seat in table.senders:
        return iter(())
    eaten, held, own = table.waiting_with(seat), table.held_by(seat), table.melds_of(seat)
    targets = own if tron else View(table, seat, NO_CARDS).send_targets

    def completions(free: Cards, placed: Cards, melds: Sequence[Cards]) -> Iterator[Cards]:
        homeless, lacking = eaten - placed, max(held - (not tron) - len(placed), 0)
        sends = all_sends(free, targets) if (own or placed) and not homeless else ()
        if not homeless and len(sends) >= lacking:
            yield (placed - eaten) | {send.card for send in sends[:lacking]}
        for index, meld in enumerate(melds):
            if len(placed) + len(meld) <= held and (not homeless or min(homeless) in meld):
                rest = [other for other in (melds if homeless else melds[index:]) if not other & meld]
                yield from completions(free - meld, placed | meld, rest)

    pools = _left_over(others_eaten, unseen)
    return (cards for free in pools for cards in completions(free, NO_CARDS, melds_in(free | eaten, eaten)))


def _left_over(eaten: Cards, unseen: Cards) -> Iterator[Cards]:
    """The unseen cards that remain, for each way to give every eaten card a cạ."""
    if not eaten:
        yield unseen
        return
    for ca in cas_among(min(eaten), unseen):
        yield from _left_over(eaten - {min(eaten)}, unseen - ca)
