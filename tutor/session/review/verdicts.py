"""The review of a hand: pricing its decisions, and learning from them."""

from collections import defaultdict
from collections.abc import Sequence

from tutor.coach.review import Verdict, decisions
from tutor.course.position import Question
from tutor.files.hands.record_files import AnyRecord
from tutor.rules.clock import Phase
from tutor.rules.moves import Discard
from tutor.session.dialog import Dialog
from tutor.text.language import t

_KIND_BY_PHASE = {Phase.TAKE: "eat-or-draw", Phase.DISCARD: "best-discard", Phase.LAY: "best-lay"}


def price_hand(dialog: Dialog, record: AnyRecord, seat: int) -> list[Verdict]:
    """The coach's verdict on each decision in which the seat had a choice."""
    views = [game.view(seat) for game in record.replay()]
    open_ones = [each for each in decisions(views) if not each.forced]
    if open_ones:
        dialog.wait_for_coach()
    verdicts = []
    for done, decision in enumerate(open_ones):
        dialog.front.busy(t("review.working"), done / len(open_ones))
        verdicts.append(dialog.advisor.verdict(decision))
    return verdicts


def own_verdicts(record: AnyRecord, verdicts: Sequence[Verdict]) -> list[Verdict]:
    """The verdicts that count towards the learner's habits.

    A good move counts unless it followed a hint or an undo. A mistake counts unless a lesson's script or a stand-in
    bot asked for it, as the coach itself never advises one.
    """
    helped, told = set(record.aided), set(record.prescribed)
    return [each for each in verdicts if each.decision.start + 1 not in (told if each.is_mistake else helped)]


def learn_from(dialog: Dialog, record: AnyRecord, verdicts: Sequence[Verdict]) -> None:
    """Counts the learner's own decisions towards their habits, and brings the mistakes back as puzzles."""
    own = [each for each in own_verdicts(record, verdicts) if each.decision.view.honest]
    costs: dict[str, float] = defaultdict(float)
    for verdict in own:
        if verdict.cost:
            costs[verdict.theme] += verdict.cost
    puzzles = [(as_puzzle(record, verdict), verdict.theme) for verdict in own if verdict.is_mistake]

    def work() -> None:
        if dialog.learner.hands.note_review(record, costs):
            for question, theme in puzzles:
                dialog.learner.mistakes.add(question, theme)

    if own:
        dialog.learner.store.change(work)


def as_puzzle(record: AnyRecord, verdict: Verdict) -> Question:
    """Turns a reviewed decision into a puzzle question, so that it can be asked again."""
    view = verdict.decision.view
    hand = tuple(sorted(view.hand))
    if not view.honest or (
        verdict.cost and verdict.theme == "an"
    ):  # A false eat, or a bound card thrown: what it needs is the rule.
        return Question(ask="eat" if view.table.offer else "bound", hand=hand, eaten=view.eaten, offer=view.table.offer)
    if view.phase is Phase.DISCARD and not isinstance(verdict.pricing.best.moves[-1], Discard):
        return Question(ask="u", hand=hand, eaten=view.eaten)
    return Question(ask=_KIND_BY_PHASE[view.phase], record=record.up_to(verdict.decision.start))


def cost_text(verdicts: Sequence[Verdict], unaided: bool = False) -> str:
    """What these decisions cost in all, as a sentence."""
    cost = sum(round(verdict.cost, 1) for verdict in verdicts)
    if not cost:
        return t("review.no_decisions" if not verdicts else "review.no_unaided_cost" if unaided else "review.no_cost")
    return t("review.unaided_cost" if unaided else "review.cost", chips=cost)
