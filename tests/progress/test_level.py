"""The level, the principles, the run of days and the two ratings."""

import json
import random
import statistics
import time
from dataclasses import replace
from datetime import date, timedelta

import pytest
from support import SHIPPED, record_of, unsaved_learner

from tutor.coach.playbook.principles import BY_ID
from tutor.course.registry import kind_named, pose
from tutor.course.vocabulary import term_ids, terms_in
from tutor.files.hands.sittings import Plan
from tutor.progress import level
from tutor.progress.assessment import Assessment, Keeping
from tutor.progress.choosing import PuzzleChooser
from tutor.progress.hands import Reviewed
from tutor.progress.skills import JUDGEMENT, RULES, Answer, Skill
from tutor.rules.house import HouseRules, Prices
from tutor.session.standing import level_text, trend_text
from tutor.session.stats import stats_data

TODAY, DAY = date(2027, 3, 10), 86_400


def learner_with(*assessments, days_apart=0):
    learner = unsaved_learner()
    for number, assessment in enumerate(assessments):
        at = time.time() - (len(assessments) - number) * days_apart * DAY
        learner.store.put("reviews", None, str(number), at, "{}", json.dumps(assessment))
    return learner


def costing(*costs):
    return [Assessment(cost, 1.0, {}) for cost in costs]


def test_there_is_no_level_before_a_hand_and_no_grade_on_screen_before_enough():
    assert stats_data(unsaved_learner())["level"] is None and "No level yet" in level_text(None)
    few, many = (level.level_now(learner_with(*costing(*[1.2] * count)).hands) for count in (3, 8))
    assert "Too few hands" in level_text(few) and "Fair" not in level_text(few) and few.ci > many.ci > 0
    assert level_text(many).startswith("Your level: Fair. You give away 1.2 ±")


def test_hints_do_not_flatter_the_level():
    half_aided, all_aided = Assessment(1.0, 0.5, {}), Assessment(0.0, 0.0, {})
    found = level.level_now(learner_with(half_aided, all_aided, *costing(2.0)).hands)
    assert (found.hands, found.cost, found.weight) == (2, 2.0, 1.5)


def test_the_interval_holds_the_true_level_about_nineteen_times_in_twenty():
    rng = random.Random(0)
    hands = (
        [Reviewed(0, each) for each in costing(*(rng.expovariate(1 / 1.3) for _ in range(20)))] for _ in range(500)
    )
    assert 0.9 < statistics.mean(abs(each.cost - 1.3) <= each.ci for each in map(level.level_of, hands)) < 0.99


def test_the_level_forgets_old_hands_and_the_chart_shows_the_way_down_by_weeks():
    learner = learner_with(*costing(*[3.0] * 40, *[0.5] * 40), days_apart=1)
    points = level.history(learner.hands)
    assert level.level_now(learner.hands).cost == points[-1][1] == 0.5 and points[0][1] == 3.0
    assert {day.weekday() for day, _ in points} == {0} and trend_text(learner).startswith("You are getting better")
    assert trend_text(learner_with(*costing(*[1.0, 2.0] * 10))).startswith("No clear change")


def test_a_hand_that_an_earlier_release_reviewed_counts_with_its_whole_cost():
    learner = unsaved_learner()
    learner.hands.note_review(record_of("Jh"), {"danh": 0.5, "ha": 1.0})
    assert level.level_now(learner.hands).cost == 1.5 and learner.principles.costliest() is None


def test_the_costliest_principle_goes_by_drills_at_first_and_then_by_chips():
    learner = unsaved_learner()
    learner.principles.note(BY_ID["third-card"], correct=False)
    assert learner.principles.costliest().id == "third-card"
    for _ in range(12):
        learner.principles.note(BY_ID["third-card"], correct=True)
    assert learner.principles.costliest() is None
    hand = Assessment(1.2, 1.0, {"keep-outs": Keeping(3, 1, 0.2), "safe-chot": Keeping(2, 1, 1.0)})
    first, second, *_ = learner_with(*[hand] * 20).principles.standings()
    assert (first.principle.id, first.cost, second.in_hands[:2]) == ("safe-chot", 1.0, (60, 20))


@pytest.mark.parametrize(
    ("days_ago", "streak"),
    [([], 0), ([0], 1), ([1, 2], 2), ([2, 3], 2), ([3, 4], 0), ([0, 2, 3], 3), ([0, 3, 4], 1), ([-5, 0], 1)],
)
def test_one_missed_day_does_not_end_a_run_and_two_do(days_ago, streak):
    days = unsaved_learner().days
    days.keep(TODAY - timedelta(1), Plan(tasks=("hand",)))  # Begun, and not finished.
    for ago in days_ago:
        days.keep(TODAY - timedelta(ago), Plan(tasks=("hand",), done=1))
    assert days.streak(TODAY) == streak


def test_knowing_the_rules_does_not_raise_the_rating_for_judgement():
    skills = unsaved_learner().skills
    for _ in range(10):
        skills.record(Answer("puzzle", None, "find-phom", "phom", "", True, False), True, 900)
    assert skills.in_family(RULES).rating > 1100 and skills.in_family(JUDGEMENT) == Skill()
    assert list(skills.themes()) == ["phom"]


def test_a_strong_player_gets_mostly_judgement_and_no_chip_arithmetic():
    learner = unsaved_learner()
    learner.store.put("skills", RULES, *Skill(1500, 20, 18))
    chooser = PuzzleChooser(SHIPPED, learner.skills, random.Random(0))
    kinds = [kind_named(chooser.pick().ask) for _ in range(30)]
    assert "pay" not in {each.kind for each in chooser.matching(None)} and sum(e.judgement for e in kinds) > 20
    assert chooser.pick("chip").ask == "pay"


def test_chip_puzzles_follow_the_rules_in_force():
    rules = replace(HouseRules(), chips=Prices(ga=2))
    chooser = PuzzleChooser(SHIPPED, unsaved_learner().skills, random.Random(0), rules)
    assert {chooser.pick("chip").house for _ in range(30)} == {rules}


@pytest.mark.parametrize("lessons_done", [1, 2, 5])
def test_a_newcomers_puzzles_use_only_words_that_were_taught(lessons_done, tongue):
    chooser = PuzzleChooser(SHIPPED, unsaved_learner().skills, random.Random(0))
    chooser.untaught = frozenset(term_ids(word for each in SHIPPED.lessons[lessons_done:] for word in each.teaches))
    for puzzle in (pose(chooser.pick(with_coach=False)) for _ in range(15)):
        assert chooser.untaught.isdisjoint(terms_in(" ".join([puzzle.question(), *puzzle.hints()]), tongue))


def test_a_habit_in_a_cheap_principle_outranks_one_slip_in_a_dear_one():
    learner = learner_with(Assessment(1.2, 1.0, {"highest": Keeping(12, 11, 1.2)}), *costing(0.0, 0.0))
    for name, correct in (*[("keep-small", False)] * 3, ("keep-outs", False), *[("keep-outs", True)] * 3):
        learner.principles.note(BY_ID[name], correct)
    assert learner.principles.costliest().id == "keep-small"
