"""Opening the store's file: checking it, bringing it up to this version, and telling its failures apart."""

import sqlite3
from contextlib import closing
from pathlib import Path

from tutor.files.storage.disk import os_reason
from tutor.progress.store import tables
from tutor.progress.store.migrations import apply_migrations, empty_store, has_its_tables, store_version, version_of
from tutor.rules.errors import PhomError, Reason, because

SILENT_WAIT = 1.0
"""Seconds for which SQLite waits for another program's lock, in each try."""
_PAGES_CHECKED_UP_TO = 2**20
"""Bytes. A larger store has its pages checked only when it is backed up."""

FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError, MemoryError, tables.Damaged)
"""What using a store can raise. Damage may come as text that cannot be decoded, or as a value of absurd size."""

_SIGNS_OF_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_TOOBIG}
_CAUSES = {
    sqlite3.SQLITE_BUSY: "store_locked",
    sqlite3.SQLITE_FULL: "disk_full",
    sqlite3.SQLITE_READONLY: "file_forbidden",
    sqlite3.SQLITE_CANTOPEN: "file_forbidden",
}


class NewerStore(PhomError):
    """The error for a store that was written by a later phom."""


def connect(path: Path) -> sqlite3.Connection:
    """Opens the store's file, unchecked, for use from any thread. Transactions must be begun explicitly."""
    # The full screen runs a session in a thread of its own, so one thread opens and another uses.
    return sqlite3.connect(path, timeout=SILENT_WAIT, isolation_level=None, check_same_thread=False)


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)) & 0xFF


def is_locked(error: Exception) -> bool:
    """Whether one of ``FAILURES`` means that another program has the store locked."""
    return _code(error) == sqlite3.SQLITE_BUSY


def is_damage(error: Exception) -> bool:
    """Whether one of ``FAILURES`` means that the store's content is damaged."""
    return not isinstance(error, OSError) and _code(error) in _SIGNS_OF_DAMAGE


def cause_of(error: Exception) -> Reason:
    """Turns an error from the store into a ``Reason`` to show the learner, such as that the disk is full."""
    if isinstance(error, OSError):
        return os_reason(error)
    if is_damage(error):
        return because("store_damaged")
    return because(_CAUSES.get(_code(error), "file_failed"), code=getattr(error, "sqlite_errorname", ""))


def is_emptied(path: Path) -> bool:
    """Whether the file is shorter than any database. SQLite would take it for a new one, and write over it."""
    return path.stat().st_size < 512


def make_ready(db: sqlite3.Connection, path: Path, thorough: bool = False) -> None:
    """Checks the store and migrates it. Raises ``NewerStore``, or one of ``FAILURES``, and then changes nothing.

    A ``thorough`` check reads every page and every value, which takes seconds for a large store.
    """
    # The version is read again under the lock, as another copy may have got there first.
    migrating = version_of(db) < store_version()
    with db:
        db.execute("BEGIN IMMEDIATE" if migrating else "BEGIN")
        if (version := version_of(db)) > store_version():
            raise NewerStore(because("store_newer", path=str(path), found=version, known=store_version()))
        pages_too = thorough or path.stat().st_size <= _PAGES_CHECKED_UP_TO
        if not has_its_tables(db) or (pages_too and db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",)):
            raise tables.Damaged
        apply_migrations(db)
        for table in tables.COLUMNS if thorough else tables.SMALL_TABLES:
            tables.read(db, table)


def copy_in_memory(path: Path) -> sqlite3.Connection:
    """A copy of the whole store in memory, checked and up to date; an empty store if there is no file.

    The file is only read, so this works on a full or read-only disk.
    """
    memory = empty_store(0)
    try:
        if is_emptied(path):
            raise tables.Damaged
    except (FileNotFoundError, NotADirectoryError):
        return empty_store()
    with closing(connect(path)) as db:
        db.execute("BEGIN")
        version_of(db)  # Takes the read lock now: a backup would wait for it for ever.
        db.backup(memory)
    make_ready(memory, path, thorough=True)
    return memory
