"""Damaged, locked and newer stores, and damaged exports and course caches."""

import json
import random
import shutil
import sqlite3
import threading
import unicodedata
from contextlib import closing

import pytest
from support import FIXTURES, damaged, saved_learner, sit

from tutor.cli.main import run
from tutor.course import index
from tutor.files.storage.background import start_elsewhere
from tutor.progress.store import backups, opening, tables
from tutor.progress.store.database import Store, saved_store
from tutor.rules.house import DEFAULT_RULES
from tutor.session.evening.settling import settle_hands

STORE, EXPORT = ((FIXTURES / f"progress-v2.{suffix}").read_bytes() for suffix in ("sqlite", "json"))
OLD_STORE, OLD_EXPORT = ((FIXTURES / f"progress-v1.{suffix}").read_bytes() for suffix in ("sqlite", "json"))
TABLES = json.loads(EXPORT)["tables"]
TABLES["answers"] = [row | {"question": None} for row in TABLES["answers"]]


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


def with_backup(home, call):
    """The fixture's store after a sitting, and what ``stats`` says of it."""
    with_store(home, STORE)
    call("learn", "deck")
    return (home / "progress.sqlite").read_bytes(), call("stats", "--json")[1]


@pytest.mark.parametrize("seeds", [range(8), pytest.param(range(8, 100), marks=pytest.mark.slow)])
def test_a_store_damaged_at_random_is_kept_aside_and_its_backup_restored(home, tmp_path, call, seeds):
    (sound, right), restored, path = with_backup(home, call), 0, home / "progress.sqlite"
    for seed in seeds:
        path.write_bytes(content := damaged(sound, random.Random(seed)))
        (aside := home / "progress.replaced-1.sqlite").unlink(missing_ok=True)
        call("config", "--export", tmp_path / f"{seed}.json")
        assert path.read_bytes() == content, seed
        status, out, err = call("stats", "--json")
        if "newer phom" in err:
            assert (status, out, path.read_bytes()) == (1, "", content), seed
        elif err:
            restored += 1
            assert "the backup of" in err and (out, aside.read_bytes()) == (right, content), seed
        else:
            assert status == 0 and strict_json(out), seed
    assert restored > len(seeds) / 5


@pytest.mark.parametrize("seeds", [range(4), pytest.param(range(4, 50), marks=pytest.mark.slow)])
@pytest.mark.parametrize("content", [STORE, OLD_STORE], ids=["version 2", "version 1"])
def test_a_damaged_store_with_no_backup_never_crashes(home, call, content, seeds):
    for seed in seeds:
        with_store(home, damaged(content, random.Random(seed)))
        status, out, err = call("stats", "--json")
        if "newer phom" not in err:
            assert status == 0 and strict_json(out), seed
            for words in (["stats"], ["hands", "--json"], ["puzzle", "--due", "--theme", "gui"], ["learn", "deck"]):
                assert call(*words)[0] == 0, (seed, words)
            call("stats")  # What the sitting's backup found is restored now.
            assert call("config", "--export", home / "out.json")[0] == 0, seed
            assert call("config", "--import", home / "out.json", "--yes")[0] == 0, seed


def test_each_sitting_is_backed_up_and_a_few_copies_are_kept(home, call):
    with_store(home, STORE)
    call("stats")
    assert not (home / "backups").exists()
    for _ in range(backups.COPIES_KEPT + 2):
        call("learn", "deck")
    assert [number for number, _, _ in backups.backups_of(home / "progress.sqlite")] == [7, 6, 5, 4, 3]


@pytest.mark.parametrize("ruin", [b"junk" * 999, b"", b"\n"])
def test_the_latest_sound_backup_is_restored_and_its_date_is_said(home, call, ruin):
    right = with_backup(home, call)[1]
    (first,) = (home / "backups").iterdir()
    first.rename(first.with_name("1_2026-03-04_05-06.sqlite"))
    first.with_name("2_2026-03-05_05-06.sqlite").write_bytes(ruin)
    (home / "progress.sqlite").write_bytes(ruin)
    _, out, err = call("stats", "--json")
    assert out == right and "2026-03-04 05:06" in err and (home / "progress.replaced-1.sqlite").read_bytes() == ruin


def test_damage_that_no_sitting_meets_is_not_backed_up_and_is_mended_at_the_next_start(home, call):
    with_backup(home, call)
    with closing(sqlite3.connect(home / "progress.sqlite")) as db, db:
        db.execute("UPDATE answers SET correct = 7 WHERE id = 1")
    call("learn", "deck")
    assert len(backups.backups_of(home / "progress.sqlite")) == 1
    assert "the backup of" in call("stats")[2] and stored("answers")[0] == TABLES["answers"][0]
    assert call("stats")[2] == "" and not backups.damage_flag(home / "progress.sqlite").exists()


@pytest.mark.parametrize("change", ["UPDATE answers SET at = 'x' WHERE id = 1", None], ids=["a value", "emptied"])
def test_damage_that_an_export_meets_refuses_it_and_is_mended_at_the_next_start(home, tmp_path, call, change):
    with_backup(home, call)
    if change:
        with closing(sqlite3.connect(home / "progress.sqlite")) as db, db:
            db.execute(change)
    else:
        (home / "progress.sqlite").write_bytes(b"")
    assert call("config", "--export", tmp_path / "mine.json")[0] == 1 and not (tmp_path / "mine.json").exists()
    assert "may be lost" in call("stats")[2]
    assert call("config", "--export", tmp_path / "mine.json")[0] == 0


def test_a_deleted_store_is_not_exported_as_an_empty_one(home, call, tmp_path):
    right = with_backup(home, call)[1]
    (home / "progress.sqlite").unlink()
    (backup,) = (home / "backups").glob("*.sqlite")
    status, _, said = call("config", "--export", tmp_path / "mine.json")
    assert status == 1 and backup.name in said and not (tmp_path / "mine.json").exists()
    assert call("config", "--import", backup, "--yes")[0] == 0 and call("stats", "--json")[1] == right


def test_a_deleted_stores_backups_are_kept_and_can_be_imported(home, call):
    right = with_backup(home, call)[1]
    (home / "progress.sqlite").unlink()
    assert "backups.replaced-1" in "".join(call("learn", "deck")[1:])
    (kept,) = (home / "backups.replaced-1").iterdir()
    assert call("stats", "--json")[1] != right
    assert call("config", "--import", kept, "--yes")[0] == 0 and call("stats", "--json")[1] == right
    content = kept.read_bytes()
    assert "Unicode" not in call("config", "--export", kept)[2] and kept.read_bytes() == content
    kept.write_bytes(b"junk" * 999)
    assert "not an export" in call("config", "--import", kept, "--yes")[2]


def test_hands_settled_since_the_backup_outlive_damage_elsewhere(home):
    def settle(*lines):
        learner = saved_learner()
        sit(lines, lambda dialog: settle_hands(dialog, DEFAULT_RULES), learner)
        return learner.store

    settle("An Bình", "An ù tròn").close()
    settle("on", "An ù tròn", "next", "Bình ù tròn")  # Never closed, so never backed up.
    with closing(sqlite3.connect(home / "progress.sqlite")) as db, db:
        db.execute("INSERT INTO tallies (name, value) VALUES ('won', 'x')")
        db.execute("UPDATE settled SET key = 'garbled' WHERE rowid = 1")
    evenings = saved_learner().evenings
    (evening,) = evenings.recent()
    assert (evening.played, *evening.totals.values()) == (3, 10, -10) and evenings.store.notices[
        0
    ].code == "store_restored"


def test_a_large_store_is_backed_up_by_another_process(home, monkeypatch):
    monkeypatch.setattr(backups, "AT_ONCE_UP_TO", 0)
    started = []
    monkeypatch.setattr(backups, "start_elsewhere", lambda *work: started.append(start_elsewhere(*work)))
    path, store = with_store(home, STORE), saved_store()
    store.put("tried", "mine")
    store.close()
    assert [process.wait(60) for process in started] == [0]
    assert Store(backups.backups_of(path)[0][2]).read("tried")[-1] == {"puzzle": "mine"}


@pytest.mark.slow
@pytest.mark.parametrize("export", [EXPORT, OLD_EXPORT], ids=["version 2", "version 1"])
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


@pytest.mark.parametrize("content", [STORE, OLD_STORE], ids=["version 2", "version 1"])
def test_with_no_backup_every_row_that_sqlite_can_read_is_taken(home, call, content):
    with_store(home, content)
    before = {table: len(stored(table)) for table in tables.COLUMNS}
    with closing(sqlite3.connect(with_store(home, content))) as db, db:
        db.execute("UPDATE skills SET rating = 1e9 WHERE theme = ''")
        db.execute("UPDATE answers SET kind = CAST(x'ff' AS TEXT) WHERE id = 2")
    assert "no sound backup" in call("stats")[2]
    after = {table: len(stored(table)) for table in tables.COLUMNS}
    assert after == before | {"skills": before["skills"] - 1, "answers": before["answers"] - 1}


def test_a_row_that_another_program_changes_sensibly_is_no_damage(home, call):
    with closing(sqlite3.connect(with_store(home, STORE))) as db, db:
        db.execute("UPDATE skills SET rating = 1234 WHERE theme = ''")
    _, out, err = call("stats", "--json")
    assert (strict_json(out)["rating"], err) == (1234, "")


def test_damage_met_late_is_mended_and_another_copy_follows(home):
    with_store(home, STORE.replace(b'"danh": ', b'"danh":-'))
    first, second = saved_learner(), saved_learner()
    assert second.hands.tallies() and not second.store.notices
    assert len(first.hands.reviewed(99)) < len(TABLES["reviews"]) and first.store.notices[0].code == "store_rescued"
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
@pytest.mark.slow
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


def test_an_import_over_a_damaged_store_keeps_that_file(home, tmp_path, call):
    with_store(home, b"junk" * 999)
    (tmp_path / "mine.json").write_bytes(EXPORT)
    status, _, err = call("config", "--import", tmp_path / "mine.json")
    assert status == 0 and "progress.replaced-1.sqlite" in err and not list(home.glob("*.json"))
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
