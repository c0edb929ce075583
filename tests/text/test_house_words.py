"""Every house rule has its words, and the crib and the glossary follow the rules in force."""

import re

import pytest
from support import NEWER_RULES, phom

from tutor.progress.settings import Settings, setting_name, setting_named
from tutor.rules.cards import repeated
from tutor.rules.house import DEFAULT_RULES, HouseRules, Prices
from tutor.rules.melds import is_meld
from tutor.text import glossary
from tutor.text.clauses import said_under
from tutor.text.crib import crib_rows
from tutor.text.house import rule_words, unusual_text, value_text

CHANGES = {
    **NEWER_RULES,
    **{"tai": False, "u_khan": False, "false_eat": "penalize", "den_chot": True},
    **{"chips.eat": (21, 22, 23), "chips.places": (31, 32, 33)},
    **{f"chips.{key}": 40 + place for place, key in enumerate(("chot", "mom", "u", "u_tron", "u_khan"))},
}


def crib_text(rules):
    return " ".join(text for finer in (False, True) for _, text in crib_rows(rules, finer=finer))


def glossary_text(rules):
    return " ".join(said_under(part, rules) for term in glossary.terms() for part in (term.means, term.caption))


def test_the_rules_and_their_words_have_the_same_keys():
    assert DEFAULT_RULES.flat().keys() == rule_words().keys() == CHANGES.keys()


def test_each_rule_is_a_setting_and_changes_the_summary_the_crib_and_the_glossary(tongue):
    for key, value in CHANGES.items():
        rules = DEFAULT_RULES.with_rule(key, value)
        assert setting_named(setting_name(key)) == key
        assert Settings().changed(key, value_text(value)).rules == rules
        for text in (unusual_text, crib_text, glossary_text):
            assert text(rules) != text(DEFAULT_RULES), (key, text)


def test_no_default_price_is_written_into_the_crib_or_the_glossary(tongue):
    rules = HouseRules(chips=Prices((21, 22, 23), 40, (31, 32, 33), 41, 42, 43, 44, 45, 46))
    assert re.findall(r"\b(?:\d|1\d) chip", crib_text(rules) + glossary_text(rules)) == []


@pytest.mark.parametrize("rules", [HouseRules(tai=False), HouseRules(fixed_turns=True)])
def test_a_house_without_tai_is_not_taught_it(rules):
    assert "is tái" in crib_text(DEFAULT_RULES)
    assert "tái" not in crib_text(rules) and "Not played here" in crib_text(rules)


def test_the_commands_follow_the_settings():
    phom("config", "gà", 3)
    assert "3 to the gà" in " ".join(phom("glossary", "--crib").stdout.split())
    assert "puts in 3" in " ".join(phom("glossary", "ga").stdout.split())


def test_every_example_is_of_possible_cards_and_every_rule_but_a_plain_price_is_asked():
    for words in rule_words().values():
        assert bool(words.question) == bool(words.example) == (len(words.answers) == 2)
        assert words.question or words.key.startswith("chips.")
        if example := words.example:
            melds = [meld for seat in example.seats for meld in seat.melds]
            lying = [card for seat in example.seats for card in (*seat.discards, *seat.held)]
            laid = [card for meld in melds for card in meld if card not in example.eaten]
            assert all(map(is_meld, melds)) and not repeated([*lying, *laid, *example.hand]), words.key
            assert words.answers[0].value == value_text(DEFAULT_RULES.flat()[words.key])
