"""Asking the learner for one decision: which card to take, what to discard, or a whole laying turn."""

from abc import ABC, abstractmethod
from dataclasses import replace

from tutor.coach.explain.advice import Advice
from tutor.rules.cards import points
from tutor.rules.clock import Phase
from tutor.rules.errors import IllegalMove, Reason
from tutor.rules.moves import DeclareU, Discard, Draw, Eat, Lay, Move, Moves, Send
from tutor.rules.view import View
from tutor.session.blocks import Block, Para
from tutor.session.controls import Button, Choose, Control
from tutor.session.dialog import Dialog
from tutor.session.felt import Felt, Spot
from tutor.session.picking import PickDiscard, PickLaying, can_lay
from tutor.session.play.intent import Intent
from tutor.session.play.showing import without
from tutor.session.prompts import Prompt
from tutor.session.replies import Command, Response
from tutor.session.table.numbers import figures_for
from tutor.text.language import t
from tutor.text.phrases import joined

HINT_STEPS = 3


def hint_note(step: int, text: str, advice: Advice | None) -> Para:
    """One hint as a note. The last has the figures of the coach's ``advice`` behind it."""
    figures = figures_for(advice) if advice and step == HINT_STEPS else ()
    return Para(joined(t("session.hint", step=step, steps=HINT_STEPS), text), "hint", figures=figures)


def turn_control(view: View, table: Felt, labels: bool, advised: Move | None = None) -> tuple[str, Control]:
    """The question to ask for a decision, and its control. With ``labels``, a button that discards a chốt says so."""
    if offer := view.table.offer:
        # Both are always offered: knowing when one may eat is the skill.
        draw = Button(t("words.choice.draw"), Draw(), spot=Spot.STOCK)
        eat = Button(t("play.eat", card=offer), Eat(), spot=Spot.OFFER)
        question = t("play.take_chot" if table.offer_is_chot else "play.take_question", card=offer)
        return question, Choose((draw, eat), start=int(advised == Eat()))
    assert table.hand is not None
    cards = table.hand.cards
    start = advised.card if isinstance(advised, Discard | Send) and advised.card in cards else None
    chot, lays = labels and view.clock.chot_can_be_eaten, can_lay(view)
    start = start or (None if lays else cards[-1])  # At the rác end, a hasty Enter does least harm.
    if advised == DeclareU():
        return t("play.u_question"), PickDiscard(items=cards, start=start, chot=chot, u_first=True)
    if view.phase is Phase.LAY and (view.has_laid or lays):
        question = t("play.lay_question" if lays else "play.send_question", points=points(view.hand))
        marked = (advised.card,) if isinstance(advised, Send) else ()  # So that Send is the lit button.
        return question, PickLaying(items=cards, start=start, marked=marked, view=view, chot=chot)
    question = t("play.nothing_to_lay" if view.phase is Phase.LAY else "play.discard_question")
    return question, PickDiscard(items=cards, start=start, chot=chot)


class Turn(ABC):
    """Asks the learner for one decision. Lays and sends are collected in ``draft``, and count once they discard."""

    hints_allowed = True
    can_undo = False
    reminds = True
    """Whether the learner is asked before discarding a card that could be sent."""

    def __init__(self, dialog: Dialog, start: View, draft: Moves = ()) -> None:
        self.dialog, self.start, self.draft = dialog, start, draft
        self.hints_taken, self.names_chot = 0, "chot" not in dialog.untaught
        self._together: dict[Moves, int] = {}
        """For a draft that ends in several moves made in one go, how many. One undo takes them all back."""
        self.shown = False
        """The learner asked for the answer."""

    @property
    def view(self) -> View:
        """What the learner would see after the lays and sends chosen so far in this turn."""
        return self.start.after_all(self.draft)

    def decide(self, notes: tuple[Block, ...] = ()) -> Moves | None:
        """Asks, and returns the learner's moves. Returns None if they ask to undo an earlier decision."""
        hinted = False
        while True:
            got = self.dialog.ask(replace(self._prompt(), notes=notes, keeps_marks=hinted), self._read)
            notes, hinted = (), got is Command.HINT
            if got is Command.ANSWER:
                self.shown = True
                return self.best()
            if got is Command.HINT:
                notes = (self._next_hint(),)
            elif got is Command.UNDO:
                if not self.draft:
                    return None
                self._redraft(self.draft[: -self._together.pop(self.draft, 1)])
            elif isinstance(got, tuple):
                if got and (not isinstance(got[-1], Lay | Send) or self.view.after_all(got).laid_out):
                    return *self.draft, *got
                self._redraft((*self.draft, *got))
                if got:
                    self._together[self.draft] = len(got)

    def _read(self, reply: Response) -> Moves:
        view = self.view
        try:
            return Intent(self.dialog, view, self.prompt_for(view), reminds=self.reminds).moves(reply)
        except IllegalMove as error:
            raise IllegalMove(self.refused(error.reason)) from error

    def _redraft(self, draft: Moves) -> None:
        self.draft = draft
        self.drafted()

    def _next_hint(self) -> Para:
        self.hints_taken = min(self.hints_taken + 1, HINT_STEPS)
        text = self.hint(self.hints_taken)
        if self.hints_taken == HINT_STEPS and isinstance(self.best()[-1], Discard):
            before = self.view.hand
            self._redraft(self.best()[:-1])
            text = joined(text, t("play.drafted") if self.draft and self.view.hand != before else None)
        return hint_note(self.hints_taken, text, self.behind_hints())

    def _prompt(self) -> Prompt:
        view = self.view
        offered = {Command.HINT: self.hints_allowed, Command.ANSWER: True, Command.UNDO: self.draft or self.can_undo}
        prompt = self.prompt_for(view)
        assert prompt.page.table is not None
        question, control = self.question(view, prompt.page.table)
        prompt = replace(prompt, question=question, control=control, commands=tuple(filter(offered.get, offered)))
        return without(prompt, self.dialog.untaught)

    def question(self, view: View, table: Felt) -> tuple[str, Control]:
        """The question, and the way to answer it."""
        return turn_control(view, table, self.names_chot, self.advised(view))

    def refused(self, why: Reason) -> Reason:
        """Called when a move is refused. Gives the reason to show for it."""
        return why

    def advised(self, view: View) -> Move | None:
        """The move that the learner has been told to make, if any. The pointer starts on its card."""
        return self.best()[-1] if self.hints_taken == HINT_STEPS else None

    def behind_hints(self) -> Advice | None:
        """The coach's advice, if the hints come from that."""
        return None

    def drafted(self) -> None:  # noqa: B027 (optional)
        """Called when the lays and sends chosen so far in this turn have changed."""

    @abstractmethod
    def prompt_for(self, view: View) -> Prompt:
        """The title and the page for this view, with no question yet."""

    @abstractmethod
    def hint(self, step: int) -> str:
        """The hint with this number, from 1."""

    @abstractmethod
    def best(self) -> Moves:
        """The recommended moves for this decision, which the third and final hint reveals."""
