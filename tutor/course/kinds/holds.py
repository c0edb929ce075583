"""What can the cửa dưới hold?"""

from tutor.coach.explain.reads import TELLS
from tutor.course.forms import OneCard
from tutor.course.kinds._judgement import Judgement
from tutor.rules.cards import Card, Cards, union
from tutor.rules.clock import Phase
from tutor.rules.errors import Impossible, because
from tutor.rules.melds import cas_among, is_ca
from tutor.text.language import t
from tutor.text.phrases import joined

_AS_LIKELY = 0.05


class Holds(Judgement[Card]):
    """Asks which of some unseen cards the cửa dưới is likeliest to hold."""

    name, theme, base_rating = "holds", "doc-bai", 1250
    needs = ("record", "cards")
    moment = "going_on"

    @property
    def form(self) -> OneCard:
        return OneCard(self.at.cards)

    @property
    def their_eaten(self) -> Cards:
        """The cards that the cửa dưới has eaten and not yet laid."""
        return self.view.table.waiting_with(self.view.clock.after(self.view.seat))

    @property
    def their_discards(self) -> tuple[Card, ...]:
        """The discards of the cửa dưới, in order."""
        return self.view.table.thrown_by(self.view.clock.after(self.view.seat))

    def fits_moment(self) -> bool:
        return self.view.phase is not Phase.OVER

    def validate(self) -> None:
        super().validate()
        if seen := frozenset(self.at.cards) - self.view.unseen:
            raise Impossible(because("not_hidden", key="cards", cards=seen))

    def solution(self) -> Card:
        return max(self.at.cards, key=self.pricing.holds.__getitem__)

    def objection(self, answer: Card) -> str | None:
        if answer not in self.at.cards:
            return t("reasons.not_a_choice", text=answer, options=list(self.at.cards))
        if self.pricing.holds[answer] >= self.pricing.holds[self.solution()] - _AS_LIKELY:
            return None
        return joined(self.confirmation(answer), self.say("likelier"))

    def explanation(self) -> str:
        return self.confirmation(self.solution())

    def confirmation(self, answer: Card) -> str:
        unseen = self.view.unseen
        serves = [card for card in sorted(self.their_eaten) if answer in union(cas_among(card, unseen))]
        playouts = self.pricing.playouts
        told = playouts.told_by(playouts.below_holds([answer]))
        against = [
            clue for clue in sorted(told, key=told.__getitem__) if told[clue] <= -TELLS and is_ca((clue.card, answer))
        ]
        return joined(
            self.say("serves", card=answer, eaten=serves[0]) if serves else None,
            *(self.say("passed" if clue.passed else "threw", card=answer, clue=clue.card) for clue in against[:1]),
            self.say("chance", card=answer, chance=self.pricing.holds[answer]),
        )

    def facts(self) -> str:
        return self.say("facts", eaten=self.their_eaten, thrown=self.their_discards)
