"""Whose turn it is and how far the hand has come (rules 5, 6, 10, 11 and 14), which does not depend on the cards."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Self

from tutor.rules.errors import Impossible, because
from tutor.rules.house import DEFAULT_RULES, HouseRules

PLAYER_COUNTS = range(2, 5)
HAND_SIZE = 9


class Phase(Enum):
    """What the seat to move must do next: take a card, only discard, or play out a laying turn. Or the hand is over."""

    TAKE = "take"
    DISCARD = "discard"
    LAY = "lay"
    OVER = "over"


def stock_size(players: int) -> int:
    """How many cards the nọc holds at the deal (rule 5)."""
    return 4 * players - 1


@dataclass(frozen=True)
class Clock:
    """How far a hand has come: the seat to move, its phase, and the number of cards left in the nọc."""

    players: int
    rules: HouseRules
    stock: int
    countdown: int
    """The count that decides when the chốt and the laying come: ``stock``, less the eats too under fixed turns."""
    seat: int = 0
    phase: Phase = Phase.DISCARD
    laying_turns: tuple[int, ...] = ()
    """The seats that have begun a laying turn, in order. A seat that is listed twice has had tái."""

    @classmethod
    def start(cls, players: int, rules: HouseRules = DEFAULT_RULES) -> Self:
        """The clock at the deal. Raises ``Impossible`` unless there are 2 to 4 players."""
        if players not in PLAYER_COUNTS:
            raise Impossible(because("players", 5, count=players))
        return cls(players, rules, stock_size(players), stock_size(players))

    def before(self, seat: int) -> int:
        """The cửa trên of this seat."""
        return (seat - 1) % self.players

    def after(self, seat: int) -> int:
        """The cửa dưới of this seat."""
        return (seat + 1) % self.players

    @property
    def chot(self) -> bool:
        """Whether a discard made now is a chốt."""
        return self.countdown < self.players if self.rules.late_chot else self.countdown <= self.players

    @property
    def last_turn(self) -> bool:
        """Whether the discard of this turn ends the hand."""
        return self.stock == 0 if self.rules.plays_tai else len(self.laying_turns) == self.players

    @property
    def chot_can_be_eaten(self) -> bool:
        """Whether a discard made now is a chốt with a turn to follow it."""
        return self.chot and not self.last_turn

    @property
    def eat_adds_a_turn(self) -> bool:
        """Whether an eat of the card on offer, or of this turn's discard, makes the hand one turn longer."""
        return self.rules.plays_tai or not (self.rules.fixed_turns or self.laying_turns)

    @property
    def had_tai(self) -> frozenset[int]:
        """The seats that have begun a second laying turn."""
        return frozenset(self.laying_turns[self.players :])

    def took(self, *, ate: bool) -> Self:
        """The clock after the seat to move has eaten or drawn."""
        countdown = self.countdown if ate and not self.rules.fixed_turns else self.countdown - 1
        clock = replace(self, stock=self.stock if ate else self.stock - 1, countdown=countdown)
        if countdown >= self.players:
            return replace(clock, phase=Phase.DISCARD)
        return replace(clock, phase=Phase.LAY, laying_turns=(*self.laying_turns, self.seat))

    def discarded(self) -> Self:
        """The clock after the seat to move has discarded: the next seat's turn, or the end of the hand."""
        return self.stopped() if self.last_turn else replace(self, seat=self.after(self.seat), phase=Phase.TAKE)

    def stopped(self) -> Self:
        """The clock with the hand over."""
        return replace(self, phase=Phase.OVER)

    def played_out(self) -> Self:
        """The clock at the end of the hand, if nobody eats again and nobody goes ù."""
        clock = self
        while clock.phase is not Phase.OVER:
            clock = clock.took(ate=False) if clock.phase is Phase.TAKE else clock.discarded()
        return clock
