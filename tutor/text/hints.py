"""The three steps of a hint, which all lead to one move: what to think about, where to look, and the move."""

from tutor.coach.engine.loader import Engine
from tutor.coach.explain import table_facts
from tutor.coach.explain.advice import Advice
from tutor.coach.players.bots import may_eat
from tutor.coach.search.pricing import Parts
from tutor.rules.analysis import known_finish
from tutor.rules.clock import Phase
from tutor.rules.melds import is_ca, openings
from tutor.rules.moves import Discard, Moves
from tutor.rules.view import View
from tutor.text.explanations import against_text, facts_text, move_names, shortfall_text
from tutor.text.language import t
from tutor.text.phrases import capital, joined, moves_text

_ANOTHER_REASON = 0.2
"""An equally good move has its own reason named if it gains this many chips in one part of the accounts."""


def think(advice: Advice) -> str:
    """The first hint: a question to think about. If the coach has found the deciding point, it asks about that."""
    view = advice.view
    den = t("coach.den_looms") if view.phase is not Phase.TAKE and table_facts.third_eat_looms(view) else None
    return joined(facts_text(table_facts.false_eat(view)), _question(advice), den)


def _question(advice: Advice) -> str:
    view = advice.view
    if view.phase is Phase.TAKE:
        return t("coach.think.weigh_eat" if advice.pricing else "coach.think.take", card=view.table.offer)
    if view.can_u:
        return t("coach.think.u")
    laying = view.phase is Phase.LAY
    opening = None
    if laying:
        opening = t("coach.think.lay" if known_finish(view.best_finish).placings else "coach.think.nothing_to_lay")
    if advice.shortfall:
        return joined(opening, t(f"findings.nudge.{advice.shortfall.losses[0].story.heading}"))
    return opening or t("coach.think.discard")


def where_to_look(advice: Advice) -> str:
    """The second hint: the facts that decide, which leave the last step to the learner."""
    view, last = advice.view, advice.moves[-1]
    if offer := view.table.offer:
        if may_eat(view) and advice.facts:
            return facts_text(advice.facts)
        near = frozenset(card for card in view.hand - view.eaten if is_ca((card, offer)))
        return t("kinds.eat.near", card=offer, near=near)
    if not isinstance(last, Discard):
        finish = known_finish(view.best_finish)
        melds = t("coach.facts.melds", melds=finish.melds) if finish.melds else None
        return joined(melds, _fits(view), t("coach.facts.left", cards=finish.left))
    laying = None
    if view.phase is Phase.LAY:
        laid = view.after_all(advice.moves).table.melds_of(view.seat)
        laying = joined(t("coach.facts.melds", melds=laid), _fits(view)) if laid else t("coach.facts.no_melds")
    rival = advice.rival and advice.rival.moves[-1]
    if not (advice.shortfall and isinstance(rival, Discard) and rival != last):
        return joined(laying, t("coach.facts.between", cards=[last.card]), None if laying else facts_text(advice.facts))
    cards = sorted((last.card, rival.card))
    deciding = against_text(advice.shortfall) or facts_text(
        advice.shortfall.losses[0].story.facts[:1], **move_names(advice.shortfall.losses[0])
    )
    return joined(laying, t("coach.facts.between", cards=cards), deciding)


def _fits(view: View) -> str | None:
    fits = openings(view.send_targets) & (view.hand - view.eaten)
    return t("kinds.finish.fits", cards=fits) if fits else None


def _named(moves: Moves, advice: Advice) -> str:
    same_placings = set(moves[:-1]) == set(advice.moves[:-1])
    return moves_text(moves[-1:] if same_placings else moves, advice.view.table_melds)


def _as_good(advice: Advice) -> str | None:
    """A sentence naming a move that is as good as the advised one, and why if the reason differs; None if none is."""
    if not (advice.pricing and advice.equal):
        return None
    gains = {
        name: own - best
        for name, own, best in zip(Parts._fields, advice.equal.parts, advice.pricing.best.parts, strict=True)
    }
    part, rival = max(gains, key=gains.__getitem__), capital(_named(advice.equal.moves, advice))
    told = [loss.part for loss in advice.shortfall.losses[:1]] if advice.shortfall else []
    if gains[part] < _ANOTHER_REASON or part in told:
        return t("coach.as_good", rival=rival)
    return t("coach.as_good_because", rival=rival, gain=t(f"coach.gain.{part}"))


def rationale(advice: Advice) -> str:
    equal = _as_good(advice)
    if not (advice.pricing and advice.rival and advice.shortfall):
        return joined(facts_text(advice.facts), equal)
    lead = t("coach.lead", rival=_named(advice.rival.moves, advice), chips=advice.pricing.cost(advice.rival))
    return joined(lead, shortfall_text(advice.shortfall), equal)


def move_and_reason(advice: Advice) -> str:
    """The third hint: the move, and why."""
    return joined(capital(moves_text(advice.moves, advice.view.table_melds)) + ".", rationale(advice))


def waiting_text(engine: Engine) -> str:
    """What a spinner says while the coach is awaited."""
    return t("session.thinking" if engine.at_hand else "session.compiling")
