"""The question that a lesson's step asks."""

from dataclasses import fields, replace
from pathlib import Path

from tutor.course.generator import generate
from tutor.course.library import Library
from tutor.course.position import Question
from tutor.course.schema import Exercise, Step


def question_of(step: Step, part: int, seed: int | str, library: Library, lesson: Path) -> Question | None:
    """The step's question, or for a drill this ``part`` of it, made from ``seed``. None if the step asks nothing."""
    if step.use:
        puzzle = library.puzzle(step.use, lesson)
        return replace(puzzle, say=step.say or puzzle.say, then=step.then or puzzle.then)
    if drill := step.generate:
        drawn = generate(drill.ask, drill.level, seed, step.rules)
        position = {field.name: getattr(drawn, field.name) for field in fields(drawn)}
        last = part + 1 == drill.count
        return Exercise(id=step.id, say=None if part else step.say, then=step.then if last else None, **position)
    return step if step.ask else None
