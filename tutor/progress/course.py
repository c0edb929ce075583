"""How far the learner is in each lesson. It hangs on ids, so a lesson can be edited freely."""

import time
from typing import NamedTuple

from tutor.course.index import Entry
from tutor.progress.store import Store


class Place(NamedTuple):
    """A step, and within a drill, which of its questions."""

    step: str
    part: int = 0


class Standing(NamedTuple):
    done: bool = False
    place: Place | None = None
    stars: int = 0


class CourseProgress:
    def __init__(self, store: Store) -> None:
        self.store = store

    def standing(self, lesson: Entry) -> Standing:
        for step, part, done in self.store.rows(
            "SELECT at_step, at_part, done FROM lessons WHERE lesson = ?", lesson.id
        ):
            return Standing(bool(done), None if step is None else Place(step, part), self._stars(lesson) if done else 0)
        return Standing()

    def visited(self, lesson: str) -> set[str]:
        return {step for (step,) in self.store.rows("SELECT step FROM steps WHERE lesson = ?", lesson)}

    def _stars(self, lesson: Entry) -> int:
        """One for finishing; more for the share of questions that were ever answered first time, unaided."""
        rows = self.store.rows("SELECT step, clean FROM steps WHERE lesson = ?", lesson.id)
        marks = [clean for step, clean in rows if step in lesson.questions]
        share = sum(marks) / len(marks) if marks else float(not lesson.questions)
        return 1 + (share >= 0.6) + (share >= 0.85)

    def arrive(self, lesson: str, place: Place | None) -> None:
        """``None`` is the end of the lesson."""
        self.store.execute(
            """INSERT INTO lessons VALUES (?1, ?2, ?3, ?4, ?5)
            ON CONFLICT (lesson) DO UPDATE SET at_step = ?2, at_part = ?3, done = max(done, ?4), touched = ?5""",
            *(lesson, *(place or (None, 0)), place is None, time.time()),
        )

    def mark(self, lesson: str, place: Place, clean: bool) -> None:
        self.store.execute(
            "INSERT INTO steps VALUES (?, ?, ?, ?4) "
            "ON CONFLICT (lesson, step, part) DO UPDATE SET clean = max(clean, ?4)",
            lesson,
            *place,
            clean,
        )

    def lessons_done(self) -> int:
        count: int = self.store.rows("SELECT count(*) FROM lessons WHERE done")[0][0]
        return count

    def latest(self) -> tuple[str, float] | None:
        """The lesson that was open last, and when."""
        return next(iter(self.store.rows("SELECT lesson, touched FROM lessons ORDER BY touched DESC LIMIT 1")), None)
