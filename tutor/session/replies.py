"""What a front end hands back. Only ``Typed`` is ever read as text."""

from dataclasses import dataclass
from enum import Enum
from typing import Any, Literal

from tutor.notation.card_reader import Row
from tutor.rules.cards import Card

Deed = Literal["answer", "discard", "lay", "send"]


class Command(Enum):
    """A request such as a hint or an undo, as opposed to an answer to the question."""

    HINT = "hint"
    ANSWER = "answer"
    UNDO = "undo"
    REDO = "redo"
    MEND = "mend"
    SORT = "sort"
    FIGURES = "figures"
    HELP = "help"
    QUIT = "quit"


@dataclass(frozen=True)
class Chosen:
    """The value of the button that was pressed."""

    value: Any


@dataclass(frozen=True)
class Picked:
    """Cards, and what to do with them. ``onto`` is a card of the phỏm to send them to."""

    cards: Row
    deed: Deed = "answer"
    onto: Card | None = None
    only_pointed: bool = False
    """The card was under the pointer and not marked, so the key may have been pressed in haste."""


@dataclass(frozen=True)
class Typed:
    """A line of text, and the cards that were marked while it was typed."""

    text: str
    marked: Row = ()


TIME_UP = Chosen("time up")

Response = Chosen | Picked | Typed
"""A reply that tries to answer the question."""
Reply = Response | Command
