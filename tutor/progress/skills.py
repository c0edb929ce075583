"""The learner's stored answers and Elo ratings. Only a first, unaided try at a puzzle changes a rating."""

import time
from typing import NamedTuple

from tutor.course.themes import ON_JUDGEMENT
from tutor.progress.store.database import Store

START = 900.0
OVERALL = ""
"""The theme under which the overall rating is kept. It is no longer shown, but ``stats --json`` has it."""
RULES, JUDGEMENT = "*rules", "*judgement"
"""The themes under which the ratings for knowing the rules, and for judging a position, are kept."""
MEANINGFUL = 8
"""A rating is shown once it rests on this many tries."""


class Skill(NamedTuple):
    """An Elo rating, overall or in one theme, with the number of rated tries and of those solved."""

    rating: float = START
    tries: int = 0
    solved: int = 0

    def after(self, difficulty: float, solved: bool, boldness: float = 240.0) -> "Skill":
        """The skill after one more rated try. Early tries move the rating most, so it settles within a few dozen."""
        step = max(24.0, boldness / (1 + self.tries / 6))
        surprise = solved - chance_of_solving(self.rating, difficulty)
        return Skill(self.rating + step * surprise, self.tries + 1, self.solved + solved)


def chance_of_solving(rating: float, difficulty: float) -> float:
    """The chance, by Elo's formula, that a learner with this rating solves a puzzle of this difficulty."""
    return float(1 / (1 + 10 ** ((difficulty - rating) / 400)))


def family_of(theme: str) -> str:
    """The rating, ``RULES`` or ``JUDGEMENT``, that most of a theme's puzzles count towards."""
    return JUDGEMENT if theme in ON_JUDGEMENT else RULES


class Answer(NamedTuple):
    """One answer that the learner gave, as it is stored."""

    source: str
    """``lesson``, ``puzzle`` or ``due``."""
    name: str | None
    kind: str
    theme: str
    text: str
    correct: bool
    aided: bool
    """After a hint or an earlier try."""
    question: str | None = None
    """For a first try that missed a lesson's question or a written puzzle, that question as JSON, for a teacher."""


class Skills:
    """The learner's stored answers and ratings."""

    def __init__(self, store: Store) -> None:
        self.store = store

    def by_theme(self) -> dict[str, Skill]:
        """The skill in each theme that has a rated try, with the overall one under ``OVERALL``."""
        return {row["theme"]: Skill(row["rating"], row["tries"], row["solved"]) for row in self.store.read("skills")}

    def overall(self) -> Skill:
        return self.by_theme().get(OVERALL, Skill())

    def themes(self) -> dict[str, Skill]:
        """The skill in each theme that has a rated try."""
        return {theme: skill for theme, skill in self.by_theme().items() if theme not in (OVERALL, RULES, JUDGEMENT)}

    def in_family(self, family: str) -> Skill:
        """The skill in ``RULES`` or ``JUDGEMENT``. Until it has a try of its own, it is made up from its themes."""
        if own := self.by_theme().get(family):
            return own
        skills = [skill for theme, skill in self.themes().items() if family_of(theme) == family]
        tries = sum(skill.tries for skill in skills)
        rating = sum(skill.rating * skill.tries for skill in skills) / tries if tries else START
        return Skill(rating, tries, sum(skill.solved for skill in skills))

    def tried(self) -> set[str]:
        """The ids of the written puzzles that the learner has tried."""
        return {row["puzzle"] for row in self.store.read("tried")}

    def record(self, answer: Answer, first: bool, difficulty: int, family: str | None = None) -> None:
        """Stores an answer, and rates it if it is the first, unaided answer to a puzzle that is new to the learner.

        It counts towards the rating of this ``family``, or else that of its theme.
        """

        def work() -> None:
            self.store.put("answers", None, time.time(), *answer)
            if not first or answer.source == "lesson":
                return
            self.store.add_to_tally("puzzles_tried")
            new = not any(self.store.read("tried", "WHERE puzzle = ?", answer.name))
            if new and answer.name is not None:
                self.store.put("tried", answer.name)
            if new and answer.source == "puzzle" and not answer.aided:
                self._rate(answer, difficulty, family or family_of(answer.theme))

        self.store.change(work)

    def answers(self) -> list[Answer]:
        """Every answer that was given, the earliest first."""
        columns = ("source", "name", "kind", "theme", "answer", "correct", "aided", "question")
        return [Answer(*(row[column] for column in columns)) for row in self.store.read("answers")]

    def _rate(self, answer: Answer, difficulty: int, family: str) -> None:
        before, overall = self.in_family(family), self.overall().after(difficulty, answer.correct)
        theme = self.by_theme().get(answer.theme, Skill(before.rating))
        self.store.put("skills", OVERALL, *overall)
        self.store.put("skills", family, *before.after(difficulty, answer.correct))
        self.store.put("skills", answer.theme, *theme.after(difficulty, answer.correct, boldness=160.0))
