"""Controls for picking cards or names. Each one decides which buttons to offer, given what is marked."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, TypeVar

from tutor.notation.card_reader import Row
from tutor.rules.cards import RANK_LETTERS, Card, Cards
from tutor.rules.legality import legal_moves
from tutor.rules.melds import SMALLEST_MELD, is_meld
from tutor.rules.moves import DeclareU, Lay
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


def _discarding(card: Card, chot: bool, only_pointed: bool = False) -> Button[Picked]:
    return Button(
        t("ui.button.discard_chot" if chot else "ui.button.discard", cards=card),
        Picked((card,), "discard", only_pointed=only_pointed),
    )


def _marking(marked: tuple[T, ...], pointed: T) -> Button[Mark[T]]:
    return Button(t("ui.button.unmark" if pointed in marked else "ui.button.mark", item=pointed), Mark(pointed))


def _until_enough(deed: Deed, fewest: int, marked: Row, pointed: Card) -> Buttons:
    """The buttons while cards are being marked. Enter marks one more, and submits only once there are enough."""
    if len(marked) >= fewest or (len(marked) > 1 and pointed in marked):
        return (_doing(deed, marked),)
    return _marking(marked, pointed), *([_doing(deed, marked)] if len(marked) > 1 else [])


def _none() -> Button[Picked]:
    return Button(t("session.none"), Picked(()))


def _u() -> Button[DeclareU]:
    return Button(t("play.u"), DeclareU())


@dataclass(frozen=True, kw_only=True)
class PickOne(Pick[Card]):
    """Picks one card as the answer. With ``named``, the line mode lists the cards to choose from."""

    named: bool = False
    thrown: bool = False
    """Whether the card is a discard, as the button then says."""
    single: ClassVar[bool] = True

    def buttons(self, marked: Row, pointed: Card) -> Buttons:
        return (_doing("discard" if self.thrown else "answer", (pointed,)),)

    def how_to_type(self) -> str:
        return t("ui.lines.among", cards=self.items) if self.named else ""


@dataclass(frozen=True, kw_only=True)
class PickSome(Pick[Card]):
    """Any number of cards as an answer, or none. ``fewest`` is the smallest answer that makes sense."""

    fewest: int = 1

    def buttons(self, marked: Row, pointed: Card) -> Buttons:
        if self.fewest > 1:
            return *_until_enough("answer", self.fewest, marked, pointed), _none()
        # Nobody knows how many are enough, so Enter marks the card under the pointer before it answers.
        mark = [] if pointed in marked else [_marking(marked, pointed)]
        return *mark, *([_doing("answer", marked)] if marked else []), _none()


@dataclass(frozen=True, kw_only=True)
class PickPairs(Pick[Card]):
    """Picks any number of cạ, by marking cards two at a time. A card may be in several of them."""

    def buttons(self, marked: Row, pointed: Card) -> Buttons:
        if marked and not self.raised(marked):
            return Button(t("ui.button.answer_pairs", count=len(marked) // 2), Picked(marked)), _none()
        if marked and pointed != marked[-1]:
            known = {marked[-1], pointed} in map(set, _pairs(marked[:-1]))
            label = t("ui.button.unpair" if known else "ui.button.pair", cards=(marked[-1], pointed))
            return Button(label, Mark(pointed)), _none()
        return _marking(self.raised(marked), pointed), _none()

    def toggled(self, marked: Row, item: Card) -> Row:
        """Adds a mark. If that completes a pair which was already picked, the pair is removed instead."""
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
    """Picks some players by name, or with ``ordered``, puts all of them in order. The answer is their seat numbers."""

    ordered: bool

    def buttons(self, marked: tuple[str, ...], pointed: str) -> Buttons:
        if self.ordered and len(marked) < len(self.items):
            return (_marking(marked, next(name for name in (pointed, *self.items) if name not in marked)),)
        names = marked or (pointed,)
        seats = tuple(map(self.items.index, names))
        answer = Button(t("ui.button.answer", cards=names), seats if self.ordered else tuple(sorted(seats)))
        return (answer,) if self.ordered else (answer, Button(t("session.nobody"), ()))

    def how_to_type(self) -> str:
        names = [f"{number} {name}" for number, name in enumerate(self.items, 1)]
        return t("ui.lines.numbered", choices="; ".join(names if self.ordered else [*names, t("session.nobody")]))


@dataclass(frozen=True, kw_only=True)
class PickDiscard(Pick[Card]):
    """Picks a discard, or ù. With ``chot`` the button calls the card a chốt; with ``u_first`` ù is the default."""

    chot: bool = False
    offers_u: bool = True
    u_first: bool = False
    single: ClassVar[bool] = True

    def buttons(self, marked: Row, pointed: Card) -> Buttons:
        buttons: Buttons = (_discarding(pointed, self.chot), *([_u()] if self.offers_u else []))
        return buttons[::-1] if self.u_first else buttons

    def how_to_type(self) -> str:
        return t("ui.lines.discard" if self.offers_u else "ui.lines.card")


@dataclass(frozen=True, kw_only=True)
class _PickStep(Pick[Card]):
    """A step of a turn in which cards may be laid and sent."""

    def sent_to(self, meld: Cards, marked: Row, pointed: Card) -> Picked:
        return Picked(marked or (pointed,), "send", min(meld))

    def how_to_type(self) -> str:
        return t("ui.lines.lay")


@dataclass(frozen=True, kw_only=True)
class PickFreely(_PickStep):
    """Picks a discard, a lay or a send. The buttons never change, so they give no clue that it is time to lay."""

    def buttons(self, marked: Row, pointed: Card) -> Buttons:
        if len(marked) >= SMALLEST_MELD:
            return _doing("lay", marked), _doing("send", marked), _u()
        if len(marked) > 1:
            return _marking(marked, pointed), _doing("send", marked), _u()
        cards = marked or (pointed,)
        return _discarding(cards[0], chot=False), _marking(marked, pointed), _doing("send", cards), _u()


@dataclass(frozen=True, kw_only=True)
class PickLaying(_PickStep):
    """The next step of a laying turn: cards to lay, cards to send, the discard, or ù."""

    view: View
    chot: bool = False
    marks_groups: ClassVar[bool] = True

    def buttons(self, marked: Row, pointed: Card) -> Buttons:
        """While a phỏm can be laid, Enter never discards. It sends only marked cards that can all go."""
        cards = marked or (pointed,)
        discard = [_discarding(cards[0], self.chot, only_pointed=not marked)] if len(cards) == 1 else []
        send = [_doing("send", cards)] if self.view.has_laid else []
        if marked and likely_deed(frozenset(marked), self.view) == "send":
            return *send, *discard, _u()
        if self._can_lay:
            return *_until_enough("lay", SMALLEST_MELD, marked, pointed), *discard, *send, _u()
        return (*discard, *send, _u()) if discard else (_marking(marked, pointed), *send, _u())

    @cached_property
    def _can_lay(self) -> bool:
        return can_lay(self.view)


@dataclass(frozen=True, kw_only=True)
class PickUnseen(Pick[str]):
    """Picks a card that is not on the screen: the learner points at a rank, then presses a button for the suit."""

    cards: Cards
    others: Buttons = ()
    typing: str = ""
    single: ClassVar[bool] = True

    @classmethod
    def among(cls, cards: Cards, others: Buttons = (), typing: str = "") -> "PickUnseen":
        """Builds the control for these cards. ``others`` are extra buttons, and ``typing`` is the line mode's hint."""
        ranks = tuple(dict.fromkeys(RANK_LETTERS[card.rank] for card in sorted(cards)))
        return cls(items=ranks, cards=cards, others=others, typing=typing)

    def buttons(self, marked: tuple[str, ...], pointed: str) -> Buttons:
        of_rank = [card for card in sorted(self.cards) if RANK_LETTERS[card.rank] == pointed]
        return *(Button(show(card), Picked((card,))) for card in of_rank), *self.others

    def how_to_type(self) -> str:
        return self.typing


def can_lay(view: View) -> bool:
    """Whether the seat has a phỏm that it may lay now."""
    return any(isinstance(move, Lay) for move in legal_moves(view))


def likely_deed(cards: Cards, view: View) -> Deed:
    """Guesses what to do with cards given with no verb: "send" if they are no phỏm and can be sent, else "lay"."""
    return "send" if not is_meld(cards) and ways_to_send(cards, view) else "lay"
