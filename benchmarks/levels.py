"""The bots on the learner's scale, and how many hands the level needs to tell players apart.

usage: python benchmarks/levels.py [HANDS] [BOT...]

Each bot plays HANDS hands among three `normal`, as a learner would, and the coach reviews them as it reviews a
learner's. Samples of twenty hands are then drawn from those, with replacement.
"""

import random
import statistics
import sys
from contextlib import closing

from tables import RULES

from tutor.coach.advisor import Advisor
from tutor.coach.engine.loader import Engine
from tutor.coach.players.bots import QUICK_BOTS, normal
from tutor.coach.review import decisions
from tutor.progress.assessment import Assessment
from tutor.progress.hands import Reviewed
from tutor.progress.level import level_of
from tutor.rules.game import Game

ENGINE = Engine()
SAMPLE, DRAWS = 20, 2000


def reviewed_hand(bot, deal):
    games, seat = [Game.shuffled(4, f"levels {deal}", RULES)], deal % 4
    while not games[-1].outcome:
        view = games[-1].view()
        for move in (QUICK_BOTS[bot] if view.seat == seat else normal)(view, deal):
            games.append(games[-1].play(move))
    open_ones = [each for each in decisions([game.view(seat) for game in games]) if not each.forced]
    with closing(Advisor(ENGINE)) as advisor:
        cost = sum(advisor.verdict(each).cost for each in open_ones)
    return Reviewed(0, Assessment(cost, float(bool(open_ones)), {}))


def main(hands, bots):
    rng, pools = random.Random(0), {}
    for bot in bots:
        pools[bot] = [reviewed_hand(bot, deal) for deal in range(hands)]
        level = level_of(pools[bot])
        samples = [level_of(rng.choices(pools[bot], k=SAMPLE)) for _ in range(DRAWS)]
        covered = statistics.mean(abs(each.cost - level.cost) <= each.ci for each in samples)
        print(f"{bot}: {level.cost:.2f} ± {level.ci:.2f}; twenty hands' interval holds it {covered:.0%}", flush=True)
    if {"easy", "normal", "expert"} <= pools.keys():
        costs = (
            [level_of(rng.choices(pools[bot], k=SAMPLE)).cost for bot in ("expert", "normal", "easy")]
            for _ in range(DRAWS)
        )
        print(f"twenty hands each put the three in order {statistics.mean(each == sorted(each) for each in costs):.1%}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100, sys.argv[2:] or list(QUICK_BOTS))
