"""What a lesson shows or a puzzle asks about."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from tutor.files.hands.record_files import AnyRecord, RecordField
from tutor.files.yaml.reader import Node
from tutor.files.yaml.shapes import Located, Shape, dump, number, read_words
from tutor.files.yaml.values import TEXT_OR_LIST, CardField, CardsField, GroupsField, RowField, flat_text
from tutor.notation.card_reader import Row
from tutor.notation.folding import excerpt, fold
from tutor.rules.analysis import check_position
from tutor.rules.cards import NO_CARDS, Card, Cards, Suit, repeated, union
from tutor.rules.clock import Clock, Phase
from tutor.rules.errors import Impossible, Unreadable, because
from tutor.rules.house import DEFAULT_RULES, HouseRules
from tutor.rules.scoring import Meal
from tutor.rules.seen_game import AnyGame, Ending
from tutor.rules.table import LaidMeld, Table, Thrown
from tutor.rules.view import View
from tutor.text.phrases import NAMES
from tutor.text.prose import ProseField

Take = Literal["draw", "eat"]
_TAKES: dict[str, Take] = {"draw": "draw", "boc": "draw", "eat": "eat", "an": "eat"}


def seat_named(text: str, key: str = "") -> int:
    """The seat of the player with this name. Raises ``Unreadable``, naming ``key``, if there is no such player."""
    for seat, name in enumerate(NAMES):
        if fold(name) == fold(text):
            return seat
    raise Unreadable(because("want_one_of", key=key, text=excerpt(text), options=NAMES))


def _read_meal(node: Node, key: str) -> Meal:
    text = fold(read_words(node, key))
    return Meal(seat_named(text.removesuffix(" chot"), key), text.endswith(" chot"))


def _read_turns(node: Node, key: str) -> tuple[Take, ...]:
    words = fold(flat_text(node, key).replace(",", " ")).split()
    if odd := [word for word in words if word not in _TAKES]:
        raise Unreadable(because("want_one_of", key=key, text=excerpt(odd[0]), options=["draw", "eat"]))
    return tuple(_TAKES[word] for word in words)


SeatField = Annotated[
    int, Shape(lambda node, key: seat_named(read_words(node, key), key), {"type": "string"}, NAMES.__getitem__)
]
MealField = Annotated[Meal, Shape(_read_meal, {"type": "string"}, lambda meal: NAMES[meal.eater] + " chot" * meal.chot)]


@dataclass(frozen=True)
class Seat:
    """One player at the showdown."""

    hand: RowField = ()
    mom: bool = False
    tai: bool = False


@dataclass(frozen=True, kw_only=True)
class Position(Located):
    """The cards and facts that a lesson shows or a puzzle asks about.

    Each kind of puzzle takes the few keys that it needs. docs/writing-lessons.md describes them.
    """

    hand: RowField = ()
    eaten: CardsField = NO_CARDS
    drawn: CardsField = NO_CARDS
    cards: RowField = ()
    using: CardsField = NO_CARDS
    offer: CardField | None = None
    laid: GroupsField = ()
    table: GroupsField = ()
    seen: CardsField = NO_CARDS
    dealt: bool = False
    players: Annotated[int, number(2, 4)] | None = None
    turns: Annotated[tuple[Take, ...], Shape(_read_turns, TEXT_OR_LIST, " ".join)] = ()
    seats: tuple[Seat, ...] = ()
    first_lay: SeatField | None = None
    eats: tuple[MealField, ...] = ()
    ending: Ending | None = None
    by: SeatField | None = None
    same_turn: bool = False
    pot: int = 0
    who: SeatField | None = None
    record: RecordField | None = None
    principle: str | None = None
    real: bool = False
    options: tuple[ProseField, ...] = ()
    right: str | None = None
    rules: HouseRules | None = None

    @property
    def house(self) -> HouseRules:
        """The house rules in force: those of the position's record, or its own, or else the defaults."""
        return (self.record and self.record.rules) or self.rules or DEFAULT_RULES

    @property
    def asked_about(self) -> Row:
        """The cards that a question is about: ``cards``, or else the whole hand."""
        return self.cards or self.hand

    @property
    def player_count(self) -> int:
        """The number of players, from the first that is given of ``record``, ``seats`` and ``players``; else 4."""
        return self.record.players if self.record else len(self.seats) or self.players or 4

    @property
    def u_after_own_chot(self) -> bool:
        """Whether the hand's last eat was a chốt, and the player who ate it went ù."""
        return self.ending in ("u", "u_tron") and self.eats[-1:] == (Meal(self.by or 0, chot=True),)

    @property
    def turn_of_u_matters(self) -> bool:
        """Whether the payments depend on ``same_turn``: that the winner ate a chốt and went ù in a single turn."""
        return self.house.den_feeder and self.u_after_own_chot

    @property
    def given(self) -> set[str]:
        """The keys whose values are not the defaults, other than ``rules``."""
        return set(dump(self, Position)) - {"rules"}

    @property
    def melds_down(self) -> tuple[Cards, ...]:
        """Every phỏm on the table: the player's own, and then the others'."""
        return *self.laid, *self.table

    @property
    def send_targets(self) -> tuple[Cards, ...]:
        """The phỏm on the table that the house lets the player send to."""
        return self.melds_down if self.house.send_to_own else self.table

    @cached_property
    def game(self) -> AnyGame:
        """The game at the point where the position's record stops. There must be a record."""
        assert self.record is not None
        return self.record.replay(self.house)[-1]

    def at(self, game: AnyGame) -> Self:
        """This position, told where its record stops, so that the record need not be played through."""
        vars(self)["game"] = game
        return self

    def check_cards(self) -> None:
        """Checks that the cards could lie like this, and raises ``Impossible`` if not."""
        hand = frozenset(self.hand)
        if hand:
            check_position(hand, self.eaten, self.offer, self.melds_down)
        piles = [
            hand,
            self.seen,
            *self.melds_down,
            *(seat.hand for seat in self.seats),
            [self.offer] if self.offer else [],
        ]
        if twice := repeated(card for pile in piles for card in pile):
            raise Impossible(because("repeated_card", 1, cards=twice))
        for key in ("drawn", "using", *(["cards"] if hand else [])):
            if strays := frozenset(getattr(self, key)) - hand:
                raise Impossible(because("not_in_hand", key=key, cards=strays))
        if self.drawn & self.eaten:
            raise Impossible(because("drawn_and_eaten", cards=self.drawn & self.eaten))

    def laying_view(self) -> View:
        """A ``View`` in which this hand is on its laying turn, has taken its card, and is the last of four to lay."""
        clock = Clock(4, self.house, stock=0, countdown=0, seat=3, phase=Phase.LAY, laying_turns=(0, 1, 2, 3))
        fed = tuple(Thrown(2, card, chot=False, eaten=True) for card in sorted(self.eaten))
        melds = (*(LaidMeld(3, meld) for meld in self.laid), *(LaidMeld(0, meld) for meld in self.table))
        return View(Table(clock, fed, melds), 3, frozenset(self.hand))

    @property
    def in_sight(self) -> Cards:
        """The cards that the player can see: the hand, ``seen`` and the phỏm on the table."""
        return union([self.hand, self.seen, *self.melds_down])

    def with_suits(self, suits: Sequence[Suit]) -> Self:
        """The same position with each suit replaced by ``suits[suit]``."""

        def swap(value: Any) -> Any:
            if isinstance(value, Card):
                return Card(value.rank, suits[value.suit])
            if isinstance(value, AnyRecord):
                return value.with_cards(swap, self.house)
            if isinstance(value, Seat):
                return replace(value, **{name: swap(item) for name, item in vars(value).items()})
            return type(value)(map(swap, value)) if type(value) in (tuple, frozenset) else value

        return replace(self, **{key: swap(getattr(self, key)) for key in self.given})


@dataclass(frozen=True, kw_only=True)
class Question(Position):
    """A position, with ``ask`` naming the kind of puzzle that is asked about it."""

    ask: str | None = None

    def data(self) -> dict[str, object]:
        """The question as plain data. It leaves out the prose, whose cards would be wrong after a change of suits."""
        return dump(self, Question)
