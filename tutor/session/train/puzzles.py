"""A run of puzzles: chosen for the learner, due again, or from a file."""

import random
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from itertools import islice

from tutor.coach.playbook.principles import BY_ID, Principle
from tutor.course.index import newcomers_path
from tutor.course.position import Question
from tutor.course.schema import Puzzle
from tutor.course.themes import THEMES, theme_name
from tutor.course.vocabulary import term_ids
from tutor.notation.folding import excerpt
from tutor.progress.choosing import PuzzleChooser, family_of_kind
from tutor.progress.skills import MEANINGFUL, Skill
from tutor.rules.errors import Unreadable, because
from tutor.session.blocks import Page, Para
from tutor.session.dialog import Dialog
from tutor.session.prompts import Leave, Prompt
from tutor.session.quiz.asking import Quiz
from tutor.session.stats import ratings_text
from tutor.session.train.questions import DueQuiz, drill_quizzes, near_miss_text, with_follow_up
from tutor.session.train.supply import Supply
from tutor.text.language import t
from tutor.text.phrases import joined
from tutor.text.playbook import name_of, text_of

USUAL_COUNT = 10


def _new_quiz(dialog: Dialog, question: Question) -> Quiz:
    return Quiz(dialog, question, "", "puzzle", question.id if isinstance(question, Puzzle) else None)


def chosen_puzzles(dialog: Dialog, topic: str | None = None, count: int | None = None, seed: int | None = None) -> None:
    """Asks puzzles near the learner's rating, or a principle's drill. Raises ``Unreadable`` for an unknown topic."""
    if topic in BY_ID:
        return drill(dialog, BY_ID[topic], count or USUAL_COUNT, seed)
    chooser = PuzzleChooser(dialog.library, dialog.learner.skills, random.Random(seed), dialog.settings.rules)
    chooser.untaught, chooser.is_regular = _untaught(dialog), dialog.learner.days.start() == "placed"
    if not topic and not chooser.matching(None):
        return dialog.tell(Para(t("session.lessons_first")))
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

    return _run(dialog, quizzes(), count or USUAL_COUNT)


def _untaught(dialog: Dialog) -> frozenset[str]:
    """The terms that a newcomer's lessons have yet to teach. A newcomer has said so, or is on the first chapter."""
    course, lessons, start = dialog.learner.course, dialog.library.lessons, dialog.learner.days.start()
    opened, path = course.opened(), newcomers_path(lessons)
    on_the_path = any(each.id in opened for each in path) and not all(course.of_lesson(each).done for each in path)
    if not (start == "newcomer" or (start is None and on_the_path)):
        return frozenset()
    return frozenset(term_ids(word for each in lessons if not course.of_lesson(each).done for word in each.teaches))


def drill(dialog: Dialog, principle: Principle, count: int = USUAL_COUNT, seed: int | None = None) -> None:
    """Asks fresh positions on one principle, mixed with near misses."""
    name = name_of(principle)
    with closing(Supply.drill(dialog, principle, count, seed)) as supply:
        if not dialog.front.scripted:  # The first question is found meanwhile.
            page = Page((Para(text_of(principle), "strong"), Para(t("train.near_misses"))))
            dialog.pause(Prompt(t("stats.drill", name=name), page))
        _run(dialog, drill_quizzes(dialog, supply), count, principle)


def written_puzzles(dialog: Dialog, puzzles: Sequence[Puzzle], count: int | None) -> None:
    """Asks the puzzles of a file, in their order."""
    _run(dialog, (_new_quiz(dialog, puzzle) for puzzle in puzzles), min(count or len(puzzles), len(puzzles)))


def due_puzzles(dialog: Dialog, theme: str | None = None, count: int | None = None, seed: int | None = None) -> None:
    """Asks the earlier mistakes that are due, with their suits changed, each followed by its idea in new cards."""
    mistakes, asked, rng = dialog.learner.mistakes, set[str](), random.Random(seed)
    chooser = PuzzleChooser(dialog.library, dialog.learner.skills, rng)
    if theme and theme not in (*THEMES, *BY_ID) and not chooser.matching(theme):
        raise Unreadable(because("unknown_theme", text=excerpt(theme), options=THEMES))
    dialog.engine.prepare()

    def quizzes() -> Iterator[Quiz]:
        while due := mistakes.due(theme, asked):
            asked.add(due.key)
            yield DueQuiz(dialog, due, rng)

    if waiting := mistakes.count_due(theme):
        _run(dialog, quizzes(), min(count or waiting, waiting))
        return
    later = mistakes.next_due_at()
    dialog.tell(
        Para(t("session.due_later", day=later.astimezone().date()) if later and not theme else t("session.none_due"))
    )


def _run(dialog: Dialog, quizzes: Iterator[Quiz], count: int, drilled: Principle | None = None) -> None:
    """Asks this many. In a drill every title names the ``drilled`` principle, so as not to give a near miss away."""
    results: list[bool] = []
    with suppress(Leave):
        for number, first in enumerate(islice(filter(Quiz.can_be_judged, quizzes), count), 1):
            for quiz in with_follow_up(first) if isinstance(first, DueQuiz) else [first]:
                theme = theme_name(drilled.id if drilled else quiz.theme) if quiz is first else t("train.same_idea")
                quiz.title = t("session.puzzle_title", number=number, count=count, theme=theme)
                before = dialog.learner.skills.in_family(family_of_kind(quiz.puzzle))
                quiz.ask()
                results.append(quiz.clean)
                quiz.conclude(joined(drilled and near_miss_text(quiz, drilled), _rating_change(quiz, before)))
    if results:
        said = t("session.puzzles_done", solved=sum(results), tried=len(results))
        dialog.tell(Para(joined(said, ratings_text(dialog.learner))))


def _rating_change(quiz: Quiz, before: Skill) -> str | None:
    now = quiz.dialog.learner.skills.in_family(family_of_kind(quiz.puzzle))
    change, family = round(now.rating) - round(before.rating), "judgement" if quiz.puzzle.judgement else "rules"
    return (
        t(f"session.rating.{family}", rating=round(now.rating), change=change)
        if change and now.tries >= MEANINGFUL
        else None
    )
