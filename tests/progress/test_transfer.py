"""An export carries all that the learner made, and an import overwrites nothing that differs."""

import json
import shutil

import pytest
from support import FIXTURES, phom, saved_learner, sit

from tutor.cli.main import run
from tutor.progress.rule_sets import RuleSets
from tutor.progress.settings import read_settings
from tutor.progress.store.tables import COLUMNS
from tutor.progress.unfinished import ENTERING
from tutor.rules.house import DEFAULT_RULES
from tutor.session.evening.settling import settle_hands

LESSON = "lesson: mine\ntitle: Lệ nhà\nsteps: [{id: a, say: Chào}]\n"


def own_files(home):
    found = (path for name in ("rules", "lessons") for path in (home / name).rglob("*.yaml"))
    return {path.relative_to(home): path.read_text("utf-8") for path in (*found, home / "settings.yaml")}


def totals():
    evenings = saved_learner().evenings
    return tuple(evenings.latest().totals.values())


@pytest.fixture
def export(tmp_path, monkeypatch, home, capsys):
    """An export of what 1.0 left in another home, with a lesson too. It gives the file, and that home."""
    old = shutil.copytree(FIXTURES / "own-table-v1", tmp_path / "old")
    (old / "lessons/tết").mkdir(parents=True)
    (old / "lessons/tết/mine.yaml").write_text(LESSON, encoding="utf-8")
    (old / "lessons/handout.docx").write_bytes(b"PK")
    monkeypatch.setenv("PHOM_HOME", str(old))
    assert run(["config", "--export", str(tmp_path / "all.json")]) == 0
    assert "handout.docx" in capsys.readouterr().err and (old / "score.yaml").exists()
    monkeypatch.setenv("PHOM_HOME", str(home))
    return str(tmp_path / "all.json"), old


def test_all_that_the_learner_made_comes_along_and_a_second_import_changes_nothing(export, home, capsys):
    for _ in range(2):
        assert run(["config", "--import", export[0], "--yes"]) == 0 and capsys.readouterr().err == ""
        assert own_files(home) == own_files(export[1]) and len(own_files(home)) == 3
        assert totals() == (-2, -5, -27, 37) and saved_learner().hands.last()


def test_what_differs_here_is_kept_and_the_exports_own_is_named(export, home, capsys):
    (home / "lessons/tết").mkdir(parents=True)
    (home / "lessons/tết/mine.yaml").write_text(mine := LESSON.replace("Chào", "Khác"), encoding="utf-8")
    (home / "rules").mkdir()
    (home / "rules/ours.yaml").write_text("name: Nhà ngoại\nrules: {tai: false}", encoding="utf-8")
    (home / "settings.yaml").write_text("speed: fast\nrules: {tai: false}")
    sit(["An Bình", "An ù tròn"], lambda dialog: settle_hands(dialog, DEFAULT_RULES), saved_learner())
    for _ in range(2):
        assert run(["config", "--import", export[0], "--yes"]) == 0
        said = capsys.readouterr().err
        assert all(words in said for words in ("tết/mine.yaml differs", "settings.yaml differs", "“Nhà ngoại 2”"))
        assert (home / "lessons/tết/mine.yaml").read_text("utf-8") == mine
        assert (home / "imported/lessons/tết/mine.yaml").read_text("utf-8") == LESSON
        assert [(each.name, each.rules.tai) for each in RuleSets().all] == [("Nhà ngoại", False), ("Nhà ngoại 2", True)]
        assert (read_settings().speed, read_settings().rules.tai) == ("fast", False)
        assert totals() == (10, -10) and len(saved_learner().store.read("evenings")) == 2


def test_settings_that_were_never_chosen_here_are_taken(export, home, capsys):
    run(["config", "language", "en"])
    assert run(["config", "--import", export[0]]) == 0 and capsys.readouterr().err == ""
    assert (read_settings().language, read_settings().rules.chips.ga) == ("en", 2)


def test_a_reset_and_an_earlier_releases_export_leave_the_evenings(export):
    for words in (["--import", export[0]], ["--reset"], ["--import", str(FIXTURES / "progress-v2.json")]):
        assert run(["config", *words, "--yes"]) == 0 and totals() == (-2, -5, -27, 37)


@pytest.mark.parametrize(
    "name",
    [
        "../x.yaml",
        "lessons/../../x.yaml",
        "lessons\\..\\..\\x.yaml",
        "/x.yaml",
        "C:/x.yaml",
        "lessons/x.py",
        "rules",
        "",
    ],
)
def test_an_export_cannot_write_outside_the_learners_own_files(export, tmp_path, home, name):
    data = json.loads((tmp_path / "all.json").read_bytes())
    del data["checksum"]
    (tmp_path / "all.json").write_text(json.dumps(data | {"files": {name: "a: b"}}))
    assert run(["config", "--import", export[0]]) == 1 and not home.exists()


@pytest.mark.parametrize(("version", "empty"), [(3, {"days", "drilled"}), (4, set()), (5, set())])
def test_what_a_later_version_stores_opens_whole(home, tmp_path, monkeypatch, version, empty):
    kept = shutil.copytree(FIXTURES / f"home-v{version}", tmp_path / "kept")
    assert run(["config", "--import", str(kept / "export.json")]) == 0
    imported = {table: saved_learner().store.read(table) for table in COLUMNS}
    assert own_files(home) == own_files(kept) and {table for table in COLUMNS if not imported[table]} == empty
    monkeypatch.setenv("PHOM_HOME", str(kept))
    for _ in ("the store", "its backup"):
        assert {table: saved_learner().store.read(table) for table in COLUMNS} == imported
        assert totals() == (-16, 35, -41, 25)
        (kept / "progress.sqlite").write_bytes(b"junk")


def test_the_evening_that_an_import_brings_can_be_gone_on_with_beside_a_later_one(export):
    sit(["An Bình", "An ù tròn"], lambda dialog: settle_hands(dialog, DEFAULT_RULES), saved_learner())
    assert run(["config", "--import", export[0], "--yes"]) == 0 and totals() == (10, -10)
    winner = saved_learner().evenings.recent()[1].seats[0]
    sit(["other", "2", f"{winner} ù tròn"], lambda dialog: settle_hands(dialog, DEFAULT_RULES), saved_learner())
    assert totals() == (-2 + 30, -5 - 10, -27 - 10, 37 - 10)


def test_an_imported_hand_does_not_write_to_the_other_machines_file(export, tmp_path, monkeypatch, home):
    monkeypatch.setenv("PHOM_HOME", str(export[1]))
    phom("practice", "--seed", "2", "--save", tmp_path / "theirs.yaml")
    assert run(["config", "--export", export[0]]) == 0
    (tmp_path / "theirs.yaml").unlink()
    monkeypatch.setenv("PHOM_HOME", str(home))
    assert run(["config", "--import", export[0], "--yes"]) == 0
    assert phom("practice", "--resume").returncode == 0 and not (tmp_path / "theirs.yaml").exists()


def test_an_export_of_rules_leaves_an_equal_file_with_its_comments(tmp_path):
    path = tmp_path / "ours.yaml"
    assert run(["rules", "--export", str(path)]) == 0
    path.write_text(text := "# Granny's rules\n" + path.read_text("utf-8"), encoding="utf-8")
    assert run(["rules", "--export", str(path)]) == 0 and path.read_text("utf-8") == text


def test_a_stored_evening_with_every_kind_of_change_and_a_half_mended_hand_open_whole():
    assert run(["config", "--import", str(FIXTURES / "evening-v4.json")]) == 0
    learner = saved_learner()
    evening, draft = learner.evenings.latest(), learner.drafts.latest_free(ENTERING)[1]
    assert evening.totals == {"Lan": -5, "Hoa": 14, "Minh": -9, "Tuấn": -7, "Vy": 6} and evening.pot == 1
    assert [hand.struck for _, hand in evening.hands] == [False, True, False] and evening.heading.ended == "carried"
    assert draft.entered.forgotten_moves() == [2, 5] and len(draft.told.moves) > len(draft.entered.moves)
