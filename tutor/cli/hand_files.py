"""Opening the house rules and the hand files that are named on a command line."""

import json
from collections.abc import Sequence
from pathlib import Path

from tutor.files.hands.record_files import AnyRecord, read_hand, read_record
from tutor.files.hands.snapshots import Snapshot
from tutor.files.yaml.reader import to_yaml
from tutor.files.yaml.shapes import dump
from tutor.progress.rule_sets import RuleSets
from tutor.rules.errors import because
from tutor.rules.house import DEFAULT_RULES, HouseRules
from tutor.rules.seen_game import AnyGame
from tutor.ui.terminal import Terminal


def rules_for(terminal: Terminal, name: str | None) -> HouseRules:
    """The rules that ``--rules`` names, or else those in force."""
    return terminal.settings.rules if name is None else RuleSets().find(name, terminal.warn).rules


def open_hand(terminal: Terminal, path: Path) -> AnyRecord | Snapshot:
    """As ``read_hand``, where ``rules`` may be the name of one of the learner's sets."""
    hand = read_hand(path, lambda name: RuleSets().called(name).rules)
    _warn_of_other_rules(terminal, path, hand)
    return hand


def open_record(terminal: Terminal, path: Path) -> tuple[AnyRecord, Sequence[AnyGame]]:
    """As ``read_record``, where ``rules`` may be the name of one of the learner's sets."""
    record, games = read_record(path, lambda name: RuleSets().called(name).rules)
    _warn_of_other_rules(terminal, path, record)
    return record, games


def _warn_of_other_rules(terminal: Terminal, path: Path, hand: AnyRecord | Snapshot) -> None:
    """Warns that a file which names no rules is read under the default ones, and not under those in force."""
    in_force, against_bots = terminal.settings.rules, not isinstance(hand, Snapshot) and hand.bots
    if hand.rules is None and in_force != DEFAULT_RULES and not against_bots:
        names = (to_yaml([each.name])[2:-1] for each in RuleSets().all if each.rules == in_force)
        written = next(names, json.dumps(dump(in_force)).replace('"', ""))
        terminal.warn(because("file_has_no_rules", path=str(path), name=written))
