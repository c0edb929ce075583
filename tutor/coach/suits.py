"""No suit is better than another, so the search sees every position with its suits in one standard order.

That gives the same position in other suits the very same prices, and so the same verdicts.
"""

from functools import cached_property, lru_cache
from itertools import permutations

from tutor.rules.cards import Card, Cards, Suit
from tutor.rules.moves import Discard, Lay, Moves, Send, swapped
from tutor.rules.view import View


def _part_played(suit: Suit, view: View) -> tuple[list[int], list[tuple[int, bool, int]]]:
    """All that the seat knows of one suit: the ranks that it holds, and on which turn each other card was shown."""
    shown, turn = [], 0
    for _, move in view.table.history:
        cards = move.cards if isinstance(move, Lay) else [move.card] if isinstance(move, Send | Discard) else []
        shown += [(turn, isinstance(move, Discard), card.rank) for card in cards if card.rank and card.suit == suit]
        turn += isinstance(move, Discard)
    return sorted(card.rank for card in view.hand if card.suit == suit), sorted(shown)


def _renamed(moves: Moves, suits: tuple[Suit, ...]) -> Moves:
    return tuple(swapped(move, lambda card: Card(card.rank, suits[card.suit])) for move in moves)


class Suits:
    """Translates between a position's real suits and the standard ones."""

    def __init__(self, view: View) -> None:
        self._view, self._parts = view, [_part_played(suit, view) for suit in Suit]
        self.real = tuple(sorted(Suit, key=self._parts.__getitem__))
        """For each standard suit, the real one."""
        self.standard = tuple(Suit(self.real.index(suit)) for suit in Suit)
        """For each real suit, the standard one."""

    @cached_property
    def view(self) -> View:
        """The position in the standard suits."""
        table = self._view.table.at_deal
        for move in self.to_standard(tuple(move for _, move in self._view.table.history)):
            table = table.after(move)
        hand = frozenset(Card(card.rank, self.standard[card.suit]) for card in self._view.hand)
        return View(table, self._view.seat, hand)

    def to_standard(self, moves: Moves) -> Moves:
        return _renamed(moves, self.standard)

    def to_real(self, moves: Moves) -> Moves:
        return _renamed(moves, self.real)

    def real_cards(self, cards: Cards) -> Cards:
        return frozenset(Card(card.rank, self.real[card.suit]) for card in cards)

    def twins(self, moves: Moves) -> list[Moves]:
        """These moves, and their mirror images if two suits are alike in all that the seat can see."""
        mirrors = (order for order in permutations(Suit) if [self._parts[suit] for suit in order] == self._parts)
        return [_renamed(moves, order) for order in mirrors]


suits_of = lru_cache(maxsize=64)(Suits)
