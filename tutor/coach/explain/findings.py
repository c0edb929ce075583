"""What a reason is made of."""

from collections.abc import Mapping
from typing import NamedTuple

from tutor.rules.moves import Moves

GIVES_UP = {"gives_up", "gives_up_regrouping", "gives_up_without_ca", "gives_up_and_regrouping", "waits_for_u"}
"""Facts that name the cards which one move waits for and the other does not."""


class Fact(NamedTuple):
    """One thing that can be seen in the cards or was counted in the rollouts. Its code names its sentence."""

    code: str
    details: Mapping[str, object]
    telling: bool = False
    """Whether the fact is about the better move, and so would give away a puzzle's answer."""


def fact(code: str, /, **details: object) -> Fact:
    """Builds a ``Fact`` that gives no answer away."""
    return Fact(code, details)


def telling(code: str, /, **details: object) -> Fact:
    """Builds a ``Fact`` about the better move, which would give away a puzzle's answer."""
    return Fact(code, details, telling=True)


class Measure(NamedTuple):
    """One figure, such as the chance of móm, after each of the two moves."""

    name: str
    ahead: float
    behind: float


class Story(NamedTuple):
    """The explanation of one part of the gap: the key of its heading, the theme that drills it, and the facts."""

    heading: str
    theme: str
    facts: tuple[Fact, ...]


class Finding(NamedTuple):
    """One part of the accounts in which a move is behind another, and why."""

    part: str
    chips: float
    """How many chips the move is behind in this part, as a positive number."""
    ahead: Moves
    behind: Moves
    story: Story
    measure: Measure | None


class Shortfall(NamedTuple):
    """Why a move falls short of a better one."""

    gap: float
    losses: tuple[Finding, ...]
    """The parts in which the worse move loses, the largest first. There is always at least one."""
    gain: Finding | None
    """What the better move gives up, if anything. In this finding, ``behind`` is the better move."""

    @property
    def theme(self) -> str:
        """The theme that drills the largest loss."""
        return self.losses[0].story.theme
