"""Numbers in words, and groups that say their rank again."""

import pytest
from support import cards

from tutor.notation.card_reader import read_row
from tutor.notation.number_reader import number_said


@pytest.mark.parametrize(
    ("said", "number"),
    [
        *{"ba": 3, "Mười": 10, "mười hai điểm": 12, "muoi lam": 15, "hai mươi mốt": 21, "ba mươi tư": 34}.items(),
        *{"hai mốt": 21, "ba lăm": 35, "zero": 0, "Twelve points": 12, "twenty-one": 21, "ninety nine": 99}.items(),
        *dict.fromkeys(["", "điểm", "ba bích", "hai ba", "twenty ten"]).items(),
    ],
)
def test_numbers_in_words(said, number):
    assert number_said(said) == number


@pytest.mark.parametrize("said", ["3 con 7 cơ 7 rô 7 tép", "sám 7 cơ, 7 rô và 7 tép", "ba cây 7 cơ rô tép"])
def test_a_count_may_stand_before_cards_that_are_spelt_out(said):
    assert frozenset(read_row(said)) == cards("7h 7d 7c")
