"""The parts of the accounts in which a move loses to the best, each with its facts and a figure, for ``--json``."""

from contextlib import suppress

from tutor.coach.explain.causes import facts_for, more_to_eat
from tutor.coach.explain.comparison import Comparison
from tutor.coach.explain.findings import Facts, Finding, Measure
from tutor.coach.kernel import accounts as entry
from tutor.coach.search.pricing import Option, Parts, Pricing

_LEAST_PART = 0.03
"""The fewest chips for which a further part is reported. Less is within the noise of the search."""
_MEASURES = {
    entry.EATING: ("eating", entry.ATE),
    entry.EATEN_NOW: ("eaten_now", entry.WAS_EATEN),
    entry.EATEN_LATER: ("eaten_later", entry.FED_LATER),
    entry.U: ("u", entry.WENT_U),
    entry.OTHERS_U: ("others_u", entry.CUT_SHORT),
    entry.MOM: ("mom", entry.WAS_MOM),
    entry.PLACES: ("first", entry.CAME_FIRST),
}


def findings(pricing: Pricing, option: Option) -> list[Finding]:
    """The option's largest losses, the largest first, and then the part in which it gains most, if there is one."""
    both = Comparison(pricing.playouts, pricing.best, option)
    largest, *others = sorted(range(entry.PARTS), key=lambda part: -both.lead(part))
    least = max(_LEAST_PART, both.lead(largest) / 10)
    found = [_finding(both, part) for part in (largest, *others) if part == largest or both.lead(part) >= least]
    # A move that is móm more often seems to pay less for its place, which is no gain.
    gains = [
        part for part in others if -both.lead(part) >= max(least, 0.05) and (part, largest) != (entry.PLACES, entry.MOM)
    ]
    return found + [_finding(both.reversed(), part) for part in gains[-1:]]


def _finding(both: Comparison, part: int) -> Finding:
    causes, facts = both.causes_of(part), Facts()
    with suppress(Exception):  # The figures are still worth giving. scripts/explain_everything.py finds such faults.
        facts = facts_for(max(causes, key=causes.__getitem__), both)
        facts = facts or (more_to_eat(both) if part == entry.EATING else ())
    name, column = _MEASURES[part]
    ahead, behind = (round(side.chance(column), 2) for side in (both.ahead, both.behind))
    shows = ahead > behind if part in (entry.EATING, entry.U, entry.PLACES) else ahead < behind
    measure = Measure(name, ahead, behind) if shows else None
    return Finding(Parts._fields[part], both.lead(part), both.ahead.moves, both.behind.moves, facts, measure)
