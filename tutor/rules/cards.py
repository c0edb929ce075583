"""Cards and the deck (rule 1)."""

from collections.abc import Iterable
from enum import IntEnum
from itertools import permutations
from typing import NamedTuple

ACE, KING = 1, 13
RANKS = range(ACE, KING + 1)
RANK_LETTERS = dict(zip(RANKS, ["A", *map(str, range(2, 11)), "J", "Q", "K"], strict=True))


class Suit(IntEnum):
    """The four suits: cơ, rô, bích and tép."""

    HEARTS = 0
    DIAMONDS = 1
    SPADES = 2
    CLUBS = 3

    @property
    def letter(self) -> str:
        """The suit as files spell it: ``h``, ``d``, ``s`` or ``c``."""
        return "hdsc"[self]

    @property
    def symbol(self) -> str:
        return "♥♦♠♣"[self]


class Card(NamedTuple):
    """A playing card. Its rank runs from 1 (ace) to 13 (king), and is also its points."""

    rank: int
    suit: Suit

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank] + self.suit.letter if self.rank else "unknown"

    def __repr__(self) -> str:
        return str(self)


Cards = frozenset[Card]
NO_CARDS: Cards = frozenset()
DECK = tuple(Card(rank, suit) for rank in RANKS for suit in Suit)
EVERY_SUIT_MOVED = [order for order in permutations(Suit) if all(map(Suit.__ne__, order, Suit))]
"""The ways to rename the suits so that none keeps its name."""
UNKNOWN = Card(0, Suit.HEARTS)
"""Stands for a card that the learner has forgotten. It is never in a hand, and never counts as seen."""


def points(cards: Iterable[Card]) -> int:
    """The điểm of these cards: the sum of their ranks (rule 4)."""
    return sum(card.rank for card in cards)


def spell(cards: Iterable[Card]) -> str:
    """The cards in order, as files and JSON spell them: ``9h 10h Jh``."""
    return " ".join(map(str, sorted(cards)))


def union(groups: Iterable[Iterable[Card]]) -> Cards:
    return NO_CARDS.union(*groups)


def repeated(cards: Iterable[Card]) -> Cards:
    """The cards that occur more than once."""
    seen: set[Card] = set()
    twice: set[Card] = set()
    for card in cards:
        (twice if card in seen else seen).add(card)
    return frozenset(twice)
