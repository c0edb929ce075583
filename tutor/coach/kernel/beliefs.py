"""Guessing the hidden cards from how the others have played.

A guess says which unseen cards each player holds, when each was drawn, and how skilled the players tend to be. It is
changed again and again by swapping cards (Metropolis sampling), so that guesses which better explain the play so far
come up more often. A chain is one such series of guesses.
"""

from tutor.coach.kernel import evidence as seen
from tutor.coach.kernel.bits import (
    Floats,
    Ints,
    beside,
    count,
    outs,
    random_below,
    random_card,
    random_fraction,
    same_rank,
)
from tutor.coach.kernel.evidence import DRAWN, HIDDEN, KIND_COUNT, KINDS, MOST_TURNS, Case, likelihood
from tutor.coach.kernel.policy import Mind

# A guess's fit says how well it explains the play. Per seat: the likelihood, then a weight for each kind of player.
SEAT_FIT = 1 + KIND_COUNT
# From TRIAL on, the array has the same entries again, for the changed guess that is being tried.
TRIAL = 4 * SEAT_FIT
FIT_SIZE = 2 * TRIAL


def first_guess(case: Case, fit: Floats, mind: Mind) -> None:
    """Starts a series of guesses with a random one, and records in ``fit`` how well it explains the play so far.

    Every eaten card is given a cạ, and the rest is random. Drawn cards are assumed to be still in hand where possible.
    """
    evidence, guess, rng = case.evidence, case.guess, mind.rng
    for _ in range(200):
        if _give_cas(evidence, guess, rng):
            break
    free = evidence[seen.UNSEEN] & ~(guess[HIDDEN] | guess[HIDDEN + 1] | guess[HIDDEN + 2] | guess[HIDDEN + 3])
    for seat in range(4):
        cas = guess[HIDDEN + seat]
        while count(guess[HIDDEN + seat]) < evidence[seen.HIDDEN_COUNT + seat]:
            card = random_card(rng, free)
            guess[HIDDEN + seat] |= card
            free ^= card
        later = guess[HIDDEN + seat]
        for turn in range(evidence[seen.TURN_COUNT + seat] - 1, -1, -1):
            entry = seen.turn_entry(seat, turn)
            later |= (evidence[entry + seen.DISCARDED] | evidence[entry + seen.PLACED]) & evidence[seen.SHOWN + seat]
            drawn = 0
            if evidence[entry + seen.DREW]:
                drawn = random_card(rng, later & ~cas if later & ~cas else later)
            guess[DRAWN + seat * MOST_TURNS + turn] = drawn
            later &= ~drawn
        _note_fit(seat * SEAT_FIT, likelihood(seat, case, mind, 0.0), case, fit)


def _note_fit(entry: int, likely: float, case: Case, fit: Floats) -> None:
    fit[entry] = likely
    for kind in range(KIND_COUNT):
        fit[entry + 1 + kind] = case.factors[kind]


def _give_cas(evidence: Ints, guess: Ints, rng: Ints) -> bool:
    free, housed = evidence[seen.UNSEEN], True
    for seat in range(4):
        guess[HIDDEN + seat] = 0
        waiting = evidence[seen.WAITING + seat]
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
    rest = free & beside(card) | same_rank(card, free)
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


def _swap(pair: int, seats: int, case: Case) -> None:
    """Swaps the two cards of the mask ``pair`` in the guessed hands and draws of ``seats``. A repeat undoes it."""
    for seat in range(4):
        if seats >> seat & 1:
            if count(case.guess[HIDDEN + seat] & pair) == 1 and not pair & case.evidence[seen.SHOWN + seat]:
                case.guess[HIDDEN + seat] ^= pair
            for place in range(
                DRAWN + seat * MOST_TURNS, DRAWN + seat * MOST_TURNS + case.evidence[seen.TURN_COUNT + seat]
            ):
                if case.guess[place] & pair:
                    case.guess[place] ^= pair


def _propose(seat: int, case: Case, rng: Ints) -> tuple[int, int]:
    """Picks up to two random swaps to try in the guess, each a mask of two cards. Any other mask means no swap."""
    evidence, hidden, sort = case.evidence, case.guess[HIDDEN + seat], random_below(rng, 8)
    if sort < 2:  # Two of the seat's own cards swap the turns on which they arrived.
        drawn = case.guess[DRAWN + seat * MOST_TURNS + random_below(rng, evidence[seen.TURN_COUNT + seat])]
        return drawn | random_card(rng, hidden | evidence[seen.SHOWN + seat]), 0
    if sort == 2 and evidence[seen.WAITING + seat]:
        # An eaten card gets a whole new cạ at once: swapping one card at a time would leave it with no cạ in between.
        eaten = random_card(rng, evidence[seen.WAITING + seat])
        old, new = _random_ca(eaten, evidence[seen.UNSEEN], rng), _random_ca(eaten, evidence[seen.UNSEEN], rng)
        if old & ~hidden:
            return 0, 0
        leaving, coming = old & ~new, new & ~old
        first = (leaving & -leaving) | (coming & -coming)
        return first, (leaving | coming) & ~first
    return random_card(rng, hidden) | random_card(rng, evidence[seen.UNSEEN] & ~hidden), 0


def wander(seat: int, heat: int, case: Case, fit: Floats, mind: Mind) -> None:
    """One Metropolis step: tries a swap in this seat's guessed cards. More ``heat`` accepts more bad guesses."""
    first, second = _propose(seat, case, mind.rng)
    if count(first) != 2:
        return
    seats, needed = 1 << seat, random_fraction(mind.rng)
    for _ in range(heat):
        needed *= needed
    for each in range(4):
        seats |= (case.guess[HIDDEN + each] & (first | second) != 0) << each
        needed *= fit[each * SEAT_FIT] if seats >> each & 1 else 1.0
    _swap(first, seats, case)
    _swap(second, seats, case)
    for each in range(4):
        if seats >> each & 1:
            likely = likelihood(each, case, mind, needed)
            if likely <= needed:
                _swap(first, seats, case)
                _swap(second, seats, case)
                return
            _note_fit(TRIAL + each * SEAT_FIT, likely, case, fit)
            needed /= likely
    for place in range(TRIAL):
        if seats >> (place // SEAT_FIT) & 1:
            fit[place] = fit[TRIAL + place]


def _seat_weight(seat: int, sort: int, case: Case, fit: Floats) -> float:
    """How likely the seat's play is if the table has the mix of playing styles ``SHARES[sort]``, up to a factor."""
    now, total = seen.SHARES[case.guess[seen.TABLE_SORT]], 0.0
    for kind in range(KIND_COUNT):
        total += fit[seat * SEAT_FIT + 1 + kind] * seen.SHARES[sort][kind] / now[kind]
    return total


def guess_the_table(case: Case, fit: Floats, rng: Ints) -> None:
    """Guesses anew which mix of playing styles the table has: at random, favouring those that fit the play so far."""
    before, chosen, total = case.guess[seen.TABLE_SORT], 0, 0.0
    for sort in range(len(seen.TABLE_SHARES)):
        weight = seen.TABLE_SHARES[sort]
        for seat in range(4):
            weight *= _seat_weight(seat, sort, case, fit)
        total += weight
        chosen = sort if random_fraction(rng) * total < weight else chosen
    for seat in range(4):
        fit[seat * SEAT_FIT] *= _seat_weight(seat, chosen, case, fit) / _seat_weight(seat, before, case, fit)
        for kind in range(KIND_COUNT):
            fit[seat * SEAT_FIT + 1 + kind] *= seen.SHARES[chosen][kind] / seen.SHARES[before][kind]
    case.guess[seen.TABLE_SORT] = chosen


def random_kind(seat: int, fit: Floats, rng: Ints) -> int:
    """Picks a playing style for the seat at random, weighted by how well each fits its guessed hand."""
    entry, total = seat * SEAT_FIT + 1, 0.0
    for kind in range(KIND_COUNT):
        total += fit[entry + kind]
    left = random_fraction(rng) * total
    for kind in range(KIND_COUNT - 1):
        left -= fit[entry + kind]
        if left < 0:
            return KINDS[kind]
    return KINDS[KIND_COUNT - 1]
