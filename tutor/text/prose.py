"""A teacher's words, in one language or both."""

from dataclasses import dataclass
from typing import Annotated

from tutor.files.yaml.reader import Node
from tutor.files.yaml.shapes import Shape, dump, fields_of, load, read_words
from tutor.notation.folding import tidy
from tutor.rules.errors import Unreadable, because
from tutor.text.language import language, language_named
from tutor.text.words import written


@dataclass(frozen=True)
class Prose:
    """Text from a lesson. ``str`` gives it in the language in use, or else in the other one."""

    vi: str = ""
    en: str = ""

    def __str__(self) -> str:
        return written(tidy(self._text))

    @property
    def _text(self) -> str:
        return (self.vi or self.en) if language() == "vi" else (self.en or self.vi)

    def filled(self, **details: object) -> str:
        """The text with its blanks filled in. Not for a teacher's text, in which braces are not blanks."""
        return written(self._text.format(**details))

    @property
    def bilingual(self) -> bool:
        return bool(self.vi and self.en)


def _read(node: Node, key: str) -> Prose:
    # YAML reads "Grandma: always" as a mapping, but it is a sentence: only a short key or a language's name means one.
    by_language = isinstance(node.value, dict) and any(
        len(name) <= len("vi") + 1 or language_named(name) for name in node.value
    )
    prose = load(Prose, node) if by_language else Prose(en=read_words(node, key))
    if not str(prose):
        raise Unreadable(because("want_text", key=key))
    return prose


ProseField = Annotated[Prose, Shape(_read, {"anyOf": [{"type": ["string", "number"]}, fields_of(Prose).schema]}, dump)]
