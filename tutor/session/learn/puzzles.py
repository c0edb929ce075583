"""A run of puzzles: chosen for the learner, due again, or from a file."""

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, permutations

from tutor.course.position import Question
from tutor.course.schema import Puzzle
from tutor.course.themes import THEMES, theme_name
from tutor.notation.folding import excerpt
from tutor.progress.choosing import PuzzleChooser
from tutor.progress.mistakes import Due
from tutor.rules.cards import Suit
from tutor.rules.errors import Unreadable, because
from tutor.session.blocks import Para
from tutor.session.dialog import Dialog
from tutor.session.prompts import Leave
from tutor.session.quiz.asking import Quiz
from tutor.text.language import t

USUAL_COUNT = 10

_EVERY_SUIT_MOVED = [
    order for order in permutations(Suit) if all(new != old for new, old in zip(order, Suit, strict=True))
]


class _DueQuiz(Quiz):
    def __init__(self, dialog: Dialog, due: Due, rng: random.Random) -> None:
        super().__init__(dialog, due.question.with_suits(rng.choice(_EVERY_SUIT_MOVED)), "", "due")
        self.key, self.theme = due.key, due.theme

    def first_answered(self, missed: bool) -> None:
        self.dialog.learner.mistakes.reviewed(self.key, solved=self.clean)


def _new_quiz(dialog: Dialog, question: Question) -> Quiz:
    return Quiz(dialog, question, "", "puzzle", question.id if isinstance(question, Puzzle) else None)


def chosen_puzzles(dialog: Dialog, topic: str | None = None, count: int | None = None, seed: int | None = None) -> None:
    """Asks puzzles near the learner's rating. Raises ``Unreadable`` if there is none on the topic."""
    chooser = PuzzleChooser(dialog.library, dialog.learner.skills, random.Random(seed), dialog.settings.rules)
    if topic and not chooser.matching(topic):
        if topic in THEMES:
            raise Unreadable(because("theme_not_played", theme=theme_name(topic)))
        raise Unreadable(because("unknown_theme", text=excerpt(topic), options=THEMES))
    dialog.engine.prepare()

    def quizzes() -> Iterator[Quiz]:
        while True:
            with_coach = dialog.engine.at_hand
            quiz = _new_quiz(dialog, chooser.pick(topic, with_coach))
            if not with_coach and not quiz.can_be_judged():
                return  # The topic has only questions for the coach.
            yield quiz

    _run(dialog, quizzes(), count or USUAL_COUNT)


def written_puzzles(dialog: Dialog, puzzles: Sequence[Puzzle], count: int | None) -> None:
    """Asks the puzzles of a file, in their order."""
    _run(dialog, (_new_quiz(dialog, puzzle) for puzzle in puzzles), min(count or len(puzzles), len(puzzles)))


def due_puzzles(dialog: Dialog, theme: str | None = None, count: int | None = None, seed: int | None = None) -> None:
    """Asks the earlier mistakes that are due, with their suits changed."""
    mistakes, asked, rng = dialog.learner.mistakes, set[str](), random.Random(seed)
    if theme and theme not in THEMES and not PuzzleChooser(dialog.library, dialog.learner.skills, rng).matching(theme):
        raise Unreadable(because("unknown_theme", text=excerpt(theme), options=THEMES))
    dialog.engine.prepare()

    def quizzes() -> Iterator[Quiz]:
        while due := mistakes.due(theme, asked):
            asked.add(due.key)
            yield _DueQuiz(dialog, due, rng)

    if waiting := mistakes.count_due(theme):
        _run(dialog, quizzes(), min(count or waiting, waiting))
        return
    later = mistakes.next_due_at()
    dialog.tell(
        Para(t("session.due_later", day=later.astimezone().date()) if later and not theme else t("session.none_due"))
    )


def _run(dialog: Dialog, quizzes: Iterator[Quiz], count: int) -> None:
    skills = dialog.learner.skills
    tried = solved = 0
    with suppress(Leave):
        for number, quiz in enumerate(islice(filter(Quiz.can_be_judged, quizzes), count), 1):
            quiz.title = t("session.puzzle_title", number=number, count=count, theme=theme_name(quiz.theme))
            before = round(skills.overall().rating)
            quiz.ask()
            tried, solved = tried + 1, solved + quiz.clean
            rating = round(skills.overall().rating)
            quiz.conclude(t("session.rating", rating=rating, change=rating - before) if rating != before else None)
    if tried:
        dialog.tell(Para(t("session.puzzles_done", solved=solved, tried=tried, rating=round(skills.overall().rating))))
