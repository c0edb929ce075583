"""``phom stats``"""

from tutor.course.library import Library
from tutor.files.places import lessons_folder
from tutor.progress.learner import saved_learner
from tutor.session.stats import stats_data, stats_page
from tutor.ui.terminal import Terminal


def run(terminal: Terminal, as_json: bool = False) -> None:
    learner = saved_learner()
    if as_json:
        terminal.emit(stats_data(learner))
    else:
        terminal.show(stats_page(learner, Library(lessons_folder()).lessons))
    terminal.tell(learner.store.notices)
