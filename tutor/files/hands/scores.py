"""The score of an evening at a real table, and one hand's part in it."""

from dataclasses import dataclass, replace
from typing import Annotated

from tutor.files.hands.records import LARGEST_TOTAL, NamesField, PotField
from tutor.files.yaml.shapes import number
from tutor.files.yaml.values import FORMAT_VERSION, VersionField
from tutor.rules.clock import PLAYER_COUNTS

Total = Annotated[int, number(-LARGEST_TOTAL, LARGEST_TOTAL)]


@dataclass(frozen=True, kw_only=True)
class SettledHand:
    """Each player's chips from one hand. Gà won from earlier hands is left out, as those hands may yet be changed."""

    names: NamesField
    chips: tuple[Total, ...]
    pot: PotField = 0
    """What this hand put into the gà and left there."""
    takes_pot: str | None = None
    """The player whose ù wins what earlier hands left in the gà."""

    @property
    def has_a_number_for_each(self) -> bool:
        return len(self.names) == len(self.chips) and self.takes_pot in (None, *self.names)


@dataclass(frozen=True, kw_only=True)
class Score:
    """The players in turn order, their totals, the gà, and how many hands have been settled."""

    phom: VersionField = FORMAT_VERSION
    names: NamesField
    totals: tuple[Total, ...]
    pot: PotField = 0
    hands: int = 0

    @property
    def has_a_number_for_each(self) -> bool:
        return len(self.names) == len(self.totals) and len(self.names) in PLAYER_COUNTS

    def after(self, hand: SettledHand) -> "Score":
        """The score with one more hand."""
        won = dict(zip(hand.names, hand.chips, strict=True))
        totals = tuple(
            total + won.get(name, 0) + self.pot * (name == hand.takes_pot)
            for name, total in zip(self.names, self.totals, strict=True)
        )
        return replace(self, totals=totals, pot=0 if hand.takes_pot else self.pot + hand.pot, hands=self.hands + 1)
