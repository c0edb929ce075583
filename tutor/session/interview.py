"""A run of questions in which any answer can be taken back."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar, cast

from tutor.notation.folding import fold, place_within
from tutor.rules.errors import Unreadable
from tutor.session.controls import Button, Choose
from tutor.session.dialog import NO_WORDS, YES_WORDS, Dialog, is_called
from tutor.session.prompts import Prompt
from tutor.session.replies import Command, Response, Typed

T = TypeVar("T")


class _TakenBack(Exception):
    pass


class Interview:
    """Asks the questions of a function. After an undo that is run again, with the earlier answers given for it.

    So the function must ask the same questions for the same answers, and may have no effect that matters twice.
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
        """The answer to one question, as ``read`` takes it."""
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
        """The value of the chosen button, or of an ``unlisted`` one that is named. ``typed`` reads any other line."""

        def read(reply: Response) -> T:
            text = reply.text if isinstance(reply, Typed) else ""
            buttons = (*choose.buttons, *unlisted)
            try:
                if not (typed and text):
                    return cast(T, self.dialog.choice_in(reply, replace(choose, by_marks=True)).value)
                named = [each for each in buttons if is_called(each, text)]
                return named[0].value if named else typed(text)
            except Unreadable:
                if meant := _meant(text, buttons):
                    return meant.value
                raise

        return self.ask(replace(prompt, control=choose), read)


def _meant(text: str, buttons: Sequence[Button[T]]) -> Button[T] | None:
    """The button that is named, or the only one whose label has these words, or a yes or no with words after it."""
    said = fold(text)
    first = said.split(" ")[0].strip(",")
    says_yes_or_no = first in map(fold, (*YES_WORDS, *NO_WORDS)) and not re.search(r"\d|\b(biet|nho|ro|idea)\b", said)
    for fitting in (
        [each for each in buttons if text.casefold() in (word.casefold() for word in (each.label, *each.words))],
        [each for each in buttons if is_called(each, text)],
        [each for each in buttons if " " in said and place_within(text, each.label) is not None],
        [each for each in buttons if says_yes_or_no and first in map(fold, each.words)],
    ):
        if len(fitting) == 1:
            return fitting[0]
    return None
