"""The language in use, and sentences from the catalog filled in with cards and numbers."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any, Literal, get_args

from tutor.files.faults import BadFile, Fault
from tutor.files.yaml.reader import Node, read_yaml
from tutor.notation.folding import fold
from tutor.rules.cards import RANK_LETTERS, Card
from tutor.rules.errors import PhomError, Reason
from tutor.rules.moves import Move

Language = Literal["vi", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
CATALOG = Path(__file__).with_name("catalog")

_NAMES: dict[Language, set[str]] = {
    "vi": {"vi", "vn", "vietnamese", "tieng viet", "viet"},
    "en": {"en", "english", "tieng anh"},
}
_current: Language = "en"


def language() -> Language:
    return _current


def set_language(chosen: Language) -> None:
    global _current
    _current = chosen


@contextmanager
def speaking(chosen: Language) -> Iterator[None]:
    before = language()
    set_language(chosen)
    try:
        yield
    finally:
        set_language(before)


def language_named(name: str) -> Language | None:
    """Reads ``vi``, ``Tiếng Việt`` and ``vi_VN.UTF-8`` alike."""
    words = {fold(name), fold(name).split(" ")[0]}
    return next((each for each in LANGUAGES if words & _NAMES[each]), None)


@cache
def sentences(area: str) -> Mapping[str, str]:
    """One catalog file, by dotted keys that end in the language."""

    def flatten(node: Node, path: tuple[str, ...]) -> Iterator[tuple[str, str]]:
        if isinstance(node.value, dict):
            for key, child in node.value.items():
                yield from flatten(child, (*path, key))
        else:
            yield ".".join(path), str(node.value)

    return dict(flatten(read_yaml(CATALOG / f"{area}.yaml"), ()))


def template(key: str, tongue: Language | None = None) -> str:
    area, _, name = key.replace("-", "_").partition(".")
    return sentences(area)[f"{name}.{tongue or _current}"]


def t(key: str, /, **details: object) -> str:
    """The sentence ``area.name`` in the current language."""
    return _FILLER.format(template(key), **details)


def sentence(reason: Reason) -> str:
    return t(f"reasons.{reason.code}", **reason.details)


def fault_text(fault: Fault, path: str | None) -> str:
    place = ":".join(str(part) for part in (path, fault.line) if part)
    return f"{place}: {sentence(fault.reason)}" if place else sentence(fault.reason)


def error_text(error: PhomError) -> str:
    if isinstance(error, BadFile):
        return "\n".join(fault_text(fault, error.path) for fault in error.faults)
    return sentence(error.reason)


def card_text(card: Card) -> str:
    return RANK_LETTERS[card.rank] + card.suit.symbol


def move_text(move: Move) -> str:
    """A move as a learner may type it."""
    return t(f"words.move.{move.verb}", **vars(move))


def decimal(value: float, spec: str) -> str:
    """Vietnamese writes a decimal comma."""
    return format(value, spec).replace(".", "," if _current == "vi" else ".")


def signed(chips: float, digits: int = 0) -> str:
    return decimal(chips, f"+.{digits}f").replace("-", "−") if round(chips, digits) else decimal(0, f".{digits}f")


def show(value: object, joint: str = "") -> str:
    """Cards, groups, moves and reasons as text. ``joint`` is ``and`` or ``or``, for the last of a list."""
    if isinstance(value, Card):
        return card_text(value)
    if isinstance(value, Reason):
        return sentence(value)
    if isinstance(value, Move):
        return move_text(value)
    if not isinstance(value, frozenset | tuple | list):
        return str(value)
    items = sorted(value) if isinstance(value, frozenset) else value
    words = [show(item) for item in items]
    if joint and len(words) > 1:
        return f"{', '.join(words[:-1])} {t(f'words.{joint}')} {words[-1]}"
    return (" " if all(isinstance(item, Card) for item in items) else ", ").join(words) or t("words.nothing")


class _Filler(Formatter):
    """Adds ``{cards:and}``, ``{cards:or}``, ``{chips:signed}`` and ``{count:card|cards}`` to the usual specs."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" in format_spec:
            count = value if isinstance(value, int | float) else len(value)
            return format_spec.split("|")[count != 1]
        if format_spec == "signed":
            return signed(value, 1 if isinstance(value, float) else 0)
        if format_spec in ("", "and", "or"):
            return show(value, format_spec)
        return decimal(value, format_spec) if isinstance(value, float) else format(value, format_spec)


_FILLER = _Filler()
