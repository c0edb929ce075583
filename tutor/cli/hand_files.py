"""Opening the file of a hand for a learner who has house rules of their own."""

import json
from collections.abc import Sequence
from pathlib import Path

from tutor.cli.rules import set_named
from tutor.files.hands.record_files import AnyRecord, read_hand, read_record
from tutor.files.hands.snapshots import Snapshot
from tutor.files.yaml.shapes import dump
from tutor.progress.rule_sets import RuleSets
from tutor.rules.errors import because
from tutor.rules.house import DEFAULT_RULES, HouseRules
from tutor.rules.seen_game import AnyGame
from tutor.ui.terminal import Terminal


def open_hand(terminal: Terminal, path: Path) -> AnyRecord | Snapshot:
    """As ``read_hand``, where ``rules`` may be the name of one of the learner's sets."""
    hand = read_hand(path, _rules_named)
    _warn_of_other_rules(terminal, path, hand)
    return hand


def open_record(terminal: Terminal, path: Path) -> tuple[AnyRecord, Sequence[AnyGame]]:
    """As ``read_record``, where ``rules`` may be the name of one of the learner's sets."""
    record, games = read_record(path, _rules_named)
    _warn_of_other_rules(terminal, path, record)
    return record, games


def _rules_named(name: str) -> HouseRules:
    return set_named(name, RuleSets()).rules


def _warn_of_other_rules(terminal: Terminal, path: Path, hand: AnyRecord | Snapshot) -> None:
    """A file means the same to everybody, so one with no rules has the default ones, whatever is in force."""
    in_force, against_bots = terminal.settings.rules, not isinstance(hand, Snapshot) and hand.bots
    if hand.rules is None and in_force != DEFAULT_RULES and not against_bots:
        names = (each.name for each in RuleSets().all if each.rules == in_force)
        written = next(names, json.dumps(dump(in_force)).replace('"', ""))
        terminal.warn(because("file_has_no_rules", path=str(path), name=written))
