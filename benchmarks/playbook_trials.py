"""Plays a playbook in the compiled kernel: the shipped one, or a trial with principles added or left out.

A book is a list of rows: a test, its threshold, and the first and last sort of turn on which it applies. Besides the
tests that are shipped, there are some from table lore, which the search measures too.
"""

import inspect
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
import players
from compiling import inlined, ints, jit, random_state
from numba.extending import register_jitable
from tables import RULES, minds

from tutor.coach.engine import encoding
from tutor.coach.engine.compiled import JIT_OPTIONS
from tutor.coach.kernel import play
from tutor.coach.kernel import state as at
from tutor.coach.kernel.arranging import IMPOSSIBLE, arrange, loose_cards
from tutor.coach.kernel.bits import (
    EVERY_CARD,
    beside,
    count,
    in_cas,
    outs,
    random_below,
    random_card,
    same_rank,
    whole_ranks,
)
from tutor.coach.kernel.sight import sight_of
from tutor.coach.playbook import counting
from tutor.coach.playbook.counting import EAT, GO_U, KEEP_PHOM, LAY_AND_SEND, READ, danger, fault_of, glance_at
from tutor.rules.game import Game

for _, function in inspect.getmembers(counting, inspect.isfunction):
    if function.__module__ == counting.__name__:
        register_jitable(**JIT_OPTIONS)(function)

BAIT, NEAR_EATEN, LONELY, PROSPECTS, SAVE_SAFE, FOLLOW, WAIT_FOR_TRON = range(20, 27)
LORE = {
    BAIT: "throw a bait, of the rank of an out",
    NEAR_EATEN: "keep a card that might be sent to an eaten card's phỏm",
    LONELY: "keep every cạ, live or dead",
    PROSPECTS: "keep the card that can make the most new cạ",
    SAVE_SAFE: "save a safe card for the chốt",
    FOLLOW: "throw a rank that the cửa dưới has thrown",
}
POOL = ThreadPoolExecutor(2)
RUNS = 20


class Row(NamedTuple):
    test: int
    number: int = 0
    first: int = counting.FIRST
    last: int = counting.LAST_DISCARD


@jit
def trial_fault(test, number, card, sight, glance):
    if test == BAIT:
        return int(not card & whole_ranks(outs(sight.loose & ~card) & glance.free))
    if test == NEAR_EATEN:
        return int(card & (whole_ranks(sight.others_eaten) | beside(sight.others_eaten)) != 0)
    if test == LONELY:
        return int(card & in_cas(sight.loose) != 0)
    if test == PROSPECTS:
        return count((beside(card) | same_rank(card, sight.live)) & sight.live)
    if test == SAVE_SAFE:
        return int(danger(card, glance) == 0)
    if test == FOLLOW:
        return int(not card & whole_ranks(sight.below_thrown))
    return fault_of(test, number, card, glance)


@inlined
def _number(book, test):
    """The threshold of this test, or −1 if the book goes without it."""
    for row in range(len(book)):
        if book[row, 0] == test:
            return book[row, 1]
    return -1


@jit
def picked_by(book, sight, cards):
    """Those of the cards that are left when the book has been gone through."""
    glance = glance_at(sight, _number(book, READ) >= 0)
    for row in range(len(book)):
        if count(cards) > 1 and book[row, 2] <= glance.turn <= book[row, 3]:
            least, rest = 99, cards
            while rest:
                card = rest & -rest
                rest ^= card
                fault = trial_fault(book[row, 0], book[row, 1], card, sight, glance)
                cards = card if fault < least else cards | card if fault == least else cards
                least = min(least, fault)
    return cards


@jit
def eats_by(book, s, rng):
    """Without the principle, a coin is tossed. Its threshold is how many more cards an eat must bring into phỏm."""
    if not play.wants_to_eat(s):
        return False
    if _number(book, EAT) < 0:
        return random_below(rng, 2) == 0
    hand, eaten, offer = s[at.HAND + s[at.SEAT]], s[at.EATEN + s[at.SEAT]], s[at.OFFER]
    gained = count(loose_cards(hand, eaten)) + 1 - count(loose_cards(hand | offer, eaten | offer))
    return at.is_chot(s) or _number(book, EAT) == 0 or gained >= _number(book, EAT)


@jit
def _unbound(hand, eaten):
    cards, rest = 0, hand & ~eaten
    while rest:
        card = rest & -rest
        rest ^= card
        cards |= card if loose_cards(hand & ~card, eaten) != IMPOSSIBLE else 0
    return cards


@jit
def _play_to_discard(book, s):
    """As the kernel's, for a player who may put off an ù, or never send."""
    seat, laying = s[at.SEAT], s[at.STOCK] < s[at.PLAYERS]
    hand, eaten = s[at.HAND + seat], s[at.EATEN + seat]
    sets, runs, loose = arrange(hand, eaten, 0, 0, False, laying)
    if laying and _number(book, LAY_AND_SEND) < 0 and count(loose) > 1:
        play.lay_and_send(s, sets, runs, 0)
        return loose
    if not laying and count(loose) == 1:
        fitting = count(outs(hand & ~loose) & ~hand & ~s[at.FACE_UP])
        hopeful = 0 <= _number(book, WAIT_FOR_TRON) <= fitting and s[at.STOCK] >= 2 * s[at.PLAYERS]
        if hopeful or _number(book, GO_U) < 0:
            return loose
    return play.play_to_discard(s)


@jit
def _play_hand(book, me, s, pile, thinking, rng):
    while True:
        loose = _play_to_discard(book, s) if s[at.SEAT] == me else play.play_to_discard(s)
        if s[at.OVER]:
            return
        hand = s[at.HAND + s[at.SEAT]]
        sight = sight_of(s, hand, loose)
        if s[at.SEAT] != me:
            card = players.pick(s[at.STYLE + s[at.SEAT]], sight, thinking)
        else:
            cards = loose if _number(book, KEEP_PHOM) >= 0 else _unbound(hand, s[at.EATEN + me])
            card = random_card(rng, picked_by(book, sight, cards))
        play.discard(s, card)
        if s[at.OVER]:
            return
        play.take(s, pile, eats_by(book, s, rng) if s[at.SEAT] == me else players.eats(s, thinking))


@jit
def _play_deals(book, others, start, deals, thinking, dealer, rng, s, pile):
    total, seats = 0, start[at.PLAYERS]
    for deal in range(deals):
        players.shuffle(pile, EVERY_CARD, dealer)
        for me in range(seats):
            at.copy_state(start, 0, s)
            for seat in range(seats):
                s[at.HAND + seat], s[at.STYLE + seat] = 0, others[deal % len(others)]
            for place in range(9 * seats + 1):
                s[at.HAND + place % seats] |= pile[s[at.STOCK] + place]
            thinking.own.rng[0] = dealer[0] ^ 0x5555_5555_5555  # So that every book meets the same wavering.
            _play_hand(book, me, s, pile, thinking, rng)
            total += s[at.CHIPS + me]
    return total / deals / seats


def results(book, others, hands, seats=4, rules=RULES, pot=0):
    """A book's chips a hand among these players, for each of 20 runs. Every book gets the same deals."""
    start = ints(encoding.encode(Game.shuffled(seats, 0, rules, pot=pot).view()))
    styles = ints([players.PLAYERS[name] for name in others])

    def run(number):
        dealer, rng = (random_state(f"{name} {number}") for name in ("deals", "ties"))
        room = start.copy(), ints([0] * 52)
        return _play_deals(ints(book), styles, start, hands // RUNS // seats, minds(number), dealer, rng, *room)

    return np.array(list(POOL.map(run, range(RUNS))))
