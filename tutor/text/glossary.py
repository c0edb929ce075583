"""The game's words, found however they are spelt."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tutor.files.storage.disk import naming
from tutor.files.yaml.reader import read_yaml
from tutor.files.yaml.shapes import load
from tutor.files.yaml.values import CardsField, RowField
from tutor.notation.folding import fold, nearest, tidy
from tutor.text.prose import ProseField

GLOSSARY = Path(__file__).with_name("glossary.yaml")


@dataclass(frozen=True, kw_only=True)
class Term:
    """One entry of the glossary."""

    id: str
    name: str
    english: str
    also: tuple[str, ...] = ()
    """Synonyms that players use."""
    finds: tuple[str, ...] = ()
    """More spellings to find it by, which are not shown."""
    sounds: str
    means: ProseField
    example: tuple[RowField, ...]
    eaten: CardsField = frozenset()
    caption: ProseField

    @property
    def names(self) -> tuple[str, ...]:
        """Every word that finds the term, its own name first."""
        return self.name, self.id, *self.also, self.english, *self.finds


@dataclass(frozen=True)
class _Glossary:
    terms: tuple[Term, ...]


@cache
def terms() -> tuple[Term, ...]:
    """The whole glossary, in its own order."""
    with naming(GLOSSARY):
        return load(_Glossary, read_yaml(GLOSSARY)).terms


def look_up(word: str) -> Term | None:
    """The term for a word. A term's own name wins over another's synonym, and the right diacritics over none."""
    exact, bare = tidy(word).strip().lower(), _bare(word)
    matches = [
        (name.lower() != exact, place, order)
        for order, term in enumerate(terms())
        for place, name in enumerate(term.names)
        if _bare(name) == bare
    ]
    return terms()[min(matches)[-1]] if matches else None


def suggestions(word: str) -> list[str]:
    """A few known words that are near to an unknown one."""
    names = [name for term in terms() for name in (term.name, *term.also, term.english)]
    containing = [name for name in names if len(fold(word)) > 2 and fold(word) in fold(name)]
    return list(dict.fromkeys([*nearest(word, names, 3), *containing]))[:4]


def _bare(word: str) -> str:
    return fold(word).strip("?!.\"'").replace(" ", "")
