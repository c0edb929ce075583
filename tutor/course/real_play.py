"""Positions from real play: shuffled hands, played by the quickest bots."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from tutor.coach.players import bots
from tutor.files.hands.records import Record
from tutor.rules.game import Game
from tutor.rules.house import HouseRules

_PLAYERS = (bots.normal, bots.hard, bots.hard, bots.hard)


class Stop(NamedTuple):
    """A hand that is stopped at a decision: as it was dealt, and as it is now."""

    deal: Game
    game: Game

    @property
    def record(self) -> Record:
        return Record.of_deal(self.deal).with_moves(played.move for played in self.game.table.history)


def one_hand(rng: random.Random, rules: HouseRules) -> list[Stop]:
    """Every decision of a new hand of four players, in random order."""
    game = deal = Game.shuffled(4, rng.getrandbits(48), rules)
    seats, stops = rng.sample(_PLAYERS, len(_PLAYERS)), []
    while not game.outcome:
        stops.append(Stop(deal, game))
        for move in seats[game.seat](game.view()):
            game = game.play(move)
    return rng.sample(stops, len(stops))


def endless_play(rng: random.Random, rules: HouseRules) -> Iterator[Stop]:
    """The decisions of one new hand after another."""
    while True:
        yield from one_hand(rng, rules)
