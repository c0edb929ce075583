"""What the others' eaten cards prove about their hands: each eaten card needs a cạ of its own."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from tutor.rules.cards import Card, Cards
from tutor.rules.hidden import could_house
from tutor.rules.melds import cas_among
from tutor.rules.view import View


def possible_cas(view: View) -> Mapping[Card, Sequence[Cards]]:
    """For each card that an opponent has eaten and not laid, the unseen cạ with which they may have eaten it."""
    waiting = view.table.waiting - view.hand
    if view.table.rules.false_eat == "refuse":
        return _fitting_together(waiting, view.unseen)
    return {card: cas_among(card, view.unseen) for card in sorted(waiting)}  # Any of them may be ăn láo.


def tied_cards(view: View) -> dict[Card, Card]:
    """The unseen cards that must be in the phỏm of another seat's eaten card, each mapped to that eaten card."""
    tied: dict[Card, Card] = {}
    for eaten, cas in possible_cas(view).items():
        if cas and view.table.rules.false_eat == "refuse":
            tied |= dict.fromkeys(sorted(frozenset.intersection(*cas)), eaten)
    return tied


def may_still_come(view: View) -> Cards:
    """The unseen cards that the seat might yet get: all but those that an opponent must hold for an eaten card."""
    return view.unseen.difference(tied_cards(view))


@lru_cache(maxsize=16)
def _fitting_together(waiting: Cards, unseen: Cards) -> Mapping[Card, Sequence[Cards]]:
    """Maps each eaten card in ``waiting`` to its possible cạ: those that still leave a cạ for each of the others."""
    return {
        card: [ca for ca in cas_among(card, unseen) if could_house(waiting - {card}, unseen - ca)]
        for card in sorted(waiting)
    }
