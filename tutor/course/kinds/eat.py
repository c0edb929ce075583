"""May I eat, and with what?"""

from tutor.course.dealer import Dealer
from tutor.course.forms import SomeCards
from tutor.course.kind import RulesKind
from tutor.course.position import Question
from tutor.rules.cards import NO_CARDS, Card, Cards
from tutor.rules.eating import cas_serving, why_no_eat
from tutor.rules.melds import cas_among, is_ca
from tutor.text.language import show
from tutor.text.phrases import joined


class EatWith(RulesKind[Cards]):
    """Asks for a cạ that can eat the card on offer, if the hand has one."""

    name, theme, base_rating = "eat", "an", 700
    needs, allows = ("hand", "offer"), ("eaten", "laid")
    levels, sorts = (1, 4), ("some", "some", "some", "none", "none")
    form = SomeCards(fewest=2)

    @property
    def offer(self) -> Card:
        assert self.at.offer is not None
        return self.at.offer

    @property
    def cas(self) -> tuple[Cards, ...]:
        """The cạ that can eat the offer while the eaten cards keep their phỏm."""
        return cas_serving(self.offer, self.hand, self.eaten)

    def solution(self) -> Cards:
        return self.cas[0] if self.cas else NO_CARDS

    def objection(self, answer: Cards) -> str | None:
        if not answer:
            return self.say("can", card=self.offer, look=min(self.cas[0])) if self.cas else None
        return self.why_not_together(answer - {self.offer}, self.offer)

    def explanation(self) -> str:
        if not self.cas:
            return show(why_no_eat(self.offer, self.hand, self.eaten))
        return self.say("with", card=self.offer, cas=self.cas)

    def facts(self) -> str:
        near = frozenset(card for card in self.hand if is_ca((card, self.offer)))
        return joined(
            self.say("near", card=self.offer, near=near), self.say("keep", eaten=self.eaten) if self.eaten else None
        )

    def traps(self) -> int:
        held = len(cas_among(self.offer, self.hand))
        return len(self.eaten) + 2 * (held - len(self.cas))

    @classmethod
    def propose(cls, dealer: Dealer) -> Question:
        offer = dealer.card()
        start = dealer.ca_for(offer) if dealer.want == "some" else {dealer.near(frozenset({offer}))}
        hand, eaten = dealer.hand(9, eats=dealer.level and dealer.rng.randint(dealer.level, 2), start=start)
        return Question(hand=hand, eaten=eaten, offer=offer)
