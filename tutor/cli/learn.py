"""``phom learn``"""

import os
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tutor.cli.arguments import Html, Json, Listing, NoAnswers, one_file, with_home
from tutor.cli.usage import refuse_clash, wrong_call
from tutor.course.index import apart_from_shipped, course, entry_for
from tutor.files.storage.places import is_shipped, is_yaml, lessons_folder
from tutor.notation.folding import excerpt, fold
from tutor.progress.course import CourseProgress
from tutor.rules.errors import Unreadable, because
from tutor.session.learn.course_list import course_list
from tutor.text.language import error_text, fault_text, t
from tutor.ui.terminal import Terminal


def learn(
    terminal: Terminal,
    lesson: Annotated[str | None, Argument(metavar="[LESSON]")] = None,
    step: Annotated[str | None, Option(metavar="ID")] = None,
    listing: Listing = False,
    json: Json = False,
    html: Html = None,
    no_answers: NoAnswers = False,
) -> None:
    refuse_clash(
        "phom learn", {"--html": html, "--list" if listing else "--json" if json else "--step": listing or json or step}
    )
    if html:
        _save_worksheet(terminal, lesson, html, not no_answers)
        return
    if not (listing or json):
        _open(terminal, lesson, step)
        return
    (entries, broken), progress = course(lessons_folder()), CourseProgress(terminal.store)
    if json:
        for entry in entries:
            reached = progress.of_lesson(entry)
            facts = {"id": entry.id, "title": str(entry.title), "exercises": entry.exercises}
            terminal.emit(facts | {"chapter": entry.chapter, "done": reached.done, "stars": reached.stars})
    else:
        terminal.show(course_list(entries, progress), gaps=False)
    for error in broken:
        terminal.complain(error_text(error))


def file_named(name: str) -> Path | None:
    """The file that a lesson's name on the command line means; None if it is a lesson's id."""
    path = one_file(Path(name)) if is_yaml(Path(name)) else with_home(Path(name))
    return path if path and (is_yaml(path) or os.path.isfile(path)) else None


def _save_worksheet(terminal: Terminal, name: str | None, html: Path, with_answers: bool) -> None:
    from tutor.course.checker import require_playable
    from tutor.course.library import Library
    from tutor.session.learn.worksheet import worksheet

    if name is None:
        raise wrong_call(because("html_needs", what=t("cli.metavar.lesson")), "phom learn")
    library = Library(lessons_folder())
    if not is_shipped(path := file_named(name) or library.lesson(name).path):
        for fault in require_playable(path, library):
            terminal.complain(fault_text(fault, str(path)))
    terminal.save_page(worksheet(path, library, terminal.engine, terminal.warn, with_answers), html)


def _open(terminal: Terminal, name: str | None, step: str | None) -> None:
    """Opens the course map, or one lesson by its id or its file. It imports late so that ``--list`` starts faster."""
    from tutor.cli.sessions import run_session
    from tutor.course.checker import require_playable
    from tutor.course.library import Library
    from tutor.course.reading import read_lesson
    from tutor.session.learn import course_map

    if name is None:
        if step is not None:
            raise wrong_call(because("step_needs_lesson"), "phom learn")
        return run_session(terminal, course_map.course_map)
    library = Library(lessons_folder())
    if path := file_named(name):
        require_playable(path, library)
        entry = apart_from_shipped(entry_for(read_lesson(path), path))
    else:
        entry = library.lesson(name)
    ids = [] if step is None else [each.id for each in read_lesson(entry.path).steps]
    first = next((each for each in ids if fold(each) == fold(step or "")), None)
    if step is not None and first is None:
        raise Unreadable(because("unknown_step", text=excerpt(step), options=ids))
    return run_session(terminal, lambda dialog: course_map.one_lesson(dialog, entry, first), saving=not first)
