"""Sending several cards in one go (rule 13)."""

from collections.abc import Sequence

from tutor.rules.cards import Card, Cards
from tutor.rules.errors import Reason
from tutor.rules.legality import refusal, sends_of, why_nowhere_to_send
from tutor.rules.moves import Send
from tutor.rules.view import View

Sends = tuple[Send, ...]


def ways_to_send(cards: Cards, view: View, onto: Card | None = None) -> list[Sends]:
    """Every way to send all these cards, each in an order that is legal. ``onto`` limits them to one phỏm.

    A way stops short if it reaches ù, as that ends the hand.
    """
    return [sends for sends, after in _reachable(cards, view, onto) if len(sends) == len(cards) or after.laid_out]


def why_not_all(cards: Cards, view: View, onto: Card | None = None) -> Reason:
    """Why these cards cannot all be sent: the refusal for one that is left after sending as many as possible."""
    sends, after = max(_reachable(cards, view, onto), key=lambda reached: len(reached[0]))
    card = min(cards - {send.card for send in sends})
    tries: Sequence[Send] = [Send(card, onto)] if onto else sends_of(card, after)
    return (refusal(after, tries[0]) if tries else None) or why_nowhere_to_send(card, after)


def _reachable(cards: Cards, view: View, onto: Card | None) -> list[tuple[Sends, View]]:
    """Every legal way to send some of these cards, with the view after it. Orders of the same sends count once."""
    targets = [onto] if onto else [min(meld) for meld in view.table_melds]
    reached: list[tuple[Sends, View]] = [((), view)]
    known: set[frozenset[Send]] = set()
    for sends, after in reached:
        for send in (Send(card, target) for card in sorted(cards & after.hand) for target in targets):
            way = frozenset((*sends, send))
            if way not in known and not after.laid_out and refusal(after, send) is None:
                known.add(way)
                reached.append(((*sends, send), after.after(send)))
    return reached
