"""Puzzles and guided hands, saved from a hand into the teacher's folder."""

from dataclasses import replace

import pytest
from support import ENGINE, FIXTURES, FOUR, FOUR_TO_END, any_playthrough, from_one_seat, record_of, sit

from tutor.cli.main import run
from tutor.coach import advisor
from tutor.coach.search.pricing import price
from tutor.course.checker import Checker
from tutor.course.library import Library
from tutor.course.reading import read_lesson
from tutor.files.hands.record_files import write_record
from tutor.files.hands.records import Record
from tutor.files.storage.places import lessons_folder, yaml_files
from tutor.session.learn.course_map import take_lesson
from tutor.session.replies import Chosen
from tutor.session.review.whole_hand import review_hand

RECORD = record_of(FOUR_TO_END, FOUR)


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch):
    monkeypatch.setattr(advisor, "price", lambda engine, view, seed, precision, tick: price(engine, view, samples=256))


def review(record, seat, lines):
    return sit(lines, lambda dialog: review_hand(dialog, record, seat, counts=False))


def pressing_every_save():
    waiting = None

    def reply(prompt):
        nonlocal waiting
        if waiting is None:
            waiting = [each for moment in prompt.control.moments for each in moment.buttons if "Save" in each.label]
            waiting = [each for each in waiting if each.value.what != "page"]
        return Chosen(waiting.pop().value) if waiting else None

    return reply


@pytest.mark.coach
@pytest.mark.slow
def test_every_decision_and_hand_of_either_sort_of_record_saves_as_a_sound_file():
    for seed in range(14):
        games = any_playthrough(seed)
        seat, moves = seed % games[0].players, [played.move for played in games[-1].table.history]
        whole = replace(Record.of_deal(games[0]), learner=seat).with_moves(moves)
        dialog = review(from_one_seat(games, seat) if seed % 2 else whole, seat, pressing_every_save())
        assert all(note.startswith("Saved") for note in dialog.front.notes), seed
    checker, files = Checker(Library(lessons_folder()), ENGINE), yaml_files(lessons_folder())
    assert len(files) > 50 and [fault for path in files for fault in checker.check(path).faults] == []


@pytest.mark.coach
def test_the_line_mode_asks_which_decision_and_saves_it_once():
    dialog = review(RECORD, 1, ["puzzle", "2", "puzzle", "2"])
    (path,) = yaml_files(lessons_folder())
    assert dialog.front.notes[-1] == f"Saved among your puzzles, as puzzle-1. The file is {path}"
    asked = Library(lessons_folder()).puzzles["puzzle 1"]
    assert asked.game.view() in [game.view() for game in RECORD.replay() if game.seat == 1]


@pytest.mark.coach
def test_a_folder_that_cannot_be_written_is_named_and_the_review_goes_on(home):
    home.mkdir()
    (home / "lessons").write_text("")
    assert "hand-1.yaml" in review(RECORD, 1, ["guided", "done"]).front.notes[-1]


def test_a_guided_hand_from_one_seat_plays_the_same_moves_with_the_teachers_words(tmp_path):
    games = RECORD.replay()
    write_record(tmp_path / "hand.yaml", from_one_seat(games, 1, names=("Bà", "Tôi", "Ông", "Mẹ")))
    assert run(["new", "Tối qua", "--from", str(tmp_path / "hand.yaml")]) == 0
    (path,) = yaml_files(lessons_folder())
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace("move: draw\n      say:", "move: draw\n      say: No cạ for it.", 1), encoding="utf-8")
    assert "made up" in text and read_lesson(path).steps[0].play.replay()[-1].view(1) == games[-1].view(1)
    entry = Library(lessons_folder()).lesson("toi-qua")
    dialog = sit(lambda prompt: "!", lambda dialog: take_lesson(dialog, entry))
    assert "No cạ for it." in dialog.front.notes and "Ông" in dialog.front.screens
    assert dialog.learner.hands.last().replay()[-1].table == games[-1].table


def test_points_that_no_hidden_cards_add_up_to_do_not_keep_a_hand_from_being_saved():
    assert run(["new", "--from", str(FIXTURES / "own-table-v1" / "one-seat.yaml")]) == 0
    assert read_lesson(lessons_folder() / "hand-1.yaml").steps[0].play.replay()[-1].outcome
