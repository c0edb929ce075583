"""The ladder of players, the calibration of the coach's risks, and its claimed costs against the true ones.

usage: python benchmarks/ladder.py quick
       python benchmarks/ladder.py OTHERS [HANDS]     the coach among three of these; see players.PLAYERS

Four players, no ù khan, chips per hand with 95% intervals. Quick players play every deal from every seat. The
coach's figure is `expert`'s, plus the sum over its decisions of how much better its move is than `expert`'s would
have been, priced on the real hands over many orders of the nọc. That has the same mean as its raw result, which is
printed too, and a fraction of the noise. A true cost is priced in the same way.
"""

import random
import statistics
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cache

import numpy as np
from players import PLAYERS, chips_per_hand
from tables import RULES, interval, minds, moves_of, true_value

from tutor.coach.engine.loader import Engine
from tutor.coach.options import as_listed, choices
from tutor.coach.players import bots
from tutor.coach.review import MISTAKE
from tutor.coach.search.pricing import BEST_ONLY, CLOSE, SAMPLES_AS_A_BOT, price
from tutor.rules.eating import cas_serving
from tutor.rules.game import Game
from tutor.rules.moves import Discard

ENGINE = Engine()

ORDERS = 64
RISK_BANDS = (0.025, 0.075, 0.15, 0.25, 0.35, 0.5)
POOL = ThreadPoolExecutor(3)


def play(deal, hero, choose, others, rules=RULES):
    game, thinking = Game.shuffled(4, f"ladder {deal}", rules, pot=deal % 7), minds(f"table {deal}")
    while not game.outcome:
        for move in choose(game) if game.seat == hero else moves_of(others, game.view(), thinking):
            game = game.play(move)
    return game.chips[hero]


def among(hero, others, deals):
    runs = POOL.map(lambda run: chips_per_hand(PLAYERS[hero], PLAYERS[others], deals // 20, minds(run)), range(20))
    return list(runs)


def quick():
    rng = random.Random(0)
    weak = {"random": lambda game: [rng.choice(game.legal_moves())], "easy": lambda game: bots.easy(game.view())}
    for name, choose in weak.items():
        deals = [statistics.mean(play(deal, hero, choose, "normal") for hero in range(4)) for deal in range(1000)]
        print(f"{name} among normal: {interval(deals)}")
    for others in ("normal", "hard", "stranger", "wavering", "baiter"):
        for hero in ("normal", "hard", "expert", "stranger"):
            if hero != others:
                print(f"{hero} among {others}: {interval(among(hero, others, 25_000))}", flush=True)


@dataclass
class Hand:
    """What one hand of the coach's adds to each measure."""

    chips: int = 0
    gain: float = 0.0
    risks: list = field(default_factory=list)
    """For each discard priced: the chance given, and whether the cửa dưới could eat it."""
    costs: dict = field(default_factory=lambda: defaultdict(list))
    """By the sort of move: its cost as said, and its true cost."""


def coach_hand(deal, others, rules=RULES):
    hand, thinking = Hand(), minds(f"advice {deal}")

    def choose(game):
        view = game.view()
        if len(choices(view)) == 1:
            return choices(view)[0]
        pricing = price(ENGINE, view, deal, SAMPLES_AS_A_BOT, precision=BEST_ONLY)
        worth = cache(lambda moves: true_value(game, moves, others, ORDERS, f"{deal} {len(view.table.history)}"))
        best = pricing.best.moves
        hand.gain += worth(best) - worth(as_listed(view, bots.expert(view)))
        # The moves that somebody might well play: those of the players here, and of the table's own sort.
        likely = {as_listed(view, moves_of(name, view, thinking)) for name in ("normal", "hard", "expert", others)}
        for option in pricing.options[1:]:
            said = pricing.cost(option)
            if CLOSE < said < MISTAKE:
                hand.costs["inaccuracies"].append((said, worth(best) - worth(option.moves)))
            elif option.moves in likely and not pricing.equals_best(option):
                hand.costs["mistakes"].append((said, worth(best) - worth(option.moves)))
        below = game.view(view.clock.after(view.seat))
        chances = {o.moves[-1].card: o.eaten for o in pricing.options if isinstance(o.moves[-1], Discard)}
        if not view.clock.last_turn:
            hand.risks += [(p, bool(cas_serving(card, below.hand, below.eaten))) for card, p in chances.items()]
        return best

    hand.chips = play(deal, deal % 4, choose, others, rules)
    return hand


def said_and_true(by_hand):
    """The two means, the number of pairs, and the 95% half-width of their difference. Hands are independent."""
    counts = np.array([len(pairs) for pairs in by_hand])
    said, true = (np.array([sum(pair[side] for pair in pairs) for pairs in by_hand]) for side in (0, 1))
    errors = true - said - counts * (true.sum() - said.sum()) / counts.sum()
    return (
        said.sum() / counts.sum(),
        true.sum() / counts.sum(),
        counts.sum(),
        1.96 * np.sqrt(errors @ errors) / counts.sum(),
    )


def coach(others, count):
    baseline, hands = statistics.mean(among("expert", others, 60_000)), []
    for hand in POOL.map(lambda deal: coach_hand(deal, others), range(count)):
        hands.append(hand)
        if len(hands) % 250 == 0 or len(hands) == count:
            gains, raw = interval([each.gain for each in hands], baseline), interval([each.chips for each in hands])
            print(f"{len(hands)} hands among {others}: {gains} (raw {raw}; expert {baseline:+.2f})", flush=True)
    for sort in ("mistakes", "inaccuracies"):
        said, true, moves, margin = said_and_true([hand.costs[sort] for hand in hands])
        print(f"{moves} {sort}: said {said:.2f}, true {true:.2f} ± {margin:.2f} ({true / said:.0%})")
    for low, high in zip((0, *RISK_BANDS), (*RISK_BANDS, 2), strict=True):
        said, true, cards, margin = said_and_true([[r for r in hand.risks if low <= r[0] < high] for hand in hands])
        print(f"{cards} discards: said {said:.1%}, could be eaten {true:.1%} ± {margin:.1%}")


if __name__ == "__main__":
    quick() if sys.argv[1] == "quick" else coach(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 2000)
