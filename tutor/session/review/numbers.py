"""From the coach's pricing to the findings that a review or a hint shows."""

from collections.abc import Sequence

from tutor.coach.review import Verdict
from tutor.coach.search.pricing import Option, Parts, Pricing
from tutor.rules.moves import Discard
from tutor.session.review.findings import ChipsLost, LikelyCards, PricedMove, PricedMoves
from tutor.session.table.views import names_round
from tutor.text.language import t
from tutor.text.phrases import moves_text

_WORTH_SHOWING = 0.05
"""Chips. Anything less would be shown as 0.0."""


def priced_moves(pricing: Pricing, options: Sequence[Option], played: Option | None = None) -> PricedMoves:
    """These options of a decision, side by side."""
    turns = [option.moves for option in options if len(option.moves) > 1]
    shared = [move for move in turns[0][:-1] if all(move in turn for turn in turns)] if turns else []
    if any(isinstance(option.moves[0], Discard) for option in options):
        shared = []
    moves = tuple(
        PricedMove(
            moves_text([move for move in option.moves if move not in shared]),
            option.ev,
            option.ci,
            option.eaten if isinstance(option.moves[-1], Discard) else None,
            option.u,
            option.mom,
            best=option is pricing.best,
            played=option is played,
        )
        for option in options
    )
    return PricedMoves(moves, moves_text(shared))


def chips_lost(verdict: Verdict) -> ChipsLost | None:
    """How the move that was played differs from the best, cause by cause. None if it cost nothing."""
    if not verdict.cost:
        return None
    parts = zip(Parts._fields, verdict.played.parts, verdict.pricing.best.parts, strict=True)
    gaps = sorted((own - best, name) for name, own, best in parts)
    causes = [(t(f"review.part.{name}"), gap) for gap, name in gaps if abs(gap) >= _WORTH_SHOWING]
    return ChipsLost(t("review.where", chips=verdict.cost), tuple(causes)) if causes else None


def likely_cards(verdict: Verdict) -> LikelyCards:
    """What the cửa dưới may have held at this decision, from what the learner could know."""
    view = verdict.decision.view
    name = names_round(view.seat, view.clock.players)[view.clock.after(view.seat)]
    return LikelyCards(t("review.may_hold", name=name), tuple(verdict.pricing.holds.items()))
