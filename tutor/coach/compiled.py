"""The kernel as machine code. Importing this loads numba, so only ``engine`` does."""

import inspect
from collections.abc import Callable
from typing import Any

import numba
from numba import types
from numba.extending import intrinsic, overload, register_jitable

from tutor.coach.kernel import arranging, beliefs, bits, play, policy, rollouts

# The kernel allocates nothing, so numba's reference counting of arrays can go, which doubles its speed.
JIT_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}


def _count(context: Any, cards: Any) -> Any:
    return types.int64(types.int64), lambda context, builder, signature, arguments: builder.ctpop(arguments[0])


def _length(context: Any, cards: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        zeros = builder.ctlz(arguments[0], context.get_constant(types.boolean, False))
        return builder.sub(context.get_constant(types.int64, 64), zeros)

    return types.int64(types.int64), generate


def _use_instruction(function: Callable[[int], int], definition: Callable[[Any, Any], Any]) -> None:
    instruction = intrinsic(definition)
    overload(function, strict=False)(lambda cards: lambda cards: instruction(cards))


_use_instruction(bits.count, _count)
_use_instruction(bits.length, _length)
for _module in (bits, arranging, policy, play, beliefs, rollouts):
    for _function in vars(_module).values():
        if (
            inspect.isfunction(_function)
            and _function.__module__ == _module.__name__
            and _function not in (bits.count, bits.length)
        ):
            register_jitable(**JIT_OPTIONS)(_function)


def compile_batch(cache: str | None) -> Callable[..., None]:
    """``run_batch``, from the cache folder if it is there, and into it if not."""
    ints = types.int64[::1]
    signature = types.void(ints, types.int64, *[ints] * 8, types.float64[::1])
    if cache:
        numba.config.CACHE_DIR = cache
    batch: Callable[..., None] = numba.njit(signature, nogil=True, cache=bool(cache), **JIT_OPTIONS)(rollouts.run_batch)
    return batch
