"""Text made comparable, however it was typed."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\xad\u2060\u200b-\u200f]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_TONES = frozenset("\u0300\u0301\u0303\u0309\u0323")


def tidy(text: str) -> str:
    """The text made safe to show: letters composed, invisible characters dropped, and terminal controls replaced."""
    return _CONTROL.sub("\ufffd", unicodedata.normalize("NFC", _INVISIBLE.sub("", text)))


@cache
def bare_letter(letter: str) -> str:
    """One character without its diacritics."""
    return {"đ": "d", "Đ": "D", "Ð": "D", "ð": "d"}.get(letter) or unicodedata.normalize("NFKD", letter)[0]


def fold(text: str) -> str:
    """The text in a form to compare: lower case, no diacritics, one space for any spaces, hyphens and underscores."""
    if not text.isascii():
        text = "".join(map(bare_letter, tidy(text)))
    return " ".join(text.lower().replace("_", " ").replace("-", " ").split())


def could_mean(typed: str, word: str) -> bool:
    """Whether the typed text could be this word, judging by its diacritics. The letters must already match.

    A syllable may be typed with no diacritics, or without its tone mark. A different tone or vowel does not match.
    """
    given, own = (unicodedata.normalize("NFD", tidy(text)).lower().split() for text in (typed, word))
    if len(given) != len(own):
        given, own = ["".join(given)], ["".join(own)]
    for marks, right in zip(map(_marks, given), map(_marks, own), strict=True):
        if marks and marks not in (right, right - _TONES):
            return False
    return "đ" in word.lower() or "đ" not in typed.lower()


def says(typed: str, words: str) -> bool:
    """Whether the text is these words, perhaps with diacritics left off: “ba” matches “bà”, but “bà” is not “ba”."""
    return fold(typed) == fold(words) and could_mean(typed, words)


def _marks(syllable: str) -> frozenset[str]:
    """The diacritics of a syllable, in no order, because "hoà" and "hòa" are one word."""
    return frozenset(filter(unicodedata.combining, syllable))


def nearest(word: str, known: Iterable[str], count: int = 1, likeness: float = 0.6) -> list[str]:
    """The known words that a mistyped one may have meant, likeliest first."""
    from difflib import get_close_matches

    by_fold = {fold(candidate): candidate for candidate in known}
    return [by_fold[match] for match in get_close_matches(fold(word)[:80], by_fold, count, cutoff=likeness)]


def excerpt(text: str) -> str:
    """Somebody's text on one line and cut to 40 characters, to quote in a message."""
    text = " ".join(tidy(text).split())
    return text if len(text) <= 40 else text[:39] + "…"
