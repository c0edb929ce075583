"""Kinds about the course of a hand: the nọc, the chốt, and who lays when."""

from functools import cached_property

from tutor.course.dealer import Dealer
from tutor.course.forms import A
from tutor.course.kind import RulesKind
from tutor.course.position import Question, Take
from tutor.rules.clock import Clock, Phase, stock_size
from tutor.rules.eating import MOST_EATEN
from tutor.rules.errors import Impossible, because
from tutor.rules.moves import Draw, Eat
from tutor.text.language import t
from tutor.text.phrases import NAMES


class Timing(RulesKind[A]):
    """The base of the kinds about the course of a hand: the nọc, the chốt, and who lays when.

    A question gives the play so far as ``players`` and ``turns``, or as a ``record``. It ends on a draw or an eat.
    """

    needs, allows = (), ("players", "turns", "record")
    levels = (2, 4)

    @cached_property
    def turns(self) -> tuple[Take, ...]:
        """For each turn after the opening discard, whether its card was drawn or eaten."""
        if not self.at.record:
            return self.at.turns
        moves = [played.move for played in self.at.game.table.history]
        return tuple("eat" if isinstance(move, Eat) else "draw" for move in moves if isinstance(move, Draw | Eat))

    @cached_property
    def clock(self) -> Clock:
        """The clock where the position stops. Raises ``Impossible`` if ``turns`` goes past the end of the hand."""
        if self.at.record:
            return self.at.game.table.clock
        clock = Clock.start(self.players, self.at.house)
        for count, turn in enumerate(self.turns):
            if clock.last_turn:
                raise Impossible(because("too_many_turns", count=count))
            clock = clock.discarded().took(ate=turn == "eat")
        return clock

    def validate(self) -> None:
        if self.clock.phase not in (Phase.DISCARD, Phase.LAY):
            raise Impossible(because("wrong_moment", moment=t("kinds.moment.taken")))
        for seat in range(self.players):
            if self.turns[(seat - 1) % self.players :: self.players].count("eat") > MOST_EATEN:
                raise Impossible(because("too_many_eats", name=NAMES[seat]))

    def facts(self) -> str:
        draws, eats = self.turns.count("draw"), self.turns.count("eat")
        return t("kinds.timing.facts", players=self.players, start=stock_size(self.players), draws=draws, eats=eats)

    def turn_text(self) -> str:
        """A sentence that says which turn the player is on, for house rules that count turns instead of the nọc."""
        return t("kinds.timing.turn", name=NAMES[self.clock.seat], number=len(self.turns) // self.players + 1)

    def count_text(self) -> str:
        """The sentence that works out the size of the nọc from its size at the deal and the draws."""
        return t(
            "kinds.timing.count", start=stock_size(self.players), draws=self.turns.count("draw"), stock=self.clock.stock
        )

    def traps(self) -> int:
        return self.turns.count("eat")

    @classmethod
    def propose(cls, dealer: Dealer) -> Question:
        eats = dealer.rng.randint(0, 3 if dealer.level == 2 else 1) + 2 * dealer.level
        return Question(record=dealer.record(eats, draws_past_chot=-dealer.rng.randint(0, 4)))
