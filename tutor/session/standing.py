"""The learner's level and principles, in words and pictures."""

from collections.abc import Iterator
from datetime import date
from math import hypot

from tutor.progress.learner import Learner
from tutor.progress.level import BOT_LEVELS, ENOUGH, Level, Run, halves, history, latest_run, level_now
from tutor.progress.principles import Mastery
from tutor.session.blocks import Block, Chart, Grid, Para
from tutor.text.language import t
from tutor.text.phrases import joined
from tutor.text.playbook import name_of

_CHARTED_BOTS = ("normal", "playbook", "expert")
_SHOWN_AT_A_GLANCE = 2
_FEWEST_TO_COMPARE, _ANSWERS_COMPARED = 5, 30


def grade_name(level: Level) -> str:
    return t(f"stats.grade.{level.grade}")


def level_text(level: Level | None) -> str:
    """The level in a sentence, which says so if there are too few hands to tell."""
    if level is None:
        return t("stats.level.none", hands=ENOUGH)
    figures = t("stats.level.figures", cost=level.cost, ci=max(level.ci, 0.1), hands=level.hands)
    if not level.enough:
        return joined(t("stats.level.too_few", hands=max(round(ENOUGH - level.weight), 1)), figures)
    return joined(t("stats.level.grade", grade=grade_name(level)), figures)


def trend_text(learner: Learner) -> str | None:
    """Whether the level is getting better; None while there are too few hands to compare."""
    if not (compared := halves(learner.hands)):
        return None
    earlier, later = compared
    gain, margin = earlier.cost - later.cost, hypot(earlier.ci, later.ci)
    sure = "surely" if abs(gain) > margin else "seems" if abs(gain) > max(margin / 3, 0.1) else ""
    verdict = t(f"stats.trend.{sure}_{'better' if gain > 0 else 'worse'}" if sure else "stats.trend.same")
    return joined(verdict, t("stats.trend.figures", earlier=earlier.cost, later=later.cost, hands=later.hands))


def answers_trend_text(learner: Learner) -> str | None:
    """How the latest fresh positions went, against as many before them. That shows a change sooner than hands do."""
    answers = learner.principles.latest_answers(2 * _ANSWERS_COMPARED)
    if (half := len(answers) // 2) < 2 * _FEWEST_TO_COMPARE:
        return None
    return t("stats.answers_trend", later=sum(answers[:half]), earlier=sum(answers[half : 2 * half]), count=half)


def run_text(run: Run) -> str:
    """A day's result, split into play and luck."""
    when = t("stats.run.today") if run.day == date.today() else t("stats.run.on", day=run.day)
    play = round(run.play, 1)
    return t("stats.run.split", when=when, hands=run.hands, chips=run.chips, luck=run.chips + play, play=-play)


def drill_trend_text(standing: Mastery) -> str | None:
    """How a principle's latest questions went, against as many before them."""
    if (half := len(standing.drilled) // 2) < _FEWEST_TO_COMPARE:
        return None
    later, earlier = sum(standing.drilled[:half]), sum(standing.drilled[half : 2 * half])
    return t("stats.drill_trend", earlier=earlier, later=later, count=half)


def to_work_on(learner: Learner) -> list[Mastery]:
    """The few principles that cost the learner most."""
    return [each for each in learner.principles.standings() if each.estimate][:_SHOWN_AT_A_GLANCE]


def standing_cells(standing: Mastery) -> tuple[str, str, str, str]:
    """A principle's name, how often it was kept in hands and in drills, and what breaking it costs a hand."""
    hands, drilled = standing.in_hands, standing.drilled
    return (
        name_of(standing.principle),
        t("stats.in_hands", kept=hands.kept, came_up=hands.came_up) if hands.came_up else "",
        t("stats.in_drills", kept=sum(drilled), came_up=len(drilled)) if drilled else "",
        t("stats.costs", chips=standing.cost) if round(standing.cost, 2) else "",
    )


def level_blocks(learner: Learner) -> Iterator[Block]:
    """The level, its chart, and the latest day's result."""
    level, points = level_now(learner.hands), history(learner.hands)
    yield Para(level_text(level), "strong")
    marks = tuple((t(f"cli.setting_value.{bot}"), BOT_LEVELS[bot]) for bot in _CHARTED_BOTS)
    bots = t("stats.level.bots", bots=[t("stats.level.bot", name=name, cost=cost) for name, cost in marks])
    if len(points) > 1:
        (began, first), (ended, last) = points[0], points[-1]
        summary = joined(t("stats.history", first=first, last=last), bots)
        ends = t("stats.day", day=began), t("stats.day", day=ended)
        yield Chart(
            tuple(cost for _, cost in points),
            summary,
            ends,
            tuple((t("stats.level.mark", name=name), cost) for name, cost in marks),
        )
    elif level:
        yield Para(bots, "quiet")
    run = latest_run(learner.hands)
    if said := joined(trend_text(learner) or answers_trend_text(learner), run_text(run) if run else None):
        yield Para(said)


def principle_blocks(standings: list[Mastery], heading: str) -> Iterator[Block]:
    if standings:
        yield Para(heading, "strong", minor=True)
        yield Grid(tuple(map(standing_cells, standings)))
