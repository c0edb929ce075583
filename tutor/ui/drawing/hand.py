"""The learner's hand: large cards in their groups, which can be pointed at and raised."""

from typing import NamedTuple

from tutor.rules.cards import NO_CARDS, Card, Cards
from tutor.session.felt import Group, Hand
from tutor.text.language import t
from tutor.ui.drawing.cards import Size, face, room_for_tag
from tutor.ui.drawing.looks import Looks
from tutor.ui.drawing.picture import Picture, aimed, beside, cut, flowed, heightened, label, padded, width_of

_BOUND_SIGN = "*"


class Pointing(NamedTuple):
    """The card under the pointer, and those that are marked."""

    pointed: Card | None = None
    raised: Cards = NO_CARDS


def group_gap(size: Size) -> int:
    return 3 if size.width > 4 else 2


def draw_hand(hand: Hand, size: Size, looks: Looks, pointing: Pointing | None = None) -> Picture:
    """The hand, centred. With ``pointing`` it has a row more, for the pointer and for raised cards."""
    tags = {card: _tag(card, hand, room_for_tag(size) or size.width) for card in hand.cards}
    spare_row = pointing is not None or (not room_for_tag(size) and any(tags.values()))
    per_shelf = max((looks.width + 1) // (size.width + 1), 1)
    groups = [
        Group(group.cards[start : start + per_shelf], group.label)
        for group in hand.groups
        for start in range(0, len(group.cards), per_shelf)
    ]
    pictures = []
    for group in groups:
        row = beside(
            _card(card, tags[card], hand, size, looks, pointing or Pointing(), spare_row) for card in group.cards
        )
        width = max(width_of(row), len(group.label) + 1)
        caption = padded(label(f"{group.label} ", looks.ink("faint"), group), width, "centre")
        pictures.append([*padded(row, width, "centre"), *caption] if any(each.label for each in groups) else row)
    if _BOUND_SIGN in tags.values():
        legend = label(t("ui.bound_legend"), looks.ink("faint"))
        fits = width_of(beside([*pictures, legend], group_gap(size) - 1)) <= looks.width
        pictures.append(heightened(legend, len(pictures[0]) * fits, 1))
    # Every card brings its own gap, so the last one's hangs over the edge.
    return [cut(line, looks.width) for line in flowed(pictures, looks.width + 1, group_gap(size) - 1, "centre")]


def _tag(card: Card, hand: Hand, room: int) -> str:
    word = t(f"ui.tag.{tag}") if (tag := hand.tag_of(card)) else ""
    return _BOUND_SIGN if tag == "bound" and len(word) > room else word


def _card(card: Card, tag: str, hand: Hand, size: Size, looks: Looks, pointing: Pointing, spare_row: bool) -> Picture:
    """Draws one card and the gap after it. A ``tag`` with no room on the card goes in the pointer's row instead."""
    pointed, raised, inside = card == pointing.pointed, card in pointing.raised, bool(room_for_tag(size))
    paper = "face pointed" if pointed or raised else "face eaten" if card in hand.eaten else "face"
    picture = aimed(face(card, size, looks, paper, tag if inside else ""), card)
    sign = (("▲" if raised else "▼") if pointed else "") + ("" if inside else tag)
    spare = label(sign.center(size.width)[: size.width + 1], looks.ink("gold" if pointed else "faint"), card)
    rows = picture if not spare_row else [*picture, *spare] if raised else [*spare, *picture]
    return padded(rows, size.width + 1)
