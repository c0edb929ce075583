"""No ordinary word may turn into cards that nobody meant."""

import unicodedata
from itertools import product

import pytest

from tutor.files.hands.seat_records import read_shown
from tutor.notation.card_reader import read_row
from tutor.notation.move_reader import starts_with_verb
from tutor.rules.cards import RANKS, Card, Suit
from tutor.rules.errors import Unreadable

ONSETS = ["", *"b c ch d đ g gh gi h k kh l m n ng ngh nh p ph qu r s t th tr v x".split()]  # noqa: SIM905
VOWELS = "a ă â e ê i y o ô ơ u ư ia iê yê oa oă oe ua uâ uê uô uy uyê ưa ươ".split()  # noqa: SIM905
ENDINGS = ["", *"c ch m n ng nh p t i y o u".split()]  # noqa: SIM905
TONES = ["", "\u0300", "\u0301", "\u0303", "\u0309", "\u0323"]
# What a player could mean, as it is spelt and with marks left off. A bare “ac” is the code for A♣.
RANK_WORDS = {
    **dict.fromkeys(("a", "at", "át", "ach", "ách", "xi", "xì"), "A"),
    **{"hai": "2", "ba": "3", "bon": "4", "bôn": "4", "bốn": "4", "nam": "5", "năm": "5", "sau": "6", "sáu": "6"},
    **{"bay": "7", "bây": "7", "bảy": "7", "bẩy": "7", "tam": "8", "tám": "8", "chin": "9", "chín": "9"},
    **{"muoi": "10", "mươi": "10", "mười": "10", "ten": "10", "gi": "J", "boi": "J", "bôi": "J", "bồi": "J"},
    **dict.fromkeys(("dam", "đam", "dâm", "đâm", "dầm", "đầm", "qui", "quy", "kiu"), "Q"),
    **dict.fromkeys(("gia", "già", "ka", "king"), "K"),
}
SUIT_WORDS = {
    **{"co": "h", "cơ": "h", "ro": "d", "rô": "d", "bich": "s", "bích": "s"},
    **dict.fromkeys(("tep", "tép", "nhep", "nhép", "chuon", "chuôn", "chuồn", "chuong", "chuông", "chuồng"), "c"),
}
CODES = {"ac": "Ac", "á": "As", "ả": "Ad"}


def syllables(onsets):
    """Every onset, vowel, ending and tone put together: more than Vietnamese has."""
    for onset, vowel, ending, tone in product(onsets, VOWELS, ENDINGS, TONES):
        yield unicodedata.normalize("NFC", onset + vowel + tone + ending)
    yield from ("gi", "gì", "gí")


def read(text, shown=()):
    try:
        return " ".join(map(str, read_row(text, shown)))
    except Unreadable:
        return ""


@pytest.mark.parametrize("onsets", [["", "k"], pytest.param(ONSETS, marks=pytest.mark.slow)])
def test_a_syllable_is_a_rank_a_suit_or_nothing(onsets):
    hand = [Card(rank, Suit.HEARTS) for rank in RANKS]
    for word in syllables(onsets):
        if word not in CODES:
            assert read(word, hand) == ("Ah" if word == "a" else ""), word
            assert read(f"{word} cơ") == (f"{RANK_WORDS[word]}h" if word in RANK_WORDS else ""), word
            assert read(f"7 {word}") == (f"7{SUIT_WORDS[word]}" if word in SUIT_WORDS else ""), word


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *CODES.items(),
        *[(typed, "Ah") for typed in ("ách cơ", "Ách cơ", "ach co", "Ach co", "ÁCH CƠ", "atco")],
        *[(typed, "Kh") for typed in ("ka cơ", "Ka cơ", "kcơ")],
        ("gi rô", "Jd"),
        ("qui bích", "Qs"),
        ("2 chuồng", "2c"),
        ("ách ka cơ", "Ah Kh"),
        ("Ach 2ch", "Ac 2c"),
        ("KhAc", "Kh Ac"),
        ("9hahkd", "9h Ah Kd"),
        *[(typed, "") for typed in ("khác", "Khác", "KHAC", "bà cô", "k có", "gì cơ", "kings", "trash", "that", "bad")],
    ],
)
def test_cards_as_people_say_them(typed, meant):
    assert read(typed) == meant


@pytest.mark.parametrize("word", ["ừ", "ủ", "hả", "Hà", "án", "ẩn"])
def test_an_everyday_word_is_no_move(word):
    assert starts_with_verb(word) is None
    assert [starts_with_verb(each) for each in ("ù", "u", "hạ", "ha", "ăn", "An")] == [
        "u",
        "u",
        "lay",
        "lay",
        "eat",
        "eat",
    ]


@pytest.mark.parametrize("text", ["-3", "- 3", "−3", "-ba"])
def test_points_with_a_minus_sign_are_refused(text):
    with pytest.raises(Unreadable):
        read_shown(text)
