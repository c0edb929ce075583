"""Puts the coach's reasons into sentences."""

from collections.abc import Iterable

from tutor.coach.explain.findings import Cause, Fact, Finding, ShortReason, causes_of
from tutor.rules.moves import Discard, Moves
from tutor.text.language import t
from tutor.text.phrases import capital, joined, moves_text
from tutor.text.playbook import name_of, text_of

MOST_WORDS = 45
OVERSIGHTS = ("not_laid", "not_sent", "better_lay")


def facts_text(facts: Iterable[Fact]) -> str:
    """Facts as sentences."""
    return joined(*map(_fact_text, facts))


def _fact_text(fact: Fact) -> str:
    details = dict(fact.details)
    if who := details.get("who"):
        details["who"] = t(f"findings.seat.{who}")
    return t(f"findings.fact.{fact.code}", **details)


def _move_name(moves: Moves, beside: Moves) -> str:
    """Names a move by its last step, or by the rest if the move beside it ends alike."""
    if moves[-1] == beside[-1]:
        return t("findings.move.this_way", moves=moves_text(moves[:-1] or moves))
    return t(f"findings.move.{moves[-1].verb}", **vars(moves[-1]))


def _head(reason: ShortReason) -> str | None:
    """The sentence that gives the move. An oversight needs none, and neither does a principle that is the move."""
    last, other = reason.moves[-1], reason.against and reason.against[-1]
    if reason.says(*OVERSIGHTS) or (reason.principle and not isinstance(last, Discard)):
        return None
    if other == last:
        return capital(moves_text(reason.moves)) + "."
    if isinstance(last, Discard) and isinstance(other, Discard) and not reason.says("close"):
        move = t("findings.head.instead", card=last.card, other=other.card)
    else:
        move = t(f"findings.head.{last.verb}", **vars(last))
    return joined(capital(moves_text(reason.moves[:-1])) + "." if names_the_lay(reason) else None, move)


def names_the_lay(reason: ShortReason) -> bool:
    """Whether the reason gives the lays and sends too, as it does where the other move has different ones."""
    return bool(reason.moves[:-1] and reason.against and set(reason.moves[:-1]) != set(reason.against[:-1]))


def _label(reason: ShortReason) -> str | None:
    if reason.principle:
        return t("findings.named", name=name_of(reason.principle))
    if reason.waived and reason.cause in (Cause.EATEN, Cause.OUTS) and causes_of(reason.waived) == (reason.cause,):
        return t(f"findings.miscount.{reason.cause.name.lower()}")  # The principle's aim holds, but its count fails.
    return t("findings.exception", name=name_of(reason.waived)) if reason.waived else None


def reason_text(reason: ShortReason) -> str:
    """The short reason: the move, the principle's name, and the cards. If it runs long, the extras are left out."""
    if reason.as_good:
        return joined(_head(reason), t("findings.as_good", Move=capital(_move_name(reason.as_good, reason.moves))))
    waits = (each for each in reason.higher if each.code.startswith("waits_for"))  # A wait for ù comes first.
    wait = () if reason.says("waits_for_u", "waits_for_tron") else tuple(waits)
    lead = joined(facts_text(wait), _head(reason), _label(reason) if reason.facts else None)
    higher = [] if wait else [_higher_text(each) for each in reason.higher]
    facts = facts_text(reason.facts)
    aside = facts_text(each for each in reason.aside if not (wait and each.code == "still_waits"))
    bare = facts_text(each for each in reason.facts if each.code != "chot_costs")
    for said in ((facts, aside, *higher), (bare, aside, *higher), (bare, *higher), (bare, aside), (bare,)):
        if len((text := joined(lead, *said)).split()) <= MOST_WORDS:
            return text
    return joined(lead, facts_text(reason.facts[:1]))


def _higher_text(why: Fact) -> str:
    stands_alone = why.code in ("as_good", "close", "higher_riskier", "likelier")
    return joined(None if stands_alone else t("findings.stays", card=why.details["card"]), facts_text([why]))


def principle_text(reason: ShortReason) -> str | None:
    """What to think of, without the move: the principle in full, or a question where the playbook does not decide."""
    if reason.principle:
        return joined(_label(reason), text_of(reason.principle))
    return joined(_label(reason), t(f"findings.nudge.{reason.cause.name.lower()}")) if reason.cause else None


def against_text(reason: ShortReason) -> str:
    """The facts that speak against the worse move, without any that name or describe the better one."""
    last = reason.moves[-1]
    answer = last.card if isinstance(last, Discard) and reason.against and last != reason.against[-1] else None
    return facts_text(each for each in reason.facts if not each.telling and answer not in each.cards)


def retry_text(reason: ShortReason) -> str:
    """What is wrong with a move, without revealing the better one, so that the learner can try again."""
    oversights = (t(f"findings.retry.{each.code}") for each in reason.facts if each.code in OVERSIGHTS)
    against = joined(*oversights, against_text(reason))
    return joined(_label(reason), against) if against else principle_text(reason) or t("coach.think.discard")


def finding_text(finding: Finding) -> str:
    """One part of the accounts in full: its name, its chips, the facts, and a figure such as a chance."""
    names = {"ahead": _move_name(finding.ahead, finding.behind), "behind": _move_name(finding.behind, finding.ahead)}
    names |= {capital(key): capital(name) for key, name in names.items()}
    measure = finding.measure
    figure = measure and t(f"findings.measure.{measure.name}", good=measure.ahead, bad=measure.behind, **names)
    text = joined(facts_text(finding.facts), figure) or t("findings.bare", **names)
    return t(
        "findings.headed", heading=capital(t(f"review.part.{finding.part}")), chips=max(finding.chips, 0.1), text=text
    )
