"""Tunes a card counter's weights by self-play, and prints the rows for tutor/coach/weights.py.

usage: python benchmarks/tune_weights.py hard|sharp [STEPS]

`hard` tunes only live outs and danger, against `normal`. `sharp` tunes every feature, against `normal` and
`hard` in turn. Each step nudges all weights at random, both ways on the same deals, and follows the better.
"""

import sys

import numpy as np
from selfplay import chips_per_hand

from tutor.coach.kernel import policy
from tutor.coach.kernel import state as at
from tutor.coach.weights import WEIGHTS

NUDGES = {"hard": [0, 110, 0, 70, 70, 0], "sharp": [0, 110, 8, 70, 70, 0]}
DEALS_PER_STEP = 3000


def tune(name, steps):
    style = at.HARD if name == "hard" else at.SHARP
    nudges = np.zeros((2, len(policy.STAGES), policy.PROGRESSES, policy.FEATURES))
    nudges[style - at.HARD] = NUDGES[name]
    nudges[:, policy.LAST] = 0
    nudges[:, policy.LAYING, :, : policy.PER_THREAT] = 0
    nudges[:, policy.LAYING, 1:, policy.PER_THREAT] /= 2
    nudges, weights = nudges.ravel(), np.array(WEIGHTS, float)
    rng, path = np.random.default_rng(0), []
    for step in range(steps):
        nudge = nudges * rng.choice([-1, 1], len(weights))
        others = at.HARD if name == "sharp" and step % 2 else at.NORMAL
        up, down = (
            chips_per_hand(style, others, DEALS_PER_STEP, step, (weights + sign * nudge).round()) for sign in (1, -1)
        )
        weights = weights + (up - down) * nudge * 0.3
        path.append(weights)
    tuned = np.mean(path[steps * 2 // 3 :], axis=0).round().astype(int)
    for row in tuned.reshape(2, -1, policy.FEATURES)[style - at.HARD]:
        print(f"    {row.tolist()},")
    for others in (at.NORMAL, at.HARD):
        print(f"# {chips_per_hand(style, others, 250_000, -1, tuned):+.3f} among style {others}")


if __name__ == "__main__":
    tune(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 6000)
