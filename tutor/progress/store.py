"""The SQLite store. Whatever happens to it, the tutor goes on, and says what it could not keep."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from tutor.files.storage import disk
from tutor.files.storage.locks import locked
from tutor.files.storage.places import home, unused_name
from tutor.progress import opening, rows
from tutor.progress.migrations import empty_store
from tutor.progress.opening import FAILURES, NewerStore
from tutor.rules.errors import Reason, because

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

TRIES_WHEN_LOCKED = 10


class Store:
    """The database of the learner's progress. With no path, or once saving has failed, it is a stand-in in memory."""

    def __init__(self, path: Path | None = None, waiting: Callable[[Reason], None] = lambda why: None) -> None:
        self.path, self.waiting = path, waiting
        """``waiting`` is told when another program keeps the store locked for more than a moment."""
        self.notices: list[Reason] = []
        """What the learner has yet to be told."""
        self.blind = False
        """The learner has progress, and the stand-in knows nothing of it."""
        self.set_aside: Path | None = None
        """Where this run has kept a damaged store."""
        self._db: sqlite3.Connection | None = None
        self._identity: int | None = None

    @classmethod
    def holding(cls, db: sqlite3.Connection) -> "Store":
        """A store over a database in memory, such as an export's."""
        store = cls()
        store._db = db
        return store

    def close(self) -> None:
        if self._db:
            self._db.close()
        self._db = None

    def read(self, table: str, clause: str = "ORDER BY rowid", *values: object) -> list[rows.StoredRow]:
        """The rows of a table that the SQL clause picks, each checked for damage."""
        return self.run(lambda db: list(rows.read(db, table, clause, *values)))

    def change(self, work: Work[T]) -> T:
        """Runs ``work`` in one transaction, and gives its result.

        It holds the write lock from its start, so that copies never lose each other's counts. Changes that ``work``
        makes through this store are part of it. ``work`` may be run again after a failure.
        """

        def transaction(db: sqlite3.Connection) -> T:
            if db.in_transaction:
                return work(db)
            with db:
                db.execute("BEGIN IMMEDIATE")
                return work(db)

        return self.run(transaction)

    def run(self, work: Work[T]) -> T:
        """Runs ``work`` on the store; if that is damaged, on what can be rescued; and failing that, on a stand-in."""
        if self._db and self._db.in_transaction:
            return work(self._db)  # A failure is for the outer call to deal with.
        may_rescue = True
        while path := self.path:
            try:
                return self.patiently(lambda: work(self._connection(path)))
            except (sqlite3.ProgrammingError, sqlite3.IntegrityError):
                raise  # Our mistake, not the store's.
            except NewerStore as error:
                self._stand_in(None, error.reason)
            except FAILURES as error:
                self.close()
                if not (opening.is_damage(error) and may_rescue and self._rescue(path)):
                    notice = because("cannot_save", path=str(path), why=opening.cause_of(error))
                    self._stand_in(_what_can_be_read(path), notice)
                may_rescue = False
        self._db = self._db or empty_store()
        return work(self._db)

    def patiently(self, attempt: Callable[[], T]) -> T:
        """Calls ``attempt``, retrying for a while if another program has the store locked, and tells ``waiting``."""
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
            self.close()  # Another copy has rescued the store, so this file is a new one.
        if self._db is None:
            path.parent.mkdir(parents=True, exist_ok=True)
            db = opening.connect(path)
            try:
                self._identity = _identity(path)
                opening.make_ready(db, path, whole=path.stat().st_size <= opening.CHECKED_WHOLE_UP_TO)
            except BaseException:
                db.close()
                raise
            self._db = db
        return self._db

    def _rescue(self, path: Path) -> bool:
        """Keeps the damaged file aside, and puts what is sound in its place. Tells whether that could be done."""
        from tutor.progress.rescue import rescued

        with suppress(*FAILURES), locked(path):
            if self._identity != _identity(path):
                return True  # Another copy has done it.
            damaged, kept = path.read_bytes(), unused_name(path, "ruined")
            with closing(rescued(damaged)) as sound, disk.replacing(path) as draft:
                with closing(opening.connect(draft)) as new:
                    sound.backup(new)
                with disk.replacing(kept) as copy:
                    copy.write_bytes(damaged)
                count = sum(sound.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in rows.COLUMNS)
            self.set_aside = kept
            self.notices.append(because("store_rescued" if count else "store_ruined", path=str(kept), count=count))
            return True
        return False

    def _stand_in(self, copy: sqlite3.Connection | None, notice: Reason) -> None:
        self.notices.append(notice)
        self._db, self.path, self.blind = copy, None, copy is None


def _identity(path: Path) -> int | None:
    return os.stat(path).st_ino if os.path.exists(path) else None


def _what_can_be_read(path: Path) -> sqlite3.Connection | None:
    """So that the sitting goes on from the learner's real progress."""
    with suppress(*FAILURES, NewerStore):
        try:
            return opening.copy_in_memory(path)
        except FAILURES as error:
            if not opening.is_damage(error):
                raise
        from tutor.progress.rescue import rescued

        return rescued(path.read_bytes())
    return None


def unusable(notice: Reason) -> Reason:
    """A store's notice, reworded for a command that cannot go on with a stand-in."""
    return because("store_unusable", **notice.details) if notice.code == "cannot_save" else notice


def saved_store(waiting: Callable[[Reason], None] = lambda why: None) -> Store:
    """The store in the learner's data folder. Its file is opened on first use."""
    return Store(home() / "progress.sqlite", waiting)
