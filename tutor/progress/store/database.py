"""The SQLite store. If it fails, the tutor keeps running and tells the learner what could not be saved."""

import os
import shutil
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from tutor.files.storage.locks import locked
from tutor.files.storage.places import home, set_aside, unused_name
from tutor.progress.store import backups, opening, tables
from tutor.progress.store.migrations import empty_store
from tutor.progress.store.opening import FAILURES, NewerStore
from tutor.rules.errors import Reason, Unavailable, because

T = TypeVar("T")

TRIES_WHEN_LOCKED = 10


class Store:
    """The database of the learner's progress. With no path, or once saving has failed, it is kept only in memory."""

    def __init__(self, path: Path | None = None, waiting: Callable[[Reason], None] = lambda why: None) -> None:
        self.path, self.waiting = path, waiting
        """``waiting`` is told when another program keeps the store locked for more than a moment."""
        self.notices: list[Reason] = []
        """What the learner has yet to be told."""
        self.blind = False
        """True if the file could not be read at all, so that the stand-in is empty."""
        self._changed = False
        self._db: sqlite3.Connection | None = None
        self._identity: int | None = None

    @classmethod
    def holding(cls, db: sqlite3.Connection) -> "Store":
        """A store over a database in memory, such as an export's."""
        store = cls()
        store._db = db
        return store

    def close(self) -> None:
        """Ends the sitting. If it has changed the store, that is backed up."""
        self._disconnect()
        if self._changed and self.path:
            backups.back_up_soon(self.path)
        self._changed = False

    def _disconnect(self) -> None:
        if self._db:
            self._db.close()
        self._db = None

    def read(
        self, table: str, clause: str = "ORDER BY rowid", *values: object, only: Sequence[str] = ()
    ) -> list[tables.StoredRow]:
        """The rows of a table that the SQL clause picks, whole or ``only`` some columns."""
        return self.run(lambda db: tables.read(db, table, clause, *values, only=only))

    def put(self, table: str, *values: object) -> None:
        """Writes one row, given in the order of its columns, in place of any that has the same key."""
        self.change(lambda: self.run(lambda db: tables.put(db, table, *values)))

    def delete(self, table: str, clause: str = "", *values: object) -> None:
        """Deletes the rows that the SQL clause picks."""
        self.change(lambda: self.run(lambda db: db.execute(f"DELETE FROM {table} {clause}", values)))

    def add_to_tally(self, name: str, amount: int = 1) -> None:
        """Adds to a running total. Call it within ``change``."""
        self.put("tallies", name, amount + sum(row["value"] for row in self.read("tallies", "WHERE name = ?", name)))

    def change(self, work: Callable[[], T]) -> T:
        """Runs ``work`` as one transaction, and gives its result. After a failure, ``work`` may be run again.

        It holds the write lock from its start, so that copies of phom never lose each other's counts.
        """

        def transaction(db: sqlite3.Connection) -> T:
            if db.in_transaction:
                return work()
            with db:
                db.execute("BEGIN IMMEDIATE")
                return work()

        self._changed = True
        return self.run(transaction)

    def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Runs ``work`` on the database. A damaged file is restored first; if it is unusable, one in memory is used."""
        if self._db and self._db.in_transaction:
            return work(self._db)  # A failure is for the outer call to deal with.
        may_restore = True
        while path := self.path:
            try:
                return self.patiently(lambda: work(self._connection(path)))
            except (sqlite3.ProgrammingError, sqlite3.IntegrityError):
                raise  # Our mistake, not the store's.
            except NewerStore as error:
                self._stand_in(None, error.reason)
            except FAILURES as error:
                self._disconnect()
                if not (opening.is_damage(error) and may_restore and self._restore(path)):
                    notice = because("cannot_save", path=str(path), why=opening.cause_of(error))
                    self._stand_in(_what_can_be_read(path), notice)
                may_restore = False
        self._db = self._db or empty_store()
        return work(self._db)

    def require_readable(self) -> None:
        """Raises ``Unavailable`` if the learner's progress could not be read, so that no zeros are shown for it."""
        if self.blind:
            raise Unavailable(unusable(self.notices.pop()))

    def patiently(self, attempt: Callable[[], T]) -> T:
        """Calls ``attempt``. If another program has the store locked, it calls ``waiting`` and retries for a time."""
        for tries in range(1, TRIES_WHEN_LOCKED):
            try:
                return attempt()
            except sqlite3.OperationalError as error:
                if not opening.is_locked(error):
                    raise
            if tries == 1:
                self.waiting(because("store_waiting", seconds=round(TRIES_WHEN_LOCKED * opening.SILENT_WAIT)))
        return attempt()

    def _connection(self, path: Path) -> sqlite3.Connection:
        if self._identity != _identity(path):
            self._disconnect()  # Another copy has restored the store, so this file is a new one.
        if self._db is None:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists() and backups.backups_of(path):  # The new store's backups would push them out.
                self.notices.append(because("store_missing", path=str(set_aside(path.with_name("backups")))))
            emptied = path.exists() and opening.is_emptied(path) and backups.backups_of(path)
            db = opening.connect(path)
            try:
                self._identity = _identity(path)
                if emptied:
                    raise tables.Damaged
                opening.make_ready(db, path, thorough=backups.damage_flag(path).exists())
                with suppress(OSError):
                    backups.damage_flag(path).unlink()
            except BaseException:
                db.close()
                raise
            self._db = db
        return self._db

    def _restore(self, path: Path) -> bool:
        """Keeps the damaged file aside, and puts a sound store in its place. Tells whether that could be done."""
        with suppress(*FAILURES), locked(path):
            if self._identity == _identity(path):  # Otherwise another copy has done it.
                sound, date = backups.stand_in_for(path)
                with closing(sound):
                    kept = shutil.copyfile(path, unused_name(path))
                    backups.write_store(sound, path)
                    code = "store_restored" if date else "store_rescued" if sound.total_changes else "store_ruined"
                    self.notices.append(because(code, path=str(kept), at=date, count=sound.total_changes))
            return True
        return False

    def _stand_in(self, copy: sqlite3.Connection | None, notice: Reason) -> None:
        self.notices.append(notice)
        self._db, self.path, self.blind = copy, None, copy is None


def _identity(path: Path) -> int | None:
    return os.stat(path).st_ino if os.path.exists(path) else None


def _what_can_be_read(path: Path) -> sqlite3.Connection | None:
    """A copy in memory of a store that cannot be written to, so that the sitting goes on from real progress."""
    with suppress(*FAILURES, NewerStore):
        try:
            return opening.copy_in_memory(path)
        except FAILURES as error:
            return backups.stand_in_for(path)[0] if opening.is_damage(error) else None
    return None


def unusable(notice: Reason) -> Reason:
    """Rewords a “cannot save” notice as an error, for a command that needs the real store."""
    return because("store_unusable", **notice.details) if notice.code == "cannot_save" else notice


def saved_store(waiting: Callable[[Reason], None] = lambda why: None) -> Store:
    """The store in the learner's data folder. Its file is opened on first use."""
    return Store(home() / "progress.sqlite", waiting)
