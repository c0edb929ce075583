"""The chốt that is least likely to be eaten."""

from functools import cached_property

from tutor.coach.engine.encoding import loose_in
from tutor.coach.explain import reads
from tutor.coach.explain.advice import Advice
from tutor.coach.explain.table_facts import live_cas
from tutor.coach.playbook.principles import BY_ID
from tutor.course.forms import OneCard
from tutor.course.kinds._judgement import Judgement
from tutor.rules.analysis import known_finish
from tutor.rules.cards import Card
from tutor.rules.clock import Phase
from tutor.rules.legality import refusal
from tutor.rules.moves import Discard
from tutor.text.explanations import facts_text
from tutor.text.language import sentence, t
from tutor.text.phrases import joined
from tutor.text.playbook import name_of

_AS_SAFE = 0.02


class SafestChot(Judgement[Card]):
    """Asks which rác is least likely to be eaten as a chốt."""

    name, theme, base_rating = "safest-chot", "chot-an-toan", 1100
    moment = "chot"
    form = OneCard(thrown=True)

    def fits_moment(self) -> bool:
        view = self.view
        only_discards = view.phase is Phase.DISCARD or (
            view.phase is Phase.LAY and not known_finish(view.best_finish).placings
        )
        return only_discards and view.clock.chot_can_be_eaten and not view.can_u

    def risk(self, card: Card) -> float:
        """The chance that this card is eaten if it is thrown now."""
        return self.pricing.of((Discard(card),)).eaten

    def solution(self) -> Card:
        return min(sorted(loose_in(self.view), reverse=True), key=self.risk)

    def objection(self, answer: Card) -> str | None:
        if why := refusal(self.view, Discard(answer)):
            return sentence(why)
        if answer not in loose_in(self.view):
            return self.say("in_meld", card=answer)
        if self.risk(answer) <= self.risk(self.solution()) + _AS_SAFE:
            return None
        return joined(self._risk_text(answer), self.say("safer"))

    def explanation(self) -> str:
        return joined(t("findings.named", name=name_of(BY_ID["safe-chot"])), self._risk_text(self.solution()))

    @cached_property
    def advice(self) -> Advice:
        return Advice(self.view, self.pricing.best.moves, self.pricing)

    def confirmation(self, answer: Card) -> str:
        return self.explanation() if answer == self.solution() else self._risk_text(answer)

    def _risk_text(self, card: Card) -> str:
        return facts_text(reads.risk_of(card, self.pricing.playouts))

    def facts(self) -> str:
        safest = sorted(sorted(loose_in(self.view), reverse=True), key=self.risk)[:3]
        counts = [self.say("count", card=card, count=len(live_cas(card, self.view))) for card in sorted(safest)]
        return self.say("facts", counts=counts)
