"""Short questions outside a session, which stay on the ordinary screen."""

import os
from collections.abc import Sequence

import questionary
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from tutor.notation.folding import tidy
from tutor.session.screen import Option
from tutor.ui.streams import showable

_PLAIN = "noinherit bold"


def select(question: str, options: Sequence[Option], keys: str, start: int = 0, colours: bool = True) -> str | None:
    """The chosen option's answer; None for q, Esc or Ctrl-D. Ctrl-C raises ``KeyboardInterrupt``."""
    accent = "fg:#0087d7 bold" if colours and not os.environ.get("NO_COLOR") else _PLAIN
    styles = dict.fromkeys(("qmark", "pointer", "highlighted", "answer"), accent) | {"selected": "noinherit"}
    choices = [questionary.Choice(showable(tidy(option.label)), option.answer) for option in options]
    menu = questionary.select(
        showable(question),
        choices,
        default=choices[start],
        qmark=showable("♠"),
        pointer=showable("»"),
        instruction=showable(keys),
        style=questionary.Style(list(styles.items())),
    )
    bindings = menu.application.key_bindings
    assert isinstance(bindings, KeyBindings)

    @bindings.add("q", eager=True)
    @bindings.add("c-d", eager=True)
    @bindings.add("escape", eager=True)
    def leave(event: KeyPressEvent) -> None:
        event.app.exit(result=None)

    answer: str | None = menu.unsafe_ask()
    return answer
