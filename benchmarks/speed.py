"""The coach's speed: rollouts, hints, reviews, and best arrangements beside OpenSpiel's gin rummy.

usage: python benchmarks/speed.py        after  pip install -e ".[bench]"
"""

import random
import statistics
import tempfile
import time
from pathlib import Path

import pyspiel
from compiling import ints, jit
from players import chips_per_hand
from tables import RULES, minds
from timing import PHOM, measure

from tutor.coach.engine import encoding
from tutor.coach.engine.loader import Engine
from tutor.coach.explain.advice import Advice
from tutor.coach.kernel import policy
from tutor.coach.kernel.arranging import loose_cards
from tutor.coach.kernel.bits import points
from tutor.coach.options import choices
from tutor.coach.players import bots
from tutor.coach.search.pricing import PRECISION, price
from tutor.files.hands.record_files import write_record
from tutor.files.hands.records import Record
from tutor.rules.cards import DECK
from tutor.rules.game import Game
from tutor.rules.solver import fewest_points
from tutor.text.hints import move_and_reason

ENGINE = Engine()


def timed(work, *arguments):
    start = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - start, result


def rollouts():
    """Whole hands from the deal: the longest and dearest rollout there is."""
    for name, style in (("expert", policy.EXPERT), ("hard", policy.HARD)):
        chips_per_hand(style, style, 1, minds(0))
        seconds, _ = timed(chips_per_hand, style, style, 100_000, minds(0))
        print(f"rollouts a second on one core, with four of {name}: {400_000 / seconds:,.0f}")


def hint(view):
    """The search, and its reason in words."""
    pricing = price(ENGINE, view)
    move_and_reason(Advice(view, pricing.best.moves, pricing))
    return pricing


def hints_and_reviews(folder):
    hints, margins, reviews = [], [], []
    for deal in range(15):
        game = start = Game.shuffled(4, f"speed {deal}", RULES)
        while not game.outcome:
            view = game.view()
            if game.seat == deal % 4 and len(choices(view)) > 1:
                seconds, pricing = timed(hint, view)
                hints.append(seconds)
                margins.append(max((option.ci for option in pricing.options if pricing.cost(option) < 1), default=0))
            for move in bots.normal(view):
                game = game.play(move)
        write_record(folder / "hand.yaml", Record.of_deal(start).with_moves(move for _, move in game.table.history))
        reviews.append(measure([PHOM, "review", folder / "hand.yaml", "--seat", deal % 4], folder, 1)[0])
    print(f"{len(hints)} hints: median {statistics.median(hints):.2f} s, slowest {max(hints):.2f} s")
    precise = sum(margin <= PRECISION for margin in margins)
    print(f"{precise} of them know every option within a chip of the best to ± 0.1")
    print(f"the widest such interval: median ± {statistics.median(margins):.2f}, at worst ± {max(margins):.2f}")
    print(f"phom review, the whole command: median {statistics.median(reviews):.1f} s, slowest {max(reviews):.1f} s")


@jit
def total_points(hands):
    total = 0
    for hand in hands:
        total += points(loose_cards(hand, 0))
    return total


@jit
def least_points(hand):
    return points(loose_cards(hand, 0))


def arrangements():
    rng = random.Random(0)
    hands = [rng.sample(DECK, 10) for _ in range(100_000)]
    masks = list(map(encoding.mask, hands))
    gin = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
    theirs = [[13 * card.suit + card.rank - 1 for card in hand] for hand in hands]
    total_points(ints(masks[:1]))
    least_points(masks[0])
    runs = {
        "kernel, in a compiled loop": lambda packed=ints(masks): total_points(packed),  # noqa: B008
        "kernel, called from Python": lambda: list(map(least_points, masks)),
        "OpenSpiel min_deadwood, called from Python": lambda: list(map(gin.min_deadwood, theirs)),
        "the rules core's solver": lambda: [fewest_points(frozenset(hand)).points for hand in hands],
    }
    for name, work in runs.items():
        print(f"best arrangements a second, {name}: {len(hands) / timed(work)[0]:,.0f}")


if __name__ == "__main__":
    ENGINE.wait()
    rollouts()
    with tempfile.TemporaryDirectory() as scratch:
        hints_and_reviews(Path(scratch))
    arrangements()
