"""Transfers held against brute force, and the possible courses of a hand against hands that were played."""

import random
from collections import Counter
from itertools import combinations

import pytest
from support import any_playthrough

from tutor.rules.courses import Laying, can_happen, has_a_later_turn, layings
from tutor.rules.house import DEFAULT_RULES, HouseRules
from tutor.rules.scoring import Meal
from tutor.rules.transfers import fewest_transfers, shared_out


def fewest_by_search(balances):
    """Every way to pass the first debt on whole."""
    first, *rest = [chips for chips in balances if chips] or [0]
    return min(
        (1 + fewest_by_search([*rest[:at], rest[at] + first, *rest[at + 1 :]]) for at in range(len(rest))), default=0
    )


def test_the_transfers_pay_every_balance_and_none_are_fewer():
    rng = random.Random(0)
    for _ in range(150):
        chips = [rng.randint(-6, 6) for _ in range(rng.randint(1, 6))]
        balances = dict(enumerate([*chips, -sum(chips)]))
        transfers, paid = fewest_transfers(balances), Counter()
        for payer, payee, amount in transfers:
            assert balances[payer] < 0 < balances[payee] and amount > 0
            paid.update({payer: -amount, payee: amount})
        assert all(paid[party] == chips for party, chips in balances.items())
        assert len(transfers) == fewest_by_search(balances.values())


def test_chips_of_the_ga_that_do_not_divide_go_to_those_furthest_behind():
    assert shared_out(5, {"a": 3, "b": -9, "c": 1}) == {"a": 1, "b": 2, "c": 2}


@pytest.mark.slow
def test_whatever_was_played_can_happen():
    later = 0
    for seed in range(300):
        game = any_playthrough(seed)[-1]
        table, outcome, clock = game.table, game.outcome, game.table.clock
        hand = game.players, table.rules, table.meals
        assert can_happen(*hand), seed
        if outcome.end == "points":
            assert Laying(clock.laying_turns[0], len(clock.had_tai)) in layings(*hand), seed
        elif table.meals and table.meals[-1].eater == outcome.winner and not table.just_eaten:
            assert has_a_later_turn(*hand), seed
            later += 1
    assert later


def test_some_things_cannot_happen():
    late = HouseRules(fixed_turns=True, late_chot=True)
    chots = [Meal(seat, True) for seat in range(4)]
    assert not has_a_later_turn(4, late, chots[:1]) and has_a_later_turn(4, DEFAULT_RULES, chots[:1])
    assert [can_happen(4, late, some) for some in combinations(chots, 3)] == [True, False, False, True]
    assert not can_happen(4, late, chots[:1] * 2) and not can_happen(4, DEFAULT_RULES, [Meal(0, False)] * 4)
