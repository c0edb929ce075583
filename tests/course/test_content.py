"""The shipped course and puzzles: checked, counted, and played in both languages on an 80 × 24 screen."""

import random
import re
from collections import Counter
from functools import lru_cache
from itertools import groupby

import jsonschema
import pytest
import yaml
from support import ENGINE, FIXTURES, ROOT, SHIPPED, assert_fits, assert_speakable, sit, unsaved_learner

from tutor.coach import advisor
from tutor.coach.options import as_listed
from tutor.coach.players import bots
from tutor.coach.search.pricing import price
from tutor.course import forms
from tutor.course.checker import Checker
from tutor.course.kinds import _judgement
from tutor.course.reading import read_lesson
from tutor.course.registry import kind_named, pose
from tutor.course.schema import json_schema
from tutor.files.storage.places import shipped, yaml_files
from tutor.progress.choosing import PuzzleChooser, themes_of
from tutor.progress.skills import OVERALL
from tutor.rules.house import HouseRules
from tutor.session.controls import Pause
from tutor.session.learn.course_map import take_lesson
from tutor.session.learn.hand_step import TEST_KIND
from tutor.session.quiz import asking
from tutor.session.train import puzzles
from tutor.text.language import LANGUAGES, fault_text, speaking
from tutor.ui.screen.state import PromptState

FILES = [*yaml_files(shipped("lessons")), *yaml_files(shipped("puzzles"))]
PUZZLES = [puzzle for puzzle in SHIPPED.puzzles.values() if not puzzle.retired]
MINED = [puzzle for puzzle in PUZZLES if kind_named(puzzle.ask).by_coach and not puzzle.retired]


@pytest.mark.coach
@pytest.mark.slow
def test_phom_check_finds_no_fault():
    checker = Checker(SHIPPED, ENGINE)
    assert [fault_text(fault, str(path)) for path in FILES for fault in checker.check(path).faults] == []


def test_the_course_is_as_large_as_promised():
    counts = [entry.exercises for entry in SHIPPED.lessons]
    assert len(counts) >= 34 and sum(counts) >= 180
    assert min(entry.exercises for entry in SHIPPED.lessons if entry.chapter != "tonight") >= 5
    guided = {entry.chapter for entry in SHIPPED.lessons if any(step.play for step in read_lesson(entry.path).steps)}
    assert guided == {"tonight", "turn", "end", "playing-well"}
    assert len(PUZZLES) - len(MINED) >= 120 and len(MINED) >= 300
    assert {"ca", "phom", "troi", "xoay", "gui"} <= {themes_of(puzzle)[0] for puzzle in PUZZLES}


def test_every_file_fits_the_json_schema_and_a_misspelt_one_does_not():
    validator = jsonschema.Draft202012Validator(json_schema())
    for path in FILES:
        validator.validate(yaml.load(path.read_bytes(), yaml.CSafeLoader))
    assert not validator.is_valid({"lesson": "a", "title": "b", "steps": [{"id": "c", "hnad": "9h"}]})


@pytest.mark.coach
def test_the_examples_for_teachers_have_no_fault(tmp_path):
    examples = re.findall(
        r"```yaml\n(.*?)```", (ROOT / "docs/writing-lessons.md").read_text(encoding="utf-8"), re.DOTALL
    )
    assert len(examples) >= 4
    for example in examples:
        (tmp_path / "example.yaml").write_text(example, encoding="utf-8")
        assert Checker(SHIPPED, ENGINE).check(tmp_path / "example.yaml").faults == []


@lru_cache(maxsize=64)
def roughly_priced(view):
    """Few deals will do: an answer and its verdict come from the same pricing."""
    return price(ENGINE, view, samples=1024)


@pytest.fixture
def oracle(monkeypatch):
    """Takes every hint, then types each question's computed answer. In a hand it plays the hinted move."""
    queue = []

    def spy(question, engine):
        puzzle = pose(question, engine)
        answer = puzzle.answer_text()
        queue[:] = (
            ["?", "?", *answer.split(";")] if isinstance(puzzle.form, forms.LayingTurn) else ["?", "?", "?", answer]
        )
        return puzzle

    monkeypatch.setattr(asking, "pose", spy)
    monkeypatch.setattr(_judgement, "_priced", lambda engine, view, precision: roughly_priced(view))
    monkeypatch.setattr(advisor, "price", lambda engine, view, seed, precision, tick: roughly_priced(view))
    return lambda prompt: (
        queue.pop(0) if queue and not isinstance(prompt.control, Pause) else "!" * bool(prompt.commands)
    )


def test_no_two_lessons_share_a_title_and_each_says_what_was_learnt(tongue):
    titles = [str(entry.title) for entry in SHIPPED.lessons]
    assert len(set(titles)) == len(titles) and all(read_lesson(entry.path).learnt for entry in SHIPPED.lessons)


def assert_all_right_and_on_screen(dialog, questions):
    answers = dialog.learner.store.read("answers", "WHERE kind != ?", TEST_KIND)
    assert [row["correct"] for row in answers] == [1] * questions
    for _, asked in groupby(dialog.front.prompts, key=lambda prompt: (prompt.title, prompt.page, prompt.question)):
        prompts = list(asked)
        # If the longest hint fits, so do the others.
        assert_fits(PromptState(max(prompts, key=lambda prompt: sum(len(note.text) for note in prompt.notes))))
        for prompt in prompts:
            assert_speakable(prompt)


@pytest.mark.coach
@pytest.mark.parametrize(
    "entry",
    [
        pytest.param(each, id=each.id, marks=[pytest.mark.slow] * (each.chapter != "tonight"))
        for each in SHIPPED.lessons
    ],
)
def test_every_lesson_plays_through_with_its_computed_answers(entry, oracle):
    questions = sum(step.exercises for step in read_lesson(entry.path).steps if not (step.play or step.practice))
    for language in LANGUAGES:
        with speaking(language):
            dialog = sit(oracle, lambda dialog: take_lesson(dialog, entry))
            assert dialog.learner.course.of_lesson(entry).done
            assert_all_right_and_on_screen(dialog, questions)


@pytest.mark.parametrize("start", range(0, len(PUZZLES), 12))
@pytest.mark.coach
@pytest.mark.slow
def test_every_puzzle_plays_with_its_computed_answer(start, oracle):
    """The mined ones have no words of their own and are slow to price, so each is played in one language."""
    batch = PUZZLES[start : start + 12]
    for turn, language in enumerate(LANGUAGES):
        some = [each for place, each in enumerate(batch) if each not in MINED or place % 2 == turn]
        with speaking(language):
            assert_all_right_and_on_screen(
                sit(oracle, lambda dialog, some=some: puzzles.written_puzzles(dialog, some, None)), len(some)
            )


@pytest.mark.coach
@pytest.mark.slow
def test_mined_puzzles_still_have_a_clear_best_move_that_normal_mostly_misses():
    sample = [pose(puzzle, ENGINE) for puzzle in MINED[::20]]
    assert all(puzzle.pricing.cost(puzzle.pricing.options[1]) >= 0.5 for puzzle in sample)
    assert (
        sum(as_listed(puzzle.view, bots.normal(puzzle.view)) != puzzle.pricing.best.moves for puzzle in sample)
        >= len(sample) / 2
    )


def test_every_released_puzzle_id_can_still_be_used_and_a_retired_one_is_never_chosen():
    for name in (FIXTURES / "puzzle-ids-v1.txt").read_text().split():
        assert pose(SHIPPED.puzzle(name, ROOT / "mine.yaml")).question(), name
    offered = PuzzleChooser(SHIPPED, unsaved_learner().skills, random.Random(0)).candidates
    assert {each.puzzle.id for each in offered if each.puzzle} == {
        puzzle.id for puzzle in PUZZLES if puzzle.ask != "pay" or puzzle.house == HouseRules()
    }


@pytest.mark.coach
@pytest.mark.slow
def test_at_no_rating_is_always_eat_or_always_draw_right_more_than_60_per_cent_of_the_time():
    answers = {puzzle.id: pose(puzzle, ENGINE).solution() for puzzle in MINED if puzzle.ask == "eat-or-draw"}
    learner = unsaved_learner()
    chooser = PuzzleChooser(SHIPPED, learner.skills, random.Random(0))
    for rating in range(300, 2400, 200):
        learner.store.put("skills", OVERALL, rating, 9, 5)
        served = Counter(answers[chooser.pick("an-hay-boc").id] for _ in range(400))
        assert max(served.values()) <= 0.6 * 400, (rating, served)
