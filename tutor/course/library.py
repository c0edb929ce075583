"""Finding lessons and puzzles by name: the shipped ones and a teacher's."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from tutor.course.index import Entry, course
from tutor.course.reading import read_puzzles
from tutor.course.schema import Puzzle
from tutor.files.faults import BadFile
from tutor.files.storage.places import is_shipped, shipped, yaml_files
from tutor.notation.folding import excerpt, fold, nearest
from tutor.rules.errors import Unreadable, because


class Library:
    """The shipped lessons and puzzles, and those in a teacher's folder. Each is read when it is first needed."""

    def __init__(self, own_folder: Path | None = None) -> None:
        self.own_folder = own_folder
        self._beside: dict[Path, Mapping[str, Puzzle]] = {}

    @cached_property
    def _course(self) -> tuple[list[Entry], list[BadFile]]:
        return course(self.own_folder)

    @property
    def lessons(self) -> list[Entry]:
        """Every lesson in course order, the shipped ones first."""
        return self._course[0]

    @property
    def broken(self) -> list[BadFile]:
        """The errors of a teacher's files that cannot be loaded."""
        return self._course[1]

    @cached_property
    def puzzles(self) -> Mapping[str, Puzzle]:
        """Every puzzle by ``fold(id)``. A teacher's puzzle takes the place of a shipped one with the same id."""
        return _puzzles_in([*yaml_files(shipped("puzzles")), *(yaml_files(self.own_folder) if self.own_folder else ())])

    def lesson(self, name: str) -> Entry:
        """The lesson with this id or title.

        Raises the file's own ``BadFile`` if the name is that of a broken file, and ``Unreadable`` if it is unknown.
        """
        by_title = {fold(title): entry for entry in self.lessons for title in vars(entry.title).values() if title}
        if found := (by_title | {fold(entry.id): entry for entry in self.lessons}).get(fold(name)):
            return found
        for error in self.broken:
            if fold(name) in (fold(stem := Path(error.path or "").stem), fold(Path(stem).stem)):
                raise error
        options = nearest(name, [entry.id for entry in self.lessons], 3, likeness=0)
        raise Unreadable(because("unknown_lesson", text=excerpt(name), options=options))

    def puzzle(self, name: str, lesson: Path) -> Puzzle:
        """Finds a puzzle by id for a lesson, looking in the library and in the puzzle files near the lesson's file."""
        folder = lesson.absolute().parent
        if folder not in self._beside:
            near = [] if is_shipped(lesson) else [*folder.parent.glob("puzzles/*.y*ml"), *folder.glob("*.y*ml")]
            self._beside[folder] = {**self.puzzles, **_puzzles_in(sorted(near))}
        known = self._beside[folder]
        if fold(name) not in known:
            options = nearest(name, [puzzle.id for puzzle in known.values()], 3, likeness=0)
            raise Unreadable(because("unknown_puzzle", text=excerpt(name), options=options))
        return known[fold(name)]


def _puzzles_in(paths: Iterable[Path]) -> dict[str, Puzzle]:
    found: dict[str, Puzzle] = {}
    for path in paths:
        with suppress(BadFile):  # A lesson, some other YAML, or a fault for `phom check` to explain.
            found |= {fold(puzzle.id): puzzle for puzzle in read_puzzles(path).puzzles}
    return found
