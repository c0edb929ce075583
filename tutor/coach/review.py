"""What each decision of a hand cost, judged by what the player could know at the time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from tutor.coach.explain.advice import why_worse
from tutor.coach.explain.findings import Shortfall
from tutor.coach.search.options import choices
from tutor.coach.search.pricing import Option, Pricing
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
        """The word for how good the move was, by its cost."""
        if not self.cost:
            return "best" if self.played is self.pricing.best else "equal"
        return "blunder" if self.cost >= BLUNDER else "mistake" if self.cost >= MISTAKE else "inaccuracy"

    @cached_property
    def shortfall(self) -> Shortfall:
        """Why the move that was played is worse than the best."""
        return why_worse(self.pricing, self.played)
