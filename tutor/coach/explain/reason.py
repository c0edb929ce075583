"""The short reason why one move beats another: a principle where the rollouts bear it out, or else their own cause."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from tutor.coach.explain import contrasts, table_facts
from tutor.coach.explain.asides import aside, for_and_against, given_up
from tutor.coach.explain.contrasts import Line
from tutor.coach.explain.findings import GUESSES, Cause, Facts, ShortReason, causes_of, fact, telling
from tutor.coach.playbook import counting
from tutor.coach.playbook.judging import ByTheBook
from tutor.coach.playbook.principles import BY_ID, PLAYBOOK, READING, Principle
from tutor.coach.search.pricing import Pricing
from tutor.rules.clock import Phase
from tutor.rules.moves import Moves
from tutor.rules.view import View

if TYPE_CHECKING:
    from tutor.coach.explain.comparison import Comparison

_NEARLY_THE_LARGEST = 0.7
"""A cause may be named if it carries this share of the chips that the largest cause does."""
_CLOSE_CALL = 0.3
"""Chips. A smaller gap is no mistake, and is not explained unless the cards show it plainly."""
_READS = ("surely_tied", "tied_ca", "only_pairs", "only_run", "only_runs")
"""The facts that come from reading the table."""


def reason_for(book: ByTheBook, moves: Moves, against: Moves, pricing: Pricing | None) -> ShortReason:
    """Why ``moves`` beats ``against``. With no pricing, it is the playbook's word alone."""
    view, both = book.view, None
    better, worse = Line(view, moves), Line(view, against)
    if not worse.view.honest:
        return ShortReason(moves, against, table_facts.false_eat(worse.view), theme="an")
    if pricing:
        from tutor.coach.explain.comparison import Comparison  # It loads numpy, which only the coach brings.

        both = Comparison(pricing.playouts, pricing.of(moves), pricing.of(against))
    deciding = book.deciding(moves, against)
    if deciding and book.fault(deciding, moves) > book.fault(deciding, against):
        return _by_the_rollouts(book, both, deciding) if both else ShortReason(moves, against)
    kept = [
        each for each in PLAYBOOK if book.fault(each, moves) < book.fault(each, against) and book.follows(each, moves)
    ]
    if both:  # Of the principles that the rollouts bear out, the one whose cause carries most chips comes first.
        shown = _largest_shown(both)[0]
        kept = [each for each in kept if _borne_out(each, both) or shown in causes_of(each)]
        kept.sort(key=lambda each: -both.carried_by(causes_of(each)))
    for principle in kept:
        if facts := _facts_of(principle, book, better, worse):
            reason = ShortReason(moves, against, facts, principle, theme=principle.theme)
            blind = ByTheBook(view, reading=False)
            if reason.says(*_READS) and blind.fault(principle, moves) >= blind.fault(principle, against):
                reason = reason._replace(principle=READING)
            elif reason.says("can_send"):
                reason = reason._replace(principle=BY_ID["lay-and-send"])
            return reason._replace(aside=aside(reason, causes_of(principle), both)) if both else reason
    return _by_the_rollouts(book, both, None) if both else ShortReason(moves, against)


def _borne_out(principle: Principle, both: "Comparison") -> bool:
    """Whether no other cause carries many more chips than the principle's own."""
    others = (chips for cause, chips in both.causes.items() if cause not in causes_of(principle))
    return both.carried_by(causes_of(principle)) > _NEARLY_THE_LARGEST * max([0, *others])


def _facts_of(principle: Principle, book: ByTheBook, better: Line, worse: Line) -> Facts:
    view = book.view
    facts: dict[int, Callable[[], Facts]] = {
        counting.GO_U: lambda: (table_facts.u_now(view),),
        counting.EAT: lambda: table_facts.for_eating(view),
        counting.LAY_AND_SEND: lambda: contrasts.oversight(view, better, worse),
        counting.KEEP_PHOM: lambda: contrasts.out_of_a_meld(view, better, worse),
        counting.OUTS: lambda: contrasts.by_outs(book, better, worse),
        counting.HIGHEST: lambda: contrasts.the_highest(book, better) or contrasts.by_weight(better, worse),
    }
    if principle.test == counting.SMALL and better.discard and worse.discard:
        small, large = worse.discard, better.discard
        return fact("small", card=small, points=small.rank), telling("large", card=large, points=large.rank)
    if principle.test in facts:
        return facts[principle.test]()
    safer = contrasts.by_safety(view, better, worse)
    return (table_facts.third_eat(view), *safer) if safer and table_facts.third_eat_looms(view) else safer


def _largest_shown(both: "Comparison") -> tuple[Cause, Facts]:
    """The largest cause that the cards can show, with its facts; or else the largest of all, with none."""
    from tutor.coach.explain.causes import facts_for

    largest = max(both.causes.values())
    named = [(cause, facts_for(cause, both)) for cause, chips in both.causes.items() if chips >= largest / 2]
    weights = {cause: both.causes[cause] * _plainness(facts) for cause, facts in named}
    named.sort(key=lambda each: -weights[each[0]])
    return next((each for each in named if each[1]), (next(iter(both.causes)), Facts()))


def _plainness(facts: Facts) -> float:
    """A send that is certain is the plainest of causes, and a guess the least so."""
    codes = {"sure" if each.details.get("sure") else each.code for each in facts}
    return 2.0 if "sure" in codes else 0.5 if "fits_unseen" in codes else 0.8 if "hunch" in codes else 1.0


def _by_the_rollouts(book: ByTheBook, both: "Comparison", waived: Principle | None) -> ShortReason:
    """The reason that the rollouts give, where no principle does. ``waived`` is the one that the move goes against."""
    cause, facts = _largest_shown(both)
    reason = ShortReason(both.ahead.moves, both.behind.moves, facts, cause=cause, theme=_theme(book.view, cause, facts))
    other = both.behind.discard
    if other and other != both.ahead.discard and both.gap < _CLOSE_CALL and _slight(reason, both.gap):
        return reason._replace(facts=(telling("close", card=other),), aside=for_and_against(both))
    if facts and not reason.says("cheap_now"):
        reason = reason._replace(aside=aside(reason, (cause,), both, given_up(waived, cause, book, both)))
    if waived and waived.test == counting.KEEP_PHOM and both.ahead.discard in both.behind.sent:
        waived = BY_ID["lay-and-send"]
    return reason._replace(facts=facts or (telling(f"slightly.{cause.name.lower()}"),), waived=waived)


def _theme(view: View, cause: Cause, facts: Facts) -> str:
    if view.phase is Phase.TAKE or view.can_u:
        return "u" if view.can_u else "an-hay-boc"
    if cause is Cause.OUTS:
        return "u" if any(each.code.startswith("waits_for") for each in facts) else "danh"
    return "chot-an-toan" if cause is Cause.EATEN and view.clock.chot else str(cause.value)


def _slight(reason: ShortReason, gap: float) -> bool:
    """Whether this reason, given for a small gap, would teach a rule that does not carry over to other hands."""
    if gap < _CLOSE_CALL * 2 / 3:
        return not reason.says("saved_for_chot", "safe", "fits_eaten", "waits_for_u")
    return not reason.facts or reason.says("heavier", "sheds", "only_some", "needs", "likeliest", *GUESSES)
