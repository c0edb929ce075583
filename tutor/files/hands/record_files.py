"""Reading and writing the file of a hand, whichever form it has."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated

from tutor.files.faults import BadFile, Fault, bad_file
from tutor.files.hands.records import Record
from tutor.files.hands.seat_records import SeatRecord
from tutor.files.hands.snapshots import Snapshot
from tutor.files.storage import disk
from tutor.files.storage.places import set_aside
from tutor.files.yaml.reader import Node, as_node, to_yaml
from tutor.files.yaml.shapes import Shape, dump, fields_of, load
from tutor.files.yaml.values import read_versioned
from tutor.rules.errors import PhomError, because
from tutor.rules.house import HouseRules
from tutor.rules.seen_game import AnyGame

AnyRecord = Record | SeatRecord
RulesNamed = Callable[[str], HouseRules]


def load_record(node: Node) -> AnyRecord:
    """Loads a full or a one-seat record, telling which from its keys. Raises ``BadFile`` with every fault in it."""
    keys = node.keys
    from_one_seat = keys & {"hand", "players"} and "stock" not in keys and not ("hands" in keys and "hand" not in keys)
    return load(SeatRecord, node) if from_one_seat else load(Record, node)


def record_from_json(text: str) -> AnyRecord:
    """Loads a record from JSON text, the form in which the store keeps it."""
    return load_record(as_node(json.loads(text)))


_SCHEMA = {"anyOf": [fields_of(Record).schema, fields_of(SeatRecord).schema]}
RecordField = Annotated[AnyRecord, Shape(lambda node, key: load_record(node), _SCHEMA, dump)]


def _with_rules_spelt_out(node: Node, rules_named: RulesNamed) -> Node:
    given = node.value.get("rules") if isinstance(node.value, dict) else None
    if not (given and isinstance(given.value, str) and isinstance(node.value, dict)):
        return node
    try:
        return Node(node.value | {"rules": as_node(dump(rules_named(given.value)))}, node.line)
    except PhomError as error:
        raise BadFile([Fault(error.reason, given.line)]) from error


def read_hand(path: Path, rules_named: RulesNamed | None = None) -> AnyRecord | Snapshot:
    """Loads a record or a snapshot from a file, without checking its moves. Raises ``BadFile``.

    With ``rules_named``, the file's ``rules`` may be the name of a rule set.
    """
    with disk.naming(path):
        keys = (node := read_versioned(path)).keys
        if keys & {"steps", "puzzles"}:
            raise bad_file("is_a_lesson" if "steps" in keys else "is_a_puzzle_file")
        node = _with_rules_spelt_out(node, rules_named) if rules_named else node
        return load(Snapshot, node) if "discards" in keys else load_record(node)


def read_record(path: Path, rules_named: RulesNamed | None = None) -> tuple[AnyRecord, Sequence[AnyGame]]:
    """Loads a record and replays it. Returns it with every game state from the deal on, or raises ``BadFile``."""
    with disk.naming(path):
        if isinstance(record := read_hand(path, rules_named), Snapshot):
            raise bad_file("is_a_snapshot")
        return record, record.replay()


def begin_record(path: Path, record: AnyRecord | Snapshot) -> Path | None:
    """Writes a hand's file for the first time, without losing a file that is already there.

    An earlier state of the same hand is overwritten. Another hand's file is renamed, and its new name returned. Any
    other file is refused with ``BadFile``.
    """
    with disk.naming(path):
        old = hand_in_the_way(path)
        kept = set_aside(path) if old and not _leads_to(old, record) else None
        write_record(path, record)
    return kept


def hand_in_the_way(path: Path) -> AnyRecord | Snapshot | None:
    """The hand that a file holds already, if any. Raises ``BadFile`` if no hand could be saved there."""
    if not disk.holds_something(path):
        return None
    try:
        return read_hand(path)
    except BadFile as error:
        raise BadFile([Fault(because("file_exists"))], str(path)) from error


def _leads_to(old: AnyRecord | Snapshot, new: AnyRecord | Snapshot) -> bool:
    if isinstance(old, Record) and isinstance(new, Record):
        return (old.hands, old.stock, old.moves) == (new.hands, new.stock, new.moves[: len(old.moves)])
    return old == new


def write_record(path: Path, record: AnyRecord | Snapshot) -> None:
    disk.write_text(path, to_yaml(record.data()))
