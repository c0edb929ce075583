"""The base of the puzzle kinds about bound cards."""

from tutor.course.dealer import Dealer
from tutor.course.kind import EveryCard
from tutor.course.position import Question
from tutor.rules import solver
from tutor.rules.analysis import known_finish
from tutor.rules.cards import Card
from tutor.rules.eating import bound_cards, cas_serving
from tutor.text.language import t
from tutor.text.phrases import joined


class Binding(EveryCard):
    """The base of the kinds that ask which cards are bound (needed for an eaten card's phỏm), or which are not."""

    needs = ("hand", "eaten")
    allows = ()
    levels = (2, 4)

    def facts(self) -> str:
        ways = {card: cas_serving(card, self.hand, self.eaten) for card in sorted(self.eaten)}
        return joined(*(t("kinds.binding.ways", card=card, cas=cas) for card, cas in ways.items()))

    def explanation(self) -> str:
        bound = bound_cards(self.hand, self.eaten)
        return joined(self.facts(), t("kinds.binding.bound" if bound else "kinds.binding.none", cards=bound))

    def why_free(self, card: Card) -> str:
        """Explains why the card may be discarded, by showing the eaten cards' phỏm without it."""
        melds = known_finish(solver.fewest_points(self.hand - {card}, self.eaten)).melds
        return t("kinds.binding.free", card=card, melds=[meld for meld in melds if meld & self.eaten])

    def traps(self) -> int:
        ways = sum(len(cas_serving(card, self.hand, self.eaten)) for card in self.eaten)
        return ways + 2 * (len(self.eaten) - 1) - (ways == len(self.eaten) > 1)

    @classmethod
    def propose(cls, dealer: Dealer) -> Question:
        eats = 1 if dealer.level == 0 else dealer.rng.choice((1, 2, 2) if dealer.level == 2 else (1, 1, 2))
        hand, eaten = dealer.hand(10, eats=eats)
        return Question(hand=hand, eaten=eaten)
