"""A prompt_toolkit window that shows one of our pictures, and passes on the clicks."""

from collections.abc import Callable
from functools import lru_cache, partial

from prompt_toolkit.data_structures import Point
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import ConditionalMargin, Dimension, FormattedTextControl, ScrollbarMargin, Window
from prompt_toolkit.mouse_events import MouseEvent
from rich.color import Color, ColorType
from rich.style import Style

from tutor.ui.drawing.picture import Span, heightened
from tutor.ui.screen.buttons import CURSOR
from tutor.ui.screen.sheet import Pane
from tutor.ui.streams import showable

Redraw = object
"""What a handler returns to prompt_toolkit: None to have the screen drawn again, or ``NotImplemented``."""

_ANSI = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "gray")
_BRIGHT_ANSI = ("brightblack", *(f"bright{name}" for name in _ANSI[1:7]), "white")


def _colour(colour: Color) -> str:
    if colour.type is ColorType.STANDARD:
        return "ansi" + (*_ANSI, *_BRIGHT_ANSI)[colour.number or 0]
    return "default" if colour.is_default else colour.get_truecolor().hex


@lru_cache(maxsize=1024)
def _toolkit_style(style: str) -> str:
    """Converts a rich style string to a prompt_toolkit style string."""
    if style == CURSOR:
        return style
    parsed = Style.parse(style.strip())
    colours = [f"{side}:{_colour(colour)}" for side, colour in (("fg", parsed.color), ("bg", parsed.bgcolor)) if colour]
    return " ".join([*colours, *(name for name in ("bold", "underline", "reverse") if getattr(parsed, name))])


class _Control(FormattedTextControl):
    """A text control that passes the mouse wheel on to ``move``, so that the wheel can move a list's cursor."""

    move: Callable[[int], None] | None = None

    def move_cursor_down(self) -> None:
        if self.move:
            self.move(1)

    def move_cursor_up(self) -> None:
        if self.move:
            self.move(-1)


class PictureWindow(Window):
    """A window that shows a picture. Given ``keys``, it can take the focus. Given ``move``, the wheel calls that."""

    def __init__(
        self,
        mouse: Callable[[object, MouseEvent], Redraw],
        keys: KeyBindings | None = None,
        move: Callable[[int], None] | None = None,
    ) -> None:
        self.pane, self._mouse = Pane(), mouse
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
        """Sets the picture to show. If ``fresh``, it scrolls to the picture's starting point."""
        if fresh:
            self.vertical_scroll = max(len(pane.picture) - pane.rows, 0) if pane.from_end else 0
        if (pane.picture, pane.rows) != (self.pane.picture, self.pane.rows):
            self._pieces = []
            # prompt_toolkit gives a click on blank space to the nearest character, so that is made a space.
            for line in heightened(pane.picture, pane.rows):
                for text, style, target in (*line, Span(" ")):
                    if text or style == CURSOR:
                        self._pieces.append((_toolkit_style(style), showable(text), partial(self._mouse, target)))
                self._pieces.append(("", "\n"))
            del self._pieces[-1:]
        self.pane = pane

    def scroll(self, lines: int) -> None:
        """Scrolls down, or up for a negative number, as far as there is more to see."""
        self.vertical_scroll = max(0, min(self.vertical_scroll + lines, len(self.pane.picture) - self.pane.rows))

    def _top_line(self) -> Point:
        """Puts the hidden cursor on the top visible line, or prompt_toolkit would scroll back to wherever it was."""
        return Point(0, max(0, min(self.vertical_scroll, len(self.pane.picture) - 1)))
