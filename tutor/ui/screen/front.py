"""The full screen's side of a session. The session runs in a thread, so keys and resizing never wait for it."""

import asyncio
import gc
import queue
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from math import ceil

from prompt_toolkit import Application
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPress, KeyPressEvent, merge_key_bindings
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import Style

from tutor.progress.settings import Settings
from tutor.session.blocks import Block
from tutor.session.controls import Wait
from tutor.session.prompts import Leave, Prompt
from tutor.session.replies import TIME_UP, Chosen, Reply
from tutor.text.language import read_whole_catalog
from tutor.text.words import Gauge, spelling
from tutor.ui.drawing.looks import Depth, Looks
from tutor.ui.keyboard import MOUSE_KEYS, shell_keys
from tutor.ui.screen.keys import bind_keys
from tutor.ui.screen.screen import SKIPPED, Screen

_DEPTHS: dict[Depth, ColorDepth] = {
    "256": ColorDepth.DEPTH_8_BIT,
    "16": ColorDepth.DEPTH_4_BIT,
    "none": ColorDepth.DEPTH_1_BIT,
}
_SCROLL_BAR = Style.from_dict({"scrollbar.background": "bg:default", "scrollbar.button": "bg:#808080"})
_IDLE_SECONDS = 0.1
_IMPATIENCE = 0.4
"""Seconds. An Enter that has waited longer than this for its prompt is dropped."""
_NOT_KEYS = (*MOUSE_KEYS, Keys.CPRResponse)


class ScreenFront:
    """A front end that takes over the terminal. The session calls it from a thread of its own."""

    scripted, has_clock = False, True

    def __init__(self, looks: Looks) -> None:
        self.closed = False
        self.last_words: list[Block] = []
        self._replies: queue.SimpleQueue[Reply | None] = queue.SimpleQueue()
        self._early: list[KeyPress] = []
        """Keys that came while the session was working. They belong to its next prompt."""
        self._early_at = 0.0
        self._skipping = self._showing_progress = False
        self._timer: asyncio.TimerHandle | None = None
        self._idle: asyncio.TimerHandle | None = None
        self.screen = Screen(looks, self._replies.put)
        self.app: Application[None] = Application(
            self.screen.widgets.layout,
            full_screen=True,
            mouse_support=True,
            color_depth=lambda: _DEPTHS[self.screen.looks.depth],
            style=_SCROLL_BAR,
            before_render=lambda app: self.screen.draw(*self._size()),
            after_render=lambda app: self._await_idle(),
        )
        screen = self.screen
        shell = shell_keys(
            self.app, screen.escape, Condition(lambda: screen.asking and not screen.waiting), lambda: screen.asking
        )
        self.app.key_bindings = merge_key_bindings([bind_keys(screen), self._session_keys(), shell])
        self._own_looks = looks

    def follow(self, settings: Settings) -> None:
        self._post(lambda: setattr(self.screen, "looks", self._own_looks.under(settings)))

    def run(self, session: Callable[[], None]) -> None:
        """Shows the screen until the session ends or the learner leaves, and raises what the session raised."""
        failures: list[BaseException] = []

        def work() -> None:
            try:
                session()
            except BaseException as error:
                failures.append(error)
            self._post(self._exit)

        gc.freeze()  # What the imports made need never be swept.
        worker = threading.Thread(target=work, daemon=True)
        try:
            self.app.run(pre_run=worker.start)
        except (EOFError, OSError):  # The terminal has gone.
            self.closed = True
        finally:
            if worker.is_alive() and not failures:
                self._release(worker)
        if failures:
            raise failures[0]

    def ask(self, prompt: Prompt) -> Reply:
        if self.closed:
            raise Leave
        if isinstance(prompt.control, Wait) and (self._skipping or not prompt.control.seconds):
            return Chosen(None)
        self._showing_progress = False
        self._post(lambda: self._show(prompt))
        if (reply := self._replies.get()) is None:
            raise Leave
        # One key skips all the waiting until the next question.
        self._skipping = reply is SKIPPED
        return reply

    def busy(self, text: str, done: float | None = None) -> None:
        if self.closed:
            raise Leave
        # A review's bar stays up while the coach thinks about one of its decisions.
        if done is None and self._showing_progress:
            return
        self._showing_progress = done is not None
        sign = "|/-\\"[int(time.monotonic() * 8) % 4] if done is None else spelling(Gauge(done))
        self._post(lambda: setattr(self.screen, "status", f"{sign} {text}"))

    def farewell(self, blocks: Sequence[Block]) -> None:
        self.last_words += blocks

    def _post(self, work: Callable[[], None]) -> None:
        """Has prompt_toolkit's thread do this, and redraw."""

        def run() -> None:
            work()
            self.app.invalidate()

        if loop := self.app.loop:
            with suppress(RuntimeError):  # The loop has closed: the learner left first.
                loop.call_soon_threadsafe(run, context=self.app.context)

    def _show(self, prompt: Prompt) -> None:
        if self._timer:
            self._timer.cancel()
        self.screen.ask(prompt)
        if isinstance(prompt.control, Wait):
            self._timer = asyncio.get_running_loop().call_later(prompt.control.seconds, self.screen.reply, Chosen(None))
        elif prompt.deadline is not None:
            self._run_clock(prompt, prompt.deadline)
        only_enter = all(press.key == Keys.Enter for press in self._early)
        if only_enter and time.monotonic() - self._early_at > _IMPATIENCE:
            self._early = []  # It was meant to hurry the wait, and would answer a question that nobody has seen.
        if self._early:
            early, self._early = self._early, []
            self.app.key_processor.feed_multiple(early, first=True)
            self.app.key_processor.process_keys()

    def _run_clock(self, prompt: Prompt, deadline: float) -> None:
        """Shows the time that is left in the prompt's title, second by second, and ends the prompt with it."""
        if (left := deadline - time.monotonic()) <= 0:
            self.screen.reply(TIME_UP)
            return
        minutes, seconds = divmod(ceil(left), 60)
        self.screen.state.prompt = replace(prompt, title=prompt.title + f" · {minutes}:{seconds:02}")
        self.app.invalidate()
        self._timer = asyncio.get_running_loop().call_later(left % 1 + 0.01, self._run_clock, prompt, deadline)

    def _size(self) -> tuple[int, int]:
        size = self.app.output.get_size()
        return size.columns, size.rows

    def _await_idle(self) -> None:
        if self._idle:
            self._idle.cancel()
        self._idle = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._use_idle_time)

    def _use_idle_time(self) -> None:
        read_whole_catalog()
        self.screen.draw_ahead(*self._size())
        gc.collect()  # Left to itself, Python would collect a frame's garbage in the middle of drawing another.

    def _release(self, worker: threading.Thread) -> None:
        worker.join(0.05)
        if worker.is_alive():
            self.closed = True
            self._replies.put(None)
            worker.join()

    def _exit(self) -> None:
        if self.app.is_running and not self.app.is_done:
            self.app.exit()

    def _session_keys(self) -> KeyBindings:
        keys, screen = KeyBindings(), self.screen

        @Condition
        def not_for_this_prompt() -> bool:
            pressed = self.app.key_processor.key_buffer
            return (screen.waiting or not screen.asking) and bool(pressed) and pressed[0].key not in _NOT_KEYS

        @keys.add(Keys.Any, eager=True, filter=not_for_this_prompt)
        def keep_or_skip(event: KeyPressEvent) -> None:
            screen.needless_enter_until = 0
            if screen.waiting:
                screen.reply(SKIPPED)
                if not event.data[:1].isalnum():
                    return  # A letter is the start of the next answer, and any other key only skips.
            self._early, self._early_at = self._early + event.key_sequence, time.monotonic()

        @keys.add("enter", eager=True, filter=Condition(lambda: time.monotonic() < screen.needless_enter_until))
        def ignore(event: KeyPressEvent) -> None:
            screen.needless_enter_until = 0

        # As in a shell, Ctrl-D leaves only from an empty line.
        @keys.add("c-d", eager=True, filter=Condition(lambda: not (screen.asking and screen.line.text)))
        @keys.add("c-c", eager=True)
        @keys.add(Keys.SIGINT, eager=True)
        def leave(event: KeyPressEvent) -> None:
            self.closed = True
            self._replies.put(None)
            self._exit()

        return keys
