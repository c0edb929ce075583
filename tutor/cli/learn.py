"""``phom learn``"""

import os
from pathlib import Path

from tutor.cli.reporting import print_json, tell_notices
from tutor.course.library import OWN_CHAPTER, Entry, Library, read_content
from tutor.course.schema import Lesson
from tutor.files.faults import BadFile, Fault
from tutor.files.folding import excerpt, fold
from tutor.progress.home import lessons_folder
from tutor.progress.learner import saved_learner, unsaved_learner
from tutor.rules.errors import Unreadable, because
from tutor.session.course_list import course_list
from tutor.text.language import error_text
from tutor.ui.terminal import Terminal


def list_lessons(terminal: Terminal, as_json: bool) -> None:
    library, learner = Library(lessons_folder()), saved_learner()
    if as_json:
        for entry in library.lessons:
            standing = learner.course.standing(entry.lesson)
            facts = {"id": entry.id, "title": str(entry.lesson.title), "exercises": entry.exercises}
            print_json(facts | {"chapter": entry.chapter, "done": standing.done, "stars": standing.stars})
    else:
        terminal.show(course_list(library.lessons, learner.course), gaps=False)
    for error in library.broken:
        terminal.complain(error_text(error))
    tell_notices(terminal, learner.store)


def run(terminal: Terminal, name: str | None, step: str | None) -> None:
    from tutor.cli.sessions import run_session
    from tutor.session import course_map

    library = Library(lessons_folder())
    if name is None:
        if step is not None:
            raise Unreadable(because("wrong_call", why=because("step_needs_lesson"), command="phom learn"))
        run_session(terminal, course_map.course_map, library=library)
        return
    entry = _entry(name, library)
    first = None if step is None else _step_id(entry.lesson, step)
    run_session(
        terminal,
        lambda dialog: course_map.one_lesson(dialog, entry, first),
        unsaved_learner() if first else None,
        library,
    )


def _entry(name: str, library: Library) -> Entry:
    from tutor.course.checker import playable

    path = Path(name)
    if path.suffix.lower() not in (".yaml", ".yml") and not os.path.isfile(name):  # Path's raises on a long name.
        try:
            return library.lesson(name)
        except Unreadable:
            for error in library.broken:
                if fold(Path(error.path or "").stem) == fold(name):
                    raise error from None
            raise
    playable(path, library)
    content = read_content(path)
    if not isinstance(content, Lesson):
        raise BadFile([Fault(because("is_a_puzzle_file"))], name)
    return Entry(content, OWN_CHAPTER, path)


def _step_id(lesson: Lesson, asked: str) -> str:
    ids = [step.id for step in lesson.steps]
    for known in ids:
        if fold(known) == fold(asked):
            return known
    raise Unreadable(because("unknown_step", text=excerpt(asked), options=ids))
