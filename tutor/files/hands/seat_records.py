"""The record of a hand as one player saw it."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Annotated, NamedTuple, Self

from tutor.files.faults import BadFile, Fault
from tutor.files.hands.records import BadMove, RecordBase
from tutor.files.yaml.reader import Node
from tutor.files.yaml.shapes import Shape, number
from tutor.files.yaml.values import TEXT_OR_LIST, RowField, flat_text
from tutor.notation.card_reader import read_distinct
from tutor.notation.choices import is_negative
from tutor.notation.folding import excerpt, fold
from tutor.notation.move_reader import read_seen_move
from tutor.notation.name_reader import seat_called
from tutor.notation.number_reader import number_said
from tutor.rules.cards import UNKNOWN, Card, Cards, spell
from tutor.rules.errors import PhomError, Unreadable, because
from tutor.rules.house import DEFAULT_RULES, HouseRules
from tutor.rules.moves import swapped
from tutor.rules.seen_game import Ending, SeenGame, why_not_ended


class Left(NamedTuple):
    """What one player showed at the end: the cards, or only their points. ``who`` is a seat's number or a name."""

    who: str
    shown: Cards | int


def read_shown(text: str) -> Cards | int:
    """Reads what a player had left: a number of points, as in ``17`` or ``17 điểm``, or else the cards."""
    is_no_card = "đ" in text.lower() or re.search(r"1[4-9]|[2-9]\d", text)  # “5d” is a card, and “5đ” is not.
    units = "diem|points?|pts" + "|d" * bool(is_no_card)
    digits = None if is_negative(text) else re.fullmatch(rf"(?:con )?(\d{{1,4}}) ?({units})?", fold(text))
    points = int(digits[1]) if digits else number_said(text)
    return frozenset(read_distinct(text)) if points is None else points


def _read_left(node: Node, key: str) -> tuple[Left, ...]:
    if not isinstance(node.value, dict):
        raise Unreadable(because("want_left"))
    return tuple(Left(who, read_shown(flat_text(shown, key))) for who, shown in node.value.items() if shown.value)


def _write_left(left: tuple[Left, ...]) -> dict[str, object]:
    return {who: shown if isinstance(shown, int) else spell(shown) for who, shown in left}


@dataclass(frozen=True, kw_only=True)
class SeatRecord(RecordBase):
    """One hand as a file holds it, with only the learner's cards. The learner's draws name their card."""

    players: Annotated[int, number(2, 4)]
    learner: Annotated[int, number(0, 3)] = field()
    hand: RowField
    left: Annotated[
        tuple[Left, ...], Shape(_read_left, {"type": "object", "additionalProperties": TEXT_OR_LIST}, _write_left)
    ] = ()
    ending: Ending | None = None
    by: str | None = None
    """Whose ending it was, where the moves do not say."""

    @property
    def company(self) -> tuple[str, ...]:
        """The other players' names in the order of play, from the learner's cửa dưới. Empty if none were given."""
        return *self.names[self.learner + 1 :], *self.names[: self.learner]

    def replay(self, rules: HouseRules = DEFAULT_RULES) -> Sequence[SeenGame]:
        """Plays the moves, and returns every game state from the deal on. ``rules`` apply if the record has none."""
        self.check_seating(self.players)
        with self._blaming("hand"):
            games = [SeenGame.deal(self.players, self.learner, self.hand, self.rules or rules, self.pot)]
        for count, move in enumerate(self.moves, 1):
            try:
                games.append(games[-1].play(*read_seen_move(move.text, games[-1].as_if_held())))
            except PhomError as error:
                raise BadMove(count, move, error.reason) from error
        if self.ending:
            with self._blaming("ending"):
                games[-1] = games[-1].ending_in(self.ending, None if self.by is None else self._seat(self.by))
        with self._blaming("left"):
            for who, shown in self.left:
                games[-1] = games[-1].showing(self._seat(who), shown)
        if self.ending and (outcome := games[-1].outcome) and outcome.end != self.ending:
            raise BadFile([Fault(why_not_ended(self.ending), self.line("ending"))])
        return games

    def forgotten_moves(self) -> list[int]:
        """The numbers of the moves whose card is unknown, counting from 1."""
        moves = self.with_games(self.replay()).moves
        return [number for number, move in enumerate(moves, 1) if move.text.endswith(str(UNKNOWN))]

    def up_to(self, count: int) -> "SeatRecord":
        """A copy with only this many moves, and without the notes on hints and on how the hand ended."""
        deal = SeatRecord(rules=self.rules, pot=self.pot, players=self.players, learner=self.learner, hand=self.hand)
        return replace(deal, names=self.names, moves=self.moves[:count])

    def with_games(self, games: Sequence[SeenGame], swap: Callable[[Card], Card] = lambda card: card) -> Self:
        """A copy whose moves are those of this sequence of game states, which starts at the deal."""
        moves = []
        for before, after in pairwise(games):
            move, drawn = swapped(after.table.history[-1].move, swap), map(swap, after.own.drawn_since(before.own))
            forgotten = [UNKNOWN] * (after.own.forgotten - before.own.forgotten)
            moves.append(" ".join(map(str, (move, *drawn, *forgotten))))
        return self.with_moves(moves)

    def with_cards(self, swap: Callable[[Card], Card], rules: HouseRules) -> Self:
        """A copy with every card replaced by ``swap(card)``. ``rules`` apply if the record has none of its own."""
        left = (Left(who, shown if isinstance(shown, int) else frozenset(map(swap, shown))) for who, shown in self.left)
        return replace(self.with_games(self.replay(rules), swap), hand=tuple(map(swap, self.hand)), left=tuple(left))

    def _seat(self, who: str) -> int:
        seats = [str(seat) for seat in range(self.players)]
        seat = seats.index(who) if who in seats else seat_called(who, self.names)
        if seat is None:
            raise Unreadable(because("no_such_name", text=excerpt(who), options=[*self.names, *seats]))
        return seat

    @contextmanager
    def _blaming(self, key: str) -> Iterator[None]:
        try:
            yield
        except PhomError as error:
            raise BadFile([Fault(error.reason, self.line(key))]) from error
