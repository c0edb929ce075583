"""Whole hands inside the compiled kernel, for the ladder, the speed figures and the tuning of weights."""

import random
from concurrent.futures import ThreadPoolExecutor

import numba
import numpy as np

from tutor.coach import encoding
from tutor.coach.compiled import JIT_OPTIONS
from tutor.coach.kernel import state as at
from tutor.coach.kernel.bits import EVERY_CARD
from tutor.coach.kernel.play import play_out
from tutor.coach.kernel.rollouts import shuffle_stock
from tutor.coach.weights import WEIGHTS
from tutor.rules.game import Game
from tutor.rules.house import HouseRules

RULES = HouseRules(u_khan=False)
POOL = ThreadPoolExecutor()
jit = numba.njit(nogil=True, **JIT_OPTIONS)


def ints(values):
    return np.array(values, np.int64)


def empty_table():
    state = encoding.encode(Game.shuffled(4, 0, RULES).view())
    state[at.HAND] = 0
    return state


def play_deals(table, deals, style, others, weights, rng, s, pile):
    """One player's chips among three others, with every deal played once from each seat."""
    total = 0
    for _ in range(deals):
        shuffle_stock(pile, EVERY_CARD, 52, rng)
        for hero in range(4):
            for index in range(at.STATE_SIZE):
                s[index] = table[index]
            for place in range(15, 52):
                s[at.HAND + (place - 15) % 4] |= pile[place]
            for seat in range(4):
                s[at.STYLE + seat] = style if seat == hero else others
            play_out(s, pile, weights)
            total += s[at.CHIPS + hero]
    return total


compiled_deals = jit(play_deals)
TABLE = ints(empty_table())


def chips_per_hand(style, others, deals, seed, weights=WEIGHTS):
    rng = ints([random.Random(seed).getrandbits(48)] * 16)
    room = ints([0] * at.STATE_SIZE), ints([0] * 52)
    return compiled_deals(TABLE, deals, style, others, ints(weights), rng, *room) / (4 * deals)


@jit
def play_on(start, undealt, orders, weights, rng, s, pile):
    total = 0
    for _ in range(orders):
        shuffle_stock(pile, undealt, start[at.STOCK], rng)
        for index in range(at.STATE_SIZE):
            s[index] = start[index]
        play_out(s, pile, weights)
        total += s[at.CHIPS + start[at.SEAT]]
    return total / orders


def true_value(game, moves, style, others, orders, seed):
    """The mover's chips after these moves, with the real hands, over many orders of the nọc."""
    state = encoding.encode_option(game.view(), moves)
    for seat, hand in enumerate(game.hands):
        state[at.STYLE + seat] = style if seat == game.seat else others
        if seat != game.seat:
            state[at.HAND + seat] = encoding.mask(hand)
    rng = ints([random.Random(seed).getrandbits(48)])
    return play_on(ints(state), encoding.mask(game.stock), orders, ints(WEIGHTS), rng, ints(state), ints([0] * 52))
