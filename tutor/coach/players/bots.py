"""The five bots that need no search. Each takes a view and returns the moves to play now."""

import random
from collections.abc import Callable

from tutor.coach.engine import encoding
from tutor.coach.engine.encoding import loose_in
from tutor.coach.kernel import policy
from tutor.coach.kernel.sight import sight_of
from tutor.coach.playbook.judging import ByTheBook
from tutor.coach.players.weights import weights
from tutor.rules import solver
from tutor.rules.analysis import known_finish
from tutor.rules.cards import Card, Cards
from tutor.rules.clock import Phase
from tutor.rules.eating import cas_serving
from tutor.rules.moves import DeclareU, Discard, Draw, Eat, Moves
from tutor.rules.view import View

Bot = Callable[[View, int], Moves]
"""A bot takes a view and a seed, and returns the moves to play."""


def seeded(view: View, seed: int) -> random.Random:
    """A random generator that depends on the seed and on what the seat can see, and on nothing else."""
    return random.Random(f"{seed} {sorted(view.hand)} {[str(played.move) for played in view.table.history]}")


def may_eat(view: View) -> bool:
    """Whether the hand has a cạ that can eat the offer. A cạ is required even where the house rules allow ăn láo."""
    offer = view.table.offer
    return offer is not None and bool(cas_serving(offer, view.hand, view.eaten))


def _discard(style: int, view: View, loose: Cards) -> Card:
    sight = sight_of(encoding.encode(view), encoding.mask(view.hand), encoding.mask(loose))
    chosen = policy.choose_discard(style, sight, policy.Mind(weights(), [0] * policy.MOST_LOOSE, [0]))
    (card,) = encoding.cards_of(chosen)
    return card


def _in_style(style: int, view: View) -> Moves:
    if view.phase is Phase.TAKE:
        return (Eat() if may_eat(view) else Draw(),)
    if view.can_u:
        return (DeclareU(),)
    if view.phase is Phase.DISCARD:
        return (Discard(_discard(style, view, loose_in(view))),)
    finish = known_finish(view.best_finish)
    return *finish.placings, Discard(_discard(style, view.after_all(finish.placings), finish.left))


def normal(view: View, seed: int = 0) -> Moves:
    """The plain bot. It always eats and goes ù. It throws its highest rác, sparing those in a cạ with other rác."""
    return _in_style(policy.NORMAL, view)


def hard(view: View, seed: int = 0) -> Moves:
    """The card-counting bot. It discards so as to keep the most unseen outs, and to leave few cạ that could eat."""
    return _in_style(policy.HARD, view)


def expert(view: View, seed: int = 0) -> Moves:
    """The self-taught bot. It eats and lays like ``normal``, and discards by a network that learned from play."""
    return _in_style(policy.EXPERT, view)


def playbook(view: View, seed: int = 0) -> Moves:
    """The bot that plays by the playbook's principles and nothing else."""
    return ByTheBook(view).ranked[0]


def easy(view: View, seed: int = 0) -> Moves:
    """The careless bot: a ``normal`` that now and then overlooks an eat, throws any rác, or forgets to send."""
    moves = normal(view)
    rng = seeded(view, seed)
    if rng.random() > 0.35 or view.can_u:
        return moves
    if view.phase is Phase.TAKE:
        return (Draw(),)
    if view.phase is Phase.DISCARD:
        return (Discard(rng.choice(sorted(loose_in(view)))),)
    return known_finish(solver.best_finish(view.hand, view.eaten)).moves


QUICK_BOTS: dict[str, Bot] = {"easy": easy, "normal": normal, "hard": hard, "playbook": playbook, "expert": expert}
