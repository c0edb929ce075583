"""Does `phom today` find the principle that a learner breaks?

usage: python benchmarks/learners.py [RUNS] [PRINCIPLE...]

A simulated learner plays by the playbook, but breaks one principle a third of the times that it decides a move. It
skips the placement, and runs the real session day after day. A run succeeds when the day's principle is the broken
one, chosen for its cost and not merely in its turn, within five days. To save time the playbook alone picks and judges
the questions, and the coach reviews the hands on 2,048 deals.
"""

import random
import sys
from collections import Counter
from contextlib import closing
from datetime import date, timedelta
from functools import partial
from unittest.mock import patch

from tutor.coach import advisor
from tutor.coach.engine.loader import Engine
from tutor.coach.playbook.judging import ByTheBook
from tutor.coach.playbook.principles import BY_ID
from tutor.coach.search.pricing import price
from tutor.course.kinds.by_the_book import ByBook
from tutor.course.library import Library
from tutor.progress.learner import Learner
from tutor.progress.settings import Settings
from tutor.progress.store.database import Store
from tutor.rules.clock import Phase
from tutor.rules.moves import DeclareU, Discard
from tutor.session.dialog import Dialog
from tutor.session.play.coached import CoachedHand
from tutor.session.play.hand import HandTurn
from tutor.session.quiz.asking import Quiz
from tutor.session.replies import Command, Typed
from tutor.session.train import today
from tutor.ui.pages.writing import write_page

ENGINE, LIBRARY, DAYS = Engine(), Library(), 5


class GoesOn:
    """A front end that presses Enter."""

    scripted, has_clock = False, False

    def ask(self, prompt):
        return Typed("")

    follow = busy = farewell = lambda self, *anything: None


def moves_of(view, weakness, rng):
    book = ByTheBook(view)
    tempting = book.tempting(weakness)
    return tempting if tempting and rng.random() < 1 / 3 else book.ranked[0]


def answer_of(quiz, weakness, rng):
    puzzle = quiz.puzzle
    if quiz.tries or not isinstance(puzzle, ByBook):  # It has been told that it was wrong, or has met this before.
        return puzzle.solution() if not puzzle.by_coach else Command.ANSWER
    *_, last = moves = moves_of(puzzle.view, weakness, rng)
    if puzzle.asks_u:
        return "yes" if last == DeclareU() else "no"
    return moves if puzzle.view.phase is Phase.LAY else last.card if isinstance(last, Discard) else str(last)


def days_to_find(weakness, run):
    rng, learner = random.Random(f"{weakness.id} {run}"), Learner(Store())
    why, reasons = today.why_text, []

    def note_why(learner, principle):
        reasons.append(principle is weakness is learner.principles.costliest())
        return why(learner, principle)

    with (
        patch.object(Quiz, "_answer", lambda quiz, marked: answer_of(quiz, weakness, rng)),
        patch.object(HandTurn, "decide", lambda turn, notes: moves_of(turn.start, weakness, rng)),
        patch.object(CoachedHand, "doubt", lambda *anything: None),
        patch.object(today, "why_text", note_why),
        patch.object(today, "date") as calendar,
        closing(Dialog(GoesOn(), learner, Settings(think_again=False), LIBRARY, ENGINE, write_page)) as dialog,
    ):
        for day in range(DAYS):
            calendar.today.return_value = date.today() + timedelta(day)
            today.today(dialog, rng.getrandbits(32))
            if any(reasons):
                return day + 1
    return None


def main(runs, names):
    ENGINE.wait()
    ByBook.is_clear, ByBook.coach_agrees = lambda puzzle: True, False
    advisor.price = partial(price, samples=2048)
    for name in names:
        days = Counter(days_to_find(BY_ID[name], run) for run in range(runs))
        print(
            f"{name}: found in {runs - days[None]} of {runs}; by day {[days[day + 1] for day in range(DAYS)]}",
            flush=True,
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10, sys.argv[2:] or list(BY_ID))
