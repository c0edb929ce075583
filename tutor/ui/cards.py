"""A row of cards, in boxes or on one line. Nothing about a card is told by colour alone."""

from typing import NamedTuple

from rich.text import Text

from tutor.rules.cards import NO_CARDS, RANK_LETTERS, Card, Cards
from tutor.session.screen import Group, Hand
from tutor.text.language import card_text, t
from tutor.ui.looks import BLUE, GREY, Looks

_CARD_WIDTH, _GROUP_GAP = 4, 1


class Pointing(NamedTuple):
    """Where the picker is. A cursor past the last card is on the extra stop."""

    cursor: int
    marked: Cards = NO_CARDS
    extra: str = ""


def _tag(card: Card, hand: Hand) -> str:
    if card in hand.eaten:
        return t("ui.tag.eaten")
    return "*" if card in hand.bound else t("ui.tag.drawn") if card in hand.drawn else ""


def _face(card: Card, looks: Looks, marked: bool, pointed: bool) -> list[Text]:
    style = looks.suit_style(card.suit.symbol) + (" reverse" if pointed else "")
    if looks.compact:
        return [Text.assemble((f"{card_text(card):>3}", style), ("✓" if marked else " ", BLUE))]
    top, side, bottom = ("╔══╗", "║", "╚══╝") if marked else ("┌──┐", "│", "└──┘")
    edge = f"bold {BLUE}" if marked else GREY
    middle = [
        Text.assemble((side, edge), (text, style), (side, edge))
        for text in (f"{RANK_LETTERS[card.rank]:<2}", f" {card.suit.symbol}")
    ]
    return [Text(top, edge), *middle, Text(bottom, edge)]


def _caption(group: Group, hand: Hand) -> str:
    """The cards' own tags, or failing those, the group's label."""
    tags = "".join(f"{_tag(card, hand):^{_CARD_WIDTH}}" for card in group.cards)
    return tags if tags.strip() else f"{group.label:^{len(tags)}}"


def _shelves(hand: Hand, room: int) -> list[list[Group]]:
    """The groups, on as many shelves as the width needs."""
    per_shelf = max(room // _CARD_WIDTH, 1)
    shelves: list[list[Group]] = [[]]
    for group in hand.groups:
        for start in range(0, len(group.cards), per_shelf):
            part = Group(group.cards[start : start + per_shelf], group.label)
            if (
                sum(len(each.cards) * _CARD_WIDTH + _GROUP_GAP for each in shelves[-1]) + len(part.cards) * _CARD_WIDTH
                > room
            ):
                shelves.append([])
            shelves[-1].append(part)
    return [shelf for shelf in shelves if shelf]


def draw_hand(hand: Hand, looks: Looks, pointing: Pointing | None = None) -> list[Text]:
    cursor, marked, extra = pointing or Pointing(-1)
    button = f" [ {extra} ]" if extra else ""
    shelves = _shelves(hand, looks.width - len(button))
    lines: list[Text] = []
    place = 0
    for shelf in shelves:
        faces = [Text() for _ in range(1 if looks.compact else 4)]
        captions, pointer = "", ""
        for group in shelf:
            for card in group.cards:
                pointer = " " * (len(faces[0]) + 1) + "▲" if place == cursor else pointer
                for line, part in zip(faces, _face(card, looks, card in marked, place == cursor), strict=True):
                    line.append_text(part)
                place += 1
            captions += _caption(group, hand) + " " * _GROUP_GAP
            for line in faces:
                line.append(" " * _GROUP_GAP)
        if shelf is shelves[-1]:
            if button:
                pointer = " " * (len(faces[0]) + len(button) // 2) + "▲" if place == cursor else pointer
                faces[len(faces) // 2].append(" ").append(button[1:], "bold reverse" if place == cursor else "")
            legend = t("ui.bound_legend")
            if hand.bound and len(captions) + len(legend) + 2 <= looks.width:
                captions += f"  {legend}"
        lines += [*faces, *([Text(captions.rstrip(), GREY)] if captions.strip() else [])]
        if pointing and (pointer or len(shelves) == 1):
            lines.append(Text(pointer, "bold"))
    return lines
