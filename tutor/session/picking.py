"""Picking cards or names: which buttons there are for what is marked."""

from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar

from tutor.notation.card_reader import Row
from tutor.rules.cards import Card, Cards
from tutor.rules.melds import SMALLEST_MELD, is_meld
from tutor.rules.moves import DeclareU
from tutor.rules.sending import ways_to_send
from tutor.rules.view import View
from tutor.session.controls import Button, Mark, Pick
from tutor.session.replies import Deed, Picked
from tutor.text.language import show, t

T = TypeVar("T")
Buttons = tuple[Button[Any], ...]

_MOST_NAMED = 4
"""A button for more cards than this counts them."""


def _doing(deed: Deed, cards: Row) -> Button[Picked]:
    named = show(frozenset(cards)) if len(cards) <= _MOST_NAMED else t("ui.button.cards", count=len(cards))
    return Button(t(f"ui.button.{deed}", cards=named), Picked(cards, deed))


def _marking(marked: tuple[T, ...], pointed: T) -> Button[Mark[T]]:
    return Button(t("ui.button.unmark" if pointed in marked else "ui.button.mark", item=pointed), Mark(pointed))


def _until_enough(deed: Deed, fewest: int, marked: Row, pointed: Card) -> Buttons:
    """Enter marks until there are enough cards, so that a hasty Enter hands in no single card."""
    if len(marked) >= fewest or (len(marked) > 1 and pointed in marked):
        return (_doing(deed, marked),)
    return _marking(marked, pointed), *([_doing(deed, marked)] if len(marked) > 1 else [])


def _none() -> Button[Picked]:
    return Button(t("session.none"), Picked(()))


def _u() -> Button[DeclareU]:
    return Button(t("play.u"), DeclareU())


@dataclass(frozen=True, kw_only=True)
class PickOne(Pick[Card]):
    """One card as an answer. ``named`` has the line mode list the cards, where they are not those of the hand."""

    named: bool = False
    single: ClassVar[bool] = True

    def buttons(self, marked: Row, pointed: Card) -> Buttons:
        return (_doing("answer", (pointed,)),)

    def how_to_type(self) -> str:
        return t("ui.lines.among", cards=self.items) if self.named else ""


@dataclass(frozen=True, kw_only=True)
class PickSome(Pick[Card]):
    """Any number of cards as an answer, or none. ``fewest`` is the smallest answer that makes sense."""

    fewest: int = 1

    def buttons(self, marked: Row, pointed: Card) -> Buttons:
        if self.fewest == 1:
            return _doing("answer", marked or (pointed,)), _none()
        return *_until_enough("answer", self.fewest, marked, pointed), _none()


@dataclass(frozen=True, kw_only=True)
class PickPairs(Pick[Card]):
    """Cạ as an answer: every two marks are one pair, and a card may be in several."""

    def buttons(self, marked: Row, pointed: Card) -> Buttons:
        if marked and not self.raised(marked):
            return Button(t("ui.button.answer_pairs", count=len(marked) // 2), Picked(marked)), _none()
        if marked and pointed != marked[-1]:
            known = {marked[-1], pointed} in map(set, _pairs(marked[:-1]))
            label = t("ui.button.unpair" if known else "ui.button.pair", cards=(marked[-1], pointed))
            return Button(label, Mark(pointed)), _none()
        return _marking(self.raised(marked), pointed), _none()

    def toggled(self, marked: Row, item: Card) -> Row:
        """Marking a pair that is there already takes it away."""
        if not self.raised(marked):
            return *marked, item
        pair, pairs = tuple(sorted({marked[-1], item})), _pairs(marked[:-1])
        if len(pair) == 2:
            pairs = [other for other in pairs if other != pair] if pair in pairs else [*pairs, pair]
        return tuple(card for each in pairs for card in each)

    def raised(self, marked: Row) -> Row:
        return marked[len(marked) // 2 * 2 :]

    def so_far(self, marked: Row) -> str:
        return t("ui.pairs_so_far", pairs=_pairs(marked)) if marked else ""


def _pairs(marked: Row) -> list[Row]:
    return [tuple(sorted(marked[start : start + 2])) for start in range(0, len(marked), 2)]


@dataclass(frozen=True, kw_only=True)
class PickPlayers(Pick[str]):
    """Some of the players by name, or with ``ordered`` all of them in an order. The value is their seats."""

    ordered: bool

    def buttons(self, marked: tuple[str, ...], pointed: str) -> Buttons:
        if self.ordered and len(marked) < len(self.items):
            return (_marking(marked, pointed),)
        names = marked or (pointed,)
        seats = tuple(map(self.items.index, names))
        answer = Button(t("ui.button.answer", cards=names), seats if self.ordered else tuple(sorted(seats)))
        return (answer,) if self.ordered else (answer, Button(t("session.nobody"), ()))

    def how_to_type(self) -> str:
        names = [f"{number} {name}" for number, name in enumerate(self.items, 1)]
        return t("ui.lines.numbered", choices="; ".join(names if self.ordered else [*names, t("session.nobody")]))


@dataclass(frozen=True, kw_only=True)
class PickDiscard(Pick[Card]):
    """The card to discard, or ù."""

    single: ClassVar[bool] = True

    def buttons(self, marked: Row, pointed: Card) -> Buttons:
        return _doing("discard", (pointed,)), _u()

    def how_to_type(self) -> str:
        return t("ui.lines.discard")


@dataclass(frozen=True, kw_only=True)
class PickLaying(Pick[Card]):
    """The next step of a laying turn: cards to lay, cards to send, the discard, or ù."""

    view: View

    def buttons(self, marked: Row, pointed: Card) -> Buttons:
        discard = [_doing("discard", marked or (pointed,))] if len(marked) < 2 else []
        if not self.view.has_laid:
            return *_until_enough("lay", SMALLEST_MELD, marked, pointed), *discard, _u()
        if len(marked) < SMALLEST_MELD:
            return *([_doing("send", marked)] if marked else []), *discard, _u()
        first = likely_deed(frozenset(marked), self.view)
        return _doing(first, marked), _doing("send" if first == "lay" else "lay", marked), _u()

    def sent_to(self, meld: Cards, marked: Row, pointed: Card) -> Picked:
        return Picked(marked or (pointed,), "send", min(meld))

    def how_to_type(self) -> str:
        return t("ui.lines.lay")


def likely_deed(cards: Cards, view: View) -> Deed:
    """What several cards with no verb are for: a lay, unless they are no phỏm and can all be sent."""
    return "send" if not is_meld(cards) and ways_to_send(cards, view) else "lay"
