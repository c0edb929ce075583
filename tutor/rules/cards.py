"""Cards and the deck (rule 1)."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

ACE, KING = 1, 13
RANKS = range(ACE, KING + 1)
RANK_LETTERS = dict(zip(RANKS, ["A", *map(str, range(2, 11)), "J", "Q", "K"], strict=True))


class Suit(IntEnum):
    HEARTS = 0
    DIAMONDS = 1
    SPADES = 2
    CLUBS = 3

    @property
    def letter(self) -> str:
        return "hdsc"[self]

    @property
    def symbol(self) -> str:
        return "♥♦♠♣"[self]


class Card(NamedTuple):
    """A rank from 1 (ace) to 13 (king), which is also the card's points, and a suit."""

    rank: int
    suit: Suit

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank] + self.suit.letter

    def __repr__(self) -> str:
        return str(self)


Cards = frozenset[Card]
NO_CARDS: Cards = frozenset()
DECK = tuple(Card(rank, suit) for rank in RANKS for suit in Suit)


def points(cards: Iterable[Card]) -> int:
    return sum(card.rank for card in cards)


def spell(cards: Iterable[Card]) -> str:
    """The spelling of files and JSON: ``9h 10h Jh``."""
    return " ".join(map(str, sorted(cards)))


def union(groups: Iterable[Iterable[Card]]) -> Cards:
    return NO_CARDS.union(*groups)


def repeated(cards: Iterable[Card]) -> Cards:
    seen: set[Card] = set()
    twice: set[Card] = set()
    for card in cards:
        (twice if card in seen else seen).add(card)
    return frozenset(twice)
