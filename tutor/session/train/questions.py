"""Questions on the playbook: a principle's drill, and a mistake that comes back with a fresh position after it."""

import random
from collections.abc import Iterator
from contextlib import closing

from tutor.coach.playbook.principles import BY_ID, Principle
from tutor.progress.mistakes import Due
from tutor.rules.cards import EVERY_SUIT_MOVED
from tutor.session.dialog import Dialog
from tutor.session.quiz.asking import Quiz
from tutor.session.train.supply import Supply
from tutor.text.language import t
from tutor.text.playbook import name_of


class DueQuiz(Quiz):
    """A mistake that is due, with its suits changed."""

    def __init__(self, dialog: Dialog, due: Due, rng: random.Random) -> None:
        super().__init__(dialog, due.question.with_suits(rng.choice(EVERY_SUIT_MOVED)), "", "due")
        self.key, self.theme, self.seed = due.key, due.theme, rng.getrandbits(48)

    def first_answered(self, missed: bool) -> None:
        self.dialog.learner.mistakes.reviewed(self.key, solved=self.clean)

    @property
    def principle(self) -> Principle | None:
        """The idea behind the mistake; None for a question on the rules, or an exception to the playbook."""
        advice = None if self.theme in BY_ID else self.puzzle.advice
        return advice.reason.principle if advice else BY_ID.get(self.theme)


class FreshQuiz(Quiz):
    """The next position of a supply. A miss brings its principle back, so these very cards need not return."""

    def __init__(self, supply: Supply) -> None:
        super().__init__(supply.dialog, supply.take(), "", "puzzle")

    def first_answered(self, missed: bool) -> None:
        self.note_principle(missed)


def drill_quizzes(dialog: Dialog, supply: Supply) -> Iterator[Quiz]:
    """The supply's questions, one after another."""
    while True:
        yield Quiz(dialog, supply.take(), "", "puzzle")


def with_follow_up(quiz: DueQuiz) -> Iterator[Quiz]:
    """The mistake, and then a fresh position on its principle, which is found while the first is being answered."""
    if not (principle := quiz.principle):
        yield quiz
        return
    with closing(Supply.mixed(quiz.dialog, [principle], quiz.seed)) as supply:
        yield quiz
        yield FreshQuiz(supply)


def near_miss_text(quiz: Quiz, drilled: Principle) -> str | None:
    """In a principle's drill, says so if another principle decided this position."""
    other = BY_ID.get(quiz.question.principle or "", drilled)
    if other is not drilled and (advice := quiz.puzzle.advice):
        other = advice.reason.principle or other  # The explanation above names this one.
    return None if other is drilled else t("train.was_near_miss", drilled=name_of(drilled), other=name_of(other))
