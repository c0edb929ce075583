"""What a day's training is made of, and a deal in which its principle comes up."""

import random
from collections.abc import Callable

from tutor.coach.playbook.judging import ByTheBook
from tutor.coach.playbook.principles import Principle
from tutor.coach.players import bots
from tutor.files.hands.records import Record
from tutor.files.hands.sittings import Plan, Task
from tutor.progress.learner import Learner
from tutor.progress.settings import Settings
from tutor.session.practice.match import new_deal

_MOST_DUE = 2
_MOST_DEALS = 150


def new_plan(learner: Learner) -> Plan:
    """About ten minutes. While no principle stands out, more of them go to questions on all the principles."""
    due, principle = min(learner.mistakes.count_due(), _MOST_DUE), learner.principles.costliest()
    checks, drills, hands = (3, 8, 2) if principle else (12, 5, 1)
    counts: dict[Task, int] = {"due": due, "check": checks, "focus": 1, "drill": drills, "hand": hands}
    tasks = tuple(task for task, count in counts.items() for _ in range(count))
    return Plan(tasks=tasks, principle=principle and principle.id)


def principle_for_today(learner: Learner) -> Principle:
    """The principle that costs the learner most, or if none does, the one that they have met least."""
    return learner.principles.costliest() or learner.principles.least_known(1)[0]


def deal_for(principle: Principle, settings: Settings, rng: random.Random, tick: Callable[[], None]) -> Record:
    """A shuffled deal in which the principle decides one of the learner's moves, if they play by the playbook.

    Its opponents are the learner's usual bots, with ``expert`` for the coach, whose moves take too long to foresee.
    """
    others = settings.bots if settings.bots in bots.QUICK_BOTS else "expert"
    for _ in range(_MOST_DEALS):
        tick()
        record = new_deal(settings.players, rng.getrandbits(32), others, settings.rules)
        game = record.replay()[-1]
        while not game.outcome:
            view = game.view()
            book = ByTheBook(view) if view.seat == record.learner else None
            if book and book.tempting(principle):
                return record
            for move in book.ranked[0] if book else bots.QUICK_BOTS[others](view, record.seed or 0):
                game = game.play(move)
    return record
