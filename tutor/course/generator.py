"""Generating new puzzles, for every kind that the rules core judges."""

import random
from dataclasses import replace
from typing import Any

from tutor.course.dealer import Dealer
from tutor.course.kind import AnyKind, RulesKind
from tutor.course.position import Question
from tutor.course.registry import kind_named, kind_names
from tutor.course.schema import LEVELS, Level
from tutor.course.staging import Misdeal
from tutor.rules.errors import Impossible, because
from tutor.rules.house import DEFAULT_RULES, HouseRules

LEVEL_STEP = 300
"""Rating points from one level of a kind to the next."""
MOST_DEALS = 10_000
"""The most deals tried for one position, which is many times what any kind needs."""


def generated_kinds() -> list[type[RulesKind[Any]]]:
    """Every kind that can be generated: those that the rules core judges."""
    return [kind for kind in map(kind_named, kind_names()) if issubclass(kind, RulesKind)]


def generated_kind(name: str) -> type[RulesKind[Any]]:
    """The kind of this name. Raises ``Impossible`` if the coach judges it, as then it cannot be generated."""
    kind = kind_named(name)
    if not issubclass(kind, RulesKind):
        raise Impossible(because("kind_not_generated", kind=kind.name))
    return kind


def generate(name: str, level: Level, seed: int | str, rules: HouseRules | None = None) -> Question:
    """A new question of this kind and level. The same seed gives the same one.

    It first picks a sort of answer, such as yes or no, and deals until a position has that answer. If none turns up, it
    settles for another answer. Raises ``Impossible`` if the house rules allow no position of that level.
    """
    kind, rng = generated_kind(name), random.Random(f"{name} {level} {seed}")
    want, step = rng.choice(kind.sorts), LEVELS.index(level)
    second_best: Question | None = None
    for deals in range(1, MOST_DEALS + 1):
        if deals % kind.patience == 0:
            if second_best:
                break
            want = rng.choice(kind.sorts)
        try:
            dealer = Dealer(rng, step, want, rules or DEFAULT_RULES)
            puzzle = kind(replace(kind.propose(dealer), ask=kind.name, rules=rules))
            puzzle.validate()
            if puzzle.level() != step:
                continue
        except (Misdeal, Impossible):
            continue
        second_best = puzzle.at
        if puzzle.sort() == want:
            break
    if second_best is None:
        raise Impossible(because("drill_impossible", kind=kind.name, level=level))
    return second_best


def rating_of(puzzle: AnyKind, stated: Level | None = None) -> int:
    """A puzzle's difficulty, on the scale of the learner's rating."""
    step = puzzle.level() if isinstance(puzzle, RulesKind) else LEVELS.index(stated or "medium")
    return puzzle.base_rating + LEVEL_STEP * step
