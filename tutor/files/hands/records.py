"""The record of a hand: the parts that all records share, and the full record, which has every card."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from tutor.files.faults import BadFile, Fault, bad_file
from tutor.files.yaml.reader import Node
from tutor.files.yaml.shapes import Located, Shape, dump, number
from tutor.files.yaml.values import FORMAT_VERSION, TEXT_OR_LIST, RowField, VersionField, flat_text
from tutor.notation.move_reader import is_verb, read_move
from tutor.notation.name_reader import check_names, read_names
from tutor.rules.cards import Card
from tutor.rules.errors import Impossible, PhomError, Reason, because
from tutor.rules.game import Game
from tutor.rules.house import DEFAULT_RULES, HouseRules
from tutor.rules.moves import swapped

LARGEST_SEED = 2**63 - 1
LARGEST_TOTAL = 10**15
"""For what adds up over time, and so may pass the limit on a number that is typed."""

PotField = Annotated[int, number(0, LARGEST_TOTAL)]
"""What the gà held at the deal."""


@dataclass(frozen=True)
class Written:
    """A move as text from a file. It is parsed only when it is played, so that an error can give its number."""

    text: str
    line: int | None = field(default=None, compare=False)


def read_written(node: Node, key: str) -> Written:
    """Takes a move's text and line from a YAML node. The text is parsed later, when the move is played."""
    if isinstance(node.value, dict):  # "- discard: Kd" is a move, and any other mapping an unreadable one.
        parts = [f"{verb} {flat_text(rest, key)}" for verb, rest in node.value.items() if is_verb(verb)]
        return Written(" ".join(parts) or "{…}", node.line)
    return Written(flat_text(node, key), node.line)


class BadMove(BadFile):
    """The error for a record's move that is unreadable or illegal. ``number`` counts from 1."""

    def __init__(self, number: int, move: Written, why: Reason) -> None:
        super().__init__([Fault(because("bad_move", why.rule, number=number, why=why), move.line)])
        self.number, self.why = number, why


def _read_names(node: Node, key: str) -> tuple[str, ...]:
    listed = isinstance(node.value, list)
    names = read_names(flat_text(node, key, ",") + "," * listed)
    check_names(names)
    return names


NamesField = Annotated[tuple[str, ...], Shape(_read_names, TEXT_OR_LIST, list)]
"""The players' names in turn order."""


@dataclass(frozen=True, kw_only=True)
class HandFile(Located):
    """What the file of any hand may say: who played, and under which rules."""

    phom: VersionField = FORMAT_VERSION
    rules: HouseRules | None = None
    pot: PotField = 0
    names: NamesField = ()
    learner: Annotated[int, number(0, 3)] | None = None

    def check_seating(self, players: int) -> None:
        """Raises ``BadFile`` unless the names and the learner's seat suit this many players."""
        if self.learner is not None and self.learner >= players:
            raise bad_file("no_such_seat", self.line("learner"), seat=self.learner, last=players - 1)
        if len(self.names) not in (0, players):
            raise bad_file("names_count", self.line("names"), count=len(self.names), players=players)


@dataclass(frozen=True)
class TakenBack:
    """What the learner first played as this move, unaided, and then took back when the tutor said “think again?”."""

    move: int
    tried: str


@dataclass(frozen=True, kw_only=True)
class RecordBase(HandFile):
    """What a full record and a one-seat record share: the moves, and notes such as which were made with help."""

    bots: str | None = None
    seed: Annotated[int, number(-LARGEST_SEED, LARGEST_SEED)] | None = None
    moves: tuple[Annotated[Written, Shape(read_written, {"type": "string"}, lambda move: move.text)], ...] = ()
    aided: tuple[int, ...] = ()
    """The numbers of the moves made after a hint or an undo."""
    prescribed: tuple[int, ...] = ()
    """Those of them that a lesson's script or a stand-in for the coach asked for, so that no cost is the learner's."""
    taken_back: tuple[TakenBack, ...] = ()
    scripted: bool = False
    """The deal and the moves were a lesson's, so that the result is not the learner's."""

    def with_moves(self, moves: Iterable[object]) -> Self:
        """A copy with these moves in place of its own."""
        return replace(self, moves=tuple(Written(str(move)) for move in moves))

    def data(self) -> dict[str, object]:
        """The record as plain data, for YAML or JSON."""
        data = {"phom": FORMAT_VERSION, **dump(self), "moves": [move.text for move in self.moves]}
        last = ("moves", "aided", "prescribed", "taken_back", "left", "ending", "by")
        return dict(sorted(data.items(), key=lambda item: last.index(item[0]) if item[0] in last else -1))


@dataclass(frozen=True, kw_only=True)
class Record(RecordBase):
    """One hand as a file holds it, with every hand and the nọc."""

    hands: tuple[RowField, ...]
    stock: RowField

    @property
    def players(self) -> int:
        """The number of players."""
        return len(self.hands)

    @classmethod
    def of_deal(cls, game: Game) -> Self:
        """The record of a game that has just been dealt, with no moves."""
        rules = game.table.rules
        hands = tuple(tuple(sorted(hand)) for hand in game.hands)
        return cls(
            rules=None if rules == DEFAULT_RULES else rules, pot=game.table.pot_at_deal, hands=hands, stock=game.stock
        )

    def up_to(self, count: int) -> "Record":
        """A copy with only this many moves, and without the notes on bots, seed and hints."""
        return Record(rules=self.rules, pot=self.pot, hands=self.hands, stock=self.stock, moves=self.moves[:count])

    def with_cards(self, swap: Callable[[Card], Card], rules: HouseRules) -> Self:
        """A copy with every card replaced by ``swap(card)``. ``rules`` apply if the record has none of its own."""
        moves = [swapped(played.move, swap) for played in self.replay(rules)[-1].table.history]
        hands = tuple(tuple(map(swap, hand)) for hand in self.hands)
        return replace(self, hands=hands, stock=tuple(map(swap, self.stock))).with_moves(moves)

    def replay(self, rules: HouseRules = DEFAULT_RULES) -> Sequence[Game]:
        """Plays the moves, and returns every game state from the deal on. ``rules`` apply if the record has none."""
        try:
            games = [Game.deal(self.hands, self.stock, self.rules or rules, self.pot)]
        except Impossible as error:
            key = "stock" if error.reason.code == "deal_stock" else "hands"
            raise BadFile([Fault(error.reason, self.line(key))]) from error
        self.check_seating(self.players)
        for count, move in enumerate(self.moves, 1):
            try:
                games.append(games[-1].play(read_move(move.text, games[-1].view())))
            except PhomError as error:
                raise BadMove(count, move, error.reason) from error
        return games
