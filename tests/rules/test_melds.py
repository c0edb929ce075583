from collections import Counter
from itertools import combinations

import pytest
from support import card, cards

from tutor.rules.cards import DECK
from tutor.rules.eating import bound_cards, cas_serving, why_no_eat
from tutor.rules.melds import cas_for, extensions, is_ca, is_meld, is_u_khan, melds_in, origin, why_no_ca, why_no_meld


def test_the_deck_holds_exactly_the_countable_phom_and_ca():
    by_size = Counter(map(len, melds_in(frozenset(DECK))))
    sets = {3: 13 * 4, 4: 13}
    assert by_size == {size: sets.get(size, 0) + 4 * (14 - size) for size in range(3, 14)}
    assert sum(map(is_meld, combinations(DECK, 3))) == by_size[3]
    assert sum(map(is_ca, combinations(DECK, 2))) == 13 * 6 + 4 * 12 + 4 * 11


def test_a_ca_is_exactly_a_pair_that_some_card_completes():
    for pair in map(frozenset, combinations(DECK, 2)):
        assert is_ca(pair) == bool(extensions(pair)) == (why_no_ca(pair) is None)
        assert extensions(pair) == {third for third in DECK if pair in cas_for(third)}


@pytest.mark.parametrize(
    ("group", "code"),
    [
        ("7h 8h", "meld_short"),
        ("7h 8h 9s", "meld_suits"),
        ("7h 7s 8s", "meld_mixed"),
        ("Qs Ks As", "meld_wraps"),
        ("Ks As 2s", "meld_wraps"),
        ("4d 5d 7d", "meld_gap"),
    ],
)
def test_why_a_group_is_no_phom(group, code):
    assert why_no_meld(cards(group)).code == code


@pytest.mark.parametrize(
    ("pair", "code"), [("7h 9s", "ca_suits"), ("Kh Ah", "ca_wraps"), ("Qh Ah", "ca_wraps"), ("4h 7h", "ca_far")]
)
def test_why_a_pair_is_no_ca(pair, code):
    assert why_no_ca(cards(pair)).code == code


def test_a_lot_khe_spoils_u_khan_and_nothing_wraps():
    assert is_u_khan(cards("Ah Kh 4h 7h 2s 5s Qs 3d 9c"))
    assert not is_u_khan(cards("Ah Kh 4h 6h 2s 5s Qs 3d 9c"))


def test_origin_goes_by_eaten_and_then_drawn():
    meld = cards("4h 5h 6h")
    assert [
        origin(meld, cards(eaten), cards(drawn)) for eaten, drawn in [("4h", "5h"), ("9c", "5h"), ("9c", "Kd")]
    ] == ["an", "boc", "tuoi"]


def test_bound_cards_change_as_the_hand_does():
    assert bound_cards(cards("9h 10h Jh Qh"), cards("Jh")) == cards("10h")
    assert bound_cards(cards("10h Jh Qh"), cards("Jh")) == cards("10h Qh")
    assert not bound_cards(cards("7s 7h 7d 7c"), cards("7s"))


def test_two_free_cards_may_not_be_free_together():
    hand, eaten = cards("5h 5d 5s 5c 6h 4d 3d 7h"), cards("5s")
    assert cas_serving(card("4h"), hand, eaten) == (cards("5h 6h"),)
    after, both = hand | cards("4h"), cards("5s 4h")
    assert why_no_eat(card("6d"), after, both).code == "ca_needed"
