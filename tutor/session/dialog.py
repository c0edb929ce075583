"""Asking the learner. At every prompt this handles the commands and the glossary, and explains a refused answer."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar, get_args

from tutor.coach.advisor import Advisor
from tutor.coach.engine.loader import Engine
from tutor.coach.playbook.principles import PLAYBOOK
from tutor.course.library import Library
from tutor.notation.card_reader import LONGEST_TEXT
from tutor.notation.choices import NO, YES, Leeway, yes_or_no
from tutor.notation.folding import excerpt, fold, says, tidy
from tutor.progress.learner import Learner
from tutor.progress.settings import Change, HandOrder, Settings, change_settings, value_name
from tutor.rules.errors import PhomError, Reason, Unreadable, because
from tutor.rules.house import HouseRules
from tutor.session.blocks import Block, Para
from tutor.session.controls import Browse, Button, Choose, Pause, Wait
from tutor.session.documents import PageWriter
from tutor.session.picking import PickDiscard, PickFreely, PickLaying, PickUnseen
from tutor.session.prompts import Front, Leave, Prompt, TimeUp
from tutor.session.reference import lookup_notes, term_notes
from tutor.session.replies import TIME_UP, Chosen, Command, Reply, Response, Typed
from tutor.session.sorting import can_be_sorted, in_order
from tutor.text import glossary
from tutor.text.hints import waiting_text
from tutor.text.language import error_text, sentence, t
from tutor.text.phrases import joined
from tutor.text.playbook import name_of, text_of

T = TypeVar("T")

FIGURES_WORDS = ("%", "figures", "số liệu")
_COMMAND_WORDS = {
    Command.HINT: ("?", "??", "???", "hint", "gợi ý", "idk", "không biết"),
    Command.ANSWER: ("!", "answer", "đáp án", "skip", "bỏ qua", "chịu"),
    Command.UNDO: ("undo", "lùi", "đi lại", "hoàn", "nhầm", "à nhầm", "sửa", "oops"),
    Command.FIGURES: FIGURES_WORDS,
    Command.SORT: ("sort", "xếp", "xếp bài"),
    Command.HELP: ("help", "giúp", "trợ giúp", "hướng dẫn"),
    Command.QUIT: ("q", "quit", "exit", "thoát", "nghỉ"),
}
_MENDING_WORDS = {
    Command.REDO: ("redo", "tiến", "làm lại", "khôi phục"),
    Command.MEND: ("mend", "correct", "change", "edit", "fix", "sửa lại", "sửa cây"),
}
"""These are commands only where facts can be mended. There a person's “sửa” mends too, and a script's undoes."""
_LOOK_UP = ("help", "giúp", "tra")
_WHAT_IS = re.compile(
    r"(?:what(?: is|['’]?s| does)(?: an?| the)? (?P<english>.+?)(?: mean)?"
    r"|(?P<vietnamese>.+?) (?:ngh[iĩ]a )?l[aà] (?:c[aá]i )?g[iì]) ?\??",
    re.IGNORECASE,
)
_SIGN = re.compile(r"←|^(?:\[\w+[♥♦♠♣]\]|\+\w+[♥♦♠♣]|thrown|holds|v[uừ]a ra)$", re.IGNORECASE)
_GO_ON = ("", "n", "next", "go", "go on", "continue", "enter", "tiep", "di tiep", "tiep tuc")
_SECONDS = {"slow": 1.8, "normal": 0.9, "fast": 0.35, "instant": 0.0}


@dataclass
class Dialog:
    """One learner at one front end, with all that a session needs."""

    front: Front
    learner: Learner
    settings: Settings
    library: Library
    engine: Engine
    write_page: PageWriter
    untaught: frozenset[str] = frozenset()
    """The ids of the terms that a newcomer has yet to meet, which a hand keeps off the screen."""
    from_home: bool = False
    """Whether the learner goes back to the home screen after this activity, and not to the shell."""
    deadline: float | None = None
    """While it is set, a question that is still open at this time, by ``time.monotonic``, raises ``TimeUp``."""
    people: Sequence[str] = ()
    """The names at a real table. One that is also a command, such as Nghi, is read as the name."""
    words_explained: set[str] = field(default_factory=set)
    """The definitions that hints have given already."""
    _rules: HouseRules | None = None
    _put_back: list[Reply] = field(default_factory=list)
    _told: list[Reason] = field(default_factory=list)
    _to_tell: list[Block] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.learner.store.waiting = self._waiting_for_store
        self.front.follow(self.settings)

    def change_settings(self, change: Change) -> None:
        """Changes the settings for this sitting at once, and then on the disk. Raises ``BadFile`` if that fails."""
        self.settings = change(self.settings)
        self.front.follow(self.settings)
        change_settings(change)

    def _waiting_for_store(self, why: Reason) -> None:
        with suppress(Leave):  # The last move must still be saved.
            self.front.busy(sentence(why))

    @property
    def rules(self) -> HouseRules:
        """The house rules for the glossary to describe: those of the current hand or question, else the learner's."""
        return self._rules or self.settings.rules

    @contextmanager
    def under(self, rules: HouseRules) -> Iterator[None]:
        """Puts these rules in force for the length of a ``with`` block."""
        before, self._rules = self._rules, rules
        try:
            yield
        finally:
            self._rules = before

    @contextmanager
    def among(self, people: Sequence[str]) -> Iterator[None]:
        """Makes these the ``people`` for the length of a ``with`` block."""
        before, self.people = self.people, people
        try:
            yield
        finally:
            self.people = before

    def put_back(self, reply: Reply) -> None:
        """Makes this reply the answer to the next question, as it was no answer to the last."""
        self._put_back.append(reply)

    def tell(self, *blocks: Block) -> None:
        """Shows these with the next prompt, or at the end of the session if there is none."""
        self._to_tell += blocks

    @contextmanager
    def surviving(self, kind: type[PhomError] = PhomError) -> Iterator[None]:
        """A ``with`` block that catches errors of this kind, and shows their message with the next prompt."""
        try:
            yield
        except kind as error:
            self.tell(Para(error_text(error), "bad"))

    def tell_once(self, notice: Reason) -> None:
        """Shows this notice with the next prompt, unless it has been shown before."""
        if notice not in self._told:
            self._told.append(notice)
            self.tell(Para(sentence(notice), "bad"))

    @cached_property
    def advisor(self) -> Advisor:
        """The coach for this session, which shows a spinner while it thinks."""
        return Advisor(self.engine, lambda: self.front.busy(t("session.thinking")))

    def close(self) -> None:
        """Stops the coach, and shows any notice that is still waiting."""
        if "advisor" in vars(self):
            self.advisor.close()
        self.front.farewell(self._notices())

    def wait_for_coach(self) -> None:
        """Waits until the coach is compiled and loaded. Raises ``CoachMissing`` if it never will be."""
        self.engine.wait(lambda: self.front.busy(waiting_text(self.engine)))

    def ask(self, prompt: Prompt, read: Callable[[Response], T]) -> T | Command:
        """Asks until ``read`` accepts a reply, and returns its result; or returns a command, such as an undo."""
        while True:
            said = (*prompt.page.after, *prompt.notes)
            figures = tuple(each for block in said if isinstance(block, Para) for each in block.figures)
            commands = (*prompt.commands, Command.FIGURES) if figures else prompt.commands
            commands += (Command.SORT,) * can_be_sorted(prompt)
            reply = self._reply(replace(prompt, notes=(*self._notices(), *prompt.notes), commands=commands))
            if reply is Command.QUIT:
                raise Leave
            if reply is Command.SORT and reply in commands:
                self._sort_another_way()
                kept = tuple(note for note in prompt.notes if not (isinstance(note, Para) and note.tone == "bad"))
                prompt = replace(prompt, notes=kept, keeps_marks=True)
                continue
            if reply is Command.FIGURES and figures:
                without = tuple(note for note in prompt.notes if note not in figures)
                prompt = replace(
                    prompt, notes=(*without, *figures) if without == prompt.notes else without, keeps_marks=True
                )
                continue
            if isinstance(reply, Command):
                if reply in prompt.commands:
                    return reply
                notes = (
                    _help(prompt, commands)
                    if reply is Command.HELP
                    else (Para(t(f"session.no_{reply.value}"), "quiet"),)
                )
                prompt = replace(prompt, notes=notes, keeps_marks=True)
                continue
            try:
                word = _asked_about(reply.text) if isinstance(reply, Typed) else None
                if word is None or (isinstance(reply, Typed) and self._is_a_name(reply.text.split()[0], prompt)):
                    return read(reply)
                prompt = replace(prompt, notes=lookup_notes(word, self.rules), keeps_marks=True)
            except PhomError as error:
                notes = self._explained(reply.text if isinstance(reply, Typed) else "", error)
                prompt = replace(prompt, notes=notes, keeps_marks=True)

    def _explained(self, text: str, error: PhomError) -> tuple[Block, ...]:
        """What to say of a reply that was refused: the meaning of a term, a principle or a sign, or else the error."""
        if text and isinstance(error, Unreadable):
            if term := glossary.look_up(text):
                return term_notes(term, self.rules)
            if principle := next((each for each in PLAYBOOK if says(text.strip("“”\"'"), name_of(each))), None):
                return (Para(joined(f"{name_of(principle)}:", text_of(principle)), "hint"),)
        return (Para(t("session.help_signs"), "hint") if _SIGN.search(text) else Para(error_text(error), "bad"),)

    def _sort_another_way(self) -> None:
        orders: list[HandOrder] = list(get_args(HandOrder))
        order = orders[orders.index(self.settings.hand) - len(orders) + 1]
        with self.surviving():
            self.change_settings(lambda settings: replace(settings, hand=order))
        self.tell(Para(t("session.sorted", order=value_name(order)), "quiet", minor=True))

    def _reply(self, prompt: Prompt) -> Reply:
        """Asks the front end. A typed word such as “undo” becomes that ``Command``, unless a button has that name."""
        shown = in_order(replace(prompt, deadline=self.deadline), self.settings.hand)
        reply = self._put_back.pop() if self._put_back else self.front.ask(shown)
        if reply is TIME_UP:
            raise TimeUp
        if isinstance(reply, Typed):
            reply = replace(reply, text=tidy(reply.text).strip())
            word = fold(reply.text)
            known = _COMMAND_WORDS | (_MENDING_WORDS if Command.MEND in prompt.commands else {})
            command = next((command for command, words in known.items() if word in map(fold, words)), None)
            if word == "sua" and Command.MEND in prompt.commands and not self.front.scripted:
                command = Command.MEND
            control = prompt.control.choices if isinstance(prompt.control, Browse) else prompt.control
            button = control.named(reply.text) if isinstance(control, Choose) else None
            is_a_choice = button and (command is not Command.QUIT or (word == "nghi" and fold(button.label) == word))
            reply = command if command and not (is_a_choice or self._is_a_name(reply.text, prompt)) else reply
        # With no answer to show, "!" is a plain Enter, but a person's "!" picks nothing from a list.
        # To a script at a pause, "?" and "undo" are a plain Enter too.
        skips = self.front.scripted and isinstance(prompt.control, Pause) and reply in (Command.HINT, Command.UNDO)
        listed = isinstance(prompt.control, Choose) and prompt.control.listed and not self.front.scripted
        enters = reply is Command.ANSWER and reply not in prompt.commands and not listed
        return Typed("") if skips or enters else reply

    def _is_a_name(self, text: str, prompt: Prompt) -> bool:
        """Whether the text is a player's name. Where names are asked for, so is a word with a capital."""
        is_new = prompt.asks_names and text.istitle() and text.casefold() not in ("q", "quit", "exit", "undo", "help")
        return is_new or any(says(text, name) or says(text, name.split()[-1]) for name in self.people)

    def pause(self, prompt: Prompt) -> None:
        """Shows the prompt until the learner goes on."""

        def read(reply: Response) -> None:
            if isinstance(reply, Typed) and not self._goes_on(reply.text):
                raise Unreadable(because("unknown_at_pause", text=excerpt(reply.text)))

        self.ask(replace(prompt, control=Pause(), commands=()), read)

    def _goes_on(self, text: str) -> bool:
        """Whether a typed line means “go on”. In piped input, any line does unless it is a glossary term."""
        if self.front.scripted:
            return not (text and glossary.look_up(text))
        return is_onward(text)

    def show(self, prompt: Prompt) -> None:
        """Shows a moment of play for as long as the learner's speed setting says."""
        moment = replace(prompt, control=Wait(_SECONDS[self.settings.speed]), commands=())
        self.front.ask(in_order(moment, self.settings.hand))

    def choose(self, prompt: Prompt, control: Choose[T] | Browse, onward: Button[T] | None = None) -> T:
        """The value of the chosen button. An empty line takes the first choice on offer.

        ``onward`` is the button that merely goes on. Words such as “ok” or “next” press it.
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
        named = choose.named(text, Leeway.WHOLE if self.front.scripted else Leeway.START)
        button = named or (onward if self._goes_on(text) else None) or (None if text else choose.buttons[choose.start])
        if button:
            return Chosen(button.value)
        if choose.listed:
            raise Unreadable(because("not_listed", text=excerpt(text)))
        raise Unreadable(because("not_a_choice", text=excerpt(text), options=_labels(choose)))

    def confirm(self, prompt: Prompt, yes: str, no: str, undo_is_yes: bool = False) -> bool:
        """Asks a yes-or-no question, with these labels on its buttons."""
        undo = _COMMAND_WORDS[Command.UNDO] if undo_is_yes and not self.front.scripted else ()
        return self.choose(prompt, Choose((Button(yes, True, (*YES, *undo)), Button(no, False, NO))))

    def farewell(self, blocks: Sequence[Block], at_home: str = "") -> None:
        """Prints an activity's closing text. If it was opened from the home screen, shows only ``at_home``, there."""
        if not self.from_home:
            self.front.farewell(blocks)
        elif at_home:
            self.tell(Para(at_home, "hint"))

    def _notices(self) -> list[Block]:
        notices = [*(Para(sentence(notice), "bad") for notice in self.learner.store.notices), *self._to_tell]
        self.learner.store.notices, self._to_tell = [], []
        return notices


def is_onward(text: str) -> bool:
    """Whether the text is empty, or a word such as “ok” or “tiếp”."""
    return fold(text) in _GO_ON or yes_or_no(text) is True


def _labels(choose: Choose[T]) -> list[str]:
    return ["“" + button.label + "”" for button in choose.buttons]


def _asked_about(text: str) -> str | None:
    """The word in a line such as "help ăn" or "nọc là gì"."""
    if len(text) > LONGEST_TEXT:
        raise Unreadable(because("text_too_long", limit=LONGEST_TEXT))
    if text.startswith("?"):
        return text[1:]
    if asked := _WHAT_IS.fullmatch(text):
        return asked["english"] or asked["vietnamese"]
    first, _, rest = text.partition(" ")
    return rest.strip() if rest and any(says(first, word) for word in _LOOK_UP) else None


def _help(prompt: Prompt, offered: Sequence[Command]) -> tuple[Block, ...]:
    """What can be typed at this prompt."""
    control = prompt.control
    answers: str = t(
        "session.help_moves" if isinstance(control, PickDiscard | PickLaying | PickFreely) else "session.help_cards"
    )
    if isinstance(control, Choose):
        key = "session.help_listed" if control.listed else "session.help_choices"
        answers = control.how_to_type or t(key, choices=_labels(control))
    elif isinstance(control, PickUnseen):
        answers = t("session.help_facts")
    commands = [t(f"session.command.{command.value}") for command in (*offered, Command.QUIT)]
    signs = t("session.help_signs") if prompt.page.table and prompt.page.table.players else None
    return (Para(joined(answers, t("session.help_commands", commands=commands), signs), "hint"),)
