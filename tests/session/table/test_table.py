"""What the table shows, and what it hides."""

import pytest
from support import (
    FOUR,
    FOUR_TO_END,
    FOUR_TO_OFFER,
    TO_LAYING,
    card,
    cards,
    played,
    question,
    random_playthrough,
    record_of,
)

from tutor.rules.clock import Phase
from tutor.session.table.hands import arranged_hand
from tutor.session.table.positions import position_page
from tutor.session.table.showdown import showdown
from tutor.session.table.views import seat_page


def view_after(moves):
    return record_of(moves, FOUR).replay()[-1].view(1)


def test_every_card_that_the_seat_can_see_is_on_the_table_and_no_other():
    for seed in range(40):
        for game in random_playthrough(seed)[::4]:
            view = game.view(seed % game.players)
            felt = seat_page(view).table
            shown = {*felt.hand.cards}
            for player in felt.players:
                shown |= {
                    *player.discards,
                    *player.eaten,
                    *player.held,
                    *(each for meld in player.melds for each in meld),
                }
            assert shown == view.hand | game.table.face_up and len(felt.hand.cards) == len(view.hand)


def test_the_table_tells_whose_turn_it_is_what_just_moved_and_that_the_offer_is_a_chot():
    felt = seat_page(view_after(FOUR_TO_OFFER)).table
    assert [(player.name, player.role, player.to_move) for player in felt.players] == [
        ("You", "", True),
        ("Hoa", "cửa dưới", False),
        ("Minh", "", False),
        ("Lan", "cửa trên", False),
    ]
    assert felt.just_moved == cards("5d 6d 7d 8d 9d 4c 4d 4s Jd") and (felt.offer, felt.offer_is_chot) == (
        card("Jd"),
        True,
    )
    assert not seat_page(view_after(FOUR_TO_OFFER), labels=False).table.offer_is_chot
    assert not seat_page(view_after("Kc")).table.offer_is_chot


def test_the_log_names_the_phom_that_a_card_was_sent_to():
    page = seat_page(view_after(FOUR_TO_END))
    assert page.log.turns[-1] == "Minh drew, laid 6♥ 6♠ 6♣, sent 4♥ to 4♦ 4♠ 4♣, discarded Q♣."
    assert page.table.sent == cards("4h")


def test_mom_and_tai_are_shown_once_they_are_so():
    seen = set()
    for game in (game for seed in range(60) for game in random_playthrough(seed)):
        clock, player = game.table.clock, seat_page(game.view(0)).table.players[0]
        finished_turns = clock.laying_turns.count(0) - (clock.seat == 0 and clock.phase is Phase.LAY)
        if "móm so far" in player.badges:
            assert finished_turns and not player.melds
        assert ("tái" in player.badges) == (clock.laying_turns.count(0) > 1)
        seen |= set(player.badges)
    assert seen == {"móm so far", "tái"}


@pytest.mark.parametrize(
    ("moves", "label"),
    [("Ks, draw, 5h, draw, Kh", "cạ"), ("Ks, draw, 5h, draw, Kh, draw", "dead cạ"), ("Ks, draw", "cạ")],
)
def test_a_ca_is_dead_once_its_last_card_has_gone_by(moves, label):
    game = played(["Ah 2h 3h Kh Ks 9d 5d 2s Js 4c", "Kd Kc 5h 2d 6d 9h 4s 8c Qs"], "Ac 8d 3c 5s 7s 7h 10c", moves)
    assert [group.label for group in arranged_hand(game.view(1)).groups if card("Kd") in group.cards] == [label]


def test_a_question_on_the_course_of_a_hand_is_not_answered_by_its_table():
    deal = "{hands: [Ah 2h 3h Jh 5d 9d Kd 2s Js 4c, 9h 10h Qh 2d 6d 7d 4s 8c Kc], stock: Jc 8d 3c 5s Qd 7h Ac"
    felt = position_page(question(f"{{record: {deal}, moves: [{TO_LAYING}]}}}}"), seated=False).table
    assert (felt.stock, felt.offer_is_chot, felt.hand) == (None, False, None)
    assert {(player.chips, player.badges, player.melds) for player in felt.players} == {(None, (), ())}


def test_a_showdown_shows_every_card_of_every_hand_once():
    for seed in range(150):
        game = random_playthrough(seed)[-1]
        players = showdown(game, 0).table.players
        shown = [each for player in players for row in (*player.melds, player.held) for each in row]
        assert sorted(shown) == sorted(game.table.laid.union(*game.hands))
        assert tuple(player.chips for player in players) == game.chips
