"""The values from which the coach's explanation of a move is built."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from tutor.coach.playbook import counting
from tutor.coach.playbook.principles import Principle
from tutor.rules.cards import Card, Cards, union
from tutor.rules.moves import Moves


class Cause(Enum):
    """A way in which one move wins more than another, as a player would put it. The value is its puzzle theme."""

    OUTS = "ca-chet"
    """More useful cards come in."""
    EATEN = "doc-bai"
    """This turn's discard is eaten less."""
    EATEN_LATER = "chot-an-toan"
    POINTS = "danh"
    SENDS = "gui"
    """More of the seat's cards are sent."""
    RECEIVED = "ha"
    """Fewer cards are sent to the seat's phỏm."""


_CAUSES = {
    **dict.fromkeys((counting.KEEP_PHOM, counting.LAY_AND_SEND), (Cause.OUTS, Cause.POINTS, Cause.SENDS)),
    counting.OUTS: (Cause.OUTS,),
    **dict.fromkeys((counting.THIRD_CARD, counting.SAFEST, counting.SAFE_ENOUGH), (Cause.EATEN,)),
    **dict.fromkeys((counting.SMALL, counting.HIGHEST), (Cause.POINTS,)),
}
GUESSES = ("fits_unseen", "hunch")
"""The codes of the facts that rest on no card in sight."""


def causes_of(principle: Principle) -> tuple[Cause, ...]:
    """How the principle is supposed to win chips. Eating and going ù may do so in any way."""
    return _CAUSES.get(principle.test, tuple(Cause))


class Fact(NamedTuple):
    """One statement in an explanation, seen in the cards or counted in the rollouts. ``code`` is its sentence's key."""

    code: str
    details: Mapping[str, object]
    telling: bool = False
    """Whether the fact is about the better move, and so would give away a puzzle's answer."""

    @property
    def cards(self) -> Cards:
        """Every card that it names."""
        return _cards_in(list(self.details.values()))


def _cards_in(value: object) -> Cards:
    if isinstance(value, frozenset | list):
        return union(map(_cards_in, value))
    return frozenset([value] if isinstance(value, Card) else [])


Facts = tuple[Fact, ...]


def fact(code: str, /, **details: object) -> Fact:
    """Builds a ``Fact`` that is safe to show before the learner knows the better move."""
    return Fact(code, details)


def telling(code: str, /, **details: object) -> Fact:
    """Builds a ``Fact`` that reveals the better move, and so is held back while the learner may try again."""
    return Fact(code, details, telling=True)


class ShortReason(NamedTuple):
    """Why to play ``moves``, and not ``against``, in a form that can be read in ten seconds."""

    moves: Moves
    against: Moves | None = None
    facts: Facts = ()
    principle: Principle | None = None
    """The principle that the move follows and the other breaks."""
    waived: Principle | None = None
    """The principle to which the move is an exception."""
    cause: Cause | None = None
    theme: str = "danh"
    """The puzzle theme to practise, for somebody who played the other move."""
    higher: Facts = ()
    """Why a higher card stays in the hand."""
    aside: Facts = ()
    """What the move gives up, or a second thing in its favour."""
    as_good: Moves | None = None
    """The move that tempts, where it is as good. Then there is no more to say."""

    def says(self, *codes: str) -> bool:
        """Whether any of its main facts has one of these codes."""
        return any(each.code in codes for each in self.facts)


class Measure(NamedTuple):
    """One figure, such as the chance of móm, after each of the two moves."""

    name: str
    ahead: float
    behind: float


class Finding(NamedTuple):
    """One part of the accounts, such as eating or móm, in which the move ``behind`` loses chips against ``ahead``."""

    part: str
    chips: float
    ahead: Moves
    behind: Moves
    facts: Facts
    measure: Measure | None
