"""The best laying turn, when the discard can be eaten and others have yet to send."""

from tutor.course.forms import LayingTurn
from tutor.course.kinds._judgement import BestMove
from tutor.rules.clock import Phase
from tutor.rules.moves import Moves


class BestLay(BestMove[Moves]):
    """Asks for the laying turn that wins the most chips: the lays, the sends and the discard."""

    name, theme, base_rating = "best-lay", "ha", 1300
    moment = "lay"

    @property
    def form(self) -> LayingTurn:
        return LayingTurn(self.view)

    def fits_moment(self) -> bool:
        return self.view.phase is Phase.LAY

    def moves(self, answer: Moves) -> Moves:
        return answer

    def solution(self) -> Moves:
        return self.best.moves
