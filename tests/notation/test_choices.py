import pytest
from support import posed, sit

from tutor.files.yaml.reader import Node
from tutor.files.yaml.shapes import shape_of
from tutor.notation.choices import NO, YES, Leeway, match
from tutor.session.controls import Button, Choose
from tutor.session.interview import Interview
from tutor.session.prompts import Prompt

SURE = Choose((Button("Keep it", False, NO), Button("Go ahead", True, YES)))


@pytest.mark.parametrize(
    ("said", "yes"),
    [
        *[(said, True) for said in ("đúng", "có ạ", "Đúng rồi!", "dạ có", "vâng", "ừ", "co", "Y", "yes please")],
        *[(said, False) for said in ("ko", "không ạ", "dạ không", "không phải", "sai", "k", "No.", "chưa")],
    ],
)
def test_every_prompt_and_every_file_takes_the_same_yes_and_no(said, yes):
    answers = []
    for scripted in (False, True):
        sit([said], lambda dialog: answers.append(dialog.choose(Prompt(""), SURE)), scripted=scripted)
    sit([said], lambda dialog: answers.append(Interview(dialog).choose(Prompt(""), SURE)))
    answers.append(posed("{ask: mom, hand: 2h 5s 9d}").form.read(said) == "yes")
    answers.append(shape_of(bool).read(Node(said), "tai"))
    assert answers == [yes] * 5


@pytest.mark.parametrize("said", ["dừng", "cơ", "ù", "u", "có thể", "không biết", "có hay không", "no idea", "có 2"])
def test_what_only_looks_like_a_yes_or_a_no_is_neither(said):
    assert match(said, [NO, YES], Leeway.PART) is None


@pytest.mark.parametrize(
    ("said", "names", "leeway", "place"),
    [
        ("ba", ["bà", "Ba"], Leeway.WHOLE, 1),
        ("ba", ["bà", "mẹ"], Leeway.WHOLE, 0),
        ("bà", ["Ba", "mẹ"], Leeway.PART, None),
        ("hoa", ["Hòa", "Hóa"], Leeway.PART, None),
        ("2", ["4", "3", "2"], Leeway.WHOLE, 2),
        ("2", ["draw", "eat"], Leeway.WHOLE, 1),
        ("4", ["−4 chips", "4 chips"], Leeway.START, 1),
        ("past", ["Past hands", "Puzzles"], Leeway.WHOLE, None),
        ("past", ["Past hands", "Puzzles"], Leeway.START, 0),
        ("play", ["Play tonight", "Play on"], Leeway.START, None),
        ("the points", ["Count the points", "Ù"], Leeway.START, None),
        ("the points", ["Count the points", "Ù"], Leeway.PART, 0),
        ("yes", ["Dung", "Vang"], Leeway.PART, None),
    ],
)
def test_the_closest_reading_wins_and_two_equal_ones_are_refused(said, names, leeway, place):
    assert match(said, [[name] for name in names], leeway, numbered=True) == place
