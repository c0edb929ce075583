"""``phom stats``"""

from pathlib import Path
from typing import Annotated

from typer import Argument

from tutor.cli.arguments import Json, one_file
from tutor.course.library import Library
from tutor.files.storage.places import lessons_folder
from tutor.progress.learner import Learner
from tutor.progress.store.database import Store
from tutor.progress.store.export import read_export
from tutor.session.blocks import Grid
from tutor.session.standing import to_work_on
from tutor.session.stats import stats_data, stats_page
from tutor.text.language import t
from tutor.text.playbook import name_of
from tutor.ui.terminal import Terminal


def stats(
    terminal: Terminal,
    export: Annotated[Path | None, Argument(metavar="[EXPORT]", callback=one_file)] = None,
    json: Json = False,
) -> None:
    if export:
        _report_on(terminal, export, json)
        return
    learner = Learner(terminal.store)
    data = stats_data(learner)
    learner.store.require_readable()
    if json:
        terminal.emit(data)
        return
    due = learner.mistakes.count_due()
    rows: tuple[tuple[str, str], ...] = ((t("stats.due", count=due), "phom puzzle --due"),) if due else ()
    drills = (each.principle for each in to_work_on(learner))
    rows = (*rows, *((t("stats.drill", name=name_of(each)), f"phom puzzle --theme {each.id}") for each in drills))
    terminal.show([*stats_page(learner, Library(lessons_folder()).lessons), *([Grid(rows)] if rows else [])])


def _report_on(terminal: Terminal, export: Path, json: bool) -> None:
    from tutor.session.pupil import pupil_data, pupil_page

    pupil, library = Learner(Store.holding(read_export(export).db)), Library(lessons_folder())
    if json:
        terminal.emit(pupil_data(pupil, library))
    else:
        terminal.show(pupil_page(pupil, library), gaps=False)
