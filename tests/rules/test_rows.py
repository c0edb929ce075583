"""The rows of a real table, held against the count of the nọc; and hidden cards that are made up."""

import random
from collections import Counter
from functools import reduce

import pytest
from support import FOUR, any_playthrough, card, from_one_seat, record_of

from tutor.rules.clock import Phase
from tutor.rules.completion import completed_deal
from tutor.rules.game import Game
from tutor.rules.rows import Shift, rows_as_they_lie

LAYING_ROW = 3
"""A player whose row holds this many cards is on a laying turn, and lays before the next discard."""


@pytest.mark.slow
def test_the_rows_tell_every_laying_turn_and_every_chot_as_the_noc_does():
    seen = Counter()
    for seed in range(500):
        for game in any_playthrough(seed):
            clock, rules = game.table.clock, game.table.rules
            if game.outcome or clock.phase is Phase.TAKE or not rules.plays_tai or rules.late_chot:
                continue
            rows = rows_as_they_lie(game.table).by_seat
            assert sorted(sum(rows, ())) == sorted(each.card for each in game.table.discards if not each.eaten)
            assert (len(rows[clock.seat]) == LAYING_ROW) == (clock.phase is Phase.LAY), seed
            if not clock.last_turn:
                assert (len(rows[clock.after(clock.seat)]) == LAYING_ROW) == clock.chot, seed
            seen.update(tai=clock.seat in clock.had_tai, chot=clock.chot)
    assert seen["tai"] > 20 and seen["chot"] > 300


def test_the_newest_card_of_the_player_due_first_fills_the_gap_unless_it_is_theirs():
    own_gap = record_of("Jh, eat", FOUR).replay()[-1].table
    assert rows_as_they_lie(own_gap)[:2] == (((), (), (), ()), {})
    moved = rows_as_they_lie(record_of("Kc, draw, 8c, eat", FOUR).replay()[-1].table)
    assert moved == (((), (card("Kc"),), (), ()), {card("8c"): Shift(card("Kc"), 0, 1)}, ((), (0,), (), ()), 1)


def test_made_up_cards_let_the_same_moves_be_played_and_keep_the_seats_own():
    for seed in range(120):
        games = any_playthrough(seed)
        if not games[-1].table.history or games[-1].table.rules.false_eat == "penalize":
            continue
        games, seat = games[: None if seed % 2 else -1], seed % games[0].players
        dealt = completed_deal(from_one_seat(games, seat).replay(), random.Random(0))
        last = reduce(Game.play, (played.move for played in games[-1].table.history), dealt)
        assert last.view(seat) == games[-1].view(seat), seed


def test_a_made_up_u_is_of_the_sort_that_was_told():
    for seed in (40, 50, 61, 225):
        games = any_playthrough(seed)
        dealt = completed_deal(from_one_seat(games, seed % games[0].players, ending="u").replay(), random.Random(0))
        assert reduce(Game.play, (played.move for played in games[-1].table.history), dealt).outcome.end == "u"
