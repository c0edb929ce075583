"""Who lays first?"""

from tutor.course.forms import Choice
from tutor.course.kinds._timing import Timing
from tutor.rules.errors import Reason, because
from tutor.rules.house import HouseRules
from tutor.text.phrases import NAMES, joined


class FirstLay(Timing[str]):
    """Asks who has the first laying turn, if nobody eats again."""

    name, theme, base_rating = "first-lay", "ha", 900

    @property
    def form(self) -> Choice:
        return Choice(NAMES[: self.players])

    def solution(self) -> str:
        return NAMES[self.clock.played_out().laying_turns[0]]

    def why_wrong(self, answer: str) -> str:
        return joined(self.say("not", name=answer), self.think())

    def think(self) -> str:
        return self.say("think_fixed" if self.at.house.fixed_turns else "think")

    def facts(self) -> str:
        return self.say("opened", name=NAMES[0]) if self.at.house.fixed_turns else super().facts()

    @classmethod
    def pointless_under(cls, rules: HouseRules) -> Reason | None:
        return because("drill_needs_shifting") if rules.fixed_turns else None

    def explanation(self) -> str:
        if self.at.house.fixed_turns:
            return joined(self.think(), self.facts())
        early = self.turns[: len(self.turns) - len(self.clock.laying_turns)].count("eat")
        return self.say(
            "moved" if early else "opener", name=self.solution(), opener=NAMES[0], eats=early, left=self.players - 1
        )
