"""One learner's progress, in all its parts."""

from collections.abc import Callable

from tutor.files.hands.sittings import Draft, Sitting
from tutor.progress.course import CourseProgress
from tutor.progress.hands import Hands
from tutor.progress.mistakes import Mistakes
from tutor.progress.skills import Skills
from tutor.progress.store import Store, saved_store
from tutor.progress.unfinished import Unfinished
from tutor.rules.errors import Reason


class Learner:
    """All the parts of one learner's progress, over one store."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.course = CourseProgress(store)
        self.skills = Skills(store)
        self.mistakes = Mistakes(store)
        self.hands = Hands(store)
        self.unfinished = Unfinished(store, Sitting)
        self.drafts = Unfinished(store, Draft)


def saved_learner(waiting: Callable[[Reason], None] = lambda why: None) -> Learner:
    """The learner whose progress is on the disk. ``waiting`` is told when the store is locked for a while."""
    return Learner(saved_store(waiting))


def unsaved_learner() -> Learner:
    """A new learner whose progress is kept only in memory."""
    return Learner(Store())
