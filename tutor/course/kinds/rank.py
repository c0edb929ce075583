"""Rank the players."""

from itertools import combinations

from tutor.course.dealer import Dealer
from tutor.course.forms import Seats
from tutor.course.kinds._showdown import Showdown, deal_showdown
from tutor.course.position import Question
from tutor.rules.scoring import rank
from tutor.text.language import t
from tutor.text.phrases import NAMES, joined, precedence_text, tie_breaks


class Rank(Showdown[tuple[int, ...]]):
    """Asks for the order of the players at the end of a hand, from first place to last."""

    name, theme, base_rating = "rank", "xep-hang", 750
    needs, allows = ("seats",), ("first_lay",)
    levels = (1, 4)

    @property
    def form(self) -> Seats:
        return Seats(self.players, ordered=True)

    def solution(self) -> tuple[int, ...]:
        return rank(self.standings)

    def objection(self, answer: tuple[int, ...]) -> str | None:
        order = self.solution()
        for put_ahead, put_behind in combinations(answer, 2):
            if order.index(put_ahead) > order.index(put_behind):
                return precedence_text(put_behind, put_ahead, self.standings, NAMES)
        return None

    def scores(self, seats: tuple[int, ...]) -> str:
        """The sentence that lists these seats, each with its points or as móm."""
        standings = self.standings
        scores = [
            f"{NAMES[seat]} {t('words.cause.mom') if standings[seat].mom else standings[seat].points}" for seat in seats
        ]
        return self.say("scores", scores=scores)

    def think(self) -> str:
        return self.say("think" if self.at.house.plays_tai else "think_no_tai")

    def explanation(self) -> str:
        return joined(self.scores(self.solution()), *tie_breaks(self.standings, NAMES))

    def facts(self) -> str:
        return self.scores(tuple(range(self.players)))

    def traps(self) -> int:
        tai = any(standing.tai for standing in self.standings)
        return any(standing.mom for standing in self.standings) + self.ties() * (2 + 2 * tai)

    @classmethod
    def propose(cls, dealer: Dealer) -> Question:
        return deal_showdown(dealer, dealer.rng.choice((3, 4, 4)), dealer.rng.randint(dealer.level // 2, dealer.level))
