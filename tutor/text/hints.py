"""The three steps of a hint, which all lead to one move: the principle, the cards that it picks out, and the move."""

from tutor.coach.engine.loader import Engine
from tutor.coach.explain import table_facts
from tutor.coach.explain.advice import Advice
from tutor.coach.players.bots import may_eat
from tutor.rules.analysis import known_finish
from tutor.rules.cards import Cards
from tutor.rules.clock import Phase
from tutor.rules.melds import is_ca, openings
from tutor.rules.moves import Discard, Lay, Moves
from tutor.rules.view import View
from tutor.text.explanations import OVERSIGHTS, against_text, facts_text, names_the_lay, principle_text, reason_text
from tutor.text.language import t
from tutor.text.phrases import capital, joined, moves_text


def think(advice: Advice) -> str:
    """The first hint: the principle that decides, or else a question to think about."""
    view, reason = advice.view, advice.reason
    if not view.honest:
        return facts_text(table_facts.false_eat(view))
    if view.phase is Phase.TAKE and not reason.principle:
        return t("coach.think.weigh_eat" if may_eat(view) else "coach.think.take", card=view.table.offer)
    placing = "coach.think.lay" if _laid_in(advice.moves) else "coach.think.send"
    lay = t(placing) if view.phase is Phase.LAY and len(advice.moves) > 1 else None
    return joined(lay, principle_text(reason) or t("coach.think.equal" if reason.as_good else "coach.think.discard"))


def where_to_look(advice: Advice) -> str:
    """The second hint: the cards that the principle picks out, which leave the last step to the learner."""
    view, reason, last = advice.view, advice.reason, advice.moves[-1]
    if offer := view.table.offer:
        if may_eat(view) and reason.facts:
            return facts_text(reason.facts[:1])
        near = frozenset(card for card in view.hand - view.eaten if is_ca((card, offer)))
        return t("kinds.eat.near", card=offer, near=near)
    if not isinstance(last, Discard):
        finish = known_finish(view.best_finish)
        melds = t("coach.facts.melds", melds=finish.melds) if finish.melds else None
        return joined(melds, _fits(view), t("coach.facts.left", cards=finish.left))
    laying = None
    if view.phase is Phase.LAY:
        laid = _laid_in(advice.moves)
        laying = joined(t("coach.facts.melds", melds=laid) if laid else None, _fits(view))
        laying = laying if laid or view.has_laid else t("coach.facts.no_melds")
    compared = (moves[-1] for moves in (advice.moves, reason.against, reason.as_good) if moves)
    cards = frozenset(move.card for move in compared if isinstance(move, Discard))
    return joined(laying, t("coach.facts.between", cards=cards), against_text(reason))


def _laid_in(moves: Moves) -> list[Cards]:
    return [move.cards for move in moves if isinstance(move, Lay)]


def _fits(view: View) -> str | None:
    fits = openings(view.send_targets) & (view.hand - view.eaten)
    return t("kinds.finish.fits", cards=fits) if fits else None


def move_and_reason(advice: Advice) -> str:
    """The third hint: the move, and why. The reason itself may name only the move's last step."""
    placings = advice.moves[:-1]
    told = not placings or (names_the_lay(advice.reason) and not advice.reason.says(*OVERSIGHTS))
    return joined(
        None if told else capital(moves_text(placings, advice.view.table_melds)) + ".", reason_text(advice.reason)
    )


def for_a_newcomer(advice: Advice, gives_the_move: bool) -> str:
    """A hint on a lesson's discard that needs no principle, as the first chapter has taught none yet."""
    if gives_the_move:
        return capital(moves_text(advice.moves, advice.view.table_melds)) + "."
    return t("coach.think.lay" if _laid_in(advice.moves) else "coach.think.discard")


def waiting_text(engine: Engine) -> str:
    """What a spinner says while the coach is awaited."""
    return t("session.thinking" if engine.at_hand else "session.compiling")
