"""The evenings of a real table, kept hand by hand. Totals are worked out from the hands, and never stored."""

import json
import os
import time
from typing import NamedTuple

from tutor.files.faults import bad_file
from tutor.files.hands.scores import Score, SettledHand
from tutor.files.storage import disk
from tutor.files.storage.places import home, set_aside
from tutor.files.yaml.shapes import dump, load, load_json
from tutor.files.yaml.values import read_versioned
from tutor.progress.mistakes import fingerprint
from tutor.progress.store.database import Store

SCORE_FILE = "score.yaml"
"""Where phom 1.0 kept the one score that it had."""


class Evening(NamedTuple):
    """An evening's key in the store, and the score before its first stored hand."""

    key: str
    start: Score


class Evenings:
    """The evenings in the store."""

    def __init__(self, store: Store) -> None:
        self.store = store

    def recent(self) -> list[Evening]:
        """The last twenty evenings in which a hand was settled, the latest first."""
        rows = self.store.read("evenings", "ORDER BY at DESC LIMIT 20")
        return [Evening(row["key"], load_json(Score, row["start"])) for row in rows]

    def score(self, evening: Evening, before: str | None = None) -> Score:
        """The score after all the evening's hands, or after those that came ``before`` the hand with that key."""
        score = evening.start
        for row in self.store.read("settled", "WHERE evening = ? ORDER BY rowid", evening.key):
            if row["key"] == before:
                break
            score = score.after(load_json(SettledHand, row["result"]))
        return score

    def add(self, evening: Evening, key: str, hand: SettledHand) -> None:
        """Stores a hand under ``key``, and makes its evening the latest one, even if the system clock has gone back."""

        def work() -> None:
            others = self.store.read("evenings", "ORDER BY at DESC LIMIT 1")
            now = max([time.time(), *(row["at"] + 0.001 for row in others)])
            self.store.put("evenings", evening.key, now, json.dumps(dump(evening.start)))
            self.store.put("settled", key, evening.key, now, json.dumps(dump(hand)))

        self.store.change(work)

    def take_back(self, evening: Evening, key: str) -> None:
        """Deletes a hand, and its evening too if no hand is left in that."""
        self.store.delete("settled", "WHERE key = ?", key)
        if not evening.start.hands:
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
