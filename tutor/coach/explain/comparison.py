"""Two moves side by side, on the deals that both were played out on."""

from collections.abc import Mapping
from functools import cached_property

import numpy as np

from tutor.coach.explain.contrasts import Line
from tutor.coach.explain.findings import Cause
from tutor.coach.kernel import accounts as entry
from tutor.coach.search.playouts import Playouts, any_of, by_card
from tutor.coach.search.pricing import Option
from tutor.coach.search.race import Counts
from tutor.rules.cards import Card, Cards
from tutor.rules.view import View

_PLAIN_CAUSES = {
    entry.EATING: Cause.OUTS,
    entry.EATEN_NOW: Cause.EATEN,
    entry.EATEN_LATER: Cause.EATEN_LATER,
    entry.MOM: Cause.OUTS,
}


class Side(Line):
    """One of two moves that are compared, with its price and its account on each deal."""

    def __init__(self, start: View, option: Option, ledger: Counts) -> None:
        super().__init__(start, option.moves)
        self.option, self.ledger = option, ledger

    def sets(self, column: int) -> Counts:
        """This column of the accounts, with one value for each deal: a mask of cards, a flag or a number of chips."""
        return self.ledger[:, column]

    def chance(self, column: int, cards: Cards | list[Card] | None = None) -> float:
        """The share of deals in which this column is not zero, or has any of the ``cards``."""
        return float((self.sets(column) != 0 if cards is None else any_of(self.sets(column), cards)).mean())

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

    @cached_property
    def events(self) -> list[tuple[Cause, Counts]]:
        """What happened in each deal that could move the seat's place, each under the cause that it belongs to."""
        went_u, sent = self.sets(entry.WENT_U), self.sets(entry.SENT) & ~self.sets(entry.DREW)
        return [
            (Cause.EATEN, self.sets(entry.WAS_EATEN)),
            (Cause.EATEN_LATER, self.counts(entry.FED_LATER)),
            (Cause.OUTS, _sizes(self.came_in)),
            (Cause.OUTS, went_u),
            (Cause.OUTS, self.sets(entry.WAS_MOM)),
            (Cause.SENDS, _sizes(sent)),
            (Cause.RECEIVED, self.counts(entry.RECEIVED)),
        ]


def _sizes(sets: Counts) -> Counts:
    sizes: Counts = by_card(sets).sum(1, np.int64)
    return sizes


def _u_by_sending(side: Side, other: Side) -> float:
    """The chips that a move wins by an ù in which it sends the card that the other move throws."""
    kept = [other.discard] if other.discard else []
    return float((side.sets(entry.U) * any_of(side.sets(entry.SENT), kept)).mean())


class Comparison:
    """Two moves played out on the same deals. ``ahead`` is the one that is being argued for."""

    def __init__(self, playouts: Playouts, ahead: Option, behind: Option) -> None:
        self.view, self.playouts = playouts.view, playouts
        self.gap = ahead.ev - behind.ev
        ledgers = playouts.paired(ahead.moves, behind.moves)
        self.ahead, self.behind = Side(self.view, ahead, ledgers[0]), Side(self.view, behind, ledgers[1])

    def lead(self, part: int) -> float:
        """By how many chips ``ahead`` leads in this part of the accounts."""
        return self.ahead.option.parts[part] - self.behind.option.parts[part]

    def carried_by(self, causes: tuple[Cause, ...]) -> float:
        """The chips that ``ahead`` wins in these ways."""
        return sum(max(self.causes[cause], 0) for cause in causes)

    def reversed(self) -> "Comparison":
        return Comparison(self.playouts, self.behind.option, self.ahead.option)

    def causes_of(self, part: int) -> dict[Cause, float]:
        """Splits the lead in one part of the accounts among its causes.

        A place at the count has many causes. A least-squares fit over the deals tells how much each event moves it,
        and what no event explains is put down to the points in hand. Others' ù is split in the same way.
        """
        causes, lead = dict.fromkeys(Cause, 0.0), self.lead(part)
        if part in _PLAIN_CAUSES:
            return causes | {_PLAIN_CAUSES[part]: lead}
        if part == entry.U:
            sending = _u_by_sending(self.ahead, self.behind) - _u_by_sending(self.behind, self.ahead)
            return causes | {Cause.SENDS: (share := max(min(sending, lead), 0.0)), Cause.OUTS: lead - share}
        changes = [own - other for (_, own), (_, other) in zip(self.ahead.events, self.behind.events, strict=True)]
        table = np.array([*changes, np.ones(len(changes[0]))], float).T
        effects = np.linalg.lstsq(table, self.ahead.sets(part) - self.behind.sets(part), rcond=None)[0] * table.mean(0)
        for (cause, _), chips in zip(self.ahead.events, effects.round(6).tolist(), strict=False):
            causes[cause] += chips
        if part != entry.PLACES:
            return causes
        rest, by_sending = lead - sum(causes.values()) + causes[Cause.SENDS], self._share_of_sends()
        return causes | {Cause.SENDS: rest * by_sending, Cause.POINTS: rest * (1 - by_sending)}

    def _share_of_sends(self) -> float:
        """Of the points that ``ahead`` saves, the share that comes from sending a card and not from a higher discard.

        The fit cannot tell this where a card is sent in nearly every deal.
        """
        thrown, kept = self.ahead.discard, self.behind.discard
        if not (thrown and kept):
            return 0.0
        sent = kept.rank * self.ahead.chance(entry.SENT, [kept]) - thrown.rank * self.behind.chance(
            entry.SENT, [thrown]
        )
        heavier = max(thrown.rank - kept.rank, 0) * self.behind.chance(entry.LEFT, [thrown])
        return sent / (sent + heavier) if sent > 0.5 else 0.0

    @cached_property
    def causes(self) -> dict[Cause, float]:
        """The chips that each cause adds to the lead, the largest first."""
        by_part = [self.causes_of(part) for part in range(entry.PARTS)]
        totals = {cause: sum(each[cause] for each in by_part) for cause in Cause}
        if self.lead(entry.MOM) > (places := max(self.lead(entry.PLACES), 0)):  # Then a phỏm matters more than points.
            excess = max(totals[Cause.POINTS] - places, 0)
            totals |= {Cause.POINTS: totals[Cause.POINTS] - excess, Cause.OUTS: totals[Cause.OUTS] + excess}
        return dict(sorted(totals.items(), key=lambda each: -each[1]))


def foremost(weights: Mapping[Card, float], most: int = 3) -> list[Card]:
    """Up to ``most`` cards, highest weight first. A weight must be positive, and at least a third of the highest."""
    ranked = sorted((card for card in weights if weights[card] > 0), key=lambda card: (-weights[card], card))[:most]
    return [card for card in ranked if weights[card] >= weights[ranked[0]] / 3]


def less(first: Mapping[Card, float], second: Mapping[Card, float]) -> dict[Card, float]:
    """For each card, its value in ``first`` minus its value in ``second``."""
    return {card: first[card] - second[card] for card in first}
