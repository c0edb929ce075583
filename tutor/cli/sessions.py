"""Running one session in whichever front end the terminal allows."""

from collections.abc import Callable
from contextlib import closing, suppress

from tutor.course.library import Library
from tutor.files.storage.places import lessons_folder
from tutor.progress.learner import Learner
from tutor.progress.store.database import Store
from tutor.session.controls import Choose
from tutor.session.dialog import Dialog
from tutor.session.prompts import Front, Leave, Prompt
from tutor.text.language import t
from tutor.ui.terminal import Terminal


def run_session(terminal: Terminal, work: Callable[[Dialog], object], saving: bool = True) -> None:
    """Calls ``work`` with a new ``Dialog``. If ``saving`` is false, it gets an empty store that is only in memory."""
    learner = Learner(terminal.store if saving else Store())

    def session(front: Front) -> None:
        library = Library(lessons_folder())
        dialog = Dialog(front, learner, terminal.settings, library, terminal.engine, terminal.write_page)
        with closing(dialog), suppress(Leave):
            work(dialog)

    terminal.run(session)


def confirm(terminal: Terminal, question: str, choose: Choose[bool]) -> bool:
    """Asks a yes-or-no question without opening the full screen. Leaving it unanswered counts as no."""
    if terminal.interactive:
        from tutor.ui.menus import ask_in_menu

        return bool(ask_in_menu(question, choose.buttons, t("ui.keys.select"), terminal.looks.coloured))
    answers: list[bool] = []
    run_session(terminal, lambda dialog: answers.append(dialog.choose(Prompt(question), choose)), False)
    return any(answers)
