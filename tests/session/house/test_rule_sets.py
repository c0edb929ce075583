"""The questionnaire, and sets of house rules by name and as files."""

import pytest
from support import assert_fits, assert_speakable, sit

from tutor.cli.main import run
from tutor.progress.rule_sets import RuleSets
from tutor.progress.settings import read_settings
from tutor.rules.house import DEFAULT_RULES, HouseRules, Prices
from tutor.session.house.sets import manage_sets
from tutor.ui.screen.state import PromptState

FAMILY = HouseRules(den_chot=True, chips=Prices(ga=2))


def answer(*lines):
    return sit(lines, manage_sets, settings=read_settings())


def test_every_question_fits_with_its_picture_and_sets_its_rule(tongue):
    lines = ["2", "có", "3", "1", "không", "2", "5", "2", "2", "2", "2", "2", "x", "1, 1, 1", "1", "Nhà ngoại"]
    prompts = answer(*lines).front.prompts
    assert read_settings().rules == HouseRules(
        False, False, "penalize", True, Prices((1, 1, 1), chot_step=5, ga=3), False, True, True, False, True
    )
    assert sum(prompt.page.table is not None for prompt in prompts) == 11
    for prompt in prompts:
        assert_fits(PromptState(prompt))
        assert_speakable(prompt)


def test_enter_keeps_each_answer_undo_goes_back_and_fixed_turns_asks_nothing_of_tai():
    answer("2", "2", "undo", "", "2", "xong", "")
    assert [(each.name, each.rules) for each in RuleSets().all] == [("My family", FAMILY)]
    screens = answer("my family", "change", "", "", "", "2", "done", "", "done").front.screens
    assert "5/12" not in screens and "6/12" in screens
    assert [each.rules for each in RuleSets().all] == [read_settings().rules] == [FAMILY.with_rule("fixed_turns", True)]


def test_leaving_the_questions_changes_nothing():
    answer("2", "2")
    assert (read_settings().rules, RuleSets().all) == (DEFAULT_RULES, [])


def test_a_set_is_passed_on_as_a_file_and_nothing_is_lost_on_the_way(tmp_path, monkeypatch, capsys):
    answer("2", "", "2", "xong", "Nhà bà")
    assert run(["rules", "--export", str(file := tmp_path / "nha.yaml")]) == 0
    monkeypatch.setenv("PHOM_HOME", str(tmp_path / "in-laws"))
    answer("1", "2", "xong", "nhà BÀ")
    run(["config", "tai", "false"])
    assert run(["rules", str(file)]) == run(["rules", str(file)]) == 0 and read_settings().rules == FAMILY
    assert {each.name: each.rules.unusual() for each in RuleSets().all} == {
        "nhà BÀ": {"den_feeder": True},
        "Nhà bà 2": FAMILY.unusual(),
        "Earlier rules": {"tai": False, "den_feeder": True},
    }
    assert run(["rules", "nha", "ba"]) == 0 and read_settings().rules.den_feeder
    assert run(["rules", "mặc định"]) == 0 and read_settings().rules == DEFAULT_RULES
    assert run(["rules", "--export", str(file)]) == 1 and "den_chot: true" in file.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "said"),
    [("rules: {den_chott: true}", "Did you mean “den_chot”"), ("steps: []", "not a set of house rules")],
)
def test_a_faulty_file_is_named_and_spoils_no_other(text, said, home, capsys):
    answer("2", "xong", "")
    (home / "rules" / "bad.yaml").write_text(text)
    assert (run(["rules", str(home / "rules" / "bad.yaml")]), run(["rules", "--list"])) == (1, 0)
    out, err = capsys.readouterr()
    assert "My family" in out and err.count(said) == 2
