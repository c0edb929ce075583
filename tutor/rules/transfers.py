"""Settling an evening: who hands what to whom, in as few transfers as can be."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

Party = str | None
"""A player's name, or None for the gà."""


class Transfer(NamedTuple):
    """Chips that one party hands to another."""

    payer: Party
    payee: Party
    chips: int


def shared_out(pot: int, totals: Mapping[str, int]) -> dict[str, int]:
    """Each player's equal share of the gà. Chips that do not divide go to those who are furthest behind."""
    each, odd = divmod(pot, len(totals))
    behind = sorted(totals, key=totals.__getitem__)[:odd]
    return {name: each + (name in behind) for name in totals}


def fewest_transfers(balances: Mapping[Party, int]) -> list[Transfer]:
    """The shortest list of transfers that pays these balances, which must add up to nought.

    A group whose balances cancel settles in one transfer fewer than it has members, so the most groups is best.
    """

    @cache
    def groups(parties: tuple[Party, ...]) -> list[tuple[Party, ...]]:
        first, *others = parties
        splits = [
            [(first, *some), *groups(tuple(party for party in others if party not in some))]
            for size in range(1, len(others) - 1)
            for some in combinations(others, size)
            if sum(balances[party] for party in (first, *some)) == 0
        ]
        return max(splits, key=len, default=[parties])

    owing = tuple(party for party, chips in balances.items() if chips)
    return [each for group in (groups(owing) if owing else ()) for each in _settled(group, balances)]


def _settled(group: Sequence[Party], balances: Mapping[Party, int]) -> list[Transfer]:
    left, transfers = {party: balances[party] for party in group}, []
    while any(left.values()):
        payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
        transfers.append(Transfer(payer, payee, chips := min(-left[payer], left[payee])))
        left[payer] += chips
        left[payee] -= chips
    return transfers
