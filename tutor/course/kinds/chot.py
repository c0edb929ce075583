"""Is this discard a chốt?"""

from tutor.course.dealer import Dealer
from tutor.course.forms import Choice
from tutor.course.kinds._timing import Timing
from tutor.course.position import Question
from tutor.text.phrases import NAMES, joined


class Chot(Timing[str]):
    """Asks whether the discard that is about to be made is a chốt."""

    name, theme, base_rating = "chot", "chot", 800
    sorts = ("yes", "no")
    form = Choice(("yes", "no"))

    def question(self) -> str:
        return self.say("ask", name=NAMES[self.clock.seat])

    def solution(self) -> str:
        return "yes" if self.clock.chot else "no"

    def explanation(self) -> str:
        return joined(self.count_text(), self.say(self.solution(), players=self.players))

    @classmethod
    def propose(cls, dealer: Dealer) -> Question:
        past = dealer.rng.randint(0, 1) if dealer.want == "yes" else -dealer.rng.randint(1, 2)
        return Question(record=dealer.record(dealer.rng.randint(0, 1) + 2 * dealer.level, past))
