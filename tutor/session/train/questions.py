"""Questions on the playbook: a principle's drill, and a mistake that comes back with a fresh position after it."""

import random
from collections.abc import Iterator
from contextlib import closing
from itertools import permutations

from tutor.coach.playbook.judging import ByTheBook
from tutor.coach.playbook.principles import BY_ID, PLAYBOOK, Principle
from tutor.progress.mistakes import Due
from tutor.rules.cards import Suit
from tutor.session.dialog import Dialog
from tutor.session.quiz.asking import Quiz
from tutor.session.train.supply import Supply

_EVERY_SUIT_MOVED = [
    order for order in permutations(Suit) if all(new != old for new, old in zip(order, Suit, strict=True))
]


class DueQuiz(Quiz):
    """A mistake that is due, with its suits changed."""

    def __init__(self, dialog: Dialog, due: Due, rng: random.Random) -> None:
        super().__init__(dialog, due.question.with_suits(rng.choice(_EVERY_SUIT_MOVED)), "", "due")
        self.key, self.theme, self.seed = due.key, due.theme, rng.getrandbits(48)

    def first_answered(self, missed: bool) -> None:
        self.dialog.learner.mistakes.reviewed(self.key, solved=self.clean)

    @property
    def principle(self) -> Principle | None:
        """The idea behind the mistake; None for a question on the rules, or one that the playbook does not decide."""
        if self.theme in BY_ID or not (self.puzzle.by_coach and self.puzzle.name.startswith(("best", "eat", "safest"))):
            return BY_ID.get(self.theme)
        book = ByTheBook(self.question.game.view())
        deciding = [each for each in PLAYBOOK if book.tempting(each)]
        return next((each for each in deciding if each.theme == self.theme), deciding[-1] if deciding else None)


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
