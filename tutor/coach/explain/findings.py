"""The values from which the coach's explanation of a move is built."""

from collections.abc import Mapping
from typing import NamedTuple

from tutor.rules.moves import Moves

GIVES_UP = {"gives_up", "gives_up_regrouping", "gives_up_without_ca", "gives_up_and_regrouping", "waits_for_u"}
"""Facts that name the cards which one move waits for and the other does not."""


class Fact(NamedTuple):
    """One statement in an explanation, seen in the cards or counted in the rollouts. ``code`` is its sentence's key."""

    code: str
    details: Mapping[str, object]
    telling: bool = False
    """Whether the fact is about the better move, and so would give away a puzzle's answer."""


def fact(code: str, /, **details: object) -> Fact:
    """Builds a ``Fact`` that is safe to show before the learner knows the better move."""
    return Fact(code, details)


def telling(code: str, /, **details: object) -> Fact:
    """Builds a ``Fact`` that reveals the better move, and so is held back while the learner may try again."""
    return Fact(code, details, telling=True)


class Measure(NamedTuple):
    """One figure, such as the chance of móm, after each of the two moves."""

    name: str
    ahead: float
    behind: float


class Story(NamedTuple):
    """Explains one cause of lost chips, with a heading's key, the puzzle theme to practise, and the facts to state."""

    heading: str
    theme: str
    facts: tuple[Fact, ...]


class Finding(NamedTuple):
    """One cause, such as eating or móm, through which a move loses chips against another, with its explanation."""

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
        """The puzzle theme that the learner should practise to avoid the largest of these losses."""
        return self.losses[0].story.theme
