"""The three steps of a hint in a hand: what to think about, the facts, and the move with its reason."""

from tutor.coach import reasons
from tutor.coach.bots import loose_in, may_eat, normal
from tutor.coach.encoding import third_eat_looms
from tutor.coach.options import as_listed
from tutor.coach.search import Pricing
from tutor.rules.analysis import covered
from tutor.rules.cards import points
from tutor.rules.clock import Phase
from tutor.rules.melds import cas_in, extensions, is_ca, openings
from tutor.rules.moves import Discard, Eat, Moves
from tutor.rules.view import View
from tutor.text.language import t
from tutor.text.phrases import capital, joined, moves_text


def think(view: View) -> str:
    may_feed_den = view.phase is not Phase.TAKE and third_eat_looms(view.table) and not view.clock.last_turn
    return joined(reasons.false_eat_text(view), _question(view), t("coach.den_looms") if may_feed_den else None)


def _question(view: View) -> str:
    if view.phase is Phase.TAKE:
        return t("coach.think.take", card=view.table.offer)
    if view.can_u:
        return t("coach.think.u")
    if view.phase is Phase.LAY:
        return t("coach.think.lay" if covered(view.best_finish).placings else "coach.think.nothing_to_lay")
    return t("coach.think.chot" if view.clock.chot else "coach.think.discard")


def facts(view: View) -> str:
    if offer := view.table.offer:
        near = frozenset(card for card in view.hand - view.eaten if is_ca((card, offer)))
        return reasons.eat_text(view) if may_eat(view) else t("kinds.eat.near", card=offer, near=near)
    loose = loose_in(view)
    if view.phase is Phase.LAY or view.can_u:
        finish = covered(view.best_finish)
        fits = openings(view.table_melds) & (view.hand - view.eaten)
        hand = joined(
            t("coach.facts.melds" if finish.melds else "coach.facts.no_melds", melds=finish.melds),
            t("kinds.finish.fits", cards=fits) if fits and finish.placings else None,
        )
        loose = finish.left
    else:
        dead = [ca for ca in cas_in(loose) if not extensions(ca) & view.unseen]
        outs = reasons.live_outs(loose, view)
        hand = joined(
            t("coach.facts.outs", cards=outs) if outs else t("coach.facts.no_outs"),
            t("coach.facts.dead", cas=dead[:2]) if dead else None,
        )
    if view.can_u or view.clock.last_turn:
        return joined(hand, t("coach.facts.left", cards=loose))
    safest = sorted(loose, key=lambda card: (len(reasons.live_cas(card, view)), -card.rank))[:3]
    counts = [t("coach.facts.threat", card=card, count=len(reasons.live_cas(card, view))) for card in safest]
    return joined(hand, t("coach.facts.threats", counts=counts))


def why(view: View, moves: Moves) -> str:
    last = moves[-1]
    if view.phase is Phase.TAKE:
        return reasons.eat_text(view) if isinstance(last, Eat) else reasons.draw_text(view)
    if not isinstance(last, Discard):
        return reasons.u_text(view)
    if view.can_u:
        return reasons.waiting_text(view)
    if view.phase is Phase.DISCARD:
        early = len(reasons.live_cas(last.card, view)) > 3 and not view.table.thrown_by(view.seat)
        danger = t("coach.risk_early", card=last.card) if early else reasons.danger_text(last.card, view)
        return joined(reasons.role_text(last.card, view), danger)
    laid = view.has_laid or len(moves) > 1
    left = t("coach.leaves", points=points(reasons.left_after(view, moves))) if laid else t("coach.mom_anyway")
    return joined(left, reasons.danger_text(last.card, view))


def rationale(view: View, moves: Moves, pricing: Pricing | None) -> str:
    """The reason for a move. With the coach's numbers, it is set against the move that would tempt most."""
    if not view.honest:
        return reasons.false_eat_text(view) or ""
    if pricing is None or len(pricing.options) < 2:
        return why(view, moves)
    usual = as_listed(view, normal(view))
    tempting = next((option for option in pricing.options[1:] if option.moves == usual), None)
    rival = tempting or pricing.options[1]
    named = moves_text(rival.moves if rival.moves[-1] == moves[-1] else rival.moves[-1:], view.table_melds)
    if pricing.equals_best(rival):
        return joined(why(view, moves), t("coach.as_good", rival=named))
    lead = t("coach.lead", rival=named, chips=pricing.cost(rival))
    if view.phase is Phase.TAKE or view.can_u:
        return joined(why(view, moves), lead)
    if tempting:
        return joined(lead, reasons.differences(view, pricing.best, tempting)[0].text)
    # On a laying turn the runner-up is often a move that nobody would think of.
    return joined(why(view, moves), None if view.phase is Phase.LAY else lead)


def advice(view: View, moves: Moves, pricing: Pricing | None = None) -> str:
    return joined(capital(moves_text(moves, view.table_melds)) + ".", rationale(view, moves, pricing))
