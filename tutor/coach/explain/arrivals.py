"""Explaining why one move brings in more useful cards: it keeps a cạ, throws a bait, or gains a turn."""

from collections.abc import Mapping
from statistics import fmean

from tutor.coach.explain import reads, table_facts
from tutor.coach.explain.comparison import Comparison, Side, foremost, less
from tutor.coach.explain.findings import GIVES_UP, Fact, Story, fact, telling
from tutor.coach.kernel import accounts as entry
from tutor.coach.players.bots import loose_in
from tutor.coach.search.playouts import any_of, per_card
from tutor.coach.search.race import Counts
from tutor.rules.cards import Card, Cards, points
from tutor.rules.clock import Phase
from tutor.rules.eating import bound_cards, cas_serving
from tutor.rules.melds import cas_among, is_ca, openings

_HEADINGS = {entry.EATING: "eating", entry.U: "u_far", entry.MOM: "mom", entry.PLACES: "more_melds"}
_THEMES = {entry.U: "u", entry.MOM: "mom"}
_WAITS = {*GIVES_UP, "longer_meld", "latent_ca", "sent_for_u"}
"""Facts about a card that is still to be drawn, eaten or sent."""


def _arrivals(side: Side, part: int) -> Counts:
    if part == entry.EATING:
        return side.sets(entry.ATE)
    return side.came_in * side.sets(entry.WENT_U) if part == entry.U else side.came_in


def _usable(side: Side, part: int) -> Cards:
    """The unseen cards that would leave the hand with fewer rác or, if ``part`` is EATING, that it could eat."""
    if part == entry.EATING:
        return table_facts.eatable(side.view)
    rac = len(loose_in(side.view))
    return frozenset(card for card, left in table_facts.rac_after_drawing(side.view).items() if left < rac)


def winning_cards(side: Side) -> Cards:
    """The cards that would make ù."""
    return frozenset(card for card, left in table_facts.rac_after_drawing(side.view).items() if left <= 1)


def cards_coming_in(both: Comparison, part: int) -> Story:
    """Explains why the better move gains from later draws and eats. ``part`` is EATING, U, MOM or PLACES."""
    story = _coming_in(both, part)
    if both.view.phase is Phase.LAY and any(each.code in _WAITS for each in story.facts):
        return story._replace(facts=(*story.facts, fact("only_by_tai")) if both.view.table.rules.plays_tai else ())
    return story


def _coming_in(both: Comparison, part: int) -> Story:
    ahead, behind, thrown = both.ahead, both.behind, both.behind.discard
    story = Story(_HEADINGS[part], _THEMES.get(part, "danh"), ())
    if part == entry.U:
        wins, other_wins = winning_cards(ahead), winning_cards(behind)
        story = story._replace(heading="u") if wins else story
        if told := _ways_to_u(story, wins, other_wins, both):
            return told
    if thrown and thrown not in loose_in(both.view) and len(loose_in(behind.view)) > len(loose_in(ahead.view)):
        if part != entry.EATING:
            heading = "breaks_meld" if part == entry.PLACES else story.heading
            return Story(heading, "phom", (table_facts.role(thrown, both.view),))
        story = story._replace(theme="phom")
    more = less(per_card(_arrivals(ahead, part)), per_card(_arrivals(behind, part)))
    kept, other = _usable(ahead, part), _usable(behind, part)
    by_cas, by_both = (sum(more[card] for card in cards) for cards in (kept ^ other, kept & other))
    by_luck = sum(more.values()) - by_cas - by_both
    if kept - other and (by_cas >= 0.6 * max(by_both, by_luck) or (part == entry.U and len(kept) > len(other))):
        return _with_lost_cas(story, kept, other, both, part, more)
    if part in (entry.U, entry.PLACES) and (longer := _longer_meld(kept & other, both)):
        return story._replace(facts=(longer,))
    if by_both >= by_luck and (wanted := foremost({card: more[card] for card in kept & other}, 2)):
        if more[wanted[0]] >= sum(more.values()) / 3 and (bait := _bait(wanted[0], both)):
            return story._replace(heading="bait", facts=(bait,))
        if broken := _broken_later(wanted[0], both):
            return story._replace(facts=(broken,))
    by_turns = ahead.turns - behind.turns > 0.4 * sum(more.values()) / max(_arrival_rate(ahead, part), 0.01) > 0
    if by_turns and both.view.clock.eat_adds_a_turn:
        return story._replace(facts=(_extra_turn(both),))
    prospects = _prospects({card: more[card] for card in more.keys() - kept - other}, both)
    if kept - other and not prospects:
        return _with_lost_cas(story, kept, other, both, part, more)
    return story._replace(facts=tuple(prospects))


def _ways_to_u(story: Story, wins: Cards, other_wins: Cards, both: Comparison) -> Story | None:
    """Explains that the better move waits for a card that makes ù, or goes ù by sending. None if it does neither."""
    only, other = wins - other_wins, other_wins - wins
    waits = bool(only) and not both.ahead.view.has_laid
    if sending := _u_by_sending(both):
        if not (waits and len(wins) > len(other_wins)):
            return story._replace(heading="u_gui", facts=sending)
        compared = [*([telling("gives_up_fewer", cards=other)] if other else []), sending[-1]]
    elif waits:
        compared = _against(only, other, both, entry.U) if other else []
    else:
        return None
    return story._replace(facts=(fact("waits_for_u", cards=only), *compared))


def _with_lost_cas(
    story: Story, kept: Cards, other: Cards, both: Comparison, part: int, more: Mapping[Card, float]
) -> Story:
    lost, named = _lost_cas(kept - other, both, more)
    facts = (lost, *_against(named, other - kept, both, part))
    return story._replace(facts=facts, theme="ca-chet" if facts[-1].code == "dead" else story.theme)


def _u_by_sending(both: Comparison) -> tuple[Fact, ...]:
    """Explains that the better move keeps a card to send for ù. Empty unless that accounts for most of its extra ù."""
    ahead, behind, card = both.ahead, both.behind, both.behind.discard
    if card is None or card == ahead.discard:
        return ()
    chances = [float((side.sets(entry.SENT) * side.sets(entry.WENT_U) != 0).mean()) for side in (ahead, behind)]
    with_it = float(any_of(ahead.sets(entry.SENT) * ahead.sets(entry.WENT_U), [card]).mean())
    if not 0 < (ahead.option.u - behind.option.u) / 2 < min(chances[0] - chances[1], with_it):
        return ()
    return (*filter(None, [table_facts.where_to_send(card, both.view)]), fact("sent_for_u", card=card, chance=with_it))


def _arrival_rate(side: Side, part: int) -> float:
    """How many useful cards the seat takes per turn, on average."""
    return sum(per_card(_arrivals(side, part)).values()) / max(side.turns, 0.01)


def _cas_for(cards: Cards, side: Side) -> list[Cards]:
    """The cạ in the hand that these cards would complete.

    There may be none, as a card can also help by joining an eaten card's phỏm. A cạ with a bound card is included only
    if the card that comes would unbind it.
    """
    hand, eaten = side.view.hand, side.view.eaten
    unbound = hand - eaten - bound_cards(hand, eaten)
    each = (
        cas_among(card, unbound) or cas_serving(card, hand, eaten) or cas_among(card, hand - eaten)
        for card in sorted(cards)
    )
    return list(dict.fromkeys(ca for cas in each for ca in cas))


def _lost_cas(outs: Cards, both: Comparison, more: Mapping[Card, float]) -> tuple[Fact, Cards]:
    """Returns a fact that names the cạ which the worse move breaks up, and also the outs that are lost."""
    cas, still = _cas_for(outs, both.ahead), _cas_for(outs, both.behind)
    lost = [ca for ca in cas if ca not in still] or cas
    lost.sort(key=lambda ca: -sum(more[card] for card in outs if cas_among(card, ca)))
    rac, after = len(loose_in(both.ahead.view)), table_facts.rac_after_drawing(both.ahead.view)
    # A card that can be eaten only by taking a phỏm apart is no ordinary wait.
    if helping := frozenset(card for card in outs if after[card] < rac):
        lost = [ca for ca in lost if openings([ca]) & helping]
    cards = (helping or outs) & openings(lost[:4])
    if not cards:
        return fact("gives_up_without_ca", cards=helping or outs), helping or outs
    if helping and (further := helping - openings(lost)):
        return fact("gives_up_and_regrouping", cas=lost[:4], cards=cards, further=further), cards | further
    return fact("gives_up" if helping else "gives_up_regrouping", cas=lost[:4], cards=cards), cards


def _offered(cards: Cards, side: Side) -> float:
    return float(any_of(side.sets(entry.OFFERED), cards).mean())


def _against(mine: Cards, theirs: Cards, both: Comparison, part: int) -> list[Fact]:
    """Compares the outs that only the better move keeps (``mine``) with those that only the worse move keeps."""
    thrown = both.ahead.discard
    offered = _offered(mine, both.ahead)
    if not theirs:
        facts = [fact("offered", cards=mine, chance=offered)] if part == entry.EATING else []
        own = thrown and table_facts.role(thrown, both.view)
        return [*facts, own._replace(telling=True)] if own and own.code in table_facts.IDLE else facts
    fewer, other = len(theirs) < len(mine), _offered(theirs, both.behind)
    facts = [telling("gives_up_fewer" if fewer else "gives_up_too", cards=theirs)]
    if fewer and offered < max(0.08 + other, 1.5 * other * len(mine) / len(theirs)):
        return facts  # Having more outs is reason enough.
    if offered > other + 0.02:
        facts.append(telling("offered_more", cards=mine, chance=offered, other=other))
    return [*facts, *(each._replace(telling=True) for each in _why_likelier(mine, theirs, both, part))]


def _why_likelier(mine: Cards, theirs: Cards, both: Comparison, part: int) -> list[Fact]:
    view = both.view
    if tied := reads.tied_elsewhere(theirs, both.playouts):
        return [tied]
    rates, others = per_card(both.ahead.sets(entry.OFFERED)), per_card(both.behind.sets(entry.OFFERED))
    card, rival = max(sorted(mine), key=rates.__getitem__), max(sorted(theirs), key=others.__getitem__)
    if rates[card] <= others[rival] + 0.01:
        own, other = _cas_for(mine, both.ahead), _cas_for(theirs, both.behind)
        heavier = own and other and fmean(map(points, own)) > fmean(map(points, other)) + 3
        return [fact("sheds_more")] if part == entry.PLACES and heavier else []
    seen = [each for each in both.ahead.view.table.face_up if each.rank == card.rank]
    if len(seen) > sum(each.rank == rival.rank for each in both.behind.view.table.face_up):
        return [fact("looks_safe", card=card, seen=frozenset(seen))]
    if card.rank >= rival.rank + 2:
        return [fact("high_goes_first", card=card, other=rival)]
    beside = [each for each in view.table.face_up if each.suit == card.suit and abs(each.rank - card.rank) == 1]
    return [fact("looks_safe", card=card, seen=frozenset(beside))] if beside else []


def _longer_meld(cards: Cards, both: Comparison) -> Fact | None:
    """Explains that the worse move throws a card that would join the phỏm made when one of ``cards`` comes; or None."""
    ahead, behind = (table_facts.rac_after_drawing(side.view) for side in (both.ahead, both.behind))
    better = frozenset(card for card in cards if ahead[card] < behind[card])
    if both.behind.discard and len(better) > sum(behind[card] < ahead[card] for card in cards):
        return fact("longer_meld", card=both.behind.discard, cards=better)
    return None


def _bait(card: Card, both: Comparison) -> Fact | None:
    """Explains that the better move's discard lures the cửa trên into throwing this wanted card, if it does."""
    lure, chances = both.ahead.discard, [_offered(frozenset({card}), side) for side in (both.ahead, both.behind)]
    cas = _cas_for(frozenset({card}), both.ahead)
    if cas and lure and is_ca((lure, card)) and chances[0] > chances[1] + 0.015:
        return telling("bait", lure=lure, card=card, ca=cas[0], chance=chances[0], other=chances[1])
    return None


def _broken_later(card: Card, both: Comparison) -> Fact | None:
    """Explains that after the worse move, the cạ for this card more often has to be broken up later; or None."""
    for ca in _cas_for(frozenset({card}), both.ahead):
        broken = [any_of(side.sets(entry.THROWN_LATER), ca).mean() for side in (both.ahead, both.behind)]
        if broken[1] > broken[0] + 0.03:
            return fact("broken_later", ca=ca, card=card)
    return None


def _extra_turn(both: Comparison) -> Fact:
    """Explains that the better move gets the seat more turns, as each eat adds a turn for one of the players."""
    eats = table_facts.eats_for_another_turn(both.ahead.view.clock, both.view.seat)
    if eats and both.ahead.option.eaten > both.behind.option.eaten:
        return fact("extra_turn") if eats == 1 else fact("extra_turn_later", eats=eats - 1)
    return fact("lost_turn")


def _prospects(more: Mapping[Card, float], both: Comparison) -> list[Fact]:
    """Explains that the worse move throws the card with more chance of joining a phỏm. Empty if that is not so."""
    view, kept, thrown = both.view, both.behind.discard, both.ahead.discard
    if kept is None or thrown is None or kept == thrown:
        return []
    wanted = frozenset(card for card in foremost(more, 4) if is_ca((card, kept)))
    unbound = view.hand - view.eaten - bound_cards(view.hand, view.eaten)
    cas = [ca for ca in _cas_for(wanted, both.ahead) if kept in ca and ca <= unbound]
    if latent := [ca for ca in cas if not ca <= loose_in(both.ahead.view)]:
        return [fact("latent_ca", ca=latent[0], cards=frozenset(card for card in wanted if cas_among(card, latent[0])))]
    if kept in loose_in(view) and view.phase is not Phase.LAY:  # A tái is too late to start a cạ.
        many, few = ([other for other in view.unseen if is_ca((card, other))] for card in (kept, thrown))
        if len(many) > len(few):
            return [
                fact("prospects", card=kept, cards=frozenset(many)),
                telling("fewer_prospects", card=thrown, count=len(few)),
            ]
        if wanted and kept.rank > thrown.rank + 2:
            return [fact("prospects", card=kept, cards=frozenset(many)), fact("high_prospects", card=kept)]
    return []
