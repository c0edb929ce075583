"""The review of a hand: pricing its decisions, learning from them, and showing them."""

import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from tutor.coach.review import MISTAKE, Verdict, decisions
from tutor.course.position import Question
from tutor.files.hands.records import Record
from tutor.rules.clock import Phase
from tutor.rules.game import Game
from tutor.rules.moves import Discard, Eat
from tutor.session.dialog import Dialog
from tutor.session.review.options import option_table
from tutor.session.screen import Block, Choose, Option, Para, Prompt
from tutor.session.table.views import marked
from tutor.text.findings import shortfall_text
from tutor.text.language import signed, t
from tutor.text.phrases import capital, joined, moves_text, place_text

_KIND_BY_PHASE = {Phase.TAKE: "eat-or-draw", Phase.DISCARD: "best-discard", Phase.LAY: "best-lay"}


def price_hand(dialog: Dialog, record: Record, seat: int) -> list[Verdict]:
    views = [game.view(seat) for game in record.replay()]
    open_ones = [each for each in decisions(views) if not each.forced]
    if open_ones:
        dialog.wait_for_coach()
    verdicts = []
    for done, decision in enumerate(open_ones):
        dialog.front.busy(t("review.working"), done / len(open_ones))
        verdicts.append(dialog.advisor.verdict(decision))
    return verdicts


def own_verdicts(record: Record, verdicts: Sequence[Verdict]) -> list[Verdict]:
    """The decisions that were the learner's own: those made unaided, and those that cost chips in spite of help.

    A record says that a hint was taken, and not whether it was followed. But the coach advises no mistake.
    """
    helped, told = set(record.aided), set(record.prescribed)
    return [each for each in verdicts if each.decision.start + 1 not in (told if each.cost >= MISTAKE else helped)]


def learn_from(dialog: Dialog, record: Record, verdicts: Sequence[Verdict]) -> None:
    """Counts the learner's own decisions towards their habits, and brings the mistakes back as puzzles."""
    own = [each for each in own_verdicts(record, verdicts) if each.decision.view.honest]
    costs: dict[str, float] = defaultdict(float)
    for verdict in own:
        if verdict.cost:
            costs[verdict.shortfall.theme] += verdict.cost
    puzzles = [(_as_puzzle(record, verdict), verdict.shortfall.theme) for verdict in own if verdict.cost >= MISTAKE]

    def work(db: sqlite3.Connection) -> None:
        if dialog.learner.hands.note_review(record, costs):
            for question, theme in puzzles:
                dialog.learner.mistakes.add(question, theme)

    if own:
        dialog.learner.store.change(work)


def _as_puzzle(record: Record, verdict: Verdict) -> Question:
    view = verdict.decision.view
    hand = tuple(sorted(view.hand))
    if verdict.shortfall.theme == "an":  # A false eat, or a bound card thrown: what it needs is the rule.
        return Question(ask="eat" if view.table.offer else "bound", hand=hand, eaten=view.eaten, offer=view.table.offer)
    if view.phase is Phase.DISCARD and not isinstance(verdict.pricing.best.moves[-1], Discard):
        return Question(ask="u", hand=hand, eaten=view.eaten)
    so_far = Record(
        rules=record.rules,
        hands=record.hands,
        stock=record.stock,
        moves=record.moves[: verdict.decision.start],
    )
    return Question(ask=_KIND_BY_PHASE[view.phase], record=so_far)


def cost_text(verdicts: Sequence[Verdict], unaided: bool = False) -> str:
    cost = sum(verdict.cost for verdict in verdicts)
    if not cost:
        return t("review.no_cost" if verdicts else "review.no_decisions")
    return t("review.unaided_cost" if unaided else "review.cost", chips=cost)


def _result_text(game: Game, seat: int) -> str | None:
    outcome = game.outcome
    if outcome is None:
        return None
    if outcome.standings:
        return t(
            "review.came",
            place=place_text(outcome.ranking.index(seat), game.players),
            chips=outcome.chips[seat],
        )
    return t("review.went_u" if outcome.winner == seat else "review.ended", chips=outcome.chips[seat])


def _detail(verdict: Verdict) -> tuple[Block, ...]:
    view, options = verdict.decision.view, verdict.pricing.options
    shown = [options[0], verdict.played if verdict.played is not options[0] else options[1]]
    hand = Para(
        t("review.hand", cards=marked(sorted(view.hand), view.eaten), seen=view.table.face_up - view.hand), "quiet"
    )
    grid = option_table(verdict.pricing, shown, verdict.played)
    if verdict.cost:
        return hand, grid, Para(shortfall_text(verdict.shortfall))
    return (hand, grid, Para(t("review.equal"))) if verdict.grade == "equal" else (hand, grid)


def _headline(verdict: Verdict, aided: bool) -> str:
    decision = verdict.decision
    grade = joined(
        t(f"coach.grade.{verdict.grade}"),
        signed(-verdict.cost, 1) if verdict.cost else None,
        t("review.aided") if aided else None,
    )
    eaten = decision.view.table.offer if decision.moves == (Eat(),) else None
    move = t("play.eat", card=eaten) if eaten else capital(moves_text(decision.moves[-1:]))
    key = "review.laying_line" if decision.view.phase is Phase.LAY else "review.line"
    return t(key, stock=decision.view.clock.stock, move=move, grade=grade)


def show_review(dialog: Dialog, record: Record, seat: int, verdicts: Sequence[Verdict]) -> Record | None:
    """The record up to the decision that the learner wants to try again, if there is one."""
    summary = Para(joined(_result_text(record.replay()[-1], seat), cost_text(verdicts)), "strong")
    aided = set(record.aided) if seat == record.learner else set()
    options = [
        Option(str(number), _headline(verdict, verdict.decision.start + 1 in aided), detail=_detail(verdict))
        for number, verdict in enumerate(verdicts, 1)
    ]
    worst = max(range(len(verdicts)), key=lambda index: verdicts[index].cost, default=0)
    choose = Choose((*options, Option("done", t("review.done"))), start=worst, listed=True)
    answer = dialog.choose(
        Prompt(t("review.title"), (summary,), t("review.question") if verdicts else ""),
        choose,
        otherwise="done",
    )
    if answer == "done":
        return None
    return replace(
        record, learner=seat, moves=record.moves[: verdicts[int(answer) - 1].decision.start], aided=(), prescribed=()
    )
