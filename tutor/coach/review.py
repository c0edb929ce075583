"""What each decision of a hand cost, judged by what the player could know at the time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from tutor.coach.engine.loader import Engine
from tutor.coach.explain.advice import Advice, to_advise
from tutor.coach.options import as_listed, choices
from tutor.coach.search.pricing import Option, Pricing, looked_at_again
from tutor.rules.clock import Phase
from tutor.rules.moves import Lay, Moves, Send
from tutor.rules.view import View

BLUNDER, MISTAKE = 1.0, 0.3
"""The least cost, in chips, at which a move is graded a blunder, and a mistake."""

Grade = Literal["best", "equal", "inaccuracy", "mistake", "blunder"]


@dataclass(frozen=True)
class Decision:
    """One choice that a player made, with what they could see. A laying turn's lays, sends and discard count as one."""

    view: View
    moves: Moves

    @property
    def start(self) -> int:
        """How many moves of the hand came before."""
        return len(self.view.table.history)

    @property
    def forced(self) -> bool:
        """Whether these moves were the only choice, as a draw is when there is nothing to eat."""
        return choices(self.view) == [self.moves]


def decisions(views: Sequence[View]) -> Iterator[Decision]:
    """Yields each decision that a seat completed. ``views`` are its view at the deal and after every move."""
    history, seat = views[-1].table.history, views[-1].seat
    start = 0
    for end, played in enumerate(history, 1):
        if isinstance(played.move, Lay | Send) and views[end].phase is not Phase.OVER:
            continue
        if played.seat == seat:
            yield Decision(views[start], tuple(each.move for each in history[start:end]))
        start = end


@dataclass(frozen=True)
class Verdict:
    """The coach's judgement of a decision: its pricing, and the option that was played."""

    decision: Decision
    pricing: Pricing
    played: Option

    @property
    def cost(self) -> float:
        """The chips that the move lost against the best; 0 where the pricing counts it as equal to the best."""
        return 0.0 if self.pricing.equals_best(self.played) else self.pricing.cost(self.played)

    @property
    def grade(self) -> Grade:
        """The word for how good the move was. It goes by the cost as shown, so that one figure never gets two words."""
        if not self.cost:
            return "best" if self.played is self.pricing.best else "equal"
        shown = round(self.cost, 1)
        return "blunder" if shown >= BLUNDER else "mistake" if shown >= MISTAKE else "inaccuracy"

    @property
    def is_mistake(self) -> bool:
        """Whether it is a mistake or worse."""
        return self.grade in ("mistake", "blunder")

    @cached_property
    def advice(self) -> Advice:
        """The best move, set against the one that was played; or a move that cost nothing, on its own account."""
        view, played = self.decision.view, self.played.moves
        if self.cost:  # A move that is no choice of the coach's was played out only beside the best.
            better = to_advise(view, self.pricing, played) if played in choices(view) else self.pricing.best.moves
            return Advice(view, better, self.pricing, played)
        return Advice(view, played, self.pricing)

    @property
    def theme(self) -> str:
        """The puzzle theme to practise, for a move that cost something."""
        return self.advice.reason.theme


def judge(engine: Engine, pricing: Pricing, moves: Moves, tick: Callable[[], None] = lambda: None) -> Verdict:
    """The verdict on these moves, from a ``ROUGH`` pricing. Reviews, puzzles and “think again?” all get theirs here."""
    view = pricing.playouts.view
    listed = as_listed(view, moves)
    firmer = looked_at_again(engine, pricing, listed, tick)
    return Verdict(Decision(view, moves), firmer, firmer.of(listed))
