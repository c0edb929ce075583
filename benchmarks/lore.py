"""Table lore against the numbers: the measurements behind the advice in chapter 4.

usage: python benchmarks/lore.py [HANDS]     default 3000, about five minutes; the same HANDS gives the same output

Four players, no ù khan. Even hands are played by four self-taught strangers and odd ones by four wavering ones. A
line in chips is how much better the first move is than the second, over the positions that offer both: each is
played out on the real hands over many orders of the nọc, the mover going on as `expert`. Lines marked "coach" are
about rarer positions, where the luck of the real hands would drown the answer, and take the coach's prices. A line
in per cent is a plain count. Intervals are 95%, taken between hands. People may play unlike these bots.

An out is a live card that would complete a cạ. A spare card is a rác that can go without costing an out, and a safe
card is one that no live cạ can eat. A bait has the rank of an out of a cạ in one suit.
"""

import math
import sys
from collections import defaultdict
from functools import cached_property
from itertools import combinations

from tables import RULES, minds, moves_of, true_value

from tutor.coach.engine.encoding import loose_in
from tutor.coach.engine.loader import Engine
from tutor.coach.explain.table_facts import live_cas, third_eat_looms
from tutor.coach.explain.ties import may_still_come
from tutor.coach.options import choices
from tutor.coach.players import bots
from tutor.coach.search.pricing import price
from tutor.rules.cards import points, union
from tutor.rules.clock import Phase
from tutor.rules.eating import bound_cards, cas_serving
from tutor.rules.game import Game
from tutor.rules.melds import cas_for, cas_in, extensions, is_ca, openings
from tutor.rules.moves import DeclareU, Discard, Draw, Eat, Lay

ENGINE = Engine()

ORDERS = 32
TABLES = ("stranger", "wavering")


def live_outs(cards, view):
    return openings(cas_in(cards)) & may_still_come(view)


def self_play(deal):
    """The name of the bots, the game before each of their decisions, and the game at its end."""
    among, game, games = TABLES[deal % 2], Game.shuffled(4, f"lore {deal}", RULES), []
    thinking = minds(f"lore {deal}")
    while not game.outcome:
        games.append(game)
        for move in moves_of(among, game.view(), thinking):
            game = game.play(move)
    return among, games, game


class Spot:
    """One decision, with what the mover can see and, for the counts, what the mover cannot."""

    def __init__(self, game, among, end, deal):
        self.game, self.among, self.end, self.deal, self.view = game, among, end, deal, game.view()
        self.table, self.clock = game.table, game.table.clock
        self.turn = len(self.table.thrown_by(game.seat)) + 1
        self.below = game.view(self.clock.after(game.seat))
        self.third = third_eat_looms(self.view)
        self.discarding = self.view.phase is Phase.DISCARD and not self.view.can_u
        self.laying = self.view.phase is Phase.LAY and not self.view.can_u and not self.clock.last_turn
        self.early = self.discarding and not self.clock.chot and not self.third

    @cached_property
    def loose(self):
        return loose_in(self.view)

    @cached_property
    def outs(self):
        return live_outs(self.loose, self.view)

    @cached_property
    def lost(self):
        """For each rác, from low to high, the number of live outs that would go with it."""
        return {card: len(self.outs - live_outs(self.loose - {card}, self.view)) for card in sorted(self.loose)}

    @cached_property
    def spare(self):
        return [card for card, lost in self.lost.items() if not lost]

    @property
    def bare(self):
        return self.loose == self.view.hand

    def threats(self, card):
        return len(live_cas(card, self.view))

    def safest(self, cards):
        return min(sorted(cards, reverse=True), key=self.threats)

    def feeds(self, card):
        return bool(cas_serving(card, self.below.hand, self.below.eaten))

    def gain(self, first, second):
        values = [true_value(self.game, m, self.among, ORDERS, self.deal) for m in (first, second)]
        return values[0] - values[1]

    def rather(self, first, second, placings=()):
        return self.gain((*placings, Discard(first)), (*placings, Discard(second)))

    @cached_property
    def pricing(self):
        return price(ENGINE, self.view, self.deal, 512, precision=math.inf)

    def priced(self, first, second):
        return self.pricing.of((first,)).ev - self.pricing.of((second,)).ev

    def coach_rather(self, first, second):
        return self.priced(Discard(first), Discard(second))

    def lonely(self, card):
        return not any(is_ca((card, other)) for other in self.view.hand - {card})


def capped(count, most):
    return f"{most}+" if count >= most else str(count)


def live_and_dead(s):
    if not (s.early and s.spare):
        return
    top = max(s.loose)
    if s.lost[top] and top.rank - s.spare[-1].rank >= 3:
        outs = "one out" if s.lost[top] == 1 else "2+ outs"
        yield f"throw a spare card, not one 3+ points higher with {outs}", s.rather(s.spare[-1], top)
    dead = [card for card in s.spare if any(card in ca for ca in cas_in(s.loose) if not extensions(ca) & s.outs)]
    if dead and (live := [card for card, lost in s.lost.items() if lost]):
        yield "throw from a dead cạ, not the highest card of a live one", s.rather(dead[-1], live[-1])


def first_discards(s):
    if not s.early or len(s.spare) < 2 or s.turn > 3:
        return
    for low, high in combinations(s.spare, 2):
        risky, safe = sorted((low, high), key=s.threats, reverse=True)
        if high.rank - low.rank >= 6 and s.threats(low) == s.threats(high):
            yield f"turn {s.turn}, equal risk: the spare card 6+ points higher", s.rather(high, low)
        if high.rank - low.rank <= 3 and s.threats(risky) - s.threats(safe) >= 2:
            yield f"turn {s.turn}, within 3 points: the riskier spare card", s.rather(risky, safe)
        if s.turn == 1 and s.lonely(low) and s.lonely(high) and s.threats(low) > s.threats(high):
            yield "turn 1, both in no cạ: the lower and riskier card", s.rather(low, high)
    safe, risky = s.safest(s.spare), [card for card in s.spare if s.threats(card)]
    if s.turn > 1 and risky and not s.threats(safe):
        when = "the next discard is a chốt" if s.clock.stock <= 8 else "the chốt is further off"
        yield f"the highest other spare card, saving a safe one: {when}", s.rather(risky[-1], safe)
    yield f"% eaten: a spare card on turn {s.turn}", s.feeds(s.spare[-1])


def escaping_mom(s):
    if s.discarding and s.bare and s.end.outcome.end == "points":
        mom = not s.end.table.melds_of(s.game.seat)
        if s.turn == 1:
            yield "% móm: no phỏm on turn 1, in hands that end on points", mom
        if s.clock.stock < 8:
            outs = len(s.outs) - min(s.lost.values())
            yield f"% móm: no phỏm with 4-7 in the nọc, {'0-6' if outs < 7 else '7+'} outs", mom
    if s.early and s.bare and s.clock.stock < 8 and s.spare and s.lost[max(s.loose)]:
        yield (
            "no phỏm with 5-7 in the nọc: a spare card, not the highest, which has outs",
            s.rather(s.spare[-1], max(s.loose)),
        )
    if s.laying and s.bare and not s.view.has_laid and s.threats(s.safest(s.loose)) < s.threats(max(s.loose)):
        yield "móm on the laying turn: the safest card, not the highest", s.rather(s.safest(s.loose), max(s.loose))


def eating(s):
    if s.view.phase is not Phase.TAKE or not bots.may_eat(s.view):
        return
    after = s.view.after(Eat())
    freed = len(s.loose) - len(loose_in(after))
    if freed >= 2:
        sort = "makes a new phỏm"
    elif len(live_outs(loose_in(after), after)) >= len(s.outs):
        sort = "makes no new phỏm, and costs no outs"
    else:
        sort = f"makes no new phỏm, and costs outs {'one card' if len(s.loose) <= 3 else 'further'} from ù"
    gain = s.gain((Eat(),), (Draw(),))
    yield "eat, not draw: every eat", gain
    yield f"eat, not draw: {'a chốt' if s.table.discards[-1].chot else 'a plain card'} that {sort}", gain


def reading(s):
    if not s.discarding or s.turn != 3:
        return
    thrown, passed = s.table.thrown_by(s.below.seat), s.table.thrown_by(s.game.seat)
    serving = union(ca for card in s.below.eaten for ca in cas_for(card) if ca <= s.view.unseen)
    for card in s.view.unseen:
        if card in serving:
            clue = "fits a card that they ate"
        elif any(card.rank == other.rank for other in thrown):
            clue = "has a rank that they threw"
        elif any(is_ca((card, other)) for other in thrown):
            clue = "is a suit neighbour of their discard"
        else:
            clue = f"has no clue, {'A to 5' if card.rank < 6 else '6 to 9' if card.rank < 10 else '10 to K'}"
        yield f"% held by the cửa dưới on turn 3: a card that {clue}", card in s.below.hand
    for card in s.loose:
        if s.threats(card):
            known = "threw" if card.rank in {c.rank for c in thrown} else None
            known = known or ("was offered" if card.rank in {c.rank for c in passed} else "has not met")
            yield f"% eaten on turn 3: a card with live cạ, of a rank that the cửa dưới {known}", s.feeds(card)


def chot(s):
    if not s.clock.chot or s.third or not (s.discarding or s.laying):
        return
    placings, rac = (s.view.best_finish.placings, s.view.best_finish.left) if s.laying else ((), s.loose)
    for card in rac:
        yield f"% eaten: a chốt with {capped(s.threats(card), 4)} live cạ", s.feeds(card)
    safe, top = s.safest(rac), max(rac)
    if placings and not s.threats(safe) and s.threats(top):
        higher = "1-4" if top.rank - safe.rank < 5 else "5+"
        yield f"laying turn: a safe rác, not a risky one {higher} points higher", s.rather(safe, top, placings)
    if s.laying or not s.spare:
        return
    spare = s.safest(s.spare)
    if s.threats(spare) < s.threats(s.spare[-1]):
        yield "coach, first chốt: the safest spare card, not the highest", s.coach_rather(spare, s.spare[-1])
    if not s.threats(safe) and s.lost[safe] and s.threats(spare):
        hand = "no phỏm" if s.bare else "one phỏm" if len(s.loose) > 4 else "two phỏm"
        yield f"coach, first chốt, {hand}: xé cạ for a safe card, not a risky spare one", s.coach_rather(safe, spare)


def baiting(s):
    if not s.early or s.turn > 2:
        return
    runs = [ca for ca in cas_in(s.loose) if len({card.suit for card in ca}) == 1]
    wanted = {card.rank for card in openings(runs) & s.outs}
    baits = [card for card in s.lost if card.rank in wanted]
    if not (plain := [card for card in s.spare if card not in baits]):
        return
    if free := [card for card in baits if not s.lost[card]]:
        yield f"among {s.among}: a spare bait, not the highest other spare card", s.rather(free[-1], plain[-1])
    elif baits:
        yield f"among {s.among}: a bait out of a live cạ, not a spare card", s.rather(baits[-1], plain[-1])


def laying(s):
    view = s.view
    if view.phase is Phase.DISCARD and view.can_u and len(s.loose) == 1:
        fits = len(openings(view.best_finish.melds) & view.unseen)
        sort = f"{'8+' if s.clock.stock >= 8 else '4-7'} in the nọc, {'0-2' if fits < 3 else '3+'} live cards fit"
        yield f"coach: wait for ù tròn, not ù now, {sort}", s.priced(Discard(*s.loose), DeclareU())
    if not s.laying or not view.best_finish.melds:
        return

    def laid(moves):
        return [move.cards for move in moves if isinstance(move, Lay)]

    def sendable(moves):
        return len(openings(laid(moves)) & view.unseen)

    def kept(moves):
        return points(view.after_all(moves).hand)

    full = view.best_finish.moves
    for moves in choices(view):
        if moves[-1] == full[-1] and laid(moves) and set(laid(moves)) != set(laid(full)):
            extra = kept(moves) - kept(full)
            if len(laid(moves)) < len(laid(full)) and extra:
                yield "hold back a whole phỏm, not lay everything", s.gain(moves, full)
            elif sendable(moves) < sendable(full):
                cost = "no" if extra <= 0 else "1-3" if extra < 4 else "4+"
                yield f"lay so that fewer cards can be sent, for {cost} more points", s.gain(moves, full)
    if view.best_finish.sends:
        lays = [move for move in full if isinstance(move, Lay)]
        yield "send, not keep the cards", s.gain(full, (*lays, full[-1]))


def third_card(s):
    if not (s.third and s.discarding):
        return
    safe, usual = s.safest(s.loose), (s.spare or sorted(s.loose))[-1]
    for card in s.loose:
        yield f"% eaten as a third card: {capped(s.threats(card), 3)} live cạ", s.feeds(card)
    if s.threats(safe) < s.threats(usual):
        hand = "two phỏm" if len(s.loose) <= 4 else "fewer phỏm"
        sort = f"out of a live cạ, with {hand}" if s.lost[safe] else "a spare one"
        yield f"coach: the safest rác ({sort}), not the highest spare card", s.coach_rather(safe, usual)
    melded = s.view.hand - s.loose - s.view.eaten - bound_cards(s.view.hand, s.view.eaten)
    if s.threats(safe) and melded and not s.threats(s.safest(melded)):
        yield "coach: a safe card out of a phỏm, not the safest of risky rác", s.coach_rather(s.safest(melded), safe)


TOPICS = (live_and_dead, first_discards, escaping_mom, eating, reading, chot, baiting, laying, third_card)


def line(label, by_hand):
    count = sum(map(len, by_hand))
    mean = sum(map(sum, by_hand)) / count
    half = 1.96 * math.sqrt(sum((sum(values) - mean * len(values)) ** 2 for values in by_hand)) / count
    figure = f"{100 * mean:5.1f}% ± {100 * half:4.1f}" if label.startswith("%") else f"{mean:+6.2f} ± {half:4.2f}"
    return f"{figure}  n={count:<7}{label.removeprefix('% ')}"


def main(hands):
    found = {topic: defaultdict(lambda: defaultdict(list)) for topic in TOPICS}
    for deal in range(hands):
        among, games, end = self_play(deal)
        for game in games:
            spot = Spot(game, among, end, deal)
            for topic in TOPICS:
                for label, value in topic(spot):
                    found[topic][label][deal].append(value)
    for topic, labels in found.items():
        print(f"\n{topic.__name__.replace('_', ' ')}")
        for label in sorted(labels):
            print(line(label, list(labels[label].values())))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3000)
