"""Find the rác."""

from tutor.course.forms import SomeCards
from tutor.course.kinds._arranging import Arranging
from tutor.rules.analysis import known_finish
from tutor.rules.cards import Cards
from tutor.text.phrases import arrangement_text


class Rac(Arranging[Cards]):
    """Asks for the rác that the best arrangement of a hand leaves."""

    name, theme, base_rating = "rac", "rac", 750
    sorts = (*["some"] * 7, "none")
    form = SomeCards()

    def solution(self) -> Cards:
        return self.best.left

    def objection(self, answer: Cards) -> str | None:
        return self.not_held(answer) or self.fault_in(self.hand - answer)

    def confirmation(self, answer: Cards) -> str:
        return arrangement_text(known_finish(self.arranged(self.hand - answer)))
