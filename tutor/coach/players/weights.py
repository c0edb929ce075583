"""The weights with which the bots score discards: the neural network of ``expert``, and the table of ``hard``."""

import json
from functools import cache
from pathlib import Path

NETWORK_FILE = Path(__file__).with_name("expert.json")
"""Written by benchmarks/teach.py: one row of weights to a line."""

COUNTER_ROWS = [
    [16, 560, -260, 80, 0],
    [16, 750, -310, 140, 0],
    [16, 910, -210, -30, 0],
    [16, 940, -20, 160, 700],
    [16, 970, -20, 170, 700],
    [16, 1040, -20, 140, 700],
    [16, 690, 60, 70, 1200],
    [16, 680, 30, 170, 1200],
    [16, 990, 10, 130, 1200],
    [16, 560, 420, 220, 1200],
    [16, 380, 440, 240, 1200],
    [16, 890, 410, 220, 1200],
    [16, 0, 480, 180, 1200],
    [16, 0, 300, 360, 1200],
    [16, 0, 260, 330, 1200],
    [16, 0, 0, 0, 0],
    [16, 0, 0, 0, 0],
    [16, 0, 0, 0, 0],
]
"""What `hard` weighs in a discard, in sixteenths of a point. From benchmarks/tune_weights.py.

Rows go by stage (early, middle, late, chốt, laying, last) and within it by progress (no phỏm, one, two).
Columns: the rank; the live outs kept; the live cạ that could eat it; those of them that the cửa dưới may well
hold; and the live cạ again, when the card would be a third eat. The tuning makes danger negative on a first
turn, where it costs little, which keeps the safer cards for later.
"""


@cache
def weights() -> list[int]:
    """The weights of the ``expert`` bot and then those of ``hard``, in one flat list, as the kernel reads them."""
    return [weight for row in (*json.loads(NETWORK_FILE.read_bytes()), *COUNTER_ROWS) for weight in row]
