"""What the table has seen each seat do, and how likely that play is, given a guess at the seat's cards.

Each player is assumed to have one of the playing styles in ``KINDS``, and sometimes to throw a rác at random. No
choice is taken as impossible, because people make them all.
"""

from typing import NamedTuple

from tutor.coach.kernel import state as at
from tutor.coach.kernel.arranging import IMPOSSIBLE, arrange, can_eat, loose_cards
from tutor.coach.kernel.bits import Floats, Ints, count, in_cas, in_runs, points, ranks_held_thrice
from tutor.coach.kernel.policy import PLAIN, POLICIES, STEADY, WAVERING, Mind, discard_chance, rate_discards
from tutor.coach.kernel.sight import sight_of

# The evidence starts with these entries,
UNSEEN, U_KHAN_PLAYED = range(2)
# has four entries, one per seat, from each of these,
HIDDEN_COUNT, TURN_COUNT, SHOWN, WAITING = range(2, 18, 4)
# and then the entries below for each turn of each seat. SHOWN: the seat's dealt or drawn cards now face up. WAITING:
# its eaten cards not yet laid. TABLE_RUNS and TABLE_FOURTHS date from the turn's start, and STATE from its discard.
TURNS_START, MOST_TURNS = 18, 12
# A forgotten discard is 0, as if the seat had held a blank card from the deal and thrown that.
OFFERED, ATE, DREW, DISCARDED, PLACED, TABLE_RUNS, TABLE_FOURTHS, STATE = range(8)
TURN_SIZE = STATE + at.STATE_SIZE
EVIDENCE_SIZE = TURNS_START + 4 * MOST_TURNS * TURN_SIZE

# A guess holds each seat's hidden cards, then the sort of table, then the card drawn on each turn of each seat.
HIDDEN, TABLE_SORT, DRAWN = 0, 4, 5
GUESS_SIZE = DRAWN + 4 * MOST_TURNS

KINDS = (PLAIN, STEADY, WAVERING)
SHARES = ((0.25, 0.4, 0.35), (0.8, 0.08, 0.12), (0.03, 0.57, 0.4))
"""How common each kind of player is at a mixed table, a plain one and a seasoned one. People who play together
tend to play alike, so what one seat shows says something about the others."""
TABLE_SHARES = (0.3, 0.27, 0.43)
SLIP = 0.04
"""The chance that a player of any kind throws a rác picked at random."""
PASSED_EAT = 0.04
ODD = 0.02
"""The likelihood of passing an ù, laying less than the best, or breaking a phỏm."""
NEXT_TO_NEVER = 1e-9

# Case.factors describes the seat last given to likelihood(). It starts with each kind's share times its chance of
# all the discards. Then come, for each turn, the chance of the pass and each kind's chance of the discard.
KIND_COUNT = len(KINDS)
PASS_FACTOR, DISCARD_FACTORS, TURN_FACTORS = 0, 1, 1 + KIND_COUNT
FACTORS_SIZE = KIND_COUNT + MOST_TURNS * TURN_FACTORS


class Case(NamedTuple):
    """What ``likelihood`` works on: the play that was seen, a guess at the hidden cards, and scratch space."""

    evidence: Ints
    guess: Ints
    factors: Floats
    memo_keys: Ints
    memo: Floats
    """A cache of turns that have been weighed, since most guesses differ little from earlier ones. For each of
    ``memo_keys``, whose number is a power of two, it has ``TURN_FACTORS`` entries."""


def turn_entry(seat: int, turn: int) -> int:
    """Where the entries for this turn of this seat start in the evidence."""
    return TURNS_START + (seat * MOST_TURNS + turn) * TURN_SIZE


def factors_entry(turn: int) -> int:
    """The index in ``Case.factors`` where the probabilities of this turn's choices (not eating, the discard) start."""
    return KIND_COUNT + turn * TURN_FACTORS


def _weigh_turn(entry: int, hand: int, eaten: int, has_laid: bool, case: Case, mind: Mind, start: int) -> None:
    """Writes to the memo how likely a turn's lays are with this hand, and then each playing style's discard."""
    evidence = case.evidence
    card, placed, laid_so = evidence[entry + DISCARDED], evidence[entry + PLACED], 1.0
    laying = evidence[entry + STATE + at.STOCK] < evidence[entry + STATE + at.PLAYERS]
    loose = arrange(hand, eaten, evidence[entry + TABLE_RUNS], evidence[entry + TABLE_FOURTHS], has_laid, laying)[2]
    if loose == IMPOSSIBLE:
        laid_so, loose = NEXT_TO_NEVER, hand & ~eaten
    if count(loose) <= 1 or (laying and points(loose) < points(hand & ~placed)):
        laid_so *= ODD
    hand &= ~placed
    if laying and evidence[entry + STATE + at.LAY_ALL] and in_runs(hand & ~card) | ranks_held_thrice(hand & ~card):
        laid_so *= NEXT_TO_NEVER
    case.memo[start], loose = laid_so, hand if laying else loose
    sight, best, rated = sight_of(evidence[entry + STATE : entry + TURN_SIZE], hand, loose), 0, -1
    for kind in range(KIND_COUNT):
        chance = ODD / 3
        if card & loose:
            if POLICIES[KINDS[kind]] != rated:
                rated = POLICIES[KINDS[kind]]
                best = rate_discards(rated, sight, mind)
            chance = (1 - SLIP) * discard_chance(card, KINDS[kind], best, sight, mind) + SLIP / count(loose)
        case.memo[start + DISCARD_FACTORS + kind] = chance


def _weighed(seat: int, turn: int, hand: int, eaten: int, has_laid: bool, case: Case, mind: Mind) -> int:
    """Where the memo has the figures for this turn and hand. They are worked out if they are not there."""
    key = hand | seat << 14 | (turn & 3) << 30 | (turn >> 2) << 46  # In the gaps between the suits.
    slot = key * 0x2545F4914F6CDD1D >> 44 & len(case.memo_keys) - 1
    if case.memo_keys[slot] != key:
        case.memo_keys[slot] = key
        _weigh_turn(turn_entry(seat, turn), hand, eaten, has_laid, case, mind, slot * TURN_FACTORS)
    return slot * TURN_FACTORS


def likelihood(seat: int, case: Case, mind: Mind, needed: float) -> float:
    """How likely this seat's play is, given the guess. Returns 0 early once the result cannot exceed ``needed``."""
    evidence, guess = case.evidence, case.guess
    hand = guess[HIDDEN + seat] | evidence[SHOWN + seat]
    shared, of_discards = 1.0, 1.0
    if evidence[WAITING + seat]:
        now = guess[HIDDEN + seat] | evidence[WAITING + seat]
        shared = NEXT_TO_NEVER if loose_cards(now, evidence[WAITING + seat]) == IMPOSSIBLE else 1.0
    for turn in range(evidence[TURN_COUNT + seat]):
        hand &= ~guess[DRAWN + seat * MOST_TURNS + turn]
    if evidence[U_KHAN_PLAYED] and not in_cas(hand):
        shared *= NEXT_TO_NEVER
    for kind in range(KIND_COUNT):
        case.factors[kind] = SHARES[guess[TABLE_SORT]][kind]
    eaten, has_laid = 0, False
    for turn in range(evidence[TURN_COUNT + seat]):
        entry = turn_entry(seat, turn)
        offered, card, placed = evidence[entry + OFFERED], evidence[entry + DISCARDED], evidence[entry + PLACED]
        passing = 1.0
        if evidence[entry + ATE]:
            hand, eaten = hand | offered, eaten | offered
        else:
            passing = PASSED_EAT if can_eat(offered, hand, eaten) else 1.0
            hand |= guess[DRAWN + seat * MOST_TURNS + turn]
        case.factors[factors_entry(turn) + PASS_FACTOR] = passing
        shared *= passing
        if (card | placed) & ~hand or shared * of_discards <= needed:
            return 0.0
        start = _weighed(seat, turn, hand, eaten, has_laid, case, mind)
        shared, of_discards = shared * case.memo[start], 0.0
        for kind in range(KIND_COUNT):
            chance = case.memo[start + DISCARD_FACTORS + kind]
            case.factors[factors_entry(turn) + DISCARD_FACTORS + kind] = chance
            case.factors[kind] *= chance
            of_discards += case.factors[kind]
        hand, eaten, has_laid = hand & ~placed & ~card, eaten & ~placed, has_laid or placed != 0
    return shared * of_discards
