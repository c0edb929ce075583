"""An evening's score sheet. Its totals and its gà are worked out from the hands, and never stored."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tutor.files.hands.scores import Heading, SettledHand
from tutor.rules.transfers import Party, Transfer, fewest_transfers, shared_out


class SheetRow(NamedTuple):
    """One hand on the sheet. ``chips`` include any gà that was won; ``totals`` and ``pot`` are those after it."""

    number: int
    key: str
    hand: SettledHand
    chips: Mapping[str, int]
    totals: Mapping[str, int]
    pot: int


@dataclass(frozen=True)
class Evening:
    """An evening's key in the store, its heading, its hands with their keys, and when it began."""

    key: str
    heading: Heading
    hands: tuple[tuple[str, SettledHand], ...] = ()
    at: float = 0

    @property
    def seats(self) -> tuple[str, ...]:
        """Who plays the next hand, in turn order."""
        return self.heading.seats or self.heading.names

    @cached_property
    def people(self) -> tuple[str, ...]:
        """Everybody who has a column, in the order in which they came."""
        played = (name for _, hand in self.hands for name in hand.names)
        return tuple(dict.fromkeys((*self.heading.names, *played, *self.seats)))

    @cached_property
    def lines(self) -> list[SheetRow]:
        """A line for each hand. One that is struck out keeps its number, and changes nothing."""
        lines, totals, pot = [], self._opening, self.heading.pot
        for number, (key, hand) in enumerate(self.hands, self.heading.hands + 1):
            chips = {} if hand.struck else dict(zip(hand.names, hand.chips, strict=True))
            if chips and hand.takes_pot:
                chips[hand.takes_pot], pot = chips[hand.takes_pot] + pot, 0
            pot += 0 if hand.struck else hand.pot
            totals = {name: total + chips.get(name, 0) for name, total in totals.items()}
            lines.append(SheetRow(number, key, hand, chips, totals, pot))
        return lines

    @property
    def _opening(self) -> Mapping[str, int]:
        return dict.fromkeys(self.people, 0) | dict(zip(self.heading.names, self.heading.totals, strict=True))

    @property
    def totals(self) -> Mapping[str, int]:
        return self.lines[-1].totals if self.lines else self._opening

    @property
    def pot(self) -> int:
        return self.lines[-1].pot if self.lines else self.heading.pot

    def pot_before(self, line: SheetRow) -> int:
        """What the gà held when that hand was dealt."""
        return [self.heading.pot, *(each.pot for each in self.lines)][line.number - self.heading.hands - 1]

    @property
    def played(self) -> int:
        """How many hands count."""
        return self.heading.hands + sum(not hand.struck for _, hand in self.hands)

    @property
    def next_number(self) -> int:
        return self.heading.hands + len(self.hands) + 1

    @property
    def shares(self) -> Mapping[str, int]:
        """Who gets how much of the gà that is left. Unless the table chose otherwise, all who played share it."""
        if self.heading.ended in ("carried", "given"):
            return {name: self.pot for name in self.people if name == self.heading.given_to}
        played = {name for line in self.lines for name in line.chips} if not self.heading.hands else ()
        return shared_out(self.pot, {name: own for name, own in self.totals.items() if name in (played or self.people)})

    @property
    def transfers(self) -> list[Transfer]:
        """Who hands what to whom. The gà is a party only for chips from an earlier evening, or for a later one."""
        balances: dict[Party, int] = {name: total + self.shares.get(name, 0) for name, total in self.totals.items()}
        return fewest_transfers({**balances, None: -sum(balances.values())})
