"""How a learner did, lesson by lesson and question by question, for a teacher to read."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from tutor.course.index import OWN_CHAPTER, Entry
from tutor.course.position import Question
from tutor.files.yaml.shapes import load_json
from tutor.progress.course import LessonProgress
from tutor.progress.learner import Learner
from tutor.progress.skills import Answer
from tutor.text.prose import Prose

GAVE_UP = "!"
"""What is stored where the learner asked for the answer."""


class Missed(NamedTuple):
    """A question as it was put, and the first answer to it, which was wrong."""

    question: Question
    answer: str


class QuestionResult(NamedTuple):
    """All the answers to one step or written puzzle."""

    id: str
    kind: str
    wrong: tuple[str, ...]
    solved: bool
    clean: bool
    """The very first answer was right, with no hint."""
    gave_up: bool
    missed: tuple[Missed, ...]


class LessonResult(NamedTuple):
    """How the learner did in one lesson. ``at`` is when it was last open; ``known`` is whether its file was found."""

    entry: Entry
    known: bool
    progress: LessonProgress
    at: float | None
    questions: tuple[QuestionResult, ...]
    marks: Sequence[bool]
    """As ``CourseProgress.marks``. A drill has one for each of its hands."""


def lesson_of(name: str, lessons: Sequence[str]) -> str:
    """The lesson that an answer's name begins with. An id may have a slash of its own, so the longest is taken."""
    return max((each for each in lessons if name.startswith(f"{each}/")), key=len, default="")


def lesson_results(learner: Learner, entries: Sequence[Entry]) -> list[LessonResult]:
    """Each lesson that the learner has opened, in course order, and each of the teacher's own that they have not."""
    opened, known = learner.course.opened(), {entry.id: entry for entry in entries}
    by_lesson: dict[str, list[Answer]] = defaultdict(list)
    for answer in learner.skills.answers():
        if answer.source == "lesson" and answer.name:
            lesson = lesson_of(answer.name, list(opened))
            by_lesson[lesson].append(answer._replace(name=answer.name[len(lesson) + 1 :]))
    listed = [each.id for each in entries if each.id in opened or each.chapter == OWN_CHAPTER]
    results = []
    for lesson in dict.fromkeys([*listed, *opened]):
        questions = _by_question(by_lesson[lesson])
        asked = tuple(each.id for each in questions)
        entry = known.get(lesson) or Entry(lesson, Prose(en=lesson), OWN_CHAPTER, Path(), len(asked), asked)
        progress, marks = learner.course.of_lesson(entry), learner.course.marks(entry)
        results.append(LessonResult(entry, lesson in known, progress, opened.get(lesson), questions, marks))
    return results


def puzzle_results(learner: Learner) -> tuple[QuestionResult, ...]:
    """Each written puzzle that the learner has tried, in the order of the first tries."""
    return _by_question(answer for answer in learner.skills.answers() if answer.source == "puzzle" and answer.name)


def _by_question(answers: Iterable[Answer]) -> tuple[QuestionResult, ...]:
    grouped: dict[str, list[Answer]] = defaultdict(list)
    for answer in answers:
        grouped[answer.name or ""].append(answer)
    return tuple(
        QuestionResult(
            name,
            own[0].kind,
            wrong=tuple(each.text for each in own if not each.correct and each.text != GAVE_UP),
            solved=any(each.correct for each in own),
            clean=bool(own[0].correct and not own[0].aided),
            gave_up=any(each.text == GAVE_UP for each in own),
            missed=tuple(Missed(load_json(Question, each.question), each.text) for each in own if each.question),
        )
        for name, own in grouped.items()
    )
