"""Five minutes of questions that find where somebody who has played before should start."""

import random
from contextlib import closing

from tutor.coach.playbook.principles import PLAYBOOK
from tutor.course.generator import generate
from tutor.notation.folding import fold
from tutor.session.blocks import Page, Para
from tutor.session.dialog import Dialog
from tutor.session.prompts import Prompt
from tutor.session.quiz.asking import Quiz
from tutor.session.train.supply import Supply
from tutor.text.language import t
from tutor.text.phrases import joined
from tutor.text.playbook import name_of

_ON_THE_RULES = {"find-phom": "phom", "eat": "eating", "discardable": "bound", "send": "gui"}
"""The kinds that test the rules, each with the lesson to take if it is missed."""
_MOST_MISSED = 2
"""Whoever misses more of those starts with the first chapter."""


class _PlacementQuiz(Quiz):
    one_try = True

    def first_answered(self, missed: bool) -> None:
        self.note_principle(missed)


def placement(dialog: Dialog, seed: int | None = None) -> None:
    """Asks a few questions on the rules and then one on each principle, with one try each, and says where to start."""
    rng, title, count = random.Random(seed), t("home.entry.placement.name"), len(_ON_THE_RULES) + len(PLAYBOOK)

    if dialog.learner.days.start() is None:
        dialog.learner.days.note_start("regular")

    def is_right(quiz: Quiz, number: int) -> bool:
        quiz.title = t("session.lesson_title", title=title, step=number, steps=count)
        quiz.ask()
        quiz.conclude()
        return quiz.clean

    with closing(Supply.mixed(dialog, rng.sample(PLAYBOOK, len(PLAYBOOK)), rng.getrandbits(48))) as supply:
        dialog.pause(Prompt(title, Page((Para(t("train.placement.about", count=count)),))))
        missed = []
        for number, (kind, lesson) in enumerate(_ON_THE_RULES.items(), 1):
            question = generate(kind, "medium", rng.getrandbits(48))
            missed += [] if is_right(_PlacementQuiz(dialog, question, "", "puzzle"), number) else [lesson]
        if len(missed) > _MOST_MISSED:
            dialog.learner.days.note_start("newcomer")
            return dialog.pause(Prompt(title, Page((Para(t("train.placement.rules_first"), "strong"),))))
        numbers = range(len(_ON_THE_RULES) + 1, count + 1)
        solved = sum(is_right(_PlacementQuiz(dialog, supply.take(), "", "puzzle"), number) for number in numbers)
    dialog.learner.days.note_start("placed")
    principle = dialog.learner.principles.costliest()
    lessons = [str(each.title) for each in dialog.library.lessons if fold(each.id) in missed]
    said = joined(
        t("train.placement.rules_shaky", lessons=lessons) if lessons else t("train.placement.rules_known"),
        t("train.placement.judged", solved=solved, asked=len(PLAYBOOK)),
    )
    start = t("train.placement.start", name=name_of(principle)) if principle else t("train.placement.start_any")
    return dialog.pause(Prompt(title, Page((Para(said), Para(start, "strong")))))
