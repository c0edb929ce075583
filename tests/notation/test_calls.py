"""A hand's result in one line, and the other things that are said to the keeper of the sheet."""

import unicodedata

import pytest

from tutor.files.hands.seat_records import read_shown
from tutor.notation.call_reader import read_calls
from tutor.notation.folding import fold
from tutor.notation.sheet_reader import Amend, Reseat, read_amendment, read_reseating
from tutor.rules.calls import Call
from tutor.rules.errors import PhomError
from tutor.rules.house import DEFAULT_RULES
from tutor.text.calls import call_text

FOUR = ("Lan", "Hoa", "Minh", "Tuấn")
TRICKY = ("An", "Ba", "chú Tư", "bà")


def readings(text, names=FOUR):
    return [call_text(call) for call in read_calls(text, Call(names, DEFAULT_RULES))]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Lan nhất, Hoa nhì, Minh ba, Tuấn móm", "Lan first, Hoa second, Minh third, Tuấn móm."),
        ("nhất: Lan; nhì: Hoa; móm Minh", "Lan first, Hoa second, Minh móm."),
        ("Lan về nhất, còn lại móm", "Lan first, Hoa móm, Minh móm, Tuấn móm."),
        ("Lan 15đ, Hoa 3 điểm, Minh và Tuấn cháy", "Lan 15 points, Hoa 3 points, Minh móm, Tuấn móm."),
        ("l1 h2 t móm, h ăn", "Hoa ate 1 of Lan's cards. Lan 1 point, Hoa 2 points, Tuấn móm."),
        ("Hoa ăn 2 cây, Hoa ù", "Hoa ate 2 of Lan's cards. Hoa ù."),
        ("Hoa ăn hai cây của Lan rồi ù tròn", "Hoa ate 2 of Lan's cards. Hoa ù tròn."),
        ("Lan cho Hoa ăn 2 cây", "Hoa ate 2 of Lan's cards."),
        ("Lan bị ăn chốt", "Hoa ate Lan's chốt."),
        ("Lan bị ăn chốt, Hoa ăn chốt", "Hoa ate Lan's chốt."),
        ("Hoa ate chốt", "Hoa ate Lan's chốt."),
        ("Hoa ăn 2 cây chốt", "Hoa ate 2 of Lan's chốt."),
        ("Hoa ăn 2 cây, có 1 chốt", "Hoa ate 1 of Lan's cards, Hoa ate Lan's chốt."),
        ("Hoa ăn 1 cây và chốt, nhì", "Hoa ate 1 of Lan's cards, Hoa ate Lan's chốt. Hoa second."),
        ("Hoa ăn 3 cây ù, Lan đền", "Hoa ate 3 of Lan's cards. Hoa ù."),
        ("Minh won, Lan came 2nd, Tuấn last", "Minh first, Lan second, Tuấn last."),
    ],
)
def test_a_call_reads_the_same_however_it_is_spelt(text, meant):
    for spelt in (text, text.upper(), fold(text), unicodedata.normalize("NFD", text), f" {text}. "):
        assert readings(spelt) == [meant], spelt


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("An nhất, Ba nhì, Tư ba, bà móm", "An first, Ba second, chú Tư third, bà móm."),
        ("Ba ba, Tư tư, An nhất", "Ba third, chú Tư last, An first."),
        ("an an 2 cay, an u", "An ate 2 of bà's cards. An ù."),
        ("bà ù", "Bà ù."),
        ("bà ăn Tư, bà ù", "Bà ate 1 of chú Tư's cards. Bà ù."),
        ("Tư ăn Ba 2 cây", "Chú Tư ate 2 of Ba's cards."),
    ],
)
def test_a_name_may_also_be_a_place_a_number_or_a_verb(text, meant):
    assert readings(text, TRICKY) == [meant]


@pytest.mark.parametrize(
    ("text", "names"),
    [("Hoa ăn 2 cây 1 chốt", FOUR), ("an nhat an 2", TRICKY), ("tu an ba", TRICKY), ("Hoa ăn chốt Lan ù", FOUR)],
)
def test_two_readings_are_both_given(text, names):
    assert len(readings(text, names)) == 2


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Lan +7, Hoa -1", "not_a_call"),
        ("Lan ăn nhất", "not_a_call"),
        ("Lan Hoa Minh Tuấn móm", "not_a_call"),
        ("Tú ù", "not_a_call"),
        ("Lan nhất, Hoa nhất", "called_places"),
        ("Lan móm, Hoa bét, Minh móm, Tuấn nhì", "called_places"),
        ("Hoa ăn chốt của Minh", "called_feeder"),
        ("Lan bị ăn 1 cây, Hoa ăn 2 cây", "called_twice"),
        ("Hoa ăn 4 cây", "called_fourth_eat"),
        ("Hoa ăn 3 cây, Lan nhất", "called_three_eats"),
        ("Hoa ăn 1 cây, Hoa móm", "eater_not_mom"),
        ("Hoa ù, Lan ù", "called_two_endings"),
        ("Hoa ù, Lan nhì", "called_two_endings"),
        ("Hoa ù, Lan đền", "called_wrong_den"),
        ("Hoa ăn 1 cây, Lan ù khan", "called_khan_with_eats"),
        ("Hoa ăn 1 cây, Hoa ăn láo", "called_no_false_eat"),
        ("Lan 0", "called_nought"),
        ("Lan 99", "points_between"),
        ("Lan nhất " * 50, "call_too_long"),
    ],
)
def test_a_line_that_cannot_be_is_refused_with_its_cause(text, code):
    with pytest.raises(PhomError) as refused:
        readings(text)
    assert refused.value.reason.code == code


def test_a_letter_that_fits_two_names_is_neither():
    with pytest.raises(PhomError):
        readings("h ù", ("Hoa", "Hùng"))


def test_a_d_with_a_stroke_is_points_and_without_one_a_card():
    assert [read_shown(text) for text in ("15đ", "15d", "5 đ")] == [15, 15, 5] and read_shown("5d") != 5


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("sửa 3", Amend(3)),
        ("Sua van 12: Hoa ù", Amend(12, "Hoa ù")),
        ("gạch ván 2", Amend(2, strike=True)),
        ("strike 2 out", Amend(2, strike=True)),
        ("sửa ván ba", Amend(3)),
        ("xóa ván vừa rồi", Amend(9, strike=True)),
        ("sửa", None),
    ],
)
def test_amendments(text, meant):
    assert read_amendment(text, 9) == meant


@pytest.mark.parametrize(
    ("text", "seats"),
    [
        ("Nghi thay Hoa", "Lan Nghi Minh Tuấn"),
        ("nghi vào thay tuan", "Lan Hoa Minh Nghi"),
        ("Hoa nghỉ, Vy vào", "Lan Vy Minh Tuấn"),
        ("Lan đổi chỗ với Minh", "Minh Hoa Lan Tuấn"),
        ("Lan và Hoa đổi chỗ cho nhau", "Hoa Lan Minh Tuấn"),
        ("Vy vào, Hoa nghỉ", "Lan Vy Minh Tuấn"),
        ("ván sau để Nghi đánh thay Hoa nhé", "Lan Nghi Minh Tuấn"),
        ("Hoa ra cho Nghi vào", "Lan Nghi Minh Tuấn"),
        ("Minh sits out", "Lan Hoa Tuấn"),
        ("đổi chỗ: hoa, nghi, lan", "Hoa Nghi Lan"),
    ],
)
def test_changes_of_seats(text, seats):
    assert read_reseating(text, FOUR, (*FOUR, "Nghi")) == Reseat(tuple(seats.split()))
