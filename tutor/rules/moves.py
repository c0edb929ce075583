"""The six moves. ``str(move)`` spells a move as a record does, such as ``discard Ks``."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from tutor.rules.cards import UNKNOWN, Card, Cards, spell


@dataclass(frozen=True)
class Draw:
    """Bốc: the move that takes the top card of the nọc."""

    verb: ClassVar[str] = "draw"

    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True)
class Eat:
    """Ăn: the move that takes the card which the cửa trên has just discarded."""

    verb: ClassVar[str] = "eat"

    def __str__(self) -> str:
        return "eat"


@dataclass(frozen=True)
class Discard:
    """Đánh: the move that throws one card and ends the turn."""

    verb: ClassVar[str] = "discard"
    card: Card

    def __str__(self) -> str:
        return f"discard {self.card}"


@dataclass(frozen=True)
class Lay:
    """Hạ: the move that lays one phỏm face up."""

    verb: ClassVar[str] = "lay"
    cards: Cards

    def __str__(self) -> str:
        return f"lay {spell(self.cards)}"


@dataclass(frozen=True)
class Send:
    """Gửi: the move that adds ``card`` to a laid phỏm. ``target`` is any card of that phỏm."""

    verb: ClassVar[str] = "send"
    card: Card
    target: Card

    def __str__(self) -> str:
        return f"send {self.card} to {self.target}"


@dataclass(frozen=True)
class DeclareU:
    """The move that declares ù, which ends the hand."""

    verb: ClassVar[str] = "u"

    def __str__(self) -> str:
        return "u"


Move = Draw | Eat | Discard | Lay | Send | DeclareU
Moves = tuple[Move, ...]


def swapped(move: Move, swap: Callable[[Card], Card]) -> Move:
    """The same move with each of its cards replaced."""
    match move:
        case Discard(card) if card != UNKNOWN:
            return Discard(swap(card))
        case Lay(cards):
            return Lay(frozenset(map(swap, cards)))
        case Send(card, target):
            return Send(swap(card), swap(target))
    return move
