"""What the benchmarks need to run their own loops over the compiled kernel."""

import random

import numba
import numpy as np

from tutor.coach.engine.compiled import JIT_OPTIONS

jit = numba.njit(nogil=True, **JIT_OPTIONS)
inlined = numba.njit(nogil=True, forceinline=True, **JIT_OPTIONS)


def ints(values):
    return np.array(values, np.int64)


def random_state(seed):
    """Long enough to have a cache line to itself."""
    return ints([random.Random(seed).getrandbits(48)] * 16)
