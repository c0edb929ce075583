"""One learner's progress, in all its parts."""

from tutor.files.hands.sittings import Draft, Sitting
from tutor.progress.course import CourseProgress
from tutor.progress.days import Days
from tutor.progress.evenings import Evenings
from tutor.progress.hands import Hands
from tutor.progress.mistakes import Mistakes
from tutor.progress.principles import Principles
from tutor.progress.skills import Skills
from tutor.progress.store.database import Store
from tutor.progress.unfinished import Unfinished


class Learner:
    """All the parts of one learner's progress, over one store."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.course = CourseProgress(store)
        self.skills = Skills(store)
        self.mistakes = Mistakes(store)
        self.hands = Hands(store)
        self.principles = Principles(store)
        self.days = Days(store)
        self.evenings = Evenings(store)
        self.unfinished = Unfinished(store, Sitting)
        self.drafts = Unfinished(store, Draft)
