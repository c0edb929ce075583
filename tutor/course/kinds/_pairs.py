"""Kinds whose answer is every cạ with some property."""

from abc import abstractmethod
from typing import ClassVar

from tutor.course.forms import Form, Pairs
from tutor.course.kind import SOMETIMES_NONE, RulesKind, missing_text
from tutor.rules.cards import Cards
from tutor.rules.melds import why_no_ca
from tutor.text.language import sentence, t
from tutor.text.phrases import joined


class EveryCa(RulesKind[frozenset[Cards]]):
    """A kind whose answer is all the cạ that have some property."""

    sorts: ClassVar[tuple[str, ...]] = SOMETIMES_NONE

    @property
    def form(self) -> Form[frozenset[Cards]]:
        return Pairs()

    @abstractmethod
    def why_not(self, ca: Cards) -> str | None:
        """Why a true cạ is not in the answer."""

    def objection(self, answer: frozenset[Cards]) -> str | None:
        wanted = self.solution()
        for pair in sorted(answer - wanted, key=sorted):
            why = why_no_ca(pair)
            return sentence(why) if why else self.why_not(pair)
        if missing := wanted - answer:
            return joined(
                missing_text(len(answer), len(wanted), "ca"), t("kinds.missing.ca_with", card=min(map(min, missing)))
            )
        return None
