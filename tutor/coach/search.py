"""The coach: prices every choice by playing it out on the same guessed deals."""

import os
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from math import fsum, sqrt

from tutor.coach import encoding
from tutor.coach.bots import seeded
from tutor.coach.engine import ENGINE
from tutor.coach.kernel import beliefs, rollouts
from tutor.coach.kernel import state as at
from tutor.coach.options import choices
from tutor.coach.weights import WEIGHTS
from tutor.rules.cards import Card
from tutor.rules.moves import Moves
from tutor.rules.view import View

DEFAULT_SAMPLES = 49_152
SAMPLES_AS_A_BOT = 4096
PRECISION = 0.1
"""An option is sampled until its gap to the best is known to within this many chips, or a twentieth."""
BEST_ONLY = float("inf")
"""As a precision: drop an option as soon as it is clearly behind."""

_LARGEST_BATCH = 256
_BATCHES_PER_ROUND = 8
_FIRST_ROUNDS = 2
_UNKNOWN_MARGIN = 10.0
"""One deal shows no spread. This is about what two options can differ by on it."""


@dataclass(frozen=True)
class Option:
    moves: Moves
    ev: float
    """The seat's expected chips for the whole hand."""
    ci: float
    """The 95% half-width of the difference from the best option."""
    eaten: float
    """The chance that this turn's discard is eaten."""
    u: float
    mom: float


@dataclass(frozen=True)
class Pricing:
    options: tuple[Option, ...]
    """Best first."""
    holds: Mapping[Card, float]
    """The chance that the cửa dưới holds each unseen card."""

    @property
    def best(self) -> Option:
        return self.options[0]

    def of(self, moves: Moves) -> Option:
        return next(option for option in self.options if option.moves == moves)

    def cost(self, option: Option) -> float:
        return self.best.ev - option.ev

    def equals_best(self, option: Option) -> bool:
        """Whether the numbers cannot tell the two apart, or the gap is too small to matter."""
        return self.cost(option) <= max(option.ci, PRECISION)


@cache
def _pool() -> ThreadPoolExecutor:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return ThreadPoolExecutor(cores)


def price(
    view: View,
    seed: int = 0,
    samples: int = DEFAULT_SAMPLES,
    *,
    also: Moves = (),
    precision: float = PRECISION,
    tick: Callable[[], None] = lambda: None,
) -> Pricing:
    """Prices every choice, and ``also`` if it is not among them, on at most ``samples`` deals.

    Batches have their own seeds and a fixed order, so the number of cores changes nothing. ``tick`` is
    called between rounds, and may raise to stop.
    """
    run = ENGINE.wait(tick)
    listed = choices(view)
    race = _Race(
        view,
        listed if not also or also in listed else [*listed, also],
        max(1, min(_LARGEST_BATCH, samples // 32)),
    )
    rng, batches = seeded(view, seed), max(samples // race.deals, 1)
    for done in range(0, batches, _BATCHES_PER_ROUND):
        tick()
        race.run_round(run, [rng.getrandbits(48) for _ in range(min(_BATCHES_PER_ROUND, batches - done))])
        if done >= (_FIRST_ROUNDS - 1) * _BATCHES_PER_ROUND and not race.retire(precision):
            break
    return race.result()


class _Race:
    """Options drop out once their gap to the leader is known, which leaves the samples to the close ones."""

    def __init__(self, view: View, options: Sequence[Moves], deals: int) -> None:
        self.view, self.options, self.deals = view, options, deals
        self.states = [encoding.encode_option(view, moves) for moves in options]
        self.evidence = encoding.encode_evidence(view)
        self.running = list(range(len(options)))
        self.totals: list[list[list[int]]] = [[] for _ in options]
        """Per option and batch."""
        self.held = [0] * 64

    def run_round(self, run: Callable[..., None], seeds: Sequence[int]) -> None:
        import numpy as np

        states = np.array([self.states[option] for option in self.running], np.int64).ravel()
        evidence, weights = np.array(self.evidence, np.int64), np.array(WEIGHTS, np.int64)

        def batch(seed: int) -> tuple[list[list[int]], list[int]]:
            sizes = (len(self.running) * rollouts.TOTALS_SIZE, 64, at.STATE_SIZE, 52, beliefs.GUESS_SIZE)
            totals, held, *room = (np.zeros(size, np.int64) for size in sizes)
            rng = np.full(16, seed, np.int64)  # Long enough to have a cache line to itself.
            run(states, self.deals, evidence, weights, rng, totals, held, *room, np.zeros(beliefs.FIT_SIZE))
            return totals.reshape(-1, rollouts.TOTALS_SIZE).tolist(), held.tolist()

        for totals, held in list(_pool().map(batch, seeds)):
            for option, entry in zip(self.running, totals, strict=True):
                self.totals[option].append(entry)
            self.held = [sum(pair) for pair in zip(self.held, held, strict=True)]

    def mean(self, option: int, column: int) -> float:
        return sum(batch[column] for batch in self.totals[option]) / (len(self.totals[option]) * self.deals)

    def leader(self) -> int:
        return max(self.running, key=lambda option: self.mean(option, rollouts.TOTAL_CHIPS))

    def gap(self, ahead: int, behind: int) -> tuple[float, float]:
        """The mean difference on the deals that both played, and its 95% half-width.

        Deals within a batch resemble each other, so the spread is taken between batches.
        """
        pairs = zip(self.totals[ahead], self.totals[behind], strict=False)
        gaps = [(first[rollouts.TOTAL_CHIPS] - second[rollouts.TOTAL_CHIPS]) / self.deals for first, second in pairs]
        mean, freedom = fsum(gaps) / len(gaps), len(gaps) - 1
        if not freedom:
            return mean, 0.0 if ahead == behind else _UNKNOWN_MARGIN
        student = 1.96 + 2.4 / freedom + 8.4 / freedom**3  # Close to Student's t at 95%.
        return mean, student * sqrt(fsum((gap - mean) ** 2 for gap in gaps) / freedom / len(gaps))

    def retire(self, precision: float) -> bool:
        """Tells whether the leader still has a rival."""
        leader = self.leader()

        def settled(option: int) -> bool:
            gap, ci = self.gap(leader, option)
            return (gap > 1.5 * ci and ci <= max(precision, gap / 20)) or ci <= 0.7 * PRECISION

        self.running = [option for option in self.running if option == leader or not settled(option)]
        return len(self.running) > 1

    def result(self) -> Pricing:
        leader = self.leader()
        evs = [
            self.mean(leader, rollouts.TOTAL_CHIPS) - self.gap(leader, option)[0] for option in range(len(self.options))
        ]
        order = sorted(range(len(evs)), key=lambda option: -evs[option])
        columns = (rollouts.TIMES_EATEN, rollouts.TIMES_U, rollouts.TIMES_MOM)
        options = tuple(
            Option(
                self.options[option],
                evs[option],
                self.gap(order[0], option)[1],
                *(self.mean(option, c) for c in columns),
            )
            for option in order
        )
        deals = len(self.totals[leader]) * self.deals
        return Pricing(
            options, {card: self.held[encoding.bit_index(card)] / deals for card in sorted(self.view.unseen)}
        )


def coach(view: View, seed: int = 0, samples: int = SAMPLES_AS_A_BOT) -> Moves:
    listed = choices(view)
    return listed[0] if len(listed) == 1 else price(view, seed, samples, precision=BEST_ONLY).best.moves
