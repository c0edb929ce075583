"""A whole hand, hidden cards included."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from tutor.rules import legality
from tutor.rules.cards import DECK, Card, Cards, points, repeated
from tutor.rules.clock import HAND_SIZE, Phase, stock_size
from tutor.rules.errors import Impossible, Reason, because
from tutor.rules.house import DEFAULT_RULES, HouseRules
from tutor.rules.melds import is_u_khan
from tutor.rules.moves import Draw, Move, Moves
from tutor.rules.scoring import Outcome
from tutor.rules.table import Table
from tutor.rules.view import View


class HandState:
    """The base of ``Game``, which knows every card, and ``SeenGame``, which knows only what one player saw."""

    table: Table
    outcome: Outcome | None

    @property
    def players(self) -> int:
        """The number of players."""
        return self.table.clock.players

    @property
    def seat(self) -> int:
        """The seat to move."""
        return self.table.clock.seat

    @property
    def chips(self) -> tuple[int, ...]:
        """What each seat is known to have won or lost in this hand so far."""
        return self.outcome.chips if self.outcome else self.table.chips

    @property
    def pot(self) -> int:
        """What the gà holds now."""
        return self.outcome.pot if self.outcome else self.table.stakes.pot


@dataclass(frozen=True)
class Game(HandState):
    """An immutable state of one hand. ``play`` returns the next one."""

    table: Table
    hands: tuple[Cards, ...]
    stock: tuple[Card, ...]
    outcome: Outcome | None = None

    @classmethod
    def deal(
        cls, hands: Sequence[Iterable[Card]], stock: Iterable[Card], rules: HouseRules = DEFAULT_RULES, pot: int = 0
    ) -> Self:
        """A new game from known cards: the hands in turn order, and the nọc from the top.

        ``pot`` is what the gà holds. An ù khan ends the game at once, if the house plays that.
        Raises ``Impossible`` if the cards are no real deal.
        """
        rows, pile = [tuple(hand) for hand in hands], tuple(stock)
        table = Table.start(len(rows), rules, pot)
        _check_deal(rows, pile)
        game = cls(table, tuple(map(frozenset, rows)), pile)
        for seat, hand in enumerate(game.hands):
            if rules.u_khan and is_u_khan(hand):
                return game._ended(table.stakes.end_on_u("u_khan", seat))
        return game

    @classmethod
    def shuffled(
        cls, players: int = 4, seed: int | str | None = None, rules: HouseRules = DEFAULT_RULES, pot: int = 0
    ) -> Self:
        """A new game from a shuffled deck. The same seed gives the same deal."""
        return cls.from_deck(random.Random(seed).sample(DECK, len(DECK)), players, rules, pot)

    @classmethod
    def from_deck(cls, deck: Sequence[Card], players: int, rules: HouseRules = DEFAULT_RULES, pot: int = 0) -> Self:
        """A new game dealt from the top of this deck: each whole hand in turn, and then the nọc."""
        ends = [0, *(1 + HAND_SIZE * (seat + 1) for seat in range(players))]
        hands = [deck[ends[seat] : ends[seat + 1]] for seat in range(players)]
        return cls.deal(hands, deck[ends[-1] : ends[-1] + stock_size(players)], rules, pot)

    def view(self, seat: int | None = None) -> View:
        """What one seat can see; by default, the seat to move."""
        seat = self.seat if seat is None else seat
        return View(self.table, seat, self.hands[seat])

    def hand_of(self, seat: int) -> Cards:
        """The cards that the seat holds."""
        return self.hands[seat]

    def legal_moves(self) -> Moves:
        return legality.legal_moves(self.view())

    def refusal(self, move: Move) -> Reason | None:
        """Why the seat to move may not make this move; None if it may."""
        return legality.refusal(self.view(), move)

    def play(self, move: Move) -> Self:
        """The game after the move. Raises ``IllegalMove`` with the reason if the rules refuse it."""
        before = self.view()
        legality.verify(before, move)
        drew = isinstance(move, Draw)
        view = before.after(move, self.stock[0] if drew else None)
        hands = tuple(view.hand if seat == view.seat else hand for seat, hand in enumerate(self.hands))
        game = replace(self, table=view.table, hands=hands, stock=self.stock[drew:])
        outcome = view.ending_after(move)
        if not outcome and view.phase is Phase.OVER:
            standings = [view.table.standing(seat, points(hand)) for seat, hand in enumerate(hands)]
            outcome = view.table.stakes.end_on_points(standings)
        return game._ended(outcome) if outcome else game

    def _ended(self, outcome: Outcome) -> Self:
        return replace(self, table=replace(self.table, clock=self.table.clock.stopped()), outcome=outcome)


def _check_deal(hands: Sequence[Sequence[Card]], stock: Sequence[Card]) -> None:
    if twice := repeated(card for pile in (*hands, stock) for card in pile):
        raise Impossible(because("repeated_card", 1, cards=twice))
    for seat, hand in enumerate(hands):
        due = HAND_SIZE + (seat == 0)
        if len(hand) != due:
            raise Impossible(because("deal_hand", 5, seat=seat, count=len(hand), due=due))
    if len(stock) != stock_size(len(hands)):
        raise Impossible(because("deal_stock", 5, count=len(stock), due=stock_size(len(hands))))
