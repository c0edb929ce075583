"""Text as a screen reader should say it: cards and stars in words. Cards named so can be typed back in."""

from collections.abc import Sequence
from functools import cache

from tutor.rules.cards import RANK_LETTERS, UNKNOWN, Card, Suit
from tutor.text.language import language, t
from tutor.text.words import EatenCard, Gauge, Part, Stars, parts_of

_NEXT_IN_A_GROUP, _NEXT_GROUP = " ", ", "


def spoken(text: str) -> str:
    """The text with its cards named in words. Commas separate the cards of a group, and semicolons the groups."""
    parts = parts_of(text)
    said = list(map(_said, parts))
    # Each list is punctuated on its own: a list of single cards keeps its commas, even beside a list of groups.
    for gaps in _lists(parts):
        if any(parts[place] == _NEXT_IN_A_GROUP for place in gaps):
            for place in gaps:
                said[place] = ", " if parts[place] == _NEXT_IN_A_GROUP else "; "
    for place, part in enumerate(parts):
        if place and isinstance(part, Suit) and said[place - 1].endswith(f"{said[place]} "):  # As in "cơ ♥".
            said[place - 1], said[place] = said[place - 1].rstrip(), ""
    return "".join(said).replace(" · ", "; ").replace("−", "-")


def _lists(parts: Sequence[Part]) -> list[list[int]]:
    """For each list of cards or of groups in the text, the indices of the separators between its cards."""
    lists: list[list[int]] = []
    for place in range(1, len(parts) - 1):
        if parts[place] in (_NEXT_IN_A_GROUP, _NEXT_GROUP) and all(map(_is_card, (parts[place - 1], parts[place + 1]))):
            if not lists or lists[-1][-1] != place - 2:
                lists.append([])
            lists[-1].append(place)
    return lists


def _is_card(part: Part) -> bool:
    return isinstance(part, Card | EatenCard)


def _said(part: Part) -> str:
    match part:
        case Card():
            return _card_name(part, language())
        case Suit():
            return t(f"words.suit.{part.letter}")
        case EatenCard(card):
            return t("words.eaten_card", card=_said(card))
        case Stars(earned, begun):
            return t("words.stars_begun" if begun else "words.stars", count=earned)
        case Gauge():
            return ""
    return part


@cache
def _card_name(card: Card, tongue: str) -> str:
    if card == UNKNOWN:
        return t("words.unknown_card")
    letter = RANK_LETTERS[card.rank]
    rank = letter if letter.isdigit() else t(f"words.rank.{letter.lower()}")
    return t("words.card", rank=rank, suit=_said(card.suit))
