"""The progress pages: the level at a glance, every principle, and the lessons and puzzles."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import cast

from tutor.session.blocks import Page, Para
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog
from tutor.session.prompts import Leave, Prompt
from tutor.session.standing import level_blocks, principle_blocks, standing_cells, to_work_on
from tutor.session.stats import progress_document, study_blocks
from tutor.session.taking_along import page_button, save_page
from tutor.session.train.puzzles import drill
from tutor.text.language import t
from tutor.text.playbook import name_of

Opens = Callable[[Dialog], object] | None


def show_progress(dialog: Dialog) -> None:
    """Shows the level and what to work on, with a button that drills the costliest principle."""
    back = Button[Opens](t("ui.menu.back"), None, ("back",))
    while True:
        worst = to_work_on(dialog.learner)
        page = Page((*level_blocks(dialog.learner), *principle_blocks(worst, t("stats.work_on"))))
        drills = (each.principle for each in worst[:1])
        buttons = (
            back,
            *(
                Button[Opens](t("stats.drill", name=name_of(each)), partial(drill, principle=each), ("drill",))
                for each in drills
            ),
            Button[Opens](t("stats.every_principle"), _every_principle, ("principles",)),
            Button[Opens](t("stats.study"), _study, ("lessons",)),
            page_button(cast(Opens, _save)),
        )
        if not (opens := dialog.choose(Prompt(t("home.entry.stats.name"), page), Choose(buttons), onward=back)):
            return
        with suppress(Leave):
            opens(dialog)


def _every_principle(dialog: Dialog) -> None:
    while True:
        standings = dialog.learner.principles.standings()
        rows = list(map(standing_cells, standings))
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        labels = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
        buttons = [Button(t("ui.menu.back"), -1, ("back",))]
        buttons += [
            Button(label, place, (rows[place][0], standings[place].principle.id)) for place, label in enumerate(labels)
        ]
        prompt = Prompt(t("stats.principles"), Page((Para(t("stats.pick_to_drill"), "quiet"),)))
        if (place := dialog.choose(prompt, Choose(tuple(buttons), listed=True))) < 0:
            return
        with suppress(Leave):
            drill(dialog, standings[place].principle)


def _study(dialog: Dialog) -> None:
    dialog.pause(Prompt(t("stats.study"), Page(tuple(study_blocks(dialog.learner, dialog.library.lessons)))))


def _save(dialog: Dialog) -> None:
    save_page(
        dialog, lambda: progress_document(dialog.learner, dialog.library.lessons, dialog.settings.name), "progress"
    )
