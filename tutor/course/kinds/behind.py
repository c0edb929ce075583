"""Which cạ can be behind a card that the cửa dưới ate?"""

from dataclasses import replace

from tutor.course.dealer import Dealer
from tutor.course.forms import Pairs
from tutor.course.kinds._pairs import EveryCa
from tutor.course.kinds._reading import Reading
from tutor.course.position import Question
from tutor.rules.cards import Card, Cards, union
from tutor.rules.errors import Impossible, because
from tutor.rules.melds import cas_among, cas_for, why_no_meld
from tutor.text.language import show
from tutor.text.phrases import joined


class Behind(Reading[frozenset[Cards]], EveryCa):
    """Asks for every cạ with which the cửa dưới may have eaten a card."""

    name, base_rating = "behind", 950
    needs = ("record", "cards")
    levels, sorts = (3, 5), ("some",)

    @property
    def card(self) -> Card:
        return self.at.cards[0]

    @property
    def form(self) -> Pairs:
        return Pairs(tuple(sorted(union(cas_for(self.card)))))

    def validate(self) -> None:
        super().validate()
        if len(self.at.cards) != 1 or self.card not in self.view.table.waiting_with(self.below):
            raise Impossible(because("not_eaten_below", cards=self.at.cards))

    def solution(self) -> frozenset[Cards]:
        return frozenset(self.cas_behind(self.card))

    def why_not(self, ca: Cards) -> str:
        if why := why_no_meld(ca | {self.card}):
            return show(why)
        if in_sight := ca - self.view.unseen:
            return self.say("in_sight", ca=ca, cards=in_sight)
        return self.say("taken", ca=ca, eaten=self.waiting - {self.card})

    def facts(self) -> str:
        return self.say("facts", card=self.card, cards=union(cas_for(self.card)) - self.view.unseen)

    def explanation(self) -> str:
        cas = self.cas_behind(self.card)
        taken = [self.why_not(ca) for ca in cas_among(self.card, self.view.unseen) if ca not in cas]
        sure = frozenset.intersection(*cas)
        return joined(*taken[:1], self.say("cas", cas=cas), self.say("sure", cards=sure) if sure else None)

    def traps(self) -> int:
        live = len(cas_among(self.card, self.view.unseen))
        return len(self.solution()) + 3 * (live - len(self.solution())) + (len(self.view.table.discards) > 9)

    @classmethod
    def asked_of(cls, question: Question, dealer: Dealer) -> Question | None:
        eaten = question.game.table.waiting_with(cls(question).below)
        return replace(question, cards=(dealer.rng.choice(sorted(eaten)),)).at(question.game) if eaten else None
