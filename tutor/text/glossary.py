"""The game's words, found however they are spelt."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tutor.files.yaml.reader import read_clean_yaml
from tutor.files.yaml.shapes import load
from tutor.files.yaml.values import CardsField, RowField
from tutor.notation.folding import could_mean, fold, nearest, tidy
from tutor.text.clauses import ClausesField

GLOSSARY = Path(__file__).with_name("glossary.yaml")
_LONGEST_PHRASE, _LONGEST_NAME = 30, 5
"""The most words of a phrase that are searched, and the most words in a term's name."""
_A_SLIP = 0.88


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
    everyday: bool = False
    """Whether the term is a common word in any sentence, so that ``find_within`` passes over it."""
    jargon: tuple[str, ...] = ()
    """Other forms of the term, which a lesson may not use before teaching it either."""
    ordinary: bool = False
    """Any speaker of Vietnamese knows the word, so a lesson in Vietnamese need not teach it."""
    sounds: str
    means: ClausesField
    example: tuple[RowField, ...]
    eaten: CardsField = frozenset()
    caption: ClausesField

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
    return load(_Glossary, read_clean_yaml(GLOSSARY)).terms


def look_up(word: str) -> Term | None:
    """The glossary term that a word names, or None. An exact spelling wins, and then a main name over a synonym."""
    exact = tidy(word).strip().lower()
    matches = [
        (name.lower() != exact, place, order)
        for order, place, name in _index().get(_bare(word), ())
        if could_mean(word, name)
    ]
    return terms()[min(matches)[-1]] if matches else None


def find_within(phrase: str) -> Term | None:
    """The longest term inside a phrase, such as "chốt" in "chốt là gì". None if the phrase looks like a typo."""
    words = re.findall(r"\w+", tidy(phrase))[:_LONGEST_PHRASE]
    if nearest(phrase, (name for term in terms() for name in term.names), likeness=_A_SLIP):
        return None
    for size in range(min(len(words) - 1, _LONGEST_NAME), 0, -1):
        parts = (" ".join(words[start : start + size]).lower() for start in range(len(words) - size + 1))
        found = [(part, term) for part in parts if (term := look_up(part)) and not term.everyday]
        if found:  # Prefer a word spelt exactly as a term is: the English "an" does not mean "ăn".
            return min(
                found, key=lambda each: each[0] not in (each[1].name, each[1].english, *each[1].also, *each[1].finds)
            )[1]
    return None


@cache
def _index() -> dict[str, list[tuple[int, int, str]]]:
    """Maps each name, without diacritics, to a list of (index of its term, index in ``Term.names``, the name)."""
    index = defaultdict(list)
    for order, term in enumerate(terms()):
        for place, name in enumerate(term.names):
            index[_bare(name)].append((order, place, name))
    return index


def suggestions(word: str) -> list[str]:
    """A few known words that are near to an unknown one."""
    names = [name for term in terms() for name in (term.name, *term.also, term.english)]
    containing = [name for name in names if len(fold(word)) > 2 and fold(word) in fold(name)]
    return list(dict.fromkeys([*nearest(word, names, 3), *containing]))[:4]


def _bare(word: str) -> str:
    return fold(word).strip("?!.\"'").replace(" ", "")
