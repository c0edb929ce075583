"""One batch of the search: guess the hidden cards again and again, and play every option out on each guess."""

from tutor.coach.kernel import accounts, beliefs, play
from tutor.coach.kernel import evidence as seen
from tutor.coach.kernel import state as at
from tutor.coach.kernel.bits import Floats, Ints, random_below
from tutor.coach.kernel.evidence import HIDDEN, MOST_TURNS, Case
from tutor.coach.kernel.policy import EXPERT, MOST_LOOSE, Mind, choose_discard
from tutor.coach.kernel.sight import sight_of

HOTTEST = 2
"""A new guess wanders at this heat first, and then cools, so that it does not stick near where it began."""

# A chain is one wandering guess with all that it needs, in one array of integers and one of floats.
RNG, STARTED, GUESS = 0, 1, 2
MERITS = GUESS + seen.GUESS_SIZE
STATE = MERITS + MOST_LOOSE
PILE = STATE + at.STATE_SIZE
CHAIN_INTS = PILE + 52
CHAIN_FLOATS = beliefs.FIT_SIZE + seen.FACTORS_SIZE

# A clue is a pass or a discard by the cửa dưới. For each deal, each of their turns gets two weights, which reweigh
# the deal as if that turn's pass, or that turn's discard, had not been seen.
WITHOUT_PASS, WITHOUT_DISCARD = range(2)
CLUES_SIZE = 2 * MOST_TURNS


def shuffle_stock(pile: Ints, cards: int, stock: int, rng: Ints) -> None:
    """Deals a random nọc of ``stock`` cards from ``cards`` into the start of ``pile``. The others stay out of play."""
    size = 0
    while cards:
        pile[size] = cards & -cards
        cards &= cards - 1
        size += 1
    for place in range(stock):
        other = place + random_below(rng, size - place)
        pile[place], pile[other] = pile[other], pile[place]


def _take(s: Ints, pile: Ints, eating: bool, me: int, account: Ints) -> None:
    seat, offer = s[at.SEAT], s[at.OFFER]
    held, chips = s[at.HAND + seat], s[at.CHIPS + me]
    play.take(s, pile, eating)
    if seat == me:
        account[accounts.OFFERED] |= offer
        account[accounts.LAST_TAKEN] = s[at.HAND + me] & ~held
        account[accounts.ATE if eating else accounts.DREW] |= s[at.HAND + me] & ~held
    elif eating and offer == account[accounts.THROWN_NOW]:
        account[accounts.WAS_EATEN], account[accounts.EATEN_NOW] = 1, s[at.CHIPS + me] - chips
    elif eating:
        account[accounts.FED_LATER] |= offer & account[accounts.THROWN_LATER]


def _discard(s: Ints, card: int, me: int, account: Ints) -> None:
    if s[at.SEAT] == me and not account[accounts.THROWN_NOW]:
        account[accounts.THROWN_NOW] = card
    elif s[at.SEAT] == me:
        account[accounts.THROWN_LATER] |= card
        account[accounts.CHOTS_LATER] |= card if at.is_chot(s) and not at.last_turn(s) else 0
    play.discard(s, card)


def play_out(s: Ints, pile: Ints, mind: Mind, account: Ints) -> None:
    """Plays one rollout: makes the move in ``s[FORCED]``, plays the hand to its end, and fills in ``account``."""
    me, card = s[at.SEAT], s[at.FORCED]
    held = s[at.HAND + me] | s[at.OWN_RUNS + me] | s[at.OWN_FOURTHS + me] & s[at.FACE_UP]
    taking, eating = card < 0, card == at.MUST_EAT
    while not s[at.OVER]:
        if taking:
            _take(s, pile, eating, me, account)
        if card <= 0:
            loose = play.play_to_discard(s)
            if not loose:
                break
            card = choose_discard(s[at.STYLE + s[at.SEAT]], sight_of(s, s[at.HAND + s[at.SEAT]], loose), mind)
        _discard(s, card, me, account)
        card, taking, eating = 0, True, not s[at.OVER] and play.wants_to_eat(s)
    accounts.close_account(s, me, held | account[accounts.ATE] | account[accounts.DREW], account)


def _wander(rounds: int, heat: int, options: Ints, case: Case, fit: Floats, mind: Mind) -> None:
    """Tries random swaps in the guessed hands: in each round, two for the cửa dưới and one for each other opponent."""
    me = options[at.SEAT]
    for _ in range(rounds):
        for seat in range(options[at.PLAYERS]):
            beliefs.wander(at.seat_after(options, me) if seat == me else seat, heat, case, fit, mind)
        beliefs.guess_the_table(case, fit, mind.rng)


def _weigh_clues(seat: int, case: Case, mind: Mind, clues: Floats, start: int) -> None:
    seen.likelihood(seat, case, mind, 0.0)
    for turn in range(case.evidence[seen.TURN_COUNT + seat]):
        entry, with_it, without = seen.factors_entry(turn), 0.0, 0.0
        for kind in range(seen.KIND_COUNT):
            with_it += case.factors[kind]
            without += case.factors[kind] / case.factors[entry + seen.DISCARD_FACTORS + kind]
        clues[start + 2 * turn + WITHOUT_PASS] = 1 / case.factors[entry + seen.PASS_FACTOR]
        clues[start + 2 * turn + WITHOUT_DISCARD] = without / with_it


def run_batch(
    options: Ints,
    evidence: Ints,
    weights: Ints,
    warm_up: int,
    rounds: int,
    chain: Ints,
    floats: Floats,
    memo_keys: Ints,
    memo: Floats,
    hidden: Ints,
    clues: Floats,
    ledger: Ints,
) -> None:
    """Guesses the hidden cards many times, each guess from the one before, and plays every option out on each deal.

    ``options`` holds one kernel state per option, end to end, with only the eaten cards in the others' hands.
    ``chain`` and ``floats`` keep the guess between calls. It gets ``rounds`` rounds of card swaps before each deal,
    and a new guess first gets ``warm_up`` rounds at each heat (see ``HOTTEST``). The results for each deal go into
    ``hidden`` (the hands), ``clues`` (the clues' weights, unless it is empty) and ``ledger`` (each option's account).
    The memo is as in ``Case``: it saves time, and changes no result.
    """
    me, players, count = options[at.SEAT], options[at.PLAYERS], len(options) // at.STATE_SIZE
    rng, s, pile = chain[RNG:STARTED], chain[STATE:PILE], chain[PILE:]
    mind, fit = Mind(weights, chain[MERITS:STATE], rng), floats[: beliefs.FIT_SIZE]
    case = Case(evidence, chain[GUESS:MERITS], floats[beliefs.FIT_SIZE :], memo_keys, memo)
    if not chain[STARTED]:
        chain[STARTED] = 1
        beliefs.first_guess(case, fit, mind)
        for heat in range(HOTTEST, -1, -1):
            _wander(warm_up, heat, options, case, fit, mind)
    for deal in range(len(hidden) // 4):
        _wander(rounds, 0, options, case, fit, mind)
        if len(clues):
            _weigh_clues(at.seat_after(options, me), case, mind, clues, deal * CLUES_SIZE)
        undealt, styles = evidence[seen.UNSEEN], 0
        for seat in range(players):
            hidden[4 * deal + seat] = case.guess[HIDDEN + seat]
            undealt &= ~case.guess[HIDDEN + seat]
            styles |= (EXPERT if seat == me else beliefs.random_kind(seat, fit, rng)) << 8 * seat
        shuffle_stock(pile, undealt, options[at.STOCK], rng)
        luck = rng[0]
        for option in range(count):
            at.copy_state(options, option * at.STATE_SIZE, s)
            for seat in range(players):
                s[at.HAND + seat] |= case.guess[HIDDEN + seat]
                s[at.STYLE + seat] = styles >> 8 * seat & 255
            rng[0] = luck ^ 0x5555_5555_5555  # The same random numbers for every option mean less noise.
            entry = (deal * count + option) * accounts.ACCOUNT_SIZE
            play_out(s, pile, mind, ledger[entry : entry + accounts.ACCOUNT_SIZE])
        rng[0] = luck
