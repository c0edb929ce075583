"""A self-taught player that the coach knows nothing of, and that nothing in the coach is tuned on.

It shares no weights, seed or inputs with `expert`: its network is in floating point, has two hidden layers, and
looks at single neighbouring cards where `expert` looks at counts. `python benchmarks/teach.py stranger` makes it.
"""

from pathlib import Path

import numba
import numpy as np
from compiling import inlined, jit
from llvmlite import ir
from numba.extending import intrinsic

from tutor.coach.kernel.bits import COLUMN, count, length, outs, points, rank_of, threats

WEIGHTS_FILE = Path(__file__).with_name("stranger.npy")
INPUTS, FIRST, SECOND = 96, 64, 32
ONE = 8
"""Inputs are stored as bytes, in eighths."""


def stranger_weights():
    """Layer after layer, each as one row for every input and then a row of biases."""
    return np.load(WEIGHTS_FILE)


@inlined
def _neighbour(card, step):
    return (card << step if step > 0 else card >> -step) if 1 <= rank_of(card) + step <= 13 else 0


@jit
def describe(card, sight, row):
    """Writes the 96 inputs for throwing this card."""
    for index in range(INPUTS):
        row[index] = 0
    kept, column = sight.loose & ~card, COLUMN << rank_of(card)
    wanted = outs(kept) & sight.live
    row[sight.stage] = ONE
    row[5 + rank_of(card)] = ONE
    row[19 + min(count(wanted), 9)] = ONE
    row[29 + threats(card, sight.live)] = ONE
    row[36 + min(sight.below_eats, 2)] = ONE
    row[39 + (count(sight.loose) > 4) + (count(sight.loose) > 7)] = ONE
    for place, step in enumerate((-2, -1, 1, 2)):
        near = _neighbour(card, step)
        row[42 + place] = ONE * (near & sight.live != 0)
        row[46 + place] = ONE * (near & kept != 0)
        row[50 + place] = ONE * (near & sight.below_thrown != 0)
        row[54 + place] = ONE * (near & sight.own_thrown != 0)
        row[58 + place] = ONE * (near & sight.below_eaten != 0)
    for place, cards in enumerate((sight.live, kept, sight.below_thrown, sight.own_thrown, sight.below_eaten, wanted)):
        row[62 + place] = ONE // 2 * count(cards & column)
    safest, second_safest, rest = 6, 6, kept
    while rest:
        other = rest & -rest
        rest ^= other
        danger = threats(other, sight.live)
        safest, second_safest = min(safest, danger), min(second_safest, max(safest, danger))
    row[68 + safest] = ONE
    row[75] = 2 * second_safest
    rest = wanted
    while rest:
        out = rest & -rest
        rest ^= out
        row[76 + (rank_of(out) - 1) // 3] += ONE // 2
        row[81] += ONE // 2 * (COLUMN << rank_of(out) & sight.own_thrown != 0)
        row[82] += ONE // 2 * (COLUMN << rank_of(out) & sight.above_thrown != 0)
        row[83] += ONE // 2 * (threats(out, ~sight.face_up & ~card & 0x3FFE * COLUMN) <= 3)
    row[84], row[85], row[86] = points(kept) // 4, points(wanted) // 4, count(kept)
    row[87], row[88], row[89] = sight.stock, 3 * (sight.stock % sight.players), ONE // 2 * sight.own_eats
    row[90] = points(sight.below_thrown) // max(count(sight.below_thrown), 1)
    row[91] = (length(sight.below_last_thrown | 1) - 1) & 15
    row[92], row[93] = ONE * sight.below_has_laid, ONE // 2 * (sight.players - 2)
    row[94], row[95] = rank_of(card), 2 * count(wanted)


def _dense_layer(rows, units):
    """sums = biases + values × weights, with each row of weights as one vector. numba's own loop is far slower."""
    vector, index = ir.VectorType(ir.FloatType(), units), ir.IntType(32)

    @intrinsic
    def layer(typing, values, weights, sums):
        def generate(context, builder, signature, arguments):
            given, table, result = (
                context.make_array(kind)(context, builder, array).data
                for kind, array in zip(signature.args, arguments, strict=True)
            )
            table = builder.bitcast(table, vector.as_pointer())
            total = builder.load(builder.gep(table, [index(rows)]), align=4)
            for row in range(rows):
                value = context.cast(
                    builder, builder.load(builder.gep(given, [index(row)])), values.dtype, numba.float32
                )
                spread = builder.insert_element(ir.Constant(vector, None), value, index(0))
                spread = builder.shuffle_vector(spread, spread, ir.Constant(ir.VectorType(index, units), None))
                product = builder.fmul(
                    spread, builder.load(builder.gep(table, [index(row)]), align=4), flags=["contract"]
                )
                total = builder.fadd(total, product, flags=["contract"])
            builder.store(total, builder.bitcast(result, vector.as_pointer()), align=4)

        return numba.void(values, weights, sums), generate

    return layer


_first_layer, _second_layer = _dense_layer(INPUTS, FIRST), _dense_layer(FIRST, SECOND)


@jit
def worth(card, sight, weights, row, units):
    """What the stranger thinks that this discard is worth, in chips."""
    describe(card, sight, row)
    first, second = units[:FIRST], units[FIRST : FIRST + SECOND]
    _first_layer(row, weights, first)
    for unit in range(FIRST):
        first[unit] = max(first[unit], np.float32(0))
    _second_layer(first, weights[(INPUTS + 1) * FIRST :], second)
    output = weights[(INPUTS + 1) * FIRST + (FIRST + 1) * SECOND :]
    total = 0.0
    for unit in range(SECOND):
        total += max(second[unit], 0) * output[unit]
    return total
