"""The public Python API. Only these names are promised to stay; docs/python.md shows them in use."""

from dataclasses import dataclass
from functools import cache

from tutor.coach import BOT_NAMES
from tutor.coach.engine.loader import Engine
from tutor.coach.players.bots import QUICK_BOTS
from tutor.coach.search.pricing import DEFAULT_SAMPLES, Option, price
from tutor.notation import card_reader
from tutor.notation.move_reader import read_move
from tutor.rules import solver
from tutor.rules.analysis import check_position, known_finish
from tutor.rules.cards import NO_CARDS, Card, Cards, Suit
from tutor.rules.clock import Phase
from tutor.rules.errors import Ambiguous, IllegalMove, Impossible, PhomError, Unreadable, because
from tutor.rules.game import Game
from tutor.rules.house import HouseRules, Prices
from tutor.rules.moves import DeclareU, Discard, Draw, Eat, Lay, Moves, Send
from tutor.rules.solver import Finish
from tutor.rules.view import View
from tutor.text.language import Language, error_text, speaking

__all__ = [
    "Ambiguous",
    "Card",
    "DeclareU",
    "Discard",
    "Draw",
    "Eat",
    "Finish",
    "Game",
    "Hint",
    "HouseRules",
    "IllegalMove",
    "Impossible",
    "Lay",
    "Option",
    "PhomError",
    "Prices",
    "Send",
    "Suit",
    "Unreadable",
    "View",
    "best_finish",
    "explain",
    "hint",
    "read_card",
    "read_cards",
    "read_move",
]


def read_card(text: str) -> Card:
    """The one card that the text names, in either language. Raises ``Unreadable`` if it names none or several."""
    return card_reader.read_card(text)


def read_cards(text: str) -> Cards:
    """The set of cards that the text names. Raises ``Unreadable`` if it cannot be read or names a card twice."""
    return frozenset(card_reader.read_distinct(text))


def best_finish(hand: Cards, eaten: Cards = NO_CARDS, table: tuple[Cards, ...] = ()) -> Finish:
    """The best way to lay and send, for a player who has laid nothing yet.

    That is an ù if there is one, else the fewest points after the discard. ``hand`` includes the eaten cards. Raises
    ``Impossible`` unless a player could be holding this.
    """
    hand, eaten, table = frozenset(hand), frozenset(eaten), tuple(map(frozenset, table))
    check_position(hand, eaten, None, table)
    return known_finish(solver.best_finish(hand, eaten, table))


@dataclass(frozen=True)
class Hint:
    """The moves that a bot or the coach would play now."""

    moves: Moves
    options: tuple[Option, ...] = ()
    """From the coach only: every choice, best first."""


@cache
def _engine() -> Engine:
    """The one ``Engine`` that all calls of ``hint`` share. It is made on first use."""
    return Engine()


def hint(view: View, bot: str = "coach", seed: int = 0, samples: int = DEFAULT_SAMPLES) -> Hint:
    """What the named bot would play from this view. Raises ``IllegalMove`` unless it is the view's turn.

    Only the coach uses ``samples``, the most deals to guess. It waits for its kernel to compile, if that is needed.
    """
    if view.phase is Phase.OVER or view.seat != view.clock.seat:
        raise IllegalMove(because("hand_over" if view.phase is Phase.OVER else "not_your_turn"))
    if bot not in BOT_NAMES:
        raise Unreadable(because("want_one_of", key="bot", text=bot, options=BOT_NAMES))
    if bot in QUICK_BOTS:
        return Hint(QUICK_BOTS[bot](view, seed))
    pricing = price(_engine(), view, seed, samples)
    return Hint(pricing.best.moves, pricing.options)


def explain(error: PhomError, language: Language = "en") -> str:
    """The error as a sentence in this language."""
    with speaking(language):
        return str(error_text(error))
