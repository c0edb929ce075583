"""Several cards with the suit or the rank said once: "8-9-10 cơ", "7 cơ rô bích", "tứ quý 6".

Each function gives every group that can be read from one place in a text.
"""

import re
from collections.abc import Collection, Iterator

from tutor.notation.card_words import SYMBOLS, Spelling
from tutor.rules.cards import ACE, RANK_LETTERS, Card, Suit

Piece = tuple[tuple[Card, ...], int]
"""Cards, and the place where their words end."""

# "12h" is likelier to be a queen than an ace and a two, so 1 is an ace only where a run plainly begins with it.
_ONE_AS_ACE = re.compile(r"1(?=\W+2|23)")
_SHORT_RANKS = {letter.lower() for letter in RANK_LETTERS.values()}
_ALSO_COUNTS = {"hai", "ba", "bon", "two", "three", "four"}
_DASH = re.compile(r"\s*[‐-―-]\s*")


def shared_suit(spelling: Spelling, start: int) -> Iterator[Piece]:
    """Reads several ranks followed by one suit, as in "8 9 10 cơ". "8-10 cơ" may also mean the run from 8 to 10."""
    if spelling.follows_a_letter(start):
        return
    for ranks, places in _rank_lists(spelling, start):
        if len(ranks) > 1 and spelling.folded[slice(*places[0])] in _ALSO_COUNTS and ranks[1] != ranks[0] + 1:
            return  # In "hai K cơ K rô", "hai" counts the kings.
        in_words = any(end - begin > 2 for begin, end in places)
        middle = spelling.within_card(places[-1][1])
        for suit, end in spelling.suits_at(middle) if len(ranks) > 1 else ():
            if in_words and end == middle + 1 and spelling.folded[middle] not in SYMBOLS:
                continue  # "three 7s" is no 3♠ 7♠.
            yield tuple(Card(rank, suit) for rank in ranks), end
            if (
                len(ranks) == 2
                and ranks[1] - ranks[0] > 1
                and _DASH.fullmatch(spelling.folded, places[0][1], places[1][0])
            ):
                yield tuple(Card(rank, suit) for rank in range(ranks[0], ranks[1] + 1)), end


def suit_first(spelling: Spelling, start: int) -> Iterator[Piece]:
    """Reads a suit followed by its ranks, as in "♥ 8 9 10"."""
    for suit, middle in spelling.suits_at(start):
        if spelling.folded[start] in SYMBOLS or (middle - start > 1 and spelling.ends_word(middle)):
            for ranks, places in _rank_lists(spelling, spelling.within_card(middle)):
                yield tuple(Card(rank, suit) for rank in ranks), places[-1][1]


def shared_rank(spelling: Spelling, start: int) -> Iterator[Piece]:
    """Reads one rank followed by several suits, as in "7 cơ rô bích" or "đôi 7 cơ rô". "Tứ quý 6" needs no suits."""
    if spelling.follows_a_letter(start):
        return
    for rank, middle in spelling.ranks_at(start):
        for suits, end in _suit_lists(spelling, spelling.within_card(middle)):
            if len(suits) > 1:
                yield tuple(Card(rank, suit) for suit in suits), end
    for count, rank, middle in spelling.counted_at(start):
        if count == len(Suit) and spelling.ends_word(middle):
            yield tuple(Card(rank, suit) for suit in Suit), middle
            continue
        for suits, end in _suit_lists(spelling, spelling.within_card(middle)):
            if len(suits) == count:
                yield tuple(Card(rank, suit) for suit in suits), end
        yield from _spelt_out(spelling, count, rank, middle)


def _spelt_out(spelling: Spelling, count: int, rank: int, start: int) -> Iterator[Piece]:
    """Reads what follows "3 con 7" in "3 con 7 cơ 7 rô 7 tép", where the rank is repeated before each suit."""
    suits: list[Suit] = []
    while found := [each for each in spelling.suits_at(spelling.within_card(start)) if spelling.ends_word(each[1])]:
        suits.append(found[0][0])
        if len(set(suits)) == count:
            yield tuple(Card(rank, suit) for suit in suits), found[0][1]
        again = spelling.ranks_at(spelling.within_list(found[0][1]))
        if len(suits) == count or not again or again[0][0] != rank:
            return
        start = again[0][1]


def by_rank_alone(spelling: Spelling, shown: Collection[Card], start: int) -> Iterator[Piece]:
    """Reads ranks with no suit, such as "4" or "đôi K", if ``shown`` has exactly that many cards of the rank."""
    for count, rank, end in (*spelling.counted_at(start), *_repeats(spelling, start)):
        there = tuple(sorted(card for card in shown if card.rank == rank))
        if len(there) == count:
            yield there, end


def _repeats(spelling: Spelling, start: int) -> Iterator[tuple[int, int, int]]:
    """Reads a repeated rank, as in "7 7 7". Yields (count so far, rank, end index) after each time that it is said."""
    if any(spelling.counted_at(start)):
        return  # The 3 of "3 con 7" is no card.
    # Only digits and A, J, Q, K: a word such as "đầm" asks the glossary.
    found = [(rank, end) for rank, end in spelling.ranks_at(start) if spelling.folded[start:end] in _SHORT_RANKS]
    for count in range(1, len(Suit) + 1):
        if not found:
            return
        ((rank, end),) = found
        yield count, rank, end
        found = [each for each in spelling.ranks_at(spelling.within_list(end)) if each[0] == rank]


def _rank_lists(spelling: Spelling, start: int) -> Iterator[tuple[list[int], list[tuple[int, int]]]]:
    """Reads different ranks, as in "8 9 10". After each, yields the ranks so far and their (start, end) indices."""
    ranks, places = list[int](), list[tuple[int, int]]()
    found = [(ACE, start + 1)] if _ONE_AS_ACE.match(spelling.folded, start) else spelling.ranks_at(start)
    while found and found[0][0] not in ranks:
        ((rank, end),) = found
        ranks, places = [*ranks, rank], [*places, (start, end)]
        yield ranks, places
        found = spelling.ranks_at(start := spelling.within_list(end))


def _suit_lists(
    spelling: Spelling, start: int, before: tuple[Suit, ...] = ()
) -> Iterator[tuple[tuple[Suit, ...], int]]:
    """Reads a list of different suits. Yields each way to read it, with the index where it ends."""
    for suit, end in spelling.suits_at(start):
        if suit not in before:
            yield (*before, suit), end
            yield from _suit_lists(spelling, spelling.within_list(end), (*before, suit))
