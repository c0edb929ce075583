"""A page to take along, to send by chat or to print."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from tutor.session.blocks import Block, Para


@dataclass(frozen=True)
class Section:
    """Blocks that belong together. A ``box`` is kept on one sheet of paper, and a ``folded`` one opens on a tap.

    ``answers`` are folded on a screen, and are printed on a sheet of their own.
    """

    heading: str
    parts: "tuple[Block | Section, ...]"
    look: Literal["plain", "box", "question", "folded", "new_sheet", "answers", "tiles"] = "plain"


@dataclass(frozen=True)
class Document:
    """A whole page. With ``one_side`` it is set small, to fit on one side of A4."""

    title: str
    parts: tuple[Block | Section, ...]
    one_side: bool = False


PageWriter = Callable[[Document, Path], None]
"""Writes a document as an HTML file. Raises ``BadFile``."""


def flattened(whole: Document | Section) -> Iterator[Block]:
    """The blocks of a document or a section, with its headings, for the terminal."""
    if heading := whole.title if isinstance(whole, Document) else whole.heading:
        yield Para(heading, "strong")
    for part in whole.parts:
        yield from flattened(part) if isinstance(part, Section) else [part]
