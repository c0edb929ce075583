"""Playing the options out until their order is known. This loads numpy, so import it only once the kernel is ready."""

import os
import threading
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from math import fsum, sqrt

import numpy as np
from numpy.typing import NDArray

from tutor.coach.engine import encoding
from tutor.coach.kernel import accounts, rollouts
from tutor.coach.kernel import evidence as seen
from tutor.coach.players.weights import weights
from tutor.rules.moves import Moves
from tutor.rules.view import View

Counts = NDArray[np.int64]

WARM_UP_ROUNDS = 100
_MOST_ROUNDS_BETWEEN_DEALS = 4
_MEMO_SLOTS = 1 << 13
KEPT_DEALS = 12_288
"""The accounts of this many deals are kept whole, for the reasons."""
_UNKNOWN_MARGIN = 10.0
"""The margin of error given when one chain leaves no spread to measure: about what two options differ by on a deal."""

# What each piece of the search costs, in about nanoseconds of one core. Work is counted and never timed, so that
# a seed gives the same answer on every machine.
_ROLLOUT, _TURN_PLAYED, _STEP, _TURN_WEIGHED = 200, 490, 150, 520


@cache
def _pool() -> ThreadPoolExecutor:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return ThreadPoolExecutor(cores)


@cache
def _weights() -> NDArray[np.int16]:
    """The weights as an array that starts on a cache line, so that no vector load straddles two lines."""
    room = np.zeros(len(weights()) + 32, np.int16)
    aligned = room[-room.ctypes.data % 64 // 2 :][: len(weights())]
    aligned[:] = weights()
    return aligned


def _empty_memo() -> tuple[Counts, NDArray[np.float64]]:
    return np.zeros(_MEMO_SLOTS, np.int64), np.zeros(_MEMO_SLOTS * seen.TURN_FACTORS)


class Race:
    """One search in progress. In each round it guesses more deals, and plays out on them every option not yet dropped.

    An option is named by its index. The deals come from several chains: independent series of guesses.
    """

    def __init__(self, view: View, options: Sequence[Moves], seeds: Sequence[int], keeping: bool) -> None:
        self.view, self.keeping = view, keeping
        self.states = np.array([encoding.encode_option(view, moves) for moves in options], np.int64)
        self.evidence = np.array(encoding.encode_evidence(view), np.int64)
        self.chains = [(np.zeros(rollouts.CHAIN_INTS, np.int64), np.zeros(rollouts.CHAIN_FLOATS)) for _ in seeds]
        for (chain, _), seed in zip(self.chains, seeds, strict=True):
            chain[rollouts.RNG] = seed
        self.running = list(range(len(options)))
        self.deals: list[int] = []
        """For each round so far, how many deals each chain played."""
        self.sums: list[list[Counts]] = [[] for _ in options]
        """For each option, and each round that it ran in, the sum of each chain's accounts."""
        self.ledgers: list[list[Counts]] = [[] for _ in options]
        self.hidden: list[Counts] = []
        self.clues: list[NDArray[np.float64]] = []
        self._memos: dict[int, tuple[Counts, NDArray[np.float64]]] = defaultdict(_empty_memo)
        """One for each thread."""
        self.work = 0
        self.warm_up = WARM_UP_ROUNDS

    @property
    def dealt(self) -> int:
        """How many deals have been played so far, over all chains."""
        return sum(self.deals) * len(self.chains)

    def _costs(self) -> tuple[float, float]:
        """What one round of card swaps costs, and what playing the running options out on one deal does."""
        clock = self.view.clock
        turns_seen = int(self.evidence[seen.TURN_COUNT : seen.TURN_COUNT + 4].sum()) / (clock.players - 1)
        swapping = clock.players * (_STEP + _TURN_WEIGHED * turns_seen)
        return swapping, len(self.running) * (_ROLLOUT + _TURN_PLAYED * clock.stock)

    def _rounds_between_deals(self) -> int:
        """The most is learnt when changing the guess takes about as long as playing it out.

        The first deals also tell what the cửa dưới may hold, and may be the only ones, so they lie further apart.
        """
        swapping, playing = self._costs()
        return max(3 if len(self.deals) < 2 else 1, min(_MOST_ROUNDS_BETWEEN_DEALS, round(playing / swapping)))

    def work_per_deal(self) -> int:
        """An estimate of what one more deal costs, in about nanoseconds of one core."""
        swapping, playing = self._costs()
        return round(self._rounds_between_deals() * swapping + playing)

    def run_round(self, run: Callable[..., None], deals: int) -> None:
        """Plays ``deals`` more deals on each chain, in parallel. ``run`` is the compiled ``run_batch``."""
        states, chains = self.states[self.running].ravel(), len(self.chains)
        keeping, rounds = self.keeping and self.dealt < KEPT_DEALS, self._rounds_between_deals()
        hidden = np.zeros((chains, deals, 4), np.int64)
        clues = np.zeros((chains, deals * keeping, rollouts.CLUES_SIZE))
        ledger = np.zeros((chains, deals, len(self.running), accounts.ACCOUNT_SIZE), np.int64)

        def batch(chain: int) -> Counts:
            outputs = (array[chain].reshape(-1) for array in (hidden, clues, ledger))
            room = *self.chains[chain], *self._memos[threading.get_ident()]
            run(states, self.evidence, _weights(), self.warm_up, rounds, *room, *outputs)
            sums: Counts = ledger[chain, :, :, : accounts.SUMS].sum(0)
            return sums

        sums = np.array(list(_pool().map(batch, range(chains))))
        self.work += chains * deals * self.work_per_deal()
        self.deals.append(deals)
        self.hidden.append(hidden.reshape(-1, 4))
        for place, option in enumerate(self.running):
            self.sums[option].append(sums[:, place])
            if keeping:
                self.ledgers[option].append(ledger[:, :, place].reshape(-1, accounts.ACCOUNT_SIZE))
        if keeping:
            self.clues.append(clues.reshape(-1, rollouts.CLUES_SIZE))

    def means(self, option: int, rounds: int | None = None) -> list[float]:
        """The option's average account, over its first ``rounds`` rounds or all of them."""
        sums = self.sums[option][:rounds]
        deals = sum(self.deals[: len(sums)]) * len(self.chains)
        return [total / deals for total in np.sum(sums, axis=(0, 1)).tolist()]

    def leader(self) -> int:
        """The running option with the most chips on average."""
        return max(self.running, key=lambda option: fsum(self.means(option)[: accounts.PARTS]))

    def gap(self, ahead: int, behind: int) -> tuple[float, float]:
        """The mean gap in chips between two options, on the deals that both played, and its 95% margin of error.

        The deals of one chain (one series of guesses) resemble each other, so the margin comes from how much the
        chains' means differ. A chain that is stuck on similar guesses therefore widens it.
        """
        rounds = min(len(self.sums[ahead]), len(self.sums[behind]))
        totals = (np.array(self.sums[ahead][:rounds]) - self.sums[behind][:rounds])[:, :, : accounts.PARTS].sum((0, 2))
        gaps = [total / sum(self.deals[:rounds]) for total in totals.tolist()]
        mean, freedom = fsum(gaps) / len(gaps), len(gaps) - 1
        if not freedom:
            return mean, 0.0 if ahead == behind else _UNKNOWN_MARGIN
        student = 1.96 + 2.4 / freedom + 8.4 / freedom**3  # Close to Student's t at 95%.
        return mean, student * sqrt(fsum((gap - mean) ** 2 for gap in gaps) / freedom / len(gaps))

    def parts(self, option: int) -> list[float]:
        """The option's expected chips by cause.

        An option that was dropped early played only the first deals, which may have been lucky. The best option played
        all the deals, so its early and final averages show that luck, and this option's figures are corrected for it.
        """
        leader, rounds = self.leader(), len(self.sums[option])
        parts = self.means(option)[: accounts.PARTS]
        later, earlier = self.means(leader), self.means(leader, rounds)
        for part in set(range(accounts.PARTS)) - {accounts.EATEN_NOW}:
            own, led = (np.array(self.sums[each][:rounds])[:, :, part].tolist() for each in (option, leader))
            moved = parts[part] + _slope(own, led) * (later[part] - earlier[part])
            parts[part] = moved if part == accounts.PLACES or moved * parts[part] > 0 else parts[part]
        return parts


def _slope(own: list[list[int]], led: list[list[int]]) -> float:
    """How much an option's chips (``own``) rise per chip of the best option's (``led``): a regression slope, in 0–1."""

    def covariance(first: list[list[int]], second: list[list[int]]) -> int:
        return sum(
            len(xs) * sum(x * y for x, y in zip(xs, ys, strict=True)) - sum(xs) * sum(ys)
            for xs, ys in zip(first, second, strict=True)
        )

    return min(max(covariance(own, led) / (covariance(led, led) or 1), 0.0), 1.0)
