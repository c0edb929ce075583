"""Count the points."""

from tutor.course.forms import Number
from tutor.course.kinds._arranging import Arranging
from tutor.rules import solver
from tutor.rules.cards import points
from tutor.text.phrases import arrangement_text


class Points(Arranging[int]):
    """Asks for the points that the best arrangement of a hand leaves."""

    name, theme, base_rating = "points", "rac", 800
    form = Number()

    def solution(self) -> int:
        return self.best.points

    def why_wrong(self, answer: int) -> str:
        if answer == points(self.hand):
            return self.say("counted_all", melds=self.best.melds)
        for finish in solver.finishes(self.hand, self.eaten):
            if finish.points == answer:
                return self.say("worse", arrangement=arrangement_text(finish))
        return self.say("miscounted", answer=answer, left=self.best.left)
