"""The days on which the learner has trained, by their own clock, and how they began."""

import json
from datetime import date
from typing import Literal

from tutor.files.hands.sittings import Plan
from tutor.files.yaml.shapes import dump, load_json
from tutor.progress.store.database import Store

Start = Literal["newcomer", "regular", "placed"]
"""Has not played before; says they have; has shown in the placement that they know the rules."""
_STARTS: tuple[Start, ...] = ("placed", "newcomer", "regular")
_DAYS_EXCUSED = 1
"""A run of days goes on over this many missed ones at a time, which do not count towards it."""


class Days:
    """Each day's training, the run of days, and the learner's personal bests."""

    def __init__(self, store: Store) -> None:
        self.store = store

    def plan(self, day: date) -> Plan | None:
        """The day's training, as far as it has come; None if it has not begun."""
        return next((load_json(Plan, row["plan"]) for row in self._row(day)), None)

    def is_done(self, day: date) -> bool:
        return any(row["done"] for row in self._row(day))

    def keep(self, day: date, plan: Plan) -> None:
        """Saves the day's training. A day that was finished once stays done through a second round."""

        def work() -> None:
            done = self.is_done(day) or plan.done >= len(plan.tasks)
            self.store.put("days", day.isoformat(), done, json.dumps(dump(plan)))

        self.store.change(work)

    def _row(self, day: date) -> list[dict[str, str]]:
        return self.store.read("days", "WHERE day = ?", day.isoformat())

    def days_done(self, today: date) -> list[date]:
        """The finished days up to today, newest first."""
        rows = self.store.read("days", "WHERE done AND day <= ? ORDER BY day DESC", today.isoformat(), only=["day"])
        return [date.fromisoformat(row["day"]) for row in rows]

    def streak(self, today: date) -> int:
        """How many days have been finished in the current run. Today does not break it while it lasts."""
        later, count = today, 0
        for day in self.days_done(today):
            if (later - day).days > 1 + _DAYS_EXCUSED:
                break
            later, count = day, count + 1
        return count

    def start(self) -> Start | None:
        """What is known of whether the learner had played before; None if they were never asked."""
        return next((each for each in _STARTS if self._tally(each)), None)

    def note_start(self, start: Start) -> None:
        def work() -> None:
            for each in _STARTS:
                self.store.put("tallies", each, int(each == start))

        self.store.change(work)

    def best(self, game: str) -> int:
        """The learner's personal best in a game, such as quick sight."""
        return self._tally(f"best {game}")

    def note_score(self, game: str, score: int) -> None:
        self.store.change(lambda: self.store.put("tallies", f"best {game}", max(score, self.best(game))))

    def _tally(self, name: str) -> int:
        return sum(row["value"] for row in self.store.read("tallies", "WHERE name = ?", name))
