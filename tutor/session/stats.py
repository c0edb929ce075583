"""The learner's progress, as data and as a page."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import groupby

from tutor.course.index import Entry
from tutor.course.themes import theme_name
from tutor.progress.learner import Learner
from tutor.progress.level import Level, level_now
from tutor.progress.principles import Mastery
from tutor.progress.skills import JUDGEMENT, MEANINGFUL, RULES
from tutor.session.blocks import Block, Grid, Para
from tutor.session.documents import Document
from tutor.session.learn.course_list import chapter_name
from tutor.session.standing import level_blocks, principle_blocks
from tutor.text.language import t
from tutor.text.phrases import joined
from tutor.text.words import Gauge, Words

_FAMILIES = {"rules": RULES, "judgement": JUDGEMENT}
_BAR_RANGE = (400, 1800)


def stats_data(learner: Learner) -> dict[str, object]:
    """What ``phom stats --json`` prints."""
    tallies, skills, level = learner.hands.tallies(), learner.skills.themes(), level_now(learner.hands)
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
        },
        "habits": [
            {"theme": theme, "chips_per_hand": round(cost, 2)} for theme, cost in learner.hands.habits().items()
        ][:3],
        "streak": learner.days.streak(date.today()),
        "level": level and _level_data(level),
        "ratings": {name: round(learner.skills.in_family(family).rating) for name, family in _FAMILIES.items()},
        "principles": list(map(_standing_data, learner.principles.standings())),
    }


def _level_data(level: Level) -> dict[str, object]:
    figures = {"hands": level.hands, "cost": round(level.cost, 2), "ci": round(level.ci, 2)}
    return figures | {"grade": level.grade, "enough": level.enough}


def _standing_data(standing: Mastery) -> dict[str, object]:
    came_up, kept, _ = standing.in_hands
    drills = {"asked": len(standing.drilled), "solved": sum(standing.drilled)}
    return {"id": standing.principle.id, "came_up": came_up, "kept": kept, "cost": round(standing.cost, 2), **drills}


def stats_page(learner: Learner, entries: Sequence[Entry]) -> list[Block]:
    """The page of ``phom stats``: the level, the principles, the course, the puzzles and the hands played."""
    return [*play_blocks(learner), *study_blocks(learner, entries)]


def progress_document(learner: Learner, entries: Sequence[Entry], name: str | None) -> Document:
    return Document(t("pages.titled", title=name or t("home.entry.stats.name")), tuple(stats_page(learner, entries)))


def study_blocks(learner: Learner, entries: Sequence[Entry]) -> list[Block]:
    """Progress in the course and in puzzles, and the results against the bots."""
    return [*_course(learner, entries), *puzzle_blocks(learner), *_results(learner)]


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


def ratings_text(learner: Learner) -> str:
    """The two ratings, each as soon as it means something."""
    skills = {name: learner.skills.in_family(family) for name, family in _FAMILIES.items()}
    shown = {name: round(skill.rating) for name, skill in skills.items() if skill.tries >= MEANINGFUL}
    return joined(*(t(f"stats.rating.{name}", rating=rating) for name, rating in shown.items()))


def puzzle_blocks(learner: Learner) -> Iterator[Block]:
    tried = learner.hands.tallies()["puzzles_tried"]
    yield Para(joined(t("stats.puzzles", tried=tried), ratings_text(learner)), "strong")
    skills = learner.skills.themes().items()
    themes = sorted((skill.rating, theme, skill) for theme, skill in skills if skill.tries >= MEANINGFUL)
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
    """The level, and every principle that has come up."""
    yield from level_blocks(learner)
    yield from principle_blocks([each for each in learner.principles.standings() if each.seen], t("stats.principles"))


def _results(learner: Learner) -> Iterator[Block]:
    if played := (tallies := learner.hands.tallies())["hands_played"]:
        shares = {key: tallies[key] / played for key in ("won", "u", "mom")}
        yield Para(t("stats.results", played=played, **shares))
