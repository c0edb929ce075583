"""What a session puts before the learner, and what a front end must do with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from tutor.notation.card_reader import Row
from tutor.rules.cards import NO_CARDS, Card, Cards

Tone = Literal["plain", "strong", "quiet", "good", "bad", "hint"]
Command = Literal["hint", "answer", "undo", "help", "quit"]


@dataclass(frozen=True)
class Para:
    text: str
    tone: Tone = "plain"
    minor: bool = False
    """The first thing to go when the window is too small."""


@dataclass(frozen=True)
class Grid:
    rows: tuple[tuple[str, ...], ...]
    header: tuple[str, ...] = ()
    numbers: tuple[int, ...] = ()
    """The columns to align on the right."""


@dataclass(frozen=True)
class Group:
    cards: Row
    label: str = ""


@dataclass(frozen=True)
class Hand:
    """Cards drawn large. ``title`` names them for a screen reader."""

    groups: tuple[Group, ...]
    title: str = ""
    eaten: Cards = NO_CARDS
    bound: Cards = NO_CARDS
    drawn: Cards = NO_CARDS

    @property
    def cards(self) -> Row:
        return tuple(card for group in self.groups for card in group.cards)


@dataclass(frozen=True)
class Chart:
    values: tuple[float, ...]
    summary: str
    """The same in words."""


Block = Para | Grid | Hand | Chart


@dataclass(frozen=True)
class Pause:
    """Goes on at Enter."""


@dataclass(frozen=True)
class Wait:
    """Goes on by itself. A front end may skip it, and never takes input for it."""

    seconds: float


@dataclass(frozen=True)
class Typed:
    """Only a typed answer will do."""


@dataclass(frozen=True)
class Option:
    answer: str
    """What choosing it is the same as typing."""
    label: str
    heading: str = ""
    detail: tuple[Block, ...] = ()


@dataclass(frozen=True)
class Choose:
    options: tuple[Option, ...]
    start: int = 0
    many: bool = False
    listed: bool = False
    """One option to a line, however short they are."""


@dataclass(frozen=True)
class Pick:
    """Cards of the prompt's hand, or of ``pool``. ``extra`` is one more stop at the end of the row."""

    mode: Literal["one", "many", "pairs", "discard", "lay"]
    pool: Row = ()
    extra: Option | None = None
    start: Card | None = None
    fewest: int = 1
    """Until this many cards are marked, Enter marks one."""
    wary: bool = False
    """Enter with nothing marked must be pressed twice, because it would discard with nothing laid."""


Control = Pause | Wait | Typed | Choose | Pick


@dataclass(frozen=True)
class Prompt:
    title: str
    blocks: tuple[Block, ...] = ()
    question: str = ""
    control: Control = Pause()
    notes: tuple[Block, ...] = ()
    """The answer to what the learner did last: a hint, a refusal, a term."""
    commands: tuple[Command, ...] = ()


class Leave(Exception):
    """The learner is leaving this session. Everything is saved already."""


class Front(Protocol):
    """Both front ends turn whatever the learner does into a line of text, and know nothing of its meaning."""

    def ask(self, prompt: Prompt) -> str:
        """Raises ``Leave`` when there is no more input."""

    def busy(self, text: str, done: float | None = None) -> None:
        """Shows that work is going on, with the share done if it is known. May raise ``Leave``."""

    def farewell(self, blocks: Sequence[Block]) -> None:
        """Shows something that stays when the session is over."""
