from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from support import ENGINE, card, played, random_playthrough

from tutor.coach.advisor import Advisor
from tutor.coach.options import choices
from tutor.coach.review import Decision, decisions
from tutor.coach.search import race
from tutor.coach.search.pricing import price
from tutor.rules.clock import Phase
from tutor.rules.legality import legal_moves
from tutor.rules.moves import DeclareU, Discard, Eat
from tutor.text.explanations import reason_text

HANDS, STOCK = ["Ah 2h 3h Jh 5d 9d Kd 2s Js 4c", "9h 10h Qh 2d 6d 7d 4s 8c Kc"], "Jc 8d 3c 5s Qd 7h Ac"


@pytest.mark.coach
def test_the_number_of_cores_changes_nothing_and_the_seed_does(monkeypatch):
    view, results = played(HANDS, STOCK).view(), []
    for workers, seed in ((1, 3), (5, 3), (5, 4)):
        monkeypatch.setattr(race, "_pool", lambda pool=ThreadPoolExecutor(workers): pool)  # noqa: B008
        results.append(price(ENGINE, view, seed, 2000))
    assert results[0] == results[1] != results[2]


@pytest.mark.coach
@pytest.mark.slow
def test_every_legal_choice_is_priced_best_first():
    for seed in range(12):
        for game in random_playthrough(seed)[:-1:3]:
            view = game.view()
            options = price(ENGINE, view, 0, 64).options
            assert [option.ev for option in options] == sorted((option.ev for option in options), reverse=True)
            assert options[0].ci == 0
            ends = {option.moves[-1] for option in options}
            assert ends >= {
                move
                for move in legal_moves(view)
                if isinstance(move, Discard | Eat | DeclareU) and view.after(move).honest
            }
            assert all(sum(option.parts) == pytest.approx(option.ev) for option in options)


@pytest.mark.coach
def test_on_the_last_discard_of_a_hand_that_cannot_lose_the_chips_are_exact():
    """Seat 0 has laid nothing, so any phỏm wins the móm price, and laying none loses it."""
    game = played(
        ["Ah 5h 9h Kh 3d 7d Jd 2s Js 4c", "8s 9s 10s 2d 6d Qh 4s 8c Kc"],
        "Jc Qd 3c 5s Qs 7h Ac",
        "Kh, draw, Jc, draw, Qd, draw, 3c, draw, 5s, draw, Qs, draw, 7h, draw",
    )
    pricing = price(ENGINE, game.view())
    assert (pricing.best.ev, pricing.best.mom) == (4, 0)
    assert {option.ev for option in pricing.options if option.mom} == {-4}


@pytest.mark.coach
def test_the_coach_eats_a_chot_that_makes_u():
    game = played(
        ["Ah 5h 9h Kh 3d 7d Jd 2s Js 4c", "8s 9s 10s 2d 2h 2c Qh Jh Kc"],
        "Jc Qd 3c 5s Qs 7h Ac",
        "Ah, draw, Jc, draw, Qd, draw, 3c, draw, 5s, draw, Qs, draw, Kh",
    )
    best = price(ENGINE, game.view()).best
    assert (best.moves, best.ev, best.u) == ((Eat(),), 4 + 5, 1)


@pytest.mark.coach
def test_a_card_that_no_live_ca_can_eat_is_never_eaten():
    game = played(["Kh Kd Ks Qs 2c 3c 4c 7h 9d 5s", HANDS[1]], "Jc 8d 3d 6s Qd 5h Ac")
    pricing = price(ENGINE, game.view(), samples=2000)
    assert pricing.of((Discard(card("Ks")),)).eaten == 0 < pricing.of((Discard(card("7h")),)).eaten


@pytest.mark.coach
def test_beliefs_follow_the_play_and_stay_soft():
    holds = price(ENGINE, played(HANDS, STOCK, "Jh, eat, Kc").view()).holds
    assert holds[card("10h")] > 0.4 > holds[card("7c")] > holds[card("Ks")] > 0


@pytest.mark.coach
def test_a_review_judges_the_move_and_gives_a_reason_from_the_position():
    advisor, view = Advisor(ENGINE), played(HANDS, STOCK, "Jh, eat").view()
    verdict = advisor.verdict(Decision(view, (Discard(card("7d")),)))
    assert verdict.grade in ("mistake", "blunder")
    assert "6♦ 7♦" in reason_text(verdict.advice.reason)
    best = advisor.verdict(Decision(view, verdict.pricing.best.moves))
    assert (best.grade, best.cost) == ("best", 0)
    assert replace(verdict, played=replace(verdict.played, ci=9.0)).grade == "equal"


def test_a_laying_turn_is_one_decision():
    for seed in range(30):
        games = random_playthrough(seed)
        found = sorted(
            (each for seat in range(games[0].players) for each in decisions([game.view(seat) for game in games])),
            key=lambda each: each.start,
        )
        assert [move for each in found for move in each.moves] == [move for _, move in games[-1].table.history]
        assert all(len(each.moves) == 1 or each.view.phase is Phase.LAY for each in found)
        assert all(choices(each.view) for each in found)
