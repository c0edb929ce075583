"""The field types that several file formats share."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from tutor.files.faults import Fault, bad_file
from tutor.files.yaml.reader import Node, read_yaml
from tutor.files.yaml.shapes import Shape, number
from tutor.notation.card_reader import Row, read_card, read_distinct, read_row
from tutor.notation.choices import says_none
from tutor.rules.cards import Card, Cards, spell
from tutor.rules.errors import Unreadable, because
from tutor.rules.melds import is_meld

FORMAT_VERSION = 1
TEXT_OR_LIST = {"type": ["string", "number", "boolean", "array"]}


def flat_text(node: Node, key: str = "", separator: str = " ") -> str:
    """A node's text as one string, whether it was written as one or as a list."""
    if isinstance(node.value, dict):
        raise Unreadable(because("want_text", key=key))
    if isinstance(node.value, list):
        return separator.join(flat_text(item, key) for item in node.value)
    return node.value or ""


def _row(node: Node, key: str) -> Row:
    text = flat_text(node, key)
    return () if says_none(text) else read_distinct(text)


def _parted(text: str) -> list[str]:
    """Splits a text into one piece for each phỏm. The commas inside a phỏm, as in "7, 8, 9 cơ", do not split it."""
    for separators in (r"[,;|/\n]", r"[;|/\n]"):
        with suppress(Unreadable):
            if all(len(read_row(part)) != 1 for part in re.split(separators, text)):
                return re.split(separators, text)
    return [text]


def _groups(node: Node, key: str) -> tuple[Cards, ...]:
    if isinstance(node.value, list):
        texts = [flat_text(item, key) for item in node.value]
    else:
        texts = _parted(flat_text(node, key))
    groups = tuple(frozenset(row) for row in map(read_distinct, texts) if row)
    if len(groups) > 1 and all(len(group) == 1 for group in groups):
        cards = [card for group in groups for card in group]
        if is_meld(cards):
            raise Unreadable(because("group_split", key=key, group=spell(cards)))
    return groups


CardField = Annotated[Card, Shape(lambda node, key: read_card(flat_text(node, key)), TEXT_OR_LIST, str)]
RowField = Annotated[Row, Shape(_row, TEXT_OR_LIST, lambda row: " ".join(map(str, row)))]
CardsField = Annotated[Cards, Shape(lambda node, key: frozenset(_row(node, key)), TEXT_OR_LIST, spell)]
GroupsField = Annotated[tuple[Cards, ...], Shape(_groups, TEXT_OR_LIST, lambda groups: list(map(spell, groups)))]
VersionField = Annotated[int, number(1, FORMAT_VERSION)]


def read_versioned(path: Path, slips: list[Fault] | None = None) -> Node:
    """Reads a file like ``read_yaml``, and raises ``BadFile`` if its ``phom`` key gives a newer format than ours."""
    node = read_yaml(path, slips)
    version = node.value.get("phom") if isinstance(node.value, dict) else None
    digits = re.fullmatch(r"(\d{1,9})(\.\d+)?", str(version.value).strip()) if version else None
    if version and digits and int(digits[1]) > FORMAT_VERSION:
        raise bad_file("newer_version", version.line, found=int(digits[1]), known=FORMAT_VERSION)
    return node
