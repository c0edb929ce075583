"""The review of a hand: pricing its decisions, and learning from them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from tutor.coach.review import Decision, Verdict, decisions
from tutor.course.position import Question
from tutor.files.hands.record_files import AnyRecord
from tutor.notation.move_reader import read_decision
from tutor.progress.assessment import Assessment
from tutor.rules.clock import Phase
from tutor.rules.moves import Discard, Draw
from tutor.session.dialog import Dialog
from tutor.session.review.assessing import assess, broken_in
from tutor.text.language import t
from tutor.text.phrases import joined

_KIND_BY_PHASE = {Phase.TAKE: "eat-or-draw", Phase.DISCARD: "best-discard", Phase.LAY: "best-lay"}


def open_decisions(record: AnyRecord, seat: int) -> list[Decision]:
    """Each decision in which the seat had a choice, and that hangs on no forgotten card."""
    return [each for each in _decisions(record, seat) if each.view.is_remembered and not each.forced]


def unjudged_decisions(record: AnyRecord, seat: int) -> list[Decision]:
    """Each decision that hangs on a forgotten card. A draw is left out, as there may have been nothing to eat."""
    return [each for each in _decisions(record, seat) if not each.view.is_remembered and each.moves != (Draw(),)]


def _decisions(record: AnyRecord, seat: int) -> Iterator[Decision]:
    return decisions([game.view(seat) for game in record.replay()])


def forgotten_text(record: AnyRecord, seat: int) -> str:
    """Says what the coach did about forgotten cards; empty if there are none."""
    discards, unjudged = record.replay()[-1].table.forgotten_discards, len(unjudged_decisions(record, seat))
    return joined(
        t("review.forgotten_discards", count=discards) if discards else None,
        t("review.unjudged", count=unjudged) if unjudged else None,
    )


def price_hand(dialog: Dialog, record: AnyRecord, seat: int) -> list[Verdict]:
    """The coach's verdict on each decision in which the seat had a choice."""
    open_ones = open_decisions(record, seat)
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


def unaided_verdicts(dialog: Dialog, record: AnyRecord, verdicts: Sequence[Verdict]) -> list[Verdict]:
    """The verdicts on what the learner chose with no help. A move that they were stopped in counts as first tried."""
    first_tries, found = {each.move: each.tried for each in record.taken_back}, []
    for verdict in verdicts:
        view, number = verdict.decision.view, verdict.decision.start + 1
        if number in first_tries:
            found.append(dialog.advisor.verdict(Decision(view, read_decision(first_tries[number], view))))
        elif number not in record.aided:
            found.append(verdict)
    return [each for each in found if each.decision.view.honest]


def learn_from(dialog: Dialog, record: AnyRecord, verdicts: Sequence[Verdict]) -> Assessment | None:
    """Counts a hand towards the learner's level and principles, and brings its mistakes back as puzzles.

    A lesson's hand and an unfinished one give only their mistakes. Returns None if there was no decision.
    """
    if not verdicts:
        return None
    game, unaided = record.replay()[-1], unaided_verdicts(dialog, record, verdicts)
    counts = game.table.clock.phase is Phase.OVER and not record.scripted
    seat = verdicts[0].decision.view.seat
    chips = game.outcome.chips[seat] if game.outcome and counts else None
    assessment = assess(verdicts, unaided if counts else [], chips, len(unjudged_decisions(record, seat)))
    own = [each for each in own_verdicts(record, verdicts) if each.decision.view.honest]
    costs: dict[str, float] = defaultdict(float)
    for verdict in (each for each in own if each.cost):
        costs[verdict.theme] += verdict.cost
    missed = {each.decision.start: each for each in (*own, *unaided) if each.is_mistake}.values()
    puzzles = [(as_puzzle(record, each), broken.id if (broken := broken_in(each)) else each.theme) for each in missed]

    def work() -> None:
        if dialog.learner.hands.note_review(record, costs, assessment):
            for question, theme in puzzles:
                dialog.learner.mistakes.add(question, theme)

    if own or unaided:
        dialog.learner.store.change(work)
    return assessment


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


def cost_text(verdicts: Sequence[Verdict], chips: int | None = None) -> str:
    """What these decisions cost in all. Given the hand's result, it says how much of that was luck."""
    cost = sum(round(verdict.cost, 1) for verdict in verdicts)
    said = t("review.cost", chips=cost) if cost else t("review.no_cost" if verdicts else "review.no_decisions")
    return joined(said, luck_text(chips + cost) if verdicts and chips is not None else None)


def luck_text(luck: float) -> str:
    """What the cards gave or took, as a sentence."""
    return t(f"review.luck.{'good' if luck >= 0.05 else 'bad' if luck <= -0.05 else 'even'}", chips=abs(luck))
