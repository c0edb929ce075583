"""Kinds about the best arrangement of a hand."""

from functools import cached_property

from tutor.course.dealer import Dealer
from tutor.course.forms import A
from tutor.course.kind import RulesKind
from tutor.course.position import Question
from tutor.rules import solver
from tutor.rules.analysis import known_finish
from tutor.rules.cards import Cards, points, union
from tutor.rules.eating import can_cover, stranded
from tutor.rules.melds import melds_in, why_no_meld
from tutor.text.language import show, t
from tutor.text.phrases import arrangement_text, joined


class Arranging(RulesKind[A]):
    """The base of the kinds that ask about the arrangement of a hand that leaves the fewest points."""

    levels = (1, 3)

    @cached_property
    def best(self) -> solver.Finish:
        """The arrangement that leaves the fewest points, with no discard."""
        return known_finish(solver.fewest_points(self.hand, self.eaten))

    def explanation(self) -> str:
        return arrangement_text(self.best)

    def facts(self) -> str:
        melds = melds_in(self.hand, self.eaten)
        longest = [meld for meld in melds if not any(meld < other for other in melds)]
        return t("kinds.arranging.facts", melds=longest) if melds else t("kinds.arranging.no_melds")

    def arranged(self, melded: Cards) -> solver.Finish | None:
        """The arrangement that puts exactly these cards in phỏm; None if there is none."""
        fitting = [f for f in solver.finishes(self.hand, self.eaten) if self.hand - f.left == melded]
        return min(fitting, key=lambda finish: len(finish.melds), default=None)

    def fault_in(self, melded: Cards) -> str | None:
        """What is wrong with putting exactly these cards in phỏm; None if that is a best arrangement."""
        if self.eaten - melded:
            return t("kinds.arranging.eaten_out", cards=self.eaten - melded)
        if loose := melded - union(melds_in(self.hand)):
            return t("kinds.arranging.in_none", cards=loose)
        if not can_cover(melded, self.eaten):
            return t("kinds.arranging.uncovered", eaten=stranded(melded, self.eaten))
        if not self.arranged(melded):
            over = known_finish(solver.fewest_points(melded, self.eaten)).left
            return t("kinds.arranging.clash", cards=melded, over=over) if over < melded else show(why_no_meld(melded))
        if points(self.hand - melded) > self.best.points:
            more = self.hand - self.best.left - melded
            worse = t("kinds.arranging.worse", points=points(self.hand - melded))
            return joined(worse, t("kinds.arranging.house", card=max(more)))
        return None

    def traps(self) -> int:
        return self.overlaps() + len(self.eaten) + (len(self.best.melds) > 1)

    @classmethod
    def propose(cls, dealer: Dealer) -> Question:
        melds = 3 if dealer.want == "none" and dealer.level else 1 + (dealer.level > 0)
        hand, eaten = dealer.hand(9, melds, eats=dealer.rng.randint(0, dealer.level))
        return Question(hand=hand, eaten=eaten)
