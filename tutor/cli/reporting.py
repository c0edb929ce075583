"""What the commands for scripts share: one answer for each item, and an error that stops no other."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, TypeVar

from tutor.files.faults import BadFile
from tutor.files.hands.records import BadMove
from tutor.rules.errors import PhomError
from tutor.session.blocks import Block
from tutor.text.language import error_text
from tutor.ui.terminal import Terminal

T = TypeVar("T")


class Result(Protocol):
    """The answer for one item."""

    def data(self) -> dict[str, object]:
        """It, for ``--json``."""

    def page(self) -> Sequence[Block]:
        """It, for people."""


def error_data(error: PhomError) -> dict[str, object]:
    """An error, for ``--json``."""
    why = error.why if isinstance(error, BadMove) else error.reason
    line = error.faults[0].line if isinstance(error, BadFile) else None
    more = {"move": error.number if isinstance(error, BadMove) else None, "rule": why.rule, "line": line}
    return {
        "error": {
            "message": error_text(error),
            "code": why.code,
            **{key: value for key, value in more.items() if value},
        }
    }


def report(terminal: Terminal, items: Iterable[T], answer: Callable[[T], Result], as_json: bool) -> int:
    """Prints the answer for each item. Returns the exit status: 1 if any item had an error."""
    status = 0
    for count, item in enumerate(items):
        if count and not as_json:
            print()
        try:
            result = answer(item)
        except PhomError as error:
            status = 1
            if as_json:
                terminal.emit(error_data(error))
            else:
                terminal.complain(error_text(error))
            continue
        if as_json:
            terminal.emit(result.data())
        else:
            terminal.show(result.page())
    return status
