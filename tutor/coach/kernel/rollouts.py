"""One batch of the search: guess the hidden cards again and again, and play every option out on each guess."""

from tutor.coach.kernel import beliefs
from tutor.coach.kernel import state as at
from tutor.coach.kernel.bits import Floats, Ints, length, random_below, random_fraction
from tutor.coach.kernel.play import has_laid, play_out, seat_after

WARM_UP_ROUNDS = 200
ROUNDS_BETWEEN_DEALS = 4
"""In a round, each other seat's guess takes one step."""

# The totals have these entries for each option.
TOTAL_CHIPS, TIMES_EATEN, TIMES_U, TIMES_MOM = range(4)
TOTALS_SIZE = 4


def shuffle_stock(pile: Ints, cards: int, stock: int, rng: Ints) -> None:
    """Puts ``stock`` of these cards, at random, at the start of the pile. The rest are those set aside."""
    size = 0
    while cards:
        pile[size] = cards & -cards
        cards &= cards - 1
        size += 1
    for place in range(stock):
        other = place + random_below(rng, size - place)
        pile[place], pile[other] = pile[other], pile[place]


def run_batch(
    options: Ints,
    deals: int,
    evidence: Ints,
    weights: Ints,
    rng: Ints,
    totals: Ints,
    held: Ints,
    s: Ints,
    pile: Ints,
    guess: Ints,
    fit: Floats,
) -> None:
    """``options`` is one state per option, end to end, with only the eaten cards in the others' hands.

    It adds to ``totals``, and counts in ``held``, by bit, how often the cửa dưới had each card. The arrays
    after those are room to work in.
    """
    me, players = options[at.SEAT], options[at.PLAYERS]
    beliefs.first_guess(evidence, guess, fit, weights, rng)
    for deal in range(deals):
        for _ in range(ROUNDS_BETWEEN_DEALS if deal else WARM_UP_ROUNDS):
            for seat in range(players):
                if seat != me:
                    beliefs.wander(seat, evidence, guess, fit, weights, rng)
        undealt, counters = evidence[beliefs.UNSEEN], 0
        for seat in range(players):
            undealt &= ~guess[beliefs.HIDDEN + seat]
            counters |= (random_fraction(rng) >= fit[beliefs.NORMAL_CHANCE + seat]) << seat
        shuffle_stock(pile, undealt, options[at.STOCK], rng)
        _tally(held, guess[beliefs.HIDDEN + seat_after(options, me)])
        for option in range(len(options) // at.STATE_SIZE):
            for index in range(at.STATE_SIZE):
                s[index] = options[option * at.STATE_SIZE + index]
            for seat in range(players):
                s[at.HAND + seat] |= guess[beliefs.HIDDEN + seat]
                s[at.STYLE + seat] = at.SHARP if seat == me else at.HARD if counters >> seat & 1 else at.NORMAL
            entry = option * TOTALS_SIZE
            fed = play_out(s, pile, weights)
            totals[entry + TIMES_EATEN] += fed
            totals[entry + TOTAL_CHIPS] += s[at.CHIPS + me]
            totals[entry + TIMES_U] += s[at.U_WINNER] == me
            totals[entry + TIMES_MOM] += s[at.OVER] == at.ON_POINTS and not has_laid(s, me)


def _tally(held: Ints, cards: int) -> None:
    while cards:
        held[length(cards & -cards) - 1] += 1
        cards &= cards - 1
