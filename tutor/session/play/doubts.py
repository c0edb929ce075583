"""When the tutor stops the learner before a move and asks "think again?"."""

from tutor.coach.review import Decision
from tutor.rules.analysis import known_finish
from tutor.rules.clock import Phase
from tutor.rules.moves import Discard, Draw, Eat, Lay
from tutor.session.dialog import Dialog
from tutor.text.explanations import shortfall_text_for_a_retry
from tutor.text.language import t
from tutor.text.phrases import joined


def doubt(dialog: Dialog, decision: Decision) -> str | None:
    """Why the learner should think again, if they should.

    Passing an ù and going móm with a phỏm in hand are always doubted; a blunder, unless that is turned off.
    """
    view, moves = decision.view, decision.moves
    if not isinstance(moves[-1], Draw | Eat | Discard):
        return None
    if view.can_u:
        return t("play.past_u")
    lays_nothing = view.phase is Phase.LAY and not view.has_laid and not any(isinstance(move, Lay) for move in moves)
    if lays_nothing and (melds := known_finish(view.best_finish).melds):
        return t("coach.needless_mom", melds=melds)
    if not dialog.settings.think_again or decision.forced or not dialog.advisor.ready():
        return None
    verdict = dialog.advisor.verdict(decision)
    if verdict.grade != "blunder":
        return None
    return joined(t("play.blunder", chips=verdict.cost), shortfall_text_for_a_retry(verdict.shortfall))
