"""Who lays first?"""

from tutor.course.forms import Choice
from tutor.course.kinds._timing import Timing
from tutor.text.phrases import NAMES, joined


class FirstLay(Timing[str]):
    """Asks who has the first laying turn, if nobody eats again."""

    name, theme, base_rating = "first-lay", "ha", 900

    @property
    def form(self) -> Choice:
        return Choice(NAMES[: self.players])

    def solution(self) -> str:
        return NAMES[self.clock.played_out().laying_turns[0]]

    def objection(self, answer: str) -> str | None:
        if answer == self.solution():
            return None
        place = self.clock.played_out().laying_turns.index(NAMES.index(answer))
        return joined(self.say("not", name=answer, count=place), self.say("think"))

    def explanation(self) -> str:
        early = self.turns[: len(self.turns) - len(self.clock.laying_turns)].count("eat")
        return self.say(
            "moved" if early else "opener",
            name=self.solution(),
            opener=NAMES[0],
            eats=early,
            left=self.players - 1,
        )
