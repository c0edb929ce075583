"""What happened in the search's rollouts, kept deal by deal, so that a reason can be read off them afterwards."""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.coach.engine.encoding import bit_index, mask
from tutor.coach.kernel import accounts, rollouts
from tutor.coach.kernel.bits import ONE_SUIT
from tutor.coach.search.race import Counts, Race
from tutor.coach.suits import suits_of
from tutor.rules.cards import DECK, UNKNOWN, Card
from tutor.rules.melds import cas_among
from tutor.rules.moves import Discard, Draw, Moves
from tutor.rules.view import View

Flags = NDArray[np.bool_]

_BITS = [bit_index(card) for card in DECK]


class Clue(NamedTuple):
    """A card that the cửa dưới threw or, if ``passed``, did not eat. It tells something about their hand."""

    card: Card
    passed: bool


def by_card(sets: Counts) -> NDArray[np.uint8]:
    """Unpacks one bit mask of cards per deal into a matrix of 0 and 1, with a row per deal and a column per card."""
    return np.unpackbits(sets.astype("<i8").view(np.uint8).reshape(-1, 8), axis=1, bitorder="little")[:, _BITS]


def per_card(sets: Counts, values: NDArray[Any] | None = None) -> dict[Card, float]:
    """For each card, the share of deals whose mask in ``sets`` has that card.

    Given ``values``, one for each deal, each deal counts for its value instead of for 1.
    """
    totals = by_card(sets).sum(0, np.int64) if values is None else values.astype(np.int64) @ by_card(sets)
    return {card: total / len(sets) for card, total in zip(DECK, totals.tolist(), strict=True)}


def any_of(sets: Counts, cards: Iterable[Card]) -> Flags:
    """For each deal, whether its mask in ``sets`` has any of these cards."""
    found: Flags = sets & mask(cards) != 0
    return found


class Playouts:
    """What a search kept of its rollouts: the guessed hands of each deal, and each option's account on it."""

    def __init__(self, view: View, race: Race, options: Sequence[Moves]) -> None:
        self.view, self.deals = view, race.dealt
        self.below = self.view.clock.after(self.view.seat)
        self._hidden = self._in_real_suits(np.concatenate(race.hidden))
        self._second: Playouts | None = None
        self._clues = np.concatenate(race.clues)
        self._ledgers = {moves: np.concatenate(rounds) for moves, rounds in zip(options, race.ledgers, strict=True)}

    def with_second(self, race: Race, pair: Sequence[Moves]) -> "Playouts":
        """These playouts, and those of a second search for a move that the first did not have."""
        both = copy(self)
        both._second = Playouts(self.view, race, pair)
        return both

    def _in_real_suits(self, masks: Counts) -> Counts:
        """The race's masks of cards, which are in the standard suits, as real cards."""
        real = np.zeros_like(masks)
        for standard, suit in enumerate(suits_of(self.view).real):
            real |= (masks >> 16 * standard & ONE_SUIT) << 16 * suit
        return real

    def paired(self, first: Moves, second: Moves) -> tuple[Counts, Counts]:
        """The accounts of two options on the deals that both played: a row for each deal."""
        if self._second and not {first, second} <= self._ledgers.keys():
            return self._second.paired(first, second)
        deals = min(len(self._ledgers[first]), len(self._ledgers[second]))
        one, other = (
            np.hstack((ledger[:deals, : accounts.SUMS], self._in_real_suits(ledger[:deals, accounts.SUMS :])))
            for ledger in (self._ledgers[first], self._ledgers[second])
        )
        return one, other

    def holdings(self, seat: int) -> dict[Card, float]:
        """The chance that a seat holds each unseen card."""
        chances = per_card(self._hidden[:, seat])
        return {card: chances[card] for card in sorted(self.view.unseen)}

    def below_holds(self, cards: Iterable[Card]) -> Flags:
        """For each deal, whether the cửa dưới has all these cards."""
        wanted = mask(cards)
        found: Flags = self._hidden[: len(self._clues), self.below] & wanted == wanted
        return found

    def below_has_a_ca_for(self, card: Card) -> Flags:
        """For each deal, whether the cửa dưới has a hidden cạ that this card completes."""
        found = np.zeros(len(self._clues), np.bool_)
        for ca in cas_among(card, self.view.unseen):
            found |= self.below_holds(ca)
        return found

    def told_by(self, happens: Flags) -> dict[Clue, float]:
        """How much each clue raises the chance of an event: the chance now, minus the chance without the clue.

        ``happens`` tells for each deal whether the event holds in it.
        """
        told, turn, offer = {}, 0, None
        for seat, move in self.view.table.history:
            if seat == self.below and isinstance(move, Draw) and offer:
                told[Clue(offer, True)] = self._raised(happens, 2 * turn + rollouts.WITHOUT_PASS)
            if isinstance(move, Discard):
                offer = move.card
                if seat == self.below:
                    told[Clue(offer, False)] = self._raised(happens, 2 * turn + rollouts.WITHOUT_DISCARD)
                    turn += 1
        return {clue: effect for clue, effect in told.items() if clue.card != UNKNOWN}

    def _raised(self, happens: Flags, column: int) -> float:
        weights = self._clues[:, column]
        return round(float(happens.mean() - weights[happens].sum() / weights.sum()), 6)
