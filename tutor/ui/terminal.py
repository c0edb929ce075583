"""The terminal that a command runs in: printing, menus, and the right front end for a session."""

import json
import os
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rich.console import Console
from rich.text import Text

from tutor.notation.folding import tidy
from tutor.progress.settings import Settings
from tutor.rules.errors import Reason
from tutor.session.screen import Block, Front, Para
from tutor.text.language import sentence
from tutor.ui.draw import draw, spaced
from tutor.ui.looks import Looks
from tutor.ui.speech import speak
from tutor.ui.streams import is_terminal

if TYPE_CHECKING:
    from tutor.ui.lines import LineFront


def _capable(stream: object) -> bool:
    return is_terminal(stream) and os.environ.get("TERM") not in ("dumb", "unknown")


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # rich would exit by itself, with another status than ours.


@dataclass
class Terminal:
    plain: bool
    settings: Settings
    language_known: bool = False
    closed: bool = False
    """The learner has pressed Ctrl-C or Ctrl-D, or the input has ended."""
    _lines: "LineFront | None" = None

    @property
    def interactive(self) -> bool:
        return not self.plain and _capable(sys.stdin) and _capable(sys.stdout)

    @property
    def looks(self) -> Looks:
        width = min(shutil.get_terminal_size().columns, 100)
        return Looks(max(width - 1, 20), self.settings.colours, self.settings.cards == "compact")

    def show(self, blocks: Sequence[Block], gaps: bool = True) -> None:
        if self.plain:
            for block in blocks:
                print(*speak(block), sep="\n")
            return
        looks = self.looks
        lines = spaced([(block, draw(block, looks)) for block in blocks], gaps)
        # rich must do the writing: on an old Windows console it sets colours by calls, not by escapes.
        console = _Console(no_color=looks.colours == "none" or None, highlight=False)
        console.print(Text("\n").join(lines), soft_wrap=True, end="\n" if lines else "")

    def say(self, text: str) -> None:
        """One unwrapped line, for messages that hold a path or that tools may search."""
        print(speak(Para(text))[0] if self.plain else tidy(text))

    def complain(self, text: str) -> None:
        sys.stdout.flush()
        print(tidy(text), file=sys.stderr)

    def warn(self, notice: Reason) -> None:
        self.complain(sentence(notice))

    def tell(self, notices: list[Reason]) -> None:
        while notices:
            self.warn(notices.pop(0))

    def emit(self, data: object) -> None:
        """A line of JSON, in ASCII so that it reads the same under any output encoding."""
        print(json.dumps(data))

    @contextmanager
    def spinner(self) -> Iterator[Callable[[str], None]]:
        """Gives a function that shows a waiting message on standard error, if that is a terminal."""
        if self.plain or not _capable(sys.stderr):
            yield lambda text: None
            return
        status = Console(stderr=True).status("", spinner="line")

        def update(text: str) -> None:
            status.update(Text(text))
            status.start()

        try:
            yield update
        finally:
            status.stop()

    def run(self, session: Callable[[Front], None]) -> None:
        if not self.interactive:
            from tutor.ui.lines import LineFront

            lines = self._lines = self._lines or LineFront()
            try:
                session(lines)
            finally:
                self.closed = lines.closed
            return
        from tutor.ui.picker import PickerFront

        picker = PickerFront(self.looks)
        try:
            picker.run(lambda: session(picker))
        finally:
            self.closed = picker.closed
            self.show(picker.last_words)
