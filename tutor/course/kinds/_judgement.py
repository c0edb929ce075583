"""Kinds that the coach judges. The position is a record, and the learner is the seat to move."""

from abc import abstractmethod
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import ClassVar

from tutor.coach.engine.loader import Engine
from tutor.coach.explain.advice import Advice
from tutor.coach.options import as_listed
from tutor.coach.review import Verdict, judge
from tutor.coach.search.pricing import PRECISION, ROUGH, Option, Pricing, price
from tutor.course.forms import A
from tutor.course.kind import Kind
from tutor.rules.errors import Impossible, because
from tutor.rules.legality import refusal
from tutor.rules.moves import Moves
from tutor.rules.view import View
from tutor.text import hints
from tutor.text.explanations import reason_text, retry_text
from tutor.text.language import sentence, t
from tutor.text.phrases import joined

_NEAR_ENOUGH = 0.2
"""An answer that costs fewer chips than this is accepted: a learner who has the idea is not marked wrong for it."""


@lru_cache(maxsize=16)
def _priced(engine: Engine | None, view: View, precision: float) -> Pricing:
    assert engine, "a question for the coach was posed without an engine"
    return price(engine, view, precision=precision)


class Judgement(Kind[A]):
    """The base of the kinds that the coach judges. Each asks about the position after a record's last move."""

    needs: ClassVar[tuple[str, ...]] = ("record",)
    allows: ClassVar[tuple[str, ...]] = ()
    by_coach = judgement = seated = True
    moment: ClassVar[str]
    """The key, under ``kinds.moment``, of the sentence that says where the record must stop."""

    @cached_property
    def view(self) -> View:
        """The view of the seat to move where the record stops."""
        return self.at.game.view().remembered()

    @cached_property
    def pricing(self) -> Pricing:
        """The coach's prices for every choice in the position."""
        return _priced(self.engine, self.view, PRECISION)

    @abstractmethod
    def fits_moment(self) -> bool:
        """Whether the record stops at a moment that this kind can ask about."""

    def validate(self) -> None:
        if not (self.view.seat == self.view.clock.seat and self.view.honest and self.fits_moment()):
            raise Impossible(because("wrong_moment", moment=t(f"kinds.moment.{self.moment}")))


class BestMove(Judgement[A]):
    """The base of the kinds that ask for the best move. Any move that costs under ``_NEAR_ENOUGH`` chips is right."""

    @abstractmethod
    def moves(self, answer: A) -> Moves:
        """Converts an answer into the moves that it stands for, such as a card into the discard of that card."""

    def allowed(self, option: Option) -> bool:
        """Whether an option can be an answer to this kind. The others are left out of the pricing."""
        return True

    @cached_property
    def allowed_prices(self) -> Pricing:
        """The coach's prices for the allowed options, from which a review's verdict would start too."""
        pricing = _priced(self.engine, self.view, ROUGH)
        return replace(pricing, options=tuple(filter(self.allowed, pricing.options)))

    @property
    def best(self) -> Option:
        return self.allowed_prices.best

    def verdict(self, answer: A) -> Verdict:
        """The coach's judgement of an answer, which is the one that a review would give."""
        assert self.engine
        return judge(self.engine, self.allowed_prices, self.moves(answer))

    def objection(self, answer: A) -> str | None:
        if why := refusal(self.view, self.moves(answer)[0]):
            return sentence(why)
        if (verdict := self.verdict(answer)).cost < _NEAR_ENOUGH:
            return None
        return joined(retry_text(verdict.advice.reason), t("kinds.judgement.costs", chips=verdict.cost))

    @cached_property
    def advice(self) -> Advice:
        """The best move with its pricing, which the hints and the explanation draw on."""
        return Advice(self.view, self.best.moves, self.allowed_prices)

    def think(self) -> str:
        return hints.think(self.advice)

    def facts(self) -> str:
        return hints.where_to_look(self.advice)

    def explanation(self) -> str:
        return reason_text(self.advice.reason)

    def last_hint(self) -> str:
        return hints.move_and_reason(self.advice)

    def confirmation(self, answer: A) -> str:
        if as_listed(self.view, self.moves(answer)) == self.best.moves:
            return self.explanation()
        return t("kinds.judgement.equal", answer=self.answer_text())
