"""A fast copy of the game on bit masks, for rollouts. No other code repeats a rule from ``tutor.rules``.

These modules are plain Python in the subset that numba compiles, and do not import numba. The bots call them
uncompiled, and ``tutor.coach.engine.compiled`` turns the same source into machine code. That code allocates nothing
and calls no library, which keeps a seed's result the same on every machine.
"""
