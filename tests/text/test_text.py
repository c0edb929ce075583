import ast
import re
import unicodedata
from string import Formatter

import pytest
from support import ROOT, card, cards

from tutor.notation.folding import fold
from tutor.notation.move_reader import read_move
from tutor.rules.moves import DeclareU, Discard, Draw, Eat
from tutor.text import glossary
from tutor.text.language import CATALOG, LANGUAGES, percent, sentences, speaking, t, template
from tutor.text.phrases import capital, joined, moves_text
from tutor.text.speech import spoken
from tutor.text.words import written

AREAS = sorted(path.stem for path in CATALOG.glob("*.yaml"))
SOURCES = [path.read_text(encoding="utf-8") for path in (ROOT / "tutor").rglob("*.py")]


def fields(text):
    """A blank with a capital is the same one, at the start of a sentence."""
    return {name.lower() for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("area", AREAS)
def test_every_sentence_is_in_both_languages_with_the_same_blanks(area):
    for key in {key.rpartition(".")[0] for key in sentences(area)}:
        vi, en = (template(f"{area}.{key}", each) for each in LANGUAGES)
        assert fields(vi) == fields(en), key


@pytest.mark.parametrize("area", AREAS)
def test_no_english_leaks_into_vietnamese(area):
    english = re.compile(r"\b(the|and|you|your|card|cards|with|is|of|hint|press|error|usage|option)\b", re.IGNORECASE)
    for key, text in sentences(area).items():
        if key.endswith(".vi"):
            assert not english.search(re.sub(r"\{.*?\}|“.*?”", "", text)), key


def test_every_sentence_that_the_code_names_exists():
    calls = [
        node for source in SOURCES for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call) and node.args
    ]
    prefixes = {"t": "", "because": "reasons.", "bad_file": "reasons."}
    named = {
        prefixes[call.func.id] + option.value
        for call in calls
        if getattr(call.func, "id", None) in prefixes
        for option in (
            [call.args[0].body, call.args[0].orelse] if isinstance(call.args[0], ast.IfExp) else call.args[:1]
        )
        if isinstance(option, ast.Constant)
    }
    assert len(named) > 250
    assert all(template(key) for key in named)


def test_every_reason_has_a_use():
    codes = {key.rpartition(".")[0] for key in sentences("reasons")}
    assert [code for code in codes if not any(f'{code}"' in source or f"{code}'" in source for source in SOURCES)] == []


WORDS_OF_THE_RULES = """phỏm, tá lả, bộ bài, cơ, rô, bích, tép, chuồn, nhép, át, xì, bồi, đầm, già, phỏm ngang,
phỏm dọc, phỏm ăn, phỏm bốc, phỏm tươi, phỏm tự nhiên, phỏm bỗng dưng, cạ, lọt khe, rác, điểm, nọc, cửa trên,
cửa dưới, đánh, bốc, ăn, quân bị trói, xoay phỏm, vòng chốt, cây chốt, vòng hạ, chuyển bài, hạ, gửi, tái, ù,
ù gửi, ù tròn, ù khan, móm, cháy, xếp hạng, đền, ăn láo, câu bài, xé cạ, cạ chết, nhất, nhì, ba, bét, cây, quân,
lá, con, sám, dây, sảnh, chất, chốt hạ, tái gửi, tái phỏm, ký gửi, đền làng"""


def test_the_glossary_knows_every_word_of_the_rules_however_it_is_spelt():
    for word in re.split(r",\s", WORDS_OF_THE_RULES):
        term, decomposed = glossary.look_up(word), unicodedata.normalize("NFD", word)
        assert term, word
        bare = decomposed.replace("đ", "d").encode("ascii", "ignore").decode()
        assert glossary.look_up(decomposed) == glossary.look_up(bare.upper()) == term, word


@pytest.mark.parametrize(
    ("words", "term"),
    [
        ("ù đền, đền làng, dền, đên", "den"),
        ("lá chốt, chot, chôt, CHỐT", "chot"),
        ("chót", "nhat-nhi-ba-bet"),
        ("phỏm dây, phom day, phỏm day", "phom-doc"),
        ("phỏm sáp", "phom-ngang"),
        ("phỏm chờ", "ca"),
        ("tái hạ", "tai"),
        ("đổi phỏm", "xoay"),
        ("hạ láo", "an-lao"),
        ("đánh mồi", "cau-bai"),
        ("steal", "an"),
        ("junk cards", "rac"),
        ("khoá bài, khóa bài", "troi"),
        *[(name, fold(name).replace(" ", "-")) for name in ("đền chốt", "cạ sống", "gà", "chốt chồng", "ù đồng chất")],
        ("có, cá, tải, đến, phóm", None),
    ],
)
def test_table_talk_is_found_and_a_word_with_another_tone_is_another_word(words, term):
    assert {getattr(glossary.look_up(word), "id", None) for word in words.split(", ")} == {term}


def test_every_name_finds_its_own_term():
    assert [name for term in glossary.terms() for name in term.names[2:] if glossary.look_up(name) != term] == []


@pytest.mark.parametrize(
    ("phrase", "term"),
    [
        ("chốt là gì?", "chot"),
        ("cây này bị móm à", "mom"),
        ("what is an ù khan", "u-khan"),
        ("the next card is a chốt", "chot"),
        ("is this an ace", "at"),
        ("xoai phom", None),
        ("lá gì đây", None),
    ],
)
def test_a_term_is_found_inside_a_phrase(phrase, term):
    assert getattr(glossary.find_within(phrase), "id", None) == term


def test_every_term_has_an_example_and_is_found_by_its_english_name():
    for term in glossary.terms():
        assert glossary.look_up(term.english) == term
        assert term.example and all(clause.bilingual for clause in (*term.means, *term.caption))


def test_a_near_miss_gets_suggestions():
    assert glossary.look_up("xoai phom") is None
    assert glossary.suggestions("xoai phom")[0] == "xoay phỏm"


def test_spoken_cards_keep_their_groups_and_marks():
    with speaking("vi"):
        assert spoken(written("5♥ 5♦, [A♣] 2♣ hoặc 9♠; cơ ♥")) == "5 cơ, 5 rô; át tép (ăn), 2 tép hoặc 9 bích; cơ"


def test_a_chain_of_sends_names_the_phom_as_it_grows():
    moves = [read_move("send 8h to 5h"), read_move("send 9h to 5h")]
    assert moves_text(moves, [cards("5h 6h 7h")]) == "send 8♥ to 5♥ 6♥ 7♥; send 9♥ to 5♥ 6♥ 7♥ 8♥"


def test_a_sentence_keeps_its_cards_however_it_is_put_together_and_finds_none_in_a_users_text():
    said = capital(joined(t("play.did.discard", card=card("Ks")) + ".", t("session.no_term", text="Q♥ ★★★")))
    assert spoken(said) == "Discarded king of spades. The glossary has no term “Q♥ ★★★”."


def test_rounding_makes_no_chance_impossible_or_certain():
    assert list(map(percent, (0.0, 0.004, 0.006, 0.5, 0.996, 1.0))) == ["0%", "<1%", "1%", "50%", ">99%", "100%"]


@pytest.mark.parametrize("move", [Draw, Eat, Discard, DeclareU])
def test_a_sentence_that_is_chosen_by_a_moves_verb_asks_only_for_that_moves_cards(move):
    for key in ("findings.head", "findings.move", "words.move"):
        assert fields(template(f"{key}.{move.verb}")) <= set(move.__dataclass_fields__), key


def test_a_whole_number_gets_the_decimal_sign_of_the_language():
    with speaking("vi"):
        assert t("real.cost", chips=0) == "thiệt 0,0 chip"
