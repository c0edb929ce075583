"""The record of a hand."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Self

from tutor.files.faults import BadFile, Fault, bad_file
from tutor.files.storage import disk
from tutor.files.storage.places import unused_name
from tutor.files.yaml.reader import Node, read_yaml, to_yaml
from tutor.files.yaml.shapes import Leaf, Located, dump, load, number
from tutor.files.yaml.values import FORMAT_VERSION, RowField, VersionField, check_version, flat_text
from tutor.notation.move_reader import is_verb, read_move
from tutor.rules.errors import Impossible, PhomError, Reason, because
from tutor.rules.game import Game
from tutor.rules.house import DEFAULT_RULES, HouseRules
from tutor.rules.moves import Move

LARGEST_SEED = 2**63 - 1
LARGEST_TOTAL = 10**15
"""For what adds up over time, and so may pass the limit on a number that is typed."""

PotField = Annotated[int, number(0, LARGEST_TOTAL)]
"""What the gà held at the deal."""


@dataclass(frozen=True)
class Written:
    """A move as the text in a file. It is read only when it is played, so that a fault has a move number."""

    text: str
    line: int | None = field(default=None, compare=False)


def read_written(node: Node, key: str) -> Written:
    """A node as a move that is still to be read."""
    if isinstance(node.value, dict):  # "- discard: Kd" is a move, and any other mapping an unreadable one.
        parts = [f"{verb} {flat_text(rest, key)}" for verb, rest in node.value.items() if is_verb(verb)]
        return Written(" ".join(parts) or "{…}", node.line)
    return Written(flat_text(node, key), node.line)


class BadMove(BadFile):
    """The error for a record's move that is unreadable or illegal. ``number`` counts from 1."""

    def __init__(self, number: int, move: Written, why: Reason) -> None:
        super().__init__([Fault(because("bad_move", why.rule, number=number, why=why), move.line)])
        self.number, self.why = number, why


@dataclass(frozen=True, kw_only=True)
class Record(Located):
    """One hand as a file holds it: the deal, the moves, and who played under which rules."""

    phom: VersionField = FORMAT_VERSION
    rules: HouseRules | None = None
    pot: PotField = 0
    learner: Annotated[int, number(0, 3)] | None = None
    bots: str | None = None
    seed: Annotated[int, number(-LARGEST_SEED, LARGEST_SEED)] | None = None
    hands: tuple[RowField, ...]
    stock: RowField
    moves: tuple[Annotated[Written, Leaf(read_written, {"type": "string"}, lambda move: move.text)], ...] = ()
    aided: tuple[int, ...] = ()
    """The numbers of the moves made after a hint or an undo."""
    prescribed: tuple[int, ...] = ()
    """Those of them that a lesson's script or a stand-in for the coach asked for, so that no cost is the learner's."""

    @classmethod
    def of_deal(cls, game: Game) -> Self:
        """The record of a game that has just been dealt, with no moves."""
        rules = game.table.rules
        hands = tuple(tuple(sorted(hand)) for hand in game.hands)
        return cls(
            rules=None if rules == DEFAULT_RULES else rules, pot=game.table.pot_at_deal, hands=hands, stock=game.stock
        )

    def with_moves(self, moves: Iterable[Move]) -> Self:
        """A copy with these moves in place of its own."""
        return replace(self, moves=tuple(Written(str(move)) for move in moves))

    def replay(self, rules: HouseRules = DEFAULT_RULES) -> Sequence[Game]:
        """The game as dealt and after each move. ``rules`` hold if the record has none of its own."""
        try:
            games = [Game.deal(self.hands, self.stock, self.rules or rules, self.pot)]
        except Impossible as error:
            key = "stock" if error.reason.code == "deal_stock" else "hands"
            raise BadFile([Fault(error.reason, self.line(key))]) from error
        if self.learner is not None and self.learner >= len(self.hands):
            reason = because("no_such_seat", seat=self.learner, last=len(self.hands) - 1)
            raise BadFile([Fault(reason, self.line("learner"))])
        for count, move in enumerate(self.moves, 1):
            try:
                games.append(games[-1].play(read_move(move.text, games[-1].view())))
            except PhomError as error:
                raise BadMove(count, move, error.reason) from error
        return games

    def data(self) -> dict[str, object]:
        """The record as plain data, for YAML or JSON."""
        return {"phom": FORMAT_VERSION, **dump(self, Record), "moves": [move.text for move in self.moves]}


def read_record(path: Path) -> tuple[Record, Sequence[Game]]:
    """A file's record, and its game as dealt and after each move. Raises ``BadFile`` if either cannot be had."""
    with disk.naming(path):
        node = read_yaml(path)
        check_version(node)
        if isinstance(node.value, dict) and (other := {"steps", "puzzles"} & node.value.keys()):
            raise bad_file("is_a_lesson" if "steps" in other else "is_a_puzzle_file")
        record = load(Record, node)
        return record, record.replay()


def begin_record(path: Path, record: Record) -> Path | None:
    """Writes a hand's record for the first time, without losing a file that is already there.

    An earlier state of the same hand is overwritten. Another record is renamed, and its new name returned. Any other
    file is refused with ``BadFile``.
    """
    kept = None
    with disk.naming(path):
        if path.is_file() and path.stat().st_size:
            try:
                old = load(Record, read_yaml(path))
            except BadFile as error:
                raise bad_file("file_exists") from error
            if (old.hands, old.stock, old.moves) != (record.hands, record.stock, record.moves[: len(old.moves)]):
                kept = path.rename(unused_name(path, "replaced"))
        write_record(path, record)
    return kept


def write_record(path: Path, record: Record) -> None:
    disk.write_text(path, to_yaml(record.data()))
