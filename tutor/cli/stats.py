"""``phom stats``"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tutor.cli.arguments import Html, Json, matching_files, with_home
from tutor.cli.usage import refuse_clash, wrong_call
from tutor.course.library import Library
from tutor.files.storage.places import lessons_folder
from tutor.progress.learner import Learner
from tutor.rules.errors import because
from tutor.session.blocks import Grid
from tutor.session.standing import to_work_on
from tutor.session.stats import progress_document, stats_data, stats_page
from tutor.text.language import t
from tutor.text.playbook import name_of
from tutor.ui.terminal import Terminal


def stats(
    terminal: Terminal,
    export: Annotated[list[Path] | None, Argument(metavar="[EXPORT...]", callback=matching_files)] = None,
    json: Json = False,
    csv: Annotated[Path | None, Option("--csv", metavar="FILE", callback=with_home)] = None,
    html: Html = None,
) -> int:
    refuse_clash("phom stats", {"--json": json, "--csv" if csv else "--html": csv or html})
    if export:
        from tutor.cli.classroom import report_on  # It loads every kind of puzzle.

        return report_on(terminal, export, json, csv, html)
    if csv:
        raise wrong_call(because("csv_needs_exports"), "phom stats")
    learner = Learner(terminal.store)
    data = stats_data(learner)
    learner.store.require_readable()
    if json:
        terminal.emit(data)
    elif html:
        terminal.save_page(progress_document(learner, Library(lessons_folder()).lessons, terminal.settings.name), html)
    else:
        due = learner.mistakes.count_due()
        rows: tuple[tuple[str, str], ...] = ((t("stats.due", count=due), "phom puzzle --due"),) if due else ()
        drills = (each.principle for each in to_work_on(learner))
        rows = (*rows, *((t("stats.drill", name=name_of(each)), f"phom puzzle --theme {each.id}") for each in drills))
        terminal.show([*stats_page(learner, Library(lessons_folder()).lessons), *([Grid(rows)] if rows else [])])
    return 0
