"""Choosing the next puzzle: near the learner's rating, and more often from weak themes."""

import random
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from tutor.coach.playbook.principles import BY_ID
from tutor.course.generator import LEVEL_STEP, generate, generated_kinds, rating_of
from tutor.course.library import Library
from tutor.course.position import Question
from tutor.course.registry import kind_named, pose
from tutor.course.schema import LEVELS, Level, Puzzle
from tutor.course.themes import known_theme
from tutor.notation.folding import fold
from tutor.progress.skills import OVERALL, Skill, Skills
from tutor.rules.errors import Impossible, PhomError
from tutor.rules.house import DEFAULT_RULES, HouseRules

_AIM_BELOW = 60
"""Puzzles are picked a little under the rating, so that most are solved."""
_NEARNESS = 90
"""A puzzle is half as likely for every so many points from the aim."""
_WEAKNESS = 90
"""A theme is twice as likely for every so many points that it lies under the overall rating."""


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
    return tuple(known_theme(theme) or fold(theme) for theme in stated) or (kind_named(question.ask or "").theme,)


class PuzzleChooser:
    """Picks a learner's next puzzle, from the written ones and those that can be generated."""

    def __init__(self, library: Library, skills: Skills, rng: random.Random, rules: HouseRules = DEFAULT_RULES) -> None:
        self.library, self.skills, self.rng = library, skills, rng
        self.rules = None if rules == DEFAULT_RULES else rules
        """Those of the generated puzzles. A written one keeps its own."""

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
            found.append(Candidate(themes_of(puzzle), rating_of(posed, puzzle.level), kind.name, puzzle=puzzle))
        return found

    def matching(self, topic: str | None) -> list[Candidate]:
        """The candidates with ``topic`` as a theme, or failing that as their kind. With no topic, all of them.

        A principle of the playbook that has no puzzles of its own gets those of its theme.
        """
        themed = [each for each in self.candidates if topic is None or topic in each.themes]
        if not themed and topic in BY_ID:
            return self.matching(BY_ID[topic].theme)
        return themed or [each for each in self.candidates if each.kind == topic]

    def pick(self, topic: str | None = None, with_coach: bool = True) -> Question:
        """Picks the next question at random, favouring those near the learner's rating and those from weak themes.

        Puzzles that were tried before are picked only if there are no others. If ``with_coach`` is false, the same goes
        for puzzles that need the coach.
        """
        tried, skills = self.skills.tried(), self.skills.by_theme()
        pool = self.matching(topic)
        pool = [each for each in pool if with_coach or not kind_named(each.kind).by_coach] or pool
        pool = [each for each in pool if not each.puzzle or each.puzzle.id not in tried] or pool
        by_theme: dict[str, list[Candidate]] = {}
        for each in pool:
            by_theme.setdefault(topic or each.themes[0], []).append(each)
        # A theme's chance comes from its best-fitting puzzle, so that having many puzzles earns it nothing.
        fits = {theme: [_fit(each, theme, skills) for each in some] for theme, some in by_theme.items()}
        (theme,) = self.rng.choices(list(by_theme), [max(fits[theme]) * _need(theme, skills) for theme in by_theme])
        (chosen,) = self.rng.choices(by_theme[theme], fits[theme])
        return chosen.puzzle or self._generated(chosen)

    def _generated(self, chosen: Candidate) -> Question:
        """Generates a question for the candidate, at an easier level if the house rules allow none at its own."""
        seed = self.rng.getrandbits(48)
        for level in LEVELS[LEVELS.index(chosen.level or "easy") :: -1]:
            with suppress(Impossible):
                return generate(chosen.kind, level, seed, self.rules)
        return generate(chosen.kind, "easy", seed)


def _rating(theme: str, skills: Mapping[str, Skill]) -> float:
    """The learner's rating in a theme, blended with the overall one. The more tries, the more its own counts."""
    overall, own = skills.get(OVERALL, Skill()).rating, skills.get(theme, Skill())
    return overall + (own.rating - overall) * own.tries / (own.tries + 3)


def _fit(candidate: Candidate, theme: str, skills: Mapping[str, Skill]) -> float:
    distance = abs(candidate.rating - (_rating(theme, skills) - _AIM_BELOW)) / _NEARNESS
    return float(2 ** -min(distance, 40))


def _need(theme: str, skills: Mapping[str, Skill]) -> float:
    return float(2 ** max(-1.0, min(2.5, (_rating(OVERALL, skills) - _rating(theme, skills)) / _WEAKNESS)))
