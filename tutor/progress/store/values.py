"""Checks for the values in each column of the store. SQLite notices a damaged page, but not a damaged value."""

import json
from collections.abc import Callable, Mapping
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import Any

from tutor.files.hands.record_files import record_from_json
from tutor.files.hands.records import LARGEST_TOTAL
from tutor.files.hands.scores import Heading, SettledHand
from tutor.files.hands.sittings import Draft, Plan, Sitting
from tutor.files.yaml.shapes import load_json
from tutor.rules.errors import PhomError

WRONG_DATA = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)
Check = Callable[[Any], object]
"""Gives something false, or raises, if the value cannot be right."""


def _between(lowest: float, highest: float, whole: bool = True) -> Check:
    return lambda value: isinstance(value, int if whole else int | float) and lowest <= value <= highest


def _text(value: object) -> bool:
    return isinstance(value, str) and value.encode() is not None  # A lone surrogate raises.


_flag, _count, _total = _between(0, 1), _between(0, LARGEST_TOTAL), _between(-LARGEST_TOTAL, LARGEST_TOTAL)
_chips = _between(0, LARGEST_TOTAL, whole=False)
_rating = _between(-5000, 10_000, whole=False)
_moment = _between(0, 3 * 10**10, whole=False)
"""Seconds from 1970, up to about the year 2900. Windows has no dates beyond 3000."""


def _date(text: str) -> bool:
    moment = datetime.fromisoformat(text)
    return moment.utcoffset() == timedelta(0) and bool(_moment(moment.timestamp()))


def _schedule(text: str) -> bool:
    """Whether the text is a valid review schedule: an ``fsrs.Card`` as JSON, or empty, as version 1 could leave it."""
    if text == "":
        return True
    card = json.loads(text)
    return all(
        (
            _count(card["card_id"]),
            (card["state"], card["step"]) == (2, None),
            _between(0.001, 10**9, whole=False)(card["stability"]),
            _between(1, 10, whole=False)(card["difficulty"]),
            _date(card["due"]),
            _date(card["last_review"]),
        )
    )


def _costs(text: str) -> bool:
    from tutor.course.themes import THEMES

    return all(theme in THEMES and _chips(cost) for theme, cost in json.loads(text).items())


def _assessment(text: str | None) -> bool:
    """Whether the text is an ``Assessment`` as JSON, or None, as it is for a hand that an earlier release reviewed."""
    if text is None:
        return True
    cost, share, principles, chips, play = json.loads(text)
    counts = (
        _count(came_up) and _between(0, came_up)(kept) and _chips(own) for came_up, kept, own in principles.values()
    )
    figures = _chips(cost), _chips(play), _between(0, 1, whole=False)(share), chips is None or _total(chips)
    return all((*figures, *counts, *map(_principle, principles)))


def _principle(name: str) -> bool:
    from tutor.coach.playbook.principles import BY_ID

    return name in BY_ID


def _plan(text: str) -> bool:
    plan = load_json(Plan, text)
    return all(map(_principle, filter(None, (plan.principle, plan.follow_up))))


def _question(text: str) -> object:
    from tutor.course.position import Question
    from tutor.course.registry import pose  # It loads every kind of puzzle, which most commands do without.

    return pose(load_json(Question, text))


@lru_cache(maxsize=128)
def _sitting(text: str) -> bool:
    if "entered" in json.loads(text):
        return bool(load_json(Draft, text).entered.replay())
    sitting = load_json(Sitting, text)
    return len(sitting.totals) in (0, sitting.record.replay()[-1].players)


_CHECKS: Mapping[str, Check] = {
    **dict.fromkeys(("lesson", "step", "kind", "theme", "answer", "puzzle", "key", "slot", "evening"), _text),
    **dict.fromkeys(("at_step", "name"), lambda value: value is None or _text(value)),
    **dict.fromkeys(("done", "clean", "correct", "aided"), _flag),
    **dict.fromkeys(("id", "at_part", "part", "tries", "solved"), _count),
    **dict.fromkeys(("at", "touched", "due", "seen"), _moment),
    **dict.fromkeys(("chips", "value"), _total),
    "source": ("lesson", "puzzle", "due").__contains__,
    "rating": _rating,
    "card": _schedule,
    "costs": _costs,
    "assessment": _assessment,
    "principle": _principle,
    "day": lambda text: date.fromisoformat(text).isoformat() == text,
    "plan": _plan,
    "data": _sitting,
    "question": lambda text: text is None or _question(text),
    "start": lambda text: load_json(Heading, text).has_a_number_for_each,
    "result": lambda text: load_json(SettledHand, text).has_a_number_for_each,
    "record": lambda text: record_from_json(text).replay(),
}


def impossible_column(table: str, row: Mapping[str, Any]) -> str | None:
    """The first column whose value phom could not have written; None if there is none."""
    for column, value in row.items():
        try:
            if isinstance(value, bytes) or not _CHECKS[column](value):
                return column
        except (*WRONG_DATA, PhomError):
            return column
    if table == "mistakes" and row.get("question", "") is None:
        return "question"
    if table == "skills" and row["solved"] > row["tries"]:
        return "solved"
    if table == "tallies" and (row["name"] is None or (row["name"] != "chips" and row["value"] < 0)):
        return "value"
    return None
