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

    def say_by_rules(self, key: str) -> str:
        """This kind's sentence for ``key``, worded for the way that the house rules define a chốt."""
        rules = self.at.house
        way = ("fixed" if rules.fixed_turns else "stock") + ("_late" if rules.late_chot else "")
        return self.say(f"{way}.{key}", players=self.players, last=NAMES[self.players - 1])

    def think(self) -> str:
        return self.say_by_rules("think")

    def facts(self) -> str:
        return self.turn_text() if self.at.house.fixed_turns else super().facts()

    def explanation(self) -> str:
        count = self.turn_text() if self.at.house.fixed_turns else self.count_text()
        return joined(count, self.say_by_rules(self.solution()))

    @classmethod
    def propose(cls, dealer: Dealer) -> Question:
        past = dealer.rng.randint(0, 1) if dealer.want == "yes" else -dealer.rng.randint(1, 2)
        eats = dealer.rng.randint(0, 1) + 2 * dealer.level
        return Question(record=dealer.record(eats, past + dealer.rules.late_chot))
