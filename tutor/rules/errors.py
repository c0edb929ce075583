"""Reasons as data, and the errors that carry them. ``tutor.text`` turns a reason into a sentence."""

from collections.abc import Mapping
from typing import NamedTuple


class Reason(NamedTuple):
    """What is wrong, the cards and numbers involved, and the numbered rule, if one applies."""

    code: str
    details: Mapping[str, object]
    rule: int | None = None


def because(code: str, rule: int | None = None, /, **details: object) -> Reason:
    """Builds a ``Reason`` from its code, its rule's number and its details."""
    return Reason(code, details, rule)


class PhomError(Exception):
    """The base of every error that bad input can cause."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class Unreadable(PhomError):
    """Text that is no card, move or answer."""


class Ambiguous(Unreadable):
    """Text with more than one reading."""


class IllegalMove(PhomError):
    """A move that the rules refuse."""


class Impossible(PhomError):
    """A deal or a position that no real hand could have."""


class Unavailable(PhomError):
    """The request is sound, but what it needs is not to be had on this machine just now."""
