"""Exporting all that the learner has made, importing it, and resetting progress. Nothing is lost by any of them."""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from tutor.files.faults import BadFile, Fault
from tutor.files.storage import disk
from tutor.files.storage.places import files_in, home, is_yaml, set_aside, unused_name
from tutor.files.yaml.reader import parse_yaml
from tutor.files.yaml.shapes import dump, load
from tutor.notation.folding import tidy
from tutor.progress.evenings import Evenings
from tutor.progress.rule_sets import RuleSets, rule_set_in
from tutor.progress.settings import Settings, change_settings, read_settings, settings_file
from tutor.progress.store import backups, opening, tables
from tutor.progress.store.database import Store, unusable
from tutor.progress.store.export import OWN_FILES, Export, write_export
from tutor.rules.errors import Reason, because

_PROGRESS_TABLES = [table for table in tables.COLUMNS if table not in tables.EVENING_TABLES]


def _refusal(why: Reason) -> BadFile:
    return BadFile([Fault(because("transfer_refused", why=why))])


def export(store: Store, path: Path) -> list[Reason]:
    """Writes an export of the saved store and the learner's own files. Returns the messages to show."""
    source, said = store.path, list[Reason]()
    assert source is not None
    if not source.exists() and (copies := backups.backups_of(source)):
        raise _refusal(because("export_missing", path=str(source), backup=str(copies[0][2])))
    try:
        db = store.patiently(lambda: backups.checked_copy(source))
    except opening.NewerStore as error:
        raise _refusal(error.reason) from error
    except opening.FAILURES as error:
        code = "export_damaged" if opening.is_damage(error) else "store_unusable"
        raise _refusal(because(code, path=str(source), why=opening.cause_of(error))) from error
    with closing(db):
        try:
            Evenings(Store.holding(db)).take_in_score_file()
        except BadFile as error:
            said.append(because("not_exported", path=error.path, why=error.reason))
        if kept := write_export(Export(db, _own_files(said)), path):
            said.append(because("export_kept", path=str(kept)))
    return said


def _own_files(said: list[Reason]) -> dict[str, str]:
    """The text of the settings, the sets of rules and the lessons. Each file that stays behind is named in ``said``."""
    files = {}
    for place in (home() / name for name in OWN_FILES):
        for path in [place] if os.path.isfile(place) else files_in(place):
            name = path.relative_to(home()).as_posix()
            try:
                if not is_yaml(path) or "\ufffd" in tidy(name):
                    raise BadFile([Fault(because("not_a_yaml_name"))])
                files[name] = disk.read_text(path)
            except BadFile as error:
                said.append(because("not_exported", path=str(path), why=error.reason))
    return files


def require_file(store: Store) -> Path:
    """The path of the store's file. Raises ``BadFile`` if the store is only in memory, as saving has failed."""
    store.read("tallies")
    if store.path is None:
        raise _refusal(unusable(store.notices.pop()))
    return store.path


def holds_progress(store: Store) -> bool:
    """Whether an import would replace anything."""
    return any(store.read(table, "LIMIT 1") for table in _PROGRESS_TABLES)


def replace_progress(store: Store, source: sqlite3.Connection | None) -> Path | None:
    """Replaces the store's progress with the source's, or erases it if there is no source. Evenings are merged.

    The old progress is first saved as an export, whose path is returned.
    """
    copy = unused_name(require_file(store).with_suffix(".json")) if holds_progress(store) else None

    def work() -> None:
        if copy and store.path:
            store.run(lambda db: write_export(Export(db, {}), copy))
        for table in _PROGRESS_TABLES:
            store.delete(table)
        for table in tables.COLUMNS:
            for row in tables.read(source, table) if source else ():
                if table == "unfinished":  # An export must not choose where this machine writes files.
                    row["data"] = json.dumps({k: v for k, v in json.loads(row["data"]).items() if k != "save_to"})
                if table in _PROGRESS_TABLES or not store.read(table, "WHERE key = ?", row["key"]):
                    store.put(table, *row.values())

    store.change(work)
    require_file(store)
    return copy


def bring_in_files(files: dict[str, str]) -> Iterator[Reason]:
    """Writes an export's files into the data folder, but never over a different file. Yields messages to show."""
    for name, text in files.items():
        path = home() / name
        try:
            with disk.naming(path):
                if _has_text(path, text) or (path == settings_file() and path.exists() and _merge_settings(text)):
                    continue
                if name.startswith("rules/") and (told := _keep_differing_set(path, text)) is not None:
                    yield from told
                    continue
                if differs := os.path.lexists(path):
                    path = home() / "imported" / name
                    if os.path.lexists(path) and not _has_text(path, text):
                        set_aside(path)
                path.parent.mkdir(parents=True, exist_ok=True)
                disk.write_text(path, text)
                yield from [because("import_differs", name=name, path=str(path))] * differs
        except BadFile as error:
            yield because("not_imported", name=name, why=error.reason)


def _has_text(path: Path, text: str) -> bool:
    with suppress(BadFile):
        return tidy(disk.read_text(path)) == tidy(text)
    return False


def _merge_settings(text: str) -> bool:
    """Imports each setting that is still at its default here. Returns whether all the export's settings now hold."""
    with suppress(BadFile):
        theirs = load(Settings, parse_yaml(text))
        taken = {key: getattr(theirs, key) for key in dump(theirs).keys() - dump(read_settings()).keys()}
        change_settings(lambda settings: replace(settings, **taken))
        return dump(theirs).items() <= dump(read_settings()).items()
    return False


def _keep_differing_set(path: Path, text: str) -> list[Reason] | None:
    """Imports a rule set that clashes with a saved one, replacing none. Returns messages, or None if no clash."""
    with suppress(BadFile):
        sets, theirs = RuleSets(), rule_set_in(parse_yaml(text), path)
        if sets.exactly(theirs.name) or path.exists():
            kept = sets.keep_beside(theirs)
            return [because("set_numbered", name=theirs.name, new=kept.name)] * (kept.name != theirs.name)
    return None
