"""How well the learner keeps each principle, in hands and in drills, and which one costs them most."""

import time
from functools import reduce
from typing import NamedTuple

from tutor.coach.playbook.principles import PLAYBOOK, Principle
from tutor.progress.assessment import Keeping
from tutor.progress.hands import Hands
from tutor.progress.level import counted_hands
from tutor.progress.store.database import Store

DRILL_WINDOW = 12
"""A principle is judged by this many of its latest questions."""
_HANDS_FOR_HALF = 20
"""With this many hands, what they measured counts as much as the estimate from how often a principle is broken."""
_ONE_SLIP = 0.75
"""This much of the first breach is put down to chance, so that a habit outranks a single slip."""
_LEAST_STAKE = 0.15
"""Whoever breaks a principle throws a worse card than the next principles would, so none is worth less than this."""


class Mastery(NamedTuple):
    """One principle: how it went in the latest ``hands``, and in its latest questions, newest first."""

    principle: Principle
    in_hands: Keeping
    hands: float
    drilled: tuple[bool, ...]

    @property
    def cost(self) -> float:
        """The chips a hand that breaking it has cost."""
        return self.in_hands.cost / self.hands if self.hands else 0.0

    @property
    def seen(self) -> int:
        return self.in_hands.came_up + len(self.drilled[:DRILL_WINDOW])

    @property
    def estimate(self) -> float:
        """What it is thought to cost a hand. While hands are few, that goes mostly by how often it is broken."""
        in_hands = self.in_hands.came_up - self.in_hands.kept
        broken = in_hands + self.drilled[:DRILL_WINDOW].count(False)
        guess = max(broken - _ONE_SLIP, 0) / (self.seen + 2) * max(self.principle.chips, _LEAST_STAKE)
        measured = self.cost * (1 - _ONE_SLIP / in_hands) if in_hands else 0.0
        trust = self.hands / (self.hands + _HANDS_FOR_HALF)
        return trust * measured + (1 - trust) * guess


class Principles:
    """The learner's standing in each principle of the playbook."""

    def __init__(self, store: Store) -> None:
        self.store = store

    def note(self, principle: Principle, correct: bool) -> None:
        """Keeps the result of a first try at a fresh question."""
        self.store.put("drilled", None, time.time(), principle.id, correct)

    def latest_answers(self, count: int) -> list[bool]:
        """Whether each of the latest fresh questions, on any principle, was right; newest first."""
        return [bool(row["correct"]) for row in self.store.read("drilled", "ORDER BY id DESC LIMIT ?", count)]

    def standings(self) -> list[Mastery]:
        """Every principle, the costliest first, and equals in the playbook's order."""
        hands = [each.assessment for each in counted_hands(Hands(self.store)) if each.assessment.principles]
        found = []
        for principle in PLAYBOOK:
            rows = self.store.read(
                "drilled", "WHERE principle = ? ORDER BY id DESC LIMIT ?", principle.id, 2 * DRILL_WINDOW
            )
            kept = reduce(Keeping.plus, (each.principles.get(principle.id, Keeping()) for each in hands), Keeping())
            drilled = tuple(bool(row["correct"]) for row in rows)
            found.append(Mastery(principle, kept, sum(each.share for each in hands), drilled))
        return sorted(found, key=lambda each: -each.estimate)

    def costliest(self) -> Principle | None:
        """The principle that costs the learner most; None if none has been broken lately."""
        worst = self.standings()[0]
        return worst.principle if worst.estimate else None

    def least_known(self, count: int) -> list[Principle]:
        """The principles for this many questions, which even out how often each has been seen.

        The questions of a principle that has never been missed count double, so that it makes room for the others.
        """
        seen = {each.principle: each.seen + len(each.drilled) * all(each.drilled) for each in self.standings()}
        chosen = []
        for _ in range(count):
            chosen.append(min(PLAYBOOK, key=lambda each: (seen[each], -each.chips)))
            seen[chosen[-1]] += 1
        return chosen
