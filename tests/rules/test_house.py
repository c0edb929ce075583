"""Each house rule, on cases that were worked out from its wording."""

from dataclasses import fields
from itertools import product

import pytest
from support import card, cards, played, random_playthrough

from tutor.rules.clock import Clock, Phase
from tutor.rules.house import HouseRules, Prices
from tutor.rules.match import Match
from tutor.rules.melds import melds_in
from tutor.rules.moves import DeclareU, Discard, Send
from tutor.rules.scoring import Meal, Stakes, Standing

HANDS, STOCK = ["Ah 2h 3h Jh 5d 9d Kd 2s Js 4c", "9h 10h Qh 2d 6d 7d 4s 8c Kc"], "Jc 8d 3c 5s Qd 7h Ac"
TO_LAYING = "Jh, eat, Kc, draw, Kd, draw, 8c, draw, 9d, draw, 4s, draw, Qd, draw"


def test_the_released_fields_keep_their_places():
    assert [each.name for each in fields(HouseRules)][:5] == ["tai", "u_khan", "false_eat", "den_chot", "chips"]
    assert [each.name for each in fields(Prices)][:7] == ["eat", "chot", "places", "mom", "u", "u_tron", "u_khan"]


@pytest.mark.parametrize(("players", "tai", "late"), list(product((2, 3), (True, False), (True, False))))
def test_with_fixed_turns_no_pattern_of_eats_changes_who_lays_or_what_is_a_chot(players, tai, late):
    for eats in product((True, False), repeat=4 * players - 1):
        clock = Clock.start(players, HouseRules(fixed_turns=True, tai=tai, late_chot=late))
        for turn, ate in enumerate(eats, 1):
            clock = clock.discarded().took(ate=ate)
            own_turn = turn // players + 1
            assert (clock.phase is Phase.LAY) == (own_turn == 4)
            assert clock.chot == (own_turn == 4 or (not late and own_turn == 3 and clock.seat == players - 1))
        assert clock.discarded().phase is Phase.OVER and (clock.stock, clock.had_tai) == (sum(eats), set())


def test_a_late_chot_is_a_laying_turns_discard():
    clock = Clock.start(4, HouseRules(late_chot=True))
    for _ in range(15):
        clock = clock.discarded().took(ate=False)
        assert clock.chot == (clock.phase is Phase.LAY)


def test_the_feeder_of_a_chot_pays_only_for_an_u_in_that_turn_and_before_the_eater_of_an_earlier_one():
    rules = HouseRules(den_feeder=True, den_chot=True)
    stakes = Stakes(4, rules, (Meal(1, True), Meal(3, True)))
    at_once, later = (stakes.end_on_u("u", 3, same_turn) for same_turn in (True, False))
    assert (at_once.den, at_once.den_rule, at_once.chips) == (2, "den_feeder", (-4, 4, -19, 19))
    assert later.den is None
    assert Stakes(4, rules, (Meal(3, False),)).end_on_u("u", 3, same_turn=True).den is None


def test_each_chot_costs_more_than_the_last_whoever_ate_it():
    stakes = Stakes(
        3, HouseRules(chips=Prices(chot_step=4)), (Meal(1, False), Meal(1, True), Meal(2, True), Meal(1, True))
    )
    assert [payment.chips for payment in stakes.for_eats] == [1, 4, 8, 12]


def test_the_ga_grows_with_each_eat_and_goes_only_to_an_u():
    stakes = Stakes(3, HouseRules(den_chot=True, chips=Prices(ga=2)), (Meal(1, False), Meal(2, True)), pot_at_deal=5)
    standings = [Standing(points, False, False, points) for points in range(3)]
    endings = stakes.end_on_points(standings), stakes.end_on_u("u", 0), stakes.end_on_false_eat(1)
    assert [(each.chips, each.pot) for each in endings] == [((0, -6, 2), 9), ((16, -5, -6), 0), ((3, -16, 9), 9)]
    assert Stakes(2, stakes.rules, pot_at_deal=5).end_on_u("u_khan", 1).chips == (-5, 10)
    assert Stakes(2, HouseRules(), pot_at_deal=5).end_on_u("u_khan", 1).chips == (-5, 5)


def test_a_house_that_has_every_phom_laid_still_lets_one_be_broken_by_the_discard():
    game = played(HANDS, STOCK, f"{TO_LAYING}, lay 9h 10h Jh Qh", lay_all=True)
    refusal = game.refusal(Discard(card("2d")))
    assert (refusal.code, refusal.details["meld"]) == ("lay_all", cards("6d 7d 8d"))
    assert game.refusal(Discard(card("8d"))) is None


def test_with_no_send_to_ones_own_a_card_that_fits_still_makes_the_u_tron():
    game = played(HANDS, STOCK, f"{TO_LAYING}, lay 9h 10h Jh", send_to_own=False)
    assert game.refusal(Send(card("Qh"), card("9h"))).code == "send_to_own"
    assert card("Qh") in game.view().best_finish.left
    hands = ["Ah 2h 3h 5s 5d 5c 9c 10c Jc 4h", HANDS[1].replace("Kc", "Ks")]
    moves = "4h, draw, Ks, draw, Kd, draw, Qd, draw, Kh, draw, Js, draw, lay Ah 2h 3h, lay 9c 10c Jc"
    game = played(hands, "Qd Kd Js Kh 3s Qc Ac", moves, send_to_own=False)
    assert game.play(DeclareU()).outcome.end == "u_tron"


def test_no_random_hand_breaks_a_rule_of_its_house():
    met = set()
    for game in (random_playthrough(seed)[-1] for seed in range(150)):
        table, rules = game.table, game.table.rules
        own_sends = [
            move for seat, move in table.history if isinstance(move, Send) and table.meld_with(move.card).owner == seat
        ]
        kept = game.outcome.standings and any(map(melds_in, game.hands))
        assert (rules.send_to_own or not own_sends) and not (rules.lay_all and kept)
        assert not rules.fixed_turns or all(len(table.thrown_by(seat)) <= 4 for seat in range(game.players))
        met |= {"own send"} if own_sends else set()
        met |= {"kept"} if kept else set()
    assert met == {"own send", "kept"}


def test_a_match_keeps_the_totals_by_chair_carries_the_ga_and_has_the_winner_open():
    rules = HouseRules(chips=Prices(ga=1))
    match = Match((0, 0, 0), opener=1)
    standings = [Standing(points, False, False, 0) for points in (9, 2, 5)]
    match = match.after(Stakes(3, rules, (Meal(1, False),), match.pot).end_on_points(standings))
    assert match == Match((-1, -4, 4), opener=2, pot=1, hands=1)
    match = match.after(Stakes(3, rules, (Meal(1, False),), match.pot).end_on_false_eat(1))
    assert (match.opener, match.pot) == (2, 2)
    match = match.after(Stakes(3, rules, (), match.pot).end_on_u("u", match.seat_of(0)))
    assert (match.opener, match.pot, match.hands, sum(match.totals)) == (0, 0, 3, 0)
