"""Starting a session, or asking a short question, in whichever way the terminal allows."""

from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from typing import TypeVar

from tutor.coach.engine.loader import Engine
from tutor.course.library import Library
from tutor.files.storage.places import lessons_folder
from tutor.progress.learner import Learner, saved_learner, unsaved_learner
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog
from tutor.session.prompts import Front, Leave, Prompt
from tutor.text.language import t
from tutor.ui.terminal import Terminal

T = TypeVar("T")


def run_session(
    terminal: Terminal,
    engine: Engine,
    work: Callable[[Dialog], None],
    learner: Learner | None = None,
    library: Library | None = None,
) -> None:
    """Runs ``work`` with a dialog. With no learner or library given, it has the saved ones."""

    def session(front: Front) -> None:
        dialog = Dialog(
            front,
            learner or saved_learner(terminal.warn),
            terminal.settings,
            library or Library(lessons_folder()),
            engine,
        )
        with closing(dialog), suppress(Leave):
            work(dialog)

    terminal.run(session)


def select(
    terminal: Terminal, question: str, buttons: Sequence[Button[T]], start: int = 0, keys: str | None = None
) -> T | None:
    """Asks one question outside a session. Returns the chosen button's value, or None if the learner leaves."""
    if terminal.interactive:
        from tutor.ui.menus import ask_in_menu

        return ask_in_menu(question, buttons, keys or t("ui.keys.select"), start, terminal.looks.coloured)
    answers: list[T] = []
    choose = Choose(tuple(buttons), start, listed=True)
    run_session(
        terminal, Engine(), lambda dialog: answers.append(dialog.choose(Prompt(question), choose)), unsaved_learner()
    )
    return next(iter(answers), None)


def named(word: str, label: str) -> Button[str]:
    """A button whose value is a word, which may also be typed for it."""
    return Button(label, word, (word,))
