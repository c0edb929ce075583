from support import ENGINE, SHIPPED

from tutor.course.checker import Checker
from tutor.course.library import Library
from tutor.text.language import fault_text

FAULTY = """\
phom: 1
lesson: faulty
title: Faulty
terms: [an, trois]
steps:
  - id: a
    ask: bound
    hnad: 9h 10h Jh
    eaten: Jh
  - id: b
    ask: points
    hand: 9h 9h 2c
  - id: b
    ask: bound
    hand: 9h 2c Jh
    eaten: Jh
  - id: c
    ask: bound
    hand: 9h 10h Jh Qh
    eaten: Jh
    expect: 9h
  - id: d
    ask: send
    hand: Js 2c
    table: [8s, 9s, 10s]
  - id: e
    play:
      hands: [Ah 2h 3h Jh 5d 9d Kd 2s Js 4c, 9h 10h Qh 2d 6d 7d 4s 8c Kc]
      stock: Jc 8d 3c 5s Qd 7h Ac
      moves:
        - discard Kd
        - {move: eat, say: Take it.}
  - id: f
    use: two-eaten-seven
  - id: g
    generate: {ask: best-discard}
  - id: h
    ask: bund
    hand: 9h
  - id: i
  - id: j
    hand: 9h
    say: Look.
"""


def test_one_run_reports_every_fault_with_its_line_and_fix(tmp_path):
    (tmp_path / "faulty.yaml").write_text(FAULTY, encoding="utf-8")
    faults = Checker(SHIPPED, ENGINE).check(tmp_path / "faulty.yaml").faults
    expected = [
        (4, "no term “trois”"),
        (8, "Did you mean “hand”?"),
        (12, "9♥ appears twice"),
        (13, "The id “b” is used already"),
        (16, "The eaten J♥ has no phỏm"),
        (21, "the rules, which give 10♥"),
        (25, "write table: [8s 9s 10s]"),
        (32, "Move 2: K♦ cannot be eaten"),
        (34, "two-eaten-sevens"),
        (36, "cannot be generated"),
        (38, "bound"),
        (40, "This step does nothing"),
        (42, "Add “ask”"),
    ]
    assert [fault.line for fault in faults] == [line for line, _ in expected]
    for fault, (_, words) in zip(faults, expected, strict=True):
        assert words in fault_text(fault, None)


def test_a_files_own_house_rules_hold_in_it(tmp_path):
    puzzle = "puzzles: [{id: a, ask: u, dealt: yes, hand: Ah Kh 4h 7h 2s 5s Qs 3d 9c}]\n"
    answers = []
    for text in (puzzle, "rules: {u_khan: no}\n" + puzzle):
        (tmp_path / "p.yaml").write_text(text, encoding="utf-8")
        answers += Checker(SHIPPED, ENGINE, all_answers=True).check(tmp_path / "p.yaml").answers
    assert answers == [("a", "Ù khan"), ("a", "No")]


def test_a_broken_file_in_the_teachers_folder_spoils_no_other(tmp_path):
    (tmp_path / "bad.yaml").write_text("steps: [", encoding="utf-8")
    (tmp_path / "good.YML").write_text("lesson: mine\ntitle: Mine\nsteps: [{id: a, say: Hello}]", encoding="utf-8")
    library = Library(tmp_path)
    assert (library.lessons[-1].id, library.lessons[-1].chapter) == ("mine", "own")
    assert [error.path for error in library.broken] == [str(tmp_path / "bad.yaml")]
