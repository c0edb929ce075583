"""Kinds that the coach judges. The position is a record, and the learner is the seat to move."""

from abc import abstractmethod
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import ClassVar

from tutor.coach.engine.loader import Engine
from tutor.coach.explain.advice import Advice
from tutor.coach.review import Decision, Verdict
from tutor.coach.search.options import as_listed, choices
from tutor.coach.search.pricing import PRECISION, Option, Pricing, price
from tutor.course.forms import A
from tutor.course.kind import Kind
from tutor.rules.errors import Impossible, because
from tutor.rules.legality import refusal
from tutor.rules.moves import Moves
from tutor.rules.view import View
from tutor.text import hints
from tutor.text.explanations import facts_text, shortfall_text_for_a_retry
from tutor.text.language import sentence, t
from tutor.text.phrases import joined

_NEAR_ENOUGH = 0.2
"""An answer that costs fewer chips than this is accepted: a learner who has the idea is not marked wrong for it."""
ROUGH = 0.2
"""A precision, in chips, that is enough to find a clear best move and its reason, in a quarter of the time."""


@lru_cache(maxsize=8)
def _priced(engine: Engine | None, view: View, also: Moves, precision: float) -> Pricing:
    assert engine, "a question for the coach was posed without an engine"
    return price(engine, view, also=also, precision=precision)


class Judgement(Kind[A]):
    """The base of the kinds that the coach judges. Each asks about the position after a record's last move."""

    needs: ClassVar[tuple[str, ...]] = ("record",)
    allows: ClassVar[tuple[str, ...]] = ()
    by_coach = True
    moment: ClassVar[str]
    """The key, under ``kinds.moment``, of the sentence that says where the record must stop."""

    @cached_property
    def view(self) -> View:
        """The view of the seat to move where the record stops."""
        return self.at.game.view()

    @cached_property
    def pricing(self) -> Pricing:
        """The coach's prices for every choice in the position, at full precision."""
        return _priced(self.engine, self.view, (), PRECISION)

    @abstractmethod
    def fits_moment(self) -> bool:
        """Whether the record stops at a moment that this kind can ask about."""

    def validate(self) -> None:
        if not (self.view.seat == self.view.clock.seat and self.view.honest and self.fits_moment()):
            raise Impossible(because("wrong_moment", moment=t(f"kinds.moment.{self.moment}")))


class BestMove(Judgement[A]):
    """The base of the kinds that ask for the best move. Any move that costs under ``_NEAR_ENOUGH`` chips is right."""

    precision = ROUGH
    """The precision in use: ``ROUGH`` for speed, until a wrong answer needs exact prices, and exact from then on."""

    @abstractmethod
    def moves(self, answer: A) -> Moves:
        """Converts an answer into the moves that it stands for, such as a card into the discard of that card."""

    def allowed(self, option: Option) -> bool:
        """Whether an option can be an answer to this kind. The others are left out of the pricing."""
        return True

    def priced(self, precision: float, also: Moves = ()) -> Pricing:
        """The coach's prices for the allowed options, to ``precision`` chips. ``also`` is one more option to price."""
        pricing = _priced(self.engine, self.view, () if also in choices(self.view) else also, precision)
        return replace(pricing, options=tuple(filter(self.allowed, pricing.options)))

    @property
    def best(self) -> Option:
        """The best allowed option, at the precision now in use."""
        return self.priced(self.precision).best

    def verdict(self, answer: A, precision: float = ROUGH) -> Verdict:
        """The coach's judgement of an answer, at this precision."""
        moves = as_listed(self.view, self.moves(answer))
        pricing = self.priced(precision, moves)
        return Verdict(Decision(self.view, moves), pricing, pricing.of(moves))

    def objection(self, answer: A) -> str | None:
        if why := refusal(self.view, self.moves(answer)[0]):
            return sentence(why)
        # Only an answer that looks wrong is worth the wait for its exact cost.
        if not self.verdict(answer).cost or (verdict := self.verdict(answer, PRECISION)).cost < _NEAR_ENOUGH:
            return None
        self.precision = PRECISION
        return joined(t("kinds.judgement.costs", chips=verdict.cost), shortfall_text_for_a_retry(verdict.shortfall))

    @property
    def advice(self) -> Advice:
        """The best move with its pricing, which the hints and the explanation draw on."""
        return Advice(self.view, self.best.moves, self.priced(self.precision))

    def think(self) -> str:
        return hints.think(self.advice)

    def facts(self) -> str:
        return hints.where_to_look(self.advice)

    def explanation(self) -> str:
        return hints.rationale(self.advice)

    def confirmation(self, answer: A) -> str:
        if self.verdict(answer).grade == "best":
            return self.explanation()
        facts = Advice(self.view, self.moves(answer)).facts
        return joined(t("kinds.judgement.equal", answer=self.answer_text()), facts_text(facts))
