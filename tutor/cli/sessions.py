"""Starting a session, or asking a short question, in whichever way the terminal allows."""

from collections.abc import Callable, Sequence
from contextlib import closing, suppress

from tutor.coach.engine.loader import Engine
from tutor.course.library import Library
from tutor.files.storage.places import lessons_folder
from tutor.progress.learner import Learner, saved_learner, unsaved_learner
from tutor.session.dialog import Dialog
from tutor.session.screen import Choose, Front, Leave, Option, Prompt
from tutor.text.language import t
from tutor.ui.terminal import Terminal


def run_session(
    terminal: Terminal,
    engine: Engine,
    work: Callable[[Dialog], None],
    learner: Learner | None = None,
    library: Library | None = None,
) -> None:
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
    terminal: Terminal, question: str, options: Sequence[Option], start: int = 0, keys: str | None = None
) -> str | None:
    """The chosen option's answer, or None if the learner leaves."""
    if terminal.interactive:
        from tutor.ui import menus

        return menus.select(question, options, keys or t("ui.keys.select"), start, terminal.settings.colours != "none")
    answers: list[str] = []
    choose = Choose(tuple(options), start, listed=True)
    run_session(
        terminal, Engine(), lambda dialog: answers.append(dialog.choose(Prompt(question), choose)), unsaved_learner()
    )
    return next(iter(answers), None)
