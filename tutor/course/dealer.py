"""Dealing random cards for new puzzles. Harder levels deal cards of closer ranks, which overlap more."""

import random
from collections.abc import Callable, Iterable

from tutor.course.staging import Misdeal, staged_hand
from tutor.files.hands.records import Record
from tutor.notation.card_reader import Row
from tutor.rules.cards import DECK, KING, Card, Cards, union
from tutor.rules.house import HouseRules
from tutor.rules.melds import cas_among, cas_for, cas_in, extensions, is_ca, openings

_RANKS_IN_PLAY = (13, 7, 5)


class Dealer:
    """Deals the cards of one new puzzle, each at most once. It raises ``Misdeal`` when a wanted card is gone."""

    def __init__(self, rng: random.Random, level: int, want: str, rules: HouseRules) -> None:
        self.rng, self.level, self.rules = rng, level, rules
        self.want = want
        """The sort of answer that the generator is looking for."""
        lowest = rng.randint(1, KING + 1 - _RANKS_IN_PLAY[level])
        self.crowd = range(lowest, lowest + _RANKS_IN_PLAY[level])
        self.deck = list(DECK)

    def pick(self, among: Iterable[Card]) -> Card:
        """Takes one of these cards from the deck."""
        free = sorted(set(among).intersection(self.deck))
        if not free:
            raise Misdeal
        card = self.rng.choice(free)
        self.deck.remove(card)
        return card

    def card(self, fits: Callable[[Card], bool] = lambda card: True) -> Card:
        """Takes a card that passes ``fits`` from the deck, usually from the few ranks that the level favours."""
        crowded = self.rng.random() < 0.85
        fitting = [card for card in self.deck if fits(card)]
        return self.pick([card for card in fitting if crowded and card.rank in self.crowd] or fitting)

    def near(self, cards: Cards) -> Card:
        """Takes a card that makes a cạ with one of these."""
        return self.card(lambda card: any(is_ca((card, other)) for other in cards))

    def meld_around(self, card: Card, size: int = 3) -> Cards:
        """Deals a phỏm round a card that is already out of the deck, as near to ``size`` cards as the deck allows."""
        meld = self.ca_for(card) | {card}
        while len(meld) < size and extensions(meld).intersection(self.deck):
            meld |= {self.pick(extensions(meld))}
        return meld

    def ca_for(self, card: Card) -> Cards:
        """Takes a cạ that this card completes."""
        free = cas_among(card, self.deck)
        if not free:
            raise Misdeal
        return frozenset(self.pick([each]) for each in self.rng.choice(free))

    def meld(self, size: int = 3) -> Cards:
        """Deals a phỏm, as near to ``size`` cards as the deck allows."""
        return self.meld_around(self.card(), size)

    def hand(self, size: int, melds: int = 0, eats: int = 0, start: Iterable[Card] = ()) -> tuple[Row, Cards]:
        """Deals a hand of ``size`` cards that has the cards of ``start`` and at least ``melds`` phỏm.

        In ``eats`` of the phỏm, one card counts as eaten. Returns the hand and its eaten cards.
        """
        made = [self.meld() for _ in range(max(melds, eats))]
        eaten = frozenset(self.rng.choice(sorted(meld)) for meld in made[:eats])
        cards = set(union([start, *made]))
        if len(cards) > size:
            raise Misdeal
        while len(cards) < size:
            cards.add(self.card())
        return tuple(sorted(cards)), eaten

    def meldless(self, size: int) -> Row:
        """Deals a hand with no phỏm."""
        return self._avoiding(size, lambda held: openings(cas_in(held)))

    def one_meld(self, size: int) -> Row:
        """Deals a hand that has only just completed its first phỏm."""
        rest = self.meldless(size - 1)
        return tuple(sorted([*rest, self.pick(openings(cas_in(rest)))]))

    def caless(self, size: int) -> Row:
        """Deals a hand with no cạ."""
        return self._avoiding(size, lambda held: union(ca for card in held for ca in cas_for(card)))

    def _avoiding(self, size: int, unwanted: Callable[[set[Card]], Cards]) -> Row:
        cards: set[Card] = set()
        while len(cards) < size:
            cards.add(self.card(frozenset(self.deck).difference(unwanted(cards)).__contains__))
        return tuple(sorted(cards))

    def sendable(self, table: Iterable[Cards], count: int) -> list[Card]:
        """Takes up to ``count`` cards that can be sent to these phỏm. One may fit only after an earlier one is sent."""
        grown, cards = list(table), []
        for _ in range(count):
            place = self.rng.randrange(len(grown))
            if extensions(grown[place]).intersection(self.deck):
                cards.append(self.pick(extensions(grown[place])))
                grown[place] |= {cards[-1]}
        return cards

    def record(self, eats: int, draws_past_chot: int, late_eats: int = 0) -> Record:
        """The record of a legal hand that stops just after a card is taken. It uses a deck of its own.

        It has ``eats`` eats before the laying, and ``late_eats`` on laying turns. ``draws_past_chot`` sets where it
        stops: 0 is about when discards become chốt, -1 a draw earlier, 1 a draw later. Fixed turns count eats as draws.
        """
        players = self.rng.choice([count for count in (2, 3, 4, 4, 4) if eats + late_eats <= 2 * count])
        turns = 3 * players - 1 + min(draws_past_chot, 0)
        early = [True] * eats + [False] * (turns - eats if self.rules.fixed_turns else turns)
        late = [True] * late_eats + [False] * min(max(draws_past_chot, 0) + bool(late_eats), players)
        self.rng.shuffle(early)
        if late_eats:  # Only a draw starts the laying, so it must come before these eats.
            late = [False, *self.rng.sample(late[:-1], len(late) - 1)]
        return staged_hand(self.rng, players, [*early, *late], self.rules)
