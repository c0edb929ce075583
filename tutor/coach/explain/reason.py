"""The short reason why one move beats another: a principle where the rollouts bear it out, or else their own cause."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from tutor.coach.engine.encoding import cards_of, mask
from tutor.coach.explain import contrasts, table_facts
from tutor.coach.explain.contrasts import Line
from tutor.coach.explain.findings import Cause, Facts, ShortReason, fact, telling
from tutor.coach.kernel import accounts
from tutor.coach.playbook import counting
from tutor.coach.playbook.judging import ByTheBook
from tutor.coach.playbook.principles import BY_ID, PLAYBOOK, READING, Principle
from tutor.coach.search.pricing import Pricing
from tutor.rules.clock import Phase
from tutor.rules.moves import Moves

if TYPE_CHECKING:
    from tutor.coach.explain.comparison import Comparison

_CAUSES = {
    counting.KEEP_PHOM: (Cause.OUTS, Cause.POINTS, Cause.SENDS),
    counting.LAY_AND_SEND: (Cause.OUTS, Cause.POINTS, Cause.SENDS),
    counting.OUTS: (Cause.OUTS,),
    counting.THIRD_CARD: (Cause.EATEN,),
    counting.SAFEST: (Cause.EATEN,),
    counting.SAFE_ENOUGH: (Cause.EATEN,),
    counting.SMALL: (Cause.POINTS,),
    counting.HIGHEST: (Cause.POINTS,),
}
"""How each test is supposed to win chips. Eating and going ù may do so in any way."""
_NEARLY_THE_LARGEST = 0.7
"""A cause may be named if it carries this share of the chips that the largest cause does."""
_CLOSE_CALL = 0.3
"""Chips. A smaller gap is no mistake, and is not explained unless the cards show it plainly."""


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
    measured = _by_the_rollouts(book, both, None) if both else ShortReason(moves, against)
    if both:  # Of the principles that the rollouts bear out, the one whose cause carries most chips comes first.
        kept = [each for each in kept if _borne_out(each, both) or measured.cause in _causes_of(each)]
        kept.sort(key=lambda each: -_carried_by(each, both))
    for principle in kept:
        if facts := _facts_of(principle, book, better, worse):
            blind = ByTheBook(view, reading=False)
            by_reading = blind.fault(principle, moves) >= blind.fault(principle, against)
            by_reading &= any(each.code in ("surely_tied", "tied_ca", "only_runs", "only_pairs") for each in facts)
            cited, also = READING if by_reading else principle, _on_safety(_causes_of(principle), both)
            return ShortReason(moves, against, facts, cited, theme=principle.theme, aside=also)
    return measured


def _causes_of(principle: Principle) -> tuple[Cause, ...]:
    return _CAUSES.get(principle.test, tuple(Cause))


def _carried_by(principle: Principle, both: "Comparison") -> float:
    """The chips that are won in the way that the principle says."""
    return sum(max(both.causes[cause], 0) for cause in _causes_of(principle))


def _borne_out(principle: Principle, both: "Comparison") -> bool:
    """Whether no other cause carries many more chips than the principle's own."""
    others = (chips for cause, chips in both.causes.items() if cause not in _causes_of(principle))
    return _carried_by(principle, both) > _NEARLY_THE_LARGEST * max([0, *others])


def _on_safety(told: tuple[Cause, ...], both: "Comparison | None") -> Facts:
    """A word on which discard is safer, if that matters much and the causes ``told`` leave it out."""
    if not (both and both.ahead.discard and both.behind.discard) or Cause.EATEN in told:
        return ()
    lead, gap = both.lead(accounts.EATEN_NOW), both.ahead.option.ev - both.behind.option.ev
    if lead > gap / 3 and contrasts.by_safety(both.view, both.ahead, both.behind):
        return (telling("also_safer", card=both.ahead.discard),)
    if -lead > max(gap / 2, 0.2):
        return (telling("worth_the_risk", card=both.ahead.discard),)
    at_stake = both.view.clock.chot_can_be_eaten or table_facts.third_eat_looms(both.view)
    alike = abs(both.ahead.option.eaten - both.behind.option.eaten) < 0.05
    return (telling("no_safer", card=both.behind.discard),) if at_stake and alike and told == (Cause.POINTS,) else ()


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
    return facts[principle.test]() if principle.test in facts else contrasts.by_safety(view, better, worse)


def _by_the_rollouts(book: ByTheBook, both: "Comparison", waived: Principle | None) -> ShortReason:
    """The largest cause that the cards can show. If none can, the reason says that many small things add up."""
    from tutor.coach.explain.causes import facts_for

    view, largest = book.view, max(both.causes.values())
    named = [(cause, facts_for(cause, both)) for cause, chips in both.causes.items() if chips >= largest / 2]
    # A send that is certain is the plainest of causes, and one that rests on no card in sight the least so.
    named.sort(key=lambda each: sum((one.code == "fits_unseen") - (one.details.get("sure") == 1) for one in each[1]))
    cause, facts = next((each for each in named if each[1]), (next(iter(both.causes)), Facts()))
    theme = "an-hay-boc" if view.phase is Phase.TAKE else "u" if view.can_u else cause.value
    if cause is Cause.OUTS and theme == cause.value:
        theme = "u" if any(each.code.startswith("waits_for") for each in facts) else "danh"
    elif cause is Cause.EATEN and theme == cause.value and view.clock.chot:
        theme = "chot-an-toan"
    other, gap = both.behind.discard, both.ahead.option.ev - both.behind.option.ev
    if other and other != both.ahead.discard and gap < _CLOSE_CALL and _slight(facts, gap):
        return ShortReason(
            both.ahead.moves, both.behind.moves, (telling("close", card=other),), cause=cause, theme=theme
        )
    aside = (
        (_given_up(waived, cause, book, both) or _on_safety((cause,), both))
        if facts and facts[-1].code != "cheap_now"
        else ()
    )
    if waived and waived.test == counting.KEEP_PHOM and both.ahead.discard in both.behind.sent:
        waived = BY_ID["lay-and-send"]
    facts = facts or (fact(f"slightly.{cause.name.lower()}"),)
    return ShortReason(both.ahead.moves, both.behind.moves, facts, None, waived, cause, theme, aside=aside)


def _slight(facts: Facts, gap: float) -> bool:
    """Whether these facts, given for a small gap, would teach a rule that does not carry over to other hands."""
    codes = {each.code for each in facts}
    if gap < _CLOSE_CALL * 2 / 3:
        return codes.isdisjoint(("saved_for_chot", "safe", "fits_eaten", "waits_for_u"))
    return not codes or not codes.isdisjoint(("heavier", "prospects", "fits_unseen", "only_some", "count_misleads"))


def _given_up(waived: Principle | None, cause: Cause, book: ByTheBook, both: "Comparison") -> Facts:
    """What the better move pays for leaving the principle, unless the cause has weighed that already."""
    card, other = both.ahead.discard, both.behind.discard
    if not (waived and card and other) or cause in _causes_of(waived):
        return ()
    if waived.test == counting.OUTS:
        lost = counting.outs_lost(mask([card]), book.glance) & ~counting.outs_lost(mask([other]), book.glance)
        return (telling("worth_outs", cards=cards_of(lost)),)
    if waived.test in (counting.SMALL, counting.HIGHEST):
        return (telling("worth_points", points=other.rank - card.rank),) if other.rank - card.rank > 2 else ()
    riskier = _causes_of(waived) == (Cause.EATEN,) and both.ahead.option.eaten > both.behind.option.eaten + 0.05
    return (telling("worth_the_risk", card=card),) if riskier else ()
