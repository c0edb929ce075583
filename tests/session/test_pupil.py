"""A teacher reads a pupil's export."""

import json

import pytest
from support import FIXTURES, own_lesson, saved_learner, sit

from tutor.cli.main import run

LESSON = """\
lesson: nha/minh
title: Our [bold]house
steps:
  - {id: one, ask: eat, hand: 9h 10h 2c 2d, offer: Jh}
  - {id: two, ask: choice, say: "Who shuffles?", options: [The winner, The loser], right: 2}
  - {id: three, ask: points, hand: 4h 9s}
  - {id: four, say: Bye}
"""


@pytest.fixture
def export(tmp_path, monkeypatch, home):
    (home / "lessons").mkdir(parents=True)
    work = own_lesson(home / "lessons", LESSON)[1]
    with monkeypatch.context() as pupil:
        pupil.setenv("PHOM_HOME", str(tmp_path / "pupil"))
        sit(["2c 2d", "2c 2d", "9h 10h", "", "1", "!", "", "13", ""], work, saved_learner())
        assert run(["config", "--export", str(tmp_path / "pupil.json")]) == 0
    return tmp_path / "pupil.json"


def test_each_lesson_comes_with_the_wrong_answers_and_nothing_changes(export, home, capsys):
    before = export.read_bytes()
    assert run(["stats", str(export)]) == 0
    said = " ".join(capsys.readouterr().out.split())
    assert "Our [bold]house · stopped at “four”" in said and "1 of 3 right at once" in said
    assert "Wrong: “2♦ 2♣” × 2. Right in the end. The answer: 9♥ 10♥." in said
    assert "(Who shuffles?). Wrong: “The winner”. Asked for the answer." in said
    assert export.read_bytes() == before and [path.name for path in home.iterdir()] == ["lessons"]


def test_a_lesson_that_the_teacher_no_longer_has_is_still_reported(export, home, capsys):
    (home / "lessons" / "lesson.yaml").unlink()
    capsys.readouterr()
    assert run(["stats", str(export), "--json"]) == 0
    (lesson,) = json.loads(capsys.readouterr().out)["lessons"]
    assert (lesson["id"], lesson["done"], lesson["step"]) == ("nha/minh", False, "four")
    assert [(each["id"], each["wrong"], each["clean"], each["gave_up"]) for each in lesson["questions"]] == [
        ("one", ["2♦ 2♣", "2♦ 2♣"], False, False),
        ("two", ["The winner"], False, True),
        ("three", [], True, False),
    ]


@pytest.mark.parametrize("version", ["v1", "v2"])
def test_an_export_of_any_version_gives_the_figures_that_its_learner_saw(version, capsys):
    assert run(["stats", str(FIXTURES / f"progress-{version}.json"), "--json"]) == 0
    told, seen = (
        json.loads(capsys.readouterr().out),
        json.loads((FIXTURES / f"progress-{version}-stats.json").read_text()),
    )
    assert all(told[key] == seen[key] for key in seen.keys() - {"due"})
    assert sum(lesson["done"] for lesson in told["lessons"]) == seen["lessons_done"]


def test_any_other_file_is_refused(record, capsys):
    assert run(["stats", str(record)]) == 1 and "not an export" in capsys.readouterr().err
