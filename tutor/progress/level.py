"""The learner's level: the chips a hand that their own decisions give away, as the coach prices them."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import groupby
from math import sqrt
from typing import NamedTuple

from tutor.progress.hands import Hands, Reviewed

WINDOW = 30
"""The level is taken over this many of the latest hands that had an unaided decision."""
ENOUGH = 8
"""With fewer whole hands' worth of decisions, the level says too little to be given a grade on screen."""
BOT_LEVELS = {"easy": 2.75, "normal": 0.96, "hard": 0.6, "playbook": 0.54, "expert": 0.39}
"""The bots on the same scale, from benchmarks/levels.py."""
_GRADES = {"master": 0.5, "strong": 0.8, "fair": 1.3, "casual": 2.2, "beginner": float("inf")}
"""Each grade, and the cost below which it is given."""
_GUESSED_HANDS = 3
"""A few hands say little about their own spread, so a usual spread is mixed in with the weight of this many."""
_MOST_READ, _MOST_POINTS = 600, 12


class Level(NamedTuple):
    """Chips given away a hand, with its 95% interval. ``weight`` counts a partly aided hand as part of one."""

    hands: int
    weight: float
    cost: float
    ci: float

    @property
    def grade(self) -> str:
        return next(grade for grade, limit in _GRADES.items() if round(self.cost, 1) < limit)

    @property
    def enough(self) -> bool:
        return self.weight >= ENOUGH


def level_of(hands: Sequence[Reviewed]) -> Level | None:
    """The level that these hands show; None if they have no unaided decision."""
    counted = [each.assessment for each in hands if each.assessment.share]
    if not counted:
        return None
    weight = sum(each.share for each in counted)
    cost = sum(each.cost for each in counted) / weight
    squares = sum((each.cost - cost * each.share) ** 2 for each in counted)
    usual = 0.5 + 0.8 * cost
    variance = (squares + _GUESSED_HANDS * usual**2) / (max(weight - 1, 0) + _GUESSED_HANDS)
    return Level(len(counted), weight, cost, 1.96 * sqrt(variance / weight))


def counted_hands(hands: Hands, most: int = WINDOW) -> list[Reviewed]:
    """The latest hands that had an unaided decision, newest first."""
    return [each for each in hands.reviewed(min(3 * most, _MOST_READ)) if each.assessment.share][:most]


def level_now(hands: Hands) -> Level | None:
    return level_of(counted_hands(hands))


def halves(hands: Hands) -> tuple[Level, Level] | None:
    """The level over the earlier and the later half of the last two windows; None while they are too short."""
    counted = counted_hands(hands, 2 * WINDOW)
    earlier, later = level_of(counted[len(counted) // 2 :]), level_of(counted[: len(counted) // 2])
    return (earlier, later) if earlier and later and min(earlier.weight, later.weight) >= ENOUGH / 2 else None


def day_of(hand: Reviewed) -> date:
    """The day on which the hand was reviewed, by the learner's own clock."""
    return date.fromtimestamp(hand.at)


def history(hands: Hands) -> list[tuple[date, float]]:
    """The level as it stood at the end of each week with play, oldest first; at first, at the end of each day."""
    counted = counted_hands(hands, _MOST_READ)
    by_day = len(set(map(day_of, counted))) <= _MOST_POINTS

    def period(place: int) -> date:
        day = day_of(counted[place])
        return day if by_day else day - timedelta(day.weekday())

    ends = [(start, next(places)) for start, places in groupby(range(len(counted)), key=period)][:_MOST_POINTS]
    return [(start, level.cost) for start, end in ends[::-1] if (level := level_of(counted[end : end + WINDOW]))]


class Run(NamedTuple):
    """The result of one day's hands, and what the play cost. The rest of the result is luck."""

    day: date
    hands: int
    chips: int
    play: float


def latest_run(hands: Hands) -> Run | None:
    """The hands of the latest day with play, as far as their results are known."""
    known = [each for each in hands.reviewed(100) if each.assessment.chips is not None]
    if not known:
        return None
    run = [each.assessment for each in known if day_of(each) == day_of(known[0])]
    return Run(day_of(known[0]), len(run), sum(each.chips or 0 for each in run), sum(each.play for each in run))
