"""The one YAML reader. Every scalar stays text, so ``no`` and ``010`` mean what their key needs."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, cast

import yaml

from tutor.files.faults import BadFile, Fault, bad_file
from tutor.files.storage.disk import naming, read_text
from tutor.files.yaml.diagnosis import DEEPEST_NESTING, DROPPED_WORDS, dropped_words, refuse_pasted_record, syntax_fault
from tutor.files.yaml.typography import PROSE_KEYS, as_typed, has_typography
from tutor.notation.folding import excerpt, fold, tidy
from tutor.rules.errors import because

MOST_ALIASED_VALUES = 50_000

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_CODE_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
"""Left round an example that was pasted from a manual or a chat."""
_SENTENCE_KEYS = PROSE_KEYS | {"options", "right", "name", "names", "rules", "by"}
_NULLS = {"", "~", "null", "Null", "NULL"}


class Node(NamedTuple):
    """A value and its line. The values of a mapping carry the line of their key."""

    value: "str | list[Node] | dict[str, Node] | None"
    line: int = 0

    @property
    def keys(self) -> set[str]:
        """The keys of a mapping; none for any other value."""
        return set(self.value) if isinstance(self.value, dict) else set()


def read_yaml(path: Path, faults: list[Fault] | None = None) -> Node:
    """Reads a YAML file into nodes. Lesser faults, such as a repeated key, are added to ``faults`` if it is given."""
    with naming(path):
        return parse_yaml(read_text(path), faults)


def read_clean_yaml(path: Path) -> Node:
    """Reads one of phom's own catalog files. It skips the clean-up of curly quotes and bullets, to start faster."""
    with naming(path):
        return _document(read_text(path), None)


def parse_yaml(text: str, faults: list[Fault] | None = None) -> Node:
    """Parses YAML into nodes. If ``faults`` is given, lesser faults such as a repeated key go there, unraised."""
    text = as_typed(_CODE_FENCE.sub("", tidy(text.rstrip("\x1a")).replace("\xa0", " ")))
    if text.startswith("{\\rtf"):
        raise bad_file("file_from_word")
    refuse_pasted_record(text)
    return _document(text, faults)


def _document(text: str, faults: list[Fault] | None) -> Node:
    builder = _Builder(text)
    try:
        documents = builder.documents()
    except yaml.YAMLError as error:
        raise syntax_fault(error, text.rstrip("\n").split("\n")) from error
    if not documents:
        raise bad_file("file_empty")
    if len(documents) > 1:
        raise bad_file("yaml_documents", documents[1].line)
    if faults is not None:
        faults += builder.slips
    elif grave := [slip for slip in builder.slips if slip.reason.code not in DROPPED_WORDS]:
        raise BadFile(grave)
    return documents[0]


def as_node(data: object) -> Node:
    """Plain Python data as nodes, as if it had been read from a file."""
    if isinstance(data, dict):
        return Node({_key(str(key)): as_node(value) for key, value in data.items()})
    if isinstance(data, list | tuple):
        return Node([as_node(item) for item in data])
    return Node(None if data is None else str(data))


class _Dumper(yaml.SafeDumper):
    """A YAML writer that quotes text with curly quotes or bullets in it, so that reading it back keeps them."""

    def represent_text(self, text: str) -> yaml.Node:
        return self.represent_scalar("tag:yaml.org,2002:str", str(text), "'" if has_typography(text) else None)


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_multi_representer(str, _Dumper.represent_text)


def to_yaml(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=200)


def _key(text: str) -> str:
    return fold(text).replace(" ", "_")


class _Builder:
    def __init__(self, text: str) -> None:
        self.events: Iterator[yaml.Event] = yaml.parse(text, Loader=_LOADER)
        self.lines = text.split("\n")
        self.unused_anchors: dict[str, int] = {}
        """The lines of sentences that start with ``&``, by the word which that takes from them."""
        self.slips: list[Fault] = []
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.values = 0
        self.aliased = 0

    def documents(self) -> list[Node]:
        nodes = [self._node(event, 0) for event in self.events if isinstance(event, yaml.NodeEvent)]
        self.slips += [
            Fault(because("yaml_sign", text=excerpt(f"&{name}")), line) for name, line in self.unused_anchors.items()
        ]
        return [node for node in nodes if node.value is not None]

    def _node(self, event: yaml.NodeEvent, depth: int, key: str = "", column: int = 0) -> Node:
        """Builds the node that starts at this parser event. ``key`` is the key it is under, at indent ``column``."""
        line = event.start_mark.line + 1 if event.start_mark else 0
        if depth > DEEPEST_NESTING:
            raise bad_file("yaml_too_deep", line, limit=DEEPEST_NESTING)
        before = self.values
        self.values += 1
        if isinstance(event, yaml.ScalarEvent):
            # Only a double-quoted scalar can spell out characters that tidying the file did not see.
            text = tidy(event.value) if event.style == '"' else event.value
            node = Node(None if not event.style and text in _NULLS else text, line)
            if key in _SENTENCE_KEYS and not event.style:
                node = self._sentence(key, column, event, node)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(list(self._children(depth, key, column)), line)
        elif isinstance(event, yaml.MappingStartEvent):
            node = Node(self._mapping(depth), line)
        else:
            return self._alias(event.anchor or "", line)
        if event.anchor:
            self.anchors[event.anchor] = node, self.values - before
        return node

    def _children(self, depth: int, key: str, column: int) -> Iterator[Node]:
        while isinstance(event := next(self.events), yaml.NodeEvent):
            yield self._node(event, depth + 1, key, column)

    def _mapping(self, depth: int) -> dict[str, Node]:
        mapping: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        while isinstance(event := next(self.events), yaml.NodeEvent):
            key = self._node(event, depth + 1)
            if not isinstance(key.value, str):
                raise bad_file("yaml_key", key.line)
            name, following = _key(key.value), next(self.events)
            assert isinstance(following, yaml.NodeEvent) and event.start_mark
            value = self._node(following, depth + 1, name, event.start_mark.column)
            sources = value.value if isinstance(value.value, list) else [value]
            if name == "<<" and all(isinstance(source.value, dict) for source in sources):
                for source in reversed(sources):  # As YAML says, the earlier of them win.
                    merged |= cast(dict[str, Node], source.value)
            elif name in mapping:
                self.slips.append(Fault(because("repeated_key", key=excerpt(name), first=mapping[name].line), key.line))
            else:
                mapping[name] = Node(value.value, key.line)
        return merged | mapping

    def _sentence(self, key: str, column: int, event: yaml.ScalarEvent, node: Node) -> Node:
        """Notes a fault if YAML cut this sentence short. If nothing is left, “#” stands in, to avoid a second fault."""
        if event.anchor:
            self.unused_anchors[event.anchor] = node.line
        if slip := dropped_words(key, column, event, self.lines):
            self.slips.append(slip)
        return Node("#", node.line) if slip and slip.reason.code == "yaml_hash" and node.value is None else node

    def _alias(self, name: str, line: int) -> Node:
        if name not in self.anchors:
            raise bad_file("yaml_alias", line, name=excerpt(name))
        self.unused_anchors.pop(name, None)
        node, size = self.anchors[name]
        size += len(node.value) // 100 if isinstance(node.value, str) else 0
        self.values += size
        self.aliased += size
        if self.aliased > MOST_ALIASED_VALUES:
            raise bad_file("yaml_too_many_aliases", line, limit=MOST_ALIASED_VALUES)
        return node
