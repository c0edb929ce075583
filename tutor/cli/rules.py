"""``phom rules``"""

import os
from dataclasses import replace
from pathlib import Path

from tutor.cli.arguments import with_home
from tutor.cli.sessions import run_session
from tutor.coach.engine.loader import Engine
from tutor.files.storage.places import is_yaml
from tutor.notation.folding import excerpt, fold
from tutor.progress.learner import unsaved_learner
from tutor.progress.rule_sets import USUAL_WORDS, RuleSet, RuleSets, export_rule_set, read_rule_set, set_name
from tutor.rules.errors import Unreadable, because
from tutor.rules.house import HouseRules
from tutor.session.dialog import Dialog
from tutor.session.house.sets import make_set, manage_sets, put_in_force, set_in_force, set_list, usual_set
from tutor.text.language import error_text, t
from tutor.ui.terminal import Terminal


def set_named(name: str, sets: RuleSets) -> RuleSet:
    """The set with this name. Raises ``Unreadable`` if there is none."""
    if found := usual_set() if fold(name) in USUAL_WORDS else sets.called(name):
        return found
    options = [f"“{each.name}”" for each in (usual_set(), *sets.all)]
    raise Unreadable(because("unknown_rule_set", text=excerpt(name), options=options))


def _found(name: str, sets: RuleSets) -> RuleSet:
    """The set with this name, or the one in the file of this name."""
    path = with_home(Path(name)) or Path(name)
    is_a_name = fold(name) in USUAL_WORDS or sets.named(name)
    return read_rule_set(path) if not is_a_name and (os.path.lexists(path) or is_yaml(path)) else set_named(name, sets)


def rules_for(terminal: Terminal, name: str | None) -> HouseRules:
    """The rules that ``--rules`` names, or else those in force."""
    return terminal.settings.rules if name is None else _found(name, RuleSets()).rules


def run(
    terminal: Terminal, name: str | None = None, ask: bool = False, listing: bool = False, export_to: Path | None = None
) -> None:
    """Asks for the house rules, puts a set in force, lists the sets, or writes one to a file."""
    sets, before = RuleSets(), terminal.settings.rules
    if listing:
        terminal.show(set_list(before, sets))
        for error in sets.broken:
            terminal.complain(error_text(error))
    elif export_to:
        export_rule_set(export_to, _found(name, sets) if name else set_in_force(before, sets))
        terminal.say(t("house.exported", path=str(export_to)))
    elif name and not ask:
        found = _found(name, sets)
        found = found if found in (usual_set(), *sets.all) else sets.keep_beside(found)
        terminal.show(put_in_force(found, before, sets))
    else:
        start = (sets.named(name) or RuleSet(name=set_name(name))) if name else RuleSet()

        def work(dialog: Dialog) -> None:
            try:
                if ask:
                    dialog.farewell(make_set(dialog, start))
                else:
                    manage_sets(dialog)
            finally:
                terminal.settings = replace(terminal.settings, rules=dialog.settings.rules)

        run_session(terminal, Engine(), work, unsaved_learner())
