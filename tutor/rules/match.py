"""Several hands in a row: the totals, the gà, and who opens (rule 5)."""

from dataclasses import dataclass
from typing import Self

from tutor.rules.scoring import Outcome


@dataclass(frozen=True)
class Match:
    """The running score of a series of hands. It is kept by chair, which unlike a seat stays the same in every hand."""

    totals: tuple[int, ...]
    """Each chair's chips so far."""
    opener: int = 0
    """The chair that opens the next hand."""
    pot: int = 0
    hands: int = 0
    """How many hands have been played."""

    def seat_of(self, chair: int) -> int:
        """The chair's seat in the next hand."""
        return (chair - self.opener) % len(self.totals)

    def after(self, outcome: Outcome) -> Self:
        """The match after one more hand. That hand's winner opens the next; after ăn láo the opener stays the same."""
        totals = tuple(total + outcome.chips[self.seat_of(chair)] for chair, total in enumerate(self.totals))
        return type(self)(totals, (self.opener + (outcome.winner or 0)) % len(totals), outcome.pot, self.hands + 1)
