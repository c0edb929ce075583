"""Tunes the weights of `hard` against `normal`, and prints the rows for tutor/coach/players/weights.py.

usage: python benchmarks/tune_weights.py [STEPS]

Each step nudges the weights of live outs and danger at random, both ways on the same deals, and follows the better.
"""

import sys

import numpy as np
from players import chips_per_hand, minds_with

from tutor.coach.kernel import policy, sight
from tutor.coach.kernel.network import NETWORK_SIZE
from tutor.coach.players.weights import COUNTER_ROWS

NUDGES = [0, 110, 70, 70, 0]
DEALS_PER_STEP = 3000


def result(rows, deals, seed):
    weights = np.append(np.zeros(NETWORK_SIZE), rows.round())
    return chips_per_hand(policy.HARD, policy.NORMAL, deals, minds_with(seed, weights))


def tune(steps):
    nudges = np.zeros((len(sight.STAGES), policy.PROGRESSES, policy.FEATURES)) + NUDGES
    nudges[sight.LAST] = 0
    nudges[sight.LAYING, :, : policy.PER_THREAT] = 0
    nudges[sight.LAYING, 1:, policy.PER_THREAT] /= 2
    nudges, rows = nudges.reshape(-1, policy.FEATURES), np.array(COUNTER_ROWS, float)
    rng, path = np.random.default_rng(0), []
    for step in range(steps):
        nudge = nudges * rng.choice([-1, 1], rows.shape)
        up, down = (result(rows + sign * nudge, DEALS_PER_STEP, step) for sign in (1, -1))
        rows = rows + (up - down) * nudge * 0.3
        path.append(rows)
    tuned = np.mean(path[steps * 2 // 3 :], axis=0)
    for row in tuned.round().astype(int):
        print(f"    {row.tolist()},")
    print(f"# {result(tuned, 250_000, -1):+.3f} among normal")


if __name__ == "__main__":
    tune(int(sys.argv[1]) if sys.argv[1:] else 6000)
