"""How two moves differ, as far as the cards show it with no search.

Each function gives the facts that speak for the better move in one respect, or none if nothing does. The fact about
the worse move comes first.
"""

from functools import cached_property

from tutor.coach.engine.encoding import cards_of, loose_in, mask
from tutor.coach.explain import table_facts
from tutor.coach.explain.findings import Fact, Facts, fact, telling
from tutor.coach.explain.table_facts import free_cas, likely_cas, rac_after_drawing
from tutor.coach.explain.ties import may_still_come
from tutor.coach.playbook import counting
from tutor.coach.playbook.judging import ByTheBook, left_after
from tutor.rules.cards import NO_CARDS, Card, Cards, points, union
from tutor.rules.clock import Phase
from tutor.rules.melds import cas_among, cas_in, one_rank, openings
from tutor.rules.moves import Discard, Draw, Lay, Moves, Send
from tutor.rules.solver import layouts
from tutor.rules.view import View


class Line:
    """One move, and the hand that it leaves."""

    def __init__(self, start: View, moves: Moves) -> None:
        self.moves, last = moves, moves[-1]
        self.view = start if moves == (Draw(),) else start.after_all(moves)
        self.discard = last.card if isinstance(last, Discard) else None
        self.laid = union(move.cards for move in moves if isinstance(move, Lay))
        self.sent = frozenset(move.card for move in moves if isinstance(move, Send))

    @cached_property
    def rac_after(self) -> dict[Card, int]:
        """For each card that may still come, how many rác there would be with it."""
        return rac_after_drawing(self.view)

    @property
    def points(self) -> int:
        return points(loose_in(self.view))

    def leaving(self, most: int) -> Cards:
        """The cards that would leave at most this many rác: one for ù, and none for ù tròn."""
        return frozenset(card for card, rac in self.rac_after.items() if rac <= most)

    @property
    def outs(self) -> Cards:
        """The cards that would make a new phỏm, even by regrouping the others."""
        return self.leaving(len(loose_in(self.view)) - 1)


def waiting(code: str, card: Card, outs: Cards, view: View, longer: bool = False) -> Fact:
    """Says that this card waits for ``outs``: with which cạ, or else how the hand would regroup.

    With ``longer`` it would only lengthen the phỏm that they make.
    """

    def cas_with(out: Card) -> list[Cards]:
        among = ([ca for ca in cas_among(out, cards) if card in ca] for cards in (rac, view.hand - view.eaten))
        return next(filter(None, among), [])

    rac = loose_in(view) | {card}
    if regrouping := [out for out in sorted(outs) if longer or not cas_with(out)]:
        out = regrouping[0]
        melds = max(layouts(view.hand | {out}, view.eaten), key=lambda layout: len(union(layout)), default=())
        new = [meld for meld in melds if meld & {out, card}]
        return fact("longer_meld" if longer else f"{code}_regrouping", card=card, cards=outs, out=out, melds=new)
    cas = list(dict.fromkeys(ca for out in sorted(outs) for ca in cas_with(out)))
    if code == "waits" and openings(cas) & may_still_come(view) - outs:
        code = "waits_partly"  # The cạ has another out, which a second cạ shares.
    return fact(code, card=card, held=cas if len(cas) <= 2 else [union(cas)], cards=outs)


def for_u(view: View, better: Line, worse: Line) -> Facts:
    """The better move waits for more cards that make ù. If the gain lies in those that make ù tròn, it says so."""
    if worse.discard is None or view.phase is not Phase.DISCARD:
        return ()
    for most in (0, 1):
        own, other = better.leaving(most), worse.leaving(most)
        if len(own) > len(other) and (most or len(better.leaving(1) - own) <= len(worse.leaving(1))):
            fewer = (telling("fewer_ways", card=better.discard, cards=other - own),) if other - own else ()
            code = "waits_for_u" if most else "waits_for_tron"
            return waiting(code, worse.discard, own - other, better.view), *fewer
    return ()


def by_outs(book: ByTheBook, better: Line, worse: Line) -> Facts:
    """The better discard loses fewer outs, as the playbook counts them."""
    assert better.discard and worse.discard
    own, other = (cards_of(counting.outs_lost(mask([card]), book.glance)) for card in (better.discard, worse.discard))
    own |= worse.outs - better.outs  # The playbook does not count the outs that come by regrouping.
    free = [card for card in book.rac if not counting.outs_lost(mask([card]), book.glance)]
    code = "costs_only" if own else "highest_free" if better.discard.rank == max(free).rank else "costs_no_out"
    code = "highest_spare" if code == "highest_free" and better.discard.rank == max(book.rac).rank else code
    if len(own) >= len(other):
        return for_u(book.view, better, worse)
    dead = table_facts.tied_among(openings(ca for ca in cas_in(book.rac) if better.discard in ca), book.view)
    counted = waiting("waits", worse.discard, other - own, better.view), telling(code, card=better.discard, cards=own)
    return for_u(book.view, better, worse) or (*counted, *(each._replace(telling=True) for each in dead))


def out_of_a_meld(view: View, better: Line, worse: Line) -> Facts:
    """The worse move throws a card that the better one keeps in a phỏm, or sends."""
    card = worse.discard
    if card and card in better.sent:
        return (fact("can_send", card=card),)
    melded = better.laid if view.phase is Phase.LAY else better.view.hand - loose_in(better.view)
    return (fact("in_meld", card=card, meld=table_facts.meld_with(card, melded)),) if card and card in melded else ()


def regrouped(better: Line, worse: Line) -> Facts:
    """The better move throws a card of a phỏm, and yet keeps as many phỏm."""
    own, other = (line.laid or line.view.hand - loose_in(line.view) for line in (better, worse))
    layout, before = (max(layouts(cards), key=len) for cards in (own, other))
    new = [meld for meld in layout if meld not in before]
    return (telling("still_melded", melds=new),) if new and len(layout) >= len(before) else ()


def oversight(view: View, better: Line, worse: Line) -> Facts:
    """What the worse move forgot to lay or to send, or else the lay that leaves fewer points."""
    left, melds = left_after(view, worse.moves), [move.cards for move in better.moves if isinstance(move, Lay)]
    if missed := [meld for meld in melds if meld <= left | {worse.discard}]:
        return telling("not_laid", melds=missed), *(() if worse.view.has_laid else (fact("is_mom"),))
    if sendable := better.sent & left if worse.laid <= better.laid | better.sent else NO_CARDS:
        return (telling("not_sent", cards=sendable),)
    if melds and (fewer := points(better.view.hand)) < points(left):
        return (telling("better_lay", melds=melds, fewer=fewer, more=points(left)),)
    return ()


def the_highest(book: ByTheBook, better: Line) -> Facts:
    """The better discard is the highest rác, or the highest of those that the earlier principles leave."""
    card, view = better.discard, book.view
    assert card
    higher = [each for each in book.rac if each.rank > card.rank]
    spare = view.phase is Phase.DISCARD and not counting.outs_lost(mask([card]), book.glance)
    if not higher:
        code = "highest_spare" if spare else "last_discard" if view.clock.last_turn else "highest"
    elif spare and all(counting.outs_lost(mask([each]), book.glance) for each in higher):
        code = "highest_free"
    elif all(len(likely_cas(each, view)) > len(likely_cas(card, view)) for each in higher):
        code = "highest_safe"
    else:
        return ()
    return (telling(code, card=card),)


def by_weight(better: Line, worse: Line) -> Facts:
    """The better discard is the higher card, and leaves fewer points of rác."""
    card, other, shed = better.discard, worse.discard, worse.points - better.points
    if not (card and other and card.rank > other.rank and shed > 0):
        return ()
    same_melds = shed == card.rank - other.rank
    return (telling("heavier" if same_melds else "sheds", card=card, other=other, points=shed),)


def eaters(card: Card, view: View) -> Fact:
    """Says which cạ could eat the card, or how many if they are too many to name."""
    cas = free_cas(card, view)
    return fact("eaters" if len(cas) <= 2 else "many_eaters", card=card, cas=cas, count=len(cas))


def by_safety(view: View, better: Line, worse: Line) -> Facts:
    """Fewer cạ could eat the better discard, once the unlikely pairs are left out."""
    card, other = better.discard, worse.discard
    if not (card and other):
        return ()
    own, risky = free_cas(card, view), free_cas(other, view)
    likely, likely_risky = (likely_cas(each, view) for each in (card, other))
    if len(likely) >= len(likely_risky):
        return ()
    if len(own) >= len(risky) or len(likely) < len(own) > 1:
        clue = table_facts.rank_clue(card, view)
        runs = [ca for ca in own if not one_rank(ca)]
        rest = telling(("only_pairs", "only_run", "only_runs")[min(len(runs), 2)], card=card, cas=runs, count=len(runs))
        return eaters(other, view), rest, *(each._replace(telling=True) for each in clue)
    ties, live = table_facts.ties(card, view), table_facts.live_cas(card, view)
    if ties and not own and len(live) <= 2:
        return eaters(other, view), telling("tied_ca", card=card, cas=live, **ties[0].details)
    count = telling("only_one" if len(own) == 1 else "only_some" if own else "safe", card=card, cas=own, count=len(own))
    return eaters(other, view), count, *(each._replace(telling=True) for each in ties)
