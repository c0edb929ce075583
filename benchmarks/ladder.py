"""The ladder of bots, and the calibration of the coach's chance of being eaten.

usage: python benchmarks/ladder.py quick
       python benchmarks/ladder.py normal|hard [HANDS]     the coach, among three of these

Four players, no ù khan, chips per hand with 95% intervals. Quick bots play every deal from every seat. The
coach's figure is `hard`'s, plus the sum over its decisions of how much better its move is than `hard`'s would
have been, priced on the real hands over many orders of the nọc. That has the same mean as its raw result,
which is printed too, and a fraction of the noise.
"""

import random
import statistics
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

from selfplay import RULES, chips_per_hand, true_value

from tutor.coach import bots
from tutor.coach.kernel import state as at
from tutor.coach.options import choices
from tutor.coach.search import BEST_ONLY, SAMPLES_AS_A_BOT, price
from tutor.rules.eating import cas_serving
from tutor.rules.game import Game
from tutor.rules.moves import Discard

ORDERS = 400
STYLES = {"normal": at.NORMAL, "hard": at.HARD}
BINS = (0.0, 0.025, 0.075, 0.15, 0.25, 0.35, 0.5, 1.01)


def interval(values, offset=0.0):
    return f"{statistics.mean(values) + offset:+.2f} ± {1.96 * statistics.stdev(values) / len(values) ** 0.5:.2f}"


def play(deal, hero, choose, others):
    game = Game.shuffled(4, f"ladder {deal}", RULES)
    while not game.outcome:
        for move in choose(game) if game.seat == hero else others(game.view()):
            game = game.play(move)
    return game.chips[hero]


def quick():
    rng = random.Random(0)
    players = {"random": lambda game: [rng.choice(game.legal_moves())], "easy": lambda game: bots.easy(game.view())}
    for name, choose in players.items():
        deals = [statistics.mean(play(deal, hero, choose, bots.normal) for hero in range(4)) for deal in range(2000)]
        print(f"{name:7}{interval(deals)}")
    for name, style in STYLES.items():
        print(f"{name:7}{interval([chips_per_hand(style, at.NORMAL, 25_000, f'ladder {run}') for run in range(40)])}")


def coach_hand(deal, among):
    gains, forecasts = [], []

    def choose(game):
        view = game.view()
        if len(choices(view)) == 1:
            return choices(view)[0]
        pricing = price(view, deal, SAMPLES_AS_A_BOT, precision=BEST_ONLY)
        moves, instead = pricing.best.moves, bots.hard(view)
        if moves != instead:
            values = [true_value(game, each, at.HARD, STYLES[among], ORDERS, deal) for each in (moves, instead)]
            gains.append(values[0] - values[1])
        following = game.view(view.clock.after(view.seat))
        chances = {o.moves[-1].card: o.eaten for o in pricing.options if isinstance(o.moves[-1], Discard)}
        if not view.clock.last_turn:
            forecasts.extend(
                (p, bool(cas_serving(card, following.hand, following.eaten))) for card, p in chances.items()
            )
        return moves

    return play(deal, deal % 4, choose, bots.QUICK_BOTS[among]), sum(gains), forecasts


def coach(among, hands):
    baseline = chips_per_hand(at.HARD, STYLES[among], 1_000_000, "ladder")
    raw, gains, binned = [], [], defaultdict(list)
    for chips, gain, forecasts in ThreadPoolExecutor(2).map(lambda deal: coach_hand(deal, among), range(hands)):
        raw.append(chips)
        gains.append(gain)
        for forecast in forecasts:
            binned[sum(forecast[0] >= edge for edge in BINS)].append(forecast)
        if len(raw) % 250 == 0 or len(raw) == hands:
            print(f"{len(raw)} hands among {among}: {interval(gains, baseline)} (raw {interval(raw)})", flush=True)
    for _, some in sorted(binned.items()):
        said, eaten = (statistics.mean(column) for column in zip(*some, strict=True))
        print(f"said {said:5.1%}, eaten {eaten:5.1%} of {len(some)} discards")


if __name__ == "__main__":
    quick() if sys.argv[1] == "quick" else coach(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 4000)
