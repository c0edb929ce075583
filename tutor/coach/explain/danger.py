"""Explaining why the seat's discards are eaten more often after one move, now or later."""

from tutor.coach.explain import reads
from tutor.coach.explain.comparison import Comparison, foremost, less
from tutor.coach.explain.findings import Fact, Story, fact, telling
from tutor.coach.explain.table_facts import chot_costs, free_cas, third_eat_looms, ties, uneatable
from tutor.coach.kernel import accounts as entry
from tutor.coach.search.playouts import any_of, per_card
from tutor.rules.cards import Card
from tutor.rules.clock import Phase
from tutor.rules.melds import extensions, openings
from tutor.rules.moves import Eat

_SMALLEST_GAP = 0.02
_CLEARLY_FEWER = 0.6
"""Having fewer live cạ is given as the reason if the safer card has at most this share of them, and a risk to match."""


def eaten_now(both: Comparison) -> Story:
    """Explains why this turn's discard is eaten more often after the worse move."""
    view, risky, safe = both.view, both.behind.discard, both.ahead.discard
    chot = view.clock.chot
    if risky is None or safe is None or not free_cas(risky, view):
        return Story("eaten_now", "an-hay-boc" if view.table.offer else "u", _after_taking(both))
    facts = _two_discards(risky, safe, both)
    if view.phase is Phase.LAY and safe not in both.behind.view.hand and safe in both.behind.view.table.laid:
        facts.append(telling("held_back", card=safe))
    if third_eat_looms(view):
        facts.append(fact("third_eat"))
    return Story("chot" if chot else "eaten_now", "chot-an-toan" if chot else "doc-bai", tuple(facts))


def _two_discards(risky: Card, safe: Card, both: Comparison) -> list[Fact]:
    view, playouts = both.view, both.playouts
    many, few = len(free_cas(risky, view)), len(free_cas(safe, view))
    if not few:
        return [reads.threat_fact(risky, playouts), *(each._replace(telling=True) for each in uneatable(safe, view))]
    facts = [reads.threat_fact(risky, playouts)]
    risks = both.behind.option.eaten, both.ahead.option.eaten
    tells = min(reads.TELLS, max(risks[0] - risks[1], _SMALLEST_GAP) / 5)  # A small gap has small causes.
    riskier, safer = reads.why_riskier(risky, playouts, safe), reads.why_safer(safe, playouts, risky, tells)
    count_explains = few <= _CLEARLY_FEWER * many and risks[1] * many >= risks[0] * few / 3
    least = (risks[0] - risks[1]) / 2 if count_explains else 0.0
    use_safer = safer and safer[0] >= max(least, riskier[0] if riskier else 0)
    use_riskier = riskier and riskier[0] >= least and not use_safer
    facts += [riskier[1]] if riskier and use_riskier else []
    facts += [each._replace(telling=True) for each in ties(safe, view)]
    count = "fewer_threats" if few < many else "threats_but" if use_safer or use_riskier else "no_single_tell"
    if few == 1 and use_safer:  # The clue that follows is about this one cạ.
        facts.append(telling("one_threat", card=safe, count=few, cas=free_cas(safe, view)))
    else:
        facts.append(telling(count, card=safe, count=few))
    return [*facts, safer[1]._replace(telling=True)] if safer and use_safer else facts


def _after_taking(both: Comparison) -> tuple[Fact, ...]:
    """Explains why the worse move's discard is eaten more often, when the choice is to eat or draw, or to go ù."""
    if not both.view.table.offer:
        return (fact("play_goes_on"),)
    ahead, behind = (both.view.clock.took(ate=side.option.moves == (Eat(),)) for side in (both.ahead, both.behind))
    if ahead.last_turn and not behind.last_turn:
        return (fact("last_discard_instead"),)
    if behind.chot and not ahead.chot:
        return (fact("makes_it_chot"),)
    fed = [per_card(side.sets(entry.THROWN_NOW), side.sets(entry.WAS_EATEN)) for side in (both.behind, both.ahead)]
    cards = foremost(less(*fed), 2)
    return (fact("must_throw", cards=cards),) if cards else ()


def eaten_later(both: Comparison) -> Story:
    """Explains why the seat's later discards cost more chips after the worse move."""
    view, ahead, behind = both.view, both.ahead, both.behind
    lost = [per_card(side.sets(entry.FED_LATER), -side.sets(entry.EATEN_LATER)) for side in (behind, ahead)]
    risky = foremost(less(*lost), 2)
    chots = [float(side.counts(entry.CHOTS_LATER).mean()) for side in (behind, ahead)]
    if chots[0] > chots[1] + 0.25 and not view.table.rules.fixed_turns:
        return Story("eaten_later", "chot-an-toan", (fact("more_chots"),))
    if not risky:
        return Story("eaten_later", "danh", ())
    fed = any_of(behind.sets(entry.FED_LATER), risky)
    as_chot = (fed & any_of(behind.sets(entry.CHOTS_LATER), risky)).sum() > 0.4 * fed.sum()
    facts: list[Fact] = []
    saved = behind.discard
    kept_for_later = saved and any_of(ahead.sets(entry.CHOTS_LATER if as_chot else entry.THROWN_LATER), [saved]).mean()
    if saved and kept_for_later and kept_for_later > 0.25 and _safer_than(saved, risky, both):
        safe = "" if free_cas(saved, view) else "_safe"
        facts.append(fact(f"spends_{'chot' if as_chot else 'discard'}{safe}", card=saved))
    if risky[0] == ahead.discard:
        heavy = saved is not None and risky[0].rank > saved.rank
        count = len(free_cas(risky[0], view))
        facts.append(telling("too_heavy" if heavy else "goes_later", card=risky[0], count=count))
        if as_chot and not view.clock.chot:
            facts.append(telling("becomes_chot", chips=chot_costs(view)))
    elif tested := _tries_the_ground(risky[0], both):
        facts.append(tested)
    elif shown := [card for card in risky if card in view.hand]:
        facts.append(fact("later_chot" if as_chot else "later_discard", cards=shown))
    heading = (
        ("keep_chot" if facts and facts[0].code.startswith("spends") else "later_chot") if as_chot else "eaten_later"
    )
    return Story(heading, "chot-an-toan" if as_chot else "doc-bai", tuple(facts))


def _tries_the_ground(later: Card, both: Comparison) -> Fact | None:
    """Explains that the better discard tests whether ``later`` is safe, as most cạ that eat ``later`` eat it too."""
    first, threats = both.ahead.discard, free_cas(later, both.view)
    if first is None or later not in both.ahead.view.hand:
        return None
    shared = [ca for ca in threats if first in extensions(ca)]
    if both.behind.discard in openings(shared) or 2 * len(shared) <= len(threats):
        return None
    return telling("tries_the_ground", card=first, later=later, cas=shared[:3])


def _safer_than(card: Card, others: list[Card], both: Comparison) -> bool:
    """Whether ``card`` is safer to throw than the better move's discard and ``others[0]``: it has fewer free cạ."""
    rivals = [each for each in (both.ahead.discard, others[0]) if each and each in both.view.hand]
    return all(len(free_cas(card, both.view)) < len(free_cas(each, both.view)) for each in rivals)
