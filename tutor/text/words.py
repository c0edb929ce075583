"""Text that knows which of its parts are cards, so that a front end can colour or speak them without searching."""

import re
from collections.abc import Iterable
from typing import NamedTuple, Self

from tutor.rules.cards import DECK, RANK_LETTERS, Card, Suit

MOST_STARS = 3
_GAUGE_WIDTH = 16


class EatenCard(NamedTuple):
    """A card that is marked as eaten."""

    card: Card


class Stars(NamedTuple):
    """A lesson's stars. ``begun`` means that it was left half done."""

    earned: int
    begun: bool = False


class Gauge(NamedTuple):
    """A share from 0 to 1, drawn as a bar. It only repeats a figure beside it, so it is not spoken."""

    share: float


Part = str | Card | Suit | EatenCard | Stars | Gauge


def spelling(part: Part) -> str:
    """The text that shows one part of ``Words`` on a screen, such as "K♠" for a card or "★★☆" for stars."""
    if isinstance(part, str):
        return part
    match part:
        case Card(rank, suit):
            return RANK_LETTERS[rank] + suit.symbol if rank else "??"
        case Suit():
            return part.symbol
        case EatenCard(card):
            return f"[{spelling(card)}]"
        case Stars(earned, begun):
            return "★" * earned + "☆" * (MOST_STARS - earned) + "▸" * begun
        case Gauge(share):
            filled = round(max(0.0, min(1.0, share)) * _GAUGE_WIDTH)
            return "█" * filled + "░" * (_GAUGE_WIDTH - filled)


class Words(str):
    """A string that keeps the values it was made from. ``+`` and ``join`` keep them too, and an f-string does not."""

    parts: tuple[Part, ...]

    def __new__(cls, *pieces: Part) -> Self:
        parts = tuple(part for piece in pieces for part in parts_of(piece) if part != "")
        words = super().__new__(cls, "".join(map(spelling, parts)))
        words.parts = parts
        return words

    def __add__(self, other: str) -> "Words":
        return Words(self, other)

    def __radd__(self, other: str) -> "Words":
        return Words(other, self)

    def join(self, texts: Iterable[str], /) -> "Words":
        return Words(*[piece for text in texts for piece in (self, text)][1:])


def parts_of(text: Part) -> tuple[Part, ...]:
    """The pieces (text, cards and so on) that a ``Words`` was made from. Any other value is its own only piece."""
    return text.parts if isinstance(text, Words) else (text,)


_WRITTEN = re.compile(r"(\[(?:10|[2-9AJQK])[♥♦♠♣]\]|(?:10|[2-9AJQK])?[♥♦♠♣])")
_WRITABLE: list[Part] = [*DECK, *map(EatenCard, DECK), *Suit]
_SIGNS = {spelling(part): part for part in _WRITABLE}


def written(text: str) -> Words:
    """Turns an author's text into ``Words``, finding its cards: ``K♠``, or ``[K♠]`` for an eaten one."""
    return Words(*(_SIGNS.get(piece, piece) for piece in _WRITTEN.split(text)))
