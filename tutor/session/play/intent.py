"""Turning what the learner typed or clicked during a hand into legal moves."""

from dataclasses import dataclass, replace
from typing import TypeVar

from tutor.notation.card_reader import Row
from tutor.notation.choices import NO, YES
from tutor.notation.move_reader import Placing, read_placing, read_typed_move, starts_with_verb
from tutor.rules.cards import Card, Cards
from tutor.rules.clock import Phase
from tutor.rules.errors import IllegalMove, Impossible, Unreadable, because
from tutor.rules.legality import refusal, sends_of, verify
from tutor.rules.moves import Discard, Lay, Move, Moves, Send
from tutor.rules.sending import Sends, ways_to_send, why_not_all
from tutor.rules.solver import parted
from tutor.rules.view import View
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog
from tutor.session.picking import can_lay, likely_deed
from tutor.session.prompts import Prompt
from tutor.session.replies import Chosen, Picked, Response, Typed
from tutor.text.language import move_text, show, t

T = TypeVar("T")


@dataclass(frozen=True)
class Intent:
    """Turns one reply into moves. If the reply could mean two things, it asks which, still showing ``prompt``."""

    dialog: Dialog
    view: View
    prompt: Prompt
    reminds: bool = True
    """Whether a discard that could be sent is asked about."""

    def moves(self, reply: Response) -> Moves:
        """The moves that the reply means; empty if the learner backs out. Raises if they are illegal or unreadable."""
        match reply:
            case Chosen(move):
                return self._legal(move)
            case Picked():
                return self._picked(reply)
            case Typed(text, marked):
                return self._typed(text, marked)

    def _legal(self, move: Move) -> Moves:
        verify(self.view, move)
        return (move,)

    def _typed(self, text: str, marked: Row) -> Moves:
        if self.view.phase is Phase.TAKE and text in ("1", "2"):
            text = ("draw", "eat")[int(text) - 1]
        may_place = self.view.phase is Phase.LAY or self._names_a_placing(text, marked)
        placing = read_placing(text, self.view.hand) if may_place else None
        if placing is None:
            return self._legal(read_typed_move(text, self.view))
        return self._placed(placing._replace(cards=tuple(dict.fromkeys((*marked, *placing.cards)))))

    def _names_a_placing(self, text: str, marked: Row) -> bool:
        """Whether the learner tries to lay or send before their laying turn, so that they can be told “too early”."""
        return self.view.phase is Phase.DISCARD and (bool(marked) or starts_with_verb(text) == "send")

    def _placed(self, placing: Placing) -> Moves:
        verb, cards, onto = placing
        if not cards:
            raise Impossible(because("which_cards")) if verb else Unreadable(because("no_card"))
        if verb:
            return self._picked(Picked(cards, "send" if verb == "send" else "lay", onto))
        if len(cards) > 1:
            return self._picked(Picked(cards, likely_deed(frozenset(cards), self.view)))
        return self._legal(Discard(cards[0])) if self.dialog.front.scripted else self._discard_or_send(cards[0])

    def _picked(self, picked: Picked) -> Moves:
        if picked.only_pointed:
            return self._discard_or_send(picked.cards[0])
        if picked.deed == "send":
            return self._sends(frozenset(picked.cards), picked.onto)
        return self._lays(frozenset(picked.cards)) if picked.deed == "lay" else self._legal(Discard(picked.cards[0]))

    def _lays(self, cards: Cards) -> Moves:
        """The moves that lay these cards: one phỏm, or several if there is just one way to split them."""
        view, lays = self.view, []
        for meld in parted(cards, view.eaten) if cards <= view.hand else [cards]:
            verify(view, lay := Lay(meld))
            view = view.after(lay)
            lays.append(lay)
        return tuple(lays)

    def _discard_or_send(self, card: Card) -> Moves:
        """Takes a card given with no verb as a discard. If it could be sent instead, asks which was meant."""
        view, discard = self.view, Button(t("ui.button.discard", cards=[card]), False, ("discard", "đánh", *NO))
        if not self.reminds:
            return self._legal(Discard(card))
        if ways_to_send(frozenset({card}), view):
            send = Button(t("ui.button.send", cards=[card]), True, ("send", "gửi", *YES))
            if self._ask(t("play.send_or_discard", card=card), send, discard):
                return self._sends(frozenset({card}), None)
        elif not view.has_laid and can_lay(view) and sends_of(card, view) and not refusal(view, Discard(card)):
            lay_first = Button(t("play.lay_first"), True, YES)
            return () if self._ask(t("play.lay_to_send", card=card), lay_first, discard) else (Discard(card),)
        return self._legal(Discard(card))

    def _sends(self, cards: Cards, onto: Card | None) -> Moves:
        ways = ways_to_send(cards, self.view, onto)
        if not ways:
            raise IllegalMove(why_not_all(cards, self.view, onto))
        for card in sorted(cards):
            ways = self._narrowed(ways, card)
        return ways[0]

    def _narrowed(self, ways: list[Sends], card: Card) -> list[Sends]:
        """Asks which phỏm the card goes to, if there is a choice, and returns the ``ways`` that send it there."""
        places = [(Send(card, min(meld)), meld) for meld in self.view.table_melds]
        buttons = [
            Button(show(meld), send, (move_text(send),)) for send, meld in places if any(send in way for way in ways)
        ]
        if len(buttons) < 2:
            return ways
        chosen = self._ask(t("play.send_where", card=card), *buttons)
        return [way for way in ways if chosen in way]

    def _ask(self, question: str, *buttons: Button[T]) -> T:
        return self.dialog.choose(replace(self.prompt, question=question), Choose(buttons))
