"""Which cards are bound?"""

from tutor.course.kinds._binding import Binding
from tutor.rules.cards import Card, Cards
from tutor.rules.eating import bound_cards, stranded


class Bound(Binding):
    """Asks for every card of the hand that the eaten cards bind."""

    name, theme, base_rating = "bound", "troi", 850

    def solution(self) -> Cards:
        return bound_cards(self.hand, self.eaten)

    def why_not(self, card: Card) -> str:
        if card in self.eaten:
            return self.say("eaten", card=card)
        return self.not_held(frozenset({card})) or self.why_free(card)

    def pointer(self, missing: Card) -> str:
        return self.say("look", eaten=stranded(self.hand - {missing}, self.eaten))
