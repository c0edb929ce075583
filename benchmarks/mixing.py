"""Whether the guesses wander far enough: a hint's numbers against those from chains eight times as long.

usage: python benchmarks/mixing.py [POSITIONS]

The positions are the hard ones: a discard late in a hand, with two or more cards eaten by the others. For every
option within two chips of the best, the hint's gap to the best is held against the long run's. If the intervals
are honest, about 95% of the differences lie within them.
"""

import math
import statistics
import sys
from itertools import count, islice

from tables import RULES, minds, moves_of

from tutor.coach.engine.loader import Engine
from tutor.coach.search import race
from tutor.coach.search.pricing import price
from tutor.rules.clock import Phase
from tutor.rules.game import Game

ENGINE = Engine()

LONGER = 8


def hard_positions():
    for deal in count():
        game, thinking = Game.shuffled(4, f"mixing {deal}", RULES), minds(deal)
        while not game.outcome:
            view = game.view()
            eats = sum(meal.eater != view.seat for meal in view.table.meals)
            if eats >= 2 and 0 < view.clock.stock <= 4 - deal % 3 and view.phase is not Phase.TAKE and not view.can_u:
                yield view
                break
            for move in moves_of("wavering", view, thinking):
                game = game.play(move)


def errors_at(view):
    """For each option: how far the hint's gap is from the long run's, and the two intervals together."""
    hinted = price(ENGINE, view)
    options = [option for option in hinted.options if hinted.cost(option) < 2]
    long_run = race.Race(view, [option.moves for option in options], range(1, 10**13, 10**13 // 16 + 1), keeping=False)
    long_run.warm_up *= LONGER
    long_run.run_round(ENGINE.wait(), LONGER * 1500)
    for place, option in enumerate(options[1:], 1):
        gap, margin = long_run.gap(0, place)
        yield abs(hinted.cost(option) - gap), math.hypot(option.ci, margin)


if __name__ == "__main__":
    views = islice(hard_positions(), int(sys.argv[1]) if sys.argv[1:] else 40)
    pairs = [pair for view in views for pair in errors_at(view)]
    errors = [error for error, _ in pairs]
    within = statistics.mean(error <= margin + 1e-9 for error, margin in pairs)
    print(f"{len(pairs)} gaps moved by a median of {statistics.median(errors):.3f}, and at most {max(errors):.2f}")
    print(f"{within:.0%} moved by no more than their intervals")
