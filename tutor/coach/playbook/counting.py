"""What the playbook has a player count, on the kernel's bit masks.

This is plain Python in the subset that numba compiles, so that the benchmarks measure the very code that the bot runs.
"""

from typing import NamedTuple

from tutor.coach.kernel.bits import count, outs, rank_of, same_rank, threats, whole_ranks
from tutor.coach.kernel.sight import CHOT, Sight

# The tests that a principle can apply. Those from THIRD_CARD on choose among the rác, by ``fault_of``.
GO_U, EAT, KEEP_PHOM, LAY_AND_SEND, READ, THIRD_CARD, OUTS, SMALL, SAFEST, SAFE_ENOUGH, HIGHEST = range(11)

# The turns that the playbook tells apart: one's first discard, the others before the chốt, and the last three sorts.
TURNS = FIRST, LATER, CHOT_UNLAID, LAYING_TURN, LAST_DISCARD = range(5)

WHOLE_HAND = 10


class Glance(NamedTuple):
    """The little that the playbook needs to know in order to choose a discard."""

    turn: int
    rac: int
    free: int
    """The unseen cards, without those that somebody must hold for an eaten card."""
    thrown_ranks: int
    """All the cards of each rank that this seat or the cửa dưới has thrown."""
    below_eats: int


def needed_for(eaten: int, unseen: int) -> int:
    """The cards that are in every unseen cạ for this one eaten card, so that its eater must hold them."""
    others = same_rank(eaten, unseen)
    needed = -1 if count(others) < 2 else others if count(others) == 2 else 0
    near = unseen | eaten
    starts = near & near >> 1 & near >> 2 & (eaten | eaten >> 1 | eaten >> 2)
    while starts:
        low = starts & -starts
        starts ^= low
        needed &= (low | low << 1 | low << 2) & ~eaten
    return 0 if needed == -1 else needed


def glance_at(sight: Sight, reading: bool) -> Glance:
    """Sums up what the mover sees. A player who is not ``reading`` learns nothing from the discards and the eats."""
    turn = sight.stage - CHOT + CHOT_UNLAID if sight.stage >= CHOT else LATER if sight.own_thrown else FIRST
    if not reading:
        return Glance(turn, sight.loose, sight.live, 0, sight.below_eats)
    free, rest = sight.live, sight.others_eaten
    while rest:
        free &= ~needed_for(rest & -rest, sight.live)
        rest &= rest - 1
    return Glance(turn, sight.loose, free, whole_ranks(sight.own_thrown | sight.below_thrown), sight.below_eats)


def eaters_among(card: int, glance: Glance) -> int:
    """The unseen cards from which the cửa dưới might have a cạ for this one."""
    return glance.free & ~same_rank(card, glance.thrown_ranks)


def danger(card: int, glance: Glance) -> int:
    """How many cạ could eat this card."""
    return threats(card, eaters_among(card, glance))


def outs_lost(card: int, glance: Glance) -> int:
    """The cards that the rác waits for now, and would not after this discard."""
    return outs(glance.rac) & glance.free & ~outs(glance.rac & ~card)


def fault_of(test: int, number: int, card: int, glance: Glance) -> int:
    """How badly a discard does in a test: the card with the least is thrown. ``number`` is the test's threshold."""
    if test == THIRD_CARD:
        return danger(card, glance) if glance.below_eats == 2 else 0
    if test == OUTS:
        return count(outs_lost(card, glance)) if count(glance.rac) <= number else 0
    if test == SMALL:
        return int(rank_of(card) <= number and count(glance.rac) < WHOLE_HAND)
    if test == SAFEST:
        return danger(card, glance)
    if test == SAFE_ENOUGH:
        return int(danger(card, glance) > number)
    return -rank_of(card) if test == HIGHEST else 0
