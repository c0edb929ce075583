"""Kinds about moving an eaten card from one cạ to another."""

from functools import cached_property

from tutor.course.dealer import Dealer
from tutor.course.forms import SomeCards
from tutor.course.kind import RulesKind
from tutor.course.position import Question
from tutor.rules.cards import Card, Cards
from tutor.rules.eating import cas_serving
from tutor.rules.errors import Impossible, because
from tutor.rules.melds import cas_among, cas_for, extensions
from tutor.text.language import t


class Switching(RulesKind[Cards]):
    """The base of the kinds about xoay: moving an eaten card from its present cạ, ``at.using``, to another."""

    needs = ("hand", "eaten", "using")
    allows = ()
    sorts = ("some", "some", "none")
    form = SomeCards(fewest=2)

    @cached_property
    def card(self) -> Card:
        """The eaten card that makes a phỏm with the cạ ``at.using``. Raises ``Impossible`` if there is none."""
        served = extensions(self.at.using) & self.eaten if len(self.at.using) == 2 else frozenset()
        for card in sorted(served):
            if self.at.using in cas_serving(card, self.hand, self.eaten):
                return card
        raise Impossible(because("want_one_eaten"))

    @property
    def others(self) -> list[Cards]:
        """The cạ other than ``using`` that can go with the eaten card."""
        return [ca for ca in cas_serving(self.card, self.hand, self.eaten) if ca != self.at.using]

    def validate(self) -> None:
        super().validate()
        self.question()

    def question(self) -> str:
        return self.say("ask", card=self.card, using=self.at.using)

    def why_no_switch(self, answer: Cards) -> str | None:
        """Why the eaten card cannot move to the cạ in this answer; None if it can."""
        ca = answer - {self.card}
        if ca == self.at.using:
            return t("kinds.switching.same", ca=ca)
        return self.why_not_together(ca, self.card)

    def blocked(self) -> list[Cards]:
        """The cạ that fit the eaten card but cannot be used, because another eaten card would lose its phỏm."""
        return [ca for ca in cas_among(self.card, self.hand) if ca not in (self.at.using, *self.others)]

    @classmethod
    def propose(cls, dealer: Dealer) -> Question:
        card = dealer.card()
        using = dealer.ca_for(card)
        start = {card, *using}
        if dealer.want == "some" or dealer.rng.random() < 0.5:
            other = dealer.rng.choice([ca for ca in cas_for(card) if ca != using])
            start |= {dealer.pick([each]) for each in sorted(other - using)}
        second = dealer.rng.random() < 0.4 * dealer.level
        if not second and dealer.rng.random() < 0.6:
            start |= dealer.ca_for(dealer.rng.choice(sorted(using)))
        hand, eaten = dealer.hand(dealer.rng.choice((9, 10)), eats=second, start=start)
        return Question(hand=hand, eaten=eaten | {card}, using=using)
