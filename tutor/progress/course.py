"""How far the learner is in each lesson. Progress is stored by step id, so that a lesson can be edited freely."""

import time
from typing import NamedTuple

from tutor.course.index import Entry
from tutor.progress.store.database import Store


class Place(NamedTuple):
    """A place in a lesson: a step's id, and within a drill, which of its questions."""

    step: str
    part: int = 0


class LessonProgress(NamedTuple):
    """How far the learner is in one lesson: whether it was ever finished, where to go on, and its stars."""

    done: bool = False
    place: Place | None = None
    stars: int = 0


class CourseProgress:
    """The learner's stored progress through the lessons."""

    def __init__(self, store: Store) -> None:
        self.store = store

    def of_lesson(self, lesson: Entry) -> LessonProgress:
        """How far the learner is in this lesson."""
        for row in self.store.read("lessons", "WHERE lesson = ?", lesson.id):
            place = None if row["at_step"] is None else Place(row["at_step"], row["at_part"])
            return LessonProgress(bool(row["done"]), place, self._stars(lesson) if row["done"] else 0)
        return LessonProgress()

    def visited(self, lesson: str) -> set[str]:
        """The ids of the lesson's steps that the learner has done, as noted by ``mark``."""
        return {row["step"] for row in self.store.read("steps", "WHERE lesson = ?", lesson)}

    def marks(self, lesson: Entry) -> list[bool]:
        """For each of the lesson's questions that was done, whether it counts towards the stars."""
        steps = self.store.read("steps", "WHERE lesson = ?", lesson.id)
        return [bool(row["clean"]) for row in steps if row["step"] in lesson.questions]

    def unearned(self, lesson: str) -> list[Place]:
        """The places that were done, but never right first time."""
        rows = self.store.read("steps", "WHERE lesson = ? AND NOT clean ORDER BY rowid", lesson)
        return [Place(row["step"], row["part"]) for row in rows]

    def _stars(self, lesson: Entry) -> int:
        """A finished lesson's stars: at least one, and more the more questions were right first time with no help.

        If the learner did an earlier version of the lesson, that is scored too, and the better result stands.
        """
        steps = self.store.read("steps", "WHERE lesson = ?", lesson.id)
        versions = (
            [row["clean"] for row in steps if row["step"] in ids]
            for ids in (lesson.questions, lesson.earlier_questions)
        )
        share: float = max(
            (sum(marks) / len(marks) for marks in versions if marks), default=float(not lesson.questions)
        )
        return 1 + (share >= 0.6) + (share >= 0.85)

    def arrive(self, lesson: str, place: Place | None) -> None:
        """Saves the learner's place in a lesson. ``None`` is the end, and marks the lesson as done."""

        def work() -> None:
            now, store = time.time(), self.store
            # A lesson opened with the clock ahead would otherwise stay the latest until then.
            for row in store.read("lessons", "WHERE touched > ?", now):
                store.put("lessons", *(row | {"touched": now - 1}).values())
            done = place is None or any(row["done"] for row in store.read("lessons", "WHERE lesson = ?", lesson))
            store.put("lessons", lesson, *(place or (None, 0)), done, now)

        self.store.change(work)

    def mark(self, lesson: str, place: Place, clean: bool) -> None:
        """Notes that a step was done. ``clean`` means right first time and unaided; once earned, it stays."""

        def work() -> None:
            earlier = self.store.read("steps", "WHERE lesson = ? AND step = ? AND part = ?", lesson, *place)
            self.store.put("steps", lesson, *place, clean or any(row["clean"] for row in earlier))

        self.store.change(work)

    def opened(self) -> dict[str, float]:
        """Maps the id of each lesson that the learner has opened to the time when it was last open."""
        return {row["lesson"]: row["touched"] for row in self.store.read("lessons")}

    def lessons_done(self) -> int:
        """How many lessons the learner has finished."""
        return len(self.store.read("lessons", "WHERE done"))

    def latest(self) -> tuple[str, float] | None:
        """The id of the lesson that was open last, and when; None if none has been opened."""
        found = self.store.read("lessons", "ORDER BY touched DESC LIMIT 1")
        return (found[0]["lesson"], found[0]["touched"]) if found else None
