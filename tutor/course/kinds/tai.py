"""Who gets tái?"""

from tutor.course.dealer import Dealer
from tutor.course.forms import Seats
from tutor.course.kind import SOMETIMES_NONE
from tutor.course.kinds._timing import Timing
from tutor.course.position import Question
from tutor.rules.errors import Reason, because
from tutor.rules.house import HouseRules
from tutor.text.phrases import NAMES, joined


class Tai(Timing[tuple[int, ...]]):
    """Asks which players get a tái, if nobody eats again."""

    name, theme, base_rating = "tai", "tai", 1000
    levels, sorts = (3, 5), SOMETIMES_NONE

    @property
    def form(self) -> Seats:
        return Seats(self.players, ordered=False)

    @property
    def late_eats(self) -> int:
        """How many cards were eaten on laying turns."""
        return self.turns[len(self.turns) - len(self.clock.laying_turns) :].count("eat")

    def solution(self) -> tuple[int, ...]:
        return tuple(sorted(self.clock.played_out().had_tai))

    def why_wrong(self, answer: tuple[int, ...]) -> str:
        extra = [NAMES[seat] for seat in answer if seat not in self.solution()]
        return joined(self.say("not", names=extra) if extra else self.say("more"), self.facts())

    def think(self) -> str:
        return self.say("think" if self.at.house.plays_tai else "think_house")

    def facts(self) -> str:
        if not self.at.house.plays_tai:
            return self.say("off")
        return self.say("facts", first=NAMES[self.clock.played_out().laying_turns[0]], eats=self.late_eats)

    def explanation(self) -> str:
        again = [NAMES[seat] for seat in self.clock.played_out().laying_turns[self.players :]]
        return joined(self.facts(), self.say("again", names=again) if again else self.say("none"))

    @classmethod
    def pointless_under(cls, rules: HouseRules) -> Reason | None:
        return None if rules.plays_tai else because("drill_needs_tai")

    @classmethod
    def propose(cls, dealer: Dealer) -> Question:
        late = 0 if dealer.want == "none" else dealer.rng.randint(1, min(2, 1 + dealer.level))
        early = dealer.rng.randint(1, 2) + 2 * dealer.level - late
        return Question(record=dealer.record(early, draws_past_chot=dealer.rng.randint(not late, 1), late_eats=late))
