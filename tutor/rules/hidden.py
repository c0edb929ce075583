"""What another player's hidden cards could be, going by the cards that one seat has not seen."""

from collections.abc import Iterator, Sequence

from tutor.rules.cards import NO_CARDS, Cards
from tutor.rules.eating import can_cover
from tutor.rules.melds import cas_among, melds_in
from tutor.rules.solver import all_sends
from tutor.rules.table import Table
from tutor.rules.view import View


def could_house(eaten: Cards, unseen: Cards) -> bool:
    """Whether the unseen cards hold a cạ for each of these eaten cards, all at once."""
    return can_cover(unseen | eaten, eaten)


def could_go_u(table: Table, seat: int, unseen: Cards, others_eaten: Cards, tron: bool = False) -> bool:
    """Whether some of the unseen cards would make the seat's hand ù, or with ``tron`` ù tròn.

    They must leave a cạ for each of ``others_eaten``.
    """
    if tron and seat in table.senders:
        return False
    eaten, held, own = table.eaten_by(seat) - table.laid, table.held_by(seat), table.melds_of(seat)
    targets = own if tron else View(table, seat, NO_CARDS).send_targets

    def completes(free: Cards, homeless: Cards, placed: int, melds: Sequence[Cards]) -> bool:
        sends = len(all_sends(free, targets)) if (own or placed) and not homeless else 0
        if not homeless and placed + sends >= held - (not tron):
            return True
        for index, meld in enumerate(melds):
            if placed + len(meld) <= held and (not homeless or min(homeless) in meld):
                rest = [other for other in (melds if homeless else melds[index:]) if not other & meld]
                if completes(free - meld, homeless - meld, placed + len(meld), rest):
                    return True
        return False

    return any(completes(free, eaten, 0, melds_in(free | eaten, eaten)) for free in _left_over(others_eaten, unseen))


def _left_over(eaten: Cards, unseen: Cards) -> Iterator[Cards]:
    """The unseen cards that remain, for each way to give every eaten card a cạ."""
    if not eaten:
        yield unseen
        return
    for ca in cas_among(min(eaten), unseen):
        yield from _left_over(eaten - {min(eaten)}, unseen - ca)
