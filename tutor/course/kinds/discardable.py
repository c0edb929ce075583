"""What may I discard?"""

from tutor.course.kinds._binding import Binding
from tutor.rules.cards import Card, Cards
from tutor.rules.eating import why_no_discard
from tutor.text.language import show


class Discardable(Binding):
    """Asks for every card that may be discarded: those that are neither eaten nor bound."""

    name, theme, base_rating = "discardable", "troi", 850
    sorts = ("some",)

    def solution(self) -> Cards:
        return frozenset(card for card in self.hand if not why_no_discard(card, self.hand, self.eaten))

    def why_not(self, card: Card) -> str:
        return self.not_held(frozenset({card})) or show(why_no_discard(card, self.hand, self.eaten))

    def pointer(self, missing: Card) -> str:
        return self.why_free(missing)
