"""A hand at one moment before the laying, with no moves: the learner's cards and everybody's discards."""

from dataclasses import dataclass
from typing import Annotated

from tutor.files.faults import BadFile, Fault
from tutor.files.hands.records import HandFile
from tutor.files.yaml.reader import Node
from tutor.files.yaml.shapes import Shape, dump
from tutor.files.yaml.values import FORMAT_VERSION, CardsField, flat_text
from tutor.notation.choices import says_none
from tutor.notation.discard_reader import Discards, read_discards
from tutor.rules.cards import union
from tutor.rules.errors import Impossible, Unreadable, because
from tutor.rules.house import DEFAULT_RULES
from tutor.rules.snapshot import view_from_discards
from tutor.rules.view import View


def read_discards_or_none(text: str) -> Discards:
    """One player's discards, where a word for "none" stands for an empty row."""
    return Discards() if says_none(text) else read_discards(text)


def _row_text(node: Node, key: str) -> str:
    """A row of discards as one text. YAML reads the eaten card in ``[Kd, [Jh]]`` as a list, so it becomes ``(Jh)``."""
    if not isinstance(node.value, list):
        return flat_text(node, key)
    return " ".join(f"({flat_text(each)})" if isinstance(each.value, list) else flat_text(each) for each in node.value)


def _read_rows(node: Node, key: str) -> tuple[Discards, ...]:
    if not isinstance(node.value, list):
        raise Unreadable(because("want_list", key=key))
    rows = []
    for row in node.value:
        try:
            rows.append(read_discards_or_none(_row_text(row, key)))
        except Unreadable as error:
            raise BadFile([Fault(error.reason, row.line)]) from error
    return tuple(rows)


@dataclass(frozen=True, kw_only=True)
class Snapshot(HandFile):
    """The learner's hand and everybody's discards at one moment. The learner is the player who discards next."""

    hand: CardsField
    discards: Annotated[
        tuple[Discards, ...], Shape(_read_rows, {"type": "array"}, lambda rows: [str(row) or "none" for row in rows])
    ]

    def view(self) -> View:
        """The learner's view. Raises ``BadFile`` if no legal play leads to this position."""
        rows, eaten = [each.row for each in self.discards], union(each.eaten for each in self.discards)
        self.check_seating(len(rows))
        if rows and self.learner not in (None, seat := sum(map(len, rows)) % len(rows)):
            raise BadFile([Fault(because("not_learners_turn", seat=seat), self.line("discards"))])
        try:
            return view_from_discards(rows, eaten, self.hand, self.rules or DEFAULT_RULES, self.pot)
        except Impossible as error:
            of_hand = error.reason.code in ("snapshot_hand", "eaten_not_held", "uncovered")
            raise BadFile([Fault(error.reason, self.line("hand" if of_hand else "discards"))]) from error

    def data(self) -> dict[str, object]:
        """The snapshot as plain data, for YAML."""
        return {"phom": FORMAT_VERSION, **dump(self)}
