"""What a player can work out about one move from the cards alone, with no search."""

from functools import partial

from tutor.coach.engine import encoding
from tutor.coach.engine.encoding import loose_in
from tutor.coach.explain.findings import Fact, Facts, fact
from tutor.coach.explain.ties import may_still_come, possible_cas, tied_cards
from tutor.coach.kernel.arranging import IMPOSSIBLE, can_eat, loose_cards
from tutor.rules.analysis import known_finish
from tutor.rules.cards import Card, Cards, points, union
from tutor.rules.clock import Clock, Phase
from tutor.rules.eating import cas_serving, stranded, why_no_eat
from tutor.rules.melds import cas_among, cas_in, extensions, melds_in, one_rank, openings
from tutor.rules.moves import Eat
from tutor.rules.view import View


def live_cas(card: Card, view: View) -> list[Cards]:
    """The cạ that an opponent might hold to eat this card: those whose two cards are both unseen."""
    return cas_among(card, view.unseen)


def free_cas(card: Card, view: View) -> list[Cards]:
    """The live cạ for this card, except those that use a card which must be in the phỏm of an eaten card."""
    tied = tied_cards(view)
    return [ca for ca in live_cas(card, view) if ca.isdisjoint(tied)]


def ties(card: Card, view: View) -> list[Fact]:
    """Explains that some cạ cannot eat this card, as an opponent needs their cards for one already eaten; or empty."""
    return tied_among(union(live_cas(card, view)), view)


def tied_among(cards: Cards, view: View) -> list[Fact]:
    """Names those of these cards that an opponent must hold for an eaten card; or empty."""
    tied = tied_cards(view)
    needed = cards.intersection(tied)
    return [fact("surely_tied", cards=needed, eaten=frozenset(tied[each] for each in needed))] if needed else []


def rank_clue(card: Card, view: View) -> list[Fact]:
    """Explains why the cửa dưới hardly holds a pair for this card: they or this seat threw one of its rank."""
    below = view.clock.after(view.seat)
    thrown = [each for each in view.table.discards if each.card.rank == card.rank and each.seat in (view.seat, below)]
    codes = {
        each.card: "threw_rank" if each.seat == below else "ate_rank" if each.eaten else "passed_rank"
        for each in thrown
    }
    return [fact(code, clue=clue) for clue, code in codes.items()][:1]


def likely_cas(card: Card, view: View) -> list[Cards]:
    """The free cạ for this card, without the pairs if the cửa dưới hardly holds one."""
    return [ca for ca in free_cas(card, view) if not (one_rank(ca) and rank_clue(card, view))]


def third_eat_looms(view: View) -> bool:
    """Whether the cửa dưới has eaten twice, so that a third card from this seat would give them ù."""
    return len(view.table.eaten_by(view.clock.after(view.seat))) == 2 and not view.clock.last_turn


def third_eat(view: View) -> Fact:
    """Says what a third eaten card would cost under the rules in force."""
    return fact("third_eat" if view.table.rules.den_three else "third_eat_is_u")


def chot_costs(view: View) -> int:
    """What the next chốt to be eaten costs its discarder, with the chips for the gà."""
    prices = view.table.rules.chips
    return prices.of_chot(len(view.table.stakes.chot_eaters)) + prices.ga


def cheap_eat(view: View) -> int | None:
    """What this turn's discard costs if it is eaten, provided that it is less than a chốt and brings no đền."""
    eats, prices = len(view.table.eaten_by(view.clock.after(view.seat))), view.table.rules.chips
    chips = prices.eat[min(eats, 2)] + prices.ga
    return chips if eats < 2 and not view.clock.chot and chips < chot_costs(view) else None


def eater_of(card: Card, view: View) -> str:
    """Where the player who ate this card sits: ``below``, ``above`` or ``across``."""
    ate = next(seat for seat in range(view.clock.players) if card in view.table.eaten_by(seat))
    return {view.clock.players - 1: "above", 1: "below"}.get((ate - view.seat) % view.clock.players, "across")


def bears_den(view: View) -> bool:
    """Whether the seat must pay đền if another goes ù, because it ate the last chốt and the house has that rule."""
    return view.table.rules.den_chot and view.table.stakes.chot_eaters[-1:] == [view.seat]


def eats_for_another_turn(clock: Clock, seat: int) -> int | None:
    """How many eats, from the next turn on, would give this seat one more turn. None if no number would."""

    def turns_with(eats: int) -> int:
        now, turns = clock, 0
        while now.phase is not Phase.OVER:
            turns += now.seat == seat
            now, eats = now.took(ate=eats > 0).discarded(), eats - 1
        return turns

    return next((eats for eats in range(1, clock.players + 1) if turns_with(eats) > turns_with(0)), None)


def rac_after_drawing(view: View) -> dict[Card, int]:
    """For each card that may still come, how many rác the hand would have after drawing it."""
    hand, eaten = encoding.mask(view.hand), encoding.mask(view.eaten)
    loose = {card: loose_cards(hand | encoding.mask([card]), eaten) for card in may_still_come(view)}
    return {card: len(view.hand) + 1 if rac == IMPOSSIBLE else rac.bit_count() for card, rac in loose.items()}


def eatable(view: View) -> Cards:
    """The cards that may still come, and that this hand could eat."""
    hand, eaten = encoding.mask(view.hand), encoding.mask(view.eaten)
    return frozenset(card for card in may_still_come(view) if can_eat(encoding.mask([card]), hand, eaten))


def meld_with(card: Card, melded: Cards) -> Cards:
    """The longest phỏm among these cards that has this one."""
    return max((meld for meld in melds_in(melded) if card in meld), key=len, default=melded)


def where_to_send(card: Card, view: View) -> Fact | None:
    """Says which phỏm this card might be sent to: a laid one, an eaten card's, or one that is still unseen."""
    # Only a player with a phỏm may send, and a reason must not seem to say otherwise.
    fits = partial(fact, card=card, ready=int(view.has_laid or bool(melds_in(view.hand))))
    if laid := [meld for meld in view.send_targets if card in extensions(meld)]:
        return fits("fits_laid", meld=laid[0])
    waiting = possible_cas(view)
    for eaten in sorted(waiting, key=lambda other: (abs(other.rank - card.rank), other)):
        if melds := [ca | {eaten} for ca in waiting[eaten] if card in extensions(ca | {eaten})]:
            sure = len(waiting[eaten]) == 1 and view.table.rules.false_eat == "refuse"
            code = "fits_on_a_tai" if view.phase is Phase.LAY else "fits_eaten"
            return fits(code, eaten=eaten, meld=melds[0], sure=int(sure), who=eater_of(eaten, view))
    melds = [meld for meld in melds_in(may_still_come(view)) if len(meld) == 3 and card in extensions(meld)]
    takes = {meld: len(extensions(meld) & loose_in(view)) for meld in melds}
    roomiest = [meld for meld in melds if takes[meld] == max(takes.values())]
    return fits("fits_unseen", melds=roomiest[:2]) if melds else None


def false_eat(view: View) -> Facts:
    """Names the eaten cards that have no phỏm. Gives no fact if each has one."""
    return () if view.honest else (fact("false_eat", cards=stranded(view.hand, view.eaten)),)


def for_eating(view: View) -> Facts:
    """Explains why to eat the offer: the phỏm that it makes, and what it wins."""
    offer, after = view.table.discards[-1].card, view.after(Eat())
    before, then = loose_in(view), loose_in(after)
    ca = min(cas_serving(offer, view.hand, view.eaten), key=lambda ca: len(ca & then))
    makes = fact("eat_makes", card=offer, ca=ca)
    if before == then:
        makes = fact("eat_lengthens", card=offer, meld=meld_with(offer, after.hand - then) - {offer})
    if after.can_u:
        return makes, fact("eat_makes_u")
    shed = points(before) - points(then)
    code = "eat_sheds" if shed > 1 else "eat_regroups" if then - before else "eat_wins"
    if len(then) <= 4 and after.phase is Phase.DISCARD and openings(cas_in(then)) & view.unseen:
        code = "eat_nears_u"
    elif before == then:
        code = "eat_spares"
    chips = after.table.chips[view.seat] - view.table.chips[view.seat]
    return makes, fact(code if view.has_laid or melds_in(view.hand) else "eat_escapes_mom", chips=chips, points=shed)


def against_eating(view: View) -> Facts:
    """Explains why not to eat, if the cards show it: the eat breaks a phỏm, or makes no new one."""
    before, then, offer = loose_in(view), loose_in(view.after(Eat())), view.table.discards[-1].card
    if broken := then - before - {offer}:
        return (fact("eat_breaks", card=offer, cards=broken),)
    return (fact("eat_adds_little", card=offer),) if len(then) >= len(before) - 1 else ()


def u_now(view: View) -> Fact:
    """States what declaring ù now would win."""
    price: int = getattr(view.table.rules.chips, view.u_kind)
    return fact("u", chips=price * (view.clock.players - 1) + view.table.stakes.pot)


def u_can_wait(view: View) -> Fact:
    """Names the cards that could still turn this ù into an ù tròn."""
    return fact("wait_for_tron", cards=openings(known_finish(view.best_finish).melds) & may_still_come(view))


def with_no_choice(view: View) -> Facts:
    """Explains a decision in which there is nothing to weigh: an eaten card lacks its phỏm, or one cannot eat."""
    if view.honest and (offer := view.table.offer):
        return (fact("cannot_eat", why=why_no_eat(offer, view.hand, view.eaten)),)
    return false_eat(view)
