"""The rollout kernel: the game on bit masks, and the only second copy of any rule.

These modules are plain Python in the subset that numba compiles, and do not import numba. So the bots
call them as they are, at once, while ``tutor.coach.engine.compiled`` turns the same source into machine code.
They allocate nothing and call no library, which keeps a seed's result the same on every machine.
"""
