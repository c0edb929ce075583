import random

import pytest
from support import (
    RECORD,
    card,
    kept_moves,
    one_hand,
    played,
    random_game,
    random_playthrough,
    sit,
)

from tutor.api import hint
from tutor.cli.main import run
from tutor.coach import BOT_NAMES
from tutor.coach.explain.advice import Advice
from tutor.coach.players import bots
from tutor.rules.game import Game
from tutor.rules.moves import Discard
from tutor.text import hints

HANDS, STOCK = ["Ah 2h 3h Jh 5d 9d Kd 2s Js 4c", "9h 10h Qh 2d 6d 7d 4s 8c Kc"], "Jc 8d 3c 5s Qd 7h Ac"


@pytest.mark.parametrize("bot", BOT_NAMES)
@pytest.mark.coach
@pytest.mark.slow
def test_every_bot_plays_legally_from_any_state_under_any_rules(bot, tongue):
    for seed in range(20):
        game = random.Random(seed).choice(random_playthrough(seed))
        while not game.outcome:
            view = game.view()
            moves = hint(view, bot, seed, samples=32).moves
            advice = Advice(view, moves)
            assert hints.think(advice) and hints.move_and_reason(advice) and hints.where_to_look(advice)
            for move in moves:
                game = game.play(move)


def test_normal_throws_its_highest_rac_that_is_in_no_ca():
    assert bots.normal(
        played(["Ah 2h 3h Kh Kd Jc Qc 9s 5d 2s", HANDS[1].replace("Qh", "Qs")], "Js 8d 3c 5s Qd 7h Ac").view()
    ) == (Discard(card("9s")),)


@pytest.mark.slow
def test_expert_beats_normal_from_the_same_seat_on_the_same_deals():
    def chips(deal, bot):
        game = Game.shuffled(4, deal)
        while not game.outcome:
            for move in (bot if game.seat == deal % 4 else bots.normal)(game.view()):
                game = game.play(move)
        return game.chips[deal % 4]

    assert sum(chips(deal, bots.expert) - chips(deal, bots.normal) for deal in range(400)) > 100


def test_easy_slips_now_and_then():
    views = [game.view() for game in map(random_game, range(100)) if not game.outcome]
    assert 0.1 < sum(bots.easy(view) != bots.normal(view) for view in views) / len(views) < 0.4


@pytest.mark.parametrize("bot", BOT_NAMES)
@pytest.mark.coach
def test_records_that_differ_only_in_hidden_cards_get_the_same_hint(bot, tmp_path, capsys):
    hidden_changed = RECORD.replace("Ah 2h 3h Jh 5d 9d Kd 2s Js 4c", "Ac 7h Qd Jh 5s 3c 8d Jc Ks Qs").replace(
        STOCK, "Ah 2h 3h 5d 9d Kd 2s"
    )
    seen_changed = RECORD.replace("4s 8c Kc", "4s 8c 8s")
    for number, text in enumerate((RECORD, hidden_changed, seen_changed)):
        (tmp_path / f"{number}.yaml").write_text(text)
    assert run(["hint", str(tmp_path / "*.yaml"), "--json", "--bot", bot, "--samples", "2000"]) == 0
    first, second, third = capsys.readouterr().out.splitlines()
    assert first == second != third


@pytest.mark.parametrize("bot", BOT_NAMES)
@pytest.mark.coach
def test_a_bot_at_the_table_opens_the_same_whatever_the_learner_holds(bot):
    other = RECORD.replace(HANDS[1], "Jd Jc 4d 4h 5h 5s Kh Ks 9s").replace(STOCK, "Qs Qc 8s 7s 6s 3s As")
    first, second = (kept_moves(sit([], one_hand("", f"bots: {bot}\n{deal}"))) for deal in (RECORD, other))
    assert first == second and len(first) == 1
