"""The best discard."""

from tutor.coach.search.pricing import Option
from tutor.course.forms import OneCard
from tutor.course.kinds._judgement import BestMove
from tutor.rules.cards import Card
from tutor.rules.clock import Phase
from tutor.rules.moves import Discard, Moves


class BestDiscard(BestMove[Card]):
    """Asks for the best discard, on a turn before the laying."""

    name, theme, base_rating = "best-discard", "danh", 1200
    moment = "discard"
    form = OneCard(thrown=True)

    def fits_moment(self) -> bool:
        return self.view.phase is Phase.DISCARD

    def moves(self, answer: Card) -> Moves:
        return (Discard(answer),)

    def allowed(self, option: Option) -> bool:
        return isinstance(option.moves[0], Discard)

    def solution(self) -> Card:
        (move,) = self.best.moves
        assert isinstance(move, Discard)
        return move.card
