"""The kernel is the only second copy of any rule, so it is held against the rules core."""

import random
from collections import Counter

import numpy as np
import pytest
from support import crowded_deck, random_game, random_playthrough

from tutor.coach import bots, encoding
from tutor.coach.engine import ENGINE
from tutor.coach.kernel import arranging, beliefs, bits, play, rollouts
from tutor.coach.kernel import state as at
from tutor.coach.options import choices
from tutor.coach.weights import WEIGHTS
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


def mirror_act(game, s):
    """Lets the kernel finish the turn, and makes the same moves in the core."""
    view, seat = game.view(), game.seat
    own_before = s[at.OWN_RUNS + seat]
    play.act(s, WEIGHTS)
    assert view.can_u == (s[at.U_WINNER] == seat)
    if view.can_u:
        return game.play(DeclareU())
    (thrown,) = cards_of(s[at.OFFER])
    placings = ()
    if view.phase is Phase.LAY:
        left, runs = cards_of(s[at.HAND + seat]) | {thrown}, cards_of(s[at.OWN_RUNS + seat] & ~own_before)
        assert points(sorted(left)[:-1]) == view.best_finish.points_after_discard
        same = [f for f in solver.finishes(view.hand, view.eaten, view.table_melds, view.has_laid) if f.left == left]
        placings = min(
            same, key=lambda f: len(runs ^ union(m for m in f.melds if len({c.suit for c in m}) == 1))
        ).placings
    for move in (*placings, Discard(thrown)):
        game = game.play(move)
    return game


def test_kernel_and_core_play_the_same_random_hands_to_the_same_chips():
    """Random play leads to any state; from there the kernel plays on, and the core must accept every move."""
    endings = Counter()
    for seed in range(1500):
        rng, games = random.Random(seed), random_playthrough(seed)[:-1]
        if not games:
            continue
        game = rng.choice(games)
        s, pile = full_state(game), [mask([card]) for card in reversed(game.stock)]
        s[at.STYLE : at.STYLE + 4] = [rng.randrange(3) for _ in range(4)]
        while not game.outcome:
            if game.view().phase is Phase.TAKE:
                eating = play.wants_to_eat(s)
                assert eating == bots.may_eat(game.view())
                play.take(s, pile, eating)
                game = game.play(Eat() if eating else Draw())
            if game.outcome:
                play.act(s, WEIGHTS)
            else:
                game = mirror_act(game, s)
        assert s[at.OVER]
        assert tuple(s[at.CHIPS : at.CHIPS + game.players]) == game.chips, seed
        endings[game.outcome.end, game.outcome.den is not None] += 1
    assert {("points", False), ("u", False), ("u", True), ("u_tron", False), ("false_eat", True)} <= set(endings)


def sensible_views(seed):
    game = random_game(seed)
    while not game.outcome:
        yield game
        for move in bots.hard(game.view()):
            game = game.play(move)


@pytest.mark.parametrize("seed", range(6))
def test_compiled_code_gives_exactly_what_the_plain_source_gives(seed):
    view = list(sensible_views(seed))[-3 - seed].view()
    options = [value for moves in choices(view) for value in encoding.encode_option(view, moves)]
    sizes = (len(options) // at.STATE_SIZE * rollouts.TOTALS_SIZE, 64, at.STATE_SIZE, 52, beliefs.GUESS_SIZE)
    plain = [
        options,
        encoding.encode_evidence(view),
        WEIGHTS,
        [seed],
        *([0] * size for size in sizes),
        [0.0] * beliefs.FIT_SIZE,
    ]
    compiled = list(map(np.array, plain))
    rollouts.run_batch(plain[0], 12, *plain[1:])
    ENGINE.wait()(compiled[0], 12, *compiled[1:])
    assert [array.tolist() for array in compiled] == plain


def test_guessed_hands_have_the_right_size_and_honour_every_eaten_card():
    eaten_cards = 0
    for seed in range(40):
        for game in list(sensible_views(seed))[5::6]:
            view, rng = game.view(), [seed]
            evidence, guess, fit = encoding.encode_evidence(view), [0] * beliefs.GUESS_SIZE, [0.0] * beliefs.FIT_SIZE
            beliefs.first_guess(evidence, guess, fit, WEIGHTS, rng)
            others = [game.view(seat) for seat in range(game.players) if seat != view.seat]
            for other in others * 40:
                beliefs.wander(other.seat, evidence, guess, fit, WEIGHTS, rng)
            guessed = [cards_of(guess[beliefs.HIDDEN + other.seat]) for other in others]
            assert sum(map(len, guessed)) == len(union(guessed) & view.unseen)
            for other, hidden in zip(others, guessed, strict=True):
                assert len(hidden | other.eaten) == len(other.hand)
                assert can_cover(hidden | other.eaten, other.eaten)
                eaten_cards += len(other.eaten)
    assert eaten_cards > 30
