"""``phom enter``, ``phom pay`` and ``phom rules``."""

from pathlib import Path

from tutor.cli.hand_files import rules_for
from tutor.cli.sessions import run_session
from tutor.cli.usage import refuse_clash
from tutor.coach.engine.loader import Engine
from tutor.files.hands.record_files import hand_in_the_way
from tutor.progress.rule_sets import RuleSet, RuleSets, set_name, usual_set
from tutor.progress.settings import change_settings
from tutor.session.house.sets import export_set, make_set, manage_sets, put_in_force, set_list
from tutor.session.real.entering import enter_hand
from tutor.session.real.settling import settle_hands
from tutor.session.real.snapshot import ask_snapshot
from tutor.text.language import error_text
from tutor.ui.terminal import Terminal


def enter(
    terminal: Terminal, engine: Engine, snapshot: bool, resume: bool, name: str | None, save: Path | None
) -> None:
    """Takes a real hand from memory and reviews it, or takes one moment of a hand and gives a hint."""
    refuse_clash("phom enter", {"--resume": resume, "--snapshot" if snapshot else "--rules": snapshot or name})
    house = rules_for(terminal, name)
    if save:  # A file that cannot be written is better known before the first question.
        hand_in_the_way(save)
    if snapshot:
        run_session(terminal, engine, lambda dialog: ask_snapshot(dialog, house, save))
    else:
        run_session(terminal, engine, lambda dialog: enter_hand(dialog, house, save, resume))


def pay(terminal: Terminal, engine: Engine, name: str | None) -> None:
    """Settles real hands."""
    house = rules_for(terminal, name)
    run_session(terminal, engine, lambda dialog: settle_hands(dialog, house))


def rules(terminal: Terminal, engine: Engine, name: str, ask: bool, listing: bool, export_to: Path | None) -> None:
    """Asks for the house rules, puts a set in force, lists the sets, or writes one to a file."""
    sets, before = RuleSets(), terminal.settings.rules
    if listing:
        terminal.show(set_list(before, sets))
        for error in sets.faults:
            terminal.complain(error_text(error))
    elif export_to:
        for said in export_set(export_to, sets.find(name, terminal.warn) if name else sets.in_force(before)):
            terminal.say(said.text)
    elif ask:
        start = (sets.named(name) or RuleSet(name=set_name(name))) if name else RuleSet()
        run_session(terminal, engine, lambda dialog: dialog.farewell(make_set(dialog, start)), saving=False)
    elif name:
        found = sets.find(name, terminal.warn)
        found = found if found in (usual_set(), *sets.all) else sets.keep_beside(found)
        terminal.show(put_in_force(found, before, sets, change_settings))
    else:
        run_session(terminal, engine, manage_sets, saving=False)
