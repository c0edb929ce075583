"""The SQLite store. Whatever happens to it, the tutor goes on, and says what it could not keep."""

import re
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from tutor.files.disk import os_reason
from tutor.files.places import home, unused_name
from tutor.progress.migrations import migrate, store_version, version_of
from tutor.rules.errors import Reason, because

T = TypeVar("T")

_WAIT_FOR_OTHER_COPIES = 20.0
_CHECKED_WHOLE_UP_TO = 2**20
"""Bytes. A larger store is not read through at start-up; damage in it is found when it is met."""
_RUINED = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
_NOT_OUR_TABLES = re.compile("no such (table|column)|already exists|unsupported file format")
_CAUSES = {
    sqlite3.SQLITE_FULL: "disk_full",
    sqlite3.SQLITE_READONLY: "file_forbidden",
    sqlite3.SQLITE_CANTOPEN: "file_forbidden",
}


def connect(target: Path | str = ":memory:") -> sqlite3.Connection:
    # The picker runs a session in a thread of its own, so the thread that opens is not the one that uses.
    return sqlite3.connect(target, timeout=_WAIT_FOR_OTHER_COPIES, isolation_level=None, check_same_thread=False)


class Store:
    """With no path, or once saving has failed, it works in memory."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self.notices: list[Reason] = []
        """What the learner has yet to be told."""
        self._db: sqlite3.Connection | None = None
        self._identity: int | None = None

    def close(self) -> None:
        if self._db:
            self._db.close()
        self._db = None

    def rows(self, query: str, *values: object) -> list[Any]:
        return self.run(lambda db: db.execute(query, values).fetchall())

    def execute(self, statement: str, *values: object) -> None:
        self.change(lambda db: db.execute(statement, values))

    def change(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """One transaction that holds the write lock from its start, so that copies never lose each other's counts."""

        def transaction(db: sqlite3.Connection) -> T:
            with db:
                db.execute("BEGIN IMMEDIATE")
                return work(db)

        return self.run(transaction)

    def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Tries the store, then a new one if that was ruined, and then memory."""
        for may_start_afresh in (True, False):
            try:
                return work(self._connection())
            except (sqlite3.ProgrammingError, sqlite3.IntegrityError):
                raise  # Our mistake, not the store's.
            except (sqlite3.Error, OSError) as error:
                self._recover(error, may_start_afresh)
        return work(self._connection())

    def _connection(self) -> sqlite3.Connection:
        if self._db is None:
            self._db = self._open()
            migrate(self._db)
        return self._db

    def _open(self) -> sqlite3.Connection:
        if self.path is None:
            return connect()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._db = db = connect(self.path)
        status = self.path.stat()
        self._identity = status.st_ino
        version = version_of(db)
        if version > store_version():
            db.close()
            self.notices.append(because("store_newer", path=str(self.path), found=version, known=store_version()))
            self.path = None
            return connect()
        foreign = version <= 0 and db.execute("SELECT 1 FROM sqlite_master").fetchone() and version_of(db) <= 0
        if foreign or (
            status.st_size <= _CHECKED_WHOLE_UP_TO and db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",)
        ):
            raise sqlite3.DatabaseError
        return db

    def _recover(self, error: Exception, may_start_afresh: bool) -> None:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        ruined = isinstance(error, sqlite3.Error) and (code in _RUINED or _NOT_OUR_TABLES.search(str(error)))
        if self.path and may_start_afresh and ruined:
            self.close()
            with suppress(OSError):
                self._set_aside(self.path)
            return
        name = getattr(error, "sqlite_errorname", "SQLITE_CORRUPT")
        why = os_reason(error) if isinstance(error, OSError) else because(_CAUSES.get(code, "file_failed"), code=name)
        if self.path:
            self.notices.append(because("cannot_save", path=str(self.path), why=why))
        self._db, self.path = self._copy_in_memory(), None

    def _set_aside(self, path: Path) -> None:
        if path.stat().st_ino != self._identity:
            return  # Another copy has done it already, and this file is the new store.
        kept = unused_name(path, "ruined")
        path.rename(kept)
        self.notices.append(because("store_ruined", path=str(kept)))

    def _copy_in_memory(self) -> sqlite3.Connection:
        """What can still be read, so that the sitting goes on from the learner's real progress."""
        memory = connect()
        if self._db and self.path:
            with suppress(sqlite3.Error), closing(self._db) as db:
                db.execute("PRAGMA busy_timeout = 0")
                db.execute("BEGIN")
                version_of(db)  # Takes the read lock now: a backup would wait for it for ever.
                db.backup(memory)
        try:
            migrate(memory)
            if memory.execute("PRAGMA quick_check(1)").fetchone() == ("ok",) and memory.execute(
                "SELECT count(*) FROM tallies"
            ):
                return memory
        except sqlite3.Error:
            pass
        memory = connect()
        migrate(memory)
        return memory


def saved_store() -> Store:
    return Store(home() / "progress.sqlite")


def add_to_tally(db: sqlite3.Connection, name: str, amount: int = 1) -> None:
    """Totals are kept as they grow, so that reading them never depends on how much is stored."""
    db.execute(
        "INSERT INTO tallies VALUES (?1, ?2) ON CONFLICT (name) DO UPDATE SET value = value + ?2", (name, amount)
    )
