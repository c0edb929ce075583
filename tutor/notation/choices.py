"""Which of several choices a typed text means. Every prompt, answer and name goes through ``match``."""

import re
from collections.abc import Callable, Sequence
from enum import IntEnum

from tutor.notation.folding import fold, says, tidy

YES, NO = ("yes",), ("no",)
"""A choice that has one of these among its names is meant by every way of saying yes, or no."""
_YES = "yes|y|yeah|yep|ok|okay|sure|true|on|có|c|đúng|phải|được|vâng|dạ|ừ|ừm|ờ|rồi|đồng ý|bật"
_NO = "no|n|nope|false|off|không|ko|k|hông|sai|chưa|thôi|tắt|không có|không phải|không đúng|không được"
_POLITE = re.compile(r"^d[aạ],? +|(,? +([aạ]|nh[eé]|nha|ch[uứ]|r[oồ]i|[dđ][aâ]u|please|thanks))+$", re.IGNORECASE)
_UNSURE = re.compile(r"\d|\b(biet|nho|ro|chac|the|le|hay|idea|or|but)\b")
_NONE = frozenset({"none", "no", "nothing", "nobody", "khong", "ko", "khong co", "khong ai", "0"})


class Leeway(IntEnum):
    """How loosely typed text may match a choice's name. Each level also accepts what the lower ones do."""

    WHOLE = 0
    START = 1
    """The first words of a name."""
    PART = 2
    """Two or more words from anywhere in a name, or a yes or a no with more words after it."""


def _bare(text: str) -> str:
    return " ".join(tidy(text).split()).strip(" .!")


def yes_or_no(text: str) -> bool | None:
    """True for a yes, such as “đúng” or “có ạ”; False for a no, such as “ko”; None for anything else."""
    said = _POLITE.sub("", _bare(text))
    if said.lower() in ("u", "o"):  # Without its marks, “ừ” is ù.
        return None
    for answer, words in ((True, _YES), (False, _NO)):
        if any(says(said, word) for word in words.split("|")):
            return answer
    return None


def says_none(text: str) -> bool:
    """Whether the text is a word for “none”, in either language."""
    return fold(_POLITE.sub("", _bare(text))) in _NONE


def begins(text: str, name: str) -> bool:
    """Whether the text is the first words of the name."""
    return _place_in(text, name) == 0 and is_negative(text) == is_negative(name)


def is_negative(text: str) -> bool:
    return bool(re.match(r"\s*[-−–]\s*\d", text))


def _place_in(text: str, name: str) -> int | None:
    """At which word of the name the text starts, counting from 0; None if the name does not contain it."""
    given, own = (re.findall(r"\w+", tidy(each)) for each in (text, name))
    starts = range(len(own) - len(given) + 1) if given else ()
    return next((at for at in starts if all(map(says, given, own[at:]))), None)


def match(
    text: str, choices: Sequence[Sequence[str]], leeway: Leeway = Leeway.WHOLE, numbered: bool = False
) -> int | None:
    """The index of the one choice that the text means; None if it means none, or several equally.

    Each choice is a list of its names. An exact match wins: “ba” picks “Ba” if that is a choice, and otherwise “bà”.
    With ``numbered``, “2” is the second choice, unless it is a name.
    """
    said = _bare(text)
    if not said:
        return None

    def named(fits: Callable[[str], bool]) -> list[int]:
        return [place for place, names in enumerate(choices) if any(map(fits, map(_bare, names)))]

    def agreeing(words: str) -> list[int]:
        answer = {True: ("yes", "có"), False: ("no", "không"), None: ()}[yes_or_no(words)]
        return named(lambda name: name.casefold() in answer)

    fitting = (
        named(lambda name: name.casefold() == said.casefold())
        or named(lambda name: says(said, name) and is_negative(said) == is_negative(name))
        or [place for place in range(len(choices)) if numbered and said == str(place + 1)]
        or agreeing(said)
    )
    if leeway >= Leeway.START:
        fitting = fitting or named(lambda name: begins(said, name))
    if leeway >= Leeway.PART and " " in said:
        fitting = fitting or named(lambda name: _place_in(said, name) is not None)
        fitting = fitting or ([] if _UNSURE.search(fold(said)) else agreeing(re.split("[ ,]", said)[0]))
    return fitting[0] if len(fitting) == 1 else None
