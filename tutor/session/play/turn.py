"""Asking for one decision: taking a card, a discard, or a whole laying turn as a draft."""

from abc import ABC, abstractmethod
from dataclasses import replace

from tutor.notation.move_reader import read_move
from tutor.rules.cards import points
from tutor.rules.clock import Phase
from tutor.rules.errors import Ambiguous
from tutor.rules.legality import sends_of, verify
from tutor.rules.moves import Discard, Lay, Move, Moves, Send
from tutor.rules.view import View
from tutor.session.dialog import Asked, Dialog
from tutor.session.screen import Block, Choose, Command, Control, Option, Para, Pick, Prompt
from tutor.text.language import move_text, show, t
from tutor.text.phrases import joined

HINT_STEPS = 3


def hint_note(step: int, text: str) -> Para:
    return Para(f"{t('session.hint', step=step, steps=HINT_STEPS)} {text}", "hint")


class Turn(ABC):
    """A hand and a puzzle differ only in the hooks at the end."""

    hints_allowed = True
    can_undo = False

    def __init__(self, dialog: Dialog, start: View, draft: Moves = ()) -> None:
        self.dialog, self.start, self.draft = dialog, start, draft
        self.hints_taken = 0
        self.shown = False
        """The learner asked for the answer."""

    @property
    def view(self) -> View:
        return self.start.after_all(self.draft)

    def decide(self, notes: tuple[Block, ...] = ()) -> Moves | None:
        """The learner's moves, or None for an undo that reaches back before this decision."""
        while True:
            got = self.dialog.ask(self._prompt(notes), self._read)
            notes = ()
            if got is Asked.ANSWER:
                self.shown = True
                return self.best()
            if got is Asked.HINT:
                notes = (self._next_hint(),)
            elif got is Asked.UNDO:
                if not self.draft:
                    return None
                self._redraft(self.draft[:-1])
            elif isinstance(got, Lay | Send) and not self.view.after(got).laid_out:
                self._redraft((*self.draft, got))
            elif isinstance(got, Move):
                return *self.draft, got

    def _redraft(self, draft: Moves) -> None:
        self.draft = draft
        self.drafted()

    def _next_hint(self) -> Para:
        self.hints_taken = min(self.hints_taken + 1, HINT_STEPS)
        text = self.hint(self.hints_taken)
        if self.hints_taken == HINT_STEPS and isinstance(self.best()[-1], Discard):
            self._redraft(self.best()[:-1])
            text = joined(text, t("play.drafted") if self.draft else None)
        return hint_note(self.hints_taken, text)

    def _read(self, text: str) -> Move:
        view = self.view
        if view.phase is Phase.TAKE and text in ("1", "2"):
            text = ("draw", "eat")[int(text) - 1]
        try:
            move = read_move(text, view)
        except Ambiguous as error:
            if error.reason.code != "send_which":
                raise
            move = self._where(error, view)
        verify(view, move)
        return move

    def _where(self, error: Ambiguous, view: View) -> Send:
        card = next(card for card in view.hand if card == error.reason.details["card"])
        sends = {move_text(send): send for send in sends_of(card, view)}
        verify(view, next(iter(sends.values())))
        melds = {text: next(meld for meld in view.table_melds if send.target in meld) for text, send in sends.items()}
        options = Choose(tuple(Option(text, show(meld)) for text, meld in melds.items()))
        return sends[self.dialog.choose(replace(self.screen(view), question=t("play.send_where", card=card)), options)]

    def _prompt(self, notes: tuple[Block, ...]) -> Prompt:
        view = self.view
        commands: list[Command] = ["hint", "answer"] if self.hints_allowed else ["answer"]
        if self.draft or self.can_undo:
            commands.append("undo")
        question, control = self._control(view)
        return replace(self.screen(view), question=question, control=control, notes=notes, commands=tuple(commands))

    def _control(self, view: View) -> tuple[str, Control]:
        if offer := view.table.offer:
            # Both are always offered: knowing when one may eat is the skill.
            options = (
                Option(t("words.move.draw"), t("words.choice.draw")),
                Option(t("words.move.eat"), t("play.eat", card=offer)),
            )
            return t("play.take_question", card=offer), Choose(options)
        last = self.best()[-1] if self.hints_taken == HINT_STEPS else None
        pick = Pick(
            "discard",
            extra=Option(t("words.move.u"), t("play.u")),
            start=last.card if isinstance(last, Discard) else None,
        )
        if view.phase is Phase.LAY:
            return t("play.lay_question", points=points(view.hand)), replace(pick, mode="lay", wary=not view.has_laid)
        return t("play.discard_question"), pick

    def drafted(self) -> None:  # noqa: B027 (optional)
        """The draft has changed."""

    @abstractmethod
    def screen(self, view: View) -> Prompt:
        """The title and the blocks."""

    @abstractmethod
    def hint(self, step: int) -> str: ...

    @abstractmethod
    def best(self) -> Moves: ...
