"""What is stored while it is unfinished: a run of practice hands, a real hand being entered, or a day's training."""

from dataclasses import dataclass
from typing import Annotated, Literal

from tutor.files.hands.records import LARGEST_TOTAL, Record
from tutor.files.hands.scores import Total
from tutor.files.hands.seat_records import SeatRecord
from tutor.files.yaml.shapes import number
from tutor.rules.match import Match

Slip = Literal[
    "order",
    "wrong_eat",
    "no_meld",
    "false_eat",
    "bound",
    "early",
    "eaten_unlaid",
    "send",
    "false_u",
    "missed_lay",
    "shown",
    "points",
    "paying",
]
"""What would have gone wrong at a real table: an illegal try, a laying turn let pass, a move played for one,
or a wrong count at the end."""


@dataclass(frozen=True, kw_only=True)
class Sitting:
    """A run of practice hands, with the hand in progress."""

    record: Record
    hand_number: Annotated[int, number(0, LARGEST_TOTAL)] = 1
    hands: Annotated[int, number(0, LARGEST_TOTAL)] | None = None
    """How many to play; without end if None."""
    totals: tuple[Total, ...] = ()
    """The chips of the earlier hands, the learner's first and then in turn order."""
    help: bool = True
    real: bool = False
    """The nọc is uncounted and the chips are hidden, as at a real table."""
    slips: tuple[Slip, ...] = ()
    """Those of the hand in progress, if it is played as at a real table with no help."""
    save_to: str | None = None
    """The file that was asked for with ``--save``."""
    files_written: int = 0
    """How many earlier hands have gone to that file and its numbered successors."""

    @property
    def between_hands(self) -> bool:
        """Whether one hand is over, and no move of the next has been made."""
        return self.hand_number > 1 and not self.record.moves

    @property
    def match(self) -> Match:
        """The score before the hand in progress. The learner has chair 0."""
        record, players = self.record, self.record.players
        return Match(self.totals or (0,) * players, -(record.learner or 0) % players, record.pot, self.hand_number - 1)


@dataclass(frozen=True, kw_only=True)
class Draft:
    """A real hand, as far as it has been entered."""

    entered: SeatRecord
    save_to: str | None = None
    told: SeatRecord | None = None
    """After a mend, the hand as it was told, whose later facts wait until one that no longer holds is put right."""


Task = Literal["due", "check", "focus", "drill", "hand"]
"""A mistake that is due; a question on any principle; the day's principle, shown; a question on it; a hand."""


@dataclass(frozen=True, kw_only=True)
class Plan:
    """One day's training, as far as it has come."""

    tasks: tuple[Task, ...] = ()
    done: int = 0
    """How many of the tasks are done."""
    principle: str | None = None
    follow_up: str | None = None
    """The principle of the mistake that was just asked again, on which a fresh position is still to come."""
    put_right: int = 0
    asked: int = 0
    solved: int = 0
