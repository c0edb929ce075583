"""The one reader of cards, for prompts, arguments and files."""

import re
from collections.abc import Iterator

from tutor.notation.folding import bare_letter, excerpt, tidy
from tutor.rules.cards import ACE, DECK, Card, Suit, repeated
from tutor.rules.errors import Ambiguous, Unreadable, because

LONGEST_TEXT = 1000

Row = tuple[Card, ...]
"""Cards in the order in which somebody wrote them."""

_RANK_NAMES = (
    "a at xi ace",
    "2 hai two deuce",
    "3 ba three",
    "4 bon four",
    "5 nam five",
    "6 sau six",
    "7 bay seven",
    "8 tam eight",
    "9 chin nine",
    "10 t muoi ten",
    "j boi jack",
    "q dam queen",
    "k gia king",
)
_SUIT_NAMES = (
    "h co heart hearts",
    "d r ro diamond diamonds",
    "s b bich spade spades",
    "c t ch tep chuon nhep club clubs",
)
_RANKS = {name: rank for rank, names in enumerate(_RANK_NAMES, ACE) for name in names.split()}
_SYMBOLS = {symbol: suit for suit, symbols in zip(Suit, ("♥♡❤", "♦♢", "♠♤", "♣♧"), strict=True) for symbol in symbols}
_SUITS = {name: suit for suit, names in zip(Suit, _SUIT_NAMES, strict=True) for name in names.split()} | _SYMBOLS
_TELEX = {"á": Card(ACE, Suit.SPADES), "ả": Card(ACE, Suit.DIAMONDS)}
_ACE_WORD = re.compile(r"[Áá](?:t|T\b)")
_SPELT = {str(card).lower(): card for card in DECK}

_SEPARATOR = rf"(?:(?![{''.join(_SYMBOLS)}\ufffd])[\W_])"
_BETWEEN_CARDS = re.compile(rf"(?:{_SEPARATOR}|\b(?:and|va|the|cay|quan|la|con)\b)*")
_WITHIN_CARD = re.compile(rf"{_SEPARATOR}*(?:of{_SEPARATOR}*)?")


def read_row(text: str) -> Row:
    """Every card in the text, in order, repeats included."""
    if len(text) > LONGEST_TEXT:
        raise Unreadable(because("text_too_long", limit=LONGEST_TEXT))
    words = text.lower().split()
    if all(word in _SPELT for word in words):
        return tuple(_SPELT[word] for word in words)
    return _Reading(text).only()


def read_distinct(text: str) -> Row:
    """Every card in the text, in order. Raises ``Unreadable`` if one is there twice."""
    row = read_row(text)
    if twice := repeated(row):
        raise Unreadable(because("repeated_card", cards=twice))
    return row


def read_card(text: str) -> Card:
    """The one card that the text names. Raises ``Unreadable`` if it names none or several."""
    row = read_row(text)
    if len(row) != 1:
        raise Unreadable(because("one_card", cards=row) if row else because("no_card"))
    return row[0]


class _Reading:
    """Tries every way to cut the text into cards, so that separators are optional and no guess is silent."""

    def __init__(self, text: str) -> None:
        self.typed = tidy(text)
        self.folded = "".join(bare_letter(letter).lower()[0] for letter in self.typed)

    def only(self) -> Row:
        rows: dict[int, list[Row]] = {self._skip(0): [()]}
        for start in range(len(self.folded)):
            for card, end in self._cards_at(start) if start in rows else ():
                known = rows.setdefault(self._skip(end), [])
                known += [(*row, card) for row in rows[start] if (*row, card) not in known]
                del known[2:]
        readings = rows.get(len(self.folded))
        if not readings:
            raise self._complaint(sorted(rows))
        if len(readings) > 1:
            raise Ambiguous(because("ambiguous", text=excerpt(self.typed), readings=readings))
        return readings[0]

    def _skip(self, start: int, gap: re.Pattern[str] = _BETWEEN_CARDS) -> int:
        match = gap.match(self.folded, start)
        return match.end() if match else start

    def _ranks_at(self, start: int) -> list[tuple[int, int]]:
        found = [(rank, start + len(name)) for name, rank in _RANKS.items() if self.folded.startswith(name, start)]
        # Only the longest name: a lone "át" is an ace with no suit, not "A tép".
        return sorted(found, key=lambda item: item[1])[-1:]

    def _cards_at(self, start: int) -> Iterator[tuple[Card, int]]:
        telex = _TELEX.get(self.typed[start].lower())
        if telex and not _ACE_WORD.match(self.typed, start):
            yield telex, start + 1
        if self.folded[start] in _SYMBOLS:
            for rank, end in self._ranks_at(self._skip(start + 1, _WITHIN_CARD)):
                yield Card(rank, _SYMBOLS[self.folded[start]]), end
        for rank, end in self._ranks_at(start):
            middle = self._skip(end, _WITHIN_CARD)
            for name, suit in _SUITS.items():
                if self.folded.startswith(name, middle):
                    yield Card(rank, suit), middle + len(name)

    def _complaint(self, reached: list[int]) -> Unreadable:
        start = reached[-1]
        while start > 0 and self.folded[start - 1].isalnum():
            start -= 1
        word = re.split(r"[\s,;]", self.typed[start:])[0] or self.typed[start:]
        folded = self.folded[start : start + len(word)]
        readings: list[Card] = []
        if folded in _RANKS:
            readings = [Card(_RANKS[folded], suit) for suit in Suit]
        elif folded[:1] == "1" and folded[1:] in _SUITS:
            readings = [Card(rank, _SUITS[folded[1:]]) for rank in (ACE, 10)]
        if readings:
            return Ambiguous(because("ambiguous", text=excerpt(word), readings=[(card,) for card in readings]))
        return Unreadable(because("not_a_card", text=excerpt(word)))
