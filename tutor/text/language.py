"""The language in use, and sentences from the catalog filled in with cards and numbers."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any, Literal, get_args

from tutor.files.faults import BadFile, Fault
from tutor.files.yaml.reader import Node, read_clean_yaml
from tutor.notation.folding import fold
from tutor.rules.cards import Card
from tutor.rules.errors import PhomError, Reason
from tutor.rules.moves import Move
from tutor.text.words import EatenCard, Words, written

Language = Literal["vi", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
CATALOG = Path(__file__).with_name("catalog")

LANGUAGE_NAMES = {"vi": ("vi", "vn", "vietnamese", "tiếng việt", "việt"), "en": ("en", "english", "tiếng anh")}
_FORMATTER = Formatter()
_current: Language = "en"


def language() -> Language:
    """The language in use."""
    return _current


def set_language(chosen: Language) -> None:
    global _current
    _current = chosen


@contextmanager
def speaking(chosen: Language) -> Iterator[None]:
    """Uses this language for the length of a ``with`` block."""
    before = language()
    set_language(chosen)
    try:
        yield
    finally:
        set_language(before)


def language_named(name: str) -> Language | None:
    """The language of this name, if there is one. It reads ``vi``, ``Tiếng Việt`` and ``vi_VN.UTF-8`` alike."""
    words = {fold(name), fold(name).split(" ")[0]}
    return next((each for each in LANGUAGES if words & set(map(fold, LANGUAGE_NAMES[each]))), None)


@cache
def sentences(area: str) -> Mapping[str, str]:
    """The sentences of one catalog file, by dotted keys that end in the language, such as ``move.eat.vi``."""

    def flatten(node: Node, path: tuple[str, ...]) -> Iterator[tuple[str, str]]:
        if isinstance(node.value, dict):
            for key, child in node.value.items():
                yield from flatten(child, (*path, key))
        else:
            yield ".".join(path), str(node.value)

    return dict(flatten(read_clean_yaml(CATALOG / f"{area}.yaml"), ()))


def read_whole_catalog() -> None:
    """Loads every catalog file now, so that no later sentence has to wait for its file."""
    for path in CATALOG.glob("*.yaml"):
        sentences(path.stem)


def template(key: str, tongue: Language | None = None) -> str:
    """The sentence ``area.name`` with its blanks unfilled."""
    area, _, name = key.replace("-", "_").partition(".")
    return sentences(area)[f"{name}.{tongue or _current}"]


def t(key: str, /, **details: object) -> Words:
    """The sentence ``area.name`` in the current language, with its blanks filled from ``details``."""
    pieces, parsed = list[str](), _parsed(template(key))
    if len(parsed) == 1 and not parsed[0][1]:
        return parsed[0][0]
    for text, blank, spec in parsed:
        pieces += [text, _filled(_FORMATTER.get_field(blank, (), details)[0], spec)] if blank else [text]
    return Words(*pieces)


@cache
def _parsed(template: str) -> list[tuple[Words, str | None, str]]:
    return [(written(text), blank, spec or "") for text, blank, spec, _ in _FORMATTER.parse(template)]


def _filled(value: Any, spec: str) -> str:
    """Formats a value for a blank in a sentence. Extra specs: ``and``, ``or``, ``signed``, plurals (``card|cards``)."""
    if "|" in spec:
        count = value if isinstance(value, int | float) else len(value)
        return spec.split("|")[count != 1]
    if spec == "signed":
        return signed(value, 1 if isinstance(value, float) else 0)
    if spec == ".0%":
        return percent(value)
    if spec in ("", "and", "or"):
        return show(value, spec)
    return decimal(value, spec) if isinstance(value, float) or spec.endswith("f") else format(value, spec)


def sentence(reason: Reason) -> str:
    """The sentence for a ``Reason``, in the language in use."""
    return t(f"reasons.{reason.code}", **reason.details)


def fault_text(fault: Fault, path: str | None) -> str:
    """A fault in words, after its file and line."""
    place = ":".join(str(part) for part in (path, fault.line) if part)
    return f"{place}: " + sentence(fault.reason) if place else sentence(fault.reason)


def error_text(error: PhomError) -> str:
    """An error in words: a line for each fault."""
    if isinstance(error, BadFile):
        return Words("\n").join(fault_text(fault, error.path) for fault in error.faults)
    return sentence(error.reason)


def move_text(move: Move) -> str:
    """A move as a learner may type it."""
    return t(f"words.move.{move.verb}", **vars(move))


def decimal(value: float, spec: str) -> str:
    """A number with the decimal sign of the language in use: Vietnamese writes a comma."""
    return format(value, spec).replace(".", "," if _current == "vi" else ".")


def percent(chance: float) -> str:
    """A chance as a whole percentage. One that would only round to 0% or 100% is shown as ``<1%`` or ``>99%``."""
    return "<1%" if 0 < chance <= 0.005 else ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def signed(chips: float, digits: int = 0) -> str:
    """Chips with a plus or a minus sign, and nought with neither."""
    return decimal(chips, f"+.{digits}f").replace("-", "−") if round(chips, digits) else decimal(0, f".{digits}f")


def show(value: object, joint: str = "") -> str:
    """Cards, lists, moves and reasons as text. If ``joint`` is "and" or "or", that word precedes a list's last item."""
    if isinstance(value, str):
        return value
    if isinstance(value, Card | EatenCard):
        return Words(value)
    if isinstance(value, Reason):
        return sentence(value)
    if isinstance(value, Move):
        return move_text(value)
    if not isinstance(value, frozenset | tuple | list):
        return str(value)
    items = sorted(value) if isinstance(value, frozenset) else value
    words = [show(item) for item in items]
    if joint and len(words) > 1:
        return Words(Words(", ").join(words[:-1]), f" {t(f'words.{joint}')} ", words[-1])
    gap = " " if all(isinstance(item, Card | EatenCard) for item in items) else ", "
    return Words(gap).join(words) or t("words.nothing")
