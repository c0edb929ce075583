"""The words for ranks, suits and numbers of cards, and where they stand in a text."""

import re
from collections.abc import Iterator

from tutor.notation.folding import bare_letter, tidy
from tutor.rules.cards import ACE, Suit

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
RANKS = {name: rank for rank, names in enumerate(_RANK_NAMES, ACE) for name in names.split()}
SYMBOLS = {symbol: suit for suit, symbols in zip(Suit, ("♥♡❤", "♦♢", "♠♤", "♣♧"), strict=True) for symbol in symbols}
SUITS = {name: suit for suit, names in zip(Suit, _SUIT_NAMES, strict=True) for name in names.split()} | SYMBOLS
_PLURAL_NAMES = "aces twos threes fours fives sixes sevens eights nines tens jacks queens kings"
_PLURALS = {name: rank for rank, name in enumerate(_PLURAL_NAMES.split(), ACE)}

_SEPARATOR = rf"(?:(?![{''.join(SYMBOLS)}\ufffd])[\W_])"
_BETWEEN_CARDS = re.compile(rf"(?:{_SEPARATOR}|\b(?:and|va|voi|the|cay|quan|la|con|sanh|day|phom|ca|run)\b)*")
_WITHIN_CARD = re.compile(rf"{_SEPARATOR}*(?:(?:of|chat){_SEPARATOR}*)?")
_WITHIN_LIST = re.compile(r"(?:[\s,+&‐-―-]|\b(?:and|va)\b)*")
_COUNTS = {
    2: r"(?:2|hai)\s*(?:cay|con|quan|la)|doi|cap|(?:a )?pair of",
    3: r"(?:3|ba)\s*(?:cay|con|quan|la)|sam(?: co)?|bo ba",
    4: r"(?:4|bon)\s*(?:cay|con|quan|la)|tu quy|bo tu",
}
_COUNTED = {count: re.compile(rf"(?:{words})\b\s*") for count, words in _COUNTS.items()}
_COUNTED_IN_ENGLISH = re.compile(rf"(?:all )?(2|3|4|two|three|four|both|(?:a )?pair of)\s+({'|'.join(_PLURALS)})\b")


class Spelling:
    """A text with its diacritics folded away, letter for letter. Each method looks at one place in it."""

    def __init__(self, text: str) -> None:
        self.typed = tidy(text)
        self.folded = "".join(bare_letter(letter).lower()[0] for letter in self.typed)

    def next_card(self, start: int) -> int:
        """The place after any separators and filler words, such as "và" and "sảnh"."""
        return self._past(_BETWEEN_CARDS, start)

    def within_card(self, start: int) -> int:
        """The place after what may stand between a rank and its suit."""
        return self._past(_WITHIN_CARD, start)

    def within_list(self, start: int) -> int:
        """The place after what may stand between two ranks, or two suits, of one group."""
        return self._past(_WITHIN_LIST, start)

    def _past(self, gap: re.Pattern[str], start: int) -> int:
        match = gap.match(self.folded, start)
        return match.end() if match else start

    def ranks_at(self, start: int) -> list[tuple[int, int]]:
        """The rank that is named here, if one is, and where its name ends."""
        found = [(rank, start + len(name)) for name, rank in RANKS.items() if self.folded.startswith(name, start)]
        # Only the longest name: a lone "át" is an ace with no suit, not "A tép".
        return sorted(found, key=lambda item: item[1])[-1:]

    def suits_at(self, start: int) -> list[tuple[Suit, int]]:
        """Each suit whose name begins here, and where that ends."""
        return [(suit, start + len(name)) for name, suit in SUITS.items() if self.folded.startswith(name, start)]

    def ends_word(self, end: int) -> bool:
        """Whether no letter or digit follows."""
        return not self.folded[end : end + 1].isalnum()

    def counted_at(self, start: int) -> Iterator[tuple[int, int, int]]:
        """For words such as "đôi K" or "three sevens": how many cards, their rank, and where the words end."""
        if match := _COUNTED_IN_ENGLISH.match(self.folded, start):
            yield RANKS.get(match[1], 2), _PLURALS[match[2]], match.end()
            return
        for count, words in _COUNTED.items():
            if match := words.match(self.folded, start):
                yield from ((count, rank, end) for rank, end in self.ranks_at(match.end()))
