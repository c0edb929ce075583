"""Hands played, what their reviews found, and the hands that are still unfinished."""

import json
import sqlite3
import time
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, NamedTuple, TypeVar

from tutor.files.records import Record
from tutor.files.shapes import dump, load, number
from tutor.files.yaml_reader import as_node
from tutor.progress.mistakes import fingerprint
from tutor.progress.store import Store, add_to_tally
from tutor.rules.errors import PhomError
from tutor.rules.scoring import Outcome

T = TypeVar("T")

HABIT_WINDOW = 40
"""Habits are measured over this many of the latest reviewed hands."""


@dataclass(frozen=True, kw_only=True)
class Sitting:
    """A run of practice hands, with the hand in progress."""

    record: Record
    hand_number: int = 1
    hands: int | None = None
    """How many to play; without end if None."""
    totals: tuple[Annotated[int, number(-(10**15), 10**15)], ...] = ()
    """The chips of the earlier hands, the learner's first and then in turn order."""
    help: bool = True


class Habit(NamedTuple):
    theme: str
    cost: float
    """Chips per hand."""
    trend: float | None
    """The later half of the hands less the earlier half, once there are enough to compare."""


class Hands:
    def __init__(self, store: Store) -> None:
        self.store = store

    def tallies(self) -> Counter[str]:
        return Counter(dict(self.store.rows("SELECT name, value FROM tallies")))

    def finish(self, slot: str, record: Record, outcome: Outcome) -> None:
        seat = record.learner or 0
        facts = {
            "hands_played": 1,
            "chips": outcome.chips[seat],
            "won": outcome.winner == seat,
            "u": outcome.winner == seat and outcome.end != "points",
            "mom": bool(outcome.standings) and outcome.standings[seat].mom,
        }

        def work(db: sqlite3.Connection) -> None:
            db.execute(
                "INSERT INTO hands VALUES (NULL, ?, ?, ?)",
                (time.time(), json.dumps(record.data()), outcome.chips[seat]),
            )
            db.execute("DELETE FROM unfinished WHERE slot = ?", (slot,))
            for name, amount in facts.items():
                add_to_tally(db, name, amount)

        self.store.change(work)

    def last(self) -> Record | None:
        return _decoded(Record, self.store.rows("SELECT record FROM hands ORDER BY id DESC LIMIT 1"))

    def keep(self, slot: str, sitting: Sitting) -> None:
        self.store.execute(
            "INSERT OR REPLACE INTO unfinished VALUES (?, ?, ?)", slot, time.time(), json.dumps(dump(sitting))
        )

    def kept(self, slot: str) -> Sitting | None:
        sitting = _decoded(Sitting, self.store.rows("SELECT data FROM unfinished WHERE slot = ?", slot))
        with suppress(PhomError):
            return sitting if sitting and sitting.record.replay() else None
        return None

    def kept_at(self, slot: str) -> float:
        return next((at for (at,) in self.store.rows("SELECT at FROM unfinished WHERE slot = ?", slot)), 0.0)

    def note_review(self, record: Record, costs: Mapping[str, float]) -> bool:
        """Tells whether this is the hand's first review, which alone counts."""
        row = (fingerprint(record.data()), time.time(), json.dumps(costs))
        return bool(
            self.store.change(
                lambda db: db.execute("INSERT OR IGNORE INTO reviews VALUES (NULL, ?, ?, ?)", row).rowcount
            )
        )

    def habits(self) -> tuple[list[Habit], int]:
        """The costliest first, and the number of hands that they are measured over."""
        hands: list[dict[str, float]] = []
        for (text,) in self.store.rows("SELECT costs FROM reviews ORDER BY id DESC LIMIT ?", HABIT_WINDOW):
            with suppress(ValueError, TypeError, AttributeError):
                hands.append({theme: float(cost) for theme, cost in json.loads(text).items()})

        def mean(theme: str, some: list[dict[str, float]]) -> float:
            return sum(costs.get(theme, 0.0) for costs in some) / len(some)

        half = len(hands) // 2
        habits = [
            Habit(
                theme,
                mean(theme, hands),
                mean(theme, hands[:half]) - mean(theme, hands[half:]) if half >= 5 else None,
            )
            for theme in sorted({theme for costs in hands for theme in costs})
        ]
        return sorted(habits, key=lambda habit: -habit.cost), len(hands)


def _decoded(cls: type[T], rows: list[tuple[str]]) -> T | None:
    with suppress(ValueError, PhomError):
        return load(cls, as_node(json.loads(rows[0][0]))) if rows else None
    return None
