"""Eaten cards and what they bind (rules 7 to 9)."""

from tutor.rules.cards import Card, Cards
from tutor.rules.errors import Reason, because
from tutor.rules.melds import cas_among

MOST_EATEN = 3


def can_cover(hand: Cards, eaten: Cards) -> bool:
    """Whether every eaten card can have a phỏm of its own, all at once."""
    if not eaten:
        return True
    card = min(eaten)
    return any(can_cover(hand - ca - {card}, eaten - {card}) for ca in cas_among(card, hand - eaten))


def cas_serving(card: Card, hand: Cards, eaten: Cards) -> tuple[Cards, ...]:
    """The cạ in the hand that make a phỏm with ``card``, and still leave a phỏm for every other eaten card."""
    free, others = hand - eaten, eaten - {card}
    return tuple(ca for ca in cas_among(card, free) if can_cover(hand - ca - {card}, others))


def bound_cards(hand: Cards, eaten: Cards) -> Cards:
    """The uneaten cards without which the eaten cards could not all have their phỏm: the quân bị trói (rule 8)."""
    if not can_cover(hand, eaten):
        return frozenset()  # After a false eat there is no phỏm left to protect.
    return frozenset(card for card in hand - eaten if not can_cover(hand - {card}, eaten))


def stranded(hand: Cards, eaten: Cards) -> Cards:
    """The eaten cards to blame when they cannot all have a phỏm: those with no cạ, or else those competing for one."""
    free = hand - eaten
    alone = frozenset(card for card in eaten if not cas_among(card, free))
    rivals = frozenset(card for card in eaten if can_cover(hand - {card}, eaten - {card}))
    return alone or rivals or eaten


def why_no_eat(card: Card, hand: Cards, eaten: Cards) -> Reason | None:
    """Why this hand cannot eat the card; None if it can."""
    if cas_serving(card, hand, eaten):
        return None
    held = cas_among(card, hand)
    if not held:
        return because("eat_no_ca", 7, card=card)
    return why_not_with(min(held, key=lambda ca: len(ca & eaten)), card, hand, eaten)


def why_not_with(ca: Cards, card: Card, hand: Cards, eaten: Cards) -> Reason | None:
    """Why this cạ may not eat the card: it holds an eaten card, or one that an eaten card needs. None if it may."""
    others = eaten - {card}
    if ca & others:
        return because("two_eaten", 7, cards=ca | {card}, eaten=(ca & others) | {card})
    rest = hand - ca - {card}
    if not can_cover(rest, others):
        return because("ca_needed", 8, ca=ca, card=card, eaten=stranded(rest, others))
    return None


def why_no_discard(card: Card, hand: Cards, eaten: Cards) -> Reason | None:
    """Why the card may not be discarded, being eaten or bound; None if it may."""
    if card in eaten:
        return because("discard_eaten", 8, card=card)
    return why_kept(frozenset({card}), hand, eaten)


def why_kept(cards: Cards, hand: Cards, eaten: Cards) -> Reason | None:
    """Why these cards must stay in the hand: an eaten card needs them for its phỏm. None if they may go."""
    rest, waiting = hand - cards, eaten - cards
    if can_cover(rest, waiting):
        return None
    return because("bound" if len(cards) == 1 else "strands", 8, cards=cards, eaten=stranded(rest, waiting))
