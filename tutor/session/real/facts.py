"""Asking for the next fact of a hand that is being entered."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any, NamedTuple

from tutor.notation.card_reader import Row, read_card
from tutor.notation.folding import fold
from tutor.notation.move_reader import FORGOTTEN, Placing, split_moves, starts_with_verb
from tutor.rules.cards import UNKNOWN, Card
from tutor.rules.clock import Phase
from tutor.rules.errors import Impossible, Unreadable, because
from tutor.rules.legality import refusal, sends_of
from tutor.rules.melds import is_meld, openings
from tutor.rules.moves import DeclareU, Draw, Eat, Send
from tutor.rules.seen_game import SeenGame
from tutor.session.controls import Button, Choose, Control
from tutor.session.dialog import Dialog
from tutor.session.picking import PickUnseen
from tutor.session.play.intent import Intent
from tutor.session.play.turn import turn_control
from tutor.session.prompts import Prompt
from tutor.session.real.retelling import as_plain_moves
from tutor.session.real.seen_moves import after_card, after_line, after_move, after_placing
from tutor.session.replies import Chosen, Command, Picked, Response, Typed
from tutor.text.language import show, t
from tutor.text.phrases import capital


class Aside(Enum):
    """An answer that is not a move: stop entering, the player was caught in ăn láo, or open the lay or send picker."""

    STOP = "stop"
    CAUGHT = "caught"
    LAY = "lay"
    SEND = "send"


_WORDS = {
    Aside.STOP: ("stop", "done", "review", "xong", "dung", "cham luon"),
    Aside.CAUGHT: ("an lao", "false eat"),
}


class EatsUnknown(NamedTuple):
    """A reply that eats a forgotten discard, and that card if the reply names it."""

    reply: Response
    card: Card | None = None


Told = list[SeenGame] | Aside | EatsUnknown | Command


@dataclass(frozen=True)
class NextFact:
    """Asks what the player to move did next, while showing the page of ``prompt``."""

    dialog: Dialog
    game: SeenGame
    prompt: Prompt
    names: Sequence[str]
    put: Callable[[Prompt, Callable[[Response], Any]], Any]
    """Puts the main question to the learner. What it gives for a mend or a command is passed on."""

    @property
    def name(self) -> str:
        """The name of the player whose turn it is."""
        return capital(self.names[self.game.seat])

    def ask(self) -> Told:
        """Asks, and returns the game after each move in the answer, or else an ``Aside`` or an undo."""
        question, control = self._own() if self.game.seat == self.game.own.seat else self._theirs()
        while True:
            got: Told = self.put(replace(self.prompt, question=question, control=control), self._read)
            if got not in (Aside.LAY, Aside.SEND):
                return got
            if games := self._pick_lay() if got is Aside.LAY else self._pick_send():
                return games

    def _ask(self, question: str, control: Control, read: Callable[[Response], Any]) -> Any:
        return self.dialog.ask(replace(self.prompt, question=question, control=control, commands=(Command.UNDO,)), read)

    def _own(self) -> tuple[str, Control]:
        view, felt = self.game.own, self.prompt.page.table
        if offer := view.table.offer:
            buttons = Button(t("play.eat", card=offer), Eat()), _forgotten(), _stop()
            return t("real.own_take", card=offer), PickUnseen.among(view.unseen, buttons, t("real.own_take_how"))
        if view.forgotten:
            return t("real.own_lay" if view.phase is Phase.LAY else "real.own_discard"), self._theirs()[1]
        assert felt is not None
        question = "real.own_lay" if view.phase is Phase.LAY else "real.own_discard"
        return t(question), turn_control(view, felt, labels=False)[1]

    def _theirs(self) -> tuple[str, Control]:
        game, name, offer = self.game, self.name, self.game.table.offer
        if offer and game.own.clock.took(ate=False).phase is Phase.LAY:
            takes: tuple[Button[Any], ...] = (
                Button(t("words.choice.draw"), Draw()),
                Button(t("play.eat", card=offer), Eat()),
            )
            choose = Choose((*takes, _stop()), how_to_type=t("real.laying_take_how"))
            return t("real.laying_take", name=name, card=offer), choose
        buttons: list[Button[Any]] = [Button(t("play.eat", card=offer), Eat())] if offer else []
        if game.own.phase is Phase.LAY:
            buttons += [
                Button(t("real.lay"), Aside.LAY),
                *([Button(t("real.send"), Aside.SEND)] if self._sends() else []),
            ]
        buttons += [Button(t("real.caught"), Aside.CAUGHT)] if game.may_be_caught else []
        key = "turn" if offer else "lay_or_discard" if game.own.phase is Phase.LAY else "discard"
        pick = PickUnseen.among(
            game.as_if_held().hand - game.table.waiting,
            (*buttons, Button(t("play.u"), DeclareU()), _forgotten(), _stop()),
            t(f"real.{key}_how"),
        )
        return t(f"real.their_{key}", name=name, card=offer), pick

    def _read(self, reply: Response) -> Told:
        game = self.game
        if isinstance(reply, Typed):
            said = fold(reply.text)
            if said in _WORDS[Aside.STOP] or (said in _WORDS[Aside.CAUGHT] and game.may_be_caught):
                return Aside.STOP if said in _WORDS[Aside.STOP] else Aside.CAUGHT
            if FORGOTTEN.fullmatch(reply.text):
                return self._forgotten_alone() or after_card(game, UNKNOWN)
            reply = replace(reply, text=as_plain_moves(reply.text, game, self.names))
        if game.table.offer == UNKNOWN and (eat := _eat_in(reply)):
            return eat
        is_plain = not isinstance(reply, Typed) or not (split_moves(reply.text)[1:] or FORGOTTEN.search(reply.text))
        if game.as_if_held() is game.own and game.own.phase is not Phase.TAKE and is_plain:
            games = [game]
            for move in Intent(self.dialog, game.own, self.prompt).moves(reply):
                games.append(games[-1].play(move))
            return games[1:]
        match reply:
            case Chosen(value):
                return value if isinstance(value, Aside) else after_move(game, value)
            case Picked(cards):
                return after_card(game, cards[0])
        return after_line(game, reply.text)

    def _forgotten_alone(self) -> Aside | None:
        """A bare “I don't remember” is of the next card. Where it cannot be, it stops a script's hand."""
        game = self.game
        if game.seat == game.own.seat:
            why = None if game.own.phase is Phase.TAKE or game.own.forgotten else because("own_discard_unknown")
        else:
            clock = game.own.clock.took(ate=False) if game.own.phase is Phase.TAKE else game.own.clock
            may_have_laid = clock.phase is Phase.LAY and not game.table.melds_of(game.seat)
            why = because("forgot_what", name=self.name) if may_have_laid else None
        if why and not self.dialog.front.scripted:
            raise Impossible(why)
        return Aside.STOP if why else None

    def _sends(self) -> list[Send]:
        view = self.game.as_if_held()
        fitting = sorted(openings(view.send_targets) & view.hand)
        return [send for card in fitting for send in sends_of(card, view) if not refusal(view, send)]

    def _pick_send(self) -> list[SeenGame]:
        table = self.game.table
        labels = {
            send: t("words.move.send", card=send.card, target=meld.cards)
            for send in self._sends()
            if (meld := table.meld_with(send.target))
        }
        choose = Choose(tuple(Button(label, send) for send, label in labels.items()), listed=True)

        def read(reply: Response) -> list[SeenGame]:
            return after_move(self.game, self.dialog.choice_in(reply, choose).value)

        got = self._ask(t("real.sent_what", name=self.name), choose, read)
        return [] if got is Command.UNDO else list(got)

    def _pick_lay(self) -> list[SeenGame]:
        """Asks for a laid phỏm one card at a time, so that it can be entered by clicking."""
        picked: Row = ()

        def read(reply: Response) -> Row | list[SeenGame]:
            if isinstance(reply, Picked):
                return reply.cards
            if isinstance(reply, Typed):
                return after_line(self.game, f"lay {' '.join(map(str, picked))} {reply.text}")
            return after_placing(self.game, Placing("lay", picked))

        while True:
            done = (Button(t("ui.button.lay", cards=frozenset(picked)), None),) if is_meld(picked) else ()
            control = PickUnseen.among(self.game.as_if_held().hand - set(picked), done)
            got = self._ask(t("real.laid_what", name=self.name, cards=show(picked) if picked else "…"), control, read)
            if isinstance(got, list) or (got is Command.UNDO and not picked):
                return [] if got is Command.UNDO else got
            picked = picked[:-1] if got is Command.UNDO else (*picked, *got)


def _stop() -> Button[Any]:
    return Button(t("real.stop"), Aside.STOP)


def _forgotten() -> Button[Any]:
    return Button(t("real.forgotten"), Picked((UNKNOWN,)))


def _eat_in(reply: Response) -> EatsUnknown | None:
    if not isinstance(reply, Typed):
        return EatsUnknown(reply) if reply == Chosen(Eat()) else None
    if starts_with_verb(reply.text) != Eat.verb:
        return None
    with suppress(Unreadable):
        return EatsUnknown(reply, read_card(split_moves(reply.text)[0].partition(" ")[2]))
    return EatsUnknown(reply)
