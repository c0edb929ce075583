"""What the keys do. Each window has its own, and prompt_toolkit gives them to the one with the focus."""

import time
from collections.abc import Callable, Mapping

from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys

from tutor.notation.card_reader import LONGEST_TEXT
from tutor.notation.folding import tidy
from tutor.session.controls import Pause
from tutor.session.replies import Chosen, Command, Typed
from tutor.ui.screen.screen import Screen
from tutor.ui.screen.state import PromptState
from tutor.ui.screen.windows import Redraw

_PAGE = 8
_FAR = 10_000
_AT_ONCE = {"?": Command.HINT, "!": Command.ANSWER, "%": Command.FIGURES}
"""On an empty line, these need no Enter."""
_HABIT_SECONDS = 0.6
"""People press Enter after them all the same. That soon, it must not play a move or turn the page."""


def bind_keys(screen: Screen) -> KeyBindings:
    """Binds the keys of each window. Returns the bindings that apply whichever window has the focus."""
    _bind_page(screen, screen.widgets.keys["page"])
    _bind_buttons(screen, screen.widgets.keys["buttons"])
    _bind_list(screen, screen.widgets.keys["list"], lambda: screen.state)
    _bind_list(screen, screen.widgets.keys["menu"], lambda: screen.menu)
    _bind_line(screen, screen.widgets.keys["line"])
    return _everywhere(screen)


def _bind(screen: Screen, keys: KeyBindings, actions: Mapping[str, Callable[[], object]]) -> None:
    """Binds each action to its keys, whose names are parted by spaces, as in ``"down tab"``."""
    for names, action in actions.items():

        def handler(event: KeyPressEvent, action: Callable[[], object] = action) -> Redraw:
            screen.needless_enter_until = 0
            action()
            return screen.redraw()

        for name in names.split():
            keys.add(name)(handler)


def _press_current(screen: Screen) -> None:
    if (place := screen.current_button()) is not None:
        screen.click(screen.state.buttons[place])


def _to_buttons(screen: Screen, place: int) -> None:
    if screen.state.buttons:
        screen.state.button = place % len(screen.state.buttons)
        screen.widgets.give_focus("buttons")


def _bind_page(screen: Screen, keys: KeyBindings) -> None:
    def vertical(steps: int) -> None:
        if screen.state.browse:
            screen.state.turn_tab(steps)
        elif steps > 0:
            _to_buttons(screen, 1)

    def mark() -> None:
        if screen.state.pick:
            screen.state.toggle(screen.state.pointed)

    def unmark_last() -> None:
        screen.state.marked = screen.state.marked[:-1]

    _bind(
        screen,
        keys,
        {
            "left": lambda: screen.state.move(-1, wrap=not screen.state.browse),
            "right": lambda: screen.state.move(1, wrap=not screen.state.browse),
            "home": lambda: screen.state.move(-_FAR, wrap=False),
            "end": lambda: screen.state.move(_FAR, wrap=False),
            "up": lambda: vertical(-1),
            "down": lambda: vertical(1),
            "tab": lambda: _to_buttons(screen, 1),
            "s-tab": lambda: _to_buttons(screen, -1),
            "space": mark,
            "backspace": unmark_last,
            "enter": lambda: _press_current(screen),
        },
    )


def _bind_buttons(screen: Screen, keys: KeyBindings) -> None:
    def step(steps: int, leaving: bool = False) -> None:
        state, place = screen.state, (screen.current_button() or 0) + steps
        if leaving and not 0 <= place < len(state.buttons) and screen.control_focus != "buttons":
            screen.focus_control()
        else:
            _to_buttons(screen, place)

    def vertical(steps: int) -> None:
        if screen.control_focus != "buttons":
            screen.focus_control()
        elif screen.widgets.sheet.overflows:
            screen.widgets.scroll(steps)
        else:
            step(steps)

    _bind(
        screen,
        keys,
        {
            "left": lambda: step(-1),
            "right": lambda: step(1),
            "s-tab": lambda: step(-1, leaving=True),
            "tab": lambda: step(1, leaving=True),
            "home": lambda: _to_buttons(screen, 0),
            "end": lambda: _to_buttons(screen, -1),
            "up": lambda: vertical(-1),
            "down": lambda: vertical(1),
            "space": lambda: screen.reply(Chosen(None) if isinstance(screen.state.prompt.control, Pause) else None),
            "enter": lambda: _press_current(screen),
        },
    )


def _bind_list(screen: Screen, keys: KeyBindings, state: Callable[[], PromptState]) -> None:
    def press() -> None:
        if listing := state().listing:
            screen.click(listing.buttons[state().cursor])

    _bind(
        screen,
        keys,
        {
            "s-tab": lambda: state().move(-1),
            "down tab": lambda: state().move(1),
            "up": lambda: state().move_up(),
            "left": lambda: state().move_across(-1),
            "right": lambda: state().move_across(1),
            "pageup": lambda: state().move(-_PAGE, wrap=False),
            "pagedown": lambda: state().move(_PAGE, wrap=False),
            "home": lambda: state().move(-_FAR, wrap=False),
            "end": lambda: state().move(_FAR, wrap=False),
            "enter": press,
        },
    )


def _bind_line(screen: Screen, keys: KeyBindings) -> None:
    def enter() -> None:
        if screen.line.text.strip():
            screen.reply(Typed(screen.line.text, screen.state.marked_cards))

    def clear() -> None:
        screen.line.text = ""

    actions = {"enter": enter, "c-u": clear, "tab": lambda: None if screen.line.text else _to_buttons(screen, 0)}
    _bind(screen, keys, actions)


def _everywhere(screen: Screen) -> KeyBindings:
    keys, line = KeyBindings(), screen.line
    scroll = screen.widgets.scroll
    _bind(screen, keys, {"pageup": lambda: scroll(-_PAGE), "pagedown": lambda: scroll(_PAGE)})

    @keys.add(Keys.Any)
    @keys.add(Keys.BracketedPaste)
    def typed(event: KeyPressEvent) -> Redraw:
        text = " ".join(event.data.splitlines())
        if not line.text and text in _AT_ONCE:
            screen.needless_enter_until = time.monotonic() + _HABIT_SECONDS
            own = [button for button in screen.state.buttons if text in button.words]  # A review's knows its step.
            screen.reply(Chosen(own[0].value) if own else _AT_ONCE[text])
        elif not line.text and text == "q" and screen.state.home:
            screen.reply(Command.QUIT)
        elif text[:1] >= " " and (line.text or text.strip()):
            screen.needless_enter_until = 0
            screen.widgets.give_focus("line")
            line.insert_text(tidy(text)[: LONGEST_TEXT + 1 - len(line.text)])
        return screen.redraw()

    return keys
