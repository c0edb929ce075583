"""The exact best way to lay, send and discard."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from tutor.rules.cards import NO_CARDS, Card, Cards, points, union
from tutor.rules.clock import HAND_SIZE
from tutor.rules.melds import extensions, melds_in, one_rank
from tutor.rules.moves import DeclareU, Discard, Lay, Moves, Send

Layout = tuple[Cards, ...]


@dataclass(frozen=True)
class Finish:
    """One way to lay and send. ``left`` is the rác, the discard included."""

    melds: Layout
    sends: tuple[Send, ...]
    left: Cards

    @property
    def u(self) -> bool:
        """Whether it leaves at most one card, which is ù."""
        return len(self.left) <= 1

    @property
    def discard(self) -> Card | None:
        """The card to throw: the highest rác, or None if there is no rác."""
        return max(self.left, default=None)

    @property
    def points(self) -> int:
        """The points of the rác, the discard included."""
        return points(self.left)

    @property
    def points_after_discard(self) -> int:
        return points(sorted(self.left)[:-1])

    @property
    def placings(self) -> Moves:
        """The lays and then the sends, as moves."""
        return (*map(Lay, self.melds), *self.sends)

    @property
    def moves(self) -> Moves:
        """The moves that play it: a declaration if it is ù, else the lays, the sends and the discard."""
        return (DeclareU(),) if self.u else (*self.placings, Discard(max(self.left)))


def layouts(hand: Cards, eaten: Cards = NO_CARDS) -> Iterator[Layout]:
    """Every choice of phỏm in the hand that share no card and give each eaten card a phỏm of its own."""

    def grow(chosen: Layout, candidates: Sequence[Cards], homeless: Cards) -> Iterator[Layout]:
        if not homeless:
            yield chosen
        for index, meld in enumerate(candidates):
            apart = [other for other in candidates[index + 1 :] if not other & meld]
            yield from grow((*chosen, meld), apart, homeless - meld)

    return grow((), melds_in(hand, eaten), eaten)


def parted(cards: Cards, eaten: Cards) -> Layout:
    """Splits cards that were laid in one go into separate phỏm. Returns ``(cards,)`` unless exactly one split works."""
    partings = (layout for layout in layouts(cards, cards & eaten) if union(layout) == cards)
    first_two = list(islice(partings, 2)) if len(cards) <= HAND_SIZE + 1 else []
    return first_two[0] if len(first_two) == 1 and cards else (cards,)


def all_sends(cards: Cards, table: Sequence[Cards]) -> tuple[Send, ...]:
    """The sends that place as many of these cards as possible on the table's phỏm.

    Runs come first: a card sent to a run may open the way for the next, and one sent to a set never does.
    """
    sends: list[Send] = []
    for meld in sorted(table, key=one_rank):
        target = min(meld)
        while fitting := extensions(meld) & cards:
            sends.extend(Send(card, target) for card in sorted(fitting))
            meld, cards = meld | fitting, cards - fitting
    return tuple(sends)


def finishes(
    hand: Cards, eaten: Cards = NO_CARDS, table: Sequence[Cards] = (), has_laid: bool = False
) -> Iterator[Finish]:
    """Yields a ``Finish`` for each choice of phỏm to lay, sending as many of the other cards as possible.

    Nothing is sent to a phỏm that is being laid, as laying the longer phỏm is another of the choices.
    """
    for layout in layouts(hand, eaten):
        left = hand - union(layout)
        sends = all_sends(left, table) if layout or has_laid else ()
        yield Finish(layout, sends, left - {send.card for send in sends})


def fewest_points(
    hand: Cards, eaten: Cards = NO_CARDS, table: Sequence[Cards] = (), has_laid: bool = False
) -> Finish | None:
    """The finish that leaves the fewest points when no discard follows; None if an eaten card has no phỏm."""
    return min(finishes(hand, eaten, table, has_laid), key=lambda f: (f.points, *_effort(f)), default=None)


def best_finish(
    hand: Cards, eaten: Cards = NO_CARDS, table: Sequence[Cards] = (), has_laid: bool = False
) -> Finish | None:
    """The finish that is ù, or else leaves the fewest points after the discard; None if an eaten card has no phỏm."""
    return min(
        finishes(hand, eaten, table, has_laid), key=lambda f: (f.points_after_discard, *_effort(f)), default=None
    )


def _effort(finish: Finish) -> tuple[int, int, int]:
    return len(finish.left), len(finish.sends), len(finish.melds)
