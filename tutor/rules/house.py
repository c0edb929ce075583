"""What a table may change."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Prices:
    """Chips for each event. ``eat`` is per card eaten; ``places`` is for second, third and fourth."""

    eat: tuple[int, int, int] = (1, 2, 3)
    chot: int = 4
    places: tuple[int, int, int] = (1, 2, 3)
    mom: int = 4
    u: int = 5
    u_tron: int = 10
    u_khan: int = 5


@dataclass(frozen=True)
class HouseRules:
    tai: bool = True
    u_khan: bool = True
    false_eat: Literal["refuse", "penalize"] = "refuse"
    den_chot: bool = False
    chips: Prices = field(default_factory=Prices)


DEFAULT_RULES = HouseRules()
