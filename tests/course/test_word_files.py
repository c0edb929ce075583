"""Lessons as they come out of Word and Notepad."""

import zipfile

import pytest
from support import SHIPPED, own_lesson, sit

from tutor.cli.main import run
from tutor.course.checker import Checker
from tutor.files.yaml.reader import parse_yaml, read_clean_yaml, read_yaml
from tutor.text.language import CATALOG

LESSON = "lesson: thu\ntitle: Lệ nhà\nsteps:\n  - id: mot\n    {}\n"


def values(text):
    def bare(node):
        if isinstance(node.value, dict):
            return {key: bare(each) for key, each in node.value.items()}
        return list(map(bare, node.value)) if isinstance(node.value, list) else node.value

    return bare(parse_yaml(text))


def checked(folder, text):
    (folder / "a.yaml").write_text(text, encoding="utf-8")
    return Checker(SHIPPED, None).check(folder / "a.yaml")


@pytest.mark.parametrize(
    ("word", "clean"),
    [
        *(
            (f"a:\n  {dash}b: 1\n    c: 2", "a:\n  - b: 1\n    c: 2")
            for dash in ("• ", "•\t", "– ", "— ", "\uf0b7\t", "•")
        ),
        ("moves:\n• draw\n• eat", "moves: [draw, eat]"),
        ("say: “Nhớ nhé: ăn # 1.”  # note", 'say: "Nhớ nhé: ăn # 1."'),
        ("say: “Bà nói: “ăn đi”, rồi cười.”", 'say: "Bà nói: “ăn đi”, rồi cười."'),
        ("expect: “no”", "expect: no"),
        ("expect: ‘no’", "expect: no"),
        ('say: “a: b"', 'say: "a: b"'),
        ('say: "a: b”', 'say: "a: b"'),
        ("say: ‘Lan’s: card’", 'say: "Lan’s: card"'),
        ("say: “Ăn!” rồi hô: “Chốt!”", 'say: "“Ăn!” rồi hô: “Chốt!”"'),
        ("say: {vi: “a, b”,\n  en: “it's: c”}", 'say: {vi: "a, b", en: "it\'s: c"}'),
        ("options:\n  – “a: b”\n  – c", 'options: ["a: b", c]'),
        ("options: [“a, b”, “c”]", 'options: ["a, b", c]'),
    ],
)
def test_bullets_and_curly_quotes_read_as_what_was_typed(word, clean):
    assert values(word) == values(clean)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("say: “Ăn!” là hô – khi ăn", "“Ăn!” là hô – khi ăn"),
        ("say: |\n  • one\n  “two”\n  b: “three”", "• one\n“two”\nb: “three”"),
        ("say: a\n  – b", "a – b"),
        ("say:\n  • a\n  • b", "• a • b"),
        ('say: "Hô: “Ăn”, “Ù”"', "Hô: “Ăn”, “Ù”"),
        ('{say: "Hô: “Ăn”, “Ù”, rồi"}', "Hô: “Ăn”, “Ù”, rồi"),
    ],
)
def test_inside_a_sentence_they_stay(text, said):
    assert values(text) == {"say": said}


@pytest.mark.parametrize(
    ("line", "lost", "at"),
    [
        ("say: Luật số # 1, đừng nhìn", "# 1, đừng nhìn", 5),
        ("say: Luật số #1", "#1", 5),
        ("say: #1 là không nhìn", "#1 là không nhìn", 5),
        ("say: Xem  #phom nhé", "#phom nhé", 5),
        ("say: Luật\n      số # 1", "# 1", 6),
        ("say: Luật\n      #1 là thế", "#1 là thế", 6),
        ("say:\n      en: Rule # one", "# one", 6),
        ("say: &then some", "&then", 5),
        ("say: !Careful now", "!Careful", 5),
        ("say: Who?\n    ask: choice\n    right: 1\n    options:\n    - Seat # 1\n    - Other", "# 1", 9),
    ],
)
def test_dropped_words_are_named_on_their_line(tmp_path, line, lost, at):
    (fault,) = checked(tmp_path, LESSON.format(line)).faults
    assert (fault.reason.details["text"], fault.line) == (lost, at)


@pytest.mark.parametrize("line", ["say: a  # a note", "say: C# and 'b#'", 'say: "a # b" # note', "say: a\n    # note"])
def test_a_comment_that_is_meant_is_no_fault(tmp_path, line):
    assert checked(tmp_path, LESSON.format(line)).faults == []


def test_a_lesson_with_a_doubtful_comment_still_plays_and_says_what_it_drops(tmp_path):
    entry, work = own_lesson(tmp_path, LESSON.format("say: Luật số # 1"))
    dialog = sit([""], work)
    assert "“# 1” is dropped" in dialog.front.notes[0] and dialog.learner.course.of_lesson(entry).done


@pytest.mark.parametrize(("indent", "spaces"), [("", 6), ("    ", 2)])
def test_a_pasted_record_is_told_how_far_to_go_in(tmp_path, indent, spaces):
    pasted = f"puzzles:\n  - id: a\n    ask: best-discard\n    record:\n{indent}phom: 1\n{indent}hands: []\n  - id: b\n"
    (fault,) = checked(tmp_path, pasted).faults
    assert (fault.reason.code, fault.line, fault.reason.details["spaces"]) == ("record_not_indented", 5, spaces)


@pytest.mark.parametrize(("theme", "meant"), [("troy", ["troi"]), ("xoai", ["xoay"]), ("Trói", []), ("tet", [])])
def test_a_misspelt_theme_is_a_warning_and_an_own_one_is_not(tmp_path, theme, meant):
    report = checked(tmp_path, f"puzzles: [{{id: a, ask: ăn, hand: 9h 10h, offer: Jh, themes: [{theme}]}}]")
    assert report.faults == [] and [each.reason.details["theme"] for each in report.warnings] == meant


def test_a_file_that_its_name_hides_is_named_by_check_and_by_learn(home, capsys):
    (folder := home / "lessons").mkdir(parents=True)
    (folder / "family.yaml.txt").write_text(LESSON.format("say: a"), encoding="utf-8")
    (folder / "shopping.txt").write_text("rice")
    with zipfile.ZipFile(folder / "tet.docx", "w") as document:
        document.writestr("word/document.xml", "")
    assert run(["check"]) == 1
    said = capsys.readouterr().out
    assert "Rename it “family.yaml”" in said and "tet.docx: This is a word" in said
    assert "shopping" not in said and "shipped" not in said
    assert run(["learn", "family"]) == 1 and "Rename it" in capsys.readouterr().err
    assert run(["learn", str(folder / "tet.docx")]) == 1 and "plain text" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("step", "code", "line"),
    [
        ("play: {players: 2, learner: 0, hand: Ah}", "guided_needs_every_card", 5),
        ("play:\n      moves:\n      - discard Jc\n        say: A jack.", "say_needs_move", 7),
        ("ask: choice\n    say: a\n    right: b\n    options:\n    •b\n    o\tGrandma: always", "want_text", 10),
        ("ask: choice\n    say: a\n    right: 2\n    options: [2 chips, 4 chips]", "right_is_a_place", 7),
    ],
)
def test_what_a_teacher_is_likely_to_try_gets_its_own_fix(tmp_path, step, code, line):
    report = checked(tmp_path, LESSON.format(step))
    assert [(each.reason.code, each.line) for each in (*report.faults, *report.warnings)] == [(code, line)]


@pytest.mark.parametrize("path", sorted(CATALOG.parent.rglob("*.yaml")), ids=lambda path: path.name)
def test_the_files_that_skip_the_clean_up_need_none(path):
    assert read_clean_yaml(path) == read_yaml(path)
