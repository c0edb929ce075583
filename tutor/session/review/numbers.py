"""Turning the coach's prices into the figures that a review or a hint shows."""

from collections.abc import Sequence

from tutor.coach.explain.advice import Advice
from tutor.coach.explain.table_facts import free_cas
from tutor.coach.review import Verdict
from tutor.coach.search.pricing import Option, Parts
from tutor.rules.moves import DeclareU, Discard, Moves, Send
from tutor.rules.view import View
from tutor.session.blocks import Block, Para
from tutor.session.figures import ChipsLost, LikelyCards, PricedMove, PricedMoves
from tutor.session.table.views import names_round
from tutor.text import hints
from tutor.text.language import move_text, t
from tutor.text.words import Words

_OPTIONS_SHOWN = 5
_LEAST_CHANCE = 0.0001
_WORTH_SHOWING = 0.05
"""Chips. Anything less would be shown as 0.0."""


def priced_moves(advice: Advice, played: Option | None = None, most: int | None = None) -> PricedMoves:
    """The moves of a decision, ready to show. ``most`` keeps only that many, plus any that the explanation names."""
    pricing = advice.pricing
    assert pricing is not None
    against = advice.reason.against if played in (None, pricing.best) else None
    rival = against and pricing.of(against)
    options = [each for place, each in enumerate(pricing.options) if not most or place < most or each is rival]
    turns = [_steps(option.moves) for option in options if option.moves != (DeclareU(),)]
    shared = [step for turn in turns[:1] for step in turn[:-1] if all(step in each for each in turns)]
    moves = tuple(
        PricedMove(
            Words("; ").join(step for step in _steps(option.moves) if step not in shared),
            option.ev,
            option.ci,
            _chance_eaten(option, advice.view),
            option.u,
            option.mom,
            best=option is pricing.best,
            played=option is played,
            rival=option is rival,
        )
        for option in options
    )
    return PricedMoves(moves, Words("; ").join(shared))


def _chance_eaten(option: Option, view: View) -> float | None:
    """The chance that the option's discard is eaten. It is 0 only if that is impossible, not merely rare."""
    last = option.moves[-1]
    if not isinstance(last, Discard):
        return None
    could_be = not view.clock.last_turn and free_cas(last.card, view)
    return max(option.eaten, _LEAST_CHANCE) if could_be else option.eaten


def _steps(moves: Moves) -> list[str]:
    """A short phrase for each move, with all the sends merged into one."""
    sent = frozenset(move.card for move in moves if isinstance(move, Send))
    *lays, last = (move_text(move) for move in moves if not isinstance(move, Send))
    return [*lays, *([t("review.sends", cards=sent)] if sent else []), last]


def chips_lost(verdict: Verdict) -> ChipsLost | None:
    """How the move that was played differs from the best, cause by cause. None if it cost nothing."""
    if not verdict.cost:
        return None
    parts = zip(Parts._fields, verdict.played.parts, verdict.pricing.best.parts, strict=True)
    gaps = sorted((own - best, name) for name, own, best in parts)
    causes = [(t(f"review.part.{name}"), gap) for gap, name in gaps if abs(gap) >= _WORTH_SHOWING]
    return ChipsLost(t("review.where", chips=verdict.cost), tuple(causes)) if causes else None


def likely_cards(verdict: Verdict, names: Sequence[str] = ()) -> LikelyCards:
    """What the cửa dưới may have held at this decision, from what the learner could know."""
    view = verdict.decision.view
    name = names_round(view.seat, view.clock.players, names)[view.clock.after(view.seat)]
    return LikelyCards(t("review.may_hold", name=name), tuple(verdict.pricing.holds.items()))


def advice_blocks(advice: Advice) -> list[Block]:
    """The move with its reason, and the best few options side by side."""
    numbers = [priced_moves(advice, most=_OPTIONS_SHOWN)] if advice.pricing else []
    return [Para(hints.move_and_reason(advice), "hint"), *numbers]
