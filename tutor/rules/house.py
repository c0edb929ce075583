"""What a table may change."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Prices:
    """The chips paid for each event.

    ``eat`` is for a player's first, second and third eaten card; ``places`` is for second, third and fourth place.
    """

    eat: tuple[int, int, int] = (1, 2, 3)
    chot: int = 4
    places: tuple[int, int, int] = (1, 2, 3)
    mom: int = 4
    u: int = 5
    u_tron: int = 10
    u_khan: int = 5


@dataclass(frozen=True)
class HouseRules:
    """The rules that a table may change, and its prices. docs/rules.md describes each."""

    tai: bool = True
    u_khan: bool = True
    false_eat: Literal["refuse", "penalize"] = "refuse"
    den_chot: bool = False
    chips: Prices = field(default_factory=Prices)


DEFAULT_RULES = HouseRules()
