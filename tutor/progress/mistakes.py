"""Mistakes, kept as positions and brought back on fsrs's schedule."""

import hashlib
import json
import sqlite3
from collections.abc import Collection
from datetime import UTC, datetime
from typing import Any, NamedTuple

from tutor.course.position import Question
from tutor.course.registry import pose
from tutor.files.shapes import load
from tutor.files.yaml_reader import as_node
from tutor.progress.store import Store
from tutor.rules.errors import PhomError

MOST_COUNTED = 99


def fingerprint(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:24]


class Due(NamedTuple):
    key: str
    theme: str
    question: Question


class Mistakes:
    def __init__(self, store: Store) -> None:
        self.store = store

    def add(self, question: Question, theme: str, now: datetime | None = None) -> None:
        """A mistake is due at once. One that is made again keeps its history, and is due again."""
        data = question.data()
        self.store.execute(
            "INSERT INTO mistakes VALUES (?, ?, ?, '', ?4) ON CONFLICT (key) DO UPDATE SET due = min(due, ?4)",
            *(fingerprint(data), theme, json.dumps(data), _moment(now).timestamp()),
        )

    def _waiting(self, columns: str, theme: str | None, limit: int, now: datetime | None) -> list[Any]:
        only, values = ("AND theme = ?", [theme]) if theme else ("", [])
        query = f"SELECT {columns} FROM mistakes WHERE due <= ? {only} ORDER BY due LIMIT ?"
        return self.store.rows(query, _moment(now).timestamp(), *values, limit)

    def count_due(self, theme: str | None = None, now: datetime | None = None) -> int:
        """Counts no further than ``MOST_COUNTED``, so that the menu opens as fast with any backlog."""
        return len(self._waiting("due", theme, MOST_COUNTED, now))

    def next_due_at(self) -> datetime | None:
        due = self.store.rows("SELECT min(due) FROM mistakes")[0][0]
        return None if due is None else datetime.fromtimestamp(due, UTC)

    def due(self, theme: str | None = None, skip: Collection[str] = (), now: datetime | None = None) -> Due | None:
        """The mistake that has waited longest."""
        for key, its_theme, text in self._waiting("key, theme, question", theme, len(skip) + 20, now):
            try:
                question = load(Question, as_node(json.loads(text)))
                pose(question)
            except (ValueError, PhomError):
                continue  # A damaged row stays where it is, and must not hold up the others.
            if key not in skip:
                return Due(key, its_theme, question)
        return None

    def reviewed(self, key: str, solved: bool, now: datetime | None = None) -> None:
        import fsrs

        def work(db: sqlite3.Connection) -> None:
            (text,) = db.execute("SELECT card FROM mistakes WHERE key = ?", (key,)).fetchone() or ("",)
            try:
                card = fsrs.Card.from_dict(json.loads(text))
            except (ValueError, KeyError, TypeError):
                card = fsrs.Card(card_id=0)
            scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
            card, _ = scheduler.review_card(card, fsrs.Rating.Good if solved else fsrs.Rating.Again, _moment(now))
            db.execute(
                "UPDATE mistakes SET card = ?, due = ? WHERE key = ?",
                (json.dumps(card.to_dict()), card.due.timestamp(), key),
            )

        self.store.change(work)


def _moment(now: datetime | None) -> datetime:
    return now or datetime.now(UTC)
