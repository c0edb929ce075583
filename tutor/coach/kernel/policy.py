"""How a player inside a rollout picks a discard, from its own cards and the table alone."""

from tutor.coach.kernel.bits import (
    COLUMN,
    EVERY_CARD,
    Ints,
    beside,
    count,
    highest,
    in_cas,
    outs,
    points,
    rank_of,
    ranks_held,
    threats,
)
from tutor.coach.kernel.state import HARD, NORMAL

# The weights of a style are a table: for each stage and each progress, one weight per feature.
STAGES = EARLY, MIDDLE, LATE, CHOT, LAYING, LAST = range(6)
PROGRESSES = 3
PER_RANK, PER_OUT, PER_OUT_POINT, PER_THREAT, PER_LIKELY_THREAT, PER_THREAT_OF_DEN = range(6)
FEATURES = 6
STYLE_SIZE = 6 * PROGRESSES * FEATURES


def stage_of(stock: int, players: int, last_turn: bool) -> int:
    if stock < players:
        return LAST if last_turn else LAYING
    if stock == players:
        return CHOT
    return LATE if stock < 2 * players else MIDDLE if stock < 3 * players else EARLY


def weights_row(style: int, stage: int, loose: int) -> int:
    """Progress is no phỏm, one, or two, as the number of rác tells."""
    progress = 0 if count(loose) == 10 else 1 if count(loose) > 4 else 2
    return (style - HARD) * STYLE_SIZE + (stage * PROGRESSES + progress) * FEATURES


def normal_discard(loose: int, stage: int) -> int:
    lonely = loose & ~in_cas(loose)
    return highest(lonely if lonely and stage < LAYING else loose)


def doubtful_cards(my_discards: int, their_discards: int) -> int:
    """What the cửa dưới probably holds no cạ of: ranks that they passed or threw, and their discards' neighbours."""
    return ranks_held(my_discards | their_discards) * COLUMN | beside(their_discards)


def merit(card: int, loose: int, live: int, doubtful: int, third_eat: bool, weights: Ints, row: int) -> int:
    """How good a discard this is. ``third_eat``: the cửa dưới has eaten two cards already."""
    wanted = outs(loose & ~card) & live
    danger = weights[row + PER_THREAT] + (weights[row + PER_THREAT_OF_DEN] if third_eat else 0)
    return (
        weights[row + PER_RANK] * rank_of(card)
        + weights[row + PER_OUT] * count(wanted)
        + weights[row + PER_OUT_POINT] * points(wanted)
        - danger * threats(card, live)
        - weights[row + PER_LIKELY_THREAT] * threats(card, live & ~doubtful)
    )


def choose_discard(
    style: int, loose: int, in_sight: int, doubtful: int, stage: int, third_eat: bool, weights: Ints
) -> int:
    if style == NORMAL:
        return normal_discard(loose, stage)
    live, row = EVERY_CARD & ~in_sight, weights_row(style, stage, loose)
    best, best_merit = 0, -(1 << 40)
    rest = loose
    while rest:
        card = rest & -rest
        rest ^= card
        value = merit(card, loose, live, doubtful, third_eat, weights, row)
        if value > best_merit:
            best, best_merit = card, value
    return best
