import random
from collections import Counter
from contextlib import suppress

import pytest

from tutor.course import forms
from tutor.course.generator import generate, generated_kinds
from tutor.course.position import Question
from tutor.course.registry import pose
from tutor.course.schema import LEVELS
from tutor.files.shapes import load
from tutor.files.yaml_reader import as_node
from tutor.rules.cards import DECK, Suit, spell
from tutor.rules.errors import Unreadable
from tutor.rules.house import HouseRules
from tutor.rules.legality import legal_moves
from tutor.text.phrases import NAMES

KINDS = [kind.name for kind in generated_kinds()]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", KINDS)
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


@pytest.mark.parametrize("kind", KINDS)
def test_any_answer_gets_a_verdict_in_words(kind, tongue):
    rng, refused = random.Random(kind), 0
    for seed in range(18):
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
