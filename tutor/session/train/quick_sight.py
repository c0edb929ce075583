"""Quick sight: outs, safe cards, eats and lays against the clock, getting harder."""

import random
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from tutor.course.generator import generate
from tutor.course.schema import LEVELS
from tutor.session.blocks import Page, Para
from tutor.session.dialog import Dialog
from tutor.session.prompts import Leave, Prompt, TimeUp
from tutor.session.quiz.asking import UncountedQuiz
from tutor.text.language import t
from tutor.text.phrases import joined

SECONDS = 180
QUESTIONS_WITH_NO_CLOCK = 12
_KINDS = ("completes", "safe-cards", "eat", "finish")
_RIGHT_FOR_A_LEVEL = 4


class _Glimpse(UncountedQuiz):
    one_try = True


def _kinds(rng: random.Random) -> Iterator[str]:
    while True:
        yield from rng.sample(_KINDS, len(_KINDS))


def quick_sight(dialog: Dialog, seed: int | None = None) -> None:
    """Plays one round, and keeps the personal best. Where there is no clock, a round is a fixed number of questions."""
    timed, days, name = dialog.front.has_clock, dialog.learner.days, t("home.entry.quick.name")
    game = "quick sight" if timed else "quick sight with no clock"
    best, score, left, rng = days.best(game), 0, float(SECONDS), random.Random(seed)
    rules = (
        t("train.quick.timed", minutes=SECONDS // 60)
        if timed
        else t("train.quick.untimed", count=QUESTIONS_WITH_NO_CLOCK)
    )
    dialog.pause(Prompt(name, Page((Para(joined(rules, t("train.quick.best", best=best) if best else None)),))))
    with suppress(TimeUp, Leave):
        for number, kind in enumerate(islice(_kinds(rng), None if timed else QUESTIONS_WITH_NO_CLOCK), 1):
            level = LEVELS[min(score // _RIGHT_FOR_A_LEVEL, len(LEVELS) - 1)]
            title = t("train.quick.title", name=name, number=number, score=score)
            quiz = _Glimpse(dialog, generate(kind, level, rng.getrandbits(48)), title, "puzzle")
            ends = time.monotonic() + left
            dialog.deadline = ends if timed else None
            try:
                quiz.ask()
            finally:
                dialog.deadline = None
            left = ends - time.monotonic()
            if quiz.clean:
                days.note_score(game, score := score + 1)
            else:
                quiz.conclude(t("train.quick.stopped") if timed else None)
    verdict = t("train.quick.new_best") if score > best else t("train.quick.best", best=best) if best else None
    result = Para(joined(t("train.quick.score", score=score), verdict), "good" if score > best else "strong")
    with suppress(Leave):
        dialog.pause(Prompt(name, Page((result,))))
    dialog.farewell([result])
