"""A row of discards in which the eaten ones are marked."""

import re
from typing import NamedTuple

from tutor.notation.card_reader import LONGEST_TEXT, Row, read_row
from tutor.notation.folding import tidy
from tutor.rules.cards import NO_CARDS, Cards, repeated
from tutor.rules.errors import Unreadable, because

_WORD = r"(?:(?:b[iị]|[dđ][aã]|was)\s+)?(?:[aă]n|eaten)"
_MARK = re.compile(rf"[(\[]\s*{_WORD}\s*[)\]]|\b{_WORD}\b|\*|[(\[]([^()\[\]]*)[)\]]", re.IGNORECASE)


class Discards(NamedTuple):
    """One player's discards in order, and those of them that were eaten."""

    row: Row = ()
    eaten: Cards = NO_CARDS

    def __str__(self) -> str:
        return " ".join(f"({card})" if card in self.eaten else str(card) for card in self.row)


def read_discards(text: str) -> Discards:
    """Reads a row such as ``Kd (Jh) 9s``. Brackets mark an eaten card, as does a star or “bị ăn” after it."""
    if len(text) > LONGEST_TEXT:
        raise Unreadable(because("text_too_long", limit=LONGEST_TEXT))
    text, start = tidy(text), 0
    row: Row = ()
    eaten = NO_CARDS
    for mark in _MARK.finditer(text):
        row += read_row(text[start : mark.start()])
        inside = read_row(mark[1] or "")
        if not (inside or row):
            raise Unreadable(because("mark_after_card"))
        row, eaten, start = (*row, *inside), eaten | frozenset(inside or row[-1:]), mark.end()
    row += read_row(text[start:])
    if twice := repeated(row):
        raise Unreadable(because("repeated_card", cards=twice))
    return Discards(row, eaten)
