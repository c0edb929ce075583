"""A class at a glance, from its pupils' exports."""

import csv
import json

import pytest
from classroom import LESSON, make_class
from support import FIXTURES

from tutor.cli.main import run

pytestmark = pytest.mark.slow


@pytest.fixture
def exports(tmp_path, monkeypatch, capsys):
    folder = make_class(tmp_path, monkeypatch, run)
    capsys.readouterr()
    return folder


def test_the_report_has_every_pupil_and_the_missed_questions_with_or_without_the_lessons_file(exports, capsys):
    for has_the_file in (False, True):
        if has_the_file:
            (own := exports.parent / "teacher/lessons").mkdir(parents=True)
            (own / "bai.yaml").write_text(LESSON, encoding="utf-8")
        assert run(["stats", str(exports), "--plain"]) == 0
        said = capsys.readouterr().out
        assert "“troi”: missed by 3 of 4" in said and "2 of clubs: =1+1, Nguyễn Thị Hường" in said
        assert "queen of hearts" in said and "Nguyễn Thị Hường: Wrong: 999." in said and "<b>An</b>: " in said
        assert "“hoi”" not in said and ("=Bài <i>1</i>" in said) == has_the_file


def test_one_lessons_export_holds_nothing_else_and_one_bad_file_stops_no_other(exports, capsys):
    tables = (own := json.loads((exports / "1.json").read_bytes()))["tables"]
    assert {name for name, rows in tables.items() if rows} == {"lessons", "steps", "answers"}
    assert "tonight" not in json.dumps(own) and list(own["files"]) == ["settings.yaml"]
    (exports / "2b.json").write_text("{")
    (exports / "old.json").write_bytes((FIXTURES / "progress-v1.json").read_bytes())
    assert run(["stats", str(exports), "--json"]) == 1
    lines = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert [each.get("name") for each in lines] == ["Nguyễn Thị Hường", "=1+1", "<b>An</b>", None, "3", "old"]
    assert run(["stats", str(exports)]) == 1
    out, err = capsys.readouterr()
    assert "A class of 5" in out and "2b.json" in err and "2b.json" in lines[3]["error"]["message"]


def test_the_csv_opens_as_utf_8_keeps_names_as_text_and_replaces_only_its_own(exports, capsys):
    path = exports / "lop.csv"
    for tongue in ("vi", "en"):
        assert run(["stats", str(exports), "--csv", str(path), "--lang", tongue]) == 0
    assert path.read_bytes().startswith(b"\xef\xbb\xbfname,")
    header, *rows = csv.reader(path.read_text("utf-8-sig").splitlines())
    assert {row[0]: row[header.index("nha-minh")] for row in rows} == {
        "'3": "0",
        "'<b>An</b>": "0",
        "'=1+1": "1",
        "Nguyễn Thị Hường": "1",
    }
    path.write_text("my,own\n")
    assert run(["stats", str(exports), "--csv", str(path)]) == 1 and path.read_text() == "my,own\n"


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("stats --csv x.csv", 2, "needs pupils"),
        ("stats .", 1, "holds no export"),
        ("config --lesson eating", 2, "goes with --export"),
        ("config --export x.json --lesson eating", 2, "have not begun"),
    ],
)
def test_a_call_that_cannot_be_met_names_the_cause(words, status, said, tmp_path, monkeypatch, capsys):
    (folder := tmp_path / "empty").mkdir()
    monkeypatch.chdir(folder)
    assert run(words.split()) == status and said in capsys.readouterr().err and not list(folder.iterdir())


@pytest.mark.parametrize("name", ["Nguyễn An", "no", "007", "#1: An"])
def test_a_name_is_kept_as_it_was_typed(name, capsys):
    assert run(["config", "name", name]) == run(["config", "name"]) == 0
    assert capsys.readouterr().out == f"name: {name}\n" * 2


def test_an_edited_lesson_does_not_change_what_was_asked_and_a_file_sent_twice_counts_once(exports, capsys):
    (own := exports.parent / "teacher/lessons").mkdir(parents=True)
    (own / "bai.yaml").write_text(LESSON.replace("10h Jh Qh", "Js Jh Jd"), encoding="utf-8")
    (exports / "1 (1).json").write_bytes((exports / "1.json").read_bytes())
    for target in (exports, exports / "1.json"):
        assert run(["stats", str(target), "--plain"]) == 0
        said = capsys.readouterr().out
        assert "The answer: 10 of hearts, queen of hearts" in said
        assert ("A class of 4" in said and "counted once" in said) == (target == exports)
