"""Explaining why a move is worse than another: through which causes it loses chips, and which cards are involved."""

from operator import sub

from tutor.coach.explain import arrivals, danger, ranking, table_facts, taking
from tutor.coach.explain.comparison import Comparison, Side
from tutor.coach.explain.findings import Finding, Measure, Shortfall, Story, fact, telling
from tutor.coach.kernel import accounts as entry
from tutor.coach.search.playouts import Playouts, by_card
from tutor.coach.search.pricing import Option, Parts
from tutor.rules.analysis import known_finish
from tutor.rules.cards import DECK
from tutor.rules.clock import Phase
from tutor.rules.moves import DeclareU, Draw

LEAST_PART = 0.03
"""The fewest chips for which a further part is reported. Less is within the noise of the search."""
_SELDOM = 0.05


def shortfall(playouts: Playouts, better: Option, worse: Option) -> Shortfall:
    """Returns ``full_shortfall``. If that raises, returns only the largest cause of the loss, with no explanation."""
    try:
        return full_shortfall(playouts, better, worse)
    except Exception:  # A fault in a reason must not end the learner's hand. scripts/explain_everything.py finds them.
        chips, part = max(zip(map(sub, better.parts, worse.parts), Parts._fields, strict=True))
        bare = Finding(part, chips, better.moves, worse.moves, Story(part, "danh", ()), None)
        return Shortfall(better.ev - worse.ev, (bare,), None)


def full_shortfall(playouts: Playouts, better: Option, worse: Option) -> Shortfall:
    """Explains the worse option's largest losses by cause, and also one way in which it gains, if there is one."""
    both = Comparison.of(playouts, better, worse)
    gaps = [ahead - behind for ahead, behind in zip(better.parts, worse.parts, strict=True)]
    largest, *others = sorted(range(entry.PARTS), key=lambda part: -gaps[part])
    least = max(LEAST_PART, gaps[largest] / 10)
    losses = [_finding(both, part, gaps[part]) for part in (largest, *(part for part in others if gaps[part] >= least))]
    gains = (
        _finding(both.turned_round(), part, -gaps[part]) for part in reversed(others) if -gaps[part] >= max(least, 0.05)
    )
    return Shortfall(better.ev - worse.ev, tuple(losses), next(filter(_is_real, gains), None))


def _is_real(gain: Finding) -> bool:
    """Whether an advantage of the worse move is real and can be explained, so that the learner should be told of it.

    Some are not real: a move that is móm more often seems to pay less for coming second, third or fourth.
    """
    if gain.story.heading == "false_eat":
        return False
    if gain.part == "places" and Draw() in (gain.ahead[0], gain.behind[0]):
        return bool(gain.measure and gain.measure.name == "points" and gain.story.facts)
    if gain.part == "places":
        counted = any(each.code == "leaves_cards" for each in gain.story.facts)
        return counted or bool(gain.measure and gain.measure.name.startswith("points") and gain.story.facts)
    if gain.part == "others_u":
        return bool(gain.measure and gain.story.facts) or gain.story.heading == "den_chot"
    return gain.measure is not None or bool(gain.story.facts)


def _finding(both: Comparison, part: int, chips: float) -> Finding:
    story = _story(both, part)
    moves = both.ahead.option.moves, both.behind.option.moves
    return Finding(Parts._fields[part], chips, *moves, story, _measure(both, part, story))


def _story(both: Comparison, part: int) -> Story:
    view, ahead, behind = both.view, both.ahead, both.behind
    if not behind.view.honest:
        return Story("false_eat", "an", tuple(table_facts.false_eat(behind.view)))
    if not ahead.view.honest:
        return Story("false_eat", "an", ())  # Nothing is said in favour of ăn láo.
    if isinstance(ahead.option.moves[-1], DeclareU):
        return Story("u_now", "u", (table_facts.u_now(view) if part == entry.U else fact("play_goes_on"),))
    if isinstance(behind.option.moves[-1], DeclareU):
        return Story("u_later", "u", (table_facts.u_can_wait(view) if part == entry.U else fact("u_ends_it"),))
    if part == entry.EATEN_NOW:
        return danger.eaten_now(both)
    if part == entry.EATEN_LATER:
        story = danger.eaten_later(both)
        return story._replace(theme="an-hay-boc") if view.table.offer else story
    if view.table.offer:
        return taking.eat_or_draw(both, part)
    if view.phase is Phase.LAY and ahead.view.has_laid and not behind.view.has_laid and part != entry.EATING:
        could_lay = telling("could_lay", melds=known_finish(view.best_finish).melds)
        return Story("mom", "mom", (fact("lays_nothing"), could_lay))
    if part == entry.OTHERS_U:
        return ranking.others_u(both)
    return ranking.places(both) if part == entry.PLACES else arrivals.cards_coming_in(both, part)


def _points(side: Side) -> float:
    """The seat's average points at the count, over the deals that end on points and in which it is not móm."""
    left = side.sets(entry.LEFT)[(side.sets(entry.LEFT) != 0) & (side.sets(entry.WAS_MOM) == 0)]
    return float(by_card(left).mean(0) @ [card.rank for card in DECK]) if len(left) else 0.0


def _measure(both: Comparison, part: int, story: Story) -> Measure | None:
    """A figure to quote for this part, such as the chance of móm. None unless it clearly favours the better move."""
    ahead, behind = both.ahead, both.behind
    if any(isinstance(side.option.moves[-1], DeclareU) for side in (ahead, behind)):
        return None
    own_points = both.view.phase is not Phase.LAY and all(each.code != "feeds_a_meld" for each in story.facts)
    if part == entry.PLACES and 0 < round(_points(ahead)) < round(_points(behind)) and own_points:
        name = "points" if max(ahead.option.mom, behind.option.mom) < _SELDOM else "points_unless_mom"
        return Measure(name, _points(ahead), _points(behind))
    if story.heading == "den_chot":
        return None  # It is the price of another's ù that differs, and not how often one comes.
    if story.heading == "false_eat":
        return None  # The accounts do not tell a hand ended by ăn láo from one ended by another's ù.
    if any(each.code in ("third_eat", "chot_feeds_den") for each in story.facts):
        part = entry.EATEN_NOW  # The đền follows from the eat, however often others go ù anyway.
    name, more_is_better, values = {
        entry.EATING: ("eating", True, [side.chance(entry.ATE) for side in (ahead, behind)]),
        entry.EATEN_NOW: ("eaten_now", False, [ahead.option.eaten, behind.option.eaten]),
        entry.EATEN_LATER: ("eaten_later", False, [side.chance(entry.FED_LATER) for side in (ahead, behind)]),
        entry.U: ("u", True, [ahead.option.u, behind.option.u]),
        entry.OTHERS_U: ("others_u", False, [side.chance(entry.CUT_SHORT) for side in (ahead, behind)]),
        entry.MOM: ("mom", False, [ahead.option.mom, behind.option.mom]),
        entry.PLACES: ("first", True, [side.chance(entry.CAME_FIRST) for side in (ahead, behind)]),
    }[part]
    first, second = (round(100 * value) for value in values)
    shows = first != second and (first > second) == more_is_better
    return Measure(name, *values) if shows and not (part == entry.EATING and both.view.table.offer) else None
