"""The small neural network, trained by self-play, that scores a discard, and the inputs that it looks at.

Each input is a small number, and its value selects one row of weights. The rows are added up, negative sums become
zero, and a weighted total of the sums is the score, or "merit". All of it is in integers, so every machine agrees.
"""

from itertools import accumulate
from operator import mul

from tutor.coach.kernel.bits import (
    COLUMN,
    Ints,
    beside,
    count,
    in_cas,
    outs,
    points,
    rank_of,
    ranks_held_twice,
    run_threats,
    same_rank,
    threats,
    top_rank,
    whole_ranks,
)
from tutor.coach.kernel.sight import Sight, doubtful_cards

Inputs = tuple[int, ...]

SIZES = (
    *(48, 6, 11, 3, 8, 5, 5, 14),
    *(14, 27, 14, 14, 10, 11, 12, 3),
    *(12, 5, 6, 6, 3, 4, 4, 6, 5, 4),
    *(12, 16, 7, 9, 6, 14),
)
"""How many values each input has, in the order of ``inputs_of``. A larger value counts as the last."""
UNITS = 64
FIRST_ROWS = tuple(accumulate(SIZES, initial=0))
OUTPUT_ROW = FIRST_ROWS[-1]
NETWORK_SIZE = (OUTPUT_ROW + 1) * UNITS

WEIGHT_SCALE = 256
LARGEST_WEIGHT = 1000
"""With this limit a unit always fits in 16 bits, and a merit in 32."""
CHIP = WEIGHT_SCALE * WEIGHT_SCALE
"""The difference in merit that stands for one chip."""

_HIGH, _LOW = 0x3C00 * COLUMN, 0x003E * COLUMN


def _nearness(card: int, cards: int) -> int:
    """2 if one of the cards is next to this one in its suit, 1 if one is two ranks off, or else 0."""
    return 2 if (card << 1 | card >> 1) & cards else int((card << 2 | card >> 2) & cards != 0)


def _of_the_table(sight: Sight) -> Inputs:
    return (
        16 * (sight.players - 2) + sight.stock,
        sight.stage,
        count(sight.loose),
        sight.own_eats,
        2 * sight.below_eats + sight.below_has_laid,
        count(sight.others_eaten),
        count(outs(sight.hand & ~sight.loose) & sight.live),  # The cards that would lengthen a phỏm.
        top_rank(sight.below_last_thrown),
    )


def _of_what_is_kept(card: int, sight: Sight) -> Inputs:
    live, kept = sight.live, sight.loose & ~card
    lonely, unlikely_eaten = kept & ~in_cas(kept), ~outs(live & ~doubtful_cards(sight))
    fairly_safe = unlikely_eaten | ~(ranks_held_twice(live) * COLUMN | live << 1 & live >> 1)
    return (
        rank_of(card),
        points(kept) // 3,
        top_rank(kept),
        top_rank(lonely),
        count(kept & ~lonely),
        count((beside(kept) | whole_ranks(kept)) & live) // 3,  # The cards that would make a cạ.
        4 * min(count(kept & ~outs(live)), 2) + min(count(kept & fairly_safe), 3),  # Safe discards for later.
        count(lonely & fairly_safe),
    )


def _of_the_outs(card: int, sight: Sight) -> Inputs:
    """The network's inputs about the cards that the kept cạ wait for, and whether the cửa trên may throw them."""
    wanted = outs(sight.loose & ~card) & sight.live
    return (
        count(wanted),
        count(outs(sight.loose) & sight.live & ~wanted),
        count(wanted & _HIGH),
        count(wanted & _LOW),
        count(same_rank(card, wanted)),
        count(wanted & whole_ranks(sight.own_thrown)),
        count(wanted & beside(sight.own_thrown | card)),
        count(wanted & whole_ranks(sight.face_up)),
        count(wanted & (whole_ranks(sight.above_thrown) | beside(sight.above_thrown))),
        count(wanted & (whole_ranks(sight.others_eaten) | beside(sight.others_eaten))),
    )


def _of_the_danger(card: int, sight: Sight) -> Inputs:
    """The network's inputs about the cạ that could eat the card, and the cửa dưới's play of cards near it."""
    live, passed, last_rank = sight.live, sight.own_thrown & ~sight.below_eaten, top_rank(sight.below_last_thrown)
    rank_told = 2 if same_rank(card, sight.below_thrown) else int(same_rank(card, passed) != 0)
    over_last = (rank_of(card) - last_rank + 14) >> 1 if last_rank else 0
    return (
        4 * rank_told + count(same_rank(card, live)),
        4 * run_threats(card, live) + run_threats(card, live & ~beside(sight.below_thrown)),
        threats(card, live & ~doubtful_cards(sight)),
        3 * _nearness(card, sight.below_thrown) + _nearness(card, passed),
        2 * _nearness(card, sight.below_eaten) + (same_rank(card, sight.below_eaten) != 0),
        over_last,
    )


def inputs_of(card: int, sight: Sight) -> Inputs:
    """The network's inputs for discarding this card."""
    return (
        _of_the_table(sight) + _of_what_is_kept(card, sight) + _of_the_outs(card, sight) + _of_the_danger(card, sight)
    )


def evaluate(inputs: Inputs, weights: Ints) -> int:
    """The network's score for a discard; higher is better. Compiled code uses ``compiled._evaluate`` instead."""
    rows = (first + min(value, size - 1) for value, first, size in zip(inputs, FIRST_ROWS, SIZES, strict=False))
    units = map(sum, zip(*(weights[row * UNITS : (row + 1) * UNITS] for row in rows), strict=True))
    merit: int = sum(map(mul, (max(unit, 0) for unit in units), weights[OUTPUT_ROW * UNITS : NETWORK_SIZE]))
    return merit
