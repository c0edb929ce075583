"""The best finish: lay, send and discard, played out."""

from tutor.course.dealer import Dealer
from tutor.course.forms import LayingTurn, Number
from tutor.course.kinds._ending import Finishing, deal_ending
from tutor.course.position import Question
from tutor.notation.folding import fold
from tutor.rules.cards import points
from tutor.rules.melds import openings
from tutor.rules.moves import DeclareU, Discard, Moves
from tutor.rules.view import View
from tutor.text.phrases import finish_text, joined


class BestFinish(Finishing[Moves]):
    """Asks for a laying turn that goes ù if it can, and otherwise leaves the fewest points."""

    name, theme, base_rating = "finish", "ha", 1000
    allows = ("eaten", "laid", "table")
    levels = (3, 6)

    @property
    def form(self) -> LayingTurn:
        return LayingTurn(self.view)

    def validate(self) -> None:
        super().validate()
        self.require_size(2, 10 - 3 * len(self.at.laid))

    def solution(self) -> Moves:
        if self.tron_by_declaring:
            return (DeclareU(),)
        view, moves = self.view, []
        for move in self.best.placings if self.best.u else self.best.moves:
            if not view.laid_out:
                view = view.after(move)
                moves.append(move)
        return tuple(moves)

    def played(self, moves: Moves) -> View:
        """The view after these moves, leaving out a declaration of ù."""
        return self.view.after_all(move for move in moves if not isinstance(move, DeclareU))

    def objection(self, answer: Moves) -> str | None:
        after, last = self.played(answer), answer[-1]
        if not isinstance(last, Discard):
            return self.say("not_round") if self.view.u_tron_finish and not after.u_tron_finish else None
        if not self.best.u and points(after.hand) == self.best.points_after_discard:
            return None
        verdict = self.say("missed_u" if self.best.u else "more", points=points(after.hand), left=after.hand)
        if placeable := (after.hand | {last.card}) - self.best.left:
            # In the order of play, as one send may be what makes room for the next.
            waiting = [move.card for move in self.best.sends if move.card in placeable]
            return joined(verdict, self.say("place", card=max(placeable - set(waiting) or waiting[:1])))
        return joined(verdict, self.say("discard", card=max(after.hand)))

    def disagreement(self, expect: str) -> str | None:
        """Why a file's ``expect`` is wrong; None if it is right. Here it is ``u`` or the points left, not moves."""
        says_u = fold(expect) == "u"
        right = self.best.u if says_u else not self.best.u and Number().read(expect) == self.best.points_after_discard
        return None if right else self.explanation()

    def last_hint(self) -> str:
        return self.explanation()

    def explanation(self) -> str:
        return self.declaring_text() if self.tron_by_declaring else finish_text(self.best, self.at.melds_down)

    def confirmation(self, answer: Moves) -> str:
        return self.say("u") if self.best.u else self.say("fewest", points=self.best.points_after_discard)

    def facts(self) -> str:
        opens = openings(self.at.send_targets) & (self.hand - self.eaten)
        goal = self.say("goal_u") if self.best.u else self.say("goal", points=self.best.points_after_discard)
        return joined(goal, self.say("fits", cards=opens) if opens else None)

    @classmethod
    def propose(cls, dealer: Dealer) -> Question:
        return deal_ending(dealer, dealer.rng.randint(1, 2), dealer.rng.randint(dealer.level, 1 + dealer.level))
