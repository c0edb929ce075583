"""``phom enter``"""

from contextlib import closing
from pathlib import Path

from tutor.cli.rules import rules_for
from tutor.cli.sessions import run_session
from tutor.cli.usage import wrong_call
from tutor.coach.engine.loader import Engine
from tutor.files.hands.sittings import Draft
from tutor.progress.learner import saved_learner
from tutor.progress.unfinished import ENTERING, Slot
from tutor.rules.errors import PhomError, because
from tutor.session.blocks import Page, Para
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog
from tutor.session.prompts import Prompt
from tutor.session.real.entering import enter_hand
from tutor.session.real.snapshot import ask_snapshot
from tutor.text.language import t
from tutor.ui.terminal import Terminal


def run(
    terminal: Terminal,
    engine: Engine,
    snapshot: bool = False,
    resume: bool = False,
    rules_name: str | None = None,
    save: Path | None = None,
) -> None:
    """Takes a real hand from memory and reviews it, or takes one moment of a hand and gives a hint."""
    if resume and (snapshot or rules_name):
        raise wrong_call(
            because("options_clash", options=["--resume", "--snapshot" if snapshot else "--rules"]), "phom enter"
        )
    rules, learner = rules_for(terminal, rules_name), saved_learner(terminal.warn)
    if resume and not learner.drafts.latest_free(ENTERING):
        terminal.tell(learner.store.notices)
        raise PhomError(because("nothing_to_enter"))

    def work(dialog: Dialog) -> None:
        if snapshot:
            ask_snapshot(dialog, rules, save)
            return
        with closing(_slot(dialog, resume)) as slot:
            enter_hand(dialog, slot, rules, save)

    run_session(terminal, engine, work, learner)


def _slot(dialog: Dialog, resume: bool) -> Slot[Draft]:
    """The half-entered hand if the learner wants it, or else an empty slot. A script is not asked, and starts anew."""
    drafts = dialog.learner.drafts
    kept = drafts.latest_free(ENTERING) if resume or not dialog.front.scripted else None
    wish = "resume" if resume else "anew"
    if kept and not resume:
        record = kept.sitting.entered
        page = Page((Para(t("real.go_on", names=record.names, moves=len(record.moves))),))
        buttons = tuple(Button(t(f"real.{each}"), each, (each,)) for each in ("resume", "anew", "drop"))
        wish = dialog.choose(Prompt(t("real.entering"), page), Choose(buttons))
    if not kept or wish == "anew" or not (taken := drafts.take_latest(ENTERING, lambda draft: draft == kept.sitting)):
        return drafts.new_slot(ENTERING)
    if wish == "drop":
        dialog.learner.store.change(taken[0].clear)
    return taken[0]
