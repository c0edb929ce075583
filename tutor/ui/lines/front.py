"""The line mode's side of a session: it says each prompt, and reads a line."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from tutor.notation.card_reader import LONGEST_TEXT
from tutor.notation.folding import tidy
from tutor.progress.settings import Settings
from tutor.session.blocks import Block, Log, Para
from tutor.session.controls import Browse, Choose, Control, Moment, Pause, Pick, Wait
from tutor.session.prompts import Leave, Prompt
from tutor.session.replies import Chosen, Command, Reply, Typed
from tutor.text.language import t
from tutor.text.phrases import joined
from tutor.text.words import Words
from tutor.ui.lines.speech import in_words, speak
from tutor.ui.streams import is_terminal

_MOST_READ = 4 * LONGEST_TEXT


class LineFront:
    """The front end that prints plain lines. It does not repeat what it has already printed under the same title."""

    has_clock = False

    def __init__(self) -> None:
        self.closed = False
        self.scripted = not is_terminal(sys.stdin)
        self._title: str | None = None
        self._heard: set[str] = set()
        """What has been said under this title, and so need not be said again."""
        self._log = Log(())
        """The moves that have been told."""
        self._last_busy = ""

    def follow(self, settings: Settings) -> None:
        pass  # Words have no size or colour.

    def ask(self, prompt: Prompt) -> Reply:
        if self.closed:
            raise Leave
        if isinstance(prompt.control, Wait):
            self._say_once(speak(prompt.notes))
            return Chosen(None)
        if self._title is None:
            print(t("ui.lines.welcome"))
        # A minor note says what has just been done, so it goes before what came of it.
        done = [note for note in prompt.notes if isinstance(note, Para) and note.minor]
        self._say_once(speak(done))
        log, told = prompt.page.log or Log(()), self._log
        known = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(log.turns, told.turns, strict=False))))
        if prompt.title != self._title:
            print(f"\n{in_words(prompt.title)}")
            # Within one turn of the learner's, only what changes on the table is said.
            same_turn = known and log.news and log.news == told.news
            self._title, self._heard = prompt.title, self._heard if same_turn else set()
        page, self._log = replace(prompt.page, log=Log((), log.turns[known:] if known else log.news)), log
        listing = _listing(prompt.control)
        if not self._heard.issuperset(listing):  # A list that has changed is told whole, as each line needs its number.
            self._heard.difference_update(listing)
        lines = speak(page.blocks) + listing
        self._say_once(lines)
        self._heard = set(lines)
        for line in speak(note for note in prompt.notes if note not in done):
            print(line)
        figures = t("ui.lines.figures") if Command.FIGURES in prompt.commands else None
        return Typed(self._read(in_words(joined(prompt.question, _how(prompt.control), figures))))

    def _say_once(self, lines: Sequence[str]) -> None:
        for line in lines:
            if line not in self._heard:
                print(line)
        self._heard.update(lines)

    def _read(self, question: str) -> str:
        print(f"{question}\n> " if question else "> ", end="", flush=True)
        line = _next_line()
        if line is None:
            print()
            self.closed = True
            raise Leave
        if self.scripted:
            print(tidy(line)[:LONGEST_TEXT])
        return line

    def busy(self, text: str, done: float | None = None) -> None:
        # A passing thought is not worth a line; a wait for the compiler or a review is.
        if text != self._last_busy and text != t("session.thinking"):
            print(text, flush=True)
            self._last_busy = text

    def farewell(self, blocks: Sequence[Block]) -> None:
        self._say_once(speak(blocks))


def _listing(control: Control) -> list[str]:
    """The lines that list a prompt's choices by number. For a review, those are its decisions."""
    choose, moments = (control.choices, control.moments) if isinstance(control, Browse) else (control, ())
    if not isinstance(choose, Choose) or not choose.listed:
        return []
    details = {number: _told(moment) for number, moment in enumerate(moments, 1) if moment.cost is not None}
    lines = [line for moment in moments if moment.cost is None for line in _told(moment)]  # The showdown.
    heading = ""
    for number, button in enumerate(choose.buttons, 1):
        if button.heading != heading:
            lines.append(heading := button.heading)
        lines += [in_words(f"{number}. " + button.label), *(f"   {line}" for line in details.get(number, ()))]
    return lines


def _told(moment: Moment) -> list[str]:
    findings = [each for each in (moment.reason, moment.lost, moment.options, moment.likely) if each]
    return speak((*replace(moment.page, log=None).blocks, *findings))


def _how(control: Control) -> str | None:
    match control:
        case Pause():
            return t("ui.lines.pause")
        case Choose(listed=True) | Browse():
            return t("ui.lines.number")
        case Choose(how_to_type=how) if how:
            return how
        case Choose(buttons):
            labels = (f"{number} " + button.label for number, button in enumerate(buttons, 1))
            return t("ui.lines.numbered", choices=Words("; ").join(labels))
        case Pick():
            return control.how_to_type()
    return None


def _next_line() -> str | None:
    """Reads a line of input, or returns None at its end. Anything past ``_MOST_READ`` characters is thrown away."""
    try:
        line = rest = sys.stdin.readline(_MOST_READ) if sys.stdin else ""
        while len(rest) == _MOST_READ and not rest.endswith("\n"):
            rest = sys.stdin.readline(_MOST_READ)
    except OSError:  # The terminal has gone.
        return None
    return line.rstrip("\r\n") if line else None
