"""Everybody who can sit at a benchmark's table, and whole hands among them inside the compiled kernel."""

import math
from typing import NamedTuple

import numpy as np
import stranger
from compiling import inlined, ints, jit, random_state

from tutor.coach.kernel import policy
from tutor.coach.kernel import state as at
from tutor.coach.kernel.bits import EVERY_CARD, highest, outs, random_below, random_fraction, whole_ranks
from tutor.coach.kernel.play import discard, play_to_discard, take, wants_to_eat
from tutor.coach.kernel.sight import LAST, LAYING, sight_of
from tutor.coach.players.weights import weights

STRANGER, WAVERING_STRANGER, BAITER, SPARRING, WAVERING_SPARRING = range(10, 15)
PLAYERS = {
    "normal": policy.NORMAL,
    "hard": policy.HARD,
    "expert": policy.EXPERT,
    "stranger": STRANGER,
    "wavering": WAVERING_STRANGER,
    "baiter": BAITER,
    "sparring": SPARRING,
    "wavering-sparring": WAVERING_SPARRING,
}
WAVER = 0.25
"""Chips. The scale of the Gumbel noise that a wavering player adds to the worth of each discard."""
BAIT_BONUS, PASSED_EATS = 0.5, 0.3
"""The baiter overrates a discard of the rank of a card that it waits for, and passes this share of early eats."""


class Minds(NamedTuple):
    """The weights and the working room of every player. One thread needs one of its own."""

    own: policy.Mind
    sparring: policy.Mind
    stranger: np.ndarray
    row: np.ndarray
    units: np.ndarray


def minds_with(seed, own=None, sparring=(), stranger_weights=()):
    rng = random_state(seed)
    own, sparring = (np.asarray(each, np.int16) for each in (weights() if own is None else own, sparring))
    return Minds(
        policy.Mind(own, ints([0] * policy.MOST_LOOSE), rng),
        policy.Mind(sparring, ints([0] * policy.MOST_LOOSE), rng),
        np.asarray(stranger_weights, np.float32),
        np.zeros(stranger.INPUTS, np.uint8),
        np.zeros(stranger.FIRST + stranger.SECOND, np.float32),
    )


@inlined
def pick(player, sight, minds):
    if player < STRANGER:
        return policy.choose_discard(player, sight, minds.own)
    if sight.stage == LAST:
        return highest(sight.loose)
    if player >= SPARRING:
        policy.rate_discards(policy.BY_NETWORK, sight, minds.sparring)
    best, best_worth, rest, place = 0, -math.inf, sight.loose, 0
    while rest:
        card = rest & -rest
        rest ^= card
        if player >= SPARRING:
            worth = minds.sparring.merits[place] / policy.CHIP
        else:
            worth = stranger.worth(card, sight, minds.stranger, minds.row, minds.units)
        if player in (WAVERING_STRANGER, WAVERING_SPARRING):
            worth -= WAVER * math.log(1e-12 - math.log(1 - random_fraction(minds.own.rng)))
        if player == BAITER and sight.stage < LAYING and outs(sight.loose & ~card) & sight.live & whole_ranks(card):
            worth += BAIT_BONUS
        if worth > best_worth:
            best, best_worth = card, worth
        place += 1
    return best


@inlined
def eats(s, minds):
    early = s[at.STOCK] > 2 * s[at.PLAYERS] - 1
    if s[at.STYLE + s[at.SEAT]] == BAITER and early and random_fraction(minds.own.rng) < PASSED_EATS:
        return False
    return wants_to_eat(s)


@inlined
def sight_to_discard(s):
    """Plays the mover's turn as far as the discard. The sight has no rác if the hand is over."""
    loose = play_to_discard(s)
    return sight_of(s, s[at.HAND + s[at.SEAT]], loose)


@jit
def play_on(s, pile, minds):
    """Makes the state's forced move, and plays the hand to its end."""
    card = s[at.FORCED]
    if card < 0:
        take(s, pile, card == at.MUST_EAT)
    while True:
        if card <= 0:
            sight = sight_to_discard(s)
            if s[at.OVER]:
                return
            card = pick(s[at.STYLE + s[at.SEAT]], sight, minds)
        discard(s, card)
        if s[at.OVER]:
            return
        take(s, pile, eats(s, minds))
        card = 0


@jit
def shuffle(pile, cards, rng):
    size = 0
    while cards:
        other = random_below(rng, size + 1)
        pile[size] = pile[other]
        pile[other] = cards & -cards
        cards &= cards - 1
        size += 1


@jit
def deal(s, pile, players):
    """A new hand under the default rules but for ù khan, from a whole shuffled deck."""
    s[:] = 0
    s[at.PLAYERS], s[at.STOCK], s[at.TAI] = players, 4 * players - 1, 1
    s[at.LAST_CHOT_EATER] = s[at.WINNER] = at.NOBODY
    s[at.CHOT_PRICE], s[at.MOM_PRICE], s[at.U_PRICE], s[at.U_TRON_PRICE] = 4, 4, 5, 10
    for place in range(3):
        s[at.EAT_PRICES + place] = s[at.PLACE_PRICES + place] = place + 1
    for place in range(9 * players + 1):
        s[at.HAND + place % players] |= pile[s[at.STOCK] + place]


@jit
def _play_deals(deals, hero, others, minds, s, pile):
    total = 0
    for _ in range(deals):
        shuffle(pile, EVERY_CARD, minds.own.rng)
        for place in range(4):
            deal(s, pile, 4)
            for seat in range(4):
                s[at.STYLE + seat] = hero if seat == place else others
            play_on(s, pile, minds)
            total += s[at.CHIPS + place]
    return total


def chips_per_hand(hero, others, deals, minds):
    """One player's chips among three others, with every deal played once from each seat."""
    return _play_deals(deals, hero, others, minds, ints([0] * at.STATE_SIZE), ints([0] * 52)) / (4 * deals)
