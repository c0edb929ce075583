"""One learner's progress, in all its parts."""

from tutor.progress.course import CourseProgress
from tutor.progress.hands import Hands
from tutor.progress.mistakes import Mistakes
from tutor.progress.skills import Skills
from tutor.progress.store import Store, saved_store


class Learner:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.course = CourseProgress(store)
        self.skills = Skills(store)
        self.mistakes = Mistakes(store)
        self.hands = Hands(store)


def saved_learner() -> Learner:
    return Learner(saved_store())


def unsaved_learner() -> Learner:
    return Learner(Store())
