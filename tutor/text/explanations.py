"""Puts into sentences the coach's reasons why one move is worse than another."""

from collections.abc import Iterable, Sequence
from itertools import filterfalse

from tutor.coach.explain.findings import GIVES_UP, Fact, Finding, Shortfall
from tutor.coach.explain.table_facts import IDLE
from tutor.rules.cards import Card
from tutor.rules.moves import Discard
from tutor.text.language import t
from tutor.text.phrases import capital, joined, moves_text

_ENOUGH = 0.7
"""A second loss is mentioned more readily if the first is less than this share of the gap."""
_FOLLOWING = {
    "offered",
    "offered_more",
    "gives_up_fewer",
    "gives_up_too",
    "threats_but",
    "one_threat",
    "worth_a_ca",
    "no_single_tell",
    "becomes_chot",
    "eat_net",
    "fewer_threats",
    "leaves_only",
    "less_sendable",
    "only_by_tai",
    *IDLE,
}
"""The facts whose sentences make sense only after the sentence before them."""
_NEVER_ALONE = {"threats", "free_threats", "fits_laid", "fits_eaten", "fits_unseen", "opens_sends"}
"""Facts that would be one-sided, or half a thought, without those that follow."""
_POINTS_LEFT = ("leaves_cards", "leaves_only")
_TURNS_GAINED = {"extra_turn", "extra_turn_later", "eat_adds_a_turn", "eat_gives_tai"}
_SAFE_CARDS_SPENT = {"spends_chot", "spends_chot_safe", "spends_discard", "spends_discard_safe"}
_GIVEN_UP = GIVES_UP | _TURNS_GAINED | _SAFE_CARDS_SPENT


def move_names(finding: Finding) -> dict[str, str]:
    """Names each of the two moves that a finding compares by its last step, or by the rest if both end alike."""
    names = {}
    for key, moves in (("ahead", finding.ahead), ("behind", finding.behind)):
        if finding.ahead[-1] == finding.behind[-1]:
            names[key] = t("findings.move.this_way", moves=moves_text(moves[:-1] or moves))
        else:
            names[key] = t(f"findings.move.{moves[-1].verb}", **vars(moves[-1]))
    return names | {capital(key): capital(name) for key, name in names.items()}


def facts_text(facts: Iterable[Fact], **names: str) -> str:
    """Facts as sentences. ``names`` fill the blanks that stand for the two moves."""
    return joined(*(t(f"findings.fact.{each.code}", **each.details, **names) for each in facts))


def _measure_text(finding: Finding, alone: bool = False) -> str | None:
    if (measure := finding.measure) is None:
        return None
    key = f"findings.measure.{measure.name}.{'alone' if alone else 'both'}"
    return t(key, good=measure.ahead, bad=measure.behind, **move_names(finding))


def _headed(heading: str, finding: Finding, *sentences: str | None) -> str:
    body = joined(*sentences) or t(f"findings.bare.{finding.part}", **move_names(finding))
    return t("findings.headed", heading=t(f"findings.heading.{heading}"), chips=max(finding.chips, 0.1), text=body)


def finding_text(finding: Finding) -> str:
    """Explains one cause of lost chips in full: a heading, the cost, every fact, and a figure such as a chance."""
    return _headed(
        finding.story.heading, finding, facts_text(finding.story.facts, **move_names(finding)), _measure_text(finding)
    )


def _caveats(facts: Iterable[Fact]) -> list[Fact]:
    """Picks out the facts that give the other side of the case. They are shown even in a shortened explanation."""
    return [each for each in facts if each.code in ("gives_up_too", "gives_up_fewer", "only_by_tai")]


def _brief(finding: Finding, first: Finding) -> str | None:
    """Explains a second cause of lost chips briefly, mostly by what ``first`` did not say. None if it adds nothing."""
    facts, said = finding.story.facts, {each.code for each in first.story.facts}
    fresh = [each for each in facts if each.code not in said and each.code not in _FOLLOWING]
    if not fresh and finding.measure in (None, first.measure):
        return None
    heading = finding.story.heading if finding.story.heading != first.story.heading else finding.part
    shown = [each for each in facts if each.code in _POINTS_LEFT] or fresh[:1]
    if shown and shown[0].code in _NEVER_ALONE:
        shown = list(facts)
    elif shown:
        shown += [each for each in _caveats(facts) if each not in first.story.facts]
    elif heading == "more_melds":
        heading = finding.part
    return _headed(heading, finding, facts_text(shown, **move_names(finding)), _measure_text(finding))


def _given_up_text(gain: Finding) -> str:
    """Says what the better move gives up, such as a cạ or a safe discard, and how many chips that costs."""
    facts = gain.story.facts
    if counted := [each for each in facts if each.code in _POINTS_LEFT]:
        return _headed("price", gain, facts_text(counted, **move_names(gain)))
    shown = [each for each in facts[:1] if gain.measure is None or each.code in _GIVEN_UP]
    shown += _caveats(facts) if shown else []
    return _headed("price", gain, facts_text(shown, **move_names(gain)), _measure_text(gain))


def _the_rest(shortfall: Shortfall, told: Sequence[Finding]) -> str | None:
    """Mentions the smaller losses too, if without them the explanation would seem to favour the worse move."""
    rest = [each for each in shortfall.losses if each not in told]
    if not (rest and shortfall.gain) or round(sum(each.chips for each in told), 1) > round(shortfall.gain.chips, 1):
        return None
    parts = [t(f"review.part.{each.part}") for each in rest]
    return t("findings.the_rest", chips=max(sum(each.chips for each in rest), 0.1), parts=parts)


def shortfall_text(shortfall: Shortfall) -> str:
    """Explains why a move is worse: its largest loss, a second if that matters, and what the better move gives up."""
    first, *others = shortfall.losses
    unexplained = first.chips < _ENOUGH * shortfall.gap
    second = [each for each in others[:1] if each.chips >= max((0.25 if unexplained else 0.5) * first.chips, 0.08)]
    gain = [shortfall.gain] if shortfall.gain and shortfall.gain.chips >= max(first.chips / 6, 0.1) else []
    return joined(
        finding_text(first),
        *(_brief(each, first) for each in second),
        _the_rest(shortfall, [first, *second]) if gain else None,
        *map(_given_up_text, gain),
    )


def _mentions(value: object, card: Card) -> bool:
    if isinstance(value, Card):
        return value == card
    return isinstance(value, frozenset | list | tuple) and any(_mentions(each, card) for each in value)


def against_text(shortfall: Shortfall) -> str:
    """The facts that speak against the worse move, without any that name or describe the better one."""
    first = shortfall.losses[0]
    last = first.ahead[-1]
    answer = last.card if isinstance(last, Discard) and last != first.behind[-1] else None

    def gives_away(each: Fact) -> bool:
        names_it = answer and each.code != "leaves_cards" and _mentions(list(each.details.values()), answer)
        return bool(each.telling or names_it)

    names = move_names(first) | {"ahead": t("findings.move.another"), "Ahead": capital(t("findings.move.another"))}
    return facts_text(filterfalse(gives_away, first.story.facts), **names)


def shortfall_text_for_a_retry(shortfall: Shortfall) -> str:
    """Explains what is wrong with a move without revealing the better one, so that the learner can try again."""
    first, against = shortfall.losses[0], against_text(shortfall)
    nudge = None if against else t(f"findings.nudge.{first.story.heading}")
    return _headed(first.story.heading, first, against, _measure_text(first, alone=True), nudge)
