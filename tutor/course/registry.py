"""Finds the puzzle kinds: each file in ``kinds/`` is the kind of the same name."""

from functools import cache
from importlib import import_module
from pathlib import Path

from tutor.coach.engine.loader import Engine
from tutor.course.kind import AnyKind, Kind
from tutor.course.position import Question
from tutor.notation.folding import excerpt, fold, nearest
from tutor.rules.errors import Impossible, Unreadable, because
from tutor.text.language import template


@cache
def kind_names() -> tuple[str, ...]:
    files = Path(__file__).with_name("kinds").glob("[a-z]*.py")
    return tuple(sorted(file.stem.replace("_", "-") for file in files))


@cache
def kind_named(text: str) -> type[AnyKind]:
    """The class of the puzzle kind with this English or Vietnamese name. Raises ``Unreadable`` if there is none."""
    name = fold(text).replace(" ", "-")
    if name not in kind_names():
        called = {word: kind for kind in kind_names() for word in template(f"kinds.{kind}.called", "vi").split(", ")}
        if not (named := [kind for word, kind in called.items() if fold(word) == fold(text)]):
            options = nearest(text, [*kind_names(), *called], 3, likeness=0.7) or kind_names()
            raise Unreadable(because("unknown_kind", text=excerpt(text), options=options))
        name = named[0]
    module = import_module(f"tutor.course.kinds.{name.replace('-', '_')}")
    classes = (value for value in vars(module).values() if isinstance(value, type) and issubclass(value, Kind))
    return next(each for each in classes if getattr(each, "name", None) == name)


def pose(question: Question, engine: Engine | None = None) -> AnyKind:
    """Builds the ``Kind`` that ``question.ask`` names. Raises a ``PhomError`` if the position does not suit it."""
    if not question.ask:
        raise Impossible(because("missing_key", key="ask"))
    kind, given = kind_named(question.ask), question.given
    for key in kind.needs:
        if key not in given:
            raise Impossible(because("kind_needs", kind=kind.name, key=key))
    if unused := sorted(given - {*kind.needs, *kind.allows}):
        raise Impossible(because("kind_ignores", kind=kind.name, key=unused[0], keys=[*kind.needs, *kind.allows]))
    posed = kind(question, engine)
    posed.validate()
    return posed
