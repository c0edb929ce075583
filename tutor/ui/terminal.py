"""The terminal that a command runs in: printing, the learner's store, and the right front end for a session."""

import json
import os
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from rich.console import Console
from rich.text import Text

from tutor.notation.folding import tidy
from tutor.progress.settings import Settings
from tutor.rules.errors import Reason
from tutor.session.blocks import Block, Para
from tutor.text.language import sentence, t
from tutor.ui.drawing.blocks import draw_all
from tutor.ui.drawing.looks import Depth, Looks
from tutor.ui.drawing.prose import as_rich
from tutor.ui.lines.speech import speak
from tutor.ui.streams import is_terminal

if TYPE_CHECKING:
    from tutor.coach.engine.loader import Engine
    from tutor.progress.store.database import Store
    from tutor.session.documents import Document
    from tutor.session.prompts import Front


def _capable(stream: object) -> bool:
    return is_terminal(stream) and os.environ.get("TERM") not in ("dumb", "unknown")


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # rich would exit by itself, with another status than ours.


def _own_looks() -> Looks:
    """The drawing settings that suit this terminal, before the learner's own settings are applied."""
    console = _Console()
    depth: Depth = "16" if console.color_system in ("standard", "windows") else "256"
    width = max(min(shutil.get_terminal_size().columns, 100) - 1, 20)
    return Looks(width, "none" if console.no_color or console.color_system is None else depth)


@dataclass
class Terminal:
    """Where a command's output goes and its input comes from, with the settings for showing it."""

    plain: bool
    settings: Settings
    language_known: bool = False

    @cached_property
    def store(self) -> "Store":
        """The learner's store, for this command. Its file is opened on first use."""
        from tutor.progress.store.database import saved_store

        return saved_store(self.warn)

    @cached_property
    def engine(self) -> "Engine":
        """The coach's engine, which the command hands on to whatever needs the coach."""
        from tutor.coach.engine.loader import Engine

        return Engine()

    def close(self) -> None:
        """Ends the command: backs the store up if it has changed, and prints the store's remaining notices."""
        if "store" in vars(self):
            self.store.close()
            self.tell(self.store.notices)

    @property
    def interactive(self) -> bool:
        """Whether the full screen can be used."""
        return not self.plain and _capable(sys.stdin) and _capable(sys.stdout)

    @property
    def looks(self) -> Looks:
        """The drawing settings for this terminal and learner."""
        return _own_looks().under(self.settings)

    def show(self, blocks: Sequence[Block], gaps: bool = True) -> None:
        """Prints blocks: drawn, or with ``--plain`` in words."""
        if self.plain:
            for line in speak(blocks):
                print(line)
            return
        lines = list(map(as_rich, draw_all(blocks, self.looks, gaps)))
        # rich must do the writing: on an old Windows console it sets colours by calls, not by escapes.
        _Console(highlight=False).print(Text("\n").join(lines), soft_wrap=True, end="\n" if lines else "")

    def write_page(self, document: "Document", path: Path) -> None:
        """Writes a page as HTML. Raises ``BadFile``."""
        from tutor.ui.pages.writing import write_page  # Jinja2 would slow every command's start.

        write_page(document, path)

    def save_page(self, document: "Document", path: Path) -> None:
        """Writes a page, and says where it is."""
        self.write_page(document, path)
        self.say(t("pages.written", path=str(path)))

    def say(self, text: str) -> None:
        """Prints one unwrapped line, for messages that hold a path or that tools may search."""
        print(speak([Para(text)])[0] if self.plain else tidy(text))

    def complain(self, text: str) -> None:
        """Prints to standard error."""
        sys.stdout.flush()
        print(tidy(text), file=sys.stderr)

    def warn(self, notice: Reason) -> None:
        """Prints a notice to standard error."""
        self.complain(sentence(notice))

    def tell(self, notices: list[Reason]) -> None:
        """Prints the notices to standard error, and empties the list."""
        while notices:
            self.warn(notices.pop(0))

    def emit(self, data: object) -> None:
        """Prints a line of JSON, in ASCII so that it reads the same under any output encoding."""
        print(json.dumps(data))

    @contextmanager
    def spinner(self) -> Iterator[Callable[[str], None]]:
        """Gives a function that shows a waiting message on standard error, if that is a terminal."""
        if self.plain or not _capable(sys.stderr):
            yield lambda text: None
            return
        status = Console(stderr=True).status("", spinner="line")

        def update(text: str) -> None:
            status.update(Text(tidy(text)))
            status.start()

        try:
            yield update
        finally:
            status.stop()

    def run(self, session: Callable[["Front"], None]) -> None:
        """Runs a session on the full screen, or in the line mode where that cannot be used."""
        if not self.interactive:
            from tutor.ui.lines.front import LineFront

            return session(LineFront())
        from tutor.ui.screen.front import ScreenFront

        screen = ScreenFront(_own_looks())
        try:
            return screen.run(lambda: session(screen))
        finally:
            self.show(screen.last_words)
