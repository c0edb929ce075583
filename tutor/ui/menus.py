"""Short questions outside a session, which stay on the ordinary screen."""

from collections.abc import Sequence
from typing import TypeVar

import questionary
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType
from questionary.prompts.common import InquirerControl

from tutor.notation.folding import tidy
from tutor.session.controls import Button
from tutor.ui.streams import showable

T = TypeVar("T")


def ask_in_menu(question: str, buttons: Sequence[Button[T]], keys: str, start: int, coloured: bool) -> T | None:
    """The chosen button's value; None for q, Esc or Ctrl-D. Ctrl-C raises ``KeyboardInterrupt``."""
    accent = "fg:#0087d7 bold" if coloured else "noinherit bold"
    styles = dict.fromkeys(("qmark", "pointer", "highlighted", "answer"), accent) | {"selected": "noinherit"}
    choices = [questionary.Choice(showable(tidy(button.label)), place) for place, button in enumerate(buttons)]
    menu = questionary.select(
        showable(question),
        choices,
        default=choices[start],
        qmark=showable("♠"),
        pointer=showable("»"),
        instruction=showable(keys),
        style=questionary.Style(list(styles.items())),
        mouse_support=True,
    )
    app = menu.application
    listing = next(control for control in app.layout.find_all_controls() if isinstance(control, InquirerControl))
    assert isinstance(app.key_bindings, KeyBindings)

    @app.key_bindings.add("q", eager=True)
    @app.key_bindings.add("c-d", eager=True)
    @app.key_bindings.add("escape", eager=True)
    def leave(event: KeyPressEvent) -> None:
        app.exit(result=None)

    def clicked(mouse_event: MouseEvent) -> object:
        if (mouse_event.event_type, mouse_event.button) != (MouseEventType.MOUSE_UP, MouseButton.LEFT):
            return NotImplemented
        listing.pointed_at, listing.is_answered = mouse_event.position.y, True
        app.exit(result=listing.pointed_at)
        return None

    listing.mouse_handler = clicked  # type: ignore[method-assign]  # questionary has no hook for the mouse.
    place: int | None = menu.unsafe_ask()
    return None if place is None else buttons[place].value
