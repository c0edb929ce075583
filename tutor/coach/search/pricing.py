"""The coach: prices every choice by playing it out on the same guessed deals."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import fsum
from typing import TYPE_CHECKING, NamedTuple

from tutor.coach.engine.loader import Engine
from tutor.coach.kernel import accounts
from tutor.coach.players.bots import seeded
from tutor.coach.search.options import choices
from tutor.rules.cards import Card
from tutor.rules.moves import Moves
from tutor.rules.view import View

if TYPE_CHECKING:
    from tutor.coach.search.playouts import Playouts
    from tutor.coach.search.race import Race

DEFAULT_SAMPLES = 49_152
SAMPLES_AS_A_BOT = 4096
PRECISION = 0.1
"""An option is sampled until its gap to the best is known to within this many chips, or a tenth of the gap."""
BEST_ONLY = float("inf")
"""The precision for finding only the best move: an option is dropped as soon as it is clearly behind."""
CLOSE = 0.1
"""An option that is at most this many chips behind the best is called equal to it."""

_CHAINS = 16
_FIRST_DEALS, _MOST_DEALS = 32, 192
"""The deals per chain in the first round, and the most in any round. Rounds start small, as early deals decide most."""
_WORK_PER_SAMPLE = 17_500
"""The work allowed per sample, in units of ``Race.work``. Where deals cost more, the search plays fewer of them."""


class Parts(NamedTuple):
    """Expected chips by cause. A loss is negative."""

    eating: float = 0.0
    eaten_now: float = 0.0
    eaten_later: float = 0.0
    u: float = 0.0
    others_u: float = 0.0
    mom: float = 0.0
    places: float = 0.0


@dataclass(frozen=True)
class Option:
    """One choice, and what comes of it on average."""

    moves: Moves
    ev: float
    """The seat's expected chips for the whole hand."""
    ci: float
    """The 95% half-width of the difference from the best option."""
    eaten: float
    """The chance that this turn's discard is eaten."""
    u: float
    mom: float
    parts: Parts = field(default_factory=Parts)
    """The expected chips by cause, which add up to ``ev``."""


@dataclass(frozen=True)
class Pricing:
    """Every choice of one decision, priced."""

    options: tuple[Option, ...]
    """The options, best first."""
    holds: Mapping[Card, float]
    """The chance that the cửa dưới holds each unseen card."""
    playouts: "Playouts" = field(compare=False, repr=False)

    @property
    def best(self) -> Option:
        return self.options[0]

    def of(self, moves: Moves) -> Option:
        """The option that has exactly these moves. They must be among those priced."""
        return next(option for option in self.options if option.moves == moves)

    def cost(self, option: Option) -> float:
        """How many chips the option is behind the best."""
        return self.best.ev - option.ev

    def equals_best(self, option: Option) -> bool:
        """Whether the option is as good as the best: the gap is within the margin of error, or too small to matter."""
        return self.cost(option) <= max(option.ci, CLOSE)


def price(
    engine: Engine,
    view: View,
    seed: int = 0,
    samples: int = DEFAULT_SAMPLES,
    *,
    also: Moves = (),
    precision: float = PRECISION,
    tick: Callable[[], None] = lambda: None,
) -> Pricing:
    """Prices every choice, and the moves ``also``, by playing them out on at most ``samples`` guessed deals.

    The result does not depend on the number of cores. ``tick`` is called between rounds, and may raise to stop.
    """
    listed = choices(view)
    options = listed if not also or also in listed else [*listed, also]
    return _pricing(_run(engine, view, options, seed, samples, precision, tick, keeping=True), options)


def quick_best(engine: Engine, view: View, seed: int = 0, samples: int = SAMPLES_AS_A_BOT) -> Moves:
    """The move that the coach plays as a bot. Its search is short, dropping a move as soon as it is clearly behind."""
    listed = choices(view)
    if len(listed) == 1:
        return listed[0]
    return listed[_run(engine, view, listed, seed, samples, BEST_ONLY, lambda: None, keeping=False).leader()]


def _run(
    engine: Engine,
    view: View,
    options: Sequence[Moves],
    seed: int,
    samples: int,
    precision: float,
    tick: Callable[[], None],
    keeping: bool,
) -> "Race":
    """Runs the search in rounds. An option drops out once its gap to the leader is known, which saves work."""
    run = engine.wait(tick)
    from tutor.coach.search.race import Race

    rng, chains = seeded(view, seed), max(1, min(_CHAINS, samples))
    race = Race(view, options, [rng.getrandbits(48) for _ in range(chains)], keeping)
    work = max(samples, DEFAULT_SAMPLES) * _WORK_PER_SAMPLE
    deals = max(1, min(_FIRST_DEALS, samples // chains))
    while deals > 0:
        tick()
        race.run_round(run, deals)
        leader = race.leader()
        if len(race.deals) > 1 or precision == BEST_ONLY:
            race.running = [
                each for each in race.running if each == leader or not _settled(race, leader, each, precision)
            ]
            if len(race.running) == 1:
                break
        affordable = min(samples - race.dealt, (work - race.work) // race.work_per_deal()) // chains
        deals = min(sum(race.deals), _MOST_DEALS, affordable)
    return race


def _settled(race: "Race", leader: int, option: int, precision: float) -> bool:
    gap, ci = race.gap(leader, option)
    return (gap > 1.5 * ci and ci <= max(precision, gap / 10)) or ci <= 0.6 * PRECISION


def _pricing(race: "Race", listed: Sequence[Moves]) -> Pricing:
    from tutor.coach.search.playouts import Playouts

    parts = [Parts(*race.parts(option)) for option in range(len(listed))]
    order = sorted(range(len(listed)), key=lambda option: -fsum(parts[option]))
    options = []
    for option in order:
        means = race.means(option)
        chances = (means[accounts.WAS_EATEN], means[accounts.WENT_U], means[accounts.WAS_MOM])
        options.append(
            Option(listed[option], fsum(parts[option]), race.gap(order[0], option)[1], *chances, parts[option])
        )
    playouts = Playouts(race, listed)
    return Pricing(tuple(options), playouts.holdings(race.view.clock.after(race.view.seat)), playouts)
