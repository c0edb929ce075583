"""Loading one lesson or puzzle file."""

from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from tutor.course.schema import Exercise, Lesson, PuzzleFile
from tutor.files.faults import BadFile, Fault, bad_file
from tutor.files.storage.disk import naming
from tutor.files.yaml.reader import Node
from tutor.files.yaml.shapes import load
from tutor.files.yaml.values import read_versioned
from tutor.notation.folding import nearest
from tutor.rules.errors import because
from tutor.rules.house import HouseRules

E = TypeVar("E", bound=Exercise)


def content_type(node: Node) -> type[Lesson] | type[PuzzleFile]:
    """Whether a file is a ``Lesson`` or a ``PuzzleFile``, by its keys. Raises ``BadFile`` if it is neither."""
    keys = list(node.value) if isinstance(node.value, dict) else []
    if {"hands", "stock"} <= set(keys) or {"hand", "moves"} <= set(keys):
        raise bad_file("is_a_record")
    if "puzzles" in keys or (nearest("puzzles", keys) and "steps" not in keys):
        return PuzzleFile
    if {"lesson", "steps", "title"} & set(keys):
        return Lesson
    raise bad_file("not_content", node.line)


def with_file_rules(exercise: E, rules: HouseRules | None) -> E:
    """The exercise with its file's house rules, unless it has its own."""
    return exercise if exercise.rules or not rules else replace(exercise, rules=rules)


def read_content(path: Path) -> Lesson | PuzzleFile:
    """Loads a lesson or a puzzle file, and gives its house rules to each exercise that has none of its own."""
    with naming(path):
        node = read_versioned(path)
        if content_type(node) is Lesson:
            lesson = load(Lesson, node)
            return replace(lesson, steps=tuple(with_file_rules(step, lesson.rules) for step in lesson.steps))
        file = load(PuzzleFile, node)
        return replace(file, puzzles=tuple(with_file_rules(puzzle, file.rules) for puzzle in file.puzzles))


def read_lesson(path: Path) -> Lesson:
    """Loads a lesson file. Raises ``BadFile`` if it is faulty or is anything else."""
    if isinstance(content := read_content(path), Lesson):
        return content
    raise BadFile([Fault(because("is_a_puzzle_file"))], str(path))


def read_puzzles(path: Path) -> PuzzleFile:
    """Loads a puzzle file. Raises ``BadFile`` if it is faulty or is anything else."""
    if isinstance(content := read_content(path), PuzzleFile):
        return content
    raise BadFile([Fault(because("is_a_lesson"))], str(path))
