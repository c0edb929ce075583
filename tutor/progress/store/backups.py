"""Backs up the store after each run of phom, and finds a replacement for a store that is damaged."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from tutor.files.storage import disk
from tutor.files.storage.background import start_elsewhere
from tutor.files.storage.locks import locked
from tutor.progress.store import tables
from tutor.progress.store.migrations import empty_store
from tutor.progress.store.opening import FAILURES, NewerStore, connect, copy_in_memory, is_damage
from tutor.progress.store.values import impossible_column

COPIES_KEPT = 5
AT_ONCE_UP_TO = 200 * 2**10
"""Bytes. A larger store is checked and copied by another process, so that leaving never waits."""
_DATE = "%Y-%m-%d_%H-%M"


def backups_of(store: Path) -> list[tuple[int, datetime, Path]]:
    """Each backup's number, date and file, the latest first. The order is by number, in case the clock was wrong."""
    found = []
    for path in store.with_name("backups").glob("*_*.sqlite"):
        number, _, date = path.stem.partition("_")
        with suppress(ValueError):
            found.append((int(number), datetime.strptime(date, _DATE), path))
    return sorted(found, reverse=True)


def damage_flag(store: Path) -> Path:
    """The path of a marker file. A backup that finds damage creates it, so that the next run checks the store."""
    return store.with_name(f".{store.name}.damaged")


def checked_copy(store: Path) -> sqlite3.Connection:
    """As ``copy_in_memory``, but damage also leaves the marker file, so that the next run restores the store."""
    try:
        return copy_in_memory(store)
    except FAILURES as error:
        if is_damage(error):
            damage_flag(store).touch()
        raise


def back_up_soon(store: Path) -> None:
    """Backs up a small store now, and a large one in the background."""
    with suppress(OSError):
        if store.stat().st_size <= AT_ONCE_UP_TO:
            back_up(store)
        else:
            start_elsewhere(back_up, store)


def back_up(store: Path) -> None:
    """Copies the store into ``backups/`` if all of it is sound, and deletes all but the latest few copies."""
    folder = store.with_name("backups")
    with suppress(*FAILURES, NewerStore), locked(folder):
        sound, earlier = checked_copy(store), backups_of(store)
        folder.mkdir(exist_ok=True)
        with closing(sound):
            write_store(sound, folder / f"{earlier[0][0] + 1 if earlier else 1}_{datetime.now():{_DATE}}.sqlite")
        for _, _, path in earlier[COPIES_KEPT - 1 :]:
            path.unlink()


def write_store(db: sqlite3.Connection, path: Path) -> None:
    """Writes the database to this file, in one step."""
    with disk.replacing(path) as draft, closing(connect(draft)) as copy:
        db.backup(copy)


def stand_in_for(damaged: Path) -> tuple[sqlite3.Connection, datetime | None]:
    """Loads the latest sound backup into memory, with its date. With none, it salvages what it can of the store.

    A whole evening's score may be newer than the backup, so later hands of the score sheet are salvaged either way.
    """
    for _, date, path in backups_of(damaged):
        with suppress(*FAILURES, NewerStore):
            return _with_later_rows(copy_in_memory(path), damaged, tables.EVENING_TABLES), date
    return _with_later_rows(empty_store(), damaged, tables.COLUMNS), None


def _with_later_rows(sound: sqlite3.Connection, damaged: Path, of_tables: Iterable[str]) -> sqlite3.Connection:
    """Adds to ``sound`` each row of these tables that SQLite can still read, and that is later than its last one."""
    with closing(connect(damaged)) as db:
        db.row_factory, db.text_factory = sqlite3.Row, lambda text: text.decode(errors="surrogateescape")
        for table in of_tables:
            columns, since = tables.COLUMNS[table], max((row["at"] for row in tables.read(sound, table)), default=-1)
            found: dict[int, tables.StoredRow] = {}
            for order in ("ASC", "DESC"):  # From both ends, as far as a page that cannot be read.
                with suppress(*FAILURES, KeyError):
                    db.execute("PRAGMA writable_schema = ON")  # With this, SQLite reads a file that is cut short.
                    for stored in db.execute(f"SELECT rowid, * FROM {table} ORDER BY rowid {order}"):
                        # Earlier versions lack these columns.
                        row = {"seen": 0.0, "assessment": None, "question": None} | dict(stored)
                        found[stored[0]] = {column: row[column] for column in columns}
            for _, row in sorted(found.items()):
                if not impossible_column(table, row) and row.get("at", 0) > since:
                    tables.put(sound, table, *row.values())
    return sound
