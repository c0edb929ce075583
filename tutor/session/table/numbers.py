"""Turning the coach's prices into the figures that a review or a hint shows."""

from collections.abc import Sequence

from tutor.coach.explain.advice import Advice
from tutor.coach.explain.table_facts import free_cas
from tutor.coach.review import Verdict
from tutor.coach.search.pricing import Option, Parts
from tutor.rules.moves import DeclareU, Discard, Moves, Send
from tutor.rules.view import View
from tutor.session.blocks import Para
from tutor.session.figures import ChipsLost, LikelyCards, PricedMove, PricedMoves
from tutor.session.table.views import names_round
from tutor.text import hints
from tutor.text.language import move_text, t
from tutor.text.words import Words

_OPTIONS_SHOWN = 5
_LEAST_CHANCE = 0.0001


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
            round(pricing.best.ev, 1) - round(pricing.cost(option), 1),  # So that the gap shown is the cost shown.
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
    exact = {name: 10 * (own - best) for name, own, best in parts}
    tenths = {name: round(gap) for name, gap in exact.items()}
    # The parts must add up to the cost as it is shown, so those that were rounded furthest make up the difference.
    while missing := -round(10 * round(verdict.cost, 1)) - sum(tenths.values()):
        step = 1 if missing > 0 else -1
        tenths[max(tenths, key=lambda name: step * (exact[name] - tenths[name]))] += step
    causes = [
        (t(f"review.part.{name}"), tenths[name] / 10) for name in sorted(exact, key=exact.__getitem__) if tenths[name]
    ]
    return ChipsLost(
        t("review.where" if max(tenths.values()) <= 0 else "review.net", chips=verdict.cost), tuple(causes)
    )


def likely_cards(verdict: Verdict, names: Sequence[str] = ()) -> LikelyCards:
    """What the cửa dưới may have held at this decision, from what the learner could know."""
    view = verdict.decision.view
    name = names_round(view.seat, view.clock.players, names)[view.clock.after(view.seat)]
    return LikelyCards(t("review.may_hold", name=name), tuple(verdict.pricing.holds.items()))


def figures_for(advice: Advice) -> tuple[PricedMoves, ...]:
    """The best few options side by side, if the coach has priced them."""
    return (priced_moves(advice, most=_OPTIONS_SHOWN),) if advice.pricing else ()


def figures_against(verdict: Verdict) -> tuple[ChipsLost, ...]:
    """The figures that may be shown before a retry, as they do not name the better move."""
    return (lost,) if (lost := chips_lost(verdict)) else ()


def advice_note(advice: Advice) -> Para:
    """The move with its reason, and the figures behind it."""
    return Para(hints.move_and_reason(advice), "hint", figures=figures_for(advice))
