"""Getting back what can still be read from a damaged store."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

from tutor.files.hands.record_files import record_from_json
from tutor.progress import rows
from tutor.progress.hands import hand_tallies
from tutor.progress.migrations import apply_migrations, empty_store
from tutor.progress.opening import FAILURES
from tutor.progress.skills import OVERALL, START

_PAGE_SIZE = 4096
_MOST_FAILED_READS = 5000

Found = dict[int, rows.StoredRow]
"""The sound rows of one table, by rowid."""


def rescued(damaged: bytes) -> sqlite3.Connection:
    """A new store in memory, with every row of the damaged file that is sound."""
    found: dict[str, Found] = {table: {} for table in rows.COLUMNS}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        for number, content in enumerate(_readings(damaged, Path(scratch))):
            (copy := Path(scratch, f"{number}.sqlite")).write_bytes(content)
            with suppress(*FAILURES), closing(sqlite3.connect(copy)) as db:
                db.text_factory = _decoded
                db.execute("PRAGMA writable_schema = ON")  # So that one garbled definition does not hide the others.
                for table in found:
                    found[table] = found[table] or _sound_rows(db, table)
    store = empty_store()
    for table, some in found.items():
        for _, row in sorted(some.items()):
            rows.put(store, table, *row.values())
    _recount(store)
    return store


def _decoded(text: bytes) -> str | bytes:
    try:
        return text.decode()
    except UnicodeDecodeError:
        return text  # No column may hold bytes, so this row is dropped, and the scan goes on.


def _readings(damaged: bytes, scratch: Path) -> Iterator[bytes]:
    """The file as it is, and then with a new first page, which holds the header and the tables' definitions.

    Every store begins as version 1, so its tables start on the same pages as those of a new one.
    """
    yield damaged
    with closing(sqlite3.connect(scratch / "model.sqlite", isolation_level=None)) as model:
        model.executescript(f"PRAGMA page_size = {_PAGE_SIZE}; PRAGMA synchronous = OFF")
        apply_migrations(model, 1)
        for table, columns in rows.COLUMNS.items():
            had = len(model.execute(f"SELECT * FROM {table}").description)
            for column in (*columns[had:], "seal"):
                model.execute(f"ALTER TABLE {table} ADD COLUMN {column} {'INT' if column == 'seal' else 'REAL'}")
    page = bytearray((scratch / "model.sqlite").read_bytes()[:_PAGE_SIZE])
    page[28:32] = bytes(4)  # With no page count in the header, SQLite goes by the size of the file.
    yield bytes(page) + damaged[_PAGE_SIZE:] + bytes(-len(damaged) % _PAGE_SIZE)


def _sound_rows(db: sqlite3.Connection, table: str) -> Found:
    """Columns go by their place, as their names may be damaged too."""
    found: Found = {}
    size = len(rows.COLUMNS[table]) + 1
    for rowid, *stored in _scan(db, table):
        if table == "mistakes" and not any(stored[5:]):
            stored = [*stored[:5], 0.0]  # Version 1 does not say when a mistake was last seen.
        if len(stored) in (size - 1, size) and (row := rows.sound_row(table, [*stored, None][:size])):
            found[rowid] = row
    return found


def _scan(db: sqlite3.Connection, table: str) -> Iterator[tuple[Any, ...]]:
    """Every row that SQLite can give. After a page that it cannot read, it tries the following rowids in turn."""
    try:
        db.execute(f"SELECT * FROM {table} LIMIT 0")
    except FAILURES:
        return  # Its definition is lost, so no row of it can be read.
    start = failures = 0
    while failures < _MOST_FAILED_READS:
        try:
            # One at a time, because Python reads a row ahead, and would lose a good row with the bad one after it.
            row = db.execute(
                f"SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1", (start,)
            ).fetchone()
        except OverflowError:
            return
        except FAILURES:
            start, failures = start + 1, failures + 1
            continue
        if row is None:
            return
        yield row
        start = max(start, row[0]) + 1


def _recount(db: sqlite3.Connection) -> None:
    """Works out again those totals that were lost, from the rows that they sum up."""
    known = {row["name"] for row in rows.read(db, "tallies")}
    if not known >= {"hands_played", "chips", "won", "u", "mom"}:
        for hand in rows.read(db, "hands"):
            for name, amount in hand_tallies(record_from_json(hand["record"])).items():
                if name not in known:
                    rows.add_to_tally(db, name, amount)
    if "puzzles_tried" not in known and (answers := list(rows.read(db, "answers", "WHERE source != 'lesson'"))):
        rows.add_to_tally(db, "puzzles_tried", len(answers) - sum(_is_retry(*pair) for pair in pairwise(answers)))
    ratings = [row["rating"] for row in rows.read(db, "ratings")]
    if ratings and not any(rows.read(db, "skills", "WHERE theme = ?", OVERALL)):
        solved = sum(after > before for before, after in pairwise([START, *ratings]))
        rows.put(db, "skills", OVERALL, ratings[-1], len(ratings), solved)


def _is_retry(before: rows.StoredRow, answer: rows.StoredRow) -> bool:
    same = all(answer[column] == before[column] for column in ("source", "name", "kind"))
    return bool(same and answer["aided"] and not before["correct"] and before["answer"] != "!")
