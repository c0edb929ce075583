"""Putting a cause that the rollouts measured into facts about the cards, where no principle says it."""

from tutor.coach.engine.encoding import loose_in
from tutor.coach.explain import contrasts, reads, table_facts
from tutor.coach.explain.comparison import Comparison, foremost, less
from tutor.coach.explain.findings import Cause, Facts, fact, telling
from tutor.coach.explain.table_facts import free_cas, likely_cas
from tutor.coach.kernel import accounts as entry
from tutor.coach.playbook.judging import ByTheBook
from tutor.coach.search.playouts import per_card
from tutor.rules.cards import Card, Cards, points, union
from tutor.rules.clock import Phase
from tutor.rules.melds import cas_among, is_ca, openings
from tutor.rules.moves import DeclareU, Eat


def facts_for(cause: Cause, both: Comparison) -> Facts:
    """The facts that show this cause at work; none if nothing in the cards would show it to a player."""
    view, ahead, behind = both.view, both.ahead, both.behind
    if not (ahead.view.honest and behind.view.honest):
        return table_facts.false_eat(behind.view)
    if isinstance(ahead.moves[-1], DeclareU):
        return (table_facts.u_now(view),)
    if isinstance(behind.moves[-1], DeclareU):
        risked = view.clock.chot_can_be_eaten and ahead.option.eaten > 0.05
        return table_facts.u_can_wait(view), *((telling("chot_risked", card=ahead.discard),) if risked else ())
    if view.phase is Phase.TAKE:
        return table_facts.for_eating(view) if ahead.moves == (Eat(),) else _for_drawing(cause, both)
    if view.phase is Phase.LAY and cause not in (Cause.EATEN, Cause.RECEIVED) and (missed := _oversight(both)):
        return missed
    assert ahead.discard and behind.discard
    if cause is Cause.RECEIVED or ahead.discard == behind.discard:
        return _opened(both) or _kept_for_a_tai(both)
    tell = {
        Cause.OUTS: _outs,
        Cause.EATEN: _eaten,
        Cause.EATEN_LATER: _later,
        Cause.POINTS: _points,
        Cause.SENDS: _sends,
    }
    return tell[cause](both, ahead.discard, behind.discard)


def _oversight(both: Comparison) -> Facts:
    kept_back = both.ahead.laid | both.ahead.sent != (both.behind.laid | both.behind.sent)
    held_for_the_discard = both.behind.discard in both.ahead.laid | both.ahead.sent and both.behind.view.has_laid
    return contrasts.oversight(both.view, both.ahead, both.behind) if kept_back and not held_for_the_discard else ()


def _for_drawing(cause: Cause, both: Comparison) -> Facts:
    view, eaten = both.view, both.behind.view
    if table_facts.bears_den(eaten) and not table_facts.bears_den(view) and both.lead(entry.OTHERS_U) > 0.15:
        return (fact("eat_bears_den"),)
    if cause is Cause.EATEN:
        drawn = view.clock.took(ate=False)
        if drawn.last_turn and not eaten.clock.last_turn:
            return (fact("last_discard_instead"),)
        fed = [per_card(side.sets(entry.THROWN_NOW), side.sets(entry.WAS_EATEN)) for side in (both.behind, both.ahead)]
        risky = frozenset(foremost(less(*fed), 2)) & view.hand
        return (fact("must_throw", cards=risky),) if risky else ()
    against, largest = table_facts.against_eating(view), max(range(entry.PARTS), key=both.lead)
    if largest == entry.OTHERS_U and view.clock.eat_adds_a_turn:
        return *against, fact("eat_adds_a_turn")
    if largest == entry.U and (winning := both.ahead.leaving(1)):
        return *against, fact("draw_for_u", cards=winning)
    if largest == entry.PLACES and any(each.code == "eat_breaks" for each in against):
        return against
    return *against, *((fact("draw_may_bring", cards=both.ahead.outs),) if both.ahead.outs else ())


def _outs(both: Comparison, thrown: Card, kept: Card) -> Facts:
    view, ahead, behind = both.view, both.ahead, both.behind
    if view.phase is Phase.LAY:
        return contrasts.out_of_a_meld(view, ahead, behind) or _kept_for_a_tai(both) or _extra_turn(both)
    if both.lead(entry.U) >= both.causes[Cause.OUTS] / 3 and (wait := contrasts.for_u(view, ahead, behind)):
        return wait
    if len(loose_in(behind.view)) > len(loose_in(ahead.view)):
        return contrasts.out_of_a_meld(view, ahead, behind)
    own, other = ahead.outs - behind.outs, behind.outs - ahead.outs
    if len(own) > len(other):
        cost = telling("costs_only" if other else "costs_no_out", card=thrown, cards=other)
        return contrasts.waiting("waits", kept, own, ahead.view), cost
    if own and (likelier := _likelier(own, other, both)):
        code = "waits_for_u" if own <= ahead.leaving(1) else "waits"
        return contrasts.waiting(code, kept, own, ahead.view), *likelier
    if longer := frozenset(card for card in ahead.outs if ahead.rac_after[card] < behind.rac_after[card]) - own:
        return (contrasts.waiting("waits", kept, longer, ahead.view, longer=True),)
    if both.lead(entry.EATING) > both.causes[Cause.OUTS] / 2 and (meals := more_to_eat(both)):
        return meals
    gains = less(per_card(ahead.came_in), per_card(behind.came_in))
    for wanted in foremost({card: gains[card] for card in ahead.outs & behind.outs}, 2):
        offered = [side.chance(entry.OFFERED, [wanted]) for side in (ahead, behind)]
        if is_ca((thrown, wanted)) and offered[0] > offered[1] + 0.015:
            return (telling("bait", lure=thrown, card=wanted),)
    return _extra_turn(both)


def more_to_eat(both: Comparison) -> Facts:
    """The card that the better move keeps could eat, if only by regrouping the phỏm."""
    kept, view = both.behind.discard, both.ahead.view
    meals = table_facts.eatable(view) - table_facts.eatable(both.behind.view)
    return (contrasts.waiting("could_eat", kept, meals, view),) if kept and meals else ()


def _likelier(own: Cards, other: Cards, both: Comparison) -> Facts:
    """Why the outs ``own`` come more often than the outs ``other``, which are at least as many."""
    if tied := reads.tied_elsewhere(other, both.playouts):
        return telling("loses_instead", others=other), tied._replace(telling=True)
    if both.ahead.chance(entry.OFFERED, own) <= both.behind.chance(entry.OFFERED, other) + 0.01:
        return ()
    rates = per_card(both.ahead.sets(entry.OFFERED))
    card, shown = max(sorted(own), key=rates.__getitem__), both.ahead.view.table.face_up
    if card.rank >= max(max(other).rank + 2, 9):
        return (telling("high_goes_first", card=card, others=other),)
    seen = frozenset(each for each in shown if each.rank == card.rank)
    return (telling("looks_safe" if seen else "offered_more", card=card, seen=seen, others=other),)


def _extra_turn(both: Comparison) -> Facts:
    """The better move's discard is eaten more, and an eat gives the seat another turn."""
    clock, ahead, behind = both.view.clock, both.ahead, both.behind
    gained = clock.eat_adds_a_turn and ahead.turns > behind.turns + 0.03 and ahead.option.eaten > behind.option.eaten
    next_is_own = gained and table_facts.eats_for_another_turn(ahead.view.clock, both.view.seat) == 1
    return (telling("extra_turn", card=ahead.discard),) if next_is_own else ()


def _kept_for_a_tai(both: Comparison) -> Facts:
    """On a laying turn, the better move keeps a cạ that the seat could use on a tái."""
    own, other = both.ahead.outs, both.behind.outs
    if not (both.view.table.rules.plays_tai and len(own) > len(other) and both.ahead.turns > 0.1):
        return ()
    held = union(ca for out in own - other for ca in cas_among(out, both.ahead.view.hand))
    return (fact("waits_for_a_tai", held=held, cards=own - other),) if held else ()


def _eaten(both: Comparison, thrown: Card, kept: Card) -> Facts:
    view = both.view
    if both.ahead.option.eaten > both.behind.option.eaten:  # Here it is being eaten that pays.
        if view.table.rules.den_chot and view.clock.chot:
            return (telling("passes_den_on" if table_facts.bears_den(view) else "eater_bears_den", card=thrown),)
        return _extra_turn(both)
    stake = (fact("chot_costs", chips=table_facts.chot_costs(view)),) if view.clock.chot else ()
    stake = (table_facts.third_eat(view),) if table_facts.third_eat_looms(view) else stake
    if counted := contrasts.by_safety(view, both.ahead, both.behind):
        return *stake, *counted
    many, few = len(free_cas(kept, view)), len(free_cas(thrown, view))
    if not many:
        return ()
    if few < many:
        count = telling("only_some" if few else "safe", card=thrown, count=few)
        return *stake, contrasts.eaters(kept, view), count
    safer, riskier = reads.why_safer(thrown, both.playouts, kept), reads.why_riskier(kept, both.playouts, thrown)
    if safer and not (riskier and riskier[0] > safer[0]) and (cas := reads.ruled_out(safer[1], thrown, kept, view)):
        read = safer[1]._replace(telling=True), telling("needs", card=thrown, cas=cas)
        return *stake, contrasts.eaters(kept, view), *read
    cas = reads.likeliest_cas(kept, both.playouts)
    return (
        (fact("likeliest", card=kept, cas=cas), riskier[1]) if riskier else (*stake, fact("hunch", card=kept, cas=cas))
    )


def _saved(both: Comparison, thrown: Card, kept: Card) -> Facts:
    """The card that the better move keeps is a safer one, which serves as a later discard."""
    view, ahead = both.view, both.ahead
    if len(likely_cas(kept, view)) >= len(likely_cas(thrown, view)) or ahead.chance(entry.THROWN_LATER, [kept]) < 0.25:
        return ()
    if view.clock.chot or ahead.chance(entry.CHOTS_LATER, [kept]) < 0.25:
        return (fact("saved_for_later", card=kept),)
    now = table_facts.cheap_eat(view)
    return fact("saved_for_chot", card=kept), *((telling("cheap_now", card=thrown, chips=now),) if now else ())


def _later(both: Comparison, thrown: Card, kept: Card) -> Facts:
    if saved := _saved(both, thrown, kept):
        return saved
    lost = [per_card(side.sets(entry.FED_LATER), -side.sets(entry.EATEN_LATER)) for side in (both.behind, both.ahead)]
    risky = foremost(less(*lost), 1)
    if risky == [thrown]:
        as_chot = not both.view.clock.chot and both.behind.chance(entry.CHOTS_LATER, risky) > 0.15
        return (telling("goes_as_chot" if as_chot else "goes_later", card=thrown),)
    if risky and risky[0] in both.ahead.view.hand and risky[0].rank == thrown.rank:
        return (telling("tries_the_ground", card=thrown, later=risky[0]),)
    return ()


def _points(both: Comparison, thrown: Card, kept: Card) -> Facts:
    view, ahead, behind = both.view, both.ahead, both.behind
    if kept not in ByTheBook(view).rac and (melded := contrasts.out_of_a_meld(view, ahead, behind)):
        return melded
    if view.phase is Phase.LAY and points(ahead.view.hand) >= points(behind.view.hand):
        return ()
    heavier, spare = contrasts.by_weight(ahead, behind), view.phase is Phase.DISCARD and behind.outs <= ahead.outs
    return (*heavier, telling("costs_no_out", card=thrown))[: 1 + spare] if heavier else _saved(both, thrown, kept)


def _sends(both: Comparison, thrown: Card, kept: Card) -> Facts:
    if kept in both.ahead.sent:
        return (fact("can_send", card=kept),)
    sent, other = both.ahead.chance(entry.SENT, [kept]), both.behind.chance(entry.SENT, [thrown])
    if sent < other + 0.05 or not (place := table_facts.where_to_send(kept, both.view)):
        return ()
    return place, *(
        (fact("sent_for_u"),) if both.causes_of(entry.U)[Cause.SENDS] > both.causes[Cause.SENDS] / 2 else ()
    )


def _opened(both: Comparison) -> Facts:
    """The worse move lets others send cards to the seat's phỏm."""
    own, other = (side.view.table.melds_of(both.view.seat) for side in (both.ahead, both.behind))
    cards = (openings(other) - openings(own)) & both.view.unseen
    melds = [meld for meld in other if openings([meld]) & cards]
    return (fact("opens_sends", melds=melds, cards=cards),) if cards else ()
