"""The one reader of cards, for prompts, arguments and files."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial

from tutor.notation.card_groups import Piece, by_rank_alone, shared_rank, shared_suit, suit_first
from tutor.notation.card_words import SYMBOLS, Spelling, rank_named
from tutor.notation.folding import excerpt
from tutor.rules.cards import ACE, DECK, Card, Suit, repeated
from tutor.rules.errors import Ambiguous, Unreadable, because

LONGEST_TEXT = 1000

Row = tuple[Card, ...]
"""Cards in the order in which somebody wrote them."""

_TELEX = {"á": Card(ACE, Suit.SPADES), "ả": Card(ACE, Suit.DIAMONDS)}
_ACE_OF_CLUBS = re.compile(r"(?:Ach|ACH)\b")
"""With a capital it may be short for “A chuồn”, as “7ch” is for “7 chuồn”. In small letters it is “ách”."""
_MOST_READINGS = 4
_SPELT = {str(card).lower(): card for card in DECK}


def read_row(text: str, shown: Collection[Card] = ()) -> Row:
    """Reads every card in the text, in order, repeats included.

    ``shown`` are the cards on screen. A rank may be typed with no suit if only one of those can be meant.
    """
    if len(text) > LONGEST_TEXT:
        raise Unreadable(because("text_too_long", limit=LONGEST_TEXT))
    words = text.lower().split()
    if all(word in _SPELT for word in words):
        return tuple(_SPELT[word] for word in words)
    spelling = Spelling(text)
    single, groups = partial(_one_card, spelling), [partial(each, spelling) for each in (shared_suit, shared_rank)]
    by_rank = partial(by_rank_alone, spelling, shown)
    # A freer grammar is tried only where the plainer ones read nothing, so that "7ch" stays 7 chuồn.
    for grammar in ([single], [partial(suit_first, spelling)], [single, *groups], [single, *groups, by_rank]):
        rows = _readings(spelling, grammar)
        if readings := rows.get(len(spelling.folded)):
            break
    else:
        raise _complaint(spelling, sorted(rows), shown)
    if len(readings) > 1 and len(held := [row for row in readings if set(row) <= set(shown)]) != 1:
        raise Ambiguous(because("ambiguous", text=excerpt(spelling.typed), readings=readings))
    return readings[0] if len(readings) == 1 else held[0]


def read_distinct(text: str, shown: Collection[Card] = ()) -> Row:
    """Every card in the text, in order. Raises ``Unreadable`` if one is there twice."""
    row = read_row(text, shown)
    if twice := repeated(row):
        raise Unreadable(because("repeated_card", cards=twice))
    return row


def read_card(text: str, shown: Collection[Card] = ()) -> Card:
    """The one card that the text names. Raises ``Unreadable`` if it names none or several."""
    row = read_row(text, shown)
    if len(row) != 1:
        raise Unreadable(because("one_card", cards=row) if row else because("no_card"))
    return row[0]


def _readings(spelling: Spelling, grammar: Sequence[Callable[[int], Iterator[Piece]]]) -> dict[int, list[Row]]:
    """Parses the text as cards. Maps each index reached to a few lists of cards that the text up to it could mean.

    Every way to split the text is tried, so separators are optional, and an ambiguous text is noticed.
    """
    rows: dict[int, list[Row]] = {spelling.next_card(0): [()]}
    for start in range(len(spelling.folded)):
        for cards, end in (piece for pieces in grammar for piece in pieces(start)) if start in rows else ():
            known = rows.setdefault(spelling.next_card(end), [])
            known += [(*row, *cards) for row in rows[start] if (*row, *cards) not in known]
            del known[_MOST_READINGS:]
    return rows


def _one_card(spelling: Spelling, start: int) -> Iterator[Piece]:
    telex = _TELEX.get(spelling.typed[start].lower())
    if telex and spelling.may_cut(start, start + 1):
        yield (telex,), start + 1
    if clubs := _ACE_OF_CLUBS.match(spelling.typed, start):
        yield (Card(ACE, Suit.CLUBS),), clubs.end()
    if spelling.folded[start] in SYMBOLS:
        for rank, end in spelling.ranks_at(spelling.within_card(start + 1)):
            yield (Card(rank, SYMBOLS[spelling.folded[start]]),), end
    for rank, middle in spelling.ranks_at(start):
        for suit, end in spelling.suits_at(spelling.within_card(middle)):
            yield (Card(rank, suit),), end


def _complaint(spelling: Spelling, reached: list[int], shown: Collection[Card]) -> Unreadable:
    """The error for a text that could be read only in part. It names the word at which reading stopped."""
    typed, start = spelling.typed, reached[-1]
    for begin, (_, rank, end) in ((place, counted) for place in reached for counted in spelling.counted_at(place)):
        if end > start:
            text, there = excerpt(typed[begin:end]), sorted(card for card in shown if card.rank == rank)
            return Ambiguous(because("which_suits_held" if there else "which_suits", text=text, cards=there))
    while start > 0 and spelling.folded[start - 1].isalnum():
        start -= 1
    word = re.split(r"[\s,;]", typed[start:])[0] or typed[start:]
    readings: list[Card] = []
    if named := rank_named(word):
        there = sorted(card for card in shown if card.rank == named)
        readings = there if len(there) > 1 else [Card(named, suit) for suit in Suit]
    elif word[:1] == "1" and (suits := [suit for suit, end in spelling.suits_at(start + 1) if spelling.ends_word(end)]):
        readings = [Card(rank, suits[0]) for rank in (ACE, 10)]
    if readings:
        return Ambiguous(because("ambiguous", text=excerpt(word), readings=[(card,) for card in readings]))
    return Unreadable(because("not_a_card", text=excerpt(word)))
