"""What a player can see when picking a discard. A policy gets only this, and so cannot use a hidden card."""

from typing import NamedTuple

from tutor.coach.kernel import state as at
from tutor.coach.kernel.bits import EVERY_CARD, Ints, beside, whole_ranks

STAGES = EARLY, MIDDLE, LATE, CHOT, LAYING, LAST = range(6)


class Sight(NamedTuple):
    """What the mover can see: its own cards and the table. "Above" is the cửa trên, and "below" the cửa dưới."""

    hand: int
    loose: int
    """The rác, from which the discard is chosen."""
    live: int
    """The cards that the mover has not seen."""
    face_up: int
    players: int
    stock: int
    stage: int
    own_thrown: int
    above_thrown: int
    below_thrown: int
    below_last_thrown: int
    below_eaten: int
    others_eaten: int
    """The eaten cards of all other seats. Like ``below_eaten``, it leaves out those that are laid."""
    own_eats: int
    below_eats: int
    below_has_laid: bool


def stage_of(stock: int, players: int, last_turn: bool) -> int:
    """The stage of the hand, one of ``STAGES``, for a discard made with this many cards in the nọc."""
    if stock < players:
        return LAST if last_turn else LAYING
    if stock == players:
        return CHOT
    return LATE if stock < 2 * players else MIDDLE if stock < 3 * players else EARLY


def sight_of(s: Ints, hand: int, loose: int) -> Sight:
    """What the seat to move would see if it held this hand."""
    seat = s[at.SEAT]
    above, below = at.seat_before(s, seat), at.seat_after(s, seat)
    all_eaten = s[at.EATEN] | s[at.EATEN + 1] | s[at.EATEN + 2] | s[at.EATEN + 3]
    # With the late chốt, a discard at stock == players is no chốt, so it counts as made with one more card in the nọc.
    stock = s[at.STOCK] + s[at.LATE_CHOT] if s[at.STOCK] == s[at.PLAYERS] else s[at.STOCK]
    live, stage = EVERY_CARD & ~hand & ~s[at.FACE_UP], stage_of(stock, s[at.PLAYERS], at.last_turn(s))
    # In the order of the fields: numba cannot take this many keywords.
    return Sight(
        hand,
        loose,
        live,
        s[at.FACE_UP],
        s[at.PLAYERS],
        stock,
        stage,
        s[at.THROWN + seat],
        s[at.THROWN + above],
        s[at.THROWN + below],
        s[at.LAST_THROWN + below],
        s[at.EATEN + below],
        all_eaten & ~s[at.EATEN + seat],
        s[at.EATS + seat],
        s[at.EATS + below],
        at.has_laid(s, below),
    )


def doubtful_cards(sight: Sight) -> int:
    """Cards that the cửa dưới is unlikely to hold in a cạ, going by the discards.

    They are the ranks that the cửa dưới or this seat threw, and cards within two ranks of their discards, in suit.
    """
    return whole_ranks(sight.own_thrown | sight.below_thrown) | beside(sight.below_thrown)
