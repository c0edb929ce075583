"""Kinds that the coach judges. The position is a record, and the learner is the seat to move."""

from abc import abstractmethod
from functools import cached_property, lru_cache
from typing import ClassVar

from tutor.coach import hints
from tutor.coach.options import as_listed, choices
from tutor.coach.review import Decision, Verdict
from tutor.coach.search import BEST_ONLY, PRECISION, Option, Pricing, price
from tutor.course.forms import A
from tutor.course.kind import Kind
from tutor.rules.errors import Impossible, because
from tutor.rules.legality import refusal
from tutor.rules.moves import Moves
from tutor.rules.view import View
from tutor.text.language import sentence, t
from tutor.text.phrases import joined

_NEAR_ENOUGH = 0.2
"""Chips. A learner who has the idea is not marked wrong over so little."""


@lru_cache(maxsize=32)
def _priced(view: View, also: Moves, precision: float) -> Pricing:
    return price(view, also=also, precision=precision)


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
        return _priced(self.view, (), PRECISION)

    @abstractmethod
    def fits_moment(self) -> bool: ...

    def validate(self) -> None:
        if not (self.view.honest and self.fits_moment()):
            raise Impossible(because("wrong_moment", moment=t(f"kinds.moment.{self.moment}")))

    def facts(self) -> str:
        return hints.facts(self.view)


class BestMove(Judgement[A]):
    """Any move that the numbers cannot tell from the best is right, and so is one that is very nearly as good."""

    precision = BEST_ONLY
    """Rough numbers are quick. Once a wrong answer has needed exact ones, all that is said uses those."""

    @abstractmethod
    def moves(self, answer: A) -> Moves: ...

    def allowed(self, option: Option) -> bool:
        return True

    def priced(self, precision: float, also: Moves = ()) -> Pricing:
        pricing = _priced(self.view, () if also in choices(self.view) else also, precision)
        return Pricing(tuple(filter(self.allowed, pricing.options)), pricing.holds)

    @property
    def best(self) -> Option:
        return self.priced(self.precision).best

    def verdict(self, answer: A, precision: float = BEST_ONLY) -> Verdict:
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
        return joined(t("kinds.judgement.costs", chips=verdict.cost), verdict.reason)

    def explanation(self) -> str:
        return hints.rationale(self.view, self.best.moves, self.priced(self.precision))

    def confirmation(self, answer: A) -> str:
        if self.verdict(answer).grade == "best":
            return self.explanation()
        return joined(t("kinds.judgement.equal", answer=self.answer_text()), hints.why(self.view, self.moves(answer)))
