"""A recommended move with its reasons. All three steps of a hint are built from it."""

from dataclasses import dataclass
from functools import cached_property

from tutor.coach.explain import table_facts
from tutor.coach.explain.findings import Fact, Shortfall
from tutor.coach.players import bots
from tutor.coach.search.options import as_listed
from tutor.coach.search.pricing import Option, Pricing
from tutor.rules.clock import Phase
from tutor.rules.moves import Discard, Moves
from tutor.rules.view import View

_CLEAR_GAP = 0.25
"""A rival at least this many chips behind is preferred: a smaller gap is a sum of small things, and teaches less."""


def why_worse(pricing: Pricing, option: Option) -> Shortfall:
    """Why the option is worse than the best one."""
    from tutor.coach.explain.shortfall import shortfall  # It loads numpy, which only the coach brings.

    return shortfall(pricing.playouts, pricing.best, option)


@dataclass(frozen=True)
class Advice:
    """A recommended move. If the coach has priced it, it is explained against the most tempting worse move."""

    view: View
    moves: Moves
    pricing: Pricing | None = None
    stand_in: bool = False
    """Whether the move comes from the ``expert`` bot, because the coach is missing or still compiling."""

    @cached_property
    def equal(self) -> Option | None:
        """A second option that is as good as the best, or None. It prefers one that ``normal`` or ``hard`` plays."""
        pricing = self.pricing
        equals = [option for option in pricing.options[1:] if pricing.equals_best(option)] if pricing else []
        return self._most_tempting(equals)

    @cached_property
    def rival(self) -> Option | None:
        """The worse option that would tempt a player most, preferring one that is clearly behind; or None."""
        pricing = self.pricing
        if pricing is None or not self.view.honest:
            return None
        worse = [option for option in pricing.options if not pricing.equals_best(option)]
        clearly = [option for option in worse if pricing.cost(option) >= _CLEAR_GAP]
        return self._most_tempting(clearly) or self._most_tempting(worse)

    @cached_property
    def shortfall(self) -> Shortfall | None:
        """Why ``rival``, the most tempting worse move, loses chips against the recommended one; None if no rival."""
        return why_worse(self.pricing, self.rival) if self.pricing and self.rival else None

    @property
    def facts(self) -> list[Fact]:
        """The facts in favour of the move that follow from the cards alone, with no search."""
        return table_facts.for_move(self.view, self.moves)

    def _most_tempting(self, options: list[Option]) -> Option | None:
        """The option that ``normal`` or ``hard`` would play, or else the first that is not plainly bad; or None."""
        for bot in (bots.normal, bots.hard):
            usual = as_listed(self.view, bot(self.view))
            if found := next((option for option in options if option.moves == usual), None):
                return found
        return next(filter(self._plausible, options), None)

    def _plausible(self, option: Option) -> bool:
        last = option.moves[-1]
        if not isinstance(last, Discard):
            return True
        if self.view.can_u:
            return False
        if self.view.phase is Phase.LAY:
            return len(option.moves) >= len(self.moves) and last != self.moves[-1]
        return last.card in bots.loose_in(self.view)
