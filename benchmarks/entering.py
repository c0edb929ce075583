"""How much typing a whole real hand takes, from the first question to its payments.

Hands of four `expert` bots are entered through the real session, in the shortest forms that the prompts offer.
The minutes are an estimate, at the paces below. Nobody was timed.
"""

import statistics
from contextlib import suppress

from tutor.coach.engine.loader import Engine
from tutor.coach.players import bots
from tutor.course.library import Library
from tutor.progress.learner import Learner
from tutor.progress.settings import Settings
from tutor.progress.store.database import Store
from tutor.progress.unfinished import ENTERING
from tutor.rules.cards import points, spell
from tutor.rules.game import Game
from tutor.rules.house import DEFAULT_RULES
from tutor.rules.moves import Discard, Draw, Lay, Send
from tutor.session.dialog import Dialog
from tutor.session.prompts import Leave
from tutor.session.real.entering import enter_hand
from tutor.session.replies import Typed
from tutor.ui.pages.writing import write_page

HANDS = 200
SECONDS_TO_RECALL, SECONDS_A_KEY = 3.0, 0.4


class Typist:
    scripted = False

    def __init__(self, lines):
        self.lines = iter(lines)

    def ask(self, prompt):
        if (line := next(self.lines, None)) is None:
            raise Leave
        return Typed(line)

    def follow(self, settings):
        pass

    def farewell(self, blocks):
        pass


def lines_for(game, seat):
    lines = ["Hoa Minh Lan", str(-seat % 4 + 1), spell(game.hands[seat])]
    while not game.outcome:
        for move in bots.expert(game.view()):
            if isinstance(move, Draw):
                lines += [str(game.stock[0])] if game.seat == seat else []
            elif isinstance(move, Discard | Lay):
                lines.append(spell(move.cards) if isinstance(move, Lay) else str(move.card))
            else:
                lines.append(f"gui {move.card} {move.target}" if isinstance(move, Send) else str(move))
            game = game.play(move)
    return lines, game


def entered(lines, game):
    """All the lines that it took, with the answers about the showdown."""
    learner = Learner(Store())

    def type_in(some, resume):
        with suppress(Leave):
            enter_hand(
                Dialog(Typist(some), learner, Settings(), Library(), ENGINE, write_page), DEFAULT_RULES, resume=resume
            )
        return learner.drafts.latest_free(ENTERING)[1].entered.replay()[-1]

    known = type_in(lines, resume=False)
    more = [] if known.outcome else [str(points(game.hands[at])) for at in known.unshown] or [game.outcome.end]
    assert type_in(more, resume=True).outcome.payments == game.outcome.payments
    return [*lines, *more, ""]


if __name__ == "__main__":
    ENGINE = Engine()
    games = [game for game in (Game.shuffled(4, deal) for deal in range(HANDS)) if not game.outcome]
    typed = [entered(*lines_for(game, deal % 4)) for deal, game in enumerate(games)]
    lines, keys = [len(each) for each in typed], [sum(len(line) + 1 for line in each) for each in typed]
    minutes = [
        (count * SECONDS_TO_RECALL + pressed * SECONDS_A_KEY) / 60 for count, pressed in zip(lines, keys, strict=True)
    ]
    for name, values in (("answers", lines), ("keys", keys), ("minutes, estimated", minutes)):
        print(f"{name}: median {statistics.median(values):.1f}, most {max(values):.1f}")
