"""The boundary between a session and a front end: a prompt goes out, and a reply comes back."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from tutor.progress.settings import Settings
from tutor.session.blocks import Block, Page
from tutor.session.controls import Control, Pause
from tutor.session.replies import Command, Reply


@dataclass(frozen=True)
class Prompt:
    """One screen of a session: what is shown, what is asked, and how it can be answered."""

    title: str
    page: Page = field(default_factory=Page)
    question: str = ""
    control: Control = field(default_factory=Pause)
    notes: tuple[Block, ...] = ()
    """The answer to what the learner did last: a hint, a refusal, a term."""
    commands: tuple[Command, ...] = ()
    """Those that hold here, besides help and leaving."""
    keeps_marks: bool = False
    """The question is asked again with nothing answered, so the cards that were marked stay so."""
    asks_names: bool = False
    """New names may be typed, so “Nghi” is a player and not the command to leave."""
    deadline: float | None = None
    """When the time for answering runs out, by ``time.monotonic``. The front end then replies ``TIME_UP``."""


class TimeUp(Exception):
    """The clock has run out on a question."""


class Leave(Exception):
    """The learner is leaving this session. Everything is saved already."""


class Front(Protocol):
    """A front end: the full screen, or the line mode. It knows nothing of what a reply will lead to."""

    @property
    def scripted(self) -> bool:
        """Whether input comes from a pipe. Piped input cannot react to a question, so it is never asked to confirm."""

    @property
    def has_clock(self) -> bool:
        """Whether it can show a clock, and end a question when that runs out."""

    def follow(self, settings: Settings) -> None:
        """Uses these settings for everything that is shown from now on."""

    def ask(self, prompt: Prompt) -> Reply:
        """Shows the prompt and waits for the reply. Raises ``Leave`` when there is no more input."""

    def busy(self, text: str, done: float | None = None) -> None:
        """Shows that work is going on, with the share done if it is known. May raise ``Leave``."""

    def farewell(self, blocks: Sequence[Block]) -> None:
        """Shows something that stays when the session is over."""
