"""Printing one result for each input of a command, where an error in one input does not stop the others."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from tutor.files.faults import BadFile
from tutor.files.hands.records import BadMove
from tutor.rules.errors import PhomError
from tutor.session.blocks import Block
from tutor.text.language import error_text
from tutor.ui.terminal import Terminal

T = TypeVar("T")
Shown = dict[str, object] | list[Block]
"""An answer: as data for ``--json``, or else as a page."""


def _error_data(error: PhomError) -> dict[str, object]:
    why = error.why if isinstance(error, BadMove) else error.reason
    line = error.faults[0].line if isinstance(error, BadFile) else None
    more = {"move": error.number if isinstance(error, BadMove) else None, "rule": why.rule, "line": line}
    return {"message": error_text(error), "code": why.code, **{key: value for key, value in more.items() if value}}


def report(terminal: Terminal, items: Iterable[T], answer: Callable[[T], Shown], as_json: bool) -> int:
    """Prints the answer for each item. Returns the exit status: 1 if any item had an error."""
    status = 0
    for count, item in enumerate(items):
        if count and not as_json:
            print()
        try:
            shown = answer(item)
        except PhomError as error:
            status, shown = 1, {"error": _error_data(error)}
            if not as_json:
                terminal.complain(error_text(error))
                continue
        if isinstance(shown, dict):
            terminal.emit(shown)
        else:
            terminal.show(shown)
    return status
