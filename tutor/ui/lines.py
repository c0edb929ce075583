"""The line mode: whole lines in, plain words out."""

import sys
from collections.abc import Iterable, Sequence

from tutor.notation.card_reader import LONGEST_TEXT
from tutor.notation.folding import tidy
from tutor.session.screen import Block, Choose, Leave, Para, Pause, Pick, Prompt, Wait
from tutor.text.language import t
from tutor.text.phrases import joined
from tutor.ui.speech import in_words, speak


def _said(blocks: Iterable[Block]) -> list[str]:
    return [line for block in blocks for line in speak(block)]


class LineFront:
    def __init__(self) -> None:
        self.closed = False
        self._title: str | None = None
        self._heard: set[str] = set()
        """What has been said under this title, and so need not be said again."""
        self._last_busy = ""

    def ask(self, prompt: Prompt) -> str:
        if self.closed:
            raise Leave
        if isinstance(prompt.control, Wait):
            self._say_once(_said(prompt.notes))
            return ""
        if self._title is None:
            print(t("ui.lines.welcome"))
        # A minor note says what has just been done, so it goes before what came of it.
        done = [note for note in prompt.notes if isinstance(note, Para) and note.minor]
        self._say_once(_said(done))
        if prompt.title != self._title:
            print(f"\n{in_words(prompt.title)}")
            self._title, self._heard = prompt.title, set()
        lines = _said(prompt.blocks) + self._listing(prompt)
        self._say_once(lines)
        self._heard = set(lines)
        for line in _said(note for note in prompt.notes if note not in done):
            print(line)
        return self._read(in_words(joined(prompt.question, self._how(prompt))))

    def _say_once(self, lines: Sequence[str]) -> None:
        for line in lines:
            if line not in self._heard:
                print(line)
        self._heard.update(lines)

    def _listing(self, prompt: Prompt) -> list[str]:
        if not isinstance(prompt.control, Choose) or not prompt.control.listed:
            return []
        lines, heading = [], ""
        for number, option in enumerate(prompt.control.options, 1):
            if option.heading != heading:
                lines.append(heading := option.heading)
            lines += [in_words(f"{number}. {option.label}"), *(f"   {line}" for line in _said(option.detail))]
        return lines

    def _how(self, prompt: Prompt) -> str | None:
        match prompt.control:
            case Pause():
                return t("ui.lines.pause")
            case Choose(listed=True):
                return t("ui.lines.number")
            case Choose(options):
                return f"({'; '.join(f'{number} {option.label}' for number, option in enumerate(options, 1))})"
            case Pick("one", pool) if pool:
                return t("ui.lines.among", cards=pool)
            case Pick("lay" | "discard" as mode):
                return t(f"ui.lines.{mode}")
        return None

    def _read(self, question: str) -> str:
        print(f"{question}\n> " if question else "> ", end="", flush=True)
        line = _next_line()
        if line is None:
            print()
            self.closed = True
            raise Leave
        if not sys.stdin.isatty():
            print(tidy(line)[:LONGEST_TEXT])
        return line

    def busy(self, text: str, done: float | None = None) -> None:
        # A passing thought is not worth a line; a wait for the compiler or a review is.
        if text != self._last_busy and text != t("session.thinking"):
            print(text, flush=True)
            self._last_busy = text

    def farewell(self, blocks: Sequence[Block]) -> None:
        self._say_once(_said(blocks))


def _next_line() -> str | None:
    """UTF-8 if it can be, whatever the locale says. An overlong line is cut, and the rest of it skipped."""
    if sys.stdin is None:
        return None
    most = 4 * LONGEST_TEXT + 8
    try:
        data = rest = sys.stdin.buffer.readline(most)
        while len(rest) == most and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(most)
    except OSError:  # The terminal has gone.
        return None
    try:
        text = data.decode("utf-8")
    except UnicodeDecodeError:
        text = data.decode(sys.stdin.encoding, "replace")
    return text.rstrip("\r\n") if data else None
