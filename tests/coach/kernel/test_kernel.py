"""The kernel is the only second copy of any rule, so it is held against the rules core."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from support import ENGINE, cards, crowded_deck, played, random_game, random_playthrough

from tutor.coach.engine import encoding
from tutor.coach.kernel import accounts, arranging, beliefs, bits, evidence, network, play, policy, rollouts
from tutor.coach.kernel import state as at
from tutor.coach.kernel.sight import sight_of
from tutor.coach.options import choices
from tutor.coach.players import bots
from tutor.coach.players.weights import weights
from tutor.rules import solver
from tutor.rules.cards import DECK, points, union
from tutor.rules.clock import Phase
from tutor.rules.eating import can_cover, cas_serving
from tutor.rules.melds import cas_for, cas_in, extensions
from tutor.rules.moves import DeclareU, Discard, Draw, Eat

mask, cards_of = encoding.mask, encoding.cards_of


def test_bit_tricks_agree_with_the_core():
    for seed in range(300):
        rng = random.Random(seed)
        deck = crowded_deck(rng, rng.randint(4, 13))
        hand, eaten, offer, live = (
            frozenset(deck[:9]),
            frozenset(deck[: seed % 3]),
            deck[9],
            frozenset(rng.sample(DECK, 30)),
        )
        assert bits.points(mask(hand)) == points(hand)
        assert cards_of(bits.highest(mask(hand))) == {max(hand)}
        assert cards_of(bits.in_cas(mask(hand))) == union(cas_in(hand))
        assert cards_of(bits.outs(mask(hand))) == union(map(extensions, cas_in(hand))) - hand
        assert bits.threats(mask([offer]), mask(live)) == sum(ca <= live for ca in cas_for(offer))
        assert arranging.can_eat(mask([offer]), mask(hand), mask(eaten)) == bool(cas_serving(offer, hand, eaten))


def test_arrangements_agree_with_the_solver():
    for seed in range(4000):
        rng = random.Random(seed)
        deck = (
            crowded_deck(rng, rng.randint(3, 6))
            if seed % 4
            else sorted(DECK, key=lambda c: rng.random() + 0.7 * c.suit)
        )
        hand, eaten = frozenset(deck[:10]), frozenset(deck[: rng.randint(0, 3)])
        best = min(((len(f.left), f.points) for f in solver.finishes(hand, eaten)), default=None)
        loose = arranging.loose_cards(mask(hand), mask(eaten))
        assert best == (None if loose == arranging.IMPOSSIBLE else (bits.count(loose), bits.points(loose)))


def full_state(game):
    s = encoding.encode(game.view())
    for seat, hand in enumerate(game.hands):
        s[at.HAND + seat] = mask(hand)
    return s


def mind(seed=1):
    return policy.Mind(weights(), [0] * policy.MOST_LOOSE, [seed])


def act(s):
    if loose := play.play_to_discard(s):
        seat = s[at.SEAT]
        play.discard(s, policy.choose_discard(s[at.STYLE + seat], sight_of(s, s[at.HAND + seat], loose), mind()))


def mirror_take(game, s, pile):
    """Lets the kernel take a card, and does the same in the core. With fixed turns its eat also drops a card."""
    eating = play.wants_to_eat(s)
    assert eating == bots.may_eat(game.view())
    play.take(s, pile, eating)
    game = game.play(Eat() if eating else Draw())
    return replace(game, stock=game.stock[1:]) if eating and game.table.rules.fixed_turns else game


def pile_of(game):
    return [mask([card]) for card in reversed(game.stock[: game.table.clock.countdown])]


def mirror_act(game, s):
    """Lets the kernel finish the turn, and makes the same moves in the core."""
    view, seat = game.view(), game.seat
    own_before = s[at.OWN_RUNS + seat]
    act(s)
    assert view.can_u == (s[at.WINNER] == seat and s[at.OVER] == at.AT_ONCE)
    if view.can_u:
        return game.play(DeclareU())
    (thrown,) = cards_of(s[at.OFFER])
    placings = ()
    if view.phase is Phase.LAY:
        left, runs = cards_of(s[at.HAND + seat]) | {thrown}, cards_of(s[at.OWN_RUNS + seat] & ~own_before)
        assert points(sorted(left)[:-1]) == view.best_finish.points_after_discard
        same = [f for f in solver.finishes(view.hand, view.eaten, view.send_targets, view.has_laid) if f.left == left]
        placings = min(
            same, key=lambda f: len(runs ^ union(m for m in f.melds if len({c.suit for c in m}) == 1))
        ).placings
    for move in (*placings, Discard(thrown)):
        game = game.play(move)
    return game


@pytest.mark.slow
def test_kernel_and_core_play_the_same_random_hands_to_the_same_chips():
    """Random play leads to any state; from there the kernel plays on, and the core must accept every move."""
    endings = Counter()
    for seed in range(1500):
        rng, games = random.Random(seed), random_playthrough(seed)[:-1]
        if not games:
            continue
        game = rng.choice(games)
        s, pile = full_state(game), pile_of(game)
        s[at.STYLE : at.STYLE + 4] = [rng.randrange(len(policy.POLICIES)) for _ in range(4)]
        while not game.outcome:
            if game.view().phase is Phase.TAKE:
                game = mirror_take(game, s, pile)
            if game.outcome:
                act(s)
            else:
                game = mirror_act(game, s)
        assert s[at.OVER]
        assert tuple(s[at.CHIPS : at.CHIPS + game.players]) == game.chips and s[at.POT] == game.pot, seed
        endings.update([game.outcome.end, game.outcome.den_rule])
    assert {"points", "u", "u_tron", "false_eat", "three_eats", "den_chot", "den_feeder"} <= set(endings)


def sensible_views(seed):
    game = random_game(seed)
    while not game.outcome:
        yield game
        for move in bots.hard(game.view()):
            game = game.play(move)


def memo(slots=1):
    return np.zeros(slots, np.int64), np.zeros(slots * evidence.TURN_FACTORS)


def plain_and_compiled(view, seed, deals=6):
    """Every array that a batch writes to, from the plain source and from the machine code."""
    options = [value for moves in choices(view) for value in encoding.encode_option(view, moves)]
    given = [options, encoding.encode_evidence(view), weights()]
    written = [
        [seed] + [0] * (rollouts.CHAIN_INTS - 1),
        [0.0] * rollouts.CHAIN_FLOATS,
        [0] * 64,
        [0.0] * 64 * evidence.TURN_FACTORS,
        [0] * 4 * deals,
        [0.0] * rollouts.CLUES_SIZE * deals,
        [0] * (len(choices(view)) * accounts.ACCOUNT_SIZE * deals),
    ]
    plain, compiled = ([np.array(each, kind) for each in written] for kind in (object, None))
    rollouts.run_batch(*given, 4, 2, *plain)
    ENGINE.wait()(*map(np.array, given[:2]), np.array(given[2], np.int16), 4, 2, *compiled)
    return [[array.tolist() for array in arrays] for arrays in (plain, compiled)]


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.coach
def test_compiled_code_gives_exactly_what_the_plain_source_gives(seed):
    games = list(sensible_views(seed))
    plain, compiled = plain_and_compiled(games[-1 - 2 * seed % len(games)].view(), seed)
    assert compiled == plain and any(plain[-1])


@pytest.mark.parametrize("suit", "hdsc")
@pytest.mark.coach
def test_compiled_code_gives_no_run_to_two_eaten_cards_at_the_top_of_a_suit(suit):
    """K♣ is so near the sign bit that a shift from it would turn negative."""
    hands = [f"10{suit} K{suit} Ah 3d 5s 7c 9h 2s 4c 6d", f"J{suit} Q{suit} 2h 4d 6s 8c 7h Ad 3s"]
    game = played(hands, "5c 8d 5h 9s 7d 2c 4h", f"10{suit}, eat, 8c, draw", u_khan=False)
    view, s = game.view(), full_state(game)
    s[at.FORCED], ledger = mask(cards(f"K{suit}")), np.zeros(accounts.ACCOUNT_SIZE, np.int64)
    nothing_hidden = np.zeros(evidence.EVIDENCE_SIZE, np.int64)
    nothing_hidden[evidence.UNSEEN] = mask(view.unseen - cards(hands[1]))
    chain, floats = np.zeros(rollouts.CHAIN_INTS, np.int64), np.zeros(rollouts.CHAIN_FLOATS)
    arrays = chain, floats, *memo(), np.zeros(4, np.int64), np.zeros(0), ledger
    ENGINE.wait()(np.array(s), nothing_hidden, np.array(weights(), np.int16), 0, 0, *arrays)
    assert ledger[accounts.THROWN_NOW] == s[at.FORCED] and not ledger[accounts.WAS_EATEN]


def test_the_shipped_network_fits_its_inputs_and_cannot_overflow():
    assert max(map(abs, weights()[: network.NETWORK_SIZE])) <= network.LARGEST_WEIGHT
    assert len(network.SIZES) * network.LARGEST_WEIGHT < 2**15
    assert len(network.SIZES) * network.UNITS * network.LARGEST_WEIGHT**2 < 2**31
    assert len(weights()) == network.NETWORK_SIZE + 6 * policy.PROGRESSES * policy.FEATURES
    for game in (game for seed in range(60) for game in sensible_views(seed) if game.view().phase is Phase.DISCARD):
        sight = sight_of(full_state(game), mask(game.view().hand), mask(encoding.loose_in(game.view())))
        for card in cards_of(sight.loose):
            inputs = network.inputs_of(mask([card]), sight)
            assert len(inputs) == len(network.SIZES) and min(inputs) >= 0


def test_a_style_throws_each_card_as_often_as_the_beliefs_think():
    game = next(game for game in sensible_views(3) if len(encoding.loose_in(game.view())) > 6)
    sight, thinking = sight_of(full_state(game), mask(game.view().hand), mask(encoding.loose_in(game.view()))), mind()
    thrown = Counter(policy.choose_discard(policy.WAVERING, sight, thinking) for _ in range(1500))
    best = policy.rate_discards(policy.BY_NETWORK, sight, thinking)
    assert len(thrown) > 3
    for card in thrown:
        assert thrown[card] / 1500 == pytest.approx(
            policy.discard_chance(card, policy.WAVERING, best, sight, thinking), abs=0.04
        )


def test_the_accounts_agree_with_the_cores_payments():
    """A rollout's parts, against the same hand played in the core and its payments sorted by cause."""
    met = Counter()
    for seed in range(400):
        game = random.Random(seed).choice(random_playthrough(seed))
        if game.outcome or game.view().phase is Phase.TAKE:
            continue
        me, s, pile = game.seat, full_state(game), pile_of(game)
        account, now = [0] * accounts.ACCOUNT_SIZE, len(game.table.discards)
        rollouts.play_out(list(s), pile, mind(), account)
        while not game.outcome:
            if game.view().phase is Phase.TAKE:
                game = mirror_take(game, s, pile)
            game = game if game.outcome else mirror_act(game, s)
        eaten = [place for place, thrown in enumerate(game.table.discards) if thrown.eaten]
        parts = [0] * accounts.PARTS
        place = -1
        for paid in game.outcome.payments:
            place += paid.cause in ("eat", "chot")
            if paid.cause in ("eat", "chot", "ga"):
                part = (
                    accounts.EATING
                    if paid.payee == me
                    else accounts.EATEN_NOW
                    if eaten[place] == now
                    else accounts.EATEN_LATER
                )
            elif game.outcome.end == "points":
                part = accounts.MOM if paid.cause == "mom" and paid.payer == me else accounts.PLACES
            else:
                part = accounts.U if game.outcome.winner == me else accounts.OTHERS_U
            parts[part] += paid.chips * ((paid.payee == me) - (paid.payer == me))
        assert account[: accounts.PARTS] == parts, seed
        met.update(part for part, chips in enumerate(parts) if chips)
    assert len(met) == accounts.PARTS


def case_for(view):
    return evidence.Case(
        encoding.encode_evidence(view),
        [0] * evidence.GUESS_SIZE,
        [0.0] * evidence.FACTORS_SIZE,
        [0],
        [0.0] * evidence.TURN_FACTORS,
    )


@pytest.mark.slow
def test_guessed_hands_have_the_right_size_and_honour_every_eaten_card():
    eaten_cards = 0
    for seed in range(30):
        for game in list(sensible_views(seed))[5::8]:
            view, thinking = game.view(), mind(seed)
            case, fit = case_for(view), [0.0] * beliefs.FIT_SIZE
            beliefs.first_guess(case, fit, thinking)
            others = [game.view(seat) for seat in range(game.players) if seat != view.seat]
            for other in others * 30:
                beliefs.wander(other.seat, 0, case, fit, thinking)
            guessed = [cards_of(case.guess[evidence.HIDDEN + other.seat]) for other in others]
            assert sum(map(len, guessed)) == len(union(guessed) & view.unseen)
            for other, hidden in zip(others, guessed, strict=True):
                assert len(hidden | other.eaten) == len(other.hand)
                assert can_cover(hidden | other.eaten, other.eaten)
                eaten_cards += len(other.eaten)
    assert eaten_cards > 20


@pytest.mark.slow
@pytest.mark.coach
def test_guesses_come_up_as_often_as_an_exhaustive_count_says():
    """With only eleven cards unseen, every hand of the other player and every order of draws can be weighed."""
    game = played(
        ["Ah 2h 3h Jh 5d 9d Kd 2s Js 4c", "9h 10h Qh 2d 6d 7d 4s 8c Kc"],
        "Jc 8d 3c 5s Qd 7h Ac",
        "Jh, eat, Kc, draw, Kd, draw, 8c, draw",
    )
    unseen, view = cards("9h 10h Qh Kh Jd 2d 6d 7d 4s 8d Qs"), game.view()
    case, exact, total = case_for(view), Counter(), 0.0
    case.evidence[evidence.UNSEEN] = mask(unseen)
    for hidden in combinations(sorted(unseen), 8):
        for drawn in (*hidden, *cards("8c Kc")):
            case.guess[evidence.HIDDEN + 1] = mask(hidden)
            case.guess[evidence.DRAWN + evidence.MOST_TURNS + 1] = mask([drawn])
            likely = 0.0
            for sort, share in enumerate(evidence.TABLE_SHARES):
                case.guess[evidence.TABLE_SORT] = sort
                likely += share * evidence.likelihood(1, case, mind(), 0.0)
            total += likely
            exact.update(dict.fromkeys(hidden, likely))
    state, deals = encoding.encode_option(view, choices(view)[0]), 40_000
    state[at.STOCK] = 1  # The three cards that are left over must fill the nọc.
    chain, hidden = np.zeros(rollouts.CHAIN_INTS, np.int64), np.zeros(4 * deals, np.int64)
    arrays = (
        chain,
        np.zeros(rollouts.CHAIN_FLOATS),
        *memo(256),
        hidden,
        np.zeros(0),
        np.zeros(deals * accounts.ACCOUNT_SIZE, np.int64),
    )
    ENGINE.wait()(np.array(state), np.array(case.evidence), np.array(weights(), np.int16), 50, 3, *arrays)
    assert max(exact.values()) - min(exact.values()) > 0.3 * total
    for card in unseen:
        assert (hidden[1::4] & mask([card]) != 0).mean() == pytest.approx(exact[card] / total, abs=0.015), card
