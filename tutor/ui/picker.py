"""The full-screen front end. The session runs in a thread, so keys and resizing never wait for it."""

import io
import os
import queue
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from prompt_toolkit import Application
from prompt_toolkit.formatted_text import ANSI
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
from rich.console import Console

from tutor.notation.folding import tidy
from tutor.session.screen import Block, Leave, Prompt, Wait
from tutor.ui.layout import layout
from tutor.ui.looks import Looks
from tutor.ui.selection import Selection
from tutor.ui.streams import showable

_NAMED_KEYS = (
    "left",
    "right",
    "up",
    "down",
    "home",
    "end",
    "tab",
    "s-tab",
    "pageup",
    "pagedown",
    "enter",
    "backspace",
    "escape",
)
_WIDEST = 100
_BAR_WIDTH = 20

Stroke = Callable[[Selection], str | None]


class PickerFront:
    def __init__(self, looks: Looks) -> None:
        self.looks = looks
        self.closed = False
        self.last_words: list[Block] = []
        self._lock = threading.RLock()
        self._answers: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._selection = Selection(Prompt("", control=Wait(0)))
        self._asking = self._skipping = False
        self._early: deque[Stroke] = deque()
        """Keys that came while the session was working. They belong to its next prompt."""
        self._status = ""
        window = Window(FormattedTextControl(self._render), always_hide_cursor=True)
        self._app: Application[None] = Application(Layout(window), key_bindings=self._bindings(), full_screen=True)
        self._app.ttimeoutlen = self._app.timeoutlen = 0.025

    def run(self, session: Callable[[], None]) -> None:
        failures: list[BaseException] = []

        def work() -> None:
            try:
                session()
            except BaseException as error:
                failures.append(error)
            if loop := self._app.loop:
                with suppress(RuntimeError):  # The loop has closed: the learner left first.
                    loop.call_soon_threadsafe(self._exit)

        worker = threading.Thread(target=work, daemon=True)
        try:
            self._app.run(pre_run=worker.start)
        except (EOFError, OSError):  # The terminal has gone.
            self.closed = True
        finally:
            if worker.is_alive() and not failures:
                self._release(worker)
        if failures:
            raise failures[0]

    def _release(self, worker: threading.Thread) -> None:
        worker.join(0.05)
        if worker.is_alive():
            self.closed = True
            self._answers.put(None)
            worker.join()

    def _exit(self) -> None:
        if self._app.is_running and not self._app.is_done:
            self._app.exit()

    def ask(self, prompt: Prompt) -> str:
        seconds = prompt.control.seconds if isinstance(prompt.control, Wait) else None
        with self._lock:
            if self.closed:
                raise Leave
            if seconds is not None and (self._skipping or not seconds):
                return ""
            self._selection = Selection(prompt, self._selection)
            self._asking, self._skipping, self._status = True, False, ""
            while self._early and self._asking:
                self._apply(self._early.popleft())
        self._app.invalidate()
        try:
            answer = self._answers.get(timeout=seconds)
        except queue.Empty:
            with self._lock:
                self._asking = False
                answer = "" if self._answers.empty() else self._answers.get()
        if answer is None:
            raise Leave
        return answer

    def busy(self, text: str, done: float | None = None) -> None:
        if self.closed:
            raise Leave
        filled = round((done or 0) * _BAR_WIDTH)
        spinner = "|/-\\"[int(time.monotonic() * 8) % 4]
        # A review's bar stays up while the coach thinks about one of its decisions.
        if done is not None or "░" not in self._status:
            self._status = (
                f"{spinner} {text}" if done is None else f"{'█' * filled}{'░' * (_BAR_WIDTH - filled)} {text}"
            )
        self._app.invalidate()

    def farewell(self, blocks: Sequence[Block]) -> None:
        self.last_words += blocks

    def _apply(self, stroke: Stroke) -> None:
        with self._lock:
            if not self._asking:
                self._early.append(stroke)
                return
            self._skipping = isinstance(self._selection.control, Wait)
            answer = "" if self._skipping else stroke(self._selection)
            if answer is not None:
                self._asking = False
                self._answers.put(answer)

    def _bindings(self) -> KeyBindings:
        bindings = KeyBindings()

        def named(key: str, event: KeyPressEvent) -> None:
            self._apply(lambda selection: selection.press(key))

        for key in _NAMED_KEYS:
            bindings.add(key, eager=True)(partial(named, key))
        bindings.add("c-j")(partial(named, "enter"))

        @bindings.add(Keys.Any)
        @bindings.add(Keys.BracketedPaste)
        def typed(event: KeyPressEvent) -> None:
            text = " ".join(event.data.splitlines())
            if text and text[0] >= " ":
                self._apply(lambda selection: selection.write(tidy(text)))

        @bindings.add("c-c")
        @bindings.add("c-d")
        @bindings.add(Keys.SIGINT)
        def leave(event: KeyPressEvent) -> None:
            if event.data == "\x04" and self._selection.typed:
                return  # As in a shell, Ctrl-D leaves only from an empty line.
            self.closed = True
            self._answers.put(None)
            self._exit()

        return bindings

    def _render(self) -> ANSI:
        size = self._app.output.get_size()
        looks = replace(self.looks, width=max(min(size.columns, _WIDEST) - 2, 12))
        with self._lock:
            lines = layout(self._selection, looks, max(size.rows, 4), self._status)
        page = io.StringIO()
        colourless = self.looks.colours == "none" or bool(os.environ.get("NO_COLOR"))
        console = Console(file=page, force_terminal=True, color_system="256", no_color=colourless, legacy_windows=False)
        for line in lines:
            console.print(" ", line, sep="", soft_wrap=True)
        return ANSI(showable(page.getvalue().removesuffix("\n")))
