"""Players' names as people type them."""

import re
from collections.abc import Sequence

from tutor.notation.choices import match
from tutor.notation.folding import excerpt, tidy
from tutor.rules.errors import Unreadable, because

LONGEST_NAME = 14
OWN_WORDS = ("you", "me", "i", "bạn", "tôi", "mình")
"""What people write in place of their own name."""

_SEPARATOR = re.compile(r"[,;/\n]|\s(?:và|va|and|&)\s")
_KIN = re.compile(r"\b(anh|chị|cô|chú|bác|ông|bà|em|cậu|mợ|dì|thím|uncle|aunt|mr|mrs|ms) +(?=\S)", re.IGNORECASE)


def read_names(text: str) -> tuple[str, ...]:
    """Splits a text into names at its commas, or with no comma at its spaces. “cô Lan” and the like stay whole."""
    text = tidy(text)
    if _SEPARATOR.search(text):
        names = _SEPARATOR.split(text)
    else:
        names = _KIN.sub(lambda kin: kin[1] + "\0", " ".join(text.split())).split(" ")
    return tuple(" ".join(name.replace("\0", " ").split()) for name in names if name.strip())


def check_names(names: Sequence[str]) -> None:
    """Raises ``Unreadable`` unless each name fits beside a seat, and can be told from the others when typed."""
    for place, name in enumerate(names):
        if len(name) > LONGEST_NAME or not any(letter.isalpha() for letter in name):
            raise Unreadable(because("bad_name", text=excerpt(name), limit=LONGEST_NAME))
        if name.casefold() in (other.casefold() for other in names[:place]):
            raise Unreadable(because("same_name", text=name))


def seat_called(text: str, names: Sequence[str]) -> int | None:
    """The index of the name that the text means. Diacritics may be left off, if only one name then fits."""
    return match(text, [[name] for name in names])


def seat_meant(text: str, names: Sequence[str], initials: bool = False) -> int | None:
    """Like ``seat_called``, but “Tư” will do for “chú Tư”, and with ``initials`` so will “t”, if only one name fits."""
    exact = [seat for seat, name in enumerate(names) if name.casefold() == text.casefold()]
    called = [[name, name.split()[-1], *[name.split()[-1][0]] * initials] for name in names]
    return exact[0] if exact else match(text, called)


def spelt_as(people: Sequence[str], names: Sequence[str]) -> tuple[str, ...]:
    """The names, with each that means one of these people spelt as theirs."""
    return tuple(name if (at := seat_meant(name, people)) is None else people[at] for name in names)


def who_did(text: str, names: Sequence[str]) -> tuple[int | None, str]:
    """Splits a line such as "chú Ba ăn" into the index of the name that starts it, or None, and the rest."""
    words = tidy(text).replace(":", " ").split()
    for length in range(len(words) - 1, 0, -1):
        if (seat := seat_called(" ".join(words[:length]), names)) is not None:
            return seat, " ".join(words[length:])
    return None, text


def without_name(text: str, name: str) -> str:
    """An answer with the player's name, or a word of it, taken off its front: “chú Tư 30” becomes “30”."""
    for called in ([name], name.split()):
        seat, rest = who_did(text, called)
        if seat is not None and re.match(r"\d|c[oò]n |(b[iị] )?m[oó]m", rest, re.IGNORECASE):
            return rest
    return text
