"""The questions that the learner got wrong. The spaced-repetition library fsrs decides when each is asked again."""

import hashlib
import json
from collections.abc import Collection
from datetime import UTC, datetime
from typing import TYPE_CHECKING, NamedTuple

from tutor.coach.playbook.principles import PLAYBOOK
from tutor.course.position import Question
from tutor.files.yaml.shapes import load_json
from tutor.progress.store.database import Store
from tutor.progress.store.tables import StoredRow

if TYPE_CHECKING:
    import fsrs

MOST_COUNTED = 99


def fingerprint(data: object) -> str:
    """A short hash of plain data, to use as its key."""
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:24]


class Due(NamedTuple):
    """A mistake that is due to be asked again, with its key in the store."""

    key: str
    theme: str
    question: Question


class Mistakes:
    """The questions that the learner has missed, and when each is due again."""

    def __init__(self, store: Store) -> None:
        self.store = store

    def add(self, question: Question, theme: str, now: datetime | None = None) -> None:
        """Stores a missed question and makes it due at once. Each miss, even the first, is a failed fsrs review."""
        data, moment = question.data(), _moment(now)
        key, seen = fingerprint(data), moment.timestamp()

        def work() -> None:
            row = next(iter(self.store.read("mistakes", "WHERE key = ?", key)), None)
            card = json.dumps(_after_answer(row, False, moment).to_dict())
            self.store.put("mistakes", key, theme, json.dumps(data), card, min(row["due"], seen) if row else seen, seen)

        self.store.change(work)

    def reviewed(self, key: str, solved: bool, now: datetime | None = None) -> None:
        """Notes that a mistake was asked again and solved or not, and sets when it is next due."""
        moment = _moment(now)

        def work() -> None:
            for row in self.store.read("mistakes", "WHERE key = ?", key):
                card = _after_answer(row, solved, moment)
                row |= {"card": json.dumps(card.to_dict()), "due": card.due.timestamp(), "seen": moment.timestamp()}
                self.store.put("mistakes", *row.values())

        self.store.change(work)

    def _due_keys(self, theme: str | None, limit: int, now: datetime | None) -> list[str]:
        """The keys of the mistakes that are due, and then of those that a wrong clock has dated in the future.

        A theme takes in the principles that belong to it.
        """
        values = [theme, *(each.id for each in PLAYBOOK if each.theme == theme)] if theme else []
        themed = f"AND theme IN ({', '.join(f'?{place + 3}' for place in range(len(values)))})" if theme else ""
        found: list[StoredRow] = []
        for when, order in (("due <= ?1", "due"), ("seen > ?1 AND due > ?1", "seen")):
            clause, more = f"WHERE {when} {themed} ORDER BY {order} LIMIT ?2", limit - len(found)
            found += self.store.read("mistakes", clause, _moment(now).timestamp(), more, *values, only=["key"])
        return [row["key"] for row in found]

    def count_due(self, theme: str | None = None, now: datetime | None = None) -> int:
        """How many mistakes are due, up to ``MOST_COUNTED``. The limit keeps the home screen quick to open."""
        return len(self._due_keys(theme, MOST_COUNTED, now))

    def next_due_at(self) -> datetime | None:
        first = self.store.read("mistakes", "ORDER BY due LIMIT 1")
        return datetime.fromtimestamp(first[0]["due"], UTC) if first else None

    def due(self, theme: str | None = None, skip: Collection[str] = (), now: datetime | None = None) -> Due | None:
        """The due mistake that has waited longest, leaving out the keys in ``skip``; None if there is none."""
        for key in self._due_keys(theme, len(skip) + 1, now):
            for row in () if key in skip else self.store.read("mistakes", "WHERE key = ?", key):
                return Due(row["key"], row["theme"], load_json(Question, row["question"]))
        return None


def _after_answer(row: StoredRow | None, solved: bool, now: datetime) -> "fsrs.Card":
    """A mistake's review schedule (an ``fsrs.Card``), updated for one more answer. ``row`` is None for a new one."""
    import fsrs

    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card = fsrs.Card(card_id=0)
    if row and row["card"]:
        card = fsrs.Card.from_dict(json.loads(row["card"]))
    elif row:  # Version 1 kept the first miss from fsrs.
        card, _ = scheduler.review_card(card, fsrs.Rating.Again, datetime.fromtimestamp(row["due"], UTC))
    card.last_review = card.last_review and min(card.last_review, now)
    return scheduler.review_card(card, fsrs.Rating.Good if solved else fsrs.Rating.Again, now)[0]


def _moment(now: datetime | None) -> datetime:
    return now or datetime.now(UTC)
