"""The drills on the playbook, and the kinds that read the cửa dưới."""

import random
from collections import Counter
from itertools import combinations, islice, product

import pytest
from support import ENGINE, IN_USE

from tutor.coach.engine.encoding import loose_in
from tutor.coach.playbook.principles import BY_ID, PLAYBOOK
from tutor.coach.players import bots
from tutor.coach.search.pricing import price
from tutor.course.drills import Finder
from tutor.course.generator import generate
from tutor.course.position import Question
from tutor.course.registry import pose
from tutor.course.schema import LEVELS
from tutor.files.yaml.reader import as_node
from tutor.files.yaml.shapes import load
from tutor.rules.cards import Card, Suit
from tutor.rules.house import HouseRules
from tutor.rules.melds import is_meld
from tutor.rules.moves import Send

QUICK = ("always-eat", "keep-outs", "lay-and-send")


def drill(principle, count, rules=HouseRules(), seed=0):  # noqa: B008
    return list(islice(Finder(random.Random(seed), rules, IN_USE[0]).drill(principle), count))


def habits_that_solve(puzzle):
    """Tried through the puzzle's own verdicts, and not through the drill's count of them."""
    answer = puzzle.solution()
    if isinstance(answer, Card):
        rac = sorted(loose_in(puzzle.view))
        thrown = {"highest": rac[-1], "lowest": rac[0], "plain": bots.normal(puzzle.view)[-1].card}
        return [name for name, card in thrown.items() if puzzle.objection(card) is None]
    return [answer] if isinstance(answer, str) else [f"sends: {any(isinstance(move, Send) for move in answer)}"]


@pytest.mark.parametrize(
    "principle",
    [pytest.param(each, id=each.id, marks=[pytest.mark.slow] * (each.id not in QUICK)) for each in PLAYBOOK],
)
def test_a_drill_has_fresh_positions_that_no_fixed_habit_solves(principle, tongue):
    questions = drill(principle, 10)
    puzzles = [pose(load(Question, as_node(each.data()))) for each in questions]
    assert len({each.view.hand for each in puzzles}) == 10 and sum(e.principle is principle for e in puzzles) >= 4
    assert max(Counter(name for each in puzzles for name in habits_that_solve(each)).values()) <= 6
    for puzzle in puzzles:
        assert puzzle.objection(puzzle.form.read(puzzle.answer_text())) is None and all(puzzle.hints())
        other_suits = pose(puzzle.at.with_suits([Suit.CLUBS, Suit.SPADES, Suit.DIAMONDS, Suit.HEARTS]))
        assert other_suits.book.faults(other_suits.book.ranked[0]) == puzzle.book.faults(puzzle.book.ranked[0])


@pytest.mark.slow
@pytest.mark.parametrize("rules", [HouseRules(fixed_turns=True, lay_all=True), HouseRules(false_eat="penalize")])
def test_every_drill_can_be_played_under_other_house_rules(rules):
    for principle in PLAYBOOK:
        for puzzle in map(pose, drill(principle, 2, rules)):
            assert puzzle.view.table.rules == rules and puzzle.objection(puzzle.solution()) is None


@pytest.mark.coach
@pytest.mark.slow
@pytest.mark.parametrize("name", ["safe-chot", "keep-outs"])
def test_a_search_with_another_seed_agrees_by_a_clear_margin(name):
    for puzzle in (pose(each, ENGINE) for each in drill(BY_ID[name], 3)):
        pricing, tempting = price(ENGINE, puzzle.view, seed=99), puzzle.book.tempting(puzzle.principle)
        assert pricing.cost(pricing.of(puzzle.book.ranked[0])) < 0.25 < pricing.cost(pricing.of(tempting))
        assert puzzle.objection(tempting[-1].card) and puzzle.broken_by(tempting[-1].card) is puzzle.principle


def housings(eaten, unseen):
    """Every way to give each eaten card two unseen cards of its own, by brute force."""
    cas = [[set(two) for two in combinations(unseen, 2) if is_meld({*two, card})] for card in eaten]
    return [dict(zip(eaten, way, strict=True)) for way in product(*cas) if len(set().union(*way)) == 2 * len(eaten)]


@pytest.mark.parametrize("seed", range(9))
def test_what_is_read_from_the_table_holds_for_every_possible_hand_and_for_the_true_one(seed):
    behind, not_held, safe = (
        pose(generate(kind, LEVELS[seed % 3], seed)) for kind in ("behind", "not-held", "safe-cards")
    )
    ways = housings(sorted(behind.waiting), behind.view.unseen)
    assert behind.solution() == {frozenset(way[behind.card]) for way in ways}
    assert any(ca <= behind.at.game.hands[behind.below] for ca in behind.solution())

    others = not_held.waiting - not_held.view.table.waiting_with(not_held.below)
    taken = [
        set().union(*(way[card] for card in others)) for way in housings(sorted(not_held.waiting), not_held.view.unseen)
    ]
    assert not_held.solution() == (set.intersection(*taken) | not_held.view.table.face_up) & set(not_held.at.cards)
    assert not_held.solution().isdisjoint(not_held.at.game.hands[not_held.below])

    own = safe.view.hand - safe.view.eaten
    assert safe.solution() == {card for card in own if not housings([*sorted(safe.waiting), card], safe.view.unseen)}
