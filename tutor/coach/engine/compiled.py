"""Compiles the kernel with numba. Importing this module loads numba, so only ``loader.py`` imports it."""

import inspect
from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, overload, register_jitable

from tutor.coach.kernel import (
    accounts,
    arranging,
    beliefs,
    bits,
    evidence,
    network,
    play,
    policy,
    rollouts,
    sight,
    state,
)

# The kernel allocates nothing, so numba's reference counting of arrays can go, which doubles its speed.
JIT_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}


def _count(context: Any, cards: Any) -> Any:
    return types.int64(types.int64), lambda context, builder, signature, arguments: builder.ctpop(arguments[0])


def _length(context: Any, cards: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        zeros = builder.ctlz(arguments[0], context.get_constant(types.boolean, False))
        return builder.sub(context.get_constant(types.int64, 64), zeros)

    return types.int64(types.int64), generate


def _evaluate(context: Any, inputs: Any, weights: Any) -> Any:
    """Generates vector instructions for ``network.evaluate``. numba's own code would widen each weight to 64 bits."""
    word, row_type, wide_type = ir.IntType(64), *(ir.VectorType(ir.IntType(size), network.UNITS) for size in (16, 32))

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        rows = builder.bitcast(context.make_array(weights)(context, builder, arguments[1]).data, row_type.as_pointer())

        def row(index: Any) -> Any:
            loaded = builder.load(builder.gep(rows, [index]), align=2)
            loaded.set_metadata("invariant.load", builder.module.add_metadata([]))  # So it may move out of a loop.
            return loaded

        units = zero = ir.Constant(row_type, None)
        values = cgutils.unpack_tuple(builder, arguments[0])
        for value, first, size in zip(values, network.FIRST_ROWS, network.SIZES, strict=False):
            value = builder.select(builder.icmp_unsigned("<", value, word(size)), value, word(size - 1))
            units = builder.add(units, row(builder.add(value, word(first))))
        units = builder.select(builder.icmp_signed(">", units, zero), units, zero)
        output = row(word(network.OUTPUT_ROW))
        products = builder.mul(builder.sext(units, wide_type), builder.sext(output, wide_type))
        add_up = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(ir.IntType(32), [wide_type]), f"llvm.vector.reduce.add.v{network.UNITS}i32"
        )
        return builder.sext(builder.call(add_up, [products]), word)

    return types.int64(inputs, weights), generate


def _register() -> None:
    """Makes every function of the kernel callable from compiled code."""
    count, length, evaluate = map(intrinsic, (_count, _length, _evaluate))
    by_instruction: dict[Callable[..., int], Callable[..., Any]] = {
        bits.count: lambda cards: lambda cards: count(cards),
        bits.length: lambda cards: lambda cards: length(cards),
        network.evaluate: lambda inputs, weights: lambda inputs, weights: evaluate(inputs, weights),
    }
    for module in (bits, state, sight, network, arranging, policy, play, evidence, beliefs, accounts, rollouts):
        for function in vars(module).values():
            if not inspect.isfunction(function) or function.__module__ != module.__name__:
                continue
            # Inlined, the part of a discard's inputs that all discards share is worked out once.
            options = JIT_OPTIONS | {"forceinline": module in (bits, state, sight, network, policy)}
            if function in by_instruction:
                overload(function, jit_options=options, strict=False)(by_instruction[function])
            else:
                register_jitable(**options)(function)


_register()


def compile_batch(cache: str | None) -> Callable[..., None]:
    """``run_batch`` as machine code: loaded from the cache folder if it is there, else compiled and kept there."""
    ints, floats = types.int64[::1], types.float64[::1]
    signature = types.void(ints, ints, types.int16[::1], types.int64, types.int64, *(ints, floats) * 3, ints)
    if cache:
        numba.config.CACHE_DIR = cache
    batch: Callable[..., None] = numba.njit(signature, nogil=True, cache=bool(cache), **JIT_OPTIONS)(rollouts.run_batch)
    return batch
