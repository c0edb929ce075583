"""Putting the learner's own cards in the order that they like."""

from dataclasses import replace

from tutor.progress.settings import HandOrder
from tutor.rules.cards import Suit
from tutor.session.controls import Pause, Pick
from tutor.session.felt import Group
from tutor.session.prompts import Prompt


def can_be_sorted(prompt: Prompt) -> bool:
    hand = prompt.page.table and prompt.page.table.hand
    return bool(hand and hand.sortable and not isinstance(prompt.control, Pause))


def in_order(prompt: Prompt, order: HandOrder) -> Prompt:
    """The prompt with the hand, and the cards to pick from it, by rank or by suit. "grouped" leaves it as it is."""
    felt, control = prompt.page.table, prompt.control
    if not (felt and felt.hand and felt.hand.sortable) or order == "grouped":
        return prompt
    cards = sorted(felt.hand.cards)
    rows = [cards] if order == "rank" else [[card for card in cards if card.suit == suit] for suit in Suit]
    hand = replace(felt.hand, groups=tuple(Group(tuple(row)) for row in rows if row))
    if isinstance(control, Pick) and control.items == felt.hand.cards:
        control = replace(control, items=hand.cards)
    return replace(prompt, page=replace(prompt.page, table=replace(felt, hand=hand)), control=control)
