"""Phỏm and cạ (rules 2 and 3)."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import combinations
from typing import Literal

from tutor.rules.cards import ACE, DECK, KING, NO_CARDS, Card, Cards, Suit, union
from tutor.rules.errors import Reason, because

SMALLEST_MELD = 3


def one_rank(cards: Collection[Card]) -> bool:
    return len({card.rank for card in cards}) == 1


def one_suit(cards: Collection[Card]) -> bool:
    return len({card.suit for card in cards}) == 1


def _span(ranks: Collection[int]) -> int:
    return max(ranks) - min(ranks) + 1


def _span_round_the_corner(ranks: Collection[int]) -> int:
    """How many ranks the cards would span if A could follow K. It serves to explain why Q-K-A is no phỏm."""
    return _span([rank + KING if rank < KING // 2 else rank for rank in ranks])


def is_meld(cards: Collection[Card]) -> bool:
    if len(cards) < SMALLEST_MELD:
        return False
    return one_rank(cards) or (one_suit(cards) and _span([card.rank for card in cards]) == len(cards))


def is_ca(cards: Collection[Card]) -> bool:
    if len(cards) != 2:
        return False
    first, second = cards
    return first.rank == second.rank or (first.suit == second.suit and abs(first.rank - second.rank) <= 2)


def why_no_meld(cards: Collection[Card]) -> Reason | None:
    """Why the cards are not a phỏm; None if they are one."""
    if is_meld(cards):
        return None
    if len(cards) < SMALLEST_MELD:
        return because("meld_short", 2, cards=cards)
    ranks = {card.rank for card in cards}
    if not one_suit(cards):
        in_sequence = len(ranks) == len(cards) == _span(ranks)
        return because("meld_suits" if in_sequence else "meld_mixed", 2, cards=cards)
    if _span_round_the_corner(ranks) == len(cards):
        return because("meld_wraps", 2, cards=cards)
    suit = next(iter(cards)).suit
    gaps = frozenset(Card(rank, suit) for rank in range(min(ranks), max(ranks)) if rank not in ranks)
    return because("meld_gap", 2, cards=cards, gaps=gaps)


def why_no_ca(cards: Collection[Card]) -> Reason | None:
    """Why the cards are not a cạ; None if they are one."""
    if is_ca(cards):
        return None
    if len(cards) != 2:
        return because("ca_size", 3, cards=cards)
    if not one_suit(cards):
        return because("ca_suits", 3, cards=cards)
    wraps = _span_round_the_corner([card.rank for card in cards]) <= SMALLEST_MELD
    return because("ca_wraps" if wraps else "ca_far", 3, cards=cards)


@lru_cache(maxsize=4096)
def melds_in(hand: Cards, eaten: Cards = NO_CARDS) -> tuple[Cards, ...]:
    """Every phỏm in the hand with at most one eaten card, overlapping ones included."""
    found: list[Cards] = []
    by_rank: dict[int, list[Card]] = {}
    for card in sorted(hand):
        by_rank.setdefault(card.rank, []).append(card)
        run = [card]
        while (following := Card(run[-1].rank + 1, card.suit)) in hand:
            run.append(following)
            if len(run) >= SMALLEST_MELD:
                found.append(frozenset(run))
    for same in by_rank.values():
        for size in range(SMALLEST_MELD, len(same) + 1):
            found.extend(map(frozenset, combinations(same, size)))
    return tuple(meld for meld in found if len(meld & eaten) <= 1)


def cas_in(cards: Collection[Card]) -> tuple[Cards, ...]:
    """Every cạ among these cards, those inside a phỏm included."""
    return tuple(frozenset(pair) for pair in combinations(sorted(cards), 2) if is_ca(pair))


@lru_cache(maxsize=1024)
def extensions(group: Cards) -> Cards:
    """The cards that make a phỏm of this cạ, or that this phỏm can take."""
    return frozenset(card for card in DECK if card not in group and is_meld(group | {card}))


def openings(groups: Iterable[Cards]) -> Cards:
    """Every card that one of these cạ or phỏm can take."""
    return union(map(extensions, groups))


@lru_cache(maxsize=len(DECK))
def cas_for(card: Card) -> tuple[Cards, ...]:
    """Every cạ in the deck that this card completes."""
    same_rank = [Card(card.rank, suit) for suit in Suit if suit != card.suit]
    lows = range(max(ACE, card.rank - 2), min(card.rank, KING - 2) + 1)
    runs = [frozenset(Card(low + step, card.suit) for step in range(3)) - {card} for low in lows]
    return (*map(frozenset, combinations(same_rank, 2)), *runs)


def cas_among(card: Card, cards: Collection[Card]) -> list[Cards]:
    """Every cạ among ``cards`` that makes a phỏm with ``card``."""
    return [ca for ca in cas_for(card) if ca.issubset(cards)]


def is_u_khan(dealt: Cards) -> bool:
    """Whether these cards are a whole dealt hand with no cạ (rule 16)."""
    return len(dealt) >= 9 and not cas_in(dealt)


def origin(meld: Cards, eaten: Cards, drawn: Cards) -> Literal["an", "boc", "tuoi"]:
    """Whether a phỏm is phỏm ăn, phỏm bốc or phỏm tươi (rule 2)."""
    if meld & eaten:
        return "an"
    return "boc" if meld & drawn else "tuoi"
