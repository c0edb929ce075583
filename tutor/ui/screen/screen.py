"""The full screen at one moment: the prompt that is up, what a click on it does, and how it is drawn."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.mouse_events import MouseEvent, MouseEventType

from tutor.session.controls import Button, Choose, Wait, Write
from tutor.session.prompts import Prompt
from tutor.session.replies import Chosen, Command, Reply
from tutor.text.language import t
from tutor.ui.drawing.looks import Looks
from tutor.ui.drawing.picture import label
from tutor.ui.keyboard import Clicks
from tutor.ui.screen.buttons import draw_buttons
from tutor.ui.screen.fitting import fit_prompt
from tutor.ui.screen.footer import draw_keys, draw_menu, draw_typing
from tutor.ui.screen.home import fit_home
from tutor.ui.screen.review import fit_review
from tutor.ui.screen.sheet import Columns, Sheet
from tutor.ui.screen.state import MenuSwitch, PromptState
from tutor.ui.screen.widgets import Focus, Widgets
from tutor.ui.screen.windows import Redraw

_AROUND_A_TABLE, _AROUND_WITH_NOTES = 7, 11
"""The rows of the title, the question, the buttons, the keys and the gaps; and those with room for a hint."""
SKIPPED = Chosen("skipped")
"""The reply to a wait that a key or a click has cut short."""


def sheet_for(state: PromptState, looks: Looks, width: int, height: int, current: int | None = 0) -> Sheet:
    """Lays out a prompt for a terminal of this size, except its last row. Enter presses the button ``current``."""
    columns = Columns.within(width, wants_panel=state.page.log is not None)
    buttons = draw_buttons(state.buttons, current, replace(looks, width=columns.whole)) or [()]
    looks = replace(looks, table_rows=max(height - (_AROUND_A_TABLE if columns.panel else _AROUND_WITH_NOTES), 1))
    fit = fit_review if state.browse else fit_home if state.home else fit_prompt
    return replace(fit(state, looks, columns, max(height - len(buttons) - 1, 2)), buttons=buttons)


class Screen:
    """The state of the full screen. Only prompt_toolkit's thread uses it, and it passes each reply to ``send``."""

    def __init__(self, looks: Looks, send: Callable[[Reply], None]) -> None:
        self.looks, self._send = looks, send
        self.state = PromptState(Prompt("", control=Wait(0)))
        self.asking = False
        """There is a prompt, and it has had no reply yet."""
        self.status = ""
        """What the session is busy with."""
        self.needless_enter_until = 0.0
        """An Enter that comes before this time belongs to a command that needed none."""
        self.menu = self.state
        self._shown: object = None
        self._clicks = Clicks()
        self.line = Buffer(multiline=False, on_text_changed=lambda line: None if line.text else self.focus_control())
        self.widgets = Widgets(self.line, self._mouse, lambda steps: self.state.move(steps, wrap=False))

    @property
    def waiting(self) -> bool:
        """Whether the page that is up asks nothing, and goes away by itself after a moment."""
        return self.asking and isinstance(self.state.prompt.control, Wait)

    @property
    def control_focus(self) -> Focus:
        """The name of the window in which the prompt is answered."""
        state = self.state
        if isinstance(state.prompt.control, Write):
            return "line"
        return "page" if state.pick or state.browse else "list" if state.listing else "buttons"

    def focus_control(self) -> None:
        """Gives the focus to the window in which the prompt is answered."""
        self.widgets.give_focus(self.control_focus)

    def ask(self, prompt: Prompt) -> None:
        """Puts a new prompt on the screen."""
        self.state, self.asking, self.status = PromptState(prompt, self.state), True, ""
        self.line.reset()
        self.focus_control()

    def reply(self, reply: Reply | None) -> None:
        """Hands a reply to the session, if there is one."""
        if reply is not None and self.asking:
            self.asking = False
            self._send(reply)

    def escape(self) -> None:
        """Clears the typed line, or if that is empty, opens or closes the menu of commands."""
        if self.line.text:
            self.line.text = ""
        else:
            self.toggle_menu()

    def toggle_menu(self) -> None:
        self.line.reset()
        if self.widgets.focus == "menu":
            self.focus_control()
            return
        commands = (*self.state.prompt.commands, Command.HELP, Command.QUIT)
        buttons: list[Button[object]] = [Button(t("ui.menu.back"), MenuSwitch())]
        buttons += [Button(t(f"ui.menu.{command.value}"), command) for command in commands]
        self.menu = PromptState(Prompt(t("ui.menu.title"), control=Choose(tuple(buttons), listed=True)))
        self.widgets.give_focus("menu")

    def redraw(self) -> Redraw:
        """Whether to redraw after a key or a click. After a reply there is no need, as a new prompt is coming."""
        return None if self.asking else NotImplemented

    def _mouse(self, target: object, event: MouseEvent) -> Redraw:
        if self._clicks.is_click(event):
            return self.click(target)
        moved = event.event_type is MouseEventType.MOUSE_MOVE
        return None if moved and self.state.point_at(target) else NotImplemented  # The window scrolls at the wheel.

    def click(self, target: object) -> Redraw:
        """Does what a click on this target means. Enter on a button comes here too."""
        value, in_menu = target.value if isinstance(target, Button) else None, self.widgets.focus == "menu"
        if self.waiting or not self.asking:
            self.reply(SKIPPED)
        elif in_menu or isinstance(value, MenuSwitch):
            self.toggle_menu()
            self.reply(value if isinstance(value, Command) else None)
        elif target is not None:
            if not self.line.text:
                self.focus_control()
            self.reply(self.state.click(target))
        return self.redraw()

    def current_button(self) -> int | None:
        """The index of the button that Enter would press, or None if Enter would not press one."""
        count, focus = len(self.state.buttons), self.widgets.focus
        if not count or focus not in ("page", "buttons"):
            return None
        return min(self.state.button, count - 1) if focus == "buttons" else 0

    def draw_ahead(self, width: int, height: int) -> None:
        """Lays out the previous and the next step of a review in advance, so that they are cached when needed."""
        for steps in (-1, 1) if self.state.browse else ():
            ahead = copy(self.state)
            ahead.move(steps, wrap=False)
            sheet_for(ahead, self.looks, width, height)

    def draw(self, width: int, height: int) -> None:
        """Works out every window's picture for a terminal of this size."""
        state, focus, current = self.state, self.widgets.focus, self.current_button()
        sheet = sheet_for(state, self.looks, width, height, current)
        looks = replace(self.looks, width=sheet.columns.whole)
        if self.status or isinstance(state.prompt.control, Wait):
            legend = label(self.status or (t("ui.keys.wait") if state.prompt.title else ""), looks.ink("quiet"))
        elif focus == "line":
            legend = draw_typing(state.marked_cards, bool(self.line.text), looks)
        else:
            legend = draw_keys(state, focus, None if current is None else state.buttons[current], sheet, looks)
        shown = (state, state.moment and state.cursor, state.tab, width, height)
        fresh, self._shown = shown != self._shown, shown
        self.widgets.show(sheet, legend, draw_menu(self.menu, looks) if focus == "menu" else [], fresh)
