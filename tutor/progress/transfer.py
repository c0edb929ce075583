"""Exporting, importing and resetting progress. Whatever is replaced is first kept."""

import hashlib
import json
import sqlite3
import unicodedata
from contextlib import closing
from pathlib import Path
from typing import Any

from tutor.files.faults import BadFile, Fault, bad_file
from tutor.files.storage import disk
from tutor.files.storage.places import unused_name
from tutor.progress import opening, rows
from tutor.progress.migrations import apply_migrations, empty_store, store_version, table_names
from tutor.progress.plausible import implausible_column
from tutor.progress.store import Store, unusable
from tutor.rules.errors import Reason, because

LARGEST_EXPORT_MB = 200

Tables = dict[str, list[rows.StoredRow]]

_HISTORY = ("answers", "hands")
"""Rows are only ever added to these, so an export that lacks some of an earlier one's is no successor of it."""


def _tables(db: sqlite3.Connection) -> Tables:
    return {table: list(rows.read(db, table)) for table in rows.COLUMNS}


def _checksum(tables: Tables) -> str:
    """Of the values alone, so that it survives an editor that lays the file out or encodes it in another way."""

    def plain(value: object) -> object:
        if isinstance(value, str):
            return unicodedata.normalize("NFC", value)
        return float(value) if isinstance(value, int) else value

    values = {table: [{key: plain(row[key]) for key in row} for row in some] for table, some in tables.items()}
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:16]


def _write(tables: Tables, path: Path) -> None:
    data = {"phom_progress": store_version(), "checksum": _checksum(tables), "tables": tables}
    text = json.dumps(data, ensure_ascii=False) + "\n"
    with disk.naming(path):
        if len(text.encode()) >= LARGEST_EXPORT_MB * 2**20:  # It could not be imported again.
            raise bad_file("file_too_big", limit=LARGEST_EXPORT_MB)
        disk.write_text(path, text)


def _refusal(why: Reason) -> BadFile:
    return BadFile([Fault(because("transfer_refused", why=why))])


def export(store: Store, path: Path) -> Path | None:
    """Writes the learner's progress to a JSON file. It reads the store's file, never a stand-in, and changes nothing.

    It may replace an earlier export, but no other file. One that holds more than the store is kept, and its new name
    returned.
    """
    source = store.path
    assert source is not None
    try:
        with closing(store.patiently(lambda: opening.copy_in_memory(source))) as db:
            tables = _tables(db)
    except opening.NewerStore as error:
        raise _refusal(error.reason) from error
    except opening.FAILURES as error:
        code = "export_damaged" if opening.is_damage(error) else "store_unusable"
        raise _refusal(because(code, path=str(source), why=opening.cause_of(error))) from error
    kept = None
    with disk.naming(path):
        if path.is_file() and path.stat().st_size:
            earlier = disk.read_text(path, LARGEST_EXPORT_MB)
            if "phom_progress" not in earlier[:99]:
                raise bad_file("file_exists")
            if not _succeeds(tables, earlier):
                disk.write_text(kept := unused_name(path, "replaced"), earlier)
    _write(tables, path)
    return kept


def _succeeds(tables: Tables, earlier: str) -> bool:
    try:
        old = json.loads(earlier)["tables"]
        return all(old[name] == tables[name][: len(old[name])] for name in _HISTORY) and all(
            len(old[name]) <= len(tables[name]) for name in tables if name != "unfinished"
        )
    except (ValueError, LookupError, TypeError, RecursionError):
        return False


def read_export(path: Path) -> sqlite3.Connection:
    """The export as a store in memory, checked and brought up to this version."""
    with disk.naming(path):
        text = disk.read_text(path, LARGEST_EXPORT_MB)
        try:
            return _as_store(json.loads(unicodedata.normalize("NFC", text)))
        except (ValueError, LookupError, TypeError, OverflowError, RecursionError, sqlite3.Error) as error:
            raise bad_file("not_an_export", getattr(error, "lineno", None)) from error


def _as_store(data: Any) -> sqlite3.Connection:
    version, tables = data["phom_progress"], data["tables"]
    if version > store_version():
        raise bad_file("newer_version", found=version, known=store_version())
    db = empty_store(version)
    if version < 1 or sorted(tables) != table_names(db) or set(data) - {"phom_progress", "checksum", "tables"}:
        raise ValueError
    for table in table_names(db):
        columns = [name for _, name, *_ in db.execute(f"PRAGMA table_info({table})") if name != "seal"]
        for number, row in enumerate(tables[table], 1):
            missing = [column for column in columns if column not in row]
            if column := next(iter(missing), None) or implausible_column(table, {key: row[key] for key in columns}):
                raise bad_file("export_value", table=table, number=number, key=column)
        marks = ", ".join(f":{column}" for column in columns)
        db.executemany(f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks})", tables[table])
    if "checksum" in data and data["checksum"] != _checksum(tables):
        raise bad_file("export_changed")
    apply_migrations(db)
    rows.seal_all(db)
    return db


def holds_progress(store: Store) -> bool:
    """Whether the store has any row at all."""
    return any(store.read(table, "LIMIT 1") for table in rows.COLUMNS)


def require_file(store: Store) -> Path:
    """The store's file. Raises ``BadFile`` with the cause if there is only a stand-in."""
    store.read("tallies")
    if store.path is None:
        raise _refusal(unusable(store.notices.pop()))
    return store.path


def replace_all(store: Store, source: sqlite3.Connection | None) -> Path:
    """Puts the source's rows, or none, in place of the store's. Returns where the old ones are kept."""
    backup = unused_name(require_file(store).with_suffix(".json"), "backup")
    incoming = _tables(source) if source else {}

    def work(db: sqlite3.Connection) -> None:
        if store.path is None:
            return
        old = _tables(db)
        if not store.set_aside:  # What was rescued just now is not the learner's whole progress; that file is.
            _write(old, backup)
        for table in rows.COLUMNS:
            db.execute(f"DELETE FROM {table}")
            for row in incoming.get(table, ()):
                rows.put(db, table, *row.values())

    store.change(work)
    require_file(store)
    return store.set_aside or backup
