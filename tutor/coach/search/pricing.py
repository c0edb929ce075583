"""The coach: prices every choice by playing it out on the same guessed deals."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import fsum
from operator import add, sub
from typing import TYPE_CHECKING, NamedTuple

from tutor.coach.engine.loader import Engine
from tutor.coach.kernel import accounts
from tutor.coach.options import choices
from tutor.coach.suits import suits_of
from tutor.rules.cards import Card
from tutor.rules.moves import Moves
from tutor.rules.view import View

if TYPE_CHECKING:
    from tutor.coach.search.playouts import Playouts
    from tutor.coach.search.race import Race

DEFAULT_SAMPLES = 131_072
SAMPLES_AS_A_BOT = 8192
PRECISION = 0.1
"""An option is sampled until its gap to the best is known to within this many chips."""
_NEAR = 1.0
"""For an option that is surely further behind than this, a sixth of the gap is precise enough."""
ROUGH = 0.2
"""The precision with which a verdict begins. It leaves most of the time for the move that was played."""
BEST_ONLY = float("inf")
"""The precision for finding only the best move: an option is dropped as soon as it is clearly behind."""
CLOSE = 0.1
"""An option that is at most this many chips behind the best is called equal to it."""

_FIRM = 0.05
"""The precision that is sought for a move that was played."""
_SECOND_SEED = -1

_CHAINS = 16
_FIRST_DEALS, _MOST_DEALS = 48, 512
"""The deals per chain in the first round, and the most in any round. Rounds start small, as early deals decide most."""
_WORK_PER_SAMPLE = 8_200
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
    samples: int
    """The most deals that the search was allowed."""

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
        """Whether the option is as good as the best: the gap is too small to matter, or within the margin of error.

        The two are compared as they are shown, to a tenth of a chip.
        """
        return self.cost(option) <= CLOSE or round(self.cost(option), 1) <= round(option.ci, 1)


def price(
    engine: Engine,
    view: View,
    seed: int = 0,
    samples: int = DEFAULT_SAMPLES,
    *,
    precision: float = PRECISION,
    tick: Callable[[], None] = lambda: None,
) -> Pricing:
    """Prices every choice, by playing it out on at most ``samples`` guessed deals.

    The result does not depend on the number of cores. ``tick`` is called between rounds, and may raise to stop.
    """
    listed = choices(view)
    return _pricing(view, _run(engine, view, listed, seed, samples, precision, tick, keeping=True), listed, samples)


def looked_at_again(engine: Engine, pricing: Pricing, moves: Moves, tick: Callable[[], None] = lambda: None) -> Pricing:
    """The pricing with a firmer price for a move that was played, from more deals with only it and the best.

    The move need not be among those priced. The best stays the best, even if the move now does as well.
    """
    view, best = pricing.playouts.view, pricing.best
    twins = suits_of(view).twins(moves)
    known = next((option for option in pricing.options if option.moves in twins), None)
    if known and (pricing.cost(known) + known.ci <= CLOSE or known.ci <= max(_FIRM, pricing.cost(known) / 8)):
        return pricing
    pair = [best.moves, known.moves if known else moves]
    race = _run(engine, view, pair, _SECOND_SEED, pricing.samples // 2, _FIRM, tick, keeping=not known, share=0.5)
    ci, behind = race.gap(0, 1)[1], list(map(sub, race.means(1), race.means(0)))[: accounts.PARTS]
    played = known or _option(race, 1, moves, ci)
    if known:  # Two independent measurements: each counts by how precise it is.
        weight = known.ci**2 / (known.ci**2 + ci**2)
        before = map(sub, known.parts, best.parts)
        behind, ci = (
            [weight * new + (1 - weight) * old for new, old in zip(behind, before, strict=True)],
            ci * weight**0.5,
        )
    parts = Parts(*map(add, best.parts, behind)) if fsum(behind) < 0 else best.parts
    played = replace(played, moves=moves, ev=fsum(parts), ci=ci, parts=parts)
    others = [played, *(option for option in pricing.options[1:] if option.moves != moves)]
    playouts = pricing.playouts if known else pricing.playouts.with_second(race, pair)
    return replace(pricing, options=(best, *sorted(others, key=lambda option: -option.ev)), playouts=playouts)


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
    share: float = 1.0,
) -> "Race":
    """Runs the search in rounds. An option drops out once its gap to the leader is known, which saves work.

    It gets this ``share`` of the work that a hint may take.
    """
    run = engine.wait(tick)
    from tutor.coach.search.race import Race

    suits, chains = suits_of(view), max(1, min(_CHAINS, samples))
    rng = random.Random(f"{seed} {sorted(suits.view.hand)}")
    race = Race(
        suits.view, list(map(suits.to_standard, options)), [rng.getrandbits(48) for _ in range(chains)], keeping
    )
    work = round(share * max(samples, DEFAULT_SAMPLES) * _WORK_PER_SAMPLE)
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
    wanted = max(precision, gap / 6 if gap - ci > _NEAR else 0)
    return (gap > 1.5 * ci and ci <= wanted) or ci <= 0.7 * (PRECISION if precision == BEST_ONLY else precision)


def _option(race: "Race", index: int, moves: Moves, ci: float) -> Option:
    parts, means = Parts(*race.parts(index)), race.means(index)
    chances = (means[accounts.WAS_EATEN], means[accounts.WENT_U], means[accounts.WAS_MOM])
    return Option(moves, fsum(parts), ci, *chances, parts)


def _pricing(view: View, race: "Race", listed: Sequence[Moves], samples: int) -> Pricing:
    from tutor.coach.search.playouts import Playouts

    # Moves that mirror each other are worth the same, so all of them get the first one's figures.
    twins = (suits_of(view).twins(moves) for moves in listed)
    firsts = [next(index for index, moves in enumerate(listed) if moves in alike) for alike in twins]
    priced = [_option(race, first, moves, 0.0) for first, moves in zip(firsts, listed, strict=True)]
    order = sorted(range(len(listed)), key=lambda index: -priced[index].ev)
    options = tuple(replace(priced[index], ci=race.gap(firsts[order[0]], firsts[index])[1]) for index in order)
    playouts = Playouts(view, race, listed)
    return Pricing(options, playouts.holdings(view.clock.after(view.seat)), playouts, samples)
