"""An evening at a real table as it is stored: its heading, and each hand's part in the score."""

import re
from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

from tutor.files.hands.records import LARGEST_TOTAL, NamesField, PotField
from tutor.files.yaml.shapes import number
from tutor.files.yaml.values import FORMAT_VERSION, VersionField
from tutor.rules.clock import PLAYER_COUNTS
from tutor.rules.house import HouseRules

MOST_PEOPLE = 8
"""How many may share an evening."""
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
    said: str = ""
    """How the hand went, in words."""
    rules: HouseRules | None = None
    """The house rules that it was settled under, unless those were the default."""
    struck: bool = False
    first_at: PotField = 0
    """Once it has been changed, when it was first stored, in milliseconds. That keeps its place among the hands."""

    @property
    def has_a_number_for_each(self) -> bool:
        return len(self.names) == len(self.chips) and self.takes_pot in (None, *self.names)

    def renamed(self, old: str, new: str) -> Self:
        said = re.sub(
            rf"(?<!\w)(?:{re.escape(old)}|{re.escape(old[0].upper() + old[1:])})(?!\w)", lambda _: new, self.said
        )
        taker = new if self.takes_pot == old else self.takes_pot
        return replace(self, names=_renamed(self.names, old, new), takes_pot=taker, said=said)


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


@dataclass(frozen=True, kw_only=True)
class Heading(Score):
    """The score that an evening started from, with those who sit out, and what has changed since besides its hands."""

    seats: NamesField = ()
    """Who plays the next hand, in turn order, if that is not ``names``."""
    ended: Literal["shared", "carried", "given"] | None = None
    """Once the evening has been ended, what became of the gà."""
    given_to: str | None = None

    @property
    def has_a_number_for_each(self) -> bool:
        return len(self.names) == len(self.totals) and len(self.seats or self.names) in PLAYER_COUNTS

    def renamed(self, old: str, new: str) -> Self:
        names, seats = _renamed(self.names, old, new), _renamed(self.seats, old, new)
        return replace(self, names=names, seats=seats, given_to=new if self.given_to == old else self.given_to)


def _renamed(names: tuple[str, ...], old: str, new: str) -> tuple[str, ...]:
    return tuple(new if name == old else name for name in names)
