import re
from itertools import combinations

import pytest
from support import ROOT, posed

from tutor.course.forms import Number
from tutor.course.registry import kind_named, kind_names
from tutor.rules.cards import spell
from tutor.rules.errors import PhomError

DEAL = "hands: [Ah 2h 3h Jh 5d 9d Kd 2s Js 4c, 9h 10h Qh 2d 6d 7d 4s 8c Kc], stock: Jc 8d 3c 5s Qd 7h Ac"
TO_CHOT = "Kd, draw, Kc, draw, Js, draw, Jc, draw, Jh, draw"

# A kind, a position, a right answer, a wrong one, and what must be said against it.
CASES = [
    ("choice", "options: [Bà, Ba, The youngest], right: Ba", "2", "bà", "Try another"),
    ("is-phom", "hand: Qs Ks As", "no", "dọc", "nothing runs on from K to A"),
    ("find-phom", "hand: 4h 5h 6h 7s 9d", "6h 4h 5h", "5h 6h 7s", "the suits differ"),
    ("find-ca", "hand: 7h 9h 9s Kd", "9s 9h, 7h 9h", "7h 9s", "7♥ 9♠ is no cạ: the suits differ"),
    ("find-ca", "hand: 7h 9h 9s Kd", "7h9h9h9s", "7h 9h", "1 more cạ is missing. Look for a cạ with 9♥"),
    ("completes", "hand: 5s 6s, seen: 7s", "4s", "4s 7s", "7♠ is face up already"),
    ("rac", "hand: 4h 5h 6h 9s 9d", "9s 9d", "none", "9♦ and 9♠ are in no phỏm"),
    ("points", "hand: 7h 8h 9h 9s 9d", "15", "18", "That is one way, and another leaves fewer"),
    ("arrange", "hand: 7h 8h 9h 9s 9d", "9h 9s 9d", "7h 8h 9h 9s 9d", "cannot all be in phỏm at once"),
    ("eat", "hand: 7h 7d 7s 8h 2c, eaten: 7s, offer: 9h", "không", "7h 8h", "the eaten 7♠ would be short of a phỏm"),
    ("bound", "hand: 9h 10h Jh Qh 2c, eaten: Jh", "10h", "9h 10h", "9♥ is free: without it there is still 10♥ J♥ Q♥"),
    ("bound", "hand: 10h Jh Qh 2c, eaten: Jh", "10h Qh", "10h", "1 more card is missing"),
    (
        "discardable",
        "hand: 9h 10h Jh Qh, eaten: Jh",
        "9h Qh",
        "9h 10h Qh",
        "10♥ is bound: without it, the eaten J♥ has no phỏm",
    ),
    ("xoay", "hand: 7h 7d 7s 8s 9s, eaten: 7s, using: 7h 7d", "8s 9s", "7h 7d", "the cạ that you are using now"),
    ("xoay-gain", "hand: 7h 7d 7s 5s 6s, eaten: 7s, using: 7h 7d", "none", "5s 6s", "14, against 11"),
    ("origin", "hand: 4h 5h 6h, eaten: 4h, drawn: 6h", "ăn", "boc", "holds the eaten 4♥"),
    ("send", "hand: 8h 9h Kc, laid: [2s 2d 2c], table: [5h 6h 7h]", "9h 8h", "8h", "Once 5♥ 6♥ 7♥ has grown"),
    ("send", "hand: 8h 9h Kc, table: [5h 6h 7h]", "none", "8h", "You have laid no phỏm"),
    (
        "finish",
        "hand: 2s 2d 2c 8h 4c Kc, table: [5h 6h 7h]",
        "lay 2s 2d 2c; send 8h; Kc",
        "lay 2s 2d 2c; Kc",
        "a place for 8♥",
    ),
    ("u", "hand: Ah 2h 3h 5s 5d 5c 9c 10c Jc Qc", "ù tròn", "u", "Every card is in your own phỏm"),
    ("u", "hand: Ah 2h 3h 5s 5d 5c 8h 9h 10c Kc, table: [5h 6h 7h]", "no", "u_gui", "10♣ K♣ stay outside phỏm"),
    (
        "mom",
        "hand: 8h 9s 9d Jc Qc, table: [5h 6h 7h]",
        "có",
        "no",
        "8♥ would fit the table, but a móm player cannot send",
    ),
    ("stock", "players: 3, turns: draw eat draw", "9", "8", "That counts the eats too"),
    ("chot", "players: 2, turns: draw draw eat draw draw", "no", "yes", "7 − 4 = 3"),
    ("first-lay", "turns: draw eat", "Hoa", "Lan", "It is not Lan"),
    (
        "tai",
        "players: 2, turns: draw draw draw draw draw draw eat",
        "Lan",
        "Lan Hoa",
        "before the turn comes back to Hoa",
    ),
    ("rank", "seats: [{hand: 9h 2c, tai: yes}, {hand: 5s 6d}]", "Hoa, Lan", "Lan Hoa", "Lan had tái"),
    ("pay", "eats: [Hoa, Hoa chốt], ending: u, by: Hoa, who: Lan", "−10", "-6", "4 from Lan to Hoa (Hoa ate a chốt)"),
    ("threats", "hand: Kc Qc 4d, cards: Kc, seen: Kh", "Kd Ks", "Jc Qc", "you can see Q♣"),
    (
        "behind",
        f"record: {{{DEAL}, moves: [Jh, eat, Kc]}}, cards: Jh",
        "9h 10h, 10h Qh, Qh Kh, Jd Jc",
        "Js Jc",
        "see J♠",
    ),
    ("not-held", f"record: {{{DEAL}, moves: [Jh, eat, Kc]}}, cards: Kc 10h 5s", "Kc", "Kc 5s", "may hold 5♠"),
    ("safe-cards", f"record: {{{DEAL}, moves: [Jh, eat, Kc]}}", "none", "Kd", "K♥ K♠ could eat K♦"),
    ("by-the-book", f"record: {{{DEAL}, moves: [Jh, eat]}}, principle: keep-outs", "Kc", "7d", "6♦ 7♦ waits for 5♦"),
    ("best-discard", f"record: {{{DEAL}, moves: [Jh, eat]}}", "Kc", "7d", "6♦ 7♦ waits for 5♦ or 8♦"),
    ("eat-or-draw", f"record: {{{DEAL}, moves: [Jh]}}", "ăn", "draw", "J♥ makes a phỏm with 9♥ 10♥"),
    ("holds", f"record: {{{DEAL}, moves: [Jh, eat, Kc]}}, cards: 10h Ks", "10h", "Ks", "threw K♣"),
    ("safest-chot", f"record: {{{DEAL}, moves: [{TO_CHOT}]}}", "Qh", "6d", "4 unseen cạ could eat 6♦"),
    (
        "best-lay",
        f"record: {{{DEAL}, moves: [{TO_CHOT}, Qd, draw]}}",
        "lay Ah 2h 3h; 9d",
        "9d",
        "still a phỏm in your hand. With nothing laid, you are móm",
    ),
]


@pytest.mark.parametrize(
    ("kind", "position", "right", "wrong", "reason"),
    [pytest.param(*case, marks=[pytest.mark.coach] * kind_named(case[0]).judgement) for case in CASES],
)
def test_a_wrong_answer_is_refused_with_the_right_reason(kind, position, right, wrong, reason):
    puzzle = posed(f"{{ask: {kind}, {position}}}")
    assert puzzle.objection(puzzle.form.read(right)) is None
    assert reason in puzzle.objection(puzzle.form.read(wrong))


def test_every_kind_has_a_case_here_and_an_example_in_the_docs():
    documented = re.findall(r"ask: ([\w-]+)", (ROOT / "docs/writing-lessons.md").read_text(encoding="utf-8"))
    assert {case[0] for case in CASES} == set(documented) == set(kind_names())


@pytest.mark.parametrize(
    ("question", "accepted"),
    [
        ("ask: find-phom, hand: 4h 5h 6h 7h 9s", {"4h 5h 6h", "5h 6h 7h", "4h 5h 6h 7h"}),
        ("ask: eat, hand: 9h 10h Qh Jd Js, offer: Jh", {"9h 10h", "10h Qh", "Jd Js", "9h 10h Qh"}),
        ("ask: arrange, hand: 6h 6d 6s 5s 7s", {"6h 6d 6s", "5s 6s 7s"}),
        ("ask: rac, hand: 6h 6d 6s 5s 7s", {"5s 7s", "6h 6d"}),
    ],
)
def test_every_right_answer_is_accepted_and_no_other(question, accepted):
    puzzle = posed(f"{{{question}}}")
    answers = [frozenset(some) for size in range(6) for some in combinations(puzzle.hand, size)]
    assert {spell(answer) for answer in answers if puzzle.objection(answer) is None} == accepted


def test_sending_a_card_away_misses_u_tron():
    puzzle = posed("{ask: finish, hand: 2s 2d 2c 2h 7c 8c 9c, table: [3h 4h 5h]}")
    assert "ù tròn" in puzzle.objection(puzzle.form.read("lay 2s 2d 2c; send 2h to 3h; lay 7c 8c 9c"))
    assert puzzle.objection(puzzle.form.read("lay 2s 2d 2c; lay 7c 8c 9c")) is None


@pytest.mark.parametrize(
    ("question", "code"),
    [
        ("ask: bound, hand: 9h 10h Jh", "kind_needs"),
        ("ask: points, hand: 9h, offer: Jh", "kind_ignores"),
        ("ask: bound, hand: 9h 2c Jh, eaten: Jh", "uncovered"),
        ("ask: xoay, hand: 9h 10h Jh 2c, eaten: Jh, using: 9h 2c", "want_one_eaten"),
        ("ask: stock, players: 2, turns: draw draw draw draw draw draw draw draw", "too_many_turns"),
        ("ask: rank, seats: [{hand: 9h}, {hand: 5s, tai: yes}]", "tai_order"),
        ("ask: pay, players: 2, who: Minh, ending: u, by: Lan", "no_such_player"),
        ("ask: pay, who: Lan, ending: u_khan, by: Lan, eats: [Hoa]", "ending_eats"),
        (f"ask: best-lay, record: {{{DEAL}}}", "wrong_moment"),
    ],
)
def test_a_question_that_cannot_be_asked_says_why(question, code):
    with pytest.raises(PhomError) as error:
        posed(f"{{{question}}}")
    assert error.value.reason.code == code


def test_a_mistyped_number_is_unreadable_and_not_wrong():
    assert [Number().read(text) for text in ("10 điểm", "−3", "+ 4", "010")] == [10, -3, 4, 10]
    with pytest.raises(PhomError):
        Number().read("1o")


@pytest.mark.parametrize(("right", "place"), [("Ba", 1), ("bà", 0), ("THE  youngest", 2), ("3", 2), ("1", 3)])
def test_a_choice_is_named_by_its_words_and_failing_that_by_its_place(right, place):
    assert posed(f"ask: choice\noptions: [Bà, Ba, The youngest, 1]\nright: {right}").solution() == place


@pytest.mark.parametrize(
    "keys",
    [
        "options: [a], right: a",
        "options: [a, A], right: a",
        "options: [a, b], right: 3",
        "options: [Ba, Mẹ], right: Bà",
    ],
)
def test_a_choice_needs_two_options_and_one_of_them_right(keys):
    with pytest.raises(PhomError):
        posed(f"{{ask: choice, {keys}}}")


def test_chips_may_be_said_to_be_won_or_lost():
    assert list(map(Number(with_sign=True).read, ["được 3 chip", "mất 4", "loses 2", "wins 1"])) == [3, -4, -2, 1]


def test_a_number_that_begins_an_option_means_that_option_to_the_learner():
    assert posed("{ask: choice, options: [1 chip, 2 chips, 4 chips, 5 chips], right: 4 chips}").form.read("4") == 2
    with pytest.raises(PhomError):
        posed("{ask: choice, options: [4, 1, 2], right: 2}").form.read("3")


def test_a_sign_tells_two_options_apart():
    form = posed("{ask: choice, options: [0, +1, -1], right: -1}").form
    assert list(map(form.read, ["1", "+1", "-1", "−1"])) == [1, 1, 2, 2]


def test_the_last_of_three_is_said_to_pay_as_third():
    puzzle = posed("{ask: pay, seats: [{hand: 9h 4c 2s}, {hand: Ad 3s 5h}, {hand: Kc 8d}], who: Minh}")
    assert "2 from Minh to Hoa (Minh came last of three, which pays as third)" in puzzle.objection(-3)
