"""A hand with help: hints, undo, and “think again?” before a bad move."""

from dataclasses import replace

from tutor.coach.review import Decision, decisions
from tutor.files.hands.records import TakenBack
from tutor.rules.analysis import known_finish
from tutor.rules.clock import Phase
from tutor.rules.moves import Discard, Draw, Eat, Lay, Moves
from tutor.session.blocks import Block, Para
from tutor.session.play.hand import HandPlay, HandTurn
from tutor.session.play.turn import HINT_STEPS
from tutor.session.table.numbers import figures_against
from tutor.text.explanations import retry_text
from tutor.text.language import t
from tutor.text.phrases import joined, moves_text


class CoachedHand(HandPlay):
    """A hand in which the learner has labels, hints and undo, and is stopped before a blunder."""

    helped = True

    def undo_points(self) -> list[int]:
        return [decision.start for decision in decisions([game.view(self.seat) for game in self.games])]

    def sent_back(self, turn: HandTurn, moves: Moves) -> tuple[Block, ...] | None:
        if (why := self.doubt(turn, moves)) is None:
            return None
        question = t("play.think_again", move=moves_text(moves[-1:]))
        prompt = replace(self.prompt_for(turn.view), notes=(why,), question=question)
        if not self.dialog.confirm(prompt, t("play.take_back"), t("play.play_anyway"), undo_is_yes=True):
            return None
        if len(self.games) not in self.aided:  # At a real table it would have been played.
            self.taken_back.append(TakenBack(len(self.games), "; ".join(map(str, moves))))
        self.mark_aided()
        self.save(turn.draft)
        return ()

    def doubt(self, turn: HandTurn, moves: Moves) -> Para | None:
        """The warning to give before these moves are played, or None.

        Missing an ù, or going móm with a phỏm in hand, always gets one. Other blunders do if ``think_again`` is on.
        """
        view, dialog = turn.start, self.dialog
        if not isinstance(moves[-1], Draw | Eat | Discard) or (turn.hints_taken == HINT_STEPS and moves == turn.best()):
            return None
        if view.can_u:
            return Para(t("play.past_u"), "bad")
        lays = view.has_laid or any(isinstance(move, Lay) for move in moves)
        if view.phase is Phase.LAY and not lays and (melds := known_finish(view.best_finish).melds):
            return Para(t("coach.needless_mom", melds=melds), "bad")
        if not dialog.settings.think_again or Decision(view, moves).forced or not dialog.advisor.ready():
            return None
        if (verdict := dialog.advisor.verdict(Decision(view, moves))).grade != "blunder":
            return None
        why = joined(retry_text(verdict.advice.reason), t("play.blunder", chips=verdict.cost))
        return Para(why, "bad", figures=figures_against(verdict))
