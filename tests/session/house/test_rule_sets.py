"""The questionnaire, and sets of house rules by name and as files."""

import random

import pytest
from support import RECORD, SHIPPED, assert_fits, assert_speakable, sit, unsaved_learner

from tutor.cli.main import run
from tutor.course.schema import Puzzle
from tutor.progress.choosing import PuzzleChooser
from tutor.progress.rule_sets import RuleSets
from tutor.progress.settings import read_settings
from tutor.rules.house import DEFAULT_RULES, HouseRules, Prices
from tutor.session.house.sets import manage_sets
from tutor.text.language import speaking
from tutor.ui.screen.state import PromptState

FAMILY = HouseRules(den_chot=True, chips=Prices(ga=2))


def answer(*lines):
    return sit(lines, manage_sets, settings=read_settings())


def test_every_question_fits_with_its_picture_and_sets_its_rule(tongue):
    lines = ["2", "có", "3", "1", "không", "2", "5", "2", "2", "2", "2", "2", "2", "x", "1, 1, 1", "1", "Nhà ngoại"]
    prompts = answer(*lines).front.prompts
    assert read_settings().rules == HouseRules(
        False, False, "penalize", True, Prices((1, 1, 1), chot_step=5, ga=3), False, True, True, False, True, False
    )
    assert sum(prompt.page.table is not None for prompt in prompts) == 12
    for prompt in prompts:
        assert_fits(PromptState(prompt))
        assert_speakable(prompt)


def test_enter_keeps_each_answer_undo_goes_back_and_fixed_turns_asks_nothing_of_tai():
    answer("2", "2", "undo", "", "2", "xong", "")
    assert [(each.name, each.rules) for each in RuleSets().all] == [("My family", FAMILY)]
    screens = answer("my family", "change", "", "", "", "2", "done", "", "done").front.screens
    assert "5/13" not in screens and "6/13" in screens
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


def test_an_export_keeps_a_relatives_rules_of_the_same_name_and_replaces_no_other_file(tmp_path, capsys):
    answer("2", "xong", "Nhà bà")
    (file := tmp_path / "nha.yaml").write_text(theirs := "name: Nhà bà\nrules: {tai: false}", encoding="utf-8")
    assert run(["rules", "--export", str(file)]) == run(["rules", "--export", str(file)]) == 0
    assert capsys.readouterr().out.count("nha.replaced-1.yaml") == 1 and "den_chot: true" in file.read_text("utf-8")
    assert [path.read_text("utf-8") for path in tmp_path.glob("*.replaced-*")] == [theirs]
    file.write_text(RECORD)
    assert run(["rules", "--export", str(file)]) == 1 and file.read_text() == RECORD


def test_of_two_sets_made_at_once_with_one_name_the_second_gets_a_number():
    lines = iter(["1", "2", "xong", ""])

    def with_another_copy_meanwhile(prompt):
        if "called" in prompt.question:
            answer("2", "xong", "")
        return next(lines, None)

    sit(with_another_copy_meanwhile, manage_sets)
    named = {each.name: each.rules.unusual() for each in RuleSets().all}
    assert named == {"My family": {"den_chot": True}, "My family 2": {"den_feeder": True}}


def test_two_files_with_one_name_can_both_be_chosen(home):
    (home / "rules").mkdir(parents=True)
    for file, rule in (("a", "den_chot"), ("b", "lay_all")):
        (home / f"rules/{file}.yaml").write_text(f"name: Ours\nrules: {{{rule}: true}}")
    assert run(["rules", "ours"]) == 0 and read_settings().rules.den_chot
    assert run(["rules", "ours", "2"]) == 0 and read_settings().rules.lay_all


def test_a_name_with_a_hash_reads_back_and_one_that_yaml_drops_is_named(tmp_path, capsys):
    answer("2", "xong", "Nhà #2")
    (hand := tmp_path / "hand.yaml").write_text(RECORD)
    assert [each.name for each in RuleSets().all] == ["Nhà #2"] and run(["replay", str(hand)]) == 0
    assert "add the line “rules: 'Nhà #2'”" in capsys.readouterr().err
    for line, status in (("rules: 'Nhà #2'", 0), ("rules: Nhà #2", 1)):
        hand.write_text(RECORD + line, encoding="utf-8")
        assert run(["replay", str(hand)]) == status and ("“#2” is dropped" in capsys.readouterr().err) == status
    (file := tmp_path / "set.yaml").write_text("name: Bàn #3\nrules: {tai: false}", encoding="utf-8")
    assert run(["rules", str(file)]) == 0 and "“#3” is dropped" in capsys.readouterr().err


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


@pytest.mark.parametrize("said", ["có", "có đền", "đền", "ăn chốt đền", "Nhà ăn chốt"])
def test_an_answer_that_is_also_a_word_of_the_glossary_answers(said):
    with speaking("vi"):
        answer(said, "xong", "")
    assert read_settings().rules == HouseRules(den_chot=True)


def test_prices_are_taken_however_they_are_parted():
    answer(*[""] * 12, "2", "1-1", "2-3-5", "3", "6 chip", "1", "")
    assert read_settings().rules == HouseRules(chips=Prices(eat=(2, 3, 5), chot=6))


def test_a_hands_file_may_name_a_set_and_one_with_no_rules_says_that_it_goes_by_the_usual(tmp_path, capsys):
    answer("2", "", "1", "xong", "Nhà nội")
    (path := tmp_path / "hand.yaml").write_text(RECORD)
    assert run(["replay", str(path)]) == 0 and "add the line “rules: Nhà nội”" in capsys.readouterr().err
    path.write_text(f"{RECORD}rules: nội\n", encoding="utf-8")
    assert run(["replay", str(path), "--json"]) == 0 and '"pot": 1' in capsys.readouterr().out
    path.write_text(f"{RECORD}rules: ngoại\n", encoding="utf-8")
    assert run(["replay", str(path)]) == 1 and "hand.yaml:10" in capsys.readouterr().err


def test_generated_puzzles_follow_the_rules_in_force():
    rules = HouseRules(fixed_turns=True, den_chot=True)
    chooser = PuzzleChooser(SHIPPED, unsaved_learner().skills, random.Random(1), rules)
    drawn = [chooser.pick("chip") for _ in range(12)]
    assert {each.rules for each in drawn if not isinstance(each, Puzzle)} == {rules}
    assert not [each for each in chooser.candidates if each.kind == "tai" and not each.puzzle]
