"""The evenings of a real table, kept hand by hand."""

import json
import os
import time
from collections.abc import Callable
from dataclasses import replace

from tutor.files.faults import bad_file
from tutor.files.hands.scores import Heading, Score, SettledHand
from tutor.files.storage import disk
from tutor.files.storage.places import home, set_aside
from tutor.files.yaml.shapes import dump, load, load_json
from tutor.files.yaml.values import read_versioned
from tutor.progress.mistakes import fingerprint
from tutor.progress.sheet import Evening
from tutor.progress.store.database import Store
from tutor.progress.store.tables import StoredRow

SCORE_FILE = "score.yaml"
"""Where phom 1.0 kept the one score that it had."""


class Evenings:
    """The evenings in the store."""

    def __init__(self, store: Store) -> None:
        self.store = store

    def recent(self, most: int = 20, skipped: int = 0) -> list[Evening]:
        """The evenings in which a hand was settled, the one that was changed last first."""
        return list(map(self._whole, self.store.read("evenings", "ORDER BY at DESC LIMIT ? OFFSET ?", most, skipped)))

    def latest(self) -> Evening | None:
        return next(iter(self.recent(1)), None)

    def going_on(self) -> Evening | None:
        """The latest evening, unless that has been ended."""
        return evening if (evening := self.latest()) and not evening.heading.ended else None

    def as_stored(self, evening: Evening) -> Evening:
        """The evening as it stands now, with what another copy of phom has added."""
        rows = self.store.read("evenings", "WHERE key = ?", evening.key)
        return self._whole(rows[0]) if rows else replace(evening, hands=())

    def has_hand(self, key: str) -> bool:
        return bool(self.store.read("settled", "WHERE key = ?", key))

    def _whole(self, row: StoredRow) -> Evening:
        rows = self.store.read("settled", "WHERE evening = ? ORDER BY rowid", row["key"])
        hands = [(each["key"], _dated(each)) for each in rows]
        hands.sort(key=lambda each: each[1].first_at)
        began = hands[0][1].first_at / 1000 if hands else row["at"]
        return Evening(row["key"], load_json(Heading, row["start"]), tuple(hands), began)

    def write(self, evening: Evening, key: str, hand: SettledHand) -> None:
        """Stores a new or a changed hand under ``key``. An evening that had been ended is open again."""

        def work() -> None:
            first_at = next((_dated(row).first_at for row in self.store.read("settled", "WHERE key = ?", key)), 0)
            now = self._put(evening.key, replace(self.as_stored(evening).heading, ended=None, given_to=None))
            self.store.put("settled", key, evening.key, now, json.dumps(dump(replace(hand, first_at=first_at))))

        self.store.change(work)

    def change(self, evening: Evening, change: Callable[[Heading], Heading]) -> Evening:
        """Changes the evening's heading, and returns the evening. One with no hand is not stored yet."""

        def work() -> Evening:
            now = self.as_stored(evening)
            heading = change(now.heading)
            if now.hands or now.heading.hands:
                self._put(now.key, heading)
            return replace(now, heading=heading)

        return self.store.change(work)

    def rename(self, evening: Evening, old: str, new: str) -> Evening:
        """Gives a player another name in the heading and in every hand, and returns the evening."""

        def work() -> Evening:
            before = self.as_stored(evening)
            for key, hand in before.hands:
                self.write(before, key, hand.renamed(old, new))
            return self.change(evening, lambda _: before.heading.renamed(old, new))

        return self.store.change(work)

    def _put(self, key: str, heading: Heading) -> float:
        """Stores a heading, and makes its evening the latest one, even if the system clock has gone back."""
        others = self.store.read("evenings", "ORDER BY at DESC LIMIT 1")
        now: float = max([time.time(), *(row["at"] + 0.002 for row in others)])
        self.store.put("evenings", key, now, json.dumps(dump(heading)))
        return now

    def take_back(self, evening: Evening, key: str) -> None:
        """Deletes a hand, and its evening too if no hand is left in that."""
        self.store.delete("settled", "WHERE key = ?", key)
        if not evening.heading.hands:
            self.store.delete("evenings", "WHERE key = ? AND key NOT IN (SELECT evening FROM settled)", evening.key)

    def take_in_score_file(self) -> None:
        """Moves an earlier release's ``score.yaml`` into the store, and then renames that file. Raises ``BadFile``."""
        path = home() / SCORE_FILE
        if not os.path.exists(path):
            return
        with disk.naming(path):
            score, written = load(Score, read_versioned(path)), path.stat().st_mtime
            if not score.has_a_number_for_each:
                raise bad_file("names_count", count=len(score.names), players=len(score.totals))
            if not self.store.read("evenings", "WHERE key = ?", key := fingerprint(dump(score))):
                self.store.put("evenings", key, max(0, min(written, time.time())), json.dumps(dump(score)))
            if self.store.path:
                set_aside(path)


def _dated(row: StoredRow) -> SettledHand:
    hand = load_json(SettledHand, row["result"])
    return replace(hand, first_at=hand.first_at or round(row["at"] * 1000))
