"""``phom stats``"""

from pathlib import Path

from tutor.course.library import Library
from tutor.files.storage.places import lessons_folder
from tutor.progress.learner import Learner, saved_learner
from tutor.progress.store import Store, unusable
from tutor.progress.transfer import read_export
from tutor.rules.errors import Unavailable
from tutor.session.stats import stats_data, stats_page
from tutor.ui.terminal import Terminal


def run(terminal: Terminal, as_json: bool = False, export: Path | None = None) -> None:
    """Prints the learner's progress, or what is in somebody's export."""
    if export:
        _report_on(terminal, export, as_json)
        return
    learner = saved_learner(terminal.warn)
    data = stats_data(learner)
    if learner.store.blind:  # A stand-in's zeros are not the learner's figures.
        raise Unavailable(unusable(learner.store.notices.pop()))
    if as_json:
        terminal.emit(data)
    else:
        terminal.show(stats_page(learner, Library(lessons_folder()).lessons))
    terminal.tell(learner.store.notices)


def _report_on(terminal: Terminal, export: Path, as_json: bool) -> None:
    from tutor.session.pupil import pupil_data, pupil_page

    pupil, library = Learner(Store.holding(read_export(export))), Library(lessons_folder())
    if as_json:
        terminal.emit(pupil_data(pupil, library))
    else:
        terminal.show(pupil_page(pupil, library), gaps=False)
