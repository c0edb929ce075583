"""A legal hand in which the players eat exactly when a puzzle wants them to."""

import random
from collections.abc import Sequence

from tutor.files.hands.records import Record
from tutor.rules.cards import DECK, Card
from tutor.rules.clock import HAND_SIZE, Clock, Phase, stock_size
from tutor.rules.errors import IllegalMove
from tutor.rules.game import Game
from tutor.rules.house import HouseRules
from tutor.rules.melds import cas_among
from tutor.rules.moves import Discard, Draw, Eat, Lay, Move


class Misdeal(Exception):
    """Raised when the cards dealt so far cannot make the wanted position. The generator then deals again."""


def staged_hand(rng: random.Random, players: int, eats: Sequence[bool], rules: HouseRules) -> Record:
    """The record of a legal hand in which the players eat exactly on the chosen turns.

    ``eats`` tells, for each turn after the opening discard, whether its card is eaten or drawn. The moves are chosen
    first, and the deal is made to fit: an eater is dealt a cạ for the card. Raises ``Misdeal`` if it cannot be.
    """
    deck = rng.sample(DECK, len(DECK))
    hands: list[list[Card]] = [[] for _ in range(players)]
    stock: list[Card] = []
    owed: list[list[Move]] = [[] for _ in range(players)]
    moves: list[Move] = []
    clock, drew = Clock.start(players, rules), False
    for eating in eats:
        if clock.last_turn:
            raise Misdeal
        thrown, seat = deck.pop(), clock.seat
        (stock if drew else hands[seat]).append(thrown)
        if clock.phase is Phase.LAY:
            moves, owed[seat] = moves + owed[seat], []
        clock, drew = clock.discarded().took(ate=eating), not eating
        moves += [Discard(thrown), Eat() if eating else Draw()]
        if eating:
            free = cas_among(thrown, deck)
            if not free:
                raise Misdeal
            ca = rng.choice(free)
            deck = [card for card in deck if card not in ca]
            hands[clock.seat] += ca
            owed[clock.seat].append(Lay(ca | {thrown}))
    for seat, hand in enumerate(hands):
        if len(hand) > HAND_SIZE - 2:
            raise Misdeal  # Three eats would have been ù.
        hand += [deck.pop() for _ in range(HAND_SIZE + (seat == 0) - len(hand))]
    game = start = Game.deal(hands, [*stock, *deck[: stock_size(players) - len(stock)]], rules)
    try:
        for move in moves:
            game = game.play(move)
    except IllegalMove as error:  # Somebody happened to be dealt ù khan.
        raise Misdeal from error
    return Record.of_deal(start).with_moves(moves)
