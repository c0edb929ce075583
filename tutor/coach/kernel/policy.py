"""How a simulated player picks a discard. The bots, the rollouts and the guessing of hidden cards all use this.

A policy gives each rác a score, its "merit". A style is a policy plus a "spread", its amount of randomness. At spread
0 the top card is always thrown. Otherwise a card that scores one spread less is thrown about 0.4 times as often.
"""

from typing import NamedTuple

from tutor.coach.kernel.bits import Ints, count, in_cas, length, nth, outs, random_fraction, rank_of, threats
from tutor.coach.kernel.network import CHIP, NETWORK_SIZE, evaluate, inputs_of
from tutor.coach.kernel.sight import LAST, LAYING, Sight, doubtful_cards

BY_HABIT, BY_COUNTING, BY_NETWORK = range(3)

# The first three styles are the bots of those names. The others are how the coach imagines people.
NORMAL, HARD, EXPERT, PLAIN, STEADY, WAVERING = range(6)
POLICIES = (BY_HABIT, BY_COUNTING, BY_NETWORK, BY_HABIT, BY_NETWORK, BY_NETWORK)
_RANK_MERIT = 4
SPREADS = (0.0, 0.0, 0.0, 0.4 * _RANK_MERIT, 0.1 * CHIP, 0.35 * CHIP)

# The counting policy's weights follow the network's: one per feature, for each stage and progress (0, 1 or 2 phỏm).
PROGRESSES = 3
PER_RANK, PER_OUT, PER_THREAT, PER_LIKELY_THREAT, PER_THREAT_OF_DEN = range(5)
FEATURES = 5

MOST_LOOSE = 10


class Mind(NamedTuple):
    """What choosing a discard needs: the bots' weights, scratch space for each rác's score, and the random state."""

    weights: Ints
    merits: Ints
    rng: Ints


def _habit_merit(card: int, sight: Sight) -> int:
    """Scores a discard as ``normal`` does: by rank, but before the laying turn any card in no cạ beats all others."""
    lonely = sight.stage < LAYING and not card & in_cas(sight.loose)
    return _RANK_MERIT * (rank_of(card) + 13 * lonely) + ((length(card) - 1) >> 4)


def _counting_merit(card: int, sight: Sight, weights: Ints) -> int:
    progress = 0 if count(sight.loose) == MOST_LOOSE else 1 if count(sight.loose) > 4 else 2
    row = NETWORK_SIZE + (sight.stage * PROGRESSES + progress) * FEATURES
    danger = weights[row + PER_THREAT] + (weights[row + PER_THREAT_OF_DEN] if sight.below_eats == 2 else 0)
    return (
        weights[row + PER_RANK] * rank_of(card)
        + weights[row + PER_OUT] * count(outs(sight.loose & ~card) & sight.live)
        - danger * threats(card, sight.live)
        - weights[row + PER_LIKELY_THREAT] * threats(card, sight.live & ~doubtful_cards(sight))
    )


def rate_discards(policy: int, sight: Sight, mind: Mind) -> int:
    """Scores each rác as a discard, into ``mind.merits`` from the lowest bit up. Returns the index of the best."""
    rest, best = sight.loose, 0
    for place in range(count(sight.loose)):
        card = rest & -rest
        rest ^= card
        if policy == BY_HABIT:
            merit = _habit_merit(card, sight)
        elif policy == BY_COUNTING:
            merit = _counting_merit(card, sight, mind.weights)
        elif sight.stage == LAST:
            merit = CHIP * rank_of(card)  # Nobody can eat it, so only its points count.
        else:
            merit = evaluate(inputs_of(card, sight), mind.weights)
        mind.merits[place] = merit
        best = place if merit > mind.merits[best] else best
    return best


def _odds(shortfall: int, spread: float) -> float:
    """How often a card that scores ``shortfall`` less is thrown, relative to the best: ≈ exp(−shortfall / spread)."""
    root = 4 * spread / (4 * spread + shortfall)
    return (root * root) * (root * root)


def _total_odds(sight: Sight, best: int, spread: float, mind: Mind) -> float:
    total = 0.0
    for place in range(count(sight.loose)):
        total += _odds(mind.merits[best] - mind.merits[place], spread)
    return total


def discard_chance(card: int, style: int, best: int, sight: Sight, mind: Mind) -> float:
    """The chance that a player of this style throws this rác. The style must be a random one (spread above 0).

    ``rate_discards`` must have just been run for the style's policy, and ``best`` is what it gave.
    """
    shortfall = mind.merits[best] - mind.merits[count(sight.loose & (card - 1))]
    return _odds(shortfall, SPREADS[style]) / _total_odds(sight, best, SPREADS[style], mind)


def choose_discard(style: int, sight: Sight, mind: Mind) -> int:
    """The rác that a player of this style throws: the best-scoring one, or for a random style, likely a good one."""
    best, spread = rate_discards(POLICIES[style], sight, mind), SPREADS[style]
    if spread:
        left = random_fraction(mind.rng) * _total_odds(sight, best, spread, mind)
        for place in range(count(sight.loose)):
            left -= _odds(mind.merits[best] - mind.merits[place], spread)
            if left < 0:
                return nth(sight.loose, place)
    return nth(sight.loose, best)
