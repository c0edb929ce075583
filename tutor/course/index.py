"""The course's table of contents. The shipped lessons' entries are cached, so listing them reads no lesson."""

import json
import zlib
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tutor.course.strays import strays
from tutor.files.faults import BadFile, Fault
from tutor.files.storage.disk import write_text
from tutor.files.storage.places import cache_root, is_shipped, shipped, yaml_files
from tutor.notation.folding import fold
from tutor.rules.errors import because
from tutor.text.prose import Prose

if TYPE_CHECKING:
    from tutor.course.schema import Lesson

FIRST_CHAPTER, OWN_CHAPTER = "tonight", "own"


class Entry(NamedTuple):
    """A lesson on the course map."""

    id: str
    title: Prose
    chapter: str
    path: Path
    exercises: int
    questions: tuple[str, ...]
    """The ids of the steps that earn stars."""
    earlier_questions: tuple[str, ...] = ()
    teaches: tuple[str, ...] = ()
    """The words that its steps explain for the first time."""


def entry_for(lesson: "Lesson", path: Path, chapter: str = OWN_CHAPTER) -> Entry:
    questions = tuple(step.id for step in lesson.steps if step.earns_stars)
    exercises = sum(step.exercises for step in lesson.steps)
    teaches = tuple(word for step in lesson.steps for word in step.teaches)
    return Entry(lesson.lesson, lesson.title, chapter, path, exercises, questions, lesson.earlier_questions, teaches)


def newcomers_path(entries: Iterable[Entry]) -> list[Entry]:
    """The lessons of the first chapter."""
    return [each for each in entries if each.chapter == FIRST_CHAPTER]


def own_id(lesson: str) -> str:
    """The id under which a teacher's lesson keeps its progress: its own, or ``my-ID`` if a shipped lesson has that."""
    return f"my-{lesson}" if any(fold(each.id) == fold(lesson) for each in _shipped_entries()) else lesson


def apart_from_shipped(entry: Entry) -> Entry:
    """The entry, renamed by ``own_id`` if a teacher's lesson would share its id with a shipped one."""
    return entry if is_shipped(entry.path) else entry._replace(id=own_id(entry.id))


def course(own_folder: Path | None) -> tuple[list[Entry], list[BadFile]]:
    """The lessons in order, and an error for each teacher's file that cannot be loaded and so is left out."""
    entries = {fold(entry.id): entry for entry in _shipped_entries()}
    broken = [each for each in strays(own_folder) if each.reason.code == "file_misnamed"] if own_folder else []
    for entry in map(apart_from_shipped, _read(yaml_files(own_folder) if own_folder else (), broken)):
        first = entries.setdefault(fold(entry.id), entry)
        if first is not entry:
            broken.append(BadFile([Fault(because("repeated_id", id=entry.id, first=str(first.path)))], str(entry.path)))
    return list(entries.values()), broken


def _read(paths: Iterable[Path], broken: list[BadFile]) -> list[Entry]:
    entries = []
    for path in paths:
        from tutor.course.reading import read_content
        from tutor.course.schema import Lesson

        try:
            if isinstance(content := read_content(path), Lesson):
                entries.append(entry_for(content, path))
        except BadFile as error:
            broken.append(error)
    return entries


def _checksum(stamp: object, rows: object) -> int:
    """The cache's checksum, which changes if a lesson file has changed or the cache itself is damaged."""
    return zlib.crc32(json.dumps([stamp, rows]).encode())


@cache
def _shipped_entries() -> list[Entry]:
    paths, kept = yaml_files(shipped("lessons")), cache_root() / "course.json"
    stamp = [[str(path), path.stat().st_mtime_ns, path.stat().st_size] for path in (Path(__file__), *paths)]
    with suppress(OSError, ValueError, TypeError, RecursionError):
        checksum, rows = json.loads(kept.read_bytes())
        if checksum == _checksum(stamp, rows):
            return [
                Entry(name, Prose(*title), chapter, Path(path), count, *map(tuple, lists))
                for name, title, chapter, path, count, *lists in rows
            ]
    broken: list[BadFile] = []
    entries = [entry._replace(chapter=entry.path.parent.name.partition("-")[2]) for entry in _read(paths, broken)]
    if broken:
        raise broken[0]
    rows = [[each.id, [each.title.vi, each.title.en], each.chapter, str(each.path), *each[4:]] for each in entries]
    with suppress(OSError, BadFile):
        kept.parent.mkdir(parents=True, exist_ok=True)
        write_text(kept, json.dumps([_checksum(stamp, rows), rows]))
    return entries
