"""Reading and writing the store's rows, so that a damaged one is never believed.

Each row is written with a seal, a checksum of its values. A row with no seal comes from an earlier version, an
import or another program, and has its values checked instead.
"""

import sqlite3
import zlib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

StoredRow = dict[str, Any]

COLUMNS: Mapping[str, Sequence[str]] = {
    "answers": ("id", "at", "source", "name", "kind", "theme", "answer", "correct", "aided"),
    "hands": ("id", "at", "record", "chips"),
    "lessons": ("lesson", "at_step", "at_part", "done", "touched"),
    "mistakes": ("key", "theme", "question", "card", "due", "seen"),
    "ratings": ("id", "at", "rating"),
    "reviews": ("id", "key", "at", "costs"),
    "skills": ("theme", "rating", "tries", "solved"),
    "steps": ("lesson", "step", "part", "clean"),
    "tallies": ("name", "value"),
    "tried": ("puzzle",),
    "unfinished": ("slot", "at", "data"),
}
GROWING = frozenset({"answers", "hands", "mistakes", "ratings", "reviews", "unfinished"})
"""The tables that grow without end, and so are never read whole in everyday use."""


class Damaged(Exception):
    """Raised when the store holds something that phom did not write."""


def _seal(table: str, row: StoredRow) -> int:
    # SQLite gives True back as 1, and a whole number as whichever type its column has.
    values = [row[column] for column in COLUMNS[table] if column != "id"]
    return zlib.crc32(ascii([table, *(float(each) if isinstance(each, int) else each for each in values)]).encode())


def sound_row(table: str, stored: Sequence[object]) -> StoredRow | None:
    """A row from its stored values, which end with the seal; None if they are damaged."""
    *values, seal = stored
    row = dict(zip(COLUMNS[table], values, strict=True))
    if seal is not None:
        return row if seal == _seal(table, row) else None
    from tutor.progress.plausible import implausible_column

    return None if implausible_column(table, row) else row


def read(db: sqlite3.Connection, table: str, clause: str = "ORDER BY rowid", *values: object) -> Iterator[StoredRow]:
    """The rows that the SQL clause picks. Raises ``Damaged`` on reaching a damaged one."""
    for stored in db.execute(f"SELECT {', '.join(COLUMNS[table])}, seal FROM {table} {clause}", values).fetchall():
        row = sound_row(table, stored)
        if row is None:
            raise Damaged
        yield row


def put(db: sqlite3.Connection, table: str, *values: object) -> None:
    """Writes one row, given in the order of its columns, in place of any that has the same key."""
    seal = _seal(table, dict(zip(COLUMNS[table], values, strict=True)))
    names, marks = ", ".join(COLUMNS[table]), ", ".join("?" * len(values))
    db.execute(f"REPLACE INTO {table} ({names}, seal) VALUES ({marks}, ?)", (*values, seal))


def seal_all(db: sqlite3.Connection) -> None:
    """Seals the rows that have no seal yet. Raises ``Damaged`` if the values of one cannot be right."""
    for table in COLUMNS:
        unsealed = "WHERE seal IS NULL ORDER BY rowid"
        places = db.execute(f"SELECT rowid FROM {table} {unsealed}").fetchall()
        seals = [(_seal(table, row), *place) for row, place in zip(read(db, table, unsealed), places, strict=True)]
        db.executemany(f"UPDATE {table} SET seal = ? WHERE rowid = ?", seals)


def add_to_tally(db: sqlite3.Connection, name: str, amount: int = 1) -> None:
    """Adds to a running total. Totals are kept as they grow, so reading one never depends on how much is stored."""
    put(db, "tallies", name, amount + sum(row["value"] for row in read(db, "tallies", "WHERE name = ?", name)))
