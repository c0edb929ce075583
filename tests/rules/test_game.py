from collections import Counter
from itertools import combinations

import pytest
from support import card, cards, played, random_playthrough

from tutor.notation.move_reader import read_move
from tutor.rules.cards import DECK
from tutor.rules.clock import Clock, Phase
from tutor.rules.errors import IllegalMove, Impossible
from tutor.rules.house import DEFAULT_RULES, HouseRules
from tutor.rules.moves import DeclareU, Discard, Draw, Eat, Lay, Send
from tutor.rules.scoring import Meal, Stakes, Standing, rank

HANDS, STOCK = ["Ah 2h 3h Jh 5d 9d Kd 2s Js 4c", "9h 10h Qh 2d 6d 7d 4s 8c Kc"], "Jc 8d 3c 5s Qd 7h Ac"
TO_LAYING = "Jh, eat, Kc, draw, Kd, draw, 8c, draw, 9d, draw, 4s, draw, Qd, draw"


def cards_in(game):
    table = game.table
    lying = [thrown.card for thrown in table.discards if not thrown.eaten]
    return Counter(
        [*game.stock, *lying, *(card for pile in (*game.hands, *(m.cards for m in table.melds)) for card in pile)]
    )


def test_random_hands_lose_no_card_and_no_chip():
    endings = Counter()
    for seed in range(300):
        games = random_playthrough(seed)
        for game in games:
            assert cards_in(game) == cards_in(games[0])
            assert sum(game.chips) + game.pot == games[0].table.pot_at_deal
            assert game.outcome or game.legal_moves()
        endings[games[-1].outcome.end] += 1
    assert set(endings) >= {"points", "u", "false_eat"}


@pytest.mark.slow
def test_every_listed_move_is_legal_and_every_other_is_refused():
    for seed in range(25):
        for game in random_playthrough(seed):
            hand, table = game.view().hand, game.table
            tries = [Draw(), Eat(), DeclareU(), *map(Discard, DECK)]
            tries += [Lay(frozenset(group)) for size in (2, 3, 4) for group in combinations(hand, size)]
            tries += [Send(one, min(meld.cards)) for one in hand for meld in table.melds]
            listed = game.legal_moves()
            for move in listed:
                assert game.play(move).table.history[-1].move == move
            for move in set(tries) - set(listed):
                with pytest.raises(IllegalMove):
                    game.play(move)


def test_a_view_is_the_same_whatever_the_hidden_cards():
    other = played(["Ah 2h 3h Jh 5c 9c Ks 3s Qs 4d", HANDS[1]], "Ac 7h Qd 5s 3c 8d Jc", "Jh, eat")
    assert other.view() == played(HANDS, STOCK, "Jh, eat").view()


@pytest.mark.parametrize(
    ("before", "move", "code", "rule"),
    [
        ("", "draw", "opening_discard", 6),
        ("", "lay Ah 2h 3h", "not_laying", 11),
        ("", "u", "no_u", 15),
        ("", "discard Qs", "not_held", None),
        ("Kd", "eat", "eat_no_ca", 7),
        ("Kd", "discard Kc", "take_first", 6),
        ("Jh, eat", "draw", "taken_already", 6),
        ("Jh, eat", "discard 10h", "bound", 8),
        ("Jh, eat", "discard Jh", "discard_eaten", 8),
        (TO_LAYING, "discard 5s", "lay_eaten_first", 12),
        (TO_LAYING, "send 5s to 6d", "send_before_lay", 13),
        (TO_LAYING + ", lay 6d 7d 8d", "send Jh to 6d", "send_eaten", 13),
        (TO_LAYING + ", lay 6d 7d 8d", "send 5s to 6d", "send_misfit", 13),
        (TO_LAYING + ", lay 6d 7d 8d", "send 5s to Ks", "send_no_target", 13),
    ],
)
def test_a_refusal_names_its_rule(before, move, code, rule):
    reason = played(HANDS, STOCK, before).refusal(read_move(move))
    assert (reason.code, reason.rule) == (code, rule)


def test_a_refusal_names_its_cards():
    assert played(HANDS, STOCK, "Jh, eat").refusal(Discard(card("10h"))).details == {
        "cards": cards("10h"),
        "eaten": cards("Jh"),
    }


@pytest.mark.parametrize(
    ("hands", "stock", "code"),
    [
        (HANDS[:1], STOCK, "players"),
        (HANDS[::-1], STOCK, "deal_hand"),
        (HANDS, "Jc", "deal_stock"),
        (HANDS, STOCK.replace("Jc", "Ah"), "repeated_card"),
    ],
)
def test_a_bad_deal_is_impossible(hands, stock, code):
    with pytest.raises(Impossible) as error:
        played(hands, stock)
    assert error.value.reason.code == code


def clock_after(players, takes, tai=True):
    clock = Clock.start(players, HouseRules(tai=tai))
    for take in takes:
        clock = clock.discarded().took(ate=take == "e")
    return clock


def test_the_draw_that_leaves_one_card_each_starts_the_chot():
    assert [clock_after(4, "d" * draws).chot for draws in (10, 11)] == [False, True]
    assert [clock_after(4, "d" * draws).phase for draws in (11, 12)] == [Phase.DISCARD, Phase.LAY]


def test_an_early_eat_moves_the_first_lay_and_a_late_one_gives_tai():
    assert clock_after(4, "e").played_out().laying_turns == (1, 2, 3, 0)
    assert clock_after(4, "d" * 12 + "e").played_out().laying_turns == (0, 1, 2, 3, 0)
    assert clock_after(4, "d" * 12 + "e", tai=False).played_out().laying_turns == (0, 1, 2, 3)


def test_a_last_card_that_fits_an_own_phom_makes_u_tron():
    game = played(["Ah 2h 3h 4h 5s 5d 5c 9c 10c Jc", "9h 10h Qh 2d 6d 7d 4s 8c Kc"], "Js 8d 3c 6s Qd 7h Ac", "u")
    assert (game.outcome.end, game.chips) == ("u_tron", (10, -10))


def test_the_earlier_of_two_u_khan_wins():
    hands = ["Ah 2h 3h 4d 5d 9d Kd 2c Jc 5c", "As 4s 7s 10s Ks 5h 8h Jh 2d", "Ad 7d 10d 2s 5s 8s Js 3c Qc"]
    stock = "4h 6h 7h 9h 10h Qh Kh 3d 6d 8d Jd"
    assert (played(hands, stock).outcome.winner, played(hands, stock).chips) == (1, (-5, 10, -5))
    assert played(hands, stock, u_khan=False).outcome is None


def test_a_false_eat_is_punished_at_the_laying_turn():
    game = played(
        HANDS, STOCK, "Kd, eat, Kc, draw, Js, draw, 8c, draw, 9d, draw, 4s, draw, Qd, draw", false_eat="penalize"
    )
    assert (game.outcome.end, game.outcome.winner, game.outcome.den, game.chips) == ("false_eat", None, 1, (5, -5))


def test_ranking_goes_by_mom_points_tai_and_laying_order():
    assert rank(
        [
            Standing(9, False, True, 0),
            Standing(9, False, False, 1),
            Standing(1, True, False, 2),
            Standing(30, False, False, 3),
        ]
    ) == (1, 0, 3, 2)
    assert rank([Standing(80, True, False, 0), Standing(40, True, False, 1)]) == (0, 1)


def test_chips():
    standings = [Standing(5, False, False, 0), Standing(9, False, False, 1), Standing(70, True, False, 2)]
    assert Stakes(3, DEFAULT_RULES, (Meal(1, False), Meal(1, True))).end_on_points(standings).chips == (0, 4, -4)
    three, den_chot = (Meal(2, False), Meal(2, False), Meal(2, True)), HouseRules(den_chot=True)
    assert Stakes(4, DEFAULT_RULES, three).end_on_u("u", 2).chips == (0, -22, 22, 0)
    assert Stakes(4, den_chot, (Meal(2, True),)).end_on_u("u", 0).chips == (15, -4, -11, 0)
    assert Stakes(4, den_chot, (Meal(1, True), Meal(2, True))).end_on_u("u", 2).den is None
    assert Stakes(3, DEFAULT_RULES, (Meal(1, False), Meal(2, False))).end_on_false_eat(1).chips == (5, -11, 6)
