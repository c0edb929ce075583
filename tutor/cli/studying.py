"""``phom learn`` and ``phom puzzle``."""

import os
from pathlib import Path

from tutor.cli.arguments import one_file, with_home
from tutor.cli.sessions import run_session
from tutor.cli.usage import refuse_clash, wrong_call
from tutor.coach.engine.loader import Engine
from tutor.course.checker import require_playable
from tutor.course.index import apart_from_shipped, entry_for
from tutor.course.library import Library
from tutor.course.reading import read_lesson, read_puzzles
from tutor.course.themes import known_theme
from tutor.files.storage.places import is_yaml, lessons_folder, or_own_file
from tutor.notation.folding import excerpt, fold
from tutor.progress.choosing import themes_of
from tutor.rules.errors import Unreadable, because
from tutor.session.learn import course_map, puzzles
from tutor.text.language import fault_text
from tutor.ui.terminal import Terminal


def learn(terminal: Terminal, engine: Engine, name: str | None, step: str | None) -> None:
    """Opens the course map, or one lesson by its id or its file."""
    if name is None:
        if step is not None:
            raise wrong_call(because("step_needs_lesson"), "phom learn")
        return run_session(terminal, engine, course_map.course_map)
    library, path = Library(lessons_folder()), one_file(Path(name)) if is_yaml(Path(name)) else with_home(Path(name))
    if path and (is_yaml(path) or os.path.isfile(path)):
        require_playable(path, library)
        entry = apart_from_shipped(entry_for(read_lesson(path), path))
    else:
        entry = library.lesson(name)
    ids = [] if step is None else [each.id for each in read_lesson(entry.path).steps]
    first = next((each for each in ids if fold(each) == fold(step or "")), None)
    if step is not None and first is None:
        raise Unreadable(because("unknown_step", text=excerpt(step), options=ids))
    return run_session(terminal, engine, lambda dialog: course_map.one_lesson(dialog, entry, first), saving=not first)


def puzzle(
    terminal: Terminal,
    engine: Engine,
    file: Path | None,
    theme: str | None,
    due: bool,
    count: int | None,
    seed: int | None,
) -> None:
    """Asks a file's puzzles, the mistakes that are due, or puzzles at the learner's rating."""
    if file and not theme and known_theme(str(file)) and not os.path.exists(file):
        file, theme = None, str(file)
    refuse_clash("phom puzzle", {str(file): file, "--due": due})
    topic = theme and (known_theme(theme) or fold(theme).replace(" ", "-"))
    if not file:
        ask = puzzles.due_puzzles if due else puzzles.chosen_puzzles
        return run_session(terminal, engine, lambda dialog: ask(dialog, topic, count, seed))
    for fault in require_playable(file := or_own_file(file), Library(lessons_folder())):
        terminal.complain(fault_text(fault, str(file)))
    written = read_puzzles(file).puzzles
    if not (wanted := [each for each in written if not topic or topic in themes_of(each)]):
        known = sorted({name for each in written for name in themes_of(each)})
        raise Unreadable(because("no_theme_in_file", text=excerpt(topic or ""), options=known))
    return run_session(terminal, engine, lambda dialog: puzzles.written_puzzles(dialog, wanted, count))
