"""Kinds that the coach judges. The position is a record, and the learner is the seat to move."""

from abc import abstractmethod
from functools import cached_property
from typing import ClassVar

from tutor.coach import hints
from tutor.coach.options import as_listed
from tutor.coach.review import Decision, Verdict
from tutor.coach.search import Option, Pricing, price
from tutor.course.forms import A
from tutor.course.kind import Kind
from tutor.rules.errors import Impossible, because
from tutor.rules.legality import refusal
from tutor.rules.moves import Moves
from tutor.rules.view import View
from tutor.text.language import sentence, t
from tutor.text.phrases import joined


class Judgement(Kind[A]):
    needs: ClassVar[tuple[str, ...]] = ("record",)
    allows: ClassVar[tuple[str, ...]] = ()
    by_coach = True
    moment: ClassVar[str]
    """The sentence, under ``kinds.moment``, for where the record must stop."""

    @cached_property
    def view(self) -> View:
        return self.at.game.view()

    @cached_property
    def pricing(self) -> Pricing:
        return price(self.view)

    @abstractmethod
    def fits_moment(self) -> bool: ...

    def validate(self) -> None:
        if not self.fits_moment():
            raise Impossible(because("wrong_moment", moment=t(f"kinds.moment.{self.moment}")))

    def facts(self) -> str:
        return hints.facts(self.view)


class BestMove(Judgement[A]):
    """Any move that the numbers cannot tell from the best is right."""

    @abstractmethod
    def moves(self, answer: A) -> Moves: ...

    def allowed(self, option: Option) -> bool:
        return True

    def among_allowed(self, pricing: Pricing) -> Pricing:
        return Pricing(tuple(filter(self.allowed, pricing.options)), pricing.holds)

    @property
    def best(self) -> Option:
        return self.among_allowed(self.pricing).best

    def verdict(self, answer: A) -> Verdict:
        moves = as_listed(self.view, self.moves(answer))
        priced = any(option.moves == moves for option in self.pricing.options)
        pricing = self.among_allowed(self.pricing if priced else price(self.view, also=moves))
        return Verdict(Decision(self.view, moves), pricing, pricing.of(moves))

    def objection(self, answer: A) -> str | None:
        if why := refusal(self.view, self.moves(answer)[0]):
            return sentence(why)
        verdict = self.verdict(answer)
        return joined(t("kinds.judgement.costs", chips=verdict.cost), verdict.reason) if verdict.cost else None

    def explanation(self) -> str:
        return hints.rationale(self.view, self.best.moves, self.among_allowed(self.pricing))

    def confirmation(self, answer: A) -> str:
        if self.verdict(answer).grade == "best":
            return self.explanation()
        return joined(t("kinds.judgement.equal", answer=self.answer_text()), hints.why(self.view, self.moves(answer)))
