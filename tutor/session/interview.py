"""A run of questions in which any answer can be taken back."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar, cast

from tutor.notation.choices import Leeway
from tutor.rules.errors import Unreadable
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog
from tutor.session.prompts import Prompt
from tutor.session.replies import Command, Response, Typed

T = TypeVar("T")


class _TakenBack(Exception):
    pass


class Interview:
    """Runs a function that asks questions, and lets the learner undo any answer.

    An undo runs the function again from its start, and feeds it all the earlier answers but the last. So it must ask
    the same questions for the same answers, and must be safe to run twice.
    """

    def __init__(
        self, dialog: Dialog, answers: Sequence[Any] = (), before_asking: Callable[[], None] = lambda: None
    ) -> None:
        self._before_asking = before_asking
        """Called when the learner is about to be asked, which is the time to save what the answers have come to."""
        self.dialog, self._answers, self._asked = dialog, list(answers), 0

    def run(self, questions: Callable[["Interview"], T]) -> T:
        """The function's result, once all its questions are answered."""
        while True:
            self._asked = 0
            try:
                return questions(self)
            except _TakenBack:
                self._answers.pop()

    def ask(self, prompt: Prompt, read: Callable[[Response], T]) -> T:
        """Asks one question, and returns the reply as parsed by ``read``. After an undo, replays a saved answer."""
        if self._asked == len(self._answers):
            self._before_asking()
            got = self.dialog.ask(replace(prompt, commands=(Command.UNDO,) if self._answers else ()), read)
            if got is Command.UNDO:
                raise _TakenBack
            self._answers.append(got)
        answer: T = self._answers[self._asked]
        self._asked += 1
        return answer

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
                named = all_of.named(text, numbered=False)
                return named.value if named else typed(text)
            except Unreadable:
                if meant := all_of.named(text, Leeway.PART, numbered=False):
                    return meant.value
                raise

        return self.ask(replace(prompt, control=choose), read)
