"""The coach's numbers for one decision, as values to draw or to speak."""

from dataclasses import dataclass
from typing import NamedTuple

from tutor.rules.cards import Card


class PricedMove(NamedTuple):
    """One possible move: its expected chips, their margin of error, and the chances of being eaten, ù and móm."""

    label: str
    chips: float
    error: float
    eaten: float | None
    """None if the move has no discard."""
    u: float
    mom: float
    best: bool = False
    played: bool = False
    rival: bool = False
    """The reason sets the best move against this one."""


@dataclass(frozen=True)
class PricedMoves:
    """Options side by side, the best first. ``shared`` is the lays and sends that all of them have."""

    moves: tuple[PricedMove, ...]
    shared: str = ""


@dataclass(frozen=True)
class ChipsLost:
    """Where a move lost its chips against the best one: each cause by name, the largest loss first."""

    heading: str
    causes: tuple[tuple[str, float], ...]


@dataclass(frozen=True)
class LikelyCards:
    """The chance that the cửa dưới holds each card that the learner cannot see."""

    heading: str
    chances: tuple[tuple[Card, float], ...]
