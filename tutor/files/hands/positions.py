"""The positions that ``phom analyze`` reads."""

from bisect import bisect_right
from dataclasses import dataclass
from pathlib import Path

from tutor.files.faults import BadFile, Fault, bad_file
from tutor.files.storage.disk import naming
from tutor.files.yaml.reader import Node, read_yaml
from tutor.files.yaml.values import CardField, CardsField, GroupsField
from tutor.rules.cards import NO_CARDS


@dataclass(frozen=True)
class Holding:
    """One position to analyze: a hand, its eaten cards, the card on offer and the phỏm on the table."""

    hand: CardsField
    eaten: CardsField = NO_CARDS
    offer: CardField | None = None
    table: GroupsField = ()


def read_positions(path: Path) -> list[Node | BadFile]:
    """Reads a file of positions. Each comes as a YAML ``Node``, or as a ``BadFile`` if, say, it repeats a key.

    The caller loads them one by one, so that one bad position spoils no other.
    """
    slips: list[Fault] = []
    with naming(path):
        node = read_yaml(path, slips)
        nodes = [node] if isinstance(node.value, dict) and "hand" in node.value else node.value
        if not isinstance(nodes, list):
            raise bad_file("not_positions", node.line)
    items: list[Node | BadFile] = list(nodes)
    for slip in slips:
        items[bisect_right(nodes, slip.line or 0, key=lambda item: item.line) - 1] = BadFile([slip], str(path))
    return items
