import random
from functools import cache
from itertools import combinations

import pytest
from support import card, cards, crowded_deck

from tutor.rules.analysis import analyze
from tutor.rules.moves import Send
from tutor.rules.solver import best_finish, fewest_points, finishes


def test_of_two_layouts_with_equal_points_only_one_is_u():
    hand = cards("As 2s 3s 3h 3c 4c 5c 6c 7c 8c")
    assert {finish.left for finish in finishes(hand) if finish.points == 3} == {cards("3h"), cards("As 2s")}
    assert best_finish(hand).u
    assert best_finish(hand).left == cards("3h")


@pytest.mark.parametrize("order", [1, -1])
def test_a_card_that_fits_a_set_and_a_run_goes_where_the_next_can_follow(order):
    finish = fewest_points(cards("2s 2d 2c 8h 9h Kc"), table=[cards("8s 8d 8c"), cards("5h 6h 7h")][::order])
    assert finish.sends == (Send(card("8h"), card("5h")), Send(card("9h"), card("5h")))


def test_breaking_up_a_set_to_send_it_leaves_less():
    table = [cards("5h 6h 7h"), cards("5s 6s 7s"), cards("5d 6d 7d")]
    finish = best_finish(cards("Ac 2c 3c 8h 8s 8d 9h 9s Kc Qd"), table=table)
    assert (finish.melds, finish.left) == ((cards("Ac 2c 3c"),), cards("Kc Qd"))


def test_four_of_a_kind_lends_a_card_to_a_run():
    assert set(fewest_points(cards("7h 7d 7s 7c 8c 9c Kd")).melds) == {cards("7h 7d 7s"), cards("7c 8c 9c")}


def test_a_long_run_gives_its_end_card_to_a_set():
    assert set(fewest_points(cards("4h 5h 6h 7h 7s 7d Kd")).melds) == {cards("4h 5h 6h"), cards("7h 7s 7d")}


def test_a_run_of_six_is_split_between_two_eaten_cards():
    finish = fewest_points(cards("3h 4h 5h 6h 7h 8h Kd"), cards("5h 6h"))
    assert set(finish.melds) == {cards("3h 4h 5h"), cards("6h 7h 8h")}
    assert fewest_points(cards("3h 4h 5h 6h 7h 8h Kd"), cards("4h 5h")) is None


def is_phom(group):
    ranks = sorted(rank for rank, _ in group)
    in_a_row = len({suit for _, suit in group}) == 1 and ranks == list(range(ranks[0], ranks[0] + len(ranks)))
    return len(group) >= 3 and (len(set(ranks)) == 1 or in_a_row)


def every_ending(hand, eaten, table):
    """What can be left, by trying every lay and send in every order. It shares no code with the solver."""
    groups = [
        frozenset(group) for size in range(3, len(hand) + 1) for group in combinations(hand, size) if is_phom(group)
    ]

    @cache
    def search(held, down, laid):
        found = set() if held & eaten else {held}
        for group in groups:
            if group <= held and len(group & eaten) <= 1:
                found |= search(held - group, down | {group}, True)
        for one in held - eaten if laid else ():
            for meld in down:
                if is_phom(meld | {one}):
                    found |= search(held - {one}, down - {meld} | {meld | {one}}, True)
        return frozenset(found)

    return search(hand, frozenset(table), False)


def test_the_solver_equals_brute_force():
    possible = 0
    for seed in range(700):
        rng = random.Random(seed)
        deck = crowded_deck(rng, rng.randint(4, 7))
        hand, rest, table = frozenset(deck[:10]), deck[10:26], []
        eaten = frozenset(rng.sample(deck[:10], rng.choice((0, 0, 1, 1, 2, 3))))
        for group in combinations(rest, 3):
            if is_phom(group) and not any(meld.intersection(group) for meld in table) and len(table) < 3:
                table.append(frozenset(group))
        endings = every_ending(hand, eaten, table)
        if not endings:
            assert best_finish(hand, eaten, table) is None
            continue
        possible += 1
        ranks, found = [sorted(rank for rank, _ in left) for left in endings], analyze(hand, eaten, None, table)
        assert found.kept.points == min(map(sum, ranks))
        assert found.finish.points_after_discard == min(sum(left[:-1]) for left in ranks)
        assert found.finish.u == any(len(left) <= 1 for left in endings)
        assert found.finish.left in endings
    assert possible > 300
