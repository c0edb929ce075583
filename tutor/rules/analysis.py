"""A hand on its own, outside a game: what it holds and what it can become."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from tutor.rules import solver
from tutor.rules.cards import NO_CARDS, Card, Cards, repeated
from tutor.rules.clock import HAND_SIZE
from tutor.rules.eating import bound_cards, can_cover, cas_serving, stranded
from tutor.rules.errors import Impossible, because
from tutor.rules.melds import cas_in, is_u_khan, melds_in, why_no_meld

T = TypeVar("T")


@dataclass(frozen=True)
class Analysis:
    """What one hand holds: its phỏm, cạ and bound cards, and the best that it can do with them."""

    melds: tuple[Cards, ...]
    ca: tuple[Cards, ...]
    bound: Cards
    mom: bool
    u_khan: bool
    kept: solver.Finish
    """The finish that leaves the fewest points when no card is discarded."""
    finish: solver.Finish | None
    """The best finish with a discard, for a hand of ten."""
    eat_with: tuple[Cards, ...] | None
    """Every cạ that can eat the card on offer; None if no card is on offer."""


def check_position(
    hand: Cards, eaten: Cards = NO_CARDS, offer: Card | None = None, table: Sequence[Cards] = ()
) -> None:
    """Checks that a player could be holding these cards, and raises ``Impossible`` if not."""
    if not 1 <= len(hand) <= HAND_SIZE + 1:
        raise Impossible(because("hand_size", 5, count=len(hand)))
    if twice := repeated([*hand, *([offer] if offer else []), *(card for meld in table for card in meld)]):
        raise Impossible(because("repeated_card", 1, cards=twice))
    if eaten - hand:
        raise Impossible(because("eaten_not_held", 7, cards=eaten - hand))
    if offer and len(hand) > HAND_SIZE:
        raise Impossible(because("offer_too_late", 6))
    for meld in table:
        if why := why_no_meld(meld):
            raise Impossible(because("table_group", 2, why=why))
    if not can_cover(hand, eaten):
        raise Impossible(because("uncovered", 7, eaten=stranded(hand, eaten)))


def known_finish(finish: T | None) -> T:
    """The solver's answer, asserted not to be None. Use it where every eaten card is known to have its phỏm."""
    assert finish is not None
    return finish


def analyze(hand: Cards, eaten: Cards = NO_CARDS, offer: Card | None = None, table: Sequence[Cards] = ()) -> Analysis:
    """The analysis of a hand, its eaten cards included. Raises ``Impossible`` unless a player could be holding it."""
    check_position(hand, eaten, offer, table)
    melds = melds_in(hand, eaten)
    return Analysis(
        melds=melds,
        ca=cas_in(hand - eaten),
        bound=bound_cards(hand, eaten),
        mom=not melds,
        u_khan=is_u_khan(hand),
        kept=known_finish(solver.fewest_points(hand, eaten, table)),
        finish=solver.best_finish(hand, eaten, table) if len(hand) > HAND_SIZE else None,
        eat_with=cas_serving(offer, hand, eaten) if offer else None,
    )
