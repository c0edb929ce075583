"""How long a hand takes to put on the score sheet, by the method of `entering.py`.

Hands of four `expert` bots are called through the real session, in the shortest forms and in full words.
"""

import statistics
from collections import Counter

from entering import SECONDS_A_KEY, SECONDS_TO_RECALL, Typist

from tutor.coach.engine.loader import Engine
from tutor.coach.players import bots
from tutor.course.library import Library
from tutor.progress.learner import Learner
from tutor.progress.settings import Settings
from tutor.progress.store.database import Store
from tutor.rules.game import Game
from tutor.rules.house import DEFAULT_RULES
from tutor.session.dialog import Dialog
from tutor.session.evening.settling import settle_hands
from tutor.ui.pages.writing import write_page

HANDS, NAMES = 200, ("Lan", "Hoa", "Minh", "Tuấn")
ENDINGS = {"u": "u", "u_tron": "u tron", "u_khan": "u khan"}


def played(deal):
    game = Game.shuffled(4, deal)
    while not game.outcome:
        for move in bots.expert(game.view()):
            game = game.play(move)
    return game


def call_of(game, short):
    """One line with no diacritics. The short form has initials, and numbers for the places."""
    names, outcome, parts = [name[0].lower() if short else name.lower() for name in NAMES], game.outcome, []
    for (eater, chot), count in Counter(game.table.meals).items():
        amount = f" {count}" * (count > 1) + " chot" * chot
        parts.append(f"{names[eater]}{'' if amount == ' chot' else ' an'}{amount}")
    for place, seat in enumerate(outcome.ranking):
        word = str(place + 1) if short else " " + ("nhat", "nhi", "ba", "bet")[place]
        parts.append(names[seat] + (" mom" if outcome.standings[seat].mom else word))
    parts += [] if outcome.ranking else [f"{names[outcome.winner]} {ENDINGS[outcome.end]}"]
    return (" " if short else ", ").join(parts)


def seconds_for(game, line):
    learner = Learner(Store())
    all_mom = game.outcome.standings and all(each.mom for each in game.outcome.standings)
    lines = [line, NAMES[game.outcome.winner]] if all_mom else [line]
    settle_hands(
        Dialog(Typist([", ".join(NAMES), *lines]), learner, Settings(), Library(), ENGINE, write_page), DEFAULT_RULES
    )
    assert tuple(learner.evenings.latest().totals.values()) == game.chips, line
    return sum(SECONDS_TO_RECALL + SECONDS_A_KEY * (len(each) + 1) for each in lines)


if __name__ == "__main__":
    ENGINE, games = Engine(), list(map(played, range(HANDS)))
    for name, short in (("shortest", True), ("in words", False)):
        seconds = [seconds_for(game, call_of(game, short)) for game in games]
        quick = statistics.mean(each < 15 for each in seconds)
        print(f"{name}: median {statistics.median(seconds):.1f} s, most {max(seconds):.1f} s, {quick:.0%} under 15 s")
