"""The question of a one-shot command, as a menu that stays on the ordinary screen."""

from collections.abc import Sequence
from typing import TypeVar

import questionary
from prompt_toolkit.key_binding import KeyBindings, merge_key_bindings
from prompt_toolkit.mouse_events import MouseEvent
from questionary.prompts.common import InquirerControl

from tutor.notation.folding import tidy
from tutor.session.controls import Button
from tutor.ui.keyboard import Clicks, shell_keys
from tutor.ui.streams import showable

T = TypeVar("T")


_POINTER = 3
"""The columns that questionary puts before each label."""


def ask_in_menu(question: str, buttons: Sequence[Button[T]], keys: str, coloured: bool) -> T | None:
    """The chosen button's value; None for q, Esc or Ctrl-D. Ctrl-C raises ``KeyboardInterrupt``."""
    accent = "fg:#0087d7 bold" if coloured else "noinherit bold"
    styles = dict.fromkeys(("qmark", "pointer", "highlighted", "answer"), accent) | {"selected": "noinherit"}
    labels = [showable(tidy(button.label)) for button in buttons]
    menu = questionary.select(
        showable(question),
        # prompt_toolkit gives a click on blank space to the nearest character, so that is made a space.
        [*(questionary.Choice(f"{label} ", place) for place, label in enumerate(labels)), questionary.Separator(" ")],
        qmark=showable("♠"),
        pointer=showable("»"),
        instruction=showable(keys),
        style=questionary.Style(list(styles.items())),
        mouse_support=True,
    )
    app, clicks, leaving = menu.application, Clicks(), KeyBindings()
    listing = next(control for control in app.layout.find_all_controls() if isinstance(control, InquirerControl))
    for key in ("q", "c-d"):
        leaving.add(key, eager=True)(lambda event: app.exit(result=None))
    assert app.key_bindings is not None
    app.key_bindings = merge_key_bindings([app.key_bindings, leaving, shell_keys(app, lambda: app.exit(result=None))])

    def clicked(mouse_event: MouseEvent) -> object:
        column, row = mouse_event.position
        if app.is_done or not (
            clicks.is_click(mouse_event) and row < len(labels) and 0 < column < _POINTER + len(labels[row])
        ):
            return NotImplemented
        listing.pointed_at, listing.is_answered = row, True
        app.exit(result=row)
        return None

    listing.mouse_handler = clicked  # type: ignore[method-assign]  # questionary has no hook for the mouse.
    place: int | None = menu.unsafe_ask()
    return None if place is None else buttons[place].value
