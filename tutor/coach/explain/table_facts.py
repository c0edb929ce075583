"""What a player can work out about one move from the cards alone, with no search."""

from tutor.coach.engine import encoding
from tutor.coach.explain.findings import Fact, fact
from tutor.coach.explain.ties import may_still_come, possible_cas, tied_cards
from tutor.coach.kernel.arranging import IMPOSSIBLE, can_eat, loose_cards
from tutor.coach.players.bots import loose_in, may_eat
from tutor.rules.analysis import known_finish
from tutor.rules.cards import Card, Cards, points, union
from tutor.rules.clock import Clock, Phase
from tutor.rules.eating import bound_cards, cas_serving, stranded, why_no_eat
from tutor.rules.melds import cas_among, cas_in, extensions, is_ca, is_meld, melds_in, openings
from tutor.rules.moves import Discard, Eat, Moves
from tutor.rules.view import View

IDLE = ("lonely", "lonely_in_rac", "spare", "dead")
"""The roles of a card that can go without costing an out."""


def live_cas(card: Card, view: View) -> list[Cards]:
    """The cạ that an opponent might hold to eat this card: those whose two cards are both unseen."""
    return cas_among(card, view.unseen)


def free_cas(card: Card, view: View) -> list[Cards]:
    """The live cạ for this card, except those that use a card which must be in the phỏm of an eaten card."""
    tied = tied_cards(view)
    return [ca for ca in live_cas(card, view) if ca.isdisjoint(tied)]


def ties(card: Card, view: View) -> list[Fact]:
    """Explains that some cạ cannot eat this card, as an opponent needs their cards for one already eaten; or empty."""
    tied = tied_cards(view)
    needed = frozenset(tied) & union(live_cas(card, view))
    eaten = frozenset(tied[each] for each in needed)
    return [fact("surely_tied", cards=needed, eaten=eaten)] if needed else []


def uneatable(card: Card, view: View) -> list[Fact]:
    """Explains why nobody can eat a card: each cạ for it needs a card that is in sight, or that an eaten card needs."""
    return [*ties(card, view), fact("safe_by_ties" if live_cas(card, view) else "safe", card=card)]


def live_outs(cards: Cards, view: View) -> Cards:
    """The cards that may still come, and would make a phỏm with two of these."""
    return openings(cas_in(cards)) & may_still_come(view)


def third_eat_looms(view: View) -> bool:
    """Whether the cửa dưới has eaten twice, so that a third card from this seat would mean đền."""
    return len(view.table.eaten_by(view.clock.after(view.seat))) == 2 and not view.clock.last_turn


def chot_costs(view: View) -> int:
    """What the next chốt to be eaten costs its discarder, with the chips for the gà."""
    prices = view.table.rules.chips
    return prices.of_chot(len(view.table.stakes.chot_eaters)) + prices.ga


def bears_den(view: View) -> bool:
    """Whether the seat must pay đền if another goes ù, because it ate the last chốt and the house has that rule."""
    return view.table.rules.den_chot and view.table.stakes.chot_eaters[-1:] == [view.seat]


def chot_risks_den(view: View) -> bool:
    """Whether this turn's discard is a chốt that, under the house rules, means paying đền if it is eaten for an ù."""
    return view.table.rules.den_feeder and view.clock.chot_can_be_eaten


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


def held_meld_with(card: Card, view: View) -> Cards:
    """The longest phỏm in the hand that has this card. If there is none, all the cards that are not rác."""
    melded = view.hand - loose_in(view)
    return max((meld for meld in melds_in(melded) if card in meld), key=len, default=melded)


def where_to_send(card: Card, view: View) -> Fact | None:
    """Says which phỏm this card might be sent to: a laid one, an eaten card's, or one that is still unseen."""
    if laid := [meld for meld in view.send_targets if card in extensions(meld)]:
        return fact("fits_laid", card=card, meld=laid[0])
    waiting = possible_cas(view)
    for eaten in sorted(waiting, key=lambda other: (abs(other.rank - card.rank), other)):
        if melds := [ca | {eaten} for ca in waiting[eaten] if card in extensions(ca | {eaten})]:
            sure = len(waiting[eaten]) == 1 and view.table.rules.false_eat == "refuse"
            return fact("fits_eaten", card=card, eaten=eaten, meld=melds[0], sure=1 if sure else 0)
    melds = [meld for meld in melds_in(may_still_come(view)) if len(meld) == 3 and card in extensions(meld)]
    takes = {meld: len(extensions(meld) & loose_in(view)) for meld in melds}
    roomiest = [meld for meld in melds if takes[meld] == max(takes.values())]
    return fact("fits_unseen", card=card, melds=roomiest[:2]) if melds else None


def role(card: Card, view: View) -> Fact:
    """Says what a card does for the hand: it is in a phỏm, it is in a cạ that may become one, or it is not needed."""
    loose = loose_in(view)
    if card not in loose:
        return fact("in_meld", card=card, meld=held_meld_with(card, view))
    cas = [ca for ca in cas_in(loose) if card in ca]
    if lost := live_outs(loose, view) - live_outs(loose - {card}, view):
        return fact("waits", card=card, cas=[ca for ca in cas if extensions(ca) & lost][:2], cards=lost)
    if not cas:
        return fact(
            "lonely" if not any(is_ca((card, other)) for other in view.hand - {card}) else "lonely_in_rac", card=card
        )
    return fact("spare" if openings(cas) & view.unseen else "dead", card=card, ca=cas[0])


def safety(card: Card, view: View, rac: Cards) -> Fact | None:
    """Explains why this card is a safe discard compared with the other rác, if it is."""
    if view.clock.last_turn:
        return fact("last_discard")
    if not live_cas(card, view):
        return fact("safe", card=card)
    if any(ties(other, view) for other in rac | {card}):
        return None  # A plain count would mislead.
    count, others = len(live_cas(card, view)), {other: len(live_cas(other, view)) for other in rac - {card}}
    if others and count <= min(others.values()):
        return fact("safest", card=card, count=count)
    high = [threats for other, threats in others.items() if other.rank >= card.rank - 2]
    return fact("safest_high", card=card, count=count) if high and count < min(high) and card.rank > 6 else None


def false_eat(view: View) -> list[Fact]:
    """Names the eaten cards that have no phỏm. Gives no fact if each has one."""
    return [] if view.honest else [fact("false_eat", cards=stranded(view.hand, view.eaten))]


def for_eating(view: View) -> list[Fact]:
    """Explains why to eat the offer: the phỏm that it makes, the chips that it wins, and how it helps the hand."""
    offer = view.table.discards[-1].card
    after = view.after(Eat())
    won = after.table.chips[view.seat] - view.table.chips[view.seat]
    before, then = loose_in(view), loose_in(after)
    ca = min(cas_serving(offer, view.hand, view.eaten), key=lambda ca: len(ca & then))
    joining = ca | (before - then)
    makes = fact("eat_makes", card=offer, ca=joining if is_meld(joining | {offer}) else ca)
    if broken := then - before - {offer}:
        makes = fact("eat_regroups", **makes.details, meld=held_meld_with(min(broken), view), cards=broken)
    facts = [
        fact("eat_lengthens", card=offer) if before == then else makes,
        fact("eat_wins_chot" if view.table.discards[-1].chot else "eat_wins", card=offer, chips=won),
    ]
    if after.can_u:
        return [*facts, fact("eat_makes_u")]
    if not (view.has_laid or melds_in(view.hand)):
        facts.append(fact("first_meld"))
    if (shed := points(before) - points(then)) > 0:
        facts.append(fact("sheds", points=shed))
    return facts


def against_eating(view: View) -> list[Fact]:
    """Explains why not to eat, if there is a reason: it breaks a phỏm, adds little, or binds cards."""
    after, offer = view.after(Eat()), view.table.discards[-1].card
    before, then = loose_in(view), loose_in(after)
    if broken := then - before - {offer}:
        return [fact("eat_breaks", card=offer, meld=held_meld_with(min(broken), view), cards=broken)]
    if len(then) >= len(before):
        return [fact("eat_adds_little", card=offer)]
    tied = bound_cards(after.hand, after.eaten) - bound_cards(view.hand, view.eaten)
    return [fact("eat_binds", cards=tied)] if tied else []


def u_now(view: View) -> Fact:
    """States what declaring ù now would win."""
    price: int = getattr(view.table.rules.chips, view.u_kind)
    return fact("u", chips=price * (view.clock.players - 1) + view.table.stakes.pot)


def u_can_wait(view: View) -> Fact:
    """Names the cards that could still turn this ù into an ù tròn."""
    return fact("wait_for_tron", cards=openings(known_finish(view.best_finish).melds) & may_still_come(view))


def for_move(view: View, moves: Moves) -> list[Fact]:
    """The facts in favour of a move, for when there is no second move to compare it with."""
    last = moves[-1]
    if not view.honest:
        return false_eat(view)
    if offer := view.table.offer:
        if not may_eat(view):
            return [fact("cannot_eat", why=why_no_eat(offer, view.hand, view.eaten))]
        return for_eating(view) if isinstance(last, Eat) else against_eating(view)
    if not isinstance(last, Discard):
        return [u_now(view)]
    if view.can_u:
        return [u_can_wait(view)]
    if view.phase is Phase.LAY:
        left = view.after_all(moves).hand
        counted = fact("leaves", points=points(left)) if view.has_laid or len(moves) > 1 else fact("mom_anyway")
        return [counted, *filter(None, [safety(last.card, view, left)])]
    own, safe = role(last.card, view), safety(last.card, view, loose_in(view))
    return [*([own] if own.code in IDLE or not safe else []), *filter(None, [safe])]
