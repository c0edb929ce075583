"""What a session or a command can show. These are values: a front end turns them into pixels or speech."""

from dataclasses import dataclass
from typing import Literal

from tutor.session.felt import Felt
from tutor.session.figures import ChipsLost, LikelyCards, PricedMoves

Tone = Literal["plain", "strong", "quiet", "good", "bad", "hint", "right", "wrong", "cheer"]


@dataclass(frozen=True)
class Para:
    """A paragraph. The tones ``right`` and ``wrong`` are verdicts on an answer, and ``cheer`` is a banner."""

    text: str
    tone: Tone = "plain"
    minor: bool = False
    """The first thing to go when the window is too small."""
    figures: tuple[PricedMoves | ChipsLost | LikelyCards, ...] = ()
    """The coach's numbers behind it, which are shown only when the learner asks for them."""


@dataclass(frozen=True)
class Grid:
    """Text in rows and columns."""

    rows: tuple[tuple[str, ...], ...]
    header: tuple[str, ...] = ()
    numbers: tuple[int, ...] = ()
    """The columns to align on the right."""
    side_by_side: bool = False
    """Whether the rows may be parted into several columns, to save height."""


@dataclass(frozen=True)
class Chart:
    """A figure over time, from nought up. ``marks`` are named heights to hold it against."""

    values: tuple[float, ...]
    summary: str
    """The same in words."""
    ends: tuple[str, str] = ("", "")
    """When the first and the last value were taken."""
    marks: tuple[tuple[str, float], ...] = ()


Block = Para | Grid | Chart | Felt | PricedMoves | ChipsLost | LikelyCards


@dataclass(frozen=True)
class Log:
    """The moves of a hand, a line for each turn."""

    turns: tuple[str, ...]
    news: tuple[str, ...] = ()
    """The turns since the learner's last, for where there is no room for them all."""


@dataclass(frozen=True)
class Page:
    """The content of one screen: text, the card table, the log of moves, and more text under the table."""

    text: tuple[Block, ...] = ()
    table: Felt | None = None
    log: Log | None = None
    after: tuple[Block, ...] = ()

    @property
    def blocks(self) -> tuple[Block, ...]:
        """The page's blocks in reading order: text, recent turns, table, closing text."""
        news = [Para(turn, "quiet", minor=True) for turn in self.log.news] if self.log else []
        return *self.text, *news, *([self.table] if self.table else []), *self.after
