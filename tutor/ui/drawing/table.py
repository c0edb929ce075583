"""The whole table: felt, the seats where they would sit, the nọc in the middle, and the hand at the near edge."""

from dataclasses import replace
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from tutor.rules.cards import DECK
from tutor.rules.clock import HAND_SIZE
from tutor.session.felt import Felt, Group, Hand, Player, Spot
from tutor.text.language import language, t
from tutor.ui.drawing.cards import HUGE, LARGE, MEDIUM, NARROW, SMALL, TINY, Size, back, drawable, face
from tutor.ui.drawing.hand import Pointing, draw_hand, group_gap
from tutor.ui.drawing.looks import Looks
from tutor.ui.drawing.picture import (
    Picture,
    Span,
    aimed,
    beside,
    blank,
    flowed,
    heightened,
    label,
    on,
    padded,
    stacked,
    width_of,
)
from tutor.ui.drawing.seats import SeatArtist


class Scale(NamedTuple):
    """The size of the cards that lie on the table, and of those in the hand."""

    lying: Size
    held: Size


class Air(IntEnum):
    """How much blank space the table is drawn with. Each level adds one more gap to those of the levels before it."""

    NONE = 0
    UNDER_FAR_SEAT = 1
    OVER_NEAR_SEAT = 2
    BETWEEN_ROWS = 3
    RAIL = 4
    PLATE_ROWS = 5


_SCALES = (
    Scale(NARROW, HUGE),
    Scale(NARROW, LARGE),
    Scale(SMALL, LARGE),
    Scale(SMALL, MEDIUM),
    Scale(TINY, MEDIUM),
    Scale(TINY, NARROW),
    Scale(TINY, SMALL),
    Scale(TINY, TINY),
)
_USUAL_GROUPS = 5
_FEWEST = 8
"""Fewer cards are drawn no larger than this many."""
_MOST_PADDING = 5
"""The rows by which a table with no seats may be stretched."""
_CENTRE = 14
"""The columns for the nọc and the card on offer, with their captions."""
_MARGIN = 2
"""The columns on each side for the rail."""


def _scales(felt: Felt, looks: Looks) -> list[Scale]:
    """The card sizes at which the hand fits on one row, the largest first. There is always at least one.

    It allows for the most cards that the hand can come to hold, so that the size does not change between moves.
    """
    cards, groups = HAND_SIZE + 1, _USUAL_GROUPS
    if felt.hand and not felt.players:
        laid = sum(len(meld) for pile in felt.piles if pile.melds for meld in pile.groups)
        cards = max(len(felt.hand.cards), min(cards, len(felt.hand.cards) + laid), _FEWEST)
        groups = len(felt.hand.groups)
    fitting = []
    for lying, held in _SCALES:
        scale = Scale(drawable(lying, looks), drawable(held, looks))
        hand = cards * (scale.held.width + 1) + (groups - 1) * (group_gap(scale.held) - 1) - 1
        if hand + 2 * _MARGIN <= looks.width and scale not in fitting:
            fitting.append(scale)
    if felt.hand and felt.players and looks.table_rows:
        fitting = fitting[_steady(tuple(fitting), looks, language()) :]
    return fitting or [_SCALES[-1]]


@lru_cache(maxsize=8)
def _steady(scales: tuple[Scale, ...], looks: Looks, tongue: str) -> int:
    """Which of the scales has room for a table at its fullest, so that a hand can keep it from first to last."""
    row, melds = DECK[-4:], (DECK[:3], DECK[4:7])
    seat = Player("Minh", t("play.below"), 0, discards=row, melds=melds)
    full = Felt((seat,) * 4, Hand((Group(DECK[:10], "cạ"),)), stock=0)
    rows = (_fewest_rows(full, looks, None, each) for each in scales)
    return next((place for place, needed in enumerate(rows) if needed <= looks.table_rows), 0)


def fit_table(
    felt: Felt, looks: Looks, rows: int, pointing: Pointing | None = None, fill: bool = False, largest: Size = HUGE
) -> Picture:
    """Draws the table as large as fits in ``rows``, or else at its smallest. ``fill`` stretches it to all the rows.

    To fit, it first shrinks the cards on the table, then drops blank rows, and only then shrinks the hand. The hand's
    cards are never larger than ``largest``.
    """
    scales = [scale for scale in _scales(felt, looks) if scale.held <= largest]
    airless = [TINY, *([] if felt.hand else [SMALL])]
    ways = [(scale, air) for scale in scales for air in (reversed(Air) if scale.lying in airless else [max(Air)])]
    scale, air = next((way for way in ways if _parts(felt, looks, pointing, *way).rows <= rows), ways[-1])
    return _on_felt(_parts(felt, looks, pointing, scale, air), looks, rows if fill else 0)


def least_rows(felt: Felt, looks: Looks, pointing: Pointing | None = None) -> int:
    """The rows that the table takes at its smallest."""
    return _parts(felt, looks, pointing, _scales(felt, looks)[-1], Air.NONE).rows


def steady_rows(felt: Felt, looks: Looks, pointing: Pointing | None = None) -> int:
    """The fewest rows in which the table of a hand in play keeps the size of its cards."""
    return _fewest_rows(felt, looks, pointing, _scales(felt, looks)[0])


def _fewest_rows(felt: Felt, looks: Looks, pointing: Pointing | None, scale: Scale) -> int:
    return _parts(felt, looks, pointing, scale, Air.NONE if scale.lying == TINY else max(Air)).rows


class _Parts(NamedTuple):
    """The pictures that make up the table, from top to bottom, before the felt is drawn behind them."""

    far: Picture
    middle: Picture
    near: Picture
    hand: Picture
    railed: bool

    @property
    def rows(self) -> int:
        return len(self.far) + len(self.middle) + len(self.near) + len(self.hand) + 2 * self.railed


def _parts(felt: Felt, looks: Looks, pointing: Pointing | None, scale: Scale, air: Air) -> _Parts:
    inner = replace(looks, width=looks.width - 2 * _MARGIN)
    # Among seats, the hand keeps its pointer's row while others move, so that the table keeps its height.
    pointing = pointing or (Pointing() if felt.players else None)
    hand = _hand(felt.hand, scale.held, inner, pointing, language()) if felt.hand else []
    return _Parts(*_lying(felt, scale.lying, inner, air, language()), hand, air >= Air.RAIL)


def _on_felt(parts: _Parts, looks: Looks, rows: int) -> Picture:
    """Draws the table's parts on the green felt, spread out to fill ``rows`` if there is room to spare."""
    (far, middle, near, hand, railed), spare = parts, max(rows - parts.rows, 0)
    if near:
        over_hand = spare // 3 if hand else 0
        lines = [*far, *heightened(middle, len(middle) + spare - over_hand, 0.5), *near, *blank(over_hand), *hand]
    else:
        height = len(middle) + len(hand) + min(spare, _MOST_PADDING - 1 + bool(middle))
        lines = heightened(stacked([middle, hand], int(spare > 2)), height, 0.5)
    ink, rule = looks.ink("rail"), "─" * (looks.width - 2)
    left, right = (Span(side if railed else "  ", ink) for side in ("│ ", " │"))
    cloth = [(left, *line, right) for line in padded(lines, looks.width - 2 * _MARGIN)]
    return on(looks.ink("felt"), [*label(f"╭{rule}╮", ink), *cloth, *label(f"╰{rule}╯", ink)] if railed else cloth)


@lru_cache(maxsize=32)
def _hand(hand: Hand, size: Size, looks: Looks, pointing: Pointing | None, tongue: str) -> Picture:
    return draw_hand(hand, size, looks, pointing)


@lru_cache(maxsize=64)
def _lying(felt: Felt, size: Size, looks: Looks, air: Air, tongue: str) -> tuple[Picture, Picture, Picture]:
    """Draws the table's three bands: the far seat, the middle with the side seats, and the near seat."""
    tiny = size == TINY  # Larger cards have a row of captions, which parts them already.
    artist, width = SeatArtist(felt, size, looks, row_gap=int(tiny and air >= Air.BETWEEN_ROWS)), looks.width
    centre = _centre(felt, size, looks)
    piles = [artist.pile(pile, width) for pile in felt.piles]
    if not felt.players:
        lying = flowed([*piles, centre], width, 4, "centre", artist.row_gap)
        return [], [*lying, *blank(int(bool(lying) and tiny and air > Air.NONE))], []
    near, *others = felt.players
    plate_rows = air >= Air.PLATE_ROWS
    far = artist.across(others[len(others) // 2], width, plate_rows, near=False) if len(others) != 2 else []
    middle = padded(centre, width, "centre")
    if len(others) > 1:
        side = (width - (_CENTRE if centre else 0) - 2) // 2
        left, right = artist.side(others[-1], side, "left"), artist.side(others[0], side, "right")
        # In a hand, a row is kept for the phỏm to come, so that the cards do not change their size when one is laid.
        rows = max(len(left), len(right), 1 + 2 * artist.row_height + artist.row_gap if felt.hand else 0)
        between = padded(heightened(centre, rows, 0.5), width - 2 * side, "centre")
        middle = beside([padded(left, side), between, padded(right, side)])
    own = artist.across(near, width, plate_rows and not (tiny and felt.hand), near=True)
    return (
        [*far, *blank(int(tiny and bool(far) and air >= Air.UNDER_FAR_SEAT))],
        [*middle, *blank(int(tiny and air >= Air.OVER_NEAR_SEAT))],
        stacked([own, flowed(piles, width, 4, "centre")], artist.row_gap),
    )


def _centre(felt: Felt, size: Size, looks: Looks) -> Picture:
    """The nọc and the card on offer, each over its caption."""
    size, ink = drawable(max(size, SMALL), looks), looks.ink
    pieces = []
    if felt.offer:
        word = t(f"ui.tag.{felt.offer_tag}")
        caption = label(f" {word} ", ink("alarm")) if felt.offer_is_chot else label(word)
        pieces.append((face(felt.offer, size, looks, "face moved"), caption, Spot.OFFER))
    if felt.stock is not None:
        pile = back(size, looks) if felt.stock else label(" " * size.width) * size.height
        caption = label(t("play.stock", stock=felt.stock) if felt.stock_counted else t("play.stock_uncounted"), "bold")
        pieces.append((pile, caption, Spot.STOCK))
    columns = []
    for card, caption, spot in pieces:
        width = max(width_of(card), width_of(caption))
        columns.append(aimed([*padded(card, width, "centre"), *padded(caption, width, "centre")], spot))
    return beside(columns, 2)
