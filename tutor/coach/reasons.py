"""Why one move is better than another, worked out from the position."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.coach.bots import loose_in, may_eat
from tutor.coach.encoding import third_eat_looms
from tutor.coach.options import cheats
from tutor.coach.search import Option
from tutor.rules.analysis import covered
from tutor.rules.cards import Card, Cards, points, union
from tutor.rules.clock import Phase
from tutor.rules.eating import bound_cards, cas_serving, stranded, why_no_eat
from tutor.rules.melds import cas_among, cas_for, cas_in, extensions, melds_in, openings
from tutor.rules.moves import Discard, Eat, Lay, Moves, Send
from tutor.rules.view import View
from tutor.text.language import show, t
from tutor.text.phrases import joined


class Point(NamedTuple):
    """One difference between two moves. ``weight`` is a rough guess at its chips, to put the main one first."""

    weight: float
    theme: str
    text: str


def live_cas(card: Card, view: View) -> list[Cards]:
    return cas_among(card, view.unseen)


def live_outs(cards: Cards, view: View) -> Cards:
    return openings(cas_in(cards)) & view.unseen


def danger_text(card: Card, view: View) -> str:
    if view.clock.last_turn:
        return t("coach.last_discard")
    cas = live_cas(card, view)
    if not cas:
        return t("coach.safe", card=card)
    key = "coach.chot_danger" if view.clock.chot else "coach.danger"
    return t(key, card=card, count=len(cas), cas=cas if len(cas) <= 3 else [*cas[:2], "…"])


def _meld_with(card: Card, view: View) -> Cards:
    melded = view.hand - loose_in(view)
    return max((meld for meld in melds_in(melded) if card in meld), key=len, default=melded)


def role_text(card: Card, view: View) -> str:
    """What a card does for the hand."""
    loose = loose_in(view)
    if card not in loose:
        return t("coach.in_meld", card=card, meld=_meld_with(card, view))
    cas = [ca for ca in cas_in(loose) if card in ca]
    lost = live_outs(loose, view) - live_outs(loose - {card}, view)
    if lost:
        return t("coach.waits", card=card, cas=[ca for ca in cas if extensions(ca) & lost][:2], cards=lost)
    if not cas:
        return t("coach.lonely", card=card)
    dead = not openings(cas) & view.unseen
    return t("coach.dead" if dead else "coach.spare", card=card, ca=cas[0])


def eat_text(view: View) -> str:
    offer = view.table.discards[-1].card
    if not may_eat(view):
        return show(why_no_eat(offer, view.hand, view.eaten))
    after = view.after(Eat())
    won = after.table.chips[view.seat] - view.table.chips[view.seat]
    before, then = loose_in(view), loose_in(after)
    ca = min(cas_serving(offer, view.hand, view.eaten), key=lambda ca: len(ca & then))
    shed = points(before) - points(then)
    return joined(
        t("coach.eat_lengthens" if before == then else "coach.eat_gains", card=offer, ca=ca, chips=won),
        None if view.has_laid or melds_in(view.hand) else t("coach.first_meld"),
        t("coach.sheds", points=shed) if shed > 0 and melds_in(view.hand) else None,
        t("coach.worth_breaking", cards=then - before) if then - before else None,
    )


def false_eat_text(view: View) -> str | None:
    return None if view.honest else t("coach.false_eat", cards=stranded(view.hand, view.eaten))


def draw_text(view: View) -> str:
    """What eating would cost, and what a draw could bring."""
    if not may_eat(view):
        return eat_text(view)
    after, offer = view.after(Eat()), view.table.discards[-1].card
    broken = loose_in(after) - loose_in(view) - {offer}
    tied = bound_cards(after.hand, after.eaten)
    gained = len(loose_in(view)) - len(loose_in(after))
    outs = live_outs(loose_in(view), view) - live_outs(loose_in(after), view)
    return joined(
        t("coach.eat_breaks", card=offer, cards=broken) if broken else None,
        t("coach.eat_adds_little", card=offer) if gained <= 0 and not broken else None,
        t("coach.eat_binds", cards=tied) if tied and not broken else None,
        t("coach.eat_gives_tai") if after.phase is Phase.LAY and view.clock.tai else None,
        t("coach.draw_keeps", cards=outs) if outs else t("coach.draw_instead"),
    )


def u_text(view: View) -> str:
    price: int = getattr(view.table.rules.chips, view.u_kind)
    return t("coach.u", chips=price * (view.clock.players - 1))


def waiting_text(view: View) -> str:
    """Why a made ù may wait a turn."""
    fits = openings(covered(view.best_finish).melds) & view.unseen
    return t("coach.wait_for_tron", cards=fits)


def left_after(view: View, moves: Moves) -> Cards:
    return view.after_all(moves).hand


def differences(view: View, best: Option, played: Option) -> list[Point]:
    """The main reasons why ``played`` falls short of ``best``, weightiest first. There is always one."""
    better, worse = best.moves[-1], played.moves[-1]
    if cheats(view, played.moves[0]):
        return [Point(1, "an", false_eat_text(view.after(played.moves[0])) or "")]
    if view.phase is Phase.TAKE:
        return [Point(1, "an-hay-boc", eat_text(view) if isinstance(better, Eat) else draw_text(view))]
    if not isinstance(better, Discard):
        return [Point(1, "u", u_text(view))]
    if not isinstance(worse, Discard):
        return [Point(1, "u", waiting_text(view))]
    of_the_hand = _laying if view.phase is Phase.LAY else _keeping
    found = [
        *_danger(view, best, played, better.card, worse.card),
        *of_the_hand(view, best, played, better.card, worse.card),
    ]
    chances = t(
        "coach.chances",
        card=better.card,
        u=best.u,
        mom=best.mom,
        other=worse.card,
        other_u=played.u,
        other_mom=played.mom,
    )
    found.sort(reverse=True)
    return [point for point in found[:2] if point.weight >= found[0].weight / 4] or [
        Point(0, "ha" if view.phase is Phase.LAY else "danh", chances)
    ]


def _danger(view: View, best: Option, played: Option, better: Card, worse: Card) -> Iterator[Point]:
    risk = played.eaten - best.eaten
    if risk < 0.03:
        return
    safer = t("coach.safer" if best.eaten >= 0.01 else "coach.all_but_safe", card=better, chance=best.eaten)
    safer = safer if live_cas(better, view) else danger_text(better, view)
    read = (
        t("coach.by_their_play", chance=played.eaten)
        if len(live_cas(worse, view)) <= len(live_cas(better, view))
        else None
    )
    third = third_eat_looms(view.table)
    text = joined(danger_text(worse, view), read, t("coach.third_eat") if third else None, safer)
    yield Point(
        risk * (18 if third else 7 if view.clock.chot else 3),
        "chot-an-toan" if view.clock.chot else "doc-bai",
        text,
    )


def _keeping(view: View, best: Option, played: Option, better: Card, worse: Card) -> Iterator[Point]:
    loose = loose_in(view)
    if worse not in loose and better in loose:
        risk = t("coach.mom_risk", chance=played.mom) if played.mom - best.mom > 0.1 else None
        yield Point(9, "phom", joined(role_text(worse, view), risk))
        return
    outs_kept, outs_played = live_outs(loose - {better}, view), live_outs(loose - {worse}, view)
    chips = max(4 * (played.mom - best.mom) + 12 * (best.u - played.u), 0.05)
    dead = any(better in ca and not extensions(ca) & view.unseen for ca in cas_in(loose))
    if outs_kept - outs_played:
        theme = "ca-chet" if dead else "mom" if played.mom - best.mom > 0.03 else "danh"
        yield Point(chips, theme, joined(role_text(worse, view), role_text(better, view)))
    elif dead:
        yield Point(chips, "ca-chet", role_text(better, view))
    elif best.u - played.u > 0.02 or played.mom - best.mom > 0.02:
        gains = union(ca for card in loose - {better} for ca in cas_for(card) if worse in ca) & view.unseen
        yield Point(chips, "danh", t("coach.prospects", card=worse, cards=gains) if gains else role_text(better, view))
    if better.rank > worse.rank and best.mom < 0.9:
        spare = better.rank - worse.rank
        yield Point(0.08 * spare * (1 - best.mom), "danh", t("coach.heavier", card=better, other=worse, points=spare))


def _laying(view: View, best: Option, played: Option, better: Card, worse: Card) -> Iterator[Point]:
    left, best_left = left_after(view, played.moves), left_after(view, best.moves)
    extra = points(left) - points(best_left)
    sent = frozenset(move.card for move in best.moves if isinstance(move, Send)) & (left | {worse})
    laid = [move.cards for move in best.moves if isinstance(move, Lay)]
    own = [move.cards for move in played.moves if isinstance(move, Lay)]
    if laid and not own and not view.has_laid:
        yield Point(9, "mom", t("coach.needless_mom", melds=laid))
    elif extra > 0 and (laid or view.has_laid):
        counts = t("coach.points_left", points=points(left), best=points(best_left))
        if sent:
            yield Point(0.2 * extra, "gui", joined(t("coach.missed_send", cards=sent), counts))
        elif set(laid) != set(own):
            yield Point(0.2 * extra, "ha", joined(t("coach.better_lay", melds=laid), counts))
        else:
            yield Point(0.2 * extra, "danh", joined(t("coach.throw_high", card=better, other=worse), counts))
    opened = (openings(own) - openings(laid)) & view.unseen
    if opened and not view.clock.last_turn:
        yield Point(0.1 * len(opened), "ha", t("coach.opens_sends", cards=opened))
