"""``phom stats``"""

from tutor.course.library import Library
from tutor.files.storage.places import lessons_folder
from tutor.progress.learner import saved_learner
from tutor.progress.store import unusable
from tutor.rules.errors import Unavailable
from tutor.session.stats import stats_data, stats_page
from tutor.ui.terminal import Terminal


def run(terminal: Terminal, as_json: bool = False) -> None:
    """Prints the learner's progress."""
    learner = saved_learner(terminal.warn)
    data = stats_data(learner)
    if learner.store.blind:  # A stand-in's zeros are not the learner's figures.
        raise Unavailable(unusable(learner.store.notices.pop()))
    if as_json:
        terminal.emit(data)
    else:
        terminal.show(stats_page(learner, Library(lessons_folder()).lessons))
    terminal.tell(learner.store.notices)
