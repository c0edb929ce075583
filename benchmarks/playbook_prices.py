"""The playbook's strength, and the price of each principle: the chips a hand that one loses without it.

usage: python benchmarks/playbook_prices.py            the strength, and the prices that are in principles.py
       python benchmarks/playbook_prices.py tables     the prices under other house rules and with fewer players
       python benchmarks/playbook_prices.py bot        the shipped bot beside its compiled copy, move by move

Without a principle, the later ones choose, and a coin settles what is still open. Without "lay and send" one lays
but never sends, and without "go ù" one waits for the laying turn. Prices are taken among the sparring players.
"""

import sys

from compiling import ints
from playbook_search import SPARRING
from playbook_trials import Row, picked_by, results
from tables import RULES, interval, minds, moves_of

from tutor.coach.engine import encoding
from tutor.coach.kernel.sight import sight_of
from tutor.coach.playbook.principles import PLAYBOOK
from tutor.coach.players import bots
from tutor.rules.game import Game
from tutor.rules.house import HouseRules, Prices
from tutor.rules.moves import Discard

BOOK = [Row(each.test, each.number, each.first, each.last) for each in PLAYBOOK]
TABLES = {
    "3 players": {"seats": 3},
    "2 players": {"seats": 2},
    "đền chốt": {"rules": HouseRules(u_khan=False, den_chot=True)},
    "đền for the feeder": {"rules": HouseRules(u_khan=False, den_feeder=True)},
    "no đền for three cards": {"rules": HouseRules(u_khan=False, den_three=False)},
    "late chốt": {"rules": HouseRules(u_khan=False, late_chot=True)},
    "fixed turns": {"rules": HouseRules(u_khan=False, fixed_turns=True)},
    "no sends to one's own": {"rules": HouseRules(u_khan=False, send_to_own=False)},
    "a gà of 1": {"rules": HouseRules(u_khan=False, chips=Prices(ga=1)), "pot": 6},
}


def prices(hands, **table):
    whole = results(BOOK, SPARRING, hands, **table)
    for place, principle in enumerate(PLAYBOOK):
        without = results(BOOK[:place] + BOOK[place + 1 :], SPARRING, hands, **table)
        print(f"  {principle.id:15} {interval(whole - without, digits=3)}", flush=True)


def strength():
    for others in ("stranger", "wavering", "baiter", "normal"):
        print(f"among {others}: {interval(results(BOOK, [others], 400_000))}", flush=True)


def the_shipped_bot(deals=1000):
    """The figures come from compiled loops, so they hold only if the bot throws the cards that those pick."""
    same = total = 0
    for deal in range(deals):
        game, thinking = Game.shuffled(4, f"playbook {deal}", RULES), minds(deal)
        while not game.outcome:
            view = game.view()
            moves = bots.playbook(view) if view.seat == deal % 4 else moves_of("sparring", view, thinking)
            if view.seat == deal % 4 and isinstance(moves[-1], Discard):
                *placings, _ = bots.normal(view)
                laid = view.after_all(placings)
                rac = encoding.mask(laid.hand if placings else encoding.loose_in(view))
                picks = picked_by(ints(BOOK), sight_of(encoding.encode(laid), encoding.mask(laid.hand), rac), rac)
                same, total = same + (moves[-1].card in encoding.cards_of(picks)), total + 1
            for move in moves:
                game = game.play(move)
    print(f"{same} of {total} discards are among the compiled copy's")


if __name__ == "__main__":
    if sys.argv[1:] == ["tables"]:
        for name, table in TABLES.items():
            print(name)
            prices(300_000, **table)
    elif sys.argv[1:] == ["bot"]:
        the_shipped_bot()
    else:
        strength()
        prices(1_500_000)
