"""Exporting, importing and resetting progress. Whatever is replaced is first kept as an export."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from tutor.files import disk
from tutor.files.faults import bad_file
from tutor.files.places import unused_name
from tutor.progress.migrations import migrate, store_version, tables
from tutor.progress.store import Store, connect
from tutor.rules.errors import PhomError

LARGEST_EXPORT_MB = 200

_TYPES: dict[str, tuple[type, ...]] = {"TEXT": (str,), "INT": (int,), "INTEGER": (int,), "REAL": (int, float)}
_LARGEST_NUMBER = 2 * 10**11


def export(store: Store, path: Path) -> None:
    """It may replace an earlier export, but no other file."""
    with disk.naming(path):
        if (
            path.is_file()
            and path.stat().st_size
            and "phom_progress" not in disk.read_text(path, LARGEST_EXPORT_MB)[:99]
        ):
            raise bad_file("file_exists")

    def snapshot(db: sqlite3.Connection) -> dict[str, object]:
        with db:
            db.execute("BEGIN")
            return {name: _rows(db, name) for name in tables(db)}

    disk.write_text(
        path,
        json.dumps({"phom_progress": store_version(), "tables": store.run(snapshot)}, ensure_ascii=False) + "\n",
    )


def _rows(db: sqlite3.Connection, table: str) -> list[dict[str, object]]:
    cursor = db.execute(f"SELECT * FROM {table}")
    return [dict(zip((column[0] for column in cursor.description), row, strict=True)) for row in cursor]


def read_export(path: Path) -> sqlite3.Connection:
    """The export as a store in memory, brought up to this version."""
    with disk.naming(path):
        text = disk.read_text(path, LARGEST_EXPORT_MB)
        db = connect()
        try:
            data = json.loads(text)
            version = data["phom_progress"]
            if version > store_version():
                raise bad_file("newer_version", found=version, known=store_version())
            migrate(db, version)
            if sorted(data["tables"]) != tables(db) or not tables(db):
                raise ValueError
            for table in tables(db):
                _fill(db, table, data["tables"][table])
        except (ValueError, LookupError, TypeError, RecursionError, sqlite3.Error) as error:
            raise bad_file("not_an_export", getattr(error, "lineno", None)) from error
        migrate(db)
        return db


def _fill(db: sqlite3.Connection, table: str, rows: list[dict[str, Any]]) -> None:
    columns = {name: _TYPES[kind] for _, name, kind, *_ in db.execute(f"PRAGMA table_info({table})")}
    for row in rows:
        for name, types in columns.items():
            value = row[name]
            outsized = isinstance(value, int | float) and not abs(value) < _LARGEST_NUMBER
            if outsized or not (value is None or isinstance(value, types)):
                raise ValueError
    db.executemany(f"INSERT INTO {table} VALUES ({', '.join(':' + name for name in columns)})", rows)


def holds_progress(store: Store) -> bool:
    return store.run(lambda db: any(db.execute(f"SELECT 1 FROM {table} LIMIT 1").fetchone() for table in tables(db)))


def replace_all(store: Store, source: sqlite3.Connection | None) -> Path:
    """Puts the source's rows, or none, in place of the store's. Returns where the old ones are kept."""
    backup = unused_name(_saving(store).with_suffix(".json"), "backup")
    export(store, backup)

    def work(db: sqlite3.Connection) -> None:
        for table in tables(db):
            db.execute(f"DELETE FROM {table}")
            if source:
                _fill(db, table, _rows(source, table))

    with closing(source or connect()):
        store.change(work)
    _saving(store)
    return backup


def _saving(store: Store) -> Path:
    store.rows("SELECT 1")
    if store.path is None:
        raise PhomError(store.notices.pop())
    return store.path
