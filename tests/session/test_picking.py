"""The buttons for what is marked."""

from itertools import combinations, product

import pytest
from support import (
    card,
    cards,
    question,
)

from tutor.notation.card_reader import read_row
from tutor.session.controls import Mark
from tutor.session.picking import PickDiscard, PickLaying, PickPairs, PickPlayers, PickSome
from tutor.session.replies import Picked

HAND = read_row("2s 2d 2c 8h 9h Kc")
VIEW = question("{hand: 2s 2d 2c 8h 9h Kc, laid: [Jd Js Jc], table: [5h 6h 7h]}").laying_view()
UNLAID = question("{hand: 2s 2d 2c 8h 9h Kc, table: [5h 6h 7h]}").laying_view()
ALL_LAID = question("{hand: 8h 9h Kc, laid: [Jd Js Jc], table: [5h 6h 7h]}").laying_view()
PICKS = [
    PickSome(items=HAND),
    PickSome(items=HAND, fewest=3),
    PickDiscard(items=HAND),
    PickLaying(items=HAND, view=VIEW),
    PickLaying(items=HAND, view=UNLAID),
    PickLaying(items=HAND, view=ALL_LAID),
]


@pytest.mark.parametrize("pick", PICKS)
def test_whatever_is_marked_every_button_does_what_it_says(pick):
    for size, pointed in product(range(2 if pick.single else 5), HAND):
        for marked in combinations(HAND, size):
            for button in pick.buttons(marked, pointed):
                verb, _, named = button.label.lower().partition(" ")
                if isinstance(button.value, Mark):
                    assert read_row(named) == (pointed,) and verb == ("unmark" if pointed in marked else "mark")
                    assert (pointed in pick.toggled(marked, button.value.item)) == (verb == "mark")
                elif isinstance(button.value, Picked) and verb != "none":
                    assert (verb, cards(named)) == (button.value.deed, frozenset(button.value.cards))


@pytest.mark.parametrize(
    ("pick", "marked", "pointed", "label"),
    [
        (PICKS[1], "2s 2d", "2d", "Answer 2♦ 2♠"),
        (PICKS[1], "2s 2d", "2c", "Mark 2♣"),
        (PICKS[1], "", "2c", "Mark 2♣"),
        (PICKS[0], "2s", "2d", "Mark 2♦"),
        (PICKS[0], "2s 2d", "2d", "Answer 2♦ 2♠"),
        (PICKS[3], "", "Kc", "Mark K♣"),
        (PickLaying(items=HAND[3:], view=ALL_LAID), "", "8h", "Discard 8♥"),
        (PickLaying(items=HAND[3:], view=ALL_LAID), "8h", "8h", "Send 8♥"),
        (PickLaying(items=HAND[3:], view=ALL_LAID, chot=True), "Kc", "Kc", "Discard K♣, a chốt"),
        (PICKS[3], "9h 8h", "Kc", "Send 8♥ 9♥"),
        (PICKS[3], "2s 2d 2c", "Kc", "Lay 2♦ 2♠ 2♣"),
        (PICKS[4], "", "Kc", "Mark K♣"),
        (PickPairs(items=HAND), "2s", "2d", "Pair 2♠ 2♦"),
        (PickPairs(items=HAND), "2d 2s", "2d", "Answer with 1 cạ"),
        (PickPairs(items=HAND), "2d 2s 2s", "2d", "Take back 2♠ 2♦"),
    ],
)
def test_what_enter_does(pick, marked, pointed, label):
    assert pick.buttons(read_row(marked), card(pointed))[0].label == label


def test_marking_a_pair_again_takes_it_away():
    marked = ()
    for each in read_row("2s 2d 8h 9h 2d 2s"):
        marked = PickPairs(items=HAND).toggled(marked, each)
    assert marked == read_row("8h 9h")


def test_players_are_answered_in_the_order_of_marking_only_where_order_counts():
    names = ("Lan", "Hoa")
    values = [PickPlayers(items=names, ordered=each).buttons(("Hoa", "Lan"), "Lan")[0].value for each in (True, False)]
    assert values == [(1, 0), (0, 1)]
