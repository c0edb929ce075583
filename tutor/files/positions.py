"""The positions that ``phom analyze`` reads."""

from dataclasses import dataclass
from pathlib import Path

from tutor.files.disk import naming
from tutor.files.faults import bad_file
from tutor.files.values import CardField, CardsField, GroupsField
from tutor.files.yaml_reader import Node, read_yaml
from tutor.rules.cards import NO_CARDS


@dataclass(frozen=True)
class Holding:
    hand: CardsField
    eaten: CardsField = NO_CARDS
    offer: CardField | None = None
    table: GroupsField = ()


def read_positions(path: Path) -> list[Node]:
    """Still as nodes, so that one bad position spoils no other."""
    with naming(path):
        node = read_yaml(path)
        if isinstance(node.value, dict) and "hand" in node.value:
            return [node]
        if not isinstance(node.value, list):
            raise bad_file("not_positions", node.line)
        return node.value
