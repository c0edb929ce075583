"""Dataclasses as file formats: one declaration loads a file, writes it and exports its JSON Schema.

Loading goes on past a fault, so that one run reports them all, each with its line.
"""

import dataclasses
import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from tutor.files.faults import BadFile, Fault
from tutor.files.yaml.reader import Node, as_node
from tutor.notation.choices import yes_or_no
from tutor.notation.folding import excerpt, fold, nearest
from tutor.rules.errors import PhomError, Unreadable, because

T = TypeVar("T")
Schema = dict[str, Any]

LARGEST_NUMBER = 1_000_000
_OTHER_WORDS = {"answer": "expect", "text": "say", "question": "say", "kind": "ask", "noc": "stock"}


@dataclass(frozen=True, kw_only=True)
class Located:
    """A base for dataclasses loaded from YAML. It keeps each key's line, so that later checks can point to it."""

    lines: Mapping[str, int] = field(default_factory=dict, compare=False, repr=False)

    def line(self, key: str = "") -> int | None:
        """The line of this key, or else that of the first key; None if no line is known."""
        return self.lines.get(key) or min(self.lines.values(), default=None) or None


@dataclass(eq=False)
class Shape:
    """How values of one type are read from a file and written to it. Attach one to a field with ``Annotated``."""

    read: Callable[[Node, str], Any]
    """Gives a node's value, or raises a ``PhomError``. Its second argument is the key, to name in messages."""
    schema: Schema
    write: Callable[[Any], Any] = lambda value: value
    """Gives the value as plain data that ``read`` takes back."""

    def load(self, node: Node, key: str, faults: list[Fault]) -> Any:
        """Reads a node like ``read``, but on a fault adds it to ``faults`` and gives None."""
        try:
            return self.read(node, key)
        except BadFile as error:
            faults += error.faults
        except PhomError as error:
            faults.append(Fault(error.reason, node.line or None))
        return None


def read_words(node: Node, key: str) -> str:
    """A node's text, stripped. Raises ``Unreadable`` if it is a list, a mapping or null."""
    if not isinstance(node.value, str):
        raise Unreadable(because("want_text", key=key))
    return node.value.strip()


def number(lowest: int = 0, highest: int = LARGEST_NUMBER) -> Shape:
    """The shape of a whole number from ``lowest`` to ``highest``."""

    def read(node: Node, key: str) -> int:
        digits = re.fullmatch(r"([+-]?\d{1,20})(?:[.,]0)?", str(node.value).strip().replace("−", "-"))
        if not digits or not lowest <= int(digits[1]) <= highest:
            raise Unreadable(because("want_number", key=key, lowest=lowest, highest=highest))
        return int(digits[1])

    return Shape(read, {"type": "integer", "minimum": lowest, "maximum": highest})


def _read_flag(node: Node, key: str) -> bool:
    text = str(node.value).strip()
    if (answer := {"1": True, "0": False}.get(text, yes_or_no(text))) is None:
        raise Unreadable(because("want_flag", key=key, text=excerpt(text)))
    return answer


def one_of(options: Sequence[str]) -> Shape:
    """The shape of a word that must be one of these, in any case and with or without diacritics."""

    def read(node: Node, key: str) -> str:
        text = read_words(node, key)
        for option in options:
            if fold(option) == fold(text).replace("ise", "ize"):
                return option
        raise Unreadable(because("want_one_of", key=key, text=excerpt(text), options=list(options)))

    return Shape(read, {"enum": list(options)})


def _items(item: Shape, size: int | None) -> Shape:
    """The ``Shape`` that reads a YAML list, or a string such as "1, 2, 3", as a tuple. ``size`` fixes its length."""

    def read(node: Node, key: str) -> tuple[Any, ...]:
        nodes = node.value
        if isinstance(nodes, str) and not isinstance(item, Fields) and "items" not in item.schema:
            separators = r"[,;\n]" if size is None else r"[,;\s\[\]]"
            nodes = [Node(part, node.line) for part in re.split(separators, nodes) if part.strip()]
        if not isinstance(nodes, list):
            raise Unreadable(because("want_list", key=key))
        if size not in (None, len(nodes)):
            raise Unreadable(because("want_size", key=key, size=size))
        faults: list[Fault] = []
        items = tuple(item.load(each, key, faults) for each in nodes)
        if faults:
            raise BadFile(faults)
        return items

    limits = {} if size is None else {"minItems": size, "maxItems": size}
    return Shape(read, {"type": "array", "items": item.schema, **limits}, lambda items: list(map(item.write, items)))


class Fields(Shape):
    """The shape of a dataclass: a mapping with a key for each field. An empty value counts as a missing key."""

    def __init__(self, cls: type) -> None:
        self.cls = cls
        hints = get_type_hints(cls, include_extras=True)
        fields = [each for each in dataclasses.fields(cls) if each.name != "lines"]
        self.shapes = {each.name: shape_of(hints[each.name]) for each in fields}
        self.defaults = {
            each.name: each.default if each.default_factory is dataclasses.MISSING else each.default_factory()
            for each in fields
        }
        self.required = [name for name, default in self.defaults.items() if default is dataclasses.MISSING]
        properties = {name: shape.schema for name, shape in self.shapes.items()}
        schema = {"type": "object", "properties": properties, "required": self.required, "additionalProperties": False}
        super().__init__(self._read, schema, self._write)

    def _read(self, node: Node, key: str) -> Any:
        faults: list[Fault] = []
        values = self.read_what_can_be(node, key, faults)
        if faults:
            raise BadFile(faults)
        return self.cls(**values)

    def read_what_can_be(self, node: Node, key: str, faults: list[Fault]) -> dict[str, Any]:
        """The values of the fields that have no fault, by name. The faults of the others are added to ``faults``."""
        if not isinstance(node.value, dict):
            keys = (self.required or list(self.shapes))[:5]
            raise Unreadable(because("want_mapping", first=keys[0], keys=keys))
        values: dict[str, Any] = {}
        mentioned = {name for name, child in node.value.items() if child.value is not None}
        for name, child in node.value.items():
            if name not in self.shapes:
                guess = [_OTHER_WORDS[name]] if _OTHER_WORDS.get(name) in self.shapes else nearest(name, self.shapes)
                mentioned.update(guess)
                code = "stray_words" if child.value is None else "misspelt_key" if guess else "unknown_key"
                shown = excerpt(name.replace("_", " ") if child.value is None else name)
                faults.append(Fault(because(code, key=shown, keys=guess or list(self.shapes)), child.line))
            elif child.value is not None and (value := self.shapes[name].load(child, name, faults)) is not None:
                values[name] = value
        faults += [
            Fault(because("missing_key", key=name), node.line) for name in self.required if name not in mentioned
        ]
        if issubclass(self.cls, Located):
            values["lines"] = {name: child.line for name, child in node.value.items()}
        return values

    def _write(self, value: Any) -> dict[str, object]:
        given = {name: getattr(value, name) for name in self.shapes}
        return {name: self.shapes[name].write(item) for name, item in given.items() if item != self.defaults[name]}


fields_of: Callable[[type], Fields] = cache(Fields)
"""Gives the shape of a dataclass, which is built once and then kept."""


def shape_of(annotation: Any) -> Shape:
    """The shape for a field's type annotation."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        shape: Shape = arguments[1]
        return shape
    if origin in (Union, UnionType):
        return shape_of(next(argument for argument in arguments if argument is not NoneType))
    if origin is Literal:
        return one_of(arguments)
    if origin is tuple:
        return _items(shape_of(arguments[0]), None if arguments[-1] is ... else len(arguments))
    if annotation is str:
        return Shape(read_words, {"type": ["string", "number"]})
    if annotation is bool:
        return Shape(_read_flag, {"type": "boolean"})
    return number() if annotation is int else fields_of(annotation)


def load(cls: type[T], node: Node) -> T:
    """A node as an instance of the dataclass. Raises ``BadFile`` with every fault in it."""
    faults: list[Fault] = []
    value: T = fields_of(cls).load(node, "", faults)
    if faults:
        raise BadFile(faults)
    return value


def load_json(cls: type[T], text: str) -> T:
    """JSON text as an instance of the dataclass, checked as ``load`` does."""
    return load(cls, as_node(json.loads(text)))


def dump(value: object, cls: type | None = None) -> dict[str, object]:
    """Turns a dataclass into plain data for ``load``, without defaults. Given a base ``cls``, only its fields go in."""
    return dict(fields_of(cls or type(value)).write(value))
