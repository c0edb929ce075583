"""Holding the moves of one decision against the playbook. It needs no search, and so no numba."""

from functools import cached_property

from tutor.coach.engine import encoding
from tutor.coach.kernel.sight import sight_of
from tutor.coach.options import choices
from tutor.coach.playbook import counting
from tutor.coach.playbook.counting import Glance
from tutor.coach.playbook.principles import PLAYBOOK, READING, Principle
from tutor.coach.suits import suits_of
from tutor.rules.cards import Cards, points
from tutor.rules.clock import Phase
from tutor.rules.moves import DeclareU, Discard, Eat, Lay, Moves, Send
from tutor.rules.view import View


def left_after(view: View, moves: Moves) -> Cards:
    """The cards that stay in the hand after these lays, sends and discard."""
    gone = (
        move.cards if isinstance(move, Lay) else [move.card] for move in moves if isinstance(move, Lay | Send | Discard)
    )
    return view.hand.difference(*gone)


class ByTheBook:
    """The playbook's opinion of one decision. A player who is not ``reading`` goes without the last principle."""

    def __init__(self, view: View, reading: bool = True) -> None:
        self.view, self.reading, self.choices = view, reading, choices(view)
        self._faults: dict[Moves, list[int]] = {}

    @cached_property
    def rac(self) -> Cards:
        """The cards from which the playbook takes its discard."""
        suits = suits_of(self.view)  # Between equally good arrangements, the suits must not decide.
        finish = suits.view.best_finish if self.view.phase is Phase.LAY else None
        return suits.real_cards(finish.left if finish else encoding.loose_in(suits.view))

    @cached_property
    def glance(self) -> Glance:
        sight = sight_of(encoding.encode(self.view), encoding.mask(self.view.hand), encoding.mask(self.rac))
        return counting.glance_at(sight, self.reading)

    def fault(self, principle: Principle, moves: Moves) -> int:
        """How badly these moves do by one principle. Less is better."""
        last, test = moves[-1], principle.test
        if self.view.phase is Phase.TAKE:
            return int(test == counting.EAT and (last == Eat()) != ((Eat(),) in self.choices))
        if not isinstance(last, Discard):
            return 0
        if test == counting.GO_U:
            return int((DeclareU(),) in self.choices)
        if test == counting.KEEP_PHOM:
            return int(last.card not in self.rac)
        if test == counting.LAY_AND_SEND:
            ways = [points(left_after(self.view, each)) for each in (moves, *self.choices) if each[-1] == last]
            return ways[0] - min(ways)
        if not principle.first <= self.glance.turn <= principle.last:
            return 0
        return counting.fault_of(test, principle.number, encoding.mask([last.card]), self.glance)

    def faults(self, moves: Moves) -> list[int]:
        """The fault by each principle, in the playbook's order."""
        if moves not in self._faults:
            self._faults[moves] = [self.fault(principle, moves) for principle in PLAYBOOK]
        return self._faults[moves]

    @cached_property
    def ranked(self) -> list[Moves]:
        """The choices, from the one that the playbook likes best."""
        return sorted(self.choices, key=self.faults)

    def deciding(self, one: Moves, other: Moves) -> Principle | None:
        """The first principle that tells the two moves apart, if any does."""
        return next((each for each in PLAYBOOK if self.fault(each, one) != self.fault(each, other)), None)

    def follows(self, principle: Principle, moves: Moves) -> bool:
        """Whether no choice does better by this principle, among those that the earlier ones rate the same."""
        place, own = PLAYBOOK.index(principle), self.faults(moves)
        return all(each[place] >= own[place] for each in map(self.faults, self.choices) if each[:place] == own[:place])

    def allows(self, moves: Moves) -> bool:
        """Whether these moves do as well as any by every principle."""
        return self.faults(moves) <= self.faults(self.ranked[0])

    def broken_by(self, moves: Moves) -> Principle | None:
        """The first principle that these moves break; that of reading, if they would be right without it."""
        if self.allows(moves):
            return None
        return READING if self._blind.allows(moves) else self.deciding(moves, self.ranked[0])

    @cached_property
    def _blind(self) -> "ByTheBook":
        return ByTheBook(self.view, reading=False)

    def tempting(self, principle: Principle) -> Moves | None:
        """The move that only this principle rules out; None if a player would choose as well without it."""
        best, place = self.ranked[0], PLAYBOOK.index(principle)
        if principle is READING:
            return None if any(map(self._blind.allows, filter(self.allows, self.choices))) else self._blind.ranked[0]
        if principle.test == counting.LAY_AND_SEND and any(isinstance(move, Send) for move in best[:-1]):
            return tuple(move for move in best if not isinstance(move, Send))
        ruled_out = (each for each in self.ranked if self.deciding(each, best) is principle)
        rival = min(ruled_out, key=lambda each: self.faults(each)[place + 1 :], default=None)
        return rival if rival and self.faults(rival)[place + 1 :] <= self.faults(best)[place + 1 :] else None
