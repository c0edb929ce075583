import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import card, played

from tutor.notation.card_reader import LONGEST_TEXT, read_card, read_row
from tutor.notation.move_reader import read_move
from tutor.rules.cards import DECK
from tutor.rules.errors import Ambiguous, IllegalMove, PhomError, Unreadable
from tutor.text.language import error_text, move_text, show
from tutor.text.speech import spoken


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[
            (typed, "Ks")
            for typed in ("KS", "ks", "K♠", "♠K", "K♠\ufe0f", "♠\ufe0f K", "K bích", "k bich", "già bích", "Ｋｓ")
        ],
        *[
            (typed, "10h")
            for typed in ("Th", "10 co", "10 cơ", "mười cơ", "ten of hearts", "10♡", "❤\ufe0f10", " 10H. ")
        ],
        *[(typed, "As") for typed in ("Á", "á", "át bích", "xì bích", "ace of spades", "cây át bích", "ÁT BÍCH")],
        *[(typed, "7c") for typed in ("7c", "7 chuồn", "7ch", "7 tép", "7 nhép", "bảy tép")],
        ("Ả", "Ad"),
        ("đầm rô", "Qd"),
        ("Queen of Hearts", "Qh"),
        ("9h10hJh", "9h 10h Jh"),
        ("9h,10h; Jh / Qh-Kh", "9h 10h Jh Qh Kh"),
        ("♥9♥10♥J", "9h 10h Jh"),
        ("7c8c7h", "7c 8c 7h"),
        ("Á 2s và 3 bích", "As 2s 3s"),
        ("[Jh]", "Jh"),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_cards_as_people_type_them(typed, meant, form):
    assert " ".join(map(str, read_row(unicodedata.normalize(form, typed)))) == meant


def test_whatever_the_tutor_prints_reads_back(tongue):
    text = show(DECK)
    assert read_row(text) == read_row(spoken(text)) == DECK


@pytest.mark.parametrize(
    ("typed", "readings"),
    [("K", "K♥, K♦, K♠ or K♣"), ("át", "A♥, A♦, A♠ or A♣"), ("1h", "A♥ or 10♥"), ("ÁTh", "A♠ 10♥")],
)
def test_an_ambiguous_card_names_its_readings(typed, readings):
    with pytest.raises(Ambiguous) as error:
        read_row(typed)
    assert readings in error_text(error.value)


@pytest.mark.parametrize(
    ("typed", "named"), [("Ks Zq 4h", "“Zq”"), ("11h", "“11h”"), ("7x", "“7x”"), ("Ks" * LONGEST_TEXT, "limit")]
)
def test_an_unreadable_card_is_named(typed, named):
    with pytest.raises(Unreadable) as error:
        read_row(typed)
    assert named in error_text(error.value)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[(typed, "draw") for typed in ("DRAW", "boc", "Bốc", "bốc bài")],
        *[(typed, "eat") for typed in ("ăn", "an", "eat Jh")],
        *[(typed, "discard Ks") for typed in ("đánh K bích", "Ks", "discard: ks", "danh  gia bich")],
        *[(typed, "lay 9h 10h Jh") for typed in ("hạ 9h 10h Jh", "Jh 9h 10h", "hạ phỏm 9 cơ, 10 cơ, J cơ")],
        *[
            (typed, "send 8h to 9h")
            for typed in ("gửi 8 cơ vào 9 cơ", "send 8h -> 9h", "gui 8h vao 9h 10h Jh", "send 8h 9h")
        ],
        ("Ù!", "u"),
        ("át bích", "discard As"),
    ],
)
def test_moves_in_either_language(typed, meant, tongue):
    move = read_move(typed)
    assert str(move) == meant
    assert read_move(move_text(move)) == move


def test_eating_a_card_that_is_not_on_offer_is_refused():
    view = played(["Ah 2h 3h Jh 5d 9d Kd 2s Js 4c", "9h 10h Qh 2d 6d 7d 4s 8c Kc"], "Jc 8d 3c 5s Qd 7h Ac", "Jh").view()
    with pytest.raises(IllegalMove) as error:
        read_move("eat 8h", view)
    assert error.value.reason.details == {"card": card("8h"), "offer": card("Jh")}


NEARLY_MOVES = st.lists(
    st.sampled_from([*"AKQT1079hsdc♥♠Ááả ,\ufe0f\u0301İßﬁ", "send ", "lay ", "eat", " to ", "cơ", "of"])
).map("".join)


@given(st.text() | NEARLY_MOVES)
def test_any_text_gives_a_result_or_a_sentence(text):
    for read in (read_row, read_card, read_move):
        try:
            read(text)
        except PhomError as error:
            assert error_text(error)
