"""One move gets one verdict, whatever its suits and wherever it is judged."""

from dataclasses import replace
from itertools import permutations

import pytest
from support import ENGINE, ROOT, card, played, random_playthrough

from tutor.coach.advisor import Advisor
from tutor.coach.review import decisions, judge
from tutor.coach.search.pricing import price
from tutor.course.registry import pose
from tutor.files.hands.record_files import read_record
from tutor.rules.cards import Card, Suit
from tutor.rules.moves import Discard, swapped
from tutor.rules.view import View
from tutor.session.review.verdicts import as_puzzle
from tutor.session.table.numbers import chips_lost, priced_moves

pytestmark = pytest.mark.coach
ORDERS = list(permutations(Suit))


def in_other_suits(view, swap):
    table = view.table.at_deal
    for _, move in view.table.history:
        table = table.after(swapped(move, swap))
    return View(table, view.seat, frozenset(map(swap, view.hand)))


@pytest.mark.parametrize("seed", range(6))
def test_the_same_position_in_other_suits_gets_the_very_same_prices(seed):
    for number, game in enumerate(random_playthrough(seed)[:-1:5]):

        def swap(each, order=ORDERS[(7 * number + seed + 1) % 24]):
            return Card(each.rank, order[each.suit])

        first, second = (price(ENGINE, view, samples=256) for view in (game.view(), in_other_suits(game.view(), swap)))
        moved = {replace(each, moves=tuple(swapped(move, swap) for move in each.moves)) for each in first.options}
        assert {replace(each, moves=each.moves[-1:]) for each in moved} == {
            replace(each, moves=each.moves[-1:]) for each in second.options
        }


def test_cards_that_mirror_each_other_have_one_price():
    game = played(["Kh Kd 5h 5d 2s 7s 9s Jc 3c Ac", "9h 10h Qh 2d 6d 7d 4s 8c Kc"], "Js 8d 3s 5s Qd 7h As")
    pricing = price(ENGINE, game.view(), samples=2000)
    hearts, diamonds = (replace(pricing.of((Discard(card(each)),)), moves=()) for each in ("Kh", "Kd"))
    assert hearts == diamonds


@pytest.mark.slow
def test_a_reviewed_move_comes_back_in_other_suits_with_its_verdict():
    record = read_record(ROOT / "tests/coach/explain/cases/two-verdicts.yaml")[0]
    (decision,) = (
        each for each in decisions([game.view(0) for game in record.replay()]) if each.moves == (Discard(card("10h")),)
    )
    verdict = Advisor(ENGINE).verdict(decision)
    assert not verdict.cost or round(verdict.cost, 1) > round(verdict.played.ci, 1)
    for order in ORDERS[9::7]:
        again = pose(as_puzzle(record, verdict).with_suits(order), ENGINE).verdict(Card(10, order[Suit.HEARTS]))
        assert (again.cost, again.grade) == (verdict.cost, verdict.grade)


@pytest.mark.slow
def test_the_figures_agree_as_they_are_shown():
    grades = {}
    for decision in decisions([game.view(0) for game in random_playthrough(3)]):
        pricing = price(ENGINE, decision.view, samples=2000)
        for verdict in (judge(ENGINE, pricing, option.moves) for option in pricing.options[1:4]):
            if verdict.cost:
                shown, moves = round(verdict.cost, 1), priced_moves(verdict.advice, verdict.played).moves
                assert sum(chips for _, chips in chips_lost(verdict).causes) == pytest.approx(-shown)
                assert moves[0].chips - next(move.chips for move in moves if move.played) == pytest.approx(shown)
                assert grades.setdefault(shown, verdict.grade) == verdict.grade
    assert len(grades) > 2
