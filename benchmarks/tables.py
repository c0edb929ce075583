"""The benchmark's players at a table of the rules core, and what a move is truly worth among them."""

import json
import statistics
from pathlib import Path

import numpy as np
import players
from compiling import ints, jit
from stranger import stranger_weights

from tutor.coach.engine import encoding
from tutor.coach.kernel import policy
from tutor.coach.kernel import state as at
from tutor.coach.kernel.sight import sight_of
from tutor.coach.players import bots
from tutor.coach.players.weights import weights
from tutor.rules.clock import Phase
from tutor.rules.house import HouseRules
from tutor.rules.moves import Discard, Draw, Eat

RULES = HouseRules(u_khan=False)
WEIGHTS = (
    np.array(weights(), np.int16),
    np.array(json.loads(Path(__file__).with_name("sparring.json").read_bytes()), np.int16).ravel(),
    stranger_weights(),
)


def minds(seed):
    return players.minds_with(seed, *WEIGHTS)


@jit
def _pick(player, s, loose, thinking):
    return players.pick(player, sight_of(s, s[at.HAND + s[at.SEAT]], loose), thinking)


def moves_of(name, view, thinking):
    """Everybody lays as `normal` does."""
    player, (*placings, last) = players.PLAYERS[name], bots.normal(view)
    view = view.after_all(placings)
    state = ints(encoding.encode(view))
    state[at.STYLE + view.seat] = player
    if view.phase is Phase.TAKE:
        return (Eat() if players.eats(state, thinking) else Draw(),)
    if isinstance(last, Discard):
        loose = view.hand if view.phase is Phase.LAY else encoding.loose_in(view)
        (card,) = encoding.cards_of(_pick(player, state, encoding.mask(loose), thinking))
        last = Discard(card)
    return *placings, last


@jit
def _play_orders(start, undealt, orders, thinking, s, pile):
    total, rng = 0, thinking.own.rng
    for _ in range(orders):
        players.shuffle(pile, undealt, rng)
        luck = rng[0]
        at.copy_state(start, 0, s)
        players.play_on(s, pile, thinking)
        total += s[at.CHIPS + start[at.SEAT]]
        rng[0] = luck  # So that every move meets the same orders.
    return total / orders


def true_value(game, moves, others, orders, seed):
    """The mover's chips after these moves and then playing as `expert`: with the real hands, over orders of the nọc."""
    state = ints(encoding.encode_option(game.view(), moves))
    for seat, hand in enumerate(game.hands):
        state[at.STYLE + seat] = policy.EXPERT if seat == game.seat else players.PLAYERS[others]
        if seat != game.seat:
            state[at.HAND + seat] = encoding.mask(hand)
    return _play_orders(state, encoding.mask(game.stock), orders, minds(seed), state.copy(), ints([0] * 52))


def interval(values, offset=0.0, digits=2):
    margin = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.mean(values) + offset:+.{digits}f} ± {margin:.{digits}f}"
