"""Hands played or entered, and what their reviews found."""

import json
import time
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from tutor.files.hands.record_files import AnyRecord, record_from_json
from tutor.files.hands.records import Record
from tutor.progress.assessment import Assessment, Keeping
from tutor.progress.mistakes import fingerprint
from tutor.progress.store.database import Store

HABIT_WINDOW = 40
"""Habits are measured over this many of the latest reviewed hands."""


class Reviewed(NamedTuple):
    """A hand that the coach has reviewed, and when."""

    at: float
    assessment: Assessment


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

    def note_review(self, record: AnyRecord, costs: Mapping[str, float], assessment: Assessment | None = None) -> bool:
        """Keeps a hand's first review, with its costs by theme. Tells whether this was the first."""
        key = fingerprint(record.data())

        def work() -> bool:
            first = not any(self.store.read("reviews", "WHERE key = ?", key))
            if first:
                self.store.put(
                    "reviews", None, key, time.time(), json.dumps(costs), assessment and json.dumps(assessment)
                )
            return first

        return self.store.change(work)

    def reviewed(self, count: int) -> list[Reviewed]:
        """The latest reviewed hands, newest first. Of one that an earlier release reviewed, only the cost is known."""
        found = []
        for row in self.store.read("reviews", "ORDER BY id DESC LIMIT ?", count):
            whole = json.dumps(Assessment(sum(json.loads(row["costs"]).values()), 1.0, {}))
            stored = Assessment(*json.loads(row["assessment"] or whole))
            principles = {name: Keeping(*each) for name, each in stored.principles.items()}
            found.append(Reviewed(row["at"], stored._replace(principles=principles)))
        return found

    def habits(self) -> dict[str, float]:
        """What the learner's mistakes of each theme cost a hand, the costliest first."""
        rows = self.store.read("reviews", "ORDER BY id DESC LIMIT ?", HABIT_WINDOW, only=["costs"])
        totals = Counter[str]()
        for row in rows:
            totals.update(json.loads(row["costs"]))
        return {theme: totals[theme] / len(rows) for theme in sorted(totals, key=lambda each: (-totals[each], each))}
