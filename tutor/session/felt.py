"""The card table as a value: who sits where, and which cards lie in front of whom."""

from dataclasses import dataclass
from enum import Enum

from tutor.notation.card_reader import Row
from tutor.rules.cards import NO_CARDS, Card, Cards


class Spot(Enum):
    """Something in the middle of the table that can be clicked: the nọc, or the discard that may be eaten."""

    STOCK = "stock"
    OFFER = "offer"


@dataclass(frozen=True)
class Group:
    """Cards of a hand that are held together, such as a cạ."""

    cards: Row
    label: str = ""


@dataclass(frozen=True)
class Hand:
    """The cards at the near edge of the table, which are drawn large. ``title`` names them for a screen reader."""

    groups: tuple[Group, ...]
    title: str = ""
    eaten: Cards = NO_CARDS
    bound: Cards = NO_CARDS
    drawn: Cards = NO_CARDS
    sortable: bool = False
    """Whether the learner may put the cards in another order. An example keeps the one that it was written in."""

    @property
    def cards(self) -> Row:
        return tuple(card for group in self.groups for card in group.cards)

    def tag_of(self, card: Card) -> str:
        """What is special about a card: "eaten", "bound" or "drawn", or else nothing."""
        marked = {"eaten": self.eaten, "bound": self.bound, "drawn": self.drawn}
        return next((tag for tag, cards in marked.items() if card in cards), "")


@dataclass(frozen=True)
class Player:
    """One seat, and all that lies in front of it."""

    name: str
    role: str = ""
    """Such as "cửa trên", or the place at a showdown."""
    chips: int | None = None
    badges: tuple[str, ...] = ()
    """Such as "móm" and "tái"."""
    to_move: bool = False
    due_first: bool = False
    """The seat is due to lay first."""
    rank: int | None = None
    """At a showdown, where the seat finished. The winner has 0."""
    discards: Row = ()
    moved_from: tuple[str, ...] = ()
    """For each of the discards, who threw it if chuyển bài has brought it here, and else nothing. It may be empty."""
    face_down: int = 0
    """While cards are being dealt, how many the seat has."""
    eaten: Row = ()
    """The eaten cards that are not laid yet."""
    melds: tuple[Row, ...] = ()
    held: Row = ()
    """Cards that are still in the hand, where the learner may see them."""

    @property
    def row(self) -> list[tuple[Card, str]]:
        """Each discard, with the name of its thrower if that was another player."""
        return list(zip(self.discards, self.moved_from or [""] * len(self.discards), strict=True))


@dataclass(frozen=True)
class Pile:
    """Cards of a puzzle that belong to no seat. ``melds`` says that each group is a laid phỏm."""

    label: str
    groups: tuple[Row, ...]
    melds: bool = False


@dataclass(frozen=True)
class Felt:
    """The table at one moment. Whatever is left out is not shown, so a puzzle can hide what it asks for."""

    players: tuple[Player, ...] = ()
    """In the order of play, from the near seat: so the cửa dưới is second and the cửa trên last."""
    hand: Hand | None = None
    piles: tuple[Pile, ...] = ()
    stock: int | None = None
    stock_counted: bool = True
    """Whether the number of cards in the nọc is shown, and not only the pile."""
    offer: Card | None = None
    offer_is_chot: bool = False
    eaten: Cards = NO_CARDS
    """Every card that was eaten, wherever it lies now."""
    sent: Cards = NO_CARDS
    just_moved: Cards = NO_CARDS
    shifted: Card | None = None
    """The discard that chuyển bài has just moved to another row."""

    @property
    def offer_tag(self) -> str:
        """What the card on offer is: a "chot", the near seat's "offer", or one that was "thrown" to another."""
        return "chot" if self.offer_is_chot else "thrown" if self.players and not self.players[0].to_move else "offer"
