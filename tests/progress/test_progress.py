import json
import random
import shutil
import sqlite3
import subprocess
import time
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime, timedelta

import fsrs
import pytest
from support import (
    FIXTURES,
    PHOM,
    SHIPPED,
    at_prompt,
    json_lines,
    kept_hand,
    phom,
    question,
    saved_learner,
    sit,
    unsaved_learner,
)

from tutor.course.checker import Checker
from tutor.course.generator import rating_of
from tutor.course.library import Library
from tutor.course.registry import pose
from tutor.files.faults import BadFile
from tutor.files.hands.record_files import read_hand, read_record
from tutor.progress.choosing import PuzzleChooser, themes_of
from tutor.progress.course import Place
from tutor.progress.learner import Learner
from tutor.progress.rule_sets import RuleSets
from tutor.progress.settings import read_settings
from tutor.progress.skills import START, Answer, chance_of_solving
from tutor.progress.store import migrations
from tutor.progress.store.database import Store
from tutor.progress.store.export import read_export
from tutor.session.home.settings import edit_settings
from tutor.session.stats import stats_data

POINTS = question("{ask: points, hand: 9h}")
RIGHT = Answer("puzzle", None, "bound", "troi", "10h", True, False)


def simulate(strength, seed, count=30):
    """``strength`` gives the learner's true rating in a theme."""
    learner, rng, themes = unsaved_learner(), random.Random(seed), []
    chooser = PuzzleChooser(SHIPPED, learner.skills, rng)
    for _ in range(count):
        chosen = chooser.pick()
        difficulty, theme = rating_of(pose(chosen), getattr(chosen, "level", None)), themes_of(chosen)[0]
        solved = rng.random() < chance_of_solving(strength(theme), difficulty)
        learner.skills.record(
            RIGHT._replace(name=getattr(chosen, "id", None), theme=theme, correct=solved), True, difficulty
        )
        themes.append(theme)
    return learner.skills, themes


@pytest.mark.parametrize("true_rating", [600, 1500])
@pytest.mark.slow
def test_thirty_puzzles_find_a_weak_and_a_strong_learner(true_rating):
    errors = [abs(simulate(lambda theme: true_rating, seed)[0].overall().rating - true_rating) for seed in range(10)]
    assert sum(errors) / len(errors) < 130 and max(errors) < 280


@pytest.mark.slow
def test_puzzles_lean_towards_a_weak_theme():
    picked = Counter(
        theme for seed in range(3) for theme in simulate(lambda theme: 500 if theme == "gui" else 1100, seed, 150)[1]
    )
    assert picked.most_common(1)[0][0] == "gui"


def test_only_first_unaided_tries_at_new_puzzles_are_rated():
    skills = unsaved_learner().skills
    skills.record(RIGHT._replace(name="seen", aided=True), True, 900)
    for answer, first in (
        (RIGHT, False),
        (RIGHT._replace(name="seen"), True),
        (RIGHT._replace(source="due"), True),
        (RIGHT._replace(source="lesson"), True),
    ):
        skills.record(answer, first, 900)
    assert skills.overall().rating == START
    skills.record(RIGHT, True, 900)
    assert skills.overall().rating > START < skills.by_theme()["troi"].rating


def test_a_mistake_comes_back_at_growing_intervals_and_soon_after_a_lapse():
    mistakes, now, gaps = unsaved_learner().mistakes, datetime(2027, 1, 1, tzinfo=UTC), []
    mistakes.add(POINTS, "rac", now)
    for solved in (True, True, True, False):
        mistakes.reviewed(mistakes.due(now=now).key, solved, now)
        assert mistakes.count_due(now=now) == 0
        gaps.append(mistakes.next_due_at() - now)
        now += gaps[-1]
    assert timedelta(days=1) <= gaps[0] < gaps[1] < gaps[2] and gaps[3] < gaps[1]


def test_every_miss_is_a_lapse_wherever_it_is_made():
    """Held against fsrs itself, told the same story."""
    mistakes, now = unsaved_learner().mistakes, datetime(2027, 1, 1, tzinfo=UTC)
    scheduler, card = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False), fsrs.Card()
    for missed in (True, False, False, False, False, True, False):
        if missed:
            mistakes.add(POINTS, "rac", now)
        else:
            mistakes.reviewed(mistakes.due(now=now).key, True, now)
        card, _ = scheduler.review_card(card, fsrs.Rating.Again if missed else fsrs.Rating.Good, now)
        assert mistakes.next_due_at() == (now if missed else card.due)
        gap, now = mistakes.next_due_at() - now, mistakes.next_due_at()
    assert gap <= timedelta(days=3)


@pytest.mark.parametrize("reviewed_too", [False, True])
def test_a_mistake_made_with_the_clock_ahead_is_due_once_the_clock_is_right(reviewed_too):
    mistakes, now = unsaved_learner().mistakes, datetime(2027, 1, 1, tzinfo=UTC)
    mistakes.add(POINTS, "rac", ahead := now + timedelta(days=365))
    if reviewed_too:
        mistakes.reviewed(mistakes.due(now=ahead).key, True, ahead)
    assert mistakes.count_due("rac", now) == 1
    mistakes.reviewed(mistakes.due(now=now).key, True, now)
    assert mistakes.count_due(now=now) == 0 and mistakes.next_due_at() < now + timedelta(days=4)


def test_the_first_releases_mistakes_from_a_clock_ahead_are_due(first_release, home):
    with closing(sqlite3.connect(home / "progress.sqlite")) as db, db:
        db.execute("UPDATE mistakes SET due = due + 100 * 365 * 86400, card = replace(card, '2026-', '2126-')")
    assert saved_learner().mistakes.count_due() == 12


def test_a_lesson_opened_with_the_clock_ahead_does_not_stay_the_latest(monkeypatch):
    course = unsaved_learner().course
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: 9e9)
        course.arrive("first", None)
    course.arrive("second", None)
    assert course.latest()[0] == "second"


def test_settings_changed_at_once_are_all_kept():
    changes = {"speed": "fast", "players": "3", "bots": "hard", "colours": "four", "cards": "compact", "chips.u": "7"}
    copies = [subprocess.Popen([*PHOM, "config", *change], stdout=subprocess.DEVNULL) for change in changes.items()]
    assert [copy.wait(60) for copy in copies] == [0] * len(changes)
    assert {key: str(read_settings().flat()[key]) for key in changes} == changes


def test_a_setting_changed_elsewhere_meanwhile_is_not_undone():
    settings = read_settings()
    phom("config", "players", "3")
    sit(["speed", "fast"], edit_settings, settings=settings)
    assert (read_settings().players, read_settings().speed) == (3, "fast")


@pytest.mark.slow
def test_several_copies_at_once_all_get_counted():
    copies = [
        subprocess.Popen(
            [*PHOM, "puzzle", "--count", "8", "--theme", "ca"], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL
        )
        for _ in range(5)
    ]
    for copy in copies:
        copy.stdin.write(b"!\n" * 16)
        copy.stdin.close()
    assert [copy.wait(120) for copy in copies] == [0] * 5
    assert json_lines(phom("stats", "--json"))[0]["puzzles_tried"] == 40


def killed_after(arguments, lines):
    """What the last prompt showed before ``kill -9``."""
    process, seen = at_prompt(*arguments, lines=lines)
    process.kill()
    process.communicate()
    return seen.split("\n> ")[-2]


@pytest.mark.parametrize(
    ("start", "again"),
    [(["learn", "deck"], ["learn", "deck"]), (["practice", "--seed", "2"], ["practice", "--resume"])],
)
def test_after_kill_9_the_lesson_or_the_hand_resumes_where_it_was(start, again):
    title = next(line for line in killed_after(start, 4).splitlines() if "; " in line)
    assert phom(*again).stdout.splitlines()[2] == title


@pytest.mark.parametrize("damage", ["garbage", "cut short", "page zeroed", "foreign"])
@pytest.mark.slow
def test_a_ruined_store_is_kept_aside_untouched_and_the_tutor_goes_on(home, damage):
    home.mkdir()
    whole, path = (FIXTURES / "progress-v1.sqlite").read_bytes(), home / "progress.sqlite"
    if damage == "foreign":
        with closing(sqlite3.connect(path)) as db:
            db.execute("CREATE TABLE other (x)")
    else:
        path.write_bytes(
            {
                "garbage": b"no store" * 99,
                "cut short": whole[:9000],
                "page zeroed": whole[:8192] + bytes(4096) + whole[12288:],
            }[damage]
        )
    ruined = path.read_bytes()
    assert "progress.replaced-1.sqlite" in phom("puzzle", "--count", "1", typed="!\n!\n").stdout
    assert (home / "progress.replaced-1.sqlite").read_bytes() == ruined
    rescued = 5 if damage == "page zeroed" else 0
    assert json_lines(phom("stats", "--json"))[0]["puzzles_tried"] == 1 + rescued


def test_a_newer_store_is_left_alone(home):
    home.mkdir()
    with closing(sqlite3.connect(home / "progress.sqlite")) as db:
        db.execute("PRAGMA user_version = 99")
    before = (home / "progress.sqlite").read_bytes()
    assert "newer phom" in phom("puzzle", "--count", "1", typed="!\n!\n").stdout
    assert phom("config", "--reset", "--yes").returncode != 0
    assert [path.read_bytes() for path in home.iterdir()] == [before]


def test_where_nothing_can_be_written_it_still_teaches_and_says_so(home):
    home.write_text("a file, where a folder should be")
    done = phom("learn", "tonight-phom", typed="!\n" * 30)
    assert done.stdout.count("Cannot save progress") == 1 and "Lesson done" in done.stdout


@pytest.mark.parametrize(
    ("pragma", "cause"), [("max_page_count = 1", "disk_full"), ("query_only = 1", "file_forbidden")]
)
def test_on_a_full_or_read_only_disk_the_sitting_goes_on_from_real_progress(pragma, cause):
    learner = saved_learner()
    learner.skills.record(RIGHT, True, 900)
    learner.store.run(lambda db: db.execute(f"PRAGMA {pragma}"))
    learner.skills.record(RIGHT._replace(text="x" * 50_000), True, 900)
    assert [notice.details["why"].code for notice in learner.store.notices] == [cause]
    assert (learner.skills.overall().tries, saved_learner().skills.overall().tries) == (2, 1)


def assert_whole(learner):
    expected = json.loads((FIXTURES / "progress-v1-stats.json").read_text())
    assert {key: value for key, value in stats_data(learner).items() if key in expected} == expected
    assert learner.course.of_lesson(SHIPPED.lesson("tonight-turn")).place == Place("eating")
    assert learner.hands.last().replay()[-1].outcome and kept_hand(learner).hand_number == 2
    never = datetime(2999, 1, 1, tzinfo=UTC)
    keys = set()
    while due := learner.mistakes.due(skip=keys, now=never):
        keys.add(due.key)
    assert len(keys) == learner.mistakes.count_due(now=never) > 0
    assert learner.store.notices == []


def test_what_the_first_release_stored_opens_whole(first_release):
    assert_whole(saved_learner())
    assert (read_settings().language, read_settings().rules.chips.eat) == ("vi", (1, 1, 1))
    imported = Learner(Store.holding(read_export(FIXTURES / "progress-v1.json").db))
    assert_whole(imported)


def test_what_the_second_version_stores_opens_whole(home):
    home.mkdir()
    shutil.copy(FIXTURES / "progress-v2.sqlite", home / "progress.sqlite")
    imported = Learner(Store.holding(read_export(FIXTURES / "progress-v2.json").db))
    expected = json.loads((FIXTURES / "progress-v2-stats.json").read_text())
    for learner in (saved_learner(), imported):
        assert {key: value for key, value in stats_data(learner).items() if key in expected} == expected
        assert len(list(learner.unfinished.all("practice"))) == 2 and learner.store.notices == []


def test_what_is_kept_for_a_real_table_opens_whole(home):
    shutil.copytree(FIXTURES / "own-table-v1", home)
    imported = Learner(Store.holding(read_export(home / "export.json").db))
    for learner in (saved_learner(), imported):
        assert learner.hands.last().replay()[-1].chips == (3, -11, -2, 2) and learner.store.notices == []
        assert [len(kept.kept().entered.moves) for kept in learner.drafts.all("entering")] == [2]
        assert learner.mistakes.due(now=datetime(2999, 1, 1, tzinfo=UTC)).question.game.view().seat == 1
    assert [(each.name, each.rules) for each in RuleSets().all] == [("Nhà ngoại", read_settings().rules)]
    (evenings := saved_learner().evenings).take_in_score_file()
    assert (read_settings().rules.chips.ga, [*evenings.latest().totals.values()]) == (2, [-2, -5, -27, 37])
    assert read_record(home / "one-seat.yaml")[0] == saved_learner().hands.last()
    assert read_hand(home / "snapshot.yaml").view().seat == 1


def test_a_teachers_saved_files_and_a_hand_at_the_real_table_open_whole():
    folder, learner = (
        FIXTURES / "teaching-v1",
        Learner(Store.holding(read_export(FIXTURES / "teaching-v1/export.json").db)),
    )
    kept = kept_hand(learner)
    assert (kept.real, kept.slips) == (True, ("false_eat", "order", "false_u")) and learner.hands.last().scripted
    library = Library(folder / "lessons")
    assert [each.id for each in library.lessons if each.chapter == "own"] == [
        "customs",
        "hand-1",
    ] and library.broken == []
    assert [Checker(library, None).check(path).faults for path in sorted((folder / "lessons").iterdir())] == [[]] * 3


def test_a_later_migration_keeps_what_was_there(first_release, monkeypatch):
    monkeypatch.setattr(migrations, "MIGRATIONS", (*migrations.MIGRATIONS, ("CREATE TABLE later (x TEXT)",)))
    learner = saved_learner()
    assert_whole(learner)
    assert learner.store.run(migrations.version_of) == len(migrations.MIGRATIONS)


@pytest.mark.slow
def test_export_reset_and_import(first_release, tmp_path, home):
    assert phom("config", "--export", tmp_path / "out.json").returncode == 0
    for refusal in ("", "no\n", "\n"):
        assert phom("config", "--reset", typed=refusal).returncode == 1
    assert_whole(saved_learner())
    assert phom("config", "--reset", typed="có\n").returncode == 0
    assert stats_data(saved_learner()) == stats_data(unsaved_learner())
    assert_whole(Learner(Store.holding(read_export(home / "progress.replaced-1.json").db)))
    assert phom("config", "--import", tmp_path / "out.json").returncode == 0
    assert_whole(saved_learner())


@pytest.mark.parametrize(
    "change",
    [
        ("{", "["),
        ('"phom_progress": 1', '"phom_progress": 9'),
        ('"tallies"', '"x; DROP"'),
        ('"tries": ', '"tries": "many", "x": '),
    ],
)
def test_a_bad_export_is_refused(tmp_path, change):
    (tmp_path / "bad.json").write_text(
        (FIXTURES / "progress-v1.json").read_text(encoding="utf-8").replace(*change), encoding="utf-8"
    )
    with pytest.raises(BadFile):
        read_export(tmp_path / "bad.json")
