"""``phom stats``"""

from tutor.cli.reporting import print_json, tell_notices
from tutor.course.library import Library
from tutor.progress.home import lessons_folder
from tutor.progress.learner import saved_learner
from tutor.session.stats import stats_data, stats_page
from tutor.ui.terminal import Terminal


def run(terminal: Terminal, as_json: bool = False) -> None:
    learner = saved_learner()
    if as_json:
        print_json(stats_data(learner))
    else:
        terminal.show(stats_page(learner, Library(lessons_folder()).lessons))
    tell_notices(terminal, learner.store)
