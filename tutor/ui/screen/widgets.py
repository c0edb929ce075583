"""The windows of the full screen, and the prompt_toolkit containers that arrange them."""

from collections.abc import Callable
from typing import Literal, get_args

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition, has_focus
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import (
    BufferControl,
    ConditionalContainer,
    Container,
    Float,
    FloatContainer,
    HSplit,
    Layout,
    VSplit,
    Window,
)
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.mouse_events import MouseEvent

from tutor.ui.drawing.picture import Picture, width_of
from tutor.ui.screen.sheet import PANEL_GAP, Columns, Pane, Sheet
from tutor.ui.screen.windows import PictureWindow, Redraw

Focus = Literal["page", "list", "buttons", "line", "menu"]
"""The windows that can have the focus."""


class Widgets:
    """The screen's windows and their layout. ``mouse`` gets mouse events; ``roll`` gets wheel turns over a list."""

    def __init__(
        self, line: Buffer, mouse: Callable[[object, MouseEvent], Redraw], roll: Callable[[int], None]
    ) -> None:
        self.sheet = Sheet(Columns(1, 78, 0), [], Pane())
        self.keys: dict[Focus, KeyBindings] = {name: KeyBindings() for name in get_args(Focus)}
        self.title, self.question, self.details, self.legend = (PictureWindow(mouse) for _ in range(4))
        self.heading, self.moves, self.coach = (PictureWindow(mouse) for _ in range(3))
        self.page, self.buttons, self.menu = (
            PictureWindow(mouse, self.keys[name]) for name in ("page", "buttons", "menu")
        )
        self.list = PictureWindow(mouse, self.keys["list"], roll)
        self.line = Window(BufferControl(line, [BeforeInput("> ", "bold")], key_bindings=self.keys["line"]), height=1)
        self.legend.width = lambda: width_of(self.legend.pane.picture) + 1 if self.focus == "line" else None
        self.menu.width = lambda: width_of(self.menu.pane.picture)
        self.layout = Layout(self._arranged(), self.page)

    def _arranged(self) -> Container:
        main = HSplit([self.title, self.page, self.list, self.details], width=lambda: self.sheet.columns.main + 1)
        panel = HSplit([self.heading, self.moves, self.coach], width=lambda: self.sheet.columns.panel + 1)
        has_panel = Condition(lambda: self.sheet.columns.panel > 0)
        middle = VSplit(
            [main, ConditionalContainer(VSplit([Window(width=PANEL_GAP - 1), panel]), has_panel), Window()],
            height=lambda: self.sheet.rows,
        )
        last_row = VSplit([ConditionalContainer(self.line, has_focus(self.line)), self.legend], height=1)
        column = HSplit([middle, self.question, self.buttons, last_row, Window()])
        menu = Float(ConditionalContainer(self.menu, has_focus(self.menu)))
        return FloatContainer(VSplit([Window(width=lambda: self.sheet.columns.margin), column]), [menu])

    @property
    def focus(self) -> Focus:
        """The name of the window that has the focus."""
        names: tuple[Focus, ...] = get_args(Focus)
        return next((name for name in names if self.layout.has_focus(getattr(self, name))), "page")

    def give_focus(self, name: Focus) -> None:
        self.layout.focus(getattr(self, name))

    def show(self, sheet: Sheet, legend: Picture, menu: Picture, fresh: bool) -> None:
        """Gives every window its picture. If ``fresh``, as for a new prompt, their scrolling is reset."""
        self.sheet = sheet
        self.list.show(sheet.listed)
        for window, pane in (
            (self.page, sheet.page),
            (self.details, sheet.details),
            (self.moves, sheet.moves),
            (self.coach, sheet.coach),
        ):
            window.show(pane, fresh)
        for window, picture in (
            (self.title, sheet.title),
            (self.heading, sheet.heading),
            (self.question, sheet.question),
            (self.buttons, sheet.buttons),
            (self.legend, legend),
            (self.menu, menu),
        ):
            window.show(Pane(picture, len(picture)))

    def scroll(self, lines: int) -> None:
        """Scrolls whatever has more to show."""
        for window in (self.page, self.details, self.coach) if self.sheet.overflows else (self.moves,):
            window.scroll(lines)
