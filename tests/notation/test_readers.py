import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import card, played

from tutor.notation.card_reader import LONGEST_TEXT, read_card, read_row
from tutor.notation.move_reader import read_move
from tutor.rules.cards import DECK, RANKS, Card, Suit
from tutor.rules.errors import Ambiguous, IllegalMove, PhomError, Unreadable
from tutor.rules.melds import cas_in, melds_in, one_rank
from tutor.text import glossary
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
        *[(typed, "8h 9h 10h") for typed in ("8-9-10 Cơ", "8910 cơ", "8 9 10h", "8–9–10♥", "tám chín mười cơ")],
        *[(typed, "8h 9h 10h") for typed in ("8, 9 and 10 of hearts", "♥ 8 9 10", "cơ 8 9 10", "dây 8,9,10 chất cơ")],
        *[(typed, "Js Qs Ks") for typed in ("J Q K bích", "jqk bich", "bồi đầm già bích", "phỏm J-Q-K♠")],
        *[(typed, "Ad 2d 3d") for typed in ("1, 2, 3 rô", "123 rô", "A-2-3♦", "át 2 3 rô")],
        *[
            (typed, "7h 7d 7s")
            for typed in ("7 cơ rô bích", "7♥♦♠", "7hds", "3 con 7 cơ, rô và bích", "sám 7 cơ rô bích")
        ],
        *[(typed, "Kh Kd Ks Kc") for typed in ("4 cây K", "tứ quý K", "bốn con già", "four kings", "all 4 kings")],
        ("ba bốn năm tép", "3c 4c 5c"),
        ("789 rô", "7d 8d 9d"),
        ("sảnh 7-8-9 cơ", "7h 8h 9h"),
        ("7 8 ch", "7c 8c"),
        ("5-6 tép", "5c 6c"),
        ("7 cơ 8 9 rô, K bích tép; tứ quý 2", "7h 8d 9d Ks Kc 2h 2d 2s 2c"),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_cards_as_people_type_them(typed, meant, form):
    assert " ".join(map(str, read_row(unicodedata.normalize(form, typed)))) == meant


HAND = read_row("4h 5h 7h 7d 7s Kd Kc Js 3c")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("4", "4h"),
        ("j", "Js"),
        ("đôi K", "Kd Kc"),
        *[(typed, "7h 7d 7s") for typed in ("3 con 7", "sám 7", "7 7 7", "777", "three sevens")],
        ("4 5 7h J", "4h 5h 7h Js"),
        ("5-7 cơ", "5h 7h"),
    ],
)
def test_among_the_cards_on_screen_a_rank_needs_no_suit(typed, meant):
    assert read_row(typed, HAND) == read_row(meant)


@pytest.mark.parametrize(
    ("typed", "said"), [("K", "K♦ or K♣"), ("đôi 7", "7♥ 7♦ 7♠"), ("3 con J", "J♠"), ("9", "9♥, 9♦")]
)
def test_but_with_two_readings_or_none_the_suits_are_asked_for(typed, said):
    with pytest.raises(Ambiguous) as error:
        read_row(typed, HAND)
    assert said in error_text(error.value)


def test_no_word_of_the_glossary_is_taken_for_cards():
    hand = [Card(rank, Suit.HEARTS) for rank in RANKS]
    taken = set()
    for name in (name for term in glossary.terms() for name in term.names):
        with suppress(Unreadable):
            taken |= {name} if read_row(name, hand) else set()
    assert not taken


def test_every_phom_and_ca_reads_back_with_its_suit_or_its_rank_said_once():
    suits, ranks = ("cơ", "rô", "bích", "tép"), lambda group: [str(each)[:-1] for each in group]
    for group in map(sorted, (*melds_in(frozenset(DECK)), *cas_in(DECK))):
        if one_rank(group):
            typed = [f"{ranks(group)[0]} {gap.join(suits[each.suit] for each in group)}" for gap in (" ", ", ")]
        else:
            typed = [f"{gap.join(ranks(group))} {suits[group[0].suit]}" for gap in (" ", ", ", "")]
        assert [read_row(text) for text in typed] == [tuple(group)] * len(typed), typed


def test_whatever_the_tutor_prints_reads_back(tongue):
    text = show(DECK)
    assert read_row(text) == read_row(spoken(text)) == DECK


@pytest.mark.parametrize(
    ("typed", "readings"),
    [
        ("K", "K♥, K♦, K♠ or K♣"),
        ("át", "A♥, A♦, A♠ or A♣"),
        ("1h", "A♥ or 10♥"),
        ("ÁTh", "A♠ 10♥"),
        ("5-7 cơ", "5♥ 7♥ or 5♥ 6♥ 7♥"),
        ("đôi K", "which suits"),
        ("3 con 7 cơ", "which suits"),
        ("three sevens", "which suits"),
        ("7 8 9", "7♥, 7♦"),
    ],
)
def test_an_ambiguous_card_names_its_readings(typed, readings):
    with pytest.raises(Ambiguous) as error:
        read_row(typed)
    assert readings in error_text(error.value)


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("Ks Zq 4h", "“Zq”"),
        ("11h", "“11h”"),
        ("7x", "“7x”"),
        ("12h", "“12h”"),
        ("three 7s", "“three”"),
        ("hai K cơ K rô", "“hai”"),
        ("Ks" * LONGEST_TEXT, "limit"),
    ],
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
    st.sampled_from(
        [*"AKQT1079hsdc♥♠Ááả ,\ufe0f\u0301İßﬁ", "send ", "lay ", "eat", " to ", "cơ", "of", "-", "đôi ", " con "]
    )
).map("".join)


@given(st.text() | NEARLY_MOVES)
def test_any_text_gives_a_result_or_a_sentence(text):
    for read in (read_row, read_card, read_move):
        try:
            read(text)
        except PhomError as error:
            assert error_text(error)
