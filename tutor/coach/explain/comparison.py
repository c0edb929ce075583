"""Two moves side by side, on the deals that both were played out on."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from tutor.coach.kernel import accounts as entry
from tutor.coach.search.playouts import Playouts, by_card
from tutor.coach.search.pricing import Option
from tutor.coach.search.race import Counts
from tutor.rules.cards import Card
from tutor.rules.moves import Discard, Draw
from tutor.rules.view import View


class Side(NamedTuple):
    """One of two moves that are compared: its price, the view after it, and its account on each deal."""

    option: Option
    view: View
    ledger: Counts

    @property
    def discard(self) -> Card | None:
        """The card that the move throws, if it ends in a discard."""
        last = self.option.moves[-1]
        return last.card if isinstance(last, Discard) else None

    def sets(self, column: int) -> Counts:
        """This column of the accounts, with one value for each deal: a mask of cards, a flag or a number of chips."""
        return self.ledger[:, column]

    def chance(self, column: int) -> float:
        """The share of deals in which this column of the accounts is not zero. For WENT_U, it is the chance of ù."""
        return float((self.ledger[:, column] != 0).mean())

    def counts(self, column: int) -> Counts:
        """For each deal, the number of cards in this column of the accounts, such as how many the seat ate."""
        return _sizes(self.sets(column))

    @property
    def came_in(self) -> Counts:
        """For each deal, the cards that were eaten, or were drawn and ended in a phỏm."""
        spare = self.sets(entry.THROWN_NOW) | self.sets(entry.THROWN_LATER) | self.sets(entry.LEFT)
        found: Counts = self.sets(entry.ATE) | self.sets(entry.DREW) & ~spare * (1 - self.sets(entry.CUT_SHORT))
        return found

    @property
    def turns(self) -> float:
        """How many more cards the seat gets to take, on average."""
        return float(_sizes(self.sets(entry.ATE) | self.sets(entry.DREW)).mean())


def _sizes(sets: Counts) -> Counts:
    sizes: Counts = by_card(sets).sum(1, np.int64)
    return sizes


class Comparison(NamedTuple):
    """Two moves played out on the same deals. ``ahead`` wins more chips from the cause being explained, e.g. eating."""

    view: View
    playouts: Playouts
    ahead: Side
    behind: Side

    @classmethod
    def of(cls, playouts: Playouts, ahead: Option, behind: Option) -> "Comparison":
        """The comparison of two options, on the deals that both were played out on."""
        view = playouts.view
        sides = (
            Side(option, view if option.moves == (Draw(),) else view.after_all(option.moves), ledger)
            for option, ledger in zip((ahead, behind), playouts.paired(ahead.moves, behind.moves), strict=True)
        )
        return cls(view, playouts, *sides)

    def turned_round(self) -> "Comparison":
        """The same comparison with ``ahead`` and ``behind`` swapped."""
        return self._replace(ahead=self.behind, behind=self.ahead)

    def causes(self, part: int) -> dict[str, float]:
        """Splits the two moves' difference in chips for ``part`` among events, such as being eaten or going ù.

        It uses a least-squares fit over the deals. The key ``same`` holds the rest, taken to be due to points in hand.
        """

        def events(side: Side) -> dict[str, Counts]:
            return {
                "fed": side.sets(entry.WAS_EATEN),
                "fed_later": side.counts(entry.FED_LATER),
                "came_in": _sizes(side.came_in),
                "received": side.counts(entry.RECEIVED),
                "own_u": side.sets(entry.WENT_U),
                "mom": side.sets(entry.WAS_MOM),
            }

        ahead, behind = events(self.ahead), events(self.behind)
        changes = {name: ahead[name] - behind[name] for name in ahead} | {"same": np.ones(len(self.ahead.ledger))}
        table = np.array(list(changes.values()), float).T
        effects = np.linalg.lstsq(table, self.ahead.sets(part) - self.behind.sets(part), rcond=None)[0]
        return dict(zip(changes, (effects * table.mean(0)).round(6).tolist(), strict=True))


def foremost(weights: Mapping[Card, float], most: int = 3) -> list[Card]:
    """Up to ``most`` cards, highest weight first. A weight must be positive, and at least a third of the highest."""
    ranked = sorted((card for card in weights if weights[card] > 0), key=lambda card: (-weights[card], card))[:most]
    return [card for card in ranked if weights[card] >= weights[ranked[0]] / 3]


def less(first: Mapping[Card, float], second: Mapping[Card, float]) -> dict[Card, float]:
    """For each card, its value in ``first`` minus its value in ``second``."""
    return {card: first[card] - second[card] for card in first}
