"""What the day's training tells the learner: why this principle, what went well, and what to take to the table."""

from collections.abc import Iterator
from datetime import date
from functools import reduce

from tutor.coach.playbook.principles import BY_ID, PLAYBOOK, Principle
from tutor.files.hands.sittings import Plan
from tutor.progress.assessment import Keeping
from tutor.progress.learner import Learner
from tutor.progress.level import day_of, level_now
from tutor.progress.principles import DRILL_WINDOW, Mastery
from tutor.session.blocks import Block, Para
from tutor.session.standing import answers_trend_text, drill_trend_text, level_text, trend_text
from tutor.text.language import t
from tutor.text.phrases import joined
from tutor.text.playbook import name_of, text_of


def _standing(learner: Learner, principle: Principle) -> Mastery:
    return next(each for each in learner.principles.standings() if each.principle is principle)


def why_text(learner: Learner, principle: Principle) -> str:
    """Why this is the day's principle."""
    standing = _standing(learner, principle)
    (came_up, kept, _), drilled = standing.in_hands, standing.drilled[:DRILL_WINDOW]
    if came_up > kept:
        return t("train.why.hands", broken=came_up - kept, came_up=came_up, chips=standing.cost)
    return (
        t("train.why.drills", missed=drilled.count(False), asked=len(drilled))
        if not all(drilled)
        else t("train.why.turn")
    )


def _went_well(learner: Learner, day: date, plan: Plan) -> str:
    hands = [each.assessment for each in learner.hands.reviewed(20) if day_of(each) == day and each.assessment.share]
    kept = {
        each: reduce(Keeping.plus, (hand.principles.get(each.id, Keeping()) for hand in hands), Keeping())
        for each in PLAYBOOK
    }
    # “Highest first” is what the costly habits do as well, so keeping it is no news.
    others = (each for each in PLAYBOOK if each.id not in (plan.principle, "highest"))
    best = max((each for each in others if kept[each].kept == kept[each].came_up), key=kept.__getitem__, default=None)
    topic = kept[BY_ID[plan.principle]] if plan.principle else Keeping()
    name = plan.principle and name_of(BY_ID[plan.principle])
    return joined(
        t("train.well.put_right", count=plan.put_right) if plan.put_right else None,
        t("train.well.solved", solved=plan.solved, asked=plan.asked) if plan.solved else None,
        t("train.well.kept", name=name_of(best), count=kept[best].kept) if best and kept[best].kept else None,
        t("train.well.topic", name=name, came_up=topic.came_up, kept=topic.kept) if topic.came_up else None,
    ) or t("train.well.came")


def ending_blocks(learner: Learner, day: date, plan: Plan) -> Iterator[Block]:
    """The page that ends the day. Its last two blocks are the thing to take to the table."""
    principle = BY_ID[plan.principle] if plan.principle else PLAYBOOK[0]
    days = learner.days.streak(day)
    yield Para(
        joined(t("train.streak", days=days) if days > 1 else t("train.first_day"), _went_well(learner, day, plan)),
        "good",
    )
    yield Para(joined(level_text(level_now(learner.hands)), trend_text(learner), answers_trend_text(learner)))
    yield Para(t("train.take", name=name_of(principle)), "strong", minor=True)
    yield Para(joined(text_of(principle), drill_trend_text(_standing(learner, principle))), "hint", minor=True)
