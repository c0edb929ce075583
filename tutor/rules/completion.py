"""Making up the hidden cards of a hand that one seat saw, so that it can be played again."""

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import reduce
from itertools import islice, pairwise

from tutor.rules.cards import NO_CARDS, Card, Cards, points, union
from tutor.rules.clock import HAND_SIZE, stock_size
from tutor.rules.errors import IllegalMove, Impossible, because
from tutor.rules.game import Game
from tutor.rules.hidden import could_house, hidden_us
from tutor.rules.melds import cas_among, cas_in, openings
from tutor.rules.moves import Discard, Draw, Eat, Lay, Send
from tutor.rules.seen_game import SeenGame
from tutor.rules.table import Table

_TRIES = 300
_WAYS_TO_U = 200


class _DeadEnd(Exception):
    pass


def completed_deal(games: Sequence[SeenGame], rng: random.Random) -> Game:
    """Makes up the hidden cards of a hand that one player saw, so that its moves are legal and give the same result.

    ``games`` are the hand's states, from the deal on. Returns a new ``Game``; raises ``Impossible`` if none is found.
    """
    last = games[-1]
    if not all(game.own.is_remembered for game in games) or last.table.forgotten_discards:
        raise Impossible(because("cannot_complete_forgotten"))
    for _ in range(_TRIES):
        with suppress(_DeadEnd, IllegalMove):
            dealt = _deal(games, _last_cards(last, rng), rng)
            game = reduce(Game.play, (played.move for played in last.table.history), dealt)
            if game.table == last.table and (not last.outcome or game.chips == last.chips):
                return dealt
    raise Impossible(because("cannot_complete"))


def _last_cards(last: SeenGame, rng: random.Random) -> dict[int, Cards]:
    """For each other seat, the hidden cards that it holds at the end."""
    table, others = last.table, [seat for seat in range(last.players) if seat != last.own.seat]
    hidden = {seat: (last.hand_of(seat) or NO_CARDS) - table.waiting for seat in others}
    caught = last.outcome.den if last.outcome and last.outcome.end == "false_eat" else None
    unknown = [seat for seat in others if last.hand_of(seat) is None]
    waiting = {card: seat for seat in unknown if seat not in (last.went_u, caught) for card in table.waiting_with(seat)}
    free = last.own.unseen - union(hidden.values())
    if last.went_u in unknown:
        tron = bool(last.outcome and last.outcome.end == "u_tron")
        housed = frozenset(waiting) if could_house(frozenset(waiting), free) else NO_CARDS
        # Keep many ways, as any single one may turn out to be an ù tròn where a plain ù is wanted.
        ways = list(islice(hidden_us(table, last.went_u, free, housed, tron), _WAYS_TO_U))
        hidden[last.went_u] = rng.choice(ways or [NO_CARDS])
    for card, seat in sorted(waiting.items()):
        if cas := cas_among(card, free - union(hidden.values())):
            hidden[seat] |= rng.choice(cas)
    for seat in sorted(unknown, key=lambda seat: seat not in last.left):
        pool = sorted(free - union(hidden.values()))
        rng.shuffle(pool)
        count, told = table.held_by(seat) - len(table.waiting_with(seat)), last.left.get(seat)
        hidden_points = told - points(table.waiting_with(seat)) if isinstance(told, int) else None
        no_ca = bool(last.outcome and last.outcome.end == "u_khan" and last.outcome.winner == seat)
        hidden[seat] = _filled(hidden[seat], count, pool, hidden_points, no_ca)
    return hidden


def _filled(held: Cards, count: int, pool: list[Card], points: int | None, no_ca: bool) -> Cards:
    """Adds cards from ``pool`` until ``held`` has ``count``, worth ``points`` if given. It tries to avoid new phỏm."""
    while len(held) < count:
        wanted, rest = openings(cas_in(held)), count - len(held) - 1
        fitting = [card for card in pool if card not in held and not (no_ca and cas_in(held | {card}))]
        if points is not None:
            lacking = points - sum(card.rank for card in held)
            fitting = [card for card in fitting if _could_add_up(lacking - card.rank, rest, set(fitting) - {card})]
        if not fitting:
            raise _DeadEnd
        held |= {min(fitting, key=wanted.__contains__)}
    return held


def _could_add_up(points: int, count: int, cards: set[Card]) -> bool:
    ranks = sorted(card.rank for card in cards)
    return sum(ranks[:count]) <= points <= sum(ranks[::-1][:count])


def _deal(games: Sequence[SeenGame], hidden: dict[int, Cards], rng: random.Random) -> Game:
    """Builds the deal. Each other seat starts with the cards that it plays first, and draws the rest as needed."""
    own, table = games[0].own, games[-1].table
    coming = {seat: list(dict.fromkeys(_in_order_of_need(table, seat, cards, rng))) for seat, cards in hidden.items()}
    coming[own.seat] = [
        *sorted(own.hand),
        *(card for before, after in pairwise(games) for card in after.own.drawn_since(before.own)),
    ]
    hands = [[coming[seat].pop(0) for _ in range(HAND_SIZE + (seat == 0))] for seat in range(len(coming))]
    stock = [coming[seat].pop(0) for seat, move in table.history if isinstance(move, Draw)]
    rest = sorted(games[-1].own.unseen - union(hidden.values()))
    stock += rng.sample(rest, stock_size(len(hands)) - len(stock))
    return Game.deal(hands, stock, table.rules, table.pot_at_deal)


def _in_order_of_need(table: Table, seat: int, hidden: Cards, rng: random.Random) -> Iterator[Card]:
    eaten, offer, promised = table.eaten_by(seat), None, set[Card]()
    laid = [move.cards for mover, move in table.history if mover == seat and isinstance(move, Lay)]
    for mover, move in table.history:
        if mover == seat and isinstance(move, Eat) and offer:
            home = next((meld for meld in laid if offer in meld), hidden - promised)
            cas = cas_among(offer, home - eaten)
            promised |= (ca := rng.choice(cas) if cas else NO_CARDS)
            yield from sorted(ca)
        elif mover == seat and isinstance(move, Discard | Send | Lay):
            yield from sorted(move.cards - eaten) if isinstance(move, Lay) else [move.card]
        offer = move.card if isinstance(move, Discard) else offer
    yield from rng.sample(sorted(hidden), len(hidden))
