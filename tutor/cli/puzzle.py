"""``phom puzzle``"""

import os
import random
from pathlib import Path

from tutor.cli.sessions import run_session
from tutor.cli.usage import wrong_call
from tutor.coach.engine.loader import Engine
from tutor.course.checker import require_playable
from tutor.course.library import Library
from tutor.course.reading import read_puzzles
from tutor.course.schema import Puzzle
from tutor.course.themes import THEMES, known_theme, theme_name
from tutor.files.storage.places import lessons_folder, or_own_file
from tutor.notation.folding import excerpt, fold
from tutor.progress.choosing import PuzzleChooser, themes_of
from tutor.progress.learner import saved_learner
from tutor.rules.errors import Unreadable, because
from tutor.session.learn import puzzles
from tutor.text.language import fault_text
from tutor.ui.terminal import Terminal


def run(
    terminal: Terminal,
    engine: Engine,
    file: Path | None = None,
    theme: str | None = None,
    due: bool = False,
    count: int | None = None,
    seed: int | None = None,
) -> None:
    """Asks a file's puzzles, the mistakes that are due, or puzzles at the learner's rating."""
    if file and not theme and known_theme(str(file)) and not os.path.exists(file):
        file, theme = None, str(file)
    file = file and or_own_file(file)
    if file and due:
        raise wrong_call(because("options_clash", options=[str(file), "--due"]), "phom puzzle")
    library, learner, rng = Library(lessons_folder()), saved_learner(terminal.warn), random.Random(seed)
    topic = theme and (known_theme(theme) or fold(theme).replace(" ", "-"))
    if file:
        for fault in require_playable(file, library):
            terminal.complain(fault_text(fault, str(file)))
        written = _from_file(file, topic)
        run_session(terminal, engine, lambda dialog: puzzles.written_puzzles(dialog, written, count), learner, library)
        return
    chooser = PuzzleChooser(library, learner.skills, rng, terminal.settings.rules)
    if topic and topic not in THEMES and not chooser.matching(topic):
        raise Unreadable(because("unknown_theme", text=excerpt(theme or ""), options=THEMES))
    if topic and not (due or chooser.matching(topic)):
        raise Unreadable(because("theme_not_played", theme=theme_name(topic)))
    engine.prepare()
    if due:
        run_session(terminal, engine, lambda dialog: puzzles.due_puzzles(dialog, topic, count, rng), learner, library)
    else:
        run_session(
            terminal, engine, lambda dialog: puzzles.chosen_puzzles(dialog, chooser, topic, count), learner, library
        )


def _from_file(path: Path, topic: str | None) -> list[Puzzle]:
    content = read_puzzles(path)
    if wanted := [puzzle for puzzle in content.puzzles if not topic or topic in themes_of(puzzle)]:
        return wanted
    known = sorted({theme for puzzle in content.puzzles for theme in themes_of(puzzle)})
    raise Unreadable(because("no_theme_in_file", text=excerpt(topic or ""), options=known))
