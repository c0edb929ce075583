"""A run of questions in which any answer can be taken back."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar, cast

from tutor.notation.choices import Leeway
from tutor.rules.errors import Unreadable
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog
from tutor.session.prompts import Leave, Prompt
from tutor.session.replies import Command, Response, Typed

T = TypeVar("T")


class _TakenBack(Exception):
    pass


class BeforeTheStart(Exception):
    """The learner has undone every answer of an interview that follows another, and wants to go back into that."""


class Interview:
    """Runs a function that asks questions, and lets the learner undo any answer.

    An undo runs the function again from its start, and feeds it all the earlier answers but the last. So it must ask
    the same questions for the same answers, and must be safe to run twice.
    """

    def __init__(self, dialog: Dialog, answers: Sequence[Any] = (), follows_another: bool = False) -> None:
        self.dialog, self.answers, self._follows_another, self._asked = dialog, list(answers), follows_another, 0

    def run(self, questions: Callable[["Interview"], T]) -> T:
        """The function's result, once all its questions are answered."""
        while True:
            self._asked = 0
            try:
                return questions(self)
            except _TakenBack:
                if not self.answers:
                    raise BeforeTheStart from None
                self.answers.pop()

    def ask(self, prompt: Prompt, read: Callable[[Response], T]) -> T:
        """Asks one question, and returns the reply as parsed by ``read``. After an undo, replays a saved answer."""
        if self._asked == len(self.answers):
            commands = (Command.UNDO,) if self.answers or self._follows_another else ()
            got = self.dialog.ask(replace(prompt, commands=commands), read)
            if got is Command.UNDO:
                raise _TakenBack
            self.answers.append(got)
        answer: T = self.answers[self._asked]
        self._asked += 1
        return answer

    def if_given(self, prompt: Prompt, choose: Choose[T], default: T) -> T:
        """For a script: its next line if that is one of these choices. Any other line is left for the next question."""

        def read(reply: Response) -> T:
            text = reply.text if isinstance(reply, Typed) else ""
            if button := choose.named(text) if text else choose.buttons[choose.start]:
                return button.value
            self.dialog.put_back(reply)
            return default

        try:
            return self.ask(prompt, read)
        except Leave:
            self.dialog.put_back(Command.QUIT)
            return default

    def write(self, prompt: Prompt, read: Callable[[str], T]) -> T:
        """The answer to a question that must be typed."""
        return self.ask(prompt, lambda reply: read(reply.text if isinstance(reply, Typed) else ""))

    def choose(
        self,
        prompt: Prompt,
        choose: Choose[T],
        typed: Callable[[str], T] | None = None,
        unlisted: Sequence[Button[T]] = (),
    ) -> T:
        """Asks for a choice. ``unlisted`` buttons can be typed but are not shown; ``typed`` reads any other text."""

        def read(reply: Response) -> T:
            text = reply.text if isinstance(reply, Typed) else ""
            all_of = Choose((*choose.buttons, *unlisted))
            try:
                if not (typed and text):
                    return cast(T, self.dialog.choice_in(reply, choose).value)
                named = Choose(tuple(unlisted)).named(text, numbered=False) or choose.named(text)
                return named.value if named else typed(text)
            except Unreadable:
                if meant := all_of.named(text, Leeway.PART, numbered=False):
                    return meant.value
                raise

        return self.ask(replace(prompt, control=choose), read)
