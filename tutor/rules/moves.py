"""The six moves. ``str`` gives the spelling of a record."""

from dataclasses import dataclass

from tutor.rules.cards import Card, Cards, spell


@dataclass(frozen=True)
class Draw:
    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True)
class Eat:
    def __str__(self) -> str:
        return "eat"


@dataclass(frozen=True)
class Discard:
    card: Card

    def __str__(self) -> str:
        return f"discard {self.card}"


@dataclass(frozen=True)
class Lay:
    cards: Cards

    def __str__(self) -> str:
        return f"lay {spell(self.cards)}"


@dataclass(frozen=True)
class Send:
    """``target`` is any card of the phỏm that takes ``card``."""

    card: Card
    target: Card

    def __str__(self) -> str:
        return f"send {self.card} to {self.target}"


@dataclass(frozen=True)
class DeclareU:
    def __str__(self) -> str:
        return "u"


Move = Draw | Eat | Discard | Lay | Send | DeclareU
Moves = tuple[Move, ...]
