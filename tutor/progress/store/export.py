"""The file of an export: every row of the store, and the text of the learner's own files."""

import hashlib
import json
import sqlite3
import unicodedata
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

from tutor.files.faults import bad_file
from tutor.files.storage import disk
from tutor.files.storage.places import is_yaml, set_aside
from tutor.progress.store import tables
from tutor.progress.store.migrations import apply_migrations, empty_store, store_version, table_names
from tutor.progress.store.opening import copy_in_memory
from tutor.progress.store.values import WRONG_DATA, impossible_column

LARGEST_EXPORT_MB = 200
OWN_FILES = ("settings.yaml", "rules", "lessons")
"""The file and the folders, in the learner's data folder, whose YAML an export carries."""
_HISTORY = ("answers", "hands", "settled")
"""A later export of the same store starts with the very rows that an earlier one has of these tables."""

Tables = dict[str, list[tables.StoredRow]]


class Export(NamedTuple):
    """A store in memory, and the text of each file by its path within the data folder."""

    db: sqlite3.Connection
    files: dict[str, str]


def _checksum(rows: Tables, files: dict[str, str]) -> str:
    """A checksum of an export's values, which stays the same if an editor reformats or re-encodes the file."""

    def plain(value: object) -> object:
        if isinstance(value, str):
            return unicodedata.normalize("NFC", value)
        return float(value) if isinstance(value, int) else value

    values = {table: [{key: plain(row[key]) for key in row} for row in some] for table, some in rows.items()}
    values |= {"files": [{str(plain(name)): plain(text) for name, text in files.items()}]} if files else {}
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:16]


def write_export(export: Export, path: Path) -> Path | None:
    """Writes the file. It may replace an earlier export, but no other file.

    An earlier export that holds anything which this one lacks is set aside, and its new name returned.
    """
    rows = {table: tables.read(export.db, table) for table in tables.COLUMNS}
    data = {"phom_progress": store_version(), "checksum": _checksum(rows, export.files), "tables": rows}
    text, kept = json.dumps(data | {"files": export.files}, ensure_ascii=False) + "\n", None
    with disk.naming(path):
        if len(text.encode()) >= LARGEST_EXPORT_MB * 2**20:  # It could not be imported again.
            raise bad_file("file_too_big", limit=LARGEST_EXPORT_MB)
        if disk.holds_something(path):
            earlier = "" if path.suffix == ".sqlite" else disk.read_text(path, LARGEST_EXPORT_MB)
            if "phom_progress" not in earlier[:99]:
                raise bad_file("file_exists")
            kept = None if _has_all_of(earlier, rows, export.files) else set_aside(path)
        disk.write_text(path, text)
    return kept


def _has_all_of(earlier: str, rows: Tables, files: dict[str, str]) -> bool:
    with suppress(*WRONG_DATA):
        old = json.loads(earlier)
        return old.get("files", {}).items() <= files.items() and all(
            len(some) <= len(rows[name]) and (name not in _HISTORY or all(map(_is_within, some, rows[name])))
            for name, some in old["tables"].items()
            if name != "unfinished"
        )
    return False


def _is_within(earlier: tables.StoredRow, later: tables.StoredRow) -> bool:
    return earlier.items() <= later.items()  # A later version may have more columns.


def read_export(path: Path) -> Export:
    """Loads an export or a backup, checked and brought up to this version. Raises ``BadFile``."""
    with disk.naming(path):
        try:
            if path.suffix == ".sqlite" and path.is_file():
                return Export(copy_in_memory(path), {})
            return _loaded(json.loads(unicodedata.normalize("NFC", disk.read_text(path, LARGEST_EXPORT_MB))))
        except (*WRONG_DATA, sqlite3.Error, tables.Damaged) as error:
            raise bad_file("not_an_export", getattr(error, "lineno", None)) from error


def _loaded(data: Any) -> Export:
    version, rows, files = data["phom_progress"], data["tables"], data.get("files", {})
    if version > store_version():
        raise bad_file("newer_version", found=version, known=store_version())
    db = empty_store(version)
    if version < 1 or sorted(rows) != table_names(db) or set(data) - {"phom_progress", "checksum", "tables", "files"}:
        raise ValueError
    for table in table_names(db):
        columns = [name for _, name, *_ in db.execute(f"PRAGMA table_info({table})") if name != "seal"]
        for number, row in enumerate(rows[table], 1):
            missing = [column for column in columns if column not in row]
            if column := next(iter(missing), None) or impossible_column(table, {key: row[key] for key in columns}):
                raise bad_file("export_value", table=table, number=number, key=column)
        marks = ", ".join(f":{column}" for column in columns)
        db.executemany(f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks})", rows[table])
    for number, (name, text) in enumerate(files.items(), 1):
        if not _is_own_file(name) or len(text.encode()) > 2 * disk.LARGEST_FILE_MB * 2**20:
            raise bad_file("export_value", table="files", number=number, key=name)
    if "checksum" in data and data["checksum"] != _checksum(rows, files):
        raise bad_file("export_changed")
    apply_migrations(db)
    return Export(db, files)


def _is_own_file(name: str) -> bool:
    """Whether a path in an export is safe to write: a YAML file within ``OWN_FILES``, with no way out such as ".."."""
    first, *rest = PureWindowsPath(name).parts
    climbs = any(not part.strip(". ") for part in rest)
    is_in_place = first in OWN_FILES and bool(rest) != is_yaml(Path(first))
    return is_in_place and is_yaml(Path(name)) and not climbs and "\0" not in name
