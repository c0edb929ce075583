"""Which of my cards can the cửa dưới surely not eat?"""

from tutor.course.dealer import Dealer
from tutor.course.kind import EveryCard
from tutor.course.kinds._reading import Reading
from tutor.course.position import Question
from tutor.rules.cards import Card, Cards, union
from tutor.rules.melds import cas_among
from tutor.text.phrases import joined


class SafeCards(Reading[Cards], EveryCard):
    """Asks for every card in the hand, other than an eaten one, that no possible hand of the cửa dưới could eat."""

    name, base_rating = "safe-cards", 1050
    levels = (3, 5)

    def solution(self) -> Cards:
        return frozenset(card for card in self.view.hand - self.view.eaten if not self.cas_behind(card))

    @property
    def by_reading(self) -> Cards:
        """The safe cards that have an unseen cạ all the same, which an eaten card has a claim on."""
        return frozenset(card for card in self.solution() if cas_among(card, self.view.unseen))

    def why_not(self, card: Card) -> str:
        if card not in self.view.hand - self.view.eaten:
            return self.say("not_yours", card=card)
        return self.say("eaten_by", card=card, ca=self.cas_behind(card)[0])

    def pointer(self, missing: Card) -> str:
        return self.say("look_at_eats" if missing in self.by_reading else "look_at_table")

    def facts(self) -> str:
        return self.say("facts", count=len(self.solution()))

    def explanation(self) -> str:
        plain = self.solution() - self.by_reading
        said = [self.say("no_ca", cards=plain)] if plain else []
        for card in sorted(self.by_reading)[:2]:
            cas = cas_among(card, self.view.unseen)
            claimants = (each for each in self.waiting if union(cas) & union(self.cas_behind(each)))
            said.append(self.say("claimed", card=card, cas=cas, eaten=frozenset(claimants)))
        return joined(*said) or self.say("none")

    def traps(self) -> int:
        return len(self.solution()) + 4 * bool(self.by_reading)

    @classmethod
    def asked_of(cls, question: Question, dealer: Dealer) -> Question | None:
        return question
