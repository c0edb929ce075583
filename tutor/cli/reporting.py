"""What the commands for scripts share: one answer for each item, and an error that stops no other."""

import json
from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, TypeVar

from tutor.files.faults import BadFile
from tutor.files.records import BadMove
from tutor.progress.store import Store
from tutor.rules.errors import PhomError
from tutor.session.screen import Block
from tutor.text.language import error_text, sentence
from tutor.ui.terminal import Terminal

T = TypeVar("T")


class Result(Protocol):
    def data(self) -> dict[str, object]: ...

    def page(self) -> Sequence[Block]: ...


def print_json(data: object) -> None:
    """In ASCII, so that it reads the same under any output encoding."""
    print(json.dumps(data))


def error_data(error: PhomError) -> dict[str, object]:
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
    """The exit status: 1 if any item had an error."""
    status = 0
    for count, item in enumerate(items):
        if count and not as_json:
            print()
        try:
            result = answer(item)
        except PhomError as error:
            status = 1
            print_json(error_data(error)) if as_json else terminal.complain(error_text(error))
        else:
            print_json(result.data()) if as_json else terminal.show(result.page())
    return status


def tell_notices(terminal: Terminal, store: Store) -> None:
    while store.notices:
        terminal.complain(sentence(store.notices.pop(0)))
