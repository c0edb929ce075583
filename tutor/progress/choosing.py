"""Choosing the next puzzle: near the learner's rating, and more often from weak themes."""

import random
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from tutor.course.generator import LEVEL_STEP, generate, generated_kinds, rating_of
from tutor.course.kind import AnyKind
from tutor.course.library import Library
from tutor.course.position import Question
from tutor.course.registry import kind_named, pose
from tutor.course.schema import LEVELS, Level, Puzzle
from tutor.course.themes import known_theme
from tutor.course.vocabulary import terms_of_kind, terms_of_question
from tutor.notation.folding import fold
from tutor.progress.skills import JUDGEMENT, MEANINGFUL, RULES, Skill, Skills, family_of
from tutor.rules.errors import Impossible, PhomError
from tutor.rules.house import DEFAULT_RULES, HouseRules

_AIM_BELOW = 60
"""Puzzles are picked a little under the rating, so that most are solved."""
_NEARNESS = 90
"""A puzzle is half as likely for every so many points from the aim."""
_WEAKNESS = 90
"""A theme is twice as likely for every so many points that it lies under its family's rating."""
_STRONG = 1200
"""From this rating in either family on, rules are seldom asked, and bookkeeping not at all."""
_BOOKKEEPING = ("pay", "rank", "points", "stock", "origin", "is-phom", "mom")
_FOR_THE_STRONG = {RULES: 0.15, JUDGEMENT: 0.85}
_MOST_DRAWS = 40


class Candidate(NamedTuple):
    """A puzzle that could be asked next: a written one, or a kind and a level from which to generate one."""

    themes: tuple[str, ...]
    rating: int
    kind: str
    level: Level | None = None
    puzzle: Puzzle | None = None


def themes_of(question: Question) -> tuple[str, ...]:
    """A question's themes, the main one first: those that its puzzle states, or else its kind's."""
    stated = question.themes if isinstance(question, Puzzle) else ()
    stated = stated or tuple(filter(None, [question.principle]))
    return tuple(known_theme(theme) or fold(theme) for theme in stated) or (kind_named(question.ask or "").theme,)


class PuzzleChooser:
    """Picks a learner's next puzzle, from the written ones and those that can be generated."""

    def __init__(self, library: Library, skills: Skills, rng: random.Random, rules: HouseRules = DEFAULT_RULES) -> None:
        self.library, self.skills, self.rng = library, skills, rng
        self.rules = None if rules == DEFAULT_RULES else rules
        """Those of the generated puzzles. A written one keeps its own."""
        self.untaught: frozenset[str] = frozenset()
        """The ids of the terms that a newcomer has yet to meet, which only a puzzle on a named topic may use."""
        self.is_regular = False
        """Whether the learner has shown that they know the rules."""

    @cached_property
    def candidates(self) -> list[Candidate]:
        """Every generated kind at every level, and the written puzzles, less retired ones and those found faulty."""
        found = [
            Candidate((kind.theme,), kind.base_rating + LEVEL_STEP * step, kind.name, level)
            for kind in generated_kinds()
            if not (self.rules and kind.pointless_under(self.rules))
            for step, level in enumerate(LEVELS)
        ]
        for puzzle in (each for each in self.library.puzzles.values() if not each.retired):
            try:
                kind = kind_named(puzzle.ask or "")
                # Replaying hundreds of shipped records here would slow the start; they are checked when asked.
                posed = kind(puzzle) if kind.by_coach else pose(puzzle)
            except PhomError:
                continue  # A teacher's faulty puzzle, which `phom check` explains.
            if kind.name == "pay" and puzzle.house != (self.rules or DEFAULT_RULES):
                continue  # Its sum would be wrong at the learner's own table.
            found.append(Candidate(themes_of(puzzle), rating_of(posed, puzzle.level), kind.name, puzzle=puzzle))
        return found

    def matching(self, topic: str | None) -> list[Candidate]:
        """The candidates with ``topic`` as a theme, or failing that as their kind. With no topic, all that suit."""
        if topic is None:
            return [each for each in self.candidates if self._suits(kind_named(each.kind))]
        themed = [each for each in self.candidates if topic in each.themes]
        return themed or [each for each in self.candidates if each.kind == topic]

    def _suits(self, kind: type[AnyKind]) -> bool:
        too_plain = kind.name in _BOOKKEEPING and self._is_strong
        return not too_plain and self.untaught.isdisjoint(terms_of_kind(kind) if self.untaught else ())

    @cached_property
    def _is_strong(self) -> bool:
        skills = map(self.skills.in_family, (RULES, JUDGEMENT))
        return self.is_regular or any(each.tries >= MEANINGFUL and each.rating >= _STRONG for each in skills)

    def pick(self, topic: str | None = None, with_coach: bool = True) -> Question:
        """Picks the next question at random, favouring those near the learner's rating and those from weak themes.

        Puzzles that were tried before are picked only if there are no others. If ``with_coach`` is false, the same goes
        for puzzles that need the coach.
        """
        vars(self).pop("_is_strong", None)
        tried, skills = self.skills.tried(), self.skills.by_theme()
        skills |= {family: self.skills.in_family(family) for family in (RULES, JUDGEMENT)}
        pool = self.matching(topic)
        pool = [each for each in pool if with_coach or not kind_named(each.kind).by_coach] or pool
        pool = [each for each in pool if not each.puzzle or each.puzzle.id not in tried] or pool
        groups: dict[tuple[str, str], list[Candidate]] = {}
        for each in pool:
            groups.setdefault((topic or each.themes[0], family_of_kind(kind_named(each.kind))), []).append(each)
        # A theme's chance comes from its best-fitting puzzle, so that having many puzzles earns it nothing.
        fits = {key: [_fit(each, *key, skills) for each in some] for key, some in groups.items()}
        chances = {key: max(fits[key]) * _need(*key, skills) for key in groups}
        if self._is_strong:
            totals = {family: sum(chances[key] for key in groups if key[1] == family) for family in _FOR_THE_STRONG}
            chances = {key: chance / totals[key[1]] * _FOR_THE_STRONG[key[1]] for key, chance in chances.items()}
        for _ in range(_MOST_DRAWS):
            (key,) = self.rng.choices(list(groups), list(chances.values()))
            (chosen,) = self.rng.choices(groups[key], fits[key])
            question = chosen.puzzle or self._generated(chosen)
            if topic or not self.untaught or self.untaught.isdisjoint(terms_of_question(question)):
                break
        return question

    def _generated(self, chosen: Candidate) -> Question:
        """Generates a question for the candidate, at an easier level if the house rules allow none at its own."""
        seed = self.rng.getrandbits(48)
        for level in LEVELS[LEVELS.index(chosen.level or "easy") :: -1]:
            with suppress(Impossible):
                return generate(chosen.kind, level, seed, self.rules)
        return generate(chosen.kind, "easy", seed)


def family_of_kind(kind: type[AnyKind] | AnyKind) -> str:
    """The rating that a kind's puzzles count towards."""
    return JUDGEMENT if kind.judgement else RULES


def _rating(theme: str, family: str, skills: Mapping[str, Skill]) -> float:
    """The learner's rating in a theme, blended with its family's. The more tries, the more its own counts."""
    own = skills.get(theme, Skill()) if family_of(theme) == family else Skill()
    return skills[family].rating + (own.rating - skills[family].rating) * own.tries / (own.tries + 3)


def _fit(candidate: Candidate, theme: str, family: str, skills: Mapping[str, Skill]) -> float:
    distance = abs(candidate.rating - (_rating(theme, family, skills) - _AIM_BELOW)) / _NEARNESS
    return float(2 ** -min(distance, 40))


def _need(theme: str, family: str, skills: Mapping[str, Skill]) -> float:
    return float(2 ** max(-1.0, min(2.5, (skills[family].rating - _rating(theme, family, skills)) / _WEAKNESS)))
