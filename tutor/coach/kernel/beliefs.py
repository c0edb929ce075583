"""Guessing the hidden cards from how the others have played.

A guess says which unseen cards each player holds, and on which turn each of their cards was drawn. Guesses
wander by swapping cards, with the Metropolis rule, so that each comes up as often as it makes the play so
far likely. Every player may be a ``normal``, a card counter or a looser player, and any of them may slip.
"""

from tutor.coach.kernel.arranging import IMPOSSIBLE, arrange, can_eat, loose_cards
from tutor.coach.kernel.bits import (
    EVERY_CARD,
    Floats,
    Ints,
    count,
    in_cas,
    outs,
    points,
    random_below,
    random_card,
    random_fraction,
)
from tutor.coach.kernel.policy import LAYING, merit, normal_discard, weights_row
from tutor.coach.kernel.state import HARD

# The evidence is what the table has seen. It starts with these entries,
UNSEEN, U_KHAN_PLAYED = range(2)
# has four entries, one per seat, from each of these,
HIDDEN_COUNT, TURN_COUNT, SHOWN, WAITING = range(2, 18, 4)
# and then these for every turn of every seat. SHOWN: the seat's own cards that it has since put down.
TURNS_START, MOST_TURNS = 18, 12
OFFERED, ATE, DISCARDED, PLACED, STAGE, THIRD_EAT, DOUBTFUL, FACE_UP, TABLE_RUNS, TABLE_FOURTHS = range(10)
TURN_SIZE = 10
EVIDENCE_SIZE = TURNS_START + 4 * MOST_TURNS * TURN_SIZE

# A guess: per seat the hidden cards, per seat and turn the card drawn, and room to score ten discards.
HIDDEN, DRAWN = 0, 4
MERITS = DRAWN + 4 * MOST_TURNS
GUESS_SIZE = MERITS + 10
# Its fit: per seat the likelihood, and per seat the chance that the player is a ``normal``.
LIKELIHOOD, NORMAL_CHANCE, FIT_SIZE = 0, 4, 8

NORMAL_SHARE, COUNTER_SHARE, LOOSE_SHARE = 0.42, 0.42, 0.16
SLIP = 0.06
"""How often a steady player discards like a loose one."""
ODD = 0.02
"""The likelihood of passing an eat or an ù, laying less than the best, or breaking a phỏm."""
NEXT_TO_NEVER = 1e-9
MERIT_SCALE = 250.0
"""A loose player is four times less likely to pick a discard that is worse by this much."""


def turn_entry(seat: int, turn: int) -> int:
    return TURNS_START + (seat * MOST_TURNS + turn) * TURN_SIZE


def _discard_odds(
    card: int, loose: int, hand: int, evidence: Ints, entry: int, guess: Ints, weights: Ints
) -> tuple[float, float, float]:
    """The chance of this discard from a ``normal``, a counter and a loose player."""
    if not card & loose:
        return ODD * SLIP, ODD * SLIP, ODD
    stage, live = evidence[entry + STAGE], EVERY_CARD & ~hand & ~evidence[entry + FACE_UP]
    row, third_eat = weights_row(HARD, stage, loose), evidence[entry + THIRD_EAT] != 0
    best, best_merit, own_merit = 0, -(1 << 40), 0
    rest = loose
    for index in range(count(loose)):
        other = rest & -rest
        rest ^= other
        value = merit(other, loose, live, evidence[entry + DOUBTFUL], third_eat, weights, row)
        guess[MERITS + index] = value
        own_merit = value if other == card else own_merit
        if value > best_merit:
            best, best_merit = other, value
    total = 0.0
    for index in range(count(loose)):
        gap = MERIT_SCALE + best_merit - guess[MERITS + index]
        total += 1 / (gap * gap)
    gap = MERIT_SCALE + best_merit - own_merit
    loosely = 1 / (gap * gap * total)
    return (
        (1 - SLIP) * (card == normal_discard(loose, stage)) + SLIP * loosely,
        (1 - SLIP) * (card == best) + SLIP * loosely,
        loosely,
    )


def likelihood(seat: int, evidence: Ints, guess: Ints, weights: Ints) -> tuple[float, float]:
    """How likely the guess makes this seat's play, and the chance that the seat is a ``normal``."""
    hand = guess[HIDDEN + seat] | evidence[SHOWN + seat]
    for turn in range(evidence[TURN_COUNT + seat]):
        hand &= ~guess[DRAWN + seat * MOST_TURNS + turn]
    shared = NEXT_TO_NEVER if evidence[U_KHAN_PLAYED] and not in_cas(hand) else 1.0
    normal, counter, loose_player = NORMAL_SHARE, COUNTER_SHARE, LOOSE_SHARE
    eaten, has_laid = 0, False
    for turn in range(evidence[TURN_COUNT + seat]):
        entry = turn_entry(seat, turn)
        offered, card, placed = (
            evidence[entry + OFFERED],
            evidence[entry + DISCARDED],
            evidence[entry + PLACED],
        )
        if evidence[entry + ATE]:
            hand, eaten = hand | offered, eaten | offered
        else:
            shared *= ODD if can_eat(offered, hand, eaten) else 1.0
            hand |= guess[DRAWN + seat * MOST_TURNS + turn]
        if (card | placed) & ~hand:
            return 0.0, 0.0
        laying = evidence[entry + STAGE] >= LAYING
        loose = arrange(hand, eaten, evidence[entry + TABLE_RUNS], evidence[entry + TABLE_FOURTHS], has_laid, laying)[2]
        if loose == IMPOSSIBLE:
            shared, loose = shared * NEXT_TO_NEVER, hand & ~eaten
        if count(loose) <= 1 or (laying and points(loose) < points(hand & ~placed)):
            shared *= ODD
        odds = _discard_odds(card, hand & ~placed if laying else loose, hand, evidence, entry, guess, weights)
        normal, counter, loose_player = normal * odds[0], counter * odds[1], loose_player * odds[2]
        hand, eaten, has_laid = hand & ~card & ~placed, eaten & ~placed, has_laid or placed != 0
    if eaten and loose_cards(hand, eaten) == IMPOSSIBLE:
        shared *= NEXT_TO_NEVER * NEXT_TO_NEVER
    total = normal + counter + loose_player
    return shared * total, normal / total


def first_guess(evidence: Ints, guess: Ints, fit: Floats, weights: Ints, rng: Ints) -> None:
    """A cạ for every eaten card, the rest at random, and every drawn card still hidden if it can be."""
    for _ in range(200):
        if _give_cas(evidence, guess, rng):
            break
    free = evidence[UNSEEN] & ~(guess[HIDDEN] | guess[HIDDEN + 1] | guess[HIDDEN + 2] | guess[HIDDEN + 3])
    for seat in range(4):
        cas = guess[HIDDEN + seat]
        while count(guess[HIDDEN + seat]) < evidence[HIDDEN_COUNT + seat]:
            card = random_card(rng, free)
            guess[HIDDEN + seat] |= card
            free ^= card
        later = guess[HIDDEN + seat]
        for turn in range(evidence[TURN_COUNT + seat] - 1, -1, -1):
            entry = turn_entry(seat, turn)
            later |= (evidence[entry + DISCARDED] | evidence[entry + PLACED]) & evidence[SHOWN + seat]
            drawn = 0
            if evidence[entry + OFFERED] and not evidence[entry + ATE]:
                drawn = random_card(rng, later & ~cas if later & ~cas else later)
            guess[DRAWN + seat * MOST_TURNS + turn] = drawn
            later &= ~drawn
        fit[LIKELIHOOD + seat], fit[NORMAL_CHANCE + seat] = likelihood(seat, evidence, guess, weights)


def _give_cas(evidence: Ints, guess: Ints, rng: Ints) -> bool:
    free, housed = evidence[UNSEEN], True
    for seat in range(4):
        guess[HIDDEN + seat] = 0
        waiting = evidence[WAITING + seat]
        while waiting:
            card = waiting & -waiting
            waiting ^= card
            ca = _random_ca(card, free, rng)
            housed = housed and ca != 0
            guess[HIDDEN + seat] |= ca
            free &= ~ca
    return housed


def _random_ca(card: int, free: int, rng: Ints) -> int:
    chosen, found = 0, 0
    rest = free
    while rest:
        one = rest & -rest
        rest ^= one
        partners = outs(card | one) & rest
        while partners:
            other = partners & -partners
            partners ^= other
            found += 1
            chosen = one | other if random_below(rng, found) == 0 else chosen
    return chosen


def _exchange(seat: int, pair: int, evidence: Ints, guess: Ints, hands_too: bool) -> None:
    """Swaps the two cards wherever this seat has one. Doing it again undoes it."""
    if hands_too:
        guess[HIDDEN + seat] ^= pair
    for turn in range(evidence[TURN_COUNT + seat]):
        if guess[DRAWN + seat * MOST_TURNS + turn] & pair:
            guess[DRAWN + seat * MOST_TURNS + turn] ^= pair


def wander(seat: int, evidence: Ints, guess: Ints, fit: Floats, weights: Ints, rng: Ints) -> None:
    """One Metropolis step: the seat trades a hidden card, or two of its cards trade the turns they came on."""
    trading = random_below(rng, 4) != 0
    other = -1
    if trading:
        taken = random_card(rng, evidence[UNSEEN] & ~guess[HIDDEN + seat])
        pair = random_card(rng, guess[HIDDEN + seat]) | taken
        for each in range(4):
            other = each if guess[HIDDEN + each] & taken else other
    else:
        drawn = guess[DRAWN + seat * MOST_TURNS + random_below(rng, evidence[TURN_COUNT + seat])]
        pair = drawn | random_card(rng, guess[HIDDEN + seat] | evidence[SHOWN + seat])
    if count(pair) != 2:
        return
    _exchange(seat, pair, evidence, guess, trading)
    before, mine = fit[LIKELIHOOD + seat], likelihood(seat, evidence, guess, weights)
    theirs = (1.0, 0.0)
    if other >= 0:
        _exchange(other, pair, evidence, guess, True)
        before, theirs = before * fit[LIKELIHOOD + other], likelihood(other, evidence, guess, weights)
    if mine[0] * theirs[0] > before * random_fraction(rng):
        fit[LIKELIHOOD + seat], fit[NORMAL_CHANCE + seat] = mine
        if other >= 0:
            fit[LIKELIHOOD + other], fit[NORMAL_CHANCE + other] = theirs
        return
    _exchange(seat, pair, evidence, guess, trading)
    if other >= 0:
        _exchange(other, pair, evidence, guess, True)
