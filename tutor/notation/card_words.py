"""The words for ranks, suits and numbers of cards, and where they stand in a text."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import TypeVar

from tutor.notation.folding import bare_letter, could_mean, fold, says, tidy
from tutor.rules.cards import ACE, Suit

T = TypeVar("T")

_RANK_NAMES = (
    "a át ách xì ace",
    "2 hai two deuce",
    "3 ba three",
    "4 bốn four",
    "5 năm five",
    "6 sáu six",
    "7 bảy bẩy seven",
    "8 tám eight",
    "9 chín nine",
    "10 t mười ten",
    "j bồi gi ji jack",
    "q đầm qui quy kiu queen",
    "k già ka king",
)
_SUIT_NAMES = (
    "h cơ heart hearts",
    "d r rô diamond diamonds",
    "s b bích spade spades",
    "c t ch tép chuồn chuồng nhép club clubs",
)
_SUIT_LETTERS = ("h", "d", "r", "s", "b", "c", "t", "ch")
RANKS = {name: rank for rank, names in enumerate(_RANK_NAMES, ACE) for name in names.split()}
SYMBOLS = {symbol: suit for suit, symbols in zip(Suit, ("♥♡❤", "♦♢", "♠♤", "♣♧"), strict=True) for symbol in symbols}
SUITS = {name: suit for suit, names in zip(Suit, _SUIT_NAMES, strict=True) for name in names.split()} | SYMBOLS
_PLURAL_NAMES = "aces twos threes fours fives sixes sevens eights nines tens jacks queens kings"
_PLURALS = {name: rank for rank, name in enumerate(_PLURAL_NAMES.split(), ACE)}

# A word is a card only as a whole, or else “xích” would be A♣ and “khác” K♥ A♣. Two sorts of word have parts.
_LETTER_CODES = re.compile(
    r"(?!(?:kh|th|tr)(?-i:ac|AC|á|ả|Á|Ả)$)"
    r"(?:(?:(?<=\d)[hdscrbt])?(?:[ajqkt][hdscrb]|[jqk]t|[áả])+|[jqkthdscrb]+|(?!ka)[ajqk]+[hdsc]?)",
    re.IGNORECASE,
)
"""As in “AhKd”, “jqk” and “7hds”."""
_RUN_TOGETHER = re.compile(
    "(?:(?:{})*(?:of)?(?:{}))+".format(
        "|".join(fold(name) for name in RANKS if name != "t"),
        "|".join(fold(name) for name in SUITS if name not in _SUIT_LETTERS),
    )
)
"""As in “Kbich” and “atco”."""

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


def rank_named(text: str) -> int | None:
    """The rank that the whole text names, such as 13 for “già”; None if it names none."""
    return next((rank for name, rank in RANKS.items() if says(text, name)), None)


def _by_initial(names: Mapping[str, T]) -> dict[str, list[tuple[str, str, T]]]:
    """Indexes the names by their first letter. Each entry is (name without diacritics, name, value), longest first."""
    entries = sorted(((fold(name), name, value) for name, value in names.items()), key=lambda each: -len(each[0]))
    return {bare[0]: [each for each in entries if each[0][0] == bare[0]] for bare, _, _ in entries}


_RANKS_BY_INITIAL, _SUITS_BY_INITIAL = _by_initial(RANKS), _by_initial(SUITS)


class Spelling:
    """A text being read for cards. A “place” is an index into it, and ``folded`` is the text without diacritics."""

    def __init__(self, text: str) -> None:
        self.typed = tidy(text)
        self.folded = "".join(bare_letter(letter).lower()[0] for letter in self.typed)
        plain = "".join(unicodedata.normalize("NFKC", letter)[0] for letter in self.typed)  # “Ｋｓ” is “Ks”.
        self._inside_words = {
            place
            for word in re.finditer(r"[^\W\d_]+", self.typed)
            if not (_LETTER_CODES.fullmatch(plain, *word.span()) or _RUN_TOGETHER.fullmatch(fold(word[0])))
            for place in range(word.start() + 1, word.end())
        }

    def may_cut(self, start: int, end: int) -> bool:
        """Whether a card's name could start and end at these indices without cutting an ordinary word in two."""
        return self._inside_words.isdisjoint((start, end))

    def _names_at(self, start: int, names: Mapping[str, list[tuple[str, str, T]]]) -> list[tuple[T, int]]:
        """(Value, end index) for each of ``names`` found at ``start``. “co” is read as cơ, but “có” is not."""
        found = []
        for bare, name, value in names.get(self.folded[start : start + 1], ()):
            typed = self.typed[start : (end := start + len(bare))]
            if self.folded.startswith(bare, start) and self.may_cut(start, end) and could_mean(typed, name):
                found.append((value, end))
        return found

    def next_card(self, start: int) -> int:
        """The index after any separators and filler words, such as "và" and "sảnh"."""
        return self._past(_BETWEEN_CARDS, start)

    def within_card(self, start: int) -> int:
        """The index after any spaces or joining words that may stand between a rank and its suit."""
        return self._past(_WITHIN_CARD, start)

    def within_list(self, start: int) -> int:
        """The index after any separators that may stand between two ranks, or two suits, of one group."""
        return self._past(_WITHIN_LIST, start)

    def _past(self, gap: re.Pattern[str], start: int) -> int:
        match = gap.match(self.folded, start)
        return match.end() if match else start

    def ranks_at(self, start: int) -> list[tuple[int, int]]:
        """The rank whose name starts at this index, if any, with the index where the name ends."""
        # Only the longest name: a lone "át" is an ace with no suit, not "A tép".
        return self._names_at(start, _RANKS_BY_INITIAL)[:1]

    def suits_at(self, start: int) -> list[tuple[Suit, int]]:
        """Each suit whose name starts at this index, with the index where the name ends."""
        return self._names_at(start, _SUITS_BY_INITIAL)

    def follows_a_letter(self, start: int) -> bool:
        """Whether this index is between two letters, where no group of cards can begin."""
        return start > 0 and self.folded[start - 1 : start + 1].isalpha()

    def ends_word(self, end: int) -> bool:
        """Whether no letter or digit follows."""
        return not self.folded[end : end + 1].isalnum()

    def counted_at(self, start: int) -> Iterator[tuple[int, int, int]]:
        """Reads words such as "đôi K" or "three sevens". Gives the count, the rank, and the index where they end."""
        if match := _COUNTED_IN_ENGLISH.match(self.folded, start):
            yield RANKS.get(match[1], 2), _PLURALS[match[2]], match.end()
            return
        for count, words in _COUNTED.items():
            if match := words.match(self.folded, start):
                yield from ((count, rank, end) for rank, end in self.ranks_at(match.end()))
