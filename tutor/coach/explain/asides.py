"""What a reason says beside its main cause: a second cause, the risk, and what an exception gives up."""

from typing import TYPE_CHECKING

from tutor.coach.engine.encoding import cards_of, mask
from tutor.coach.explain import contrasts, table_facts
from tutor.coach.explain.findings import Cause, Facts, ShortReason, causes_of, fact, telling
from tutor.coach.explain.table_facts import cheap_eat, free_cas, likely_cas
from tutor.coach.kernel import accounts
from tutor.coach.playbook import counting
from tutor.coach.playbook.judging import ByTheBook
from tutor.coach.playbook.principles import Principle
from tutor.coach.search.pricing import CLOSE
from tutor.rules.melds import melds_in

if TYPE_CHECKING:
    from tutor.coach.explain.comparison import Comparison

_NARROW = 0.25
"""Chips. A smaller gap is shown as no mistake."""
_PLAIN = ("waits", "can_send", "fits_laid", "fits_eaten", "saved_for_chot")
"""How the codes begin of the facts that need no other beside them."""


def aside(reason: ShortReason, told: tuple[Cause, ...], both: "Comparison", lost: Facts = ()) -> Facts:
    """What to add to a reason that has ``told`` these causes. ``lost`` is what it gives up."""
    view = both.view
    second = _edge(both, told, max(both.carried_by(told) / 2, CLOSE))
    if reason.says("highest_free", "highest_spare") and second and second[0].code == "sheds":
        second = ()
    if not reason.says("waits_for_u", "waits_for_tron") and both.lead(accounts.U) > both.gap / 4:
        second = contrasts.for_u(view, both.ahead, both.behind)[:1] * (Cause.OUTS not in told) or second
    needs_a_meld = told == (Cause.OUTS,) and not melds_in(view.hand) and both.lead(accounts.MOM) > both.gap / 2
    said = (*(fact("no_meld_yet"),) * (needs_a_meld and not view.has_laid), *second, *lost)
    said += tuple(each for each in _on_the_risk(told, both) if each not in said)
    if both.ahead.discard and any(each.code == "safe" for each in said) and not reason.says("surely_tied"):
        said += tuple(each._replace(telling=True) for each in table_facts.ties(both.ahead.discard, view))
    return (*said, telling("narrowly")) if both.gap < _NARROW else said


def for_and_against(both: "Comparison") -> Facts:
    """For two moves that are close, what speaks for each; nothing unless the cards show it for the better one."""
    own, other = _edge(both, (), max(both.causes.values())), _edge(both.reversed(), (), CLOSE)
    return (*own, telling("against_that"), *other) if own and other else own


def _edge(both: "Comparison", told: tuple[Cause, ...], least: float) -> Facts:
    """One sentence on the largest cause that is not ``told``, carries at ``least`` so many chips, and can be seen."""
    from tutor.coach.explain.causes import facts_for  # It loads numpy, which only the coach brings.

    card, other = both.ahead.discard, both.behind.discard
    if not (card and other) or card == other:
        return ()
    for cause in (each for each, chips in both.causes.items() if each not in told and chips >= least):
        if cause is Cause.EATEN and contrasts.by_safety(both.view, both.ahead, both.behind):
            return (telling("safer" if free_cas(card, both.view) else "safe", card=card),)
        if cause is Cause.POINTS and (shed := both.behind.points - both.ahead.points) > 2 * bool(told):
            return (telling("sheds", card=card, points=shed),)
        one_sided = cause is Cause.OUTS and len(both.ahead.outs) <= len(both.behind.outs)
        facts = () if one_sided or cause in (Cause.EATEN, Cause.POINTS) else facts_for(cause, both)[:1]
        if facts and facts[0].code.startswith(_PLAIN) and facts[0].code != "waits_for_a_tai":
            return facts
    return ()


def _on_the_risk(told: tuple[Cause, ...], both: "Comparison") -> Facts:
    """A word on being eaten, where the causes ``told`` leave it out and a player would ask about it."""
    view, card, other = both.view, both.ahead.discard, both.behind.discard
    if not (card and other) or card == other or Cause.EATEN in told:
        return ()
    more_eaters = len(likely_cas(card, view)) - len(likely_cas(other, view))
    more_eaten = both.ahead.option.eaten - both.behind.option.eaten
    at_stake = view.clock.chot_can_be_eaten or table_facts.third_eat_looms(view)
    if not at_stake:
        costly = more_eaters > 0 and -both.lead(accounts.EATEN_NOW) > max(both.gap / 2, 0.2)
        return (telling("cheap_risk", card=card, chips=chips),) if costly and (chips := cheap_eat(view)) else ()
    if not (cas := free_cas(card, view)) or (more_eaters < 0 and more_eaten < 0):
        return (telling("safer" if cas else "safe", card=card),)
    if more_eaters <= 0 and more_eaten < 0.03:
        return (telling("no_safer", card=other),)
    return (telling("worth_the_risk" if len(cas) <= 2 else "worth_many", card=card, cas=cas, count=len(cas)),)


def given_up(waived: Principle | None, cause: Cause, book: ByTheBook, both: "Comparison") -> Facts:
    """What the better move pays for leaving the principle, unless the cause has weighed that already."""
    card, other = both.ahead.discard, both.behind.discard
    if not (waived and card and other):
        return ()
    if waived.test == counting.KEEP_PHOM:
        return contrasts.regrouped(both.ahead, both.behind)
    if waived.test == counting.OUTS and cause is not Cause.OUTS:
        lost = counting.outs_lost(mask([card]), book.glance) & ~counting.outs_lost(mask([other]), book.glance)
        winning = both.ahead.leaving(1)
        return (telling("still_waits", cards=winning) if winning else telling("worth_outs", cards=cards_of(lost)),)
    held = both.ahead.points - both.behind.points
    heavier = causes_of(waived) == (Cause.POINTS,) and cause is not Cause.POINTS and held > 2
    return (telling("worth_points", points=held),) if heavier else ()
