"""The store's tables, and reading and writing their rows. Every value is checked as it is read."""

import sqlite3
from collections.abc import Mapping, Sequence
from typing import Any

from tutor.progress.store.values import impossible_column

StoredRow = dict[str, Any]

COLUMNS: Mapping[str, Sequence[str]] = {
    "answers": ("id", "at", "source", "name", "kind", "theme", "answer", "correct", "aided", "question"),
    "days": ("day", "done", "plan"),
    "drilled": ("id", "at", "principle", "correct"),
    "evenings": ("key", "at", "start"),
    "hands": ("id", "at", "record", "chips"),
    "lessons": ("lesson", "at_step", "at_part", "done", "touched"),
    "mistakes": ("key", "theme", "question", "card", "due", "seen"),
    "ratings": ("id", "at", "rating"),  # No longer written. It keeps what earlier releases stored.
    "reviews": ("id", "key", "at", "costs", "assessment"),
    "settled": ("key", "evening", "at", "result"),
    "skills": ("theme", "rating", "tries", "solved"),
    "steps": ("lesson", "step", "part", "clean"),
    "tallies": ("name", "value"),
    "tried": ("puzzle",),
    "unfinished": ("slot", "at", "data"),
}
EVENING_TABLES = ("evenings", "settled")
SMALL_TABLES = ("lessons", "skills", "steps", "tallies", "tried")
"""The others grow without end, and so are never read whole in everyday use."""


class Damaged(Exception):
    """Raised when the store holds something that phom cannot have written."""


def read(
    db: sqlite3.Connection, table: str, clause: str = "ORDER BY rowid", *values: object, only: Sequence[str] = ()
) -> list[StoredRow]:
    """The rows that the SQL clause picks, whole or ``only`` some columns. Raises ``Damaged`` on an invalid value."""
    columns = only or COLUMNS[table]
    found = db.execute(f"SELECT {', '.join(columns)} FROM {table} {clause}", values)
    rows = [dict(zip(columns, stored, strict=True)) for stored in found]
    if any(impossible_column(table, row) for row in rows):
        raise Damaged
    return rows


def put(db: sqlite3.Connection, table: str, *values: object) -> None:
    """Writes one row, given in the order of its columns, in place of any that has the same key."""
    db.execute(f"REPLACE INTO {table} ({', '.join(COLUMNS[table])}) VALUES ({', '.join('?' * len(values))})", values)
