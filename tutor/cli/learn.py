"""``phom learn``"""

import os
from pathlib import Path

from tutor.cli.arguments import one_file, with_home
from tutor.cli.sessions import run_session
from tutor.cli.usage import wrong_call
from tutor.coach.engine.loader import Engine
from tutor.course.checker import require_playable
from tutor.course.index import Entry, apart_from_shipped, entry_for
from tutor.course.library import Library
from tutor.course.reading import read_lesson
from tutor.course.schema import Lesson
from tutor.files.storage.places import is_yaml, lessons_folder
from tutor.notation.folding import excerpt, fold
from tutor.progress.learner import unsaved_learner
from tutor.rules.errors import Unreadable, because
from tutor.session.learn import course_map
from tutor.ui.terminal import Terminal


def run(terminal: Terminal, engine: Engine, name: str | None, step: str | None) -> None:
    """Opens the course map, or one lesson."""
    library = Library(lessons_folder())
    if name is None:
        if step is not None:
            raise wrong_call(because("step_needs_lesson"), "phom learn")
        run_session(terminal, engine, course_map.course_map, library=library)
        return
    entry = _entry(name, library)
    first = None if step is None else _step_id(read_lesson(entry.path), step)
    run_session(
        terminal,
        engine,
        lambda dialog: course_map.one_lesson(dialog, entry, first),
        unsaved_learner() if first else None,
        library,
    )


def _entry(name: str, library: Library) -> Entry:
    path = one_file(Path(name)) if is_yaml(Path(name)) else with_home(Path(name))
    if not path or not (is_yaml(path) or os.path.isfile(path)):
        return library.lesson(name)
    require_playable(path, library)
    return apart_from_shipped(entry_for(read_lesson(path), path))


def _step_id(lesson: Lesson, asked: str) -> str:
    ids = [step.id for step in lesson.steps]
    for known in ids:
        if fold(known) == fold(asked):
            return known
    raise Unreadable(because("unknown_step", text=excerpt(asked), options=ids))
