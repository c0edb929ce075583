"""What is wrong with a file, and where."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.rules.errors import PhomError, Reason, because


class Fault(NamedTuple):
    """One thing that is wrong with a file, and its line if that is known."""

    reason: Reason
    line: int | None = None


class BadFile(PhomError):
    """The error that carries every fault found in one file. Its ``reason`` is that of the first by line."""

    def __init__(self, faults: Sequence[Fault], path: str | None = None) -> None:
        self.faults = sorted(faults, key=lambda fault: fault.line or 0)
        self.path = path
        super().__init__(self.faults[0].reason)


def bad_file(code: str, line: int | None = None, /, **details: object) -> BadFile:
    return BadFile([Fault(because(code, **details), line)])
