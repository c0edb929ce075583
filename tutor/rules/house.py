"""What a table may change.

Each house rule is declared in two places: by a field here, and by its wording under the same key in
``text/house_rules.yaml``. Settings, files, the schema, the crib and the questionnaire follow from the two.
"""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self


@dataclass(frozen=True)
class Prices:
    """The chips paid for each event.

    ``eat`` is for a player's first, second and third eaten card; ``places`` is for second, third and fourth place.
    Each eaten chốt costs ``chot_step`` more than the one before. ``ga`` goes into the pot for every card that is eaten.
    """

    eat: tuple[int, int, int] = (1, 2, 3)
    chot: int = 4
    places: tuple[int, int, int] = (1, 2, 3)
    mom: int = 4
    u: int = 5
    u_tron: int = 10
    u_khan: int = 5
    chot_step: int = 0
    ga: int = 0

    def of_chot(self, earlier: int) -> int:
        """The price of a chốt, when this many have been eaten before it in the hand."""
        return self.chot + earlier * self.chot_step


@dataclass(frozen=True)
class HouseRules:
    """The rules that a table may change, and its prices. docs/rules.md describes each."""

    tai: bool = True
    u_khan: bool = True
    false_eat: Literal["refuse", "penalize"] = "refuse"
    den_chot: bool = False
    chips: Prices = field(default_factory=Prices)
    fixed_turns: bool = False
    late_chot: bool = False
    den_feeder: bool = False
    send_to_own: bool = True
    lay_all: bool = False
    den_three: bool = True

    @property
    def plays_tai(self) -> bool:
        """Whether anybody can get a tái. With fixed turns nobody does, whatever ``tai`` says."""
        return self.tai and not self.fixed_turns

    def flat(self) -> dict[str, Any]:
        """Every rule by its key, with the prices as ``chips.u`` and so on."""
        own = {key: value for key, value in vars(self).items() if key != "chips"}
        return own | {f"chips.{key}": value for key, value in vars(self.chips).items()}

    def unusual(self) -> dict[str, Any]:
        """The entries of ``flat()`` whose values differ from the default."""
        default = DEFAULT_RULES.flat()
        return {key: value for key, value in self.flat().items() if value != default[key]}

    def with_rule(self, key: str, value: Any) -> Self:
        """A copy with one rule changed. ``key`` is spelt as in ``flat()``, such as ``tai`` or ``chips.u``."""
        if key.startswith("chips."):
            return replace(self, chips=replace(self.chips, **{key.removeprefix("chips."): value}))
        return replace(self, **{key: value})


DEFAULT_RULES = HouseRules()
