"""How big is the nọc?"""

from tutor.course.forms import Number
from tutor.course.kinds._timing import Timing
from tutor.text.phrases import joined


class Stock(Timing[int]):
    """Asks how many cards the nọc holds."""

    name, theme, base_rating = "stock", "noc", 700
    form = Number()

    def question(self) -> str:
        return self.say("ask" if self.turns else "ask_start", players=self.players)

    def solution(self) -> int:
        return self.clock.stock

    def why_wrong(self, answer: int) -> str:
        if answer == self.clock.stock - self.turns.count("eat"):
            return self.say("eats_counted")
        return joined(self.say("not", answer=answer), self.facts() if self.turns else self.say("think"))

    def explanation(self) -> str:
        return self.count_text() if self.turns else self.say("start", players=self.players, stock=self.clock.stock)

    def facts(self) -> str:
        return super().facts() if self.turns else self.say("start_facts", players=self.players)
