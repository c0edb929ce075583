"""The six moves. ``str`` gives the spelling of a record."""

from dataclasses import dataclass
from typing import ClassVar

from tutor.rules.cards import Card, Cards, spell


@dataclass(frozen=True)
class Draw:
    verb: ClassVar[str] = "draw"

    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True)
class Eat:
    verb: ClassVar[str] = "eat"

    def __str__(self) -> str:
        return "eat"


@dataclass(frozen=True)
class Discard:
    verb: ClassVar[str] = "discard"
    card: Card

    def __str__(self) -> str:
        return f"discard {self.card}"


@dataclass(frozen=True)
class Lay:
    verb: ClassVar[str] = "lay"
    cards: Cards

    def __str__(self) -> str:
        return f"lay {spell(self.cards)}"


@dataclass(frozen=True)
class Send:
    """``target`` is any card of the phỏm that takes ``card``."""

    verb: ClassVar[str] = "send"
    card: Card
    target: Card

    def __str__(self) -> str:
        return f"send {self.card} to {self.target}"


@dataclass(frozen=True)
class DeclareU:
    verb: ClassVar[str] = "u"

    def __str__(self) -> str:
        return "u"


Move = Draw | Eat | Discard | Lay | Send | DeclareU
Moves = tuple[Move, ...]
