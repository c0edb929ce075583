"""Why eating beats drawing, or drawing beats eating."""

from tutor.coach.explain import table_facts
from tutor.coach.explain.comparison import Comparison, foremost, less
from tutor.coach.explain.findings import Fact, Story, fact
from tutor.coach.kernel import accounts as entry
from tutor.coach.players.bots import loose_in
from tutor.coach.search.playouts import per_card
from tutor.rules.clock import Phase
from tutor.rules.moves import Discard, Eat
from tutor.rules.view import View

_HEADINGS = {entry.EATING: "eating", entry.U: "u", entry.MOM: "mom", entry.PLACES: "places", entry.OTHERS_U: "others_u"}


def eat_or_draw(both: Comparison, part: int) -> Story:
    """Explains why eating wins more chips than drawing in this part, or the other way round."""
    view, eating = both.view, both.ahead.option.moves == (Eat(),)
    if part == entry.OTHERS_U and (den := _den_for_the_chot(both, eating)):
        return Story("den_chot", "an-hay-boc", (den,))
    facts = _for_eating(both, part) if eating else [*table_facts.against_eating(view), *_for_drawing(both, part)]
    one_card_away = both.ahead.view.can_u or any(each.code.startswith("then_waits") for each in facts)
    heading = "u_far" if part == entry.U and not one_card_away else _HEADINGS[part]
    return Story(heading, "an-hay-boc", tuple(facts))


def _den_for_the_chot(both: Comparison, eating: bool) -> Fact | None:
    """Warns that eating this chốt would make the seat liable for đền. None if not, or if eating is the better move."""
    takes_it_on = table_facts.bears_den(both.behind.view) and not table_facts.bears_den(both.view)
    return fact("eat_bears_den") if takes_it_on and not eating else None


def _for_eating(both: Comparison, part: int) -> list[Fact]:
    makes, wins, *does = table_facts.for_eating(both.view)
    if part == entry.EATING:
        won = both.ahead.view.table.chips[both.view.seat] - both.view.table.chips[both.view.seat]
        net = both.ahead.option.parts.eating - both.behind.option.parts.eating
        return [wins, makes, *([fact("eat_net")] if net < won - 0.25 else [])]
    if part == entry.OTHERS_U and both.ahead.option.u <= both.behind.option.u + 0.01:
        return [fact("shifts_turns")] if both.view.clock.eat_adds_a_turn else []
    if part in (entry.U, entry.OTHERS_U) and not both.ahead.view.can_u:
        return [makes, *(each for each in does if each.code == "first_meld"), _nearer_u(both.ahead.view)]
    return [makes, *does[:1]] if part != entry.PLACES else [makes, *does[-1:]]


def _nearer_u(eaten: View) -> Fact:
    """Says how close to ù the hand is after the eat: the cards that it would wait for, or else its number of rác."""
    waits = [table_facts.rac_after_drawing(eaten.after(Discard(card))) for card in sorted(loose_in(eaten))]
    rac = max(waits, key=lambda rac: sum(2 - left for left in rac.values() if left <= 1))
    if winning := frozenset(card for card in rac if rac[card] <= 1):
        return fact("then_waits" if any(rac[card] for card in winning) else "then_waits_tron", cards=winning)
    return fact("rac_left", count=len(loose_in(eaten)) - 1)


def _for_drawing(both: Comparison, part: int) -> list[Fact]:
    view, drawing, eating = both.view, both.ahead, both.behind
    after = eating.view.clock
    if after.phase is Phase.LAY and after.rules.plays_tai and part in (entry.OTHERS_U, entry.PLACES):
        gives = [fact("eat_gives_tai")]
    else:
        gives = [fact("eat_adds_a_turn")] if part == entry.OTHERS_U and view.clock.eat_adds_a_turn else []
    if part == entry.OTHERS_U:
        return gives
    column = entry.ATE if part == entry.EATING else None
    came = [per_card(side.sets(column) if column else side.came_in) for side in (drawing, eating)]
    rac = len(loose_in(view))
    helps = {card for card, left in table_facts.rac_after_drawing(view).items() if left <= rac}
    cards = foremost({card: more for card, more in less(*came).items() if card in helps and more > 0.03}, 4)
    return [*gives, fact("draw_may_bring", cards=frozenset(cards))] if cards else gives
