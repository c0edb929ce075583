"""What holds at every prompt: the commands, the glossary, and a reason for every refusal."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar

from tutor.coach.advisor import Advisor
from tutor.coach.engine.loader import Engine
from tutor.course.library import Library
from tutor.notation.card_reader import LONGEST_TEXT
from tutor.notation.folding import excerpt, fold, place_within, says, tidy
from tutor.progress.learner import Learner
from tutor.progress.settings import Settings
from tutor.rules.errors import PhomError, Reason, Unreadable, because
from tutor.rules.house import HouseRules
from tutor.session.blocks import Block, Para
from tutor.session.controls import Browse, Button, Choose, Pause, Wait
from tutor.session.picking import PickDiscard, PickFreely, PickLaying, PickUnseen
from tutor.session.prompts import Front, Leave, Prompt
from tutor.session.reference import lookup_notes, term_notes
from tutor.session.replies import Chosen, Command, Reply, Response, Typed
from tutor.text import glossary
from tutor.text.language import error_text, sentence, t
from tutor.text.phrases import joined

T = TypeVar("T")

_COMMAND_WORDS = {
    Command.HINT: ("?", "??", "???", "hint", "goi y", "idk", "khong biet"),
    Command.ANSWER: ("!", "answer", "dap an", "skip", "bo qua", "chiu"),
    Command.UNDO: ("undo", "lui", "di lai", "hoan", "nham", "a nham", "sua", "oops"),
    Command.HELP: ("help", "giup", "tro giup", "huong dan"),
    Command.QUIT: ("q", "quit", "exit", "thoat", "nghi"),
}
YES_WORDS, NO_WORDS = ("yes", "y", "có", "c"), ("no", "n", "không", "ko", "k")
_LOOK_UP = ("help ", "giup ", "tra ")
_WHAT_IS = re.compile(
    r"(?:what(?: is|['’]?s| does)(?: an?| the)? (?P<english>.+?)(?: mean)?"
    r"|(?P<vietnamese>.+?) (?:ngh[iĩ]a )?l[aà] (?:c[aá]i )?g[iì]) ?\??",
    re.IGNORECASE,
)
_GO_ON = ("", "ok", "y", "yes", "n", "next", "go", "go on", "continue", "enter", "tiep", "di tiep", "tiep tuc", "roi")
_SECONDS = {"slow": 1.8, "normal": 0.9, "fast": 0.35, "instant": 0.0}


@dataclass
class Dialog:
    """One learner at one front end, with all that a session needs."""

    front: Front
    learner: Learner
    settings: Settings
    library: Library
    engine: Engine
    untaught: frozenset[str] = frozenset()
    """The ids of the terms that a newcomer has yet to meet, which a hand keeps off the screen."""
    _rules: HouseRules | None = None
    _told: list[Reason] = field(default_factory=list)
    _to_tell: list[Reason] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._waiting_outside, self.learner.store.waiting = self.learner.store.waiting, self._waiting_for_store

    def _waiting_for_store(self, why: Reason) -> None:
        with suppress(Leave):  # The last move must still be saved.
            self.front.busy(sentence(why))

    @property
    def rules(self) -> HouseRules:
        """The house rules that the glossary follows: those of the hand or question at hand, or else the learner's."""
        return self._rules or self.settings.rules

    @contextmanager
    def under(self, rules: HouseRules) -> Iterator[None]:
        """Puts these rules in force for the length of a ``with`` block."""
        before, self._rules = self._rules, rules
        try:
            yield
        finally:
            self._rules = before

    def tell_once(self, notice: Reason) -> None:
        """Shows this with the next prompt, unless it has been shown before."""
        if notice not in self._told:
            self._told.append(notice)
            self._to_tell.append(notice)

    @cached_property
    def advisor(self) -> Advisor:
        """The coach for this session, which shows a spinner while it thinks."""
        return Advisor(self.engine, lambda: self.front.busy(t("session.thinking")))

    def close(self) -> None:
        """Stops the coach, and shows any notice that is still waiting."""
        if "advisor" in vars(self):
            self.advisor.close()
        self.learner.store.waiting = self._waiting_outside
        self.front.farewell(self._notices())

    def wait_for_coach(self) -> None:
        """Waits until the coach is compiled and loaded. Raises ``CoachMissing`` if it never will be."""
        self.engine.wait(lambda: self.front.busy(t("session.thinking" if self.engine.at_hand else "session.compiling")))

    def ask(self, prompt: Prompt, read: Callable[[Response], T]) -> T | Command:
        """Asks until ``read`` takes a reply, or the learner gives one of the prompt's commands."""
        while True:
            reply = self._reply(replace(prompt, notes=(*self._notices(), *prompt.notes)))
            if reply is Command.QUIT:
                raise Leave
            if isinstance(reply, Command):
                if reply in prompt.commands:
                    return reply
                notes = _help(prompt) if reply is Command.HELP else (Para(t(f"session.no_{reply.value}"), "quiet"),)
                prompt = replace(prompt, notes=notes, keeps_marks=True)
                continue
            try:
                word = _asked_about(reply.text) if isinstance(reply, Typed) else None
                if word is None:
                    return read(reply)
                prompt = replace(prompt, notes=lookup_notes(word, self.rules), keeps_marks=True)
            except PhomError as error:
                unread = reply.text if isinstance(error, Unreadable) and isinstance(reply, Typed) else ""
                term = glossary.look_up(unread) if unread else None
                notes = term_notes(term, self.rules) if term else (Para(error_text(error), "bad"),)
                prompt = replace(prompt, notes=notes, keeps_marks=True)

    def _reply(self, prompt: Prompt) -> Reply:
        """The front end's reply, with a typed command as that command, unless a choice has its name."""
        reply = self.front.ask(prompt)
        if isinstance(reply, Typed):
            reply = replace(reply, text=tidy(reply.text).strip())
            word = fold(reply.text)
            command = next((command for command, words in _COMMAND_WORDS.items() if word in words), None)
            control = prompt.control
            is_a_choice = command is not Command.QUIT and isinstance(control, Choose) and _named(word, control, False)
            reply = command if command and not is_a_choice else reply
        # Where there is no answer to show, "!" is a plain Enter. To a script at a pause, so are "?" and "undo".
        skips = self.front.scripted and isinstance(prompt.control, Pause) and reply in (Command.HINT, Command.UNDO)
        return Typed("") if skips or (reply is Command.ANSWER and reply not in prompt.commands) else reply

    def pause(self, prompt: Prompt) -> None:
        """Shows the prompt until the learner goes on."""

        def read(reply: Response) -> None:
            if isinstance(reply, Typed) and not self._goes_on(reply.text):
                raise Unreadable(because("unknown_at_pause", text=excerpt(reply.text)))

        self.ask(replace(prompt, control=Pause(), commands=()), read)

    def _goes_on(self, text: str) -> bool:
        """Whether a line turns the page. From a script, any line does that is not a term to look up."""
        return not (text and glossary.look_up(text)) if self.front.scripted else fold(text) in _GO_ON

    def show(self, prompt: Prompt) -> None:
        """Shows a moment of play for as long as the learner's speed setting says."""
        self.front.ask(replace(prompt, control=Wait(_SECONDS[self.settings.speed]), commands=()))

    def choose(self, prompt: Prompt, control: Choose[T] | Browse, onward: Button[T] | None = None) -> T:
        """The value of the chosen button. An empty line takes the first choice on offer.

        With ``onward``, this is a pause that has choices: a line that would turn the page takes that button.
        """
        choose = control.choices if isinstance(control, Browse) else control
        chosen = self.ask(
            replace(prompt, control=control, commands=()), lambda reply: self.choice_in(reply, choose, onward)
        )
        assert isinstance(chosen, Chosen)
        value: T = chosen.value
        return value

    def choice_in(self, reply: Response, choose: Choose[T], onward: Button[T] | None = None) -> Chosen:
        """The button that a reply stands for. Raises ``Unreadable`` if it is none. ``onward`` is as for ``choose``."""
        if isinstance(reply, Chosen):
            return reply
        text = reply.text if isinstance(reply, Typed) else ""
        named = _named(text, choose, by_start=not self.front.scripted)
        button = named or (onward if self._goes_on(text) else None) or (None if text else choose.buttons[choose.start])
        if button:
            return Chosen(button.value)
        if choose.listed:
            raise Unreadable(because("not_listed", text=excerpt(text), count=len(choose.buttons)))
        raise Unreadable(because("not_a_choice", text=excerpt(text), options=_labels(choose)))

    def confirm(self, prompt: Prompt, yes: str, no: str, undo_is_yes: bool = False) -> bool:
        """Asks a question whose two answers have these labels."""
        undo = _COMMAND_WORDS[Command.UNDO] if undo_is_yes and not self.front.scripted else ()
        return self.choose(prompt, Choose((Button(yes, True, (*YES_WORDS, *undo)), Button(no, False, NO_WORDS))))

    def farewell(self, blocks: Sequence[Block]) -> None:
        """Shows something that stays when the session is over."""
        self.front.farewell(blocks)

    def _notices(self) -> list[Block]:
        notices = [*self.learner.store.notices, *self._to_tell]
        self.learner.store.notices, self._to_tell = [], []
        return [Para(sentence(notice), "bad") for notice in notices]


def _labels(choose: Choose[T]) -> list[str]:
    return ["“" + button.label + "”" for button in choose.buttons]


def _named(text: str, choose: Choose[T], by_start: bool) -> Button[T] | None:
    """The button with this number, label or word. With ``by_start``, the first words of only one label will do."""
    said = fold(text)
    for place, button in enumerate(choose.buttons, 1):
        spelt = text.casefold() in (word.casefold() for word in (button.label, *button.words))
        if (text == str(place) and not choose.how_to_type) or (said and spelt):
            return button
    # Only now without marks, as two players may be Hoa and Hòa.
    fitting = [button for button in choose.buttons if said and is_called(button, text, choose.by_marks)]
    if fitting:
        return fitting[0] if len(fitting) == 1 or not choose.by_marks else None
    begun = [button for button in choose.buttons if by_start and fold(button.label).startswith(f"{said} ")]
    begun = [button for button in begun if not choose.by_marks or place_within(text, button.label) == 0]
    return begun[0] if len(begun) == 1 else None


def is_called(button: Button[T], text: str, by_marks: bool = True) -> bool:
    """Whether the text is the button's label or one of its words. ``by_marks`` is as for ``Choose``."""
    return any(says(text, word) if by_marks else fold(text) == fold(word) for word in (button.label, *button.words))


def _asked_about(text: str) -> str | None:
    """The word in a line such as "help ăn" or "nọc là gì"."""
    if len(text) > LONGEST_TEXT:
        raise Unreadable(because("text_too_long", limit=LONGEST_TEXT))
    if text.startswith("?"):
        return text[1:]
    if asked := _WHAT_IS.fullmatch(text):
        return asked["english"] or asked["vietnamese"]
    return text.split(maxsplit=1)[-1] if fold(text).startswith(_LOOK_UP) else None


def _help(prompt: Prompt) -> tuple[Block, ...]:
    """What can be typed at this prompt."""
    control = prompt.control
    answers: str = t(
        "session.help_moves" if isinstance(control, PickDiscard | PickLaying | PickFreely) else "session.help_cards"
    )
    if isinstance(control, Choose) and not control.listed:
        answers = t("session.help_choices", choices=_labels(control))
    if isinstance(control, PickUnseen):
        answers = t("session.help_facts")
    elif isinstance(control, Choose) and control.how_to_type:
        answers = control.how_to_type
    commands = [t(f"session.command.{command.value}") for command in (*prompt.commands, Command.QUIT)]
    signs = t("session.help_signs") if prompt.page.table and prompt.page.table.players else None
    return (Para(joined(answers, t("session.help_commands", commands=commands), signs), "hint"),)
