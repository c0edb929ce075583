"""Eat or draw?"""

from tutor.coach.options import choices
from tutor.course.forms import Choice
from tutor.course.kinds._judgement import BestMove
from tutor.rules.clock import Phase
from tutor.rules.moves import Draw, Eat, Moves


class EatOrDraw(BestMove[str]):
    """Asks whether to eat or to draw, where both are allowed."""

    name, theme, base_rating = "eat-or-draw", "an-hay-boc", 1150
    moment = "take"
    form = Choice(("eat", "draw"))

    def fits_moment(self) -> bool:
        return self.view.phase is Phase.TAKE and len(choices(self.view)) > 1

    def question(self) -> str:
        return self.say("ask", card=self.view.table.offer)

    def moves(self, answer: str) -> Moves:
        return (Eat() if answer == "eat" else Draw(),)

    def solution(self) -> str:
        return str(self.best.moves[0])
