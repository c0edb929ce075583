"""The best arrangement: which cards go into phỏm?"""

from tutor.course.dealer import Dealer
from tutor.course.forms import SomeCards
from tutor.course.kinds._arranging import Arranging
from tutor.course.position import Question
from tutor.rules.analysis import known_finish
from tutor.rules.cards import Cards
from tutor.text.phrases import arrangement_text


class Arrange(Arranging[Cards]):
    """Asks which cards go into phỏm in the arrangement that leaves the fewest points."""

    name, theme, base_rating = "arrange", "rac", 850
    sorts = (*["some"] * 5, "none")
    form = SomeCards(fewest=3)

    def solution(self) -> Cards:
        return self.hand - self.best.left

    def objection(self, answer: Cards) -> str | None:
        return self.not_held(answer) or self.fault_in(answer)

    def confirmation(self, answer: Cards) -> str:
        return arrangement_text(known_finish(self.arranged(answer)))

    @classmethod
    def propose(cls, dealer: Dealer) -> Question:
        if dealer.want == "none" and not dealer.level:
            return Question(hand=dealer.meldless(9))
        dealer.want = "some"
        return super().propose(dealer)
