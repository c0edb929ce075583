"""Pupils' exports: finding and reading a class's, and writing one that holds a single lesson."""

import os
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from tutor.files.faults import BadFile, Fault
from tutor.files.storage.places import files_in, is_yaml
from tutor.files.yaml.reader import parse_yaml, to_yaml
from tutor.files.yaml.shapes import fields_of
from tutor.files.yaml.values import FORMAT_VERSION
from tutor.notation.folding import fold, tidy
from tutor.progress.learner import Learner
from tutor.progress.results import lesson_of
from tutor.progress.settings import Settings
from tutor.progress.store import tables
from tutor.progress.store.database import Store
from tutor.progress.store.export import Export, read_export, write_export
from tutor.progress.store.migrations import empty_store
from tutor.rules.errors import PhomError, Reason, because

_SETTINGS = "settings.yaml"
_REPORTS = (".csv", ".html", ".htm", ".pdf", ".xlsx")


class Pupil(NamedTuple):
    """One export: the pupil's name, the file, and what it holds."""

    name: str
    path: Path
    learner: Learner

    def is_a_copy_of(self, other: "Pupil") -> bool:
        """Whether both have the very same answers, given at the same moments, and one's name begins the other's."""
        own, others = (each.learner.store.read("answers", only=["at", "answer"]) for each in (self, other))
        return bool(own) and own == others and (self.name.startswith(other.name) or other.name.startswith(self.name))


def export_files(paths: Sequence[Path]) -> list[Path]:
    """The files, with each folder replaced by those in it. A folder's lessons, reports and old copies are left out."""
    found: list[Path] = []
    for path in paths:
        if not os.path.isdir(path):
            found.append(path)
            continue
        inside = (each for each in files_in(path) if ".replaced-" not in each.name and not is_yaml(each))
        if not (exports := [each for each in inside if each.suffix.lower() not in _REPORTS]):
            raise BadFile([Fault(because("no_exports"))], str(path))
        found += exports
    return list({os.path.realpath(path): path for path in found}.values())


def read_pupil(path: Path) -> Pupil:
    """Reads an export. The name is the pupil's setting ``name``, or else the file's. Raises ``BadFile``."""
    export, name = read_export(path), None
    with suppress(PhomError):  # A fault in another setting does not matter here.
        name = fields_of(Settings).read_what_can_be(parse_yaml(export.files.get(_SETTINGS, "")), "", []).get("name")
    return Pupil(name or tidy(path.stem), path, Learner(Store.holding(export.db)))


def export_lesson(learner: Learner, lesson: str, name: str | None, path: Path) -> list[Reason]:
    """Writes an export of one lesson's results and the pupil's name, and nothing else. Returns the messages to show."""
    opened, store = learner.course.opened(), learner.store
    store.require_readable()
    if (own := next((each for each in opened if fold(each) == fold(lesson)), None)) is None:
        raise PhomError(because("lesson_not_begun", lesson=lesson))
    answers = store.read("answers", "WHERE source = 'lesson' ORDER BY id")
    kept = {
        "lessons": store.read("lessons", "WHERE lesson = ?", own),
        "steps": store.read("steps", "WHERE lesson = ?", own),
        "answers": [row for row in answers if lesson_of(row["name"] or "", list(opened)) == own],
    }
    with closing(empty_store()) as db:
        for table, rows in kept.items():
            for number, row in enumerate(rows, 1):  # The ids would tell how much else the pupil has done.
                tables.put(db, table, *(row | {"id": number} if "id" in row else row).values())
        files = {_SETTINGS: to_yaml({"phom": FORMAT_VERSION, "name": name})} if name else {}
        earlier = write_export(Export(db, files), path)
    return [because("export_kept", path=str(earlier))] if earlier else []
