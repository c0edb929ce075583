"""One card, at any size: a white face where there are colours, and a box where there are none."""

from typing import NamedTuple

from tutor.rules.cards import RANK_LETTERS, Card
from tutor.text.words import spelling
from tutor.ui.drawing.looks import Looks
from tutor.ui.drawing.picture import Picture, Span, label


class Size(NamedTuple):
    """A card's columns and rows."""

    width: int
    height: int


TINY, SMALL, NARROW, MEDIUM, LARGE, HUGE = Size(3, 1), Size(3, 2), Size(4, 3), Size(5, 3), Size(7, 5), Size(9, 7)


def drawable(size: Size, looks: Looks) -> Size:
    """The size to really draw at: ``TINY`` if cards are compact, or if there is no colour and no room for a border."""
    if looks.compact or (not looks.coloured and size.height < MEDIUM.height):
        return TINY
    return size if looks.coloured else max(size, MEDIUM)


def room_for_tag(size: Size) -> int:
    """How many letters fit along the bottom edge of a card of this size."""
    return 0 if size.height < MEDIUM.height else size.width


def face(card: Card, size: Size, looks: Looks, paper: str = "face", tag: str = "", underlined: bool = False) -> Picture:
    """Draws a card face up. ``paper`` names its background style, and ``tag`` is a word along its bottom edge."""
    ground = looks.ink(paper)
    ink = f"{ground} {looks.ink(looks.suit_colour(card.suit) if card.rank else 'black')}{' underline' * underlined}"
    (rank, suit), (width, height) = (RANK_LETTERS[card.rank], card.suit.symbol) if card.rank else ("?", "?"), size
    if height == 1:
        return label(spelling(card).center(width), ink)
    if not looks.coloured:
        inner = [spelling(card).center(3)] if height == 3 else _rows(rank, suit, width - 2, height - 2)
        return _boxed([(Span(row, ink),) for row in inner], width, tag, ground)
    lines: Picture = [(Span(row, ink),) for row in _rows(rank, suit, width, height)]
    return [*lines[:-1], (Span(tag.center(width), ground),)] if tag else lines


def _rows(rank: str, suit: str, width: int, height: int) -> list[str]:
    if height == 2:
        return [rank.ljust(width), suit.center(width)]
    corner = rank + suit if height > 3 else rank
    edge = " " * (width > 7)
    middle = [(suit if row == height // 2 else "").center(width) for row in range(1, height - 1)]
    return [(edge + corner).ljust(width), *middle, (corner + edge).rjust(width)]


def _boxed(inner: Picture, width: int, tag: str = "", style: str = "") -> Picture:
    top, side = Span(f"┌{'─' * (width - 2)}┐", style), Span("│", style)
    bottom = tag.center(width, "─") if len(tag) > width - 2 else f"└{tag.center(width - 2, '─')}┘"
    return [(top,), *((side, *line, side) for line in inner), (Span(bottom, style),)]


def back(size: Size, looks: Looks) -> Picture:
    """A card face down."""
    if looks.coloured or size.height == 1:
        return label("░" * size.width, looks.ink("back")) * size.height
    return _boxed(label("░" * (size.width - 2)) * (size.height - 2), size.width)
