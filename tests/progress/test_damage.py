"""Damaged, locked and newer stores, and damaged exports and course caches."""

import json
import random
import shutil
import sqlite3
import threading
import unicodedata
from contextlib import closing

import pytest
from support import FIXTURES, damaged

from tutor.cli.main import run
from tutor.course import index
from tutor.progress import opening, rows
from tutor.progress.learner import saved_learner
from tutor.progress.store import Store, saved_store

STORE, EXPORT = ((FIXTURES / f"progress-v2.{suffix}").read_bytes() for suffix in ("sqlite", "json"))
OLD_STORE, OLD_EXPORT = ((FIXTURES / f"progress-v1.{suffix}").read_bytes() for suffix in ("sqlite", "json"))
TABLES = json.loads(EXPORT)["tables"]


@pytest.fixture
def call(capsys, monkeypatch):
    """The program in this process, which is quick enough to run hundreds of times. It reads one right answer."""

    def call(*words):
        lines = iter(["!", ""])
        monkeypatch.setattr("tutor.ui.lines.front._next_line", lambda: next(lines, None))
        return run(list(map(str, words))), *capsys.readouterr()

    return call


def with_store(home, content):
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    (home / "progress.sqlite").write_bytes(content)
    return home / "progress.sqlite"


def strict_json(text):
    return json.loads(text, parse_constant=lambda word: pytest.fail(f"{word} is not JSON"))


def stored(table):
    with closing(saved_store()) as store:
        return store.read(table)


@pytest.mark.parametrize("batch", range(6))
def test_a_store_damaged_at_random_gives_no_traceback_no_wrong_number_and_no_lost_file(home, tmp_path, call, batch):
    with_store(home, STORE)
    right, backup, rescues = call("stats", "--json")[1], tmp_path / "mine.json", 0
    for seed in range(25 * batch, 25 * batch + 25):
        content = damaged(STORE, random.Random(seed))
        path = with_store(home, content)
        backup.write_bytes(EXPORT)
        call("config", "--export", backup)
        assert (backup.read_bytes(), path.read_bytes()) == (EXPORT, content), seed
        status, out, err = call("stats", "--json")
        if "newer phom" in err:
            assert (status, out, path.read_bytes()) == (1, "", content), seed
            continue
        if out != right or err:
            rescues += 1
            assert "damaged" in err and (home / "progress.ruined-1.sqlite").read_bytes() == content, seed
        for table in rows.COLUMNS.keys() - {"tallies"}:
            true_rows = [row | {"id": 0} for row in TABLES[table]]
            recounted = (row for row in stored(table) if table != "skills" or row["theme"])
            assert all(row | {"id": 0} in true_rows for row in recounted), (seed, table)
        assert all(0 <= strict_json(out)[key] <= strict_json(right)[key] for key in ("hands_played", "puzzles_tried"))
        for words in (
            ["stats"],
            ["learn", "--list"],
            ["config", "--export", backup],
            ["config", "--import", backup, "--yes"],
        ):
            assert call(*words)[0] == 0, (seed, words)
    assert rescues > 10


@pytest.mark.parametrize("batch", range(2))
def test_the_first_releases_store_has_no_seals_and_still_never_crashes(home, tmp_path, call, batch):
    for seed in range(30 * batch, 30 * batch + 30):
        with_store(home, damaged(OLD_STORE, random.Random(seed)))
        status, out, err = call("stats", "--json")
        if "newer phom" not in err:
            assert status == 0 and strict_json(out)["hands_played"] <= 1, seed
            for words in (["stats"], ["puzzle", "--due", "--theme", "gui"], ["config", "--export", home / "out.json"]):
                assert call(*words)[0] == 0, (seed, words)
            assert call("config", "--import", home / "out.json", "--yes")[0] == 0, seed


@pytest.mark.parametrize("export", [EXPORT, OLD_EXPORT], ids=["sealed", "first release"])
def test_an_export_damaged_at_random_is_refused_or_harmless(home, tmp_path, call, export):
    file = tmp_path / "damaged.json"
    with_store(home, STORE)
    right = call("stats", "--json")[1]
    for seed in range(150):
        file.write_bytes(damaged(export, random.Random(seed)))
        path = with_store(home, STORE)
        status, _, err = call("config", "--import", file, "--yes")
        if status:
            assert "damaged.json" in err and path.read_bytes() == STORE, seed
        else:
            assert call("stats")[0] == 0 and strict_json(out := call("stats", "--json")[1]), seed
            assert export is OLD_EXPORT or out == right, seed


@pytest.mark.parametrize(
    ("table", "column", "value"),
    [
        ("skills", "rating", -(10**11)),
        ("skills", "tries", -6),
        ("skills", "solved", 99),
        ("reviews", "costs", '{"nope": 1}'),
        ("reviews", "costs", '{"danh": NaN}'),
        ("mistakes", "card", '{"card_id": 0, "state": 2, "step": null, "stability": 0, "difficulty": 6.4}'),
        ("mistakes", "question", '{"ask": "points"}'),
        ("mistakes", "due", 10**11),
        ("tallies", "name", None),
        ("hands", "record", "{}"),
        ("unfinished", "data", "[]"),
        ("answers", "answer", "\ud800"),
    ],
)
def test_an_impossible_value_in_an_export_is_named(tmp_path, call, table, column, value):
    data = json.loads(OLD_EXPORT)
    data["tables"][table][0][column] = value
    (tmp_path / "bad.json").write_text(json.dumps(data))
    status, _, err = call("config", "--import", tmp_path / "bad.json")
    assert status == 1 and f"entry 1 under “{table}”" in err


def test_an_export_saved_again_by_an_editor_reads_the_same(tmp_path, call):
    text = json.dumps(json.loads(EXPORT), indent=2, ensure_ascii=False, sort_keys=True)
    (tmp_path / "again.json").write_text(unicodedata.normalize("NFD", text), encoding="utf-16", newline="\r\n")
    assert call("config", "--import", tmp_path / "again.json")[0] == 0
    assert stored("skills") == TABLES["skills"] and stored("answers") == TABLES["answers"]


@pytest.mark.parametrize("content", [STORE, OLD_STORE], ids=["sealed", "first release"])
@pytest.mark.parametrize(
    ("sound", "garbled"),
    [
        (b"SQLite format", b"SQLite f\0rmat"),
        (b"(puzzle TEXT", b"(puxzle TEXT"),
        (b"sqlite_autoindex_st", b"\xf3qlite_autoindex_st"),
    ],
)
def test_damage_to_the_header_or_the_definitions_loses_no_row(home, call, content, sound, garbled):
    with_store(home, content)
    before = {table: len(stored(table)) for table in rows.COLUMNS}
    with_store(home, content.replace(sound, garbled))
    assert "is back" in call("stats")[2]
    assert {table: len(stored(table)) for table in rows.COLUMNS} == before


def test_lost_totals_are_counted_again_from_the_rows(home, call):
    path = with_store(home, STORE)
    right = call("stats", "--json")[1]
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE tallies SET value = 'many'")
        db.execute("UPDATE skills SET rating = 1e9 WHERE theme = ''")
    _, out, err = call("stats", "--json")
    assert out == right and "damaged" in err


def test_a_row_that_another_program_changes_sensibly_is_no_damage(home, call):
    with closing(sqlite3.connect(with_store(home, STORE))) as db, db:
        db.execute("UPDATE skills SET rating = 1234 WHERE theme = ''")
    _, out, err = call("stats", "--json")
    assert (strict_json(out)["rating"], err) == (1234, "")


def test_damage_met_late_in_a_large_store_is_rescued_and_another_copy_follows(home, monkeypatch):
    monkeypatch.setattr(opening, "CHECKED_WHOLE_UP_TO", 0)
    with_store(home, STORE.replace(b'"danh": ', b'"danh":1'))
    first, second = saved_learner(), saved_learner()
    assert second.hands.tallies() and not second.store.notices
    assert first.hands.habits()[1] < len(TABLES["reviews"]) and first.store.notices[0].code == "store_rescued"
    second.course.arrive("afterwards", None)
    assert first.course.latest()[0] == "afterwards" and not second.store.notices


@pytest.fixture
def lock_on(monkeypatch):
    monkeypatch.setattr(opening, "SILENT_WAIT", 0.05)
    others = []

    def lock(path):
        others.append(sqlite3.connect(path, isolation_level=None, check_same_thread=False))
        others[-1].execute("BEGIN EXCLUSIVE")
        return others[-1]

    yield lock
    for other in others:
        other.close()


@pytest.mark.parametrize(
    ("trouble", "named"), [("damaged", "is damaged"), ("locked", "locked"), ("newer", "newer phom")]
)
def test_a_stand_in_is_never_exported_shown_or_backed_up(home, tmp_path, call, lock_on, trouble, named):
    content = {"damaged": b"junk" * 999, "newer": STORE[:60] + bytes([0, 0, 0, 99]) + STORE[64:]}.get(trouble, STORE)
    path, mine = with_store(home, content), tmp_path / "mine.json"
    mine.write_bytes(EXPORT)
    if trouble == "locked":
        lock_on(path)
    calls = [["config", "--export", mine]] * 2
    if trouble != "damaged":
        calls += [["config", "--reset", "--yes"], ["config", "--import", mine, "--yes"], ["stats", "--json"]]
    for words in calls:
        status, out, err = call(*words)
        assert (status, out) == (1, "") and named in err and "SQLITE" not in err
    assert (mine.read_bytes(), path.read_bytes(), list(home.glob("*.json"))) == (EXPORT, content, [])


def test_an_import_over_a_damaged_store_points_to_that_file_and_not_to_a_backup(home, tmp_path, call):
    with_store(home, b"junk" * 999)
    (tmp_path / "mine.json").write_bytes(EXPORT)
    status, out, _ = call("config", "--import", tmp_path / "mine.json")
    assert status == 0 and "progress.ruined-1.sqlite" in out and not list(home.glob("*.json"))
    assert stored("hands") == TABLES["hands"]


def test_an_export_that_holds_more_than_the_store_is_kept(home, tmp_path, call):
    (tmp_path / "mine.json").write_bytes(OLD_EXPORT)
    with_store(home, OLD_STORE)
    assert call("config", "--export", tmp_path / "mine.json")[::2] == (0, "")
    full = (tmp_path / "mine.json").read_bytes()
    call("config", "--reset", "--yes")
    assert "mine.replaced-1.json" in call("config", "--export", tmp_path / "mine.json")[2]
    assert (tmp_path / "mine.replaced-1.json").read_bytes() == full


def test_a_lock_is_announced_and_waited_out(home, lock_on):
    other, told = lock_on(with_store(home, STORE)), []
    store = Store(
        home / "progress.sqlite", lambda why: (told.append(why.code), threading.Timer(0, other.close).start())
    )
    assert store.read("hands") == TABLES["hands"] and (told, store.notices) == (["store_waiting"], [])


def test_a_course_cache_damaged_at_random_changes_nothing(tmp_path, monkeypatch):
    right = index.course(None)[0]
    monkeypatch.setenv("PHOM_CACHE", str(tmp_path))
    monkeypatch.setattr(index, "_read", lambda paths, broken: right)
    assert index._shipped_entries.__wrapped__() == right
    sound = (tmp_path / "course.json").read_bytes()
    for seed in range(200):
        (tmp_path / "course.json").write_bytes(damaged(sound, random.Random(seed)))
        assert index._shipped_entries.__wrapped__() == right, seed
