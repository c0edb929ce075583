"""Kinds about a whole hand on its laying turn."""

from functools import cached_property

from tutor.course.dealer import Dealer
from tutor.course.forms import A
from tutor.course.kind import RulesKind
from tutor.course.position import Question
from tutor.rules import solver
from tutor.rules.analysis import known_finish
from tutor.rules.cards import union
from tutor.rules.melds import openings
from tutor.rules.view import View
from tutor.text.language import t


class Finishing(RulesKind[A]):
    """The base of the kinds that ask how a hand can finish on its laying turn."""

    @cached_property
    def view(self) -> View:
        """The position as a view on the laying turn, with the card taken."""
        return self.at.laying_view()

    @property
    def best(self) -> solver.Finish:
        """The best finish: an ù tròn if there is one, else any ù, else the fewest points after the discard."""
        return known_finish(self.view.richest_finish)

    @property
    def tron_by_declaring(self) -> bool:
        """Whether the hand is ù tròn if declared, but cannot be laid out so, as sending to one's own phỏm is banned."""
        return not self.at.house.send_to_own and bool(self.view.u_tron_finish and self.best.sends)

    def declaring_text(self) -> str:
        """The sentence that explains the ù tròn when ``tron_by_declaring`` is true."""
        return t("kinds.u.by_declaring", cards=frozenset(send.card for send in self.best.sends))

    def traps(self) -> int:
        opens = openings(self.at.send_targets)
        chained = sum(send.card not in opens for send in self.best.sends)
        own = known_finish(solver.best_finish(self.hand, self.eaten))
        regrouped = bool(union(own.melds) - union(self.best.melds))
        return self.overlaps() + len(self.eaten) + len(self.best.sends) + chained + 2 * regrouped


def deal_ending(dealer: Dealer, melds: int, sends: int) -> Question:
    """Deals phỏm on the table, and a ten-card hand with at least ``melds`` phỏm and up to ``sends`` cards to send."""
    table = tuple(dealer.meld() for _ in range(1 + dealer.level))
    start = dealer.sendable(table, sends)
    hand, eaten = dealer.hand(10, melds, eats=dealer.rng.randint(0, min(dealer.level, melds)), start=start)
    return Question(hand=hand, eaten=eaten, table=table)
