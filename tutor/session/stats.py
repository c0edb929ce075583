"""The learner's progress, as data and as a page."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from tutor.course.index import Entry
from tutor.course.themes import theme_name
from tutor.progress.hands import Habit
from tutor.progress.learner import Learner
from tutor.progress.skills import OVERALL, START
from tutor.session.blocks import Block, Chart, Grid, Para
from tutor.session.learn.course_list import chapter_name
from tutor.text.language import t
from tutor.text.words import Gauge, Words

_CHART_POINTS = 60
_BAR_RANGE = (400, 1800)


def stats_data(learner: Learner) -> dict[str, object]:
    """What ``phom stats --json`` prints."""
    tallies, skills = learner.hands.tallies(), learner.skills.by_theme()
    return {
        "lessons_done": learner.course.lessons_done(),
        "puzzles_tried": tallies["puzzles_tried"],
        "hands_played": tallies["hands_played"],
        "rating": round(learner.skills.overall().rating),
        "due": learner.mistakes.count_due(),
        "hands_won": tallies["won"],
        "chips": tallies["chips"],
        "themes": {
            theme: {"rating": round(skill.rating), "tries": skill.tries, "solved": skill.solved}
            for theme, skill in skills.items()
            if theme != OVERALL
        },
        "habits": [
            {"theme": habit.theme, "chips_per_hand": round(habit.cost, 2)} for habit in learner.hands.habits()[0][:3]
        ],
    }


class Suggestion(NamedTuple):
    """A suggested drill: puzzles on ``theme``, or if that is None, the past mistakes that are due to be asked again."""

    label: str
    theme: str | None


def suggestions(learner: Learner) -> list[Suggestion]:
    """The mistakes that are due, if any, and then the costliest habits."""
    due = learner.mistakes.count_due()
    habits = [
        Suggestion(t("stats.drill", theme=theme_name(each.theme)), each.theme) for each in learner.hands.habits()[0][:3]
    ]
    return [*([Suggestion(t("stats.due", count=due), None)] if due else []), *habits]


def stats_page(learner: Learner, entries: Sequence[Entry]) -> list[Block]:
    """The page of ``phom stats``: progress in the course, puzzle results, and hands played."""
    return [*_course(learner, entries), *puzzle_blocks(learner), *play_blocks(learner)]


def _course(learner: Learner, entries: Sequence[Entry]) -> Iterator[Block]:
    rows = []
    for chapter, some in groupby(entries, key=chapter_name):
        lessons = [learner.course.of_lesson(entry) for entry in some]
        done, stars = sum(each.done for each in lessons), sum(each.stars for each in lessons)
        rows.append(
            (chapter, Words(Gauge(done / len(lessons))), t("stats.lessons", done=done, count=len(lessons), stars=stars))
        )
    yield Para(t("stats.course"), "strong")
    yield Grid(tuple(rows))


def puzzle_blocks(learner: Learner) -> Iterator[Block]:
    skills, tried = learner.skills.by_theme(), learner.hands.tallies()["puzzles_tried"]
    yield Para(t("stats.puzzles", rating=round(learner.skills.overall().rating), tried=tried), "strong")
    history = [START, *learner.skills.history(_CHART_POINTS - 1)]
    if len(history) > 2:
        caption = t("stats.history", first=round(history[0]), last=round(history[-1]), top=round(max(history)))
        yield Chart(tuple(history), caption)
    themes = sorted((skill.rating, theme, skill) for theme, skill in skills.items() if theme != OVERALL)
    low, high = _BAR_RANGE
    rows = [
        (
            theme_name(theme),
            Words(Gauge((rating - low) / (high - low))),
            str(round(rating)),
            t("stats.solved", solved=skill.solved, tries=skill.tries),
        )
        for rating, theme, skill in themes
    ]
    if rows:
        yield Grid(tuple(rows), numbers=(2,))


def play_blocks(learner: Learner) -> Iterator[Block]:
    tallies, (habits, hands) = learner.hands.tallies(), learner.hands.habits()
    if (played := tallies["hands_played"]) or habits:
        yield Para(t("stats.play"), "strong")
    if played:
        shares = {key: tallies[key] / played for key in ("won", "u", "mom", "chips")}
        yield Para(t("stats.results", played=played, **shares))
    if habits:
        header = (t("stats.habits", hands=hands), t("stats.per_hand"), "")
        yield Grid(tuple(map(_habit_row, habits[:3])), header, numbers=(1,))
        yield Para(t("stats.unaided_only"), "quiet")
    elif played:
        yield Para(t("stats.no_habits"), "quiet")


def _habit_row(habit: Habit) -> tuple[str, ...]:
    change = habit.trend or 0
    trend = t("stats.steady" if abs(change) < 0.05 else "stats.worse" if change > 0 else "stats.better")
    return t(f"coach.habit.{habit.theme}"), t("stats.cost", chips=habit.cost), "" if habit.trend is None else trend
