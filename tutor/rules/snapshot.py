"""Rebuilding a player's ``View`` from their present cards and everybody's discards, before anybody has laid."""

from collections.abc import Sequence
from itertools import zip_longest

from tutor.rules.cards import Card, Cards, repeated
from tutor.rules.clock import HAND_SIZE, Phase
from tutor.rules.eating import MOST_EATEN, can_cover, stranded
from tutor.rules.errors import Impossible, because
from tutor.rules.hidden import could_house
from tutor.rules.house import HouseRules
from tutor.rules.moves import Discard, Draw, Eat
from tutor.rules.table import Table
from tutor.rules.view import View


def view_from_discards(
    rows: Sequence[Sequence[Card]], eaten: Cards, hand: Cards, rules: HouseRules, pot: int = 0
) -> View:
    """Rebuilds the view of the seat whose turn it is. Raises ``Impossible`` if no real hand could reach this position.

    ``rows`` has each seat's discards in order, eaten ones included; the opener's row is first. ``hand`` has ten cards
    if the seat has taken this turn's card, and nine if not.
    """
    table, sizes = Table.start(len(rows), rules, pot), [len(row) for row in rows]
    thrown = [card for turn in zip_longest(*rows) for card in turn if card]
    if sizes != sorted(sizes, reverse=True) or sizes[0] - sizes[-1] > 1:
        raise Impossible(because("discard_counts", 6, counts=sizes))
    seat = len(thrown) % len(rows)
    fed = hand & frozenset(rows[seat - 1])
    eaten |= fed
    if twice := repeated([*thrown, *(hand - fed)]):
        raise Impossible(because("repeated_card", 1, cards=twice))
    if missing := (eaten & frozenset(rows[seat - 1])) - hand:
        raise Impossible(because("eaten_not_held", 7, cards=missing))
    taken = len(hand) > HAND_SIZE
    if len(hand) not in (HAND_SIZE, HAND_SIZE + 1) or not (taken or (thrown and thrown[-1] not in eaten)):
        raise Impossible(because("snapshot_hand", 5, count=len(hand)))
    for place, card in enumerate(thrown, 1):
        if table.clock.phase is Phase.LAY:
            raise Impossible(because("snapshot_too_late", 11))
        table = table.after(Discard(card))
        if taken or place < len(thrown):
            table = table.after(Eat() if card in eaten else Draw())
    view = View(table, seat, hand)
    _check_eaten(view)
    return view


def _check_eaten(view: View) -> None:
    table, theirs = view.table, view.table.waiting - view.hand
    if any(len(table.eaten_by(seat)) > MOST_EATEN for seat in range(view.clock.players)):
        raise Impossible(because("fourth_eat", 7))
    if (table.rules.false_eat == "refuse" or view.phase is Phase.LAY) and not can_cover(view.hand, view.eaten):
        raise Impossible(because("uncovered", 7, eaten=stranded(view.hand, view.eaten)))
    if table.rules.false_eat == "refuse" and not could_house(theirs, view.unseen):
        raise Impossible(because("no_unseen_ca", 7, card=min(stranded(view.unseen | theirs, theirs))))
