import random
from collections import Counter
from contextlib import suppress
from itertools import product

import pytest
from support import phom

from tutor.course import forms, generator
from tutor.course.generator import generate, generated_kinds
from tutor.course.position import Question
from tutor.course.registry import pose
from tutor.course.schema import LEVELS
from tutor.files.yaml.reader import as_node
from tutor.files.yaml.shapes import load
from tutor.rules.cards import DECK, Suit, spell
from tutor.rules.errors import Impossible, Unreadable
from tutor.rules.house import HouseRules, Prices
from tutor.rules.legality import legal_moves
from tutor.text.phrases import NAMES

KINDS = [kind.name for kind in generated_kinds()]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.slow
def test_positions_are_valid_varied_and_of_their_level(kind, level):
    questions = [generate(kind, level, seed) for seed in range(100)]
    puzzles = list(map(pose, questions))
    assert {puzzle.level() for puzzle in puzzles} == {LEVELS.index(level)}
    assert len({str(question.data()) for question in questions}) == len(questions)
    # benchmarks/generator.py holds this to 60% over a thousand; a hundred need more room.
    assert max(Counter(puzzle.answer_text() for puzzle in puzzles).values()) <= 68
    assert generate(kind, level, 0) == questions[0]


def any_answer(puzzle, rng):
    form = puzzle.form
    if not isinstance(form, forms.LayingTurn):
        pool = [*puzzle.at.hand, *rng.sample(DECK, 2)]
        texts = [
            spell(rng.sample(pool, min(rng.randint(1, 4), len(pool)))),
            "none",
            str(rng.randint(-3, 12)),
            " ".join(rng.sample(NAMES, rng.randint(1, 4))),
        ]
        return rng.choice(texts)
    view, moves = form.view, []
    while view.phase.value == "lay" and not view.laid_out:
        moves.append(rng.choice(legal_moves(view)))
        view = view.after(moves[-1])
    return "; ".join(map(str, moves))


@pytest.mark.parametrize("seeds", [6, pytest.param(18, marks=pytest.mark.slow)])
@pytest.mark.parametrize("kind", KINDS)
def test_any_answer_gets_a_verdict_in_words(kind, seeds, tongue):
    rng, refused = random.Random(kind), 0
    for seed in range(seeds):
        puzzle = pose(generate(kind, LEVELS[seed % 3], seed))
        assert puzzle.question() and all(puzzle.hints())
        assert puzzle.objection(puzzle.form.read(puzzle.answer_text())) is None
        for _ in range(60):
            with suppress(Unreadable):
                answer = puzzle.form.read(any_answer(puzzle, rng))
                objection = puzzle.objection(answer)
                refused += objection is not None
                assert objection if objection is not None else puzzle.confirmation(answer)
    assert refused


@pytest.mark.parametrize("kind", KINDS)
def test_a_stored_position_comes_back_the_same_puzzle_in_other_suits(kind):
    question = generate(kind, "hard", 7, HouseRules(den_chot=True))
    stored = load(Question, as_node(question.data()))
    swap = [Suit.DIAMONDS, Suit.HEARTS, Suit.CLUBS, Suit.SPADES]
    assert stored.with_suits(swap).with_suits(swap).data() == question.data()
    assert pose(stored.with_suits(swap)).sort() == pose(question).sort()


HOUSES = [
    HouseRules(tai=False, late_chot=True, den_feeder=True, chips=Prices(ga=1, chot_step=4)),
    HouseRules(u_khan=False, den_chot=True, false_eat="penalize", send_to_own=False),
    HouseRules(fixed_turns=True, lay_all=True),
    HouseRules(fixed_turns=True, late_chot=True),
]
POINTLESS = [
    (kind, rules) for kind in KINDS for rules in HOUSES if generator.generated_kind(kind).pointless_under(rules)
]


def test_only_the_kinds_on_tai_on_who_lays_first_and_on_reading_can_have_nothing_to_ask():
    timing = {("first-lay", HOUSES[2]), ("first-lay", HOUSES[3]), *(("tai", HOUSES[at]) for at in (0, 2, 3))}
    assert set(POINTLESS) == timing | {(kind, HOUSES[1]) for kind in ("behind", "not-held", "safe-cards")}


@pytest.mark.parametrize(("kind", "rules"), [pair for pair in product(KINDS, HOUSES) if pair not in POINTLESS])
def test_every_kind_and_level_is_generated_under_the_house_rules(kind, rules):
    for seed in range(6):
        puzzle = pose(load(Question, as_node(generate(kind, LEVELS[seed % 3], seed, rules).data())))
        assert puzzle.level() == seed % 3 and puzzle.at.house == rules
        assert all(puzzle.hints()) and puzzle.objection(puzzle.form.read(puzzle.answer_text())) is None
        assert rules.plays_tai or not any(seat.tai for seat in puzzle.at.seats)
        assert not puzzle.at.record or puzzle.at.game.table.rules == rules
        assert rules.u_khan or puzzle.solution() != "u_khan"


def test_a_level_that_never_comes_up_is_given_up(monkeypatch):
    monkeypatch.setattr(generator.kind_named("points"), "level", lambda puzzle: 0)
    monkeypatch.setattr(generator, "MOST_DEALS", 300)
    with pytest.raises(Impossible, match="drill_impossible"):
        generate("points", "hard", 0)


@pytest.mark.parametrize(("drill", "named"), [("{ask: rank, level: hard}", False), ("{ask: tai, count: 10}", True)])
@pytest.mark.slow
def test_a_drill_runs_with_no_tai_and_check_names_one_that_has_nothing_to_ask(tmp_path, drill, named):
    lesson = tmp_path / "lesson.yaml"
    lesson.write_text(f"lesson: a\ntitle: A\nrules: {{tai: false}}\nsteps:\n  - id: a\n    generate: {drill}\n")
    checked = phom("check", lesson)
    assert (checked.returncode, "lesson.yaml:6: With “tai: false”" in checked.stdout) == (named, named)
    assert "Lesson done" in phom("learn", lesson, typed="!\n" * 20).stdout
