"""Key and mouse handling that the full screen and the one-shot menus share, replacing prompt_toolkit's defaults."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from prompt_toolkit import Application
from prompt_toolkit.filters import Condition, FilterOrBool
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.key_binding.bindings.mouse import load_mouse_bindings
from prompt_toolkit.keys import Keys
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType

MOUSE_KEYS = (Keys.Vt100MouseEvent, Keys.WindowsMouseEvent)
_ESCAPE_SECONDS = 0.4
"""An arrow key begins with Esc, and a slow link may hold back the rest. So Esc alone counts only after this long."""
_DOUBLE_CLICK_SECONDS = 0.35
_WITH_ALT = (Keys.Left, Keys.Right, Keys.Backspace)


class Clicks:
    """Tells a click from the other mouse events."""

    def __init__(self) -> None:
        self._pressed = MouseButton.LEFT

    def is_click(self, event: MouseEvent) -> bool:
        """Whether the left button was let go. Windows and X10 terminals name a button only when it goes down."""
        if event.event_type is MouseEventType.MOUSE_DOWN:
            self._pressed = event.button
        unnamed = (MouseButton.NONE, MouseButton.UNKNOWN)
        button = self._pressed if event.button in unnamed else event.button
        return event.event_type is MouseEventType.MOUSE_UP and button in (MouseButton.LEFT, *unnamed)


def shell_keys(
    app: Application[Any],
    escape: Callable[[], object],
    when: FilterOrBool = True,
    asking: Callable[[], bool] = lambda: True,
) -> KeyBindings:
    """Key bindings for Esc, Alt, Ctrl-Z and the mouse. Esc calls ``escape``, whenever ``when`` holds.

    If a click answers the question (``asking`` turns false), the second half of a double click is ignored, so that it
    does not answer the next one too.
    """
    keys, answered_by, ignore_until = KeyBindings(), "", 0.0
    app.ttimeoutlen, app.timeoutlen = _ESCAPE_SECONDS, 0.02

    @Condition
    def is_alt() -> bool:
        second = [press.key for press in app.key_processor.key_buffer[1:2]]
        return all(len(key) == 1 or key in _WITH_ALT for key in second)

    # Alt comes as Esc and then the key. A typed line binds some of those itself; the others must not count as Esc.
    keys.add("escape", Keys.Any, filter=is_alt)(lambda event: None)
    keys.add("escape", filter=when)(lambda event: escape())
    keys.add("c-z", eager=True)(lambda event: app.suspend_to_background())

    def mouse(handle: Callable[[KeyPressEvent], object], event: KeyPressEvent) -> object:
        nonlocal answered_by, ignore_until
        was_asking = asking()
        redraw: object = NotImplemented
        if event.data != answered_by or time.monotonic() > ignore_until:
            with suppress(KeyError, ValueError):  # prompt_toolkit knows no X10 click with Ctrl, Alt or Shift.
                redraw = handle(event)
        if was_asking and not asking():
            answered_by, ignore_until = event.data, time.monotonic() + _DOUBLE_CLICK_SECONDS
        return redraw

    for binding in load_mouse_bindings().bindings:
        if binding.keys[0] in MOUSE_KEYS:
            keys.add(*binding.keys)(partial(mouse, binding.handler))
    return keys
