"""Hands played or entered, and what their reviews found."""

import json
import time
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from tutor.files.hands.record_files import AnyRecord, record_from_json
from tutor.files.hands.records import Record
from tutor.progress.mistakes import fingerprint
from tutor.progress.store.database import Store

HABIT_WINDOW = 40
"""Habits are measured over this many of the latest reviewed hands."""


class Habit(NamedTuple):
    """What the learner's mistakes of one theme cost in reviewed hands."""

    theme: str
    cost: float
    """Chips per hand."""
    trend: float | None
    """The later half of the hands less the earlier half, once there are enough to compare."""


class PastHand(NamedTuple):
    """A hand that was played or entered. ``number`` counts from 1, and ``at`` is when it was kept."""

    number: int
    at: float
    record: AnyRecord


def hand_tallies(record: AnyRecord) -> dict[str, int]:
    """What a finished hand adds to the learner's totals. Only shuffled hands against bots count."""
    seat, outcome = record.learner or 0, record.replay()[-1].outcome
    if outcome is None or not isinstance(record, Record) or record.scripted:
        return {}
    return {
        "hands_played": 1,
        "chips": outcome.chips[seat],
        "won": outcome.winner == seat,
        "u": outcome.winner == seat and outcome.end != "points",
        "mom": bool(outcome.standings) and outcome.standings[seat].mom,
    }


class Hands:
    """The learner's finished hands, their totals, and the costs that their reviews found."""

    def __init__(self, store: Store) -> None:
        self.store = store

    def tallies(self) -> Counter[str]:
        """The learner's running totals by name, such as ``hands_played``, ``chips`` and ``puzzles_tried``."""
        return Counter({row["name"]: row["value"] for row in self.store.read("tallies")})

    def add(self, record: AnyRecord) -> None:
        """Keeps a finished hand, and adds it to the totals."""
        tallies = hand_tallies(record)

        def work() -> None:
            self.store.put("hands", None, time.time(), json.dumps(record.data()), tallies.get("chips", 0))
            for name, amount in tallies.items():
                self.store.add_to_tally(name, amount)

        self.store.change(work)

    def latest(self, count: int = 1, before: int | None = None) -> list[PastHand]:
        """The latest hands, newest first. With ``before``, only those of a lower number."""
        clause = "WHERE id < coalesce(?1, 9e18) ORDER BY id DESC LIMIT ?2"
        found = self.store.read("hands", clause, before, count)
        return [PastHand(row["id"], row["at"], record_from_json(row["record"])) for row in found]

    def last(self) -> AnyRecord | None:
        """The record of the latest hand, if there is one."""
        return next((hand.record for hand in self.latest()), None)

    def cost_of(self, record: AnyRecord) -> float | None:
        """What the learner's own decisions cost, by the hand's first review; None if it has had none."""
        found = self.store.read("reviews", "WHERE key = ?", fingerprint(record.data()))
        return next((sum(json.loads(row["costs"]).values()) for row in found), None)

    def note_review(self, record: AnyRecord, costs: Mapping[str, float]) -> bool:
        """Keeps a review's costs by theme, unless the hand was reviewed before. Tells whether it kept them."""
        key = fingerprint(record.data())

        def work() -> bool:
            first = not any(self.store.read("reviews", "WHERE key = ?", key))
            if first:
                self.store.put("reviews", None, key, time.time(), json.dumps(costs))
            return first

        return self.store.change(work)

    def habits(self) -> tuple[list[Habit], int]:
        """The learner's habits, the costliest first, and the number of hands that they are measured over."""
        reviews = self.store.read("reviews", "ORDER BY id DESC LIMIT ?", HABIT_WINDOW)
        hands: list[dict[str, float]] = [json.loads(review["costs"]) for review in reviews]

        def mean(theme: str, some: list[dict[str, float]]) -> float:
            return sum(costs.get(theme, 0.0) for costs in some) / len(some)

        half = len(hands) // 2
        habits = [
            Habit(
                theme, mean(theme, hands), mean(theme, hands[:half]) - mean(theme, hands[half:]) if half >= 5 else None
            )
            for theme in sorted({theme for costs in hands for theme in costs})
        ]
        return sorted(habits, key=lambda habit: -habit.cost), len(hands)
