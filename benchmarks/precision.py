"""How well a hint knows its prices late in a hand, and what a sampled deal costs.

usage: python benchmarks/precision.py [POSITIONS] [SEED]

The positions are discards and laying turns with one to seven cards in the nọc, one from each hand of four wavering
players. A hint is precise if it knows every option within a chip of the best to ± 0.1.
"""

import random
import statistics
import sys
import time
from itertools import count, islice

from tables import RULES, minds, moves_of

from tutor.coach.engine.loader import Engine
from tutor.coach.options import choices
from tutor.coach.search import pricing
from tutor.rules.clock import Phase
from tutor.rules.game import Game

ENGINE = Engine()


def late_positions(seed):
    for deal in count():
        game, thinking, views = Game.shuffled(4, f"precision {seed} {deal}", RULES), minds(deal), []
        while not game.outcome:
            view = game.view()
            if 0 < view.clock.stock < 8 and view.phase is not Phase.TAKE and len(choices(view)) > 1:
                views.append(view)
            for move in moves_of("wavering-sparring", view, thinking):
                game = game.play(move)
        if views:
            yield random.Random(deal).choice(views)


def main(wanted=60, seed=0):
    ENGINE.wait()
    seconds, margins, work, deals = [], [], 0.0, 0
    for view in islice(late_positions(seed), wanted):
        began, busy = time.perf_counter(), time.process_time()
        priced = pricing.price(ENGINE, view)
        seconds.append(time.perf_counter() - began)
        work, deals = work + time.process_time() - busy, deals + priced.playouts.deals
        margins.append(max(option.ci for option in priced.options if priced.cost(option) < 1))
    print(f"{sum(margin <= pricing.PRECISION for margin in margins)} of {wanted} hints are precise")
    print(f"the widest interval: median ± {statistics.median(margins):.2f}, at worst ± {max(margins):.2f}")
    print(f"a hint takes {statistics.median(seconds):.2f} s (median), and {max(seconds):.2f} s at most")
    print(f"a sampled deal takes {1e6 * work / deals:.1f} µs of one core")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
