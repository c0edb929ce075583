"""Finding and loading lessons and puzzles: the shipped ones and a teacher's."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from tutor.course.schema import Exercise, Lesson, Puzzle, PuzzleFile
from tutor.files.disk import naming
from tutor.files.faults import BadFile, bad_file
from tutor.files.folding import excerpt, fold, nearest
from tutor.files.shapes import load
from tutor.files.values import check_version
from tutor.files.yaml_reader import Node, read_yaml
from tutor.rules.errors import Unreadable, because
from tutor.rules.house import HouseRules

E = TypeVar("E", bound=Exercise)

OWN_CHAPTER = "own"


def shipped(name: str) -> Path:
    """Inside the package when it is installed from a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return package / name if (package / name).is_dir() else package.parent / name


def is_shipped(path: Path) -> bool:
    return any(path.resolve().is_relative_to(shipped(name)) for name in ("lessons", "puzzles"))


def yaml_files(folder: Path) -> list[Path]:
    found = (path for path in folder.rglob("*") if path.suffix.lower() in (".yaml", ".yml"))
    return sorted(path for path in found if not path.name.startswith(".") and path.is_file())


def content_type(node: Node) -> type[Lesson] | type[PuzzleFile]:
    check_version(node)
    keys = list(node.value) if isinstance(node.value, dict) else []
    if "puzzles" in keys or (nearest("puzzles", keys) and "steps" not in keys):
        return PuzzleFile
    if {"lesson", "steps", "title"} & set(keys):
        return Lesson
    raise bad_file("not_content", node.line)


def under(exercise: E, rules: HouseRules | None) -> E:
    """The exercise with its file's house rules, unless it has its own."""
    return exercise if exercise.rules or not rules else replace(exercise, rules=rules)


def read_content(path: Path) -> Lesson | PuzzleFile:
    with naming(path):
        node = read_yaml(path)
        if content_type(node) is Lesson:
            lesson = load(Lesson, node)
            return replace(lesson, steps=tuple(under(step, lesson.rules) for step in lesson.steps))
        file = load(PuzzleFile, node)
        return replace(file, puzzles=tuple(under(puzzle, file.rules) for puzzle in file.puzzles))


@dataclass(frozen=True)
class Entry:
    """A lesson on the course map."""

    lesson: Lesson
    chapter: str
    path: Path

    @property
    def id(self) -> str:
        return self.lesson.lesson

    @property
    def exercises(self) -> int:
        return sum(step.exercises for step in self.lesson.steps)


class Library:
    def __init__(self, own_folder: Path | None = None) -> None:
        self.own_folder = own_folder
        self.broken: list[BadFile] = []
        """A teacher's files that could not be loaded. They never keep the rest from working."""

    @cached_property
    def _own(self) -> list[tuple[Path, Lesson | PuzzleFile]]:
        loaded = []
        for path in yaml_files(self.own_folder) if self.own_folder else ():
            try:
                loaded.append((path, read_content(path)))
            except BadFile as error:
                self.broken.append(error)
        return loaded

    def _contents(self, folder: str) -> Iterator[tuple[Path, Lesson | PuzzleFile]]:
        yield from ((path, read_content(path)) for path in yaml_files(shipped(folder)))
        yield from self._own

    @cached_property
    def lessons(self) -> list[Entry]:
        entries: dict[str, Entry] = {}
        for path, content in self._contents("lessons"):
            if not isinstance(content, Lesson):
                continue
            chapter = path.parent.name.partition("-")[2] if is_shipped(path) else OWN_CHAPTER
            first = entries.setdefault(fold(content.lesson), Entry(content, chapter, path))
            if first.path != path:
                clash = bad_file("repeated_id", content.line("lesson"), id=content.lesson, first=str(first.path))
                self.broken.append(BadFile(clash.faults, str(path)))
        return list(entries.values())

    @cached_property
    def puzzles(self) -> Mapping[str, Puzzle]:
        """By folded id. A teacher's puzzle takes the place of a shipped one with the same id."""
        files = [content for _, content in self._contents("puzzles") if isinstance(content, PuzzleFile)]
        return {fold(puzzle.id): puzzle for file in files for puzzle in file.puzzles}

    def lesson(self, name: str) -> Entry:
        for entry in self.lessons:
            if fold(name) in (fold(entry.id), fold(entry.lesson.title.vi), fold(entry.lesson.title.en)) and name:
                return entry
        options = nearest(name, [entry.id for entry in self.lessons], 3)
        raise Unreadable(because("unknown_lesson", text=excerpt(name), options=options))

    def puzzle(self, name: str, beside: Path | None = None) -> Puzzle:
        """A puzzle by id. A lesson may also use those in the puzzle files beside it."""
        known = {**self.puzzles, **_puzzles_beside(beside)} if beside and not is_shipped(beside) else self.puzzles
        if fold(name) not in known:
            options = nearest(name, [puzzle.id for puzzle in known.values()], 3)
            raise Unreadable(because("unknown_puzzle", text=excerpt(name), options=options))
        return known[fold(name)]


def _puzzles_beside(lesson: Path) -> dict[str, Puzzle]:
    found: dict[str, Puzzle] = {}
    for path in sorted([*lesson.parent.glob("*.y*ml"), *lesson.parent.parent.glob("puzzles/*.y*ml")]):
        try:
            content = read_content(path)
        except BadFile:
            continue  # Not ours to report: the folder may hold any YAML.
        if isinstance(content, PuzzleFile):
            found |= {fold(puzzle.id): puzzle for puzzle in content.puzzles}
    return found
