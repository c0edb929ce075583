"""What holds at every prompt: the commands, the glossary, and a reason for every refusal."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property
from typing import TypeVar

from tutor.coach.advisor import Advisor
from tutor.coach.engine.loader import Engine
from tutor.course.library import Library
from tutor.notation.card_reader import LONGEST_TEXT
from tutor.notation.folding import excerpt, fold, tidy
from tutor.progress.learner import Learner
from tutor.progress.settings import Settings
from tutor.rules.errors import PhomError, Reason, Unreadable, because
from tutor.session.reference import help_notes, lookup_notes, term_notes
from tutor.session.screen import Block, Choose, Command, Front, Leave, Option, Para, Pause, Prompt, Wait
from tutor.text import glossary
from tutor.text.language import error_text, sentence, t

T = TypeVar("T")


class Asked(Enum):
    """A command that the caller has to act on."""

    HINT = "hint"
    ANSWER = "answer"
    UNDO = "undo"


_WORDS: dict[Command, tuple[str, ...]] = {
    "hint": ("?", "??", "???", "hint", "goi y", "idk", "khong biet"),
    "answer": ("!", "answer", "dap an", "skip", "bo qua", "chiu"),
    "undo": ("undo", "lui", "di lai", "hoan"),
    "help": ("help", "giup", "tro giup", "huong dan"),
    "quit": ("q", "quit", "exit", "thoat", "nghi"),
}
_LOOK_UP = ("?", "help ", "giup ", "tra ")
_SECONDS = {"slow": 1.8, "normal": 0.9, "fast": 0.35, "instant": 0.0}


def command_in(text: str) -> Command | None:
    return next((command for command, words in _WORDS.items() if fold(text) in words), None)


@dataclass
class Dialog:
    """One learner at one front end."""

    front: Front
    learner: Learner
    settings: Settings
    library: Library
    engine: Engine
    _told: list[Reason] = field(default_factory=list)
    _to_tell: list[Reason] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._waiting_outside, self.learner.store.waiting = self.learner.store.waiting, self._waiting_for_store

    def _waiting_for_store(self, why: Reason) -> None:
        with suppress(Leave):  # The last move must still be saved.
            self.front.busy(sentence(why))

    def tell_once(self, notice: Reason) -> None:
        """Shows this with the next prompt, unless it has been shown before."""
        if notice not in self._told:
            self._told.append(notice)
            self._to_tell.append(notice)

    @cached_property
    def advisor(self) -> Advisor:
        return Advisor(self.engine, lambda: self.front.busy(t("session.thinking")))

    def close(self) -> None:
        if "advisor" in vars(self):
            self.advisor.close()
        self.learner.store.waiting = self._waiting_outside
        self.front.farewell(self._notices())

    def wait_for_coach(self) -> None:
        self.engine.wait(lambda: self.front.busy(t("session.thinking" if self.engine.at_hand else "session.compiling")))

    def ask(self, prompt: Prompt, read: Callable[[str], T]) -> T | Asked:
        """Asks until ``read`` takes the text, or the learner gives one of the prompt's commands."""
        while True:
            text = tidy(self.front.ask(replace(prompt, notes=(*self._notices(), *prompt.notes)))).strip()
            command = command_in(text)
            if command == "quit":
                raise Leave
            if command in prompt.commands:
                return Asked(command)
            try:
                notes = self._aside(text, command, prompt)
                if notes is None:
                    return read(text)
            except PhomError as error:
                term = glossary.look_up(text) if isinstance(error, Unreadable) else None
                notes = term_notes(term) if term else (Para(error_text(error), "bad"),)
            prompt = replace(prompt, notes=notes)

    def _aside(self, text: str, command: Command | None, prompt: Prompt) -> tuple[Block, ...] | None:
        """The reply to text that is no answer at all."""
        if len(text) > LONGEST_TEXT:
            raise Unreadable(because("text_too_long", limit=LONGEST_TEXT))
        if command == "help":
            return help_notes(prompt)
        for lead in _LOOK_UP:
            if not command and fold(text).startswith(lead):
                return lookup_notes(text[1:] if lead == "?" else text.split(maxsplit=1)[-1])
        if command in ("hint", "undo") and not isinstance(prompt.control, Pause):
            return (Para(t(f"session.no_{command}"), "quiet"),)
        return None

    def pause(self, prompt: Prompt) -> None:
        def read(text: str) -> None:
            if text and glossary.look_up(text):
                raise Unreadable(because("no_card"))  # ``ask`` then shows the term.

        self.ask(replace(prompt, control=Pause(), commands=()), read)

    def show(self, prompt: Prompt) -> None:
        """Shows a moment of play for as long as the learner's speed setting says."""
        self.front.ask(replace(prompt, control=Wait(_SECONDS[self.settings.speed]), commands=()))

    def choose(self, prompt: Prompt, choose: Choose, otherwise: str | None = None) -> str:
        """The chosen option's answer. ``!`` and an empty line take the one under the cursor.

        With ``otherwise``, this is a pause that has choices: any other line goes on with that answer.
        """

        def read(text: str) -> str:
            for place, option in enumerate(choose.options, 1):
                if fold(text) in _names_of(option) or text == str(place):
                    return option.answer
            if otherwise is not None and not glossary.look_up(text):
                return otherwise
            if text in ("", "!"):
                return choose.options[choose.start].answer
            raise Unreadable(because("not_listed", text=excerpt(text), count=len(choose.options)))

        answer = self.ask(replace(prompt, control=choose, commands=()), read)
        assert isinstance(answer, str)
        return answer

    def confirm(self, prompt: Prompt, yes: str, no: str) -> bool:
        return self.choose(prompt, Choose((Option("yes", yes), Option("no", no)))) == "yes"

    def farewell(self, blocks: Sequence[Block]) -> None:
        self.front.farewell(blocks)

    def _notices(self) -> list[Block]:
        notices = [*self.learner.store.notices, *self._to_tell]
        self.learner.store.notices, self._to_tell = [], []
        return [Para(sentence(notice), "bad") for notice in notices]


def _names_of(option: Option) -> set[str]:
    also = {"yes": ("y", "co", "c"), "no": ("n", "khong", "k")}.get(option.answer, ())
    return {fold(option.answer), fold(option.label), *also} - {""}
