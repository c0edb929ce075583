"""How the course teaches: words in order, pictures, and the stars that earlier learners have."""

import pytest
from support import ENGINE, FIXTURES, SHIPPED, sit, text_of, unsaved_learner

from tutor.course import checker
from tutor.course.index import FIRST_CHAPTER
from tutor.course.reading import read_lesson
from tutor.course.vocabulary import taught_before, term_ids, terms_in
from tutor.progress.course import Place
from tutor.session.learn.course_map import take_lesson

PATH = [entry for entry in SHIPPED.lessons if entry.chapter == FIRST_CHAPTER]


@pytest.mark.parametrize("entry", PATH[:-1], ids=lambda entry: entry.id)
def test_no_screen_of_the_path_has_a_word_of_a_later_lesson(entry, tongue):
    known = taught_before(entry.id, SHIPPED.lessons) | term_ids(entry.teaches)
    for prompt in sit(
        lambda prompt: "!" * bool(prompt.commands), lambda dialog: take_lesson(dialog, entry)
    ).front.prompts:
        assert terms_in(text_of(prompt), tongue).keys() <= known, text_of(prompt)


def test_check_holds_a_shipped_lesson_to_teaching_each_word_first(tmp_path, monkeypatch):
    monkeypatch.setattr(checker, "is_shipped", lambda path: True)
    (tmp_path / "a.yaml").write_text(
        "lesson: tonight-turn\ntitle: {vi: a, en: a}\nsteps:\n"
        "- {id: a, say: {vi: Có phỏm., en: A phỏm.}}\n"
        "- {id: b, say: {vi: Bị móm., en: That is móm.}}\n"
        "- {id: c, say: {vi: Móm., en: Móm.}, teaches: [mom, chot]}\n",
        encoding="utf-8",
    )
    faults = checker.Checker(SHIPPED, ENGINE).check(tmp_path / "a.yaml").faults
    assert [(fault.reason.code, fault.line) for fault in faults] == [("untaught_word", 5), ("taught_unused", 6)]


def test_a_new_word_comes_with_how_to_say_it():
    assert "phỏm (say “fom”)" in sit([], lambda dialog: take_lesson(dialog, PATH[0])).front.screens


def test_the_first_hand_is_the_second_screen_and_only_a_checklist_has_no_picture():
    assert read_lesson(PATH[0].path).steps[1].play
    steps = [step for entry in SHIPPED.lessons for step in read_lesson(entry.path).steps]
    assert [step.id for step in steps if not (step.show or step.actions)] == ["all-questions"]


@pytest.mark.parametrize("right", [True, False])
def test_every_released_lesson_keeps_its_id_and_its_stars(right):
    progress = unsaved_learner().course
    for line in (FIXTURES / "lesson-questions-v1.txt").read_text().splitlines():
        lesson, *questions = line.split()
        for question in questions:
            progress.mark(lesson, Place(question), right)
        progress.arrive(lesson, None)
        entry = SHIPPED.lesson(lesson)
        assert progress.of_lesson(entry).stars == (3 if right else 1), lesson
        for question in set(entry.questions) - set(questions):
            progress.mark(lesson, Place(question), False)
        assert progress.of_lesson(entry).stars == (3 if right else 1), lesson
