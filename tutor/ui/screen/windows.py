"""A prompt_toolkit window that shows one of our pictures, and passes on the clicks."""

import time
from collections.abc import Callable
from functools import lru_cache, partial

from prompt_toolkit.data_structures import Point
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import ConditionalMargin, Dimension, FormattedTextControl, ScrollbarMargin, Window
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType
from rich.color import Color, ColorType
from rich.style import Style

from tutor.ui.screen.buttons import CURSOR
from tutor.ui.screen.sheet import Pane
from tutor.ui.streams import showable

Redraw = object
"""What a handler returns to prompt_toolkit: None to have the screen drawn again, or ``NotImplemented``."""

_DOUBLE_CLICK_SECONDS = 0.35
_ANSI = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "gray")
_BRIGHT_ANSI = ("brightblack", *(f"bright{name}" for name in _ANSI[1:7]), "white")


def _colour(colour: Color) -> str:
    if colour.type is ColorType.STANDARD:
        return "ansi" + (*_ANSI, *_BRIGHT_ANSI)[colour.number or 0]
    return "default" if colour.is_default else colour.get_truecolor().hex


@lru_cache(maxsize=1024)
def _toolkit_style(style: str) -> str:
    """One of rich's styles in prompt_toolkit's words."""
    if style == CURSOR:
        return style
    parsed = Style.parse(style.strip())
    colours = [f"{side}:{_colour(colour)}" for side, colour in (("fg", parsed.color), ("bg", parsed.bgcolor)) if colour]
    return " ".join([*colours, *(name for name in ("bold", "underline", "reverse") if getattr(parsed, name))])


class _Control(FormattedTextControl):
    """Lets the mouse wheel move a list's cursor, which prompt_toolkit asks for when the cursor would scroll away."""

    move: Callable[[int], None] | None = None

    def move_cursor_down(self) -> None:
        if self.move:
            self.move(1)

    def move_cursor_up(self) -> None:
        if self.move:
            self.move(-1)


class PictureWindow(Window):
    """Shows whatever pane it was last given. With ``keys`` it can have the focus; with ``move`` it has a cursor."""

    def __init__(
        self,
        click: Callable[[object], Redraw],
        keys: KeyBindings | None = None,
        move: Callable[[int], None] | None = None,
    ) -> None:
        self.pane, self._click = Pane(), click
        self._replied_at, self._double_click_until = Point(0, 0), 0.0
        self._pieces: StyleAndTextTuples = []
        control = _Control(
            lambda: self._pieces,
            focusable=keys is not None,
            key_bindings=keys,
            show_cursor=False,
            get_cursor_position=None if move else self._top_line,
        )
        control.move = move
        scroll_bar = ConditionalMargin(ScrollbarMargin(display_arrows=True), Condition(lambda: self.pane.overflows))
        super().__init__(
            control, height=lambda: Dimension(0, self.pane.rows, preferred=self.pane.rows), right_margins=[scroll_bar]
        )

    def show(self, pane: Pane, fresh: bool = False) -> None:
        """Takes the pane to show. ``fresh`` scrolls to where a new one starts."""
        if fresh:
            self.vertical_scroll = max(len(pane.picture) - pane.rows, 0) if pane.from_end else 0
        if pane.picture != self.pane.picture:
            self._pieces = []
            for line in pane.picture:
                for text, style, target in line:
                    if text or style == CURSOR:
                        self._pieces.append((_toolkit_style(style), showable(text), partial(self._mouse, target)))
                self._pieces.append(("", "\n"))
            del self._pieces[-1:]
        self.pane = pane

    def scroll(self, lines: int) -> None:
        """Scrolls down, or up for a negative number, as far as there is more to see."""
        self.vertical_scroll = max(0, min(self.vertical_scroll + lines, len(self.pane.picture) - self.pane.rows))

    def _top_line(self) -> Point:
        """prompt_toolkit keeps the cursor in view, so a window with none puts it where the view already is."""
        return Point(0, max(0, min(self.vertical_scroll, len(self.pane.picture) - 1)))

    def _mouse(self, target: object, event: MouseEvent) -> Redraw:
        if event.event_type is not MouseEventType.MOUSE_UP or event.button not in (
            MouseButton.LEFT,
            MouseButton.UNKNOWN,
        ):
            return NotImplemented  # The window itself then scrolls at the wheel.
        if event.position == self._replied_at and time.monotonic() < self._double_click_until:
            return NotImplemented  # It would press whatever the next prompt has put there.
        if (redraw := self._click(target)) is NotImplemented:
            self._replied_at, self._double_click_until = event.position, time.monotonic() + _DOUBLE_CLICK_SECONDS
        return redraw
