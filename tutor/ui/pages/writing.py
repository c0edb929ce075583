"""Filling the templates, and writing the page. Autoescape is on, so no text can become markup."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tutor.files.storage import disk
from tutor.notation.folding import tidy
from tutor.rules.cards import RANK_LETTERS, RANKS, Card, Suit
from tutor.session.documents import Document
from tutor.text.language import decimal, language, percent, signed, t
from tutor.text.speech import spoken
from tutor.text.words import parts_of, spelling

_OURS = b'<meta name="generator" content="phom">'


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    helpers = (t, tidy, parts_of, spelling, spoken, signed, percent, decimal, language, Card)
    templates.globals.update({each.__name__: each for each in helpers})
    templates.globals.update(sort_of=lambda value: type(value).__name__, LETTERS=RANK_LETTERS, RANKS=RANKS, SUITS=Suit)
    return templates


def page_text(document: Document) -> str:
    """The whole page. It needs no other file, no network and no script."""
    return _templates().get_template("page.html").render(document=document)


def write_page(document: Document, path: Path) -> None:
    """Writes the page. It may replace one that phom wrote, but no other file. Raises ``BadFile``."""
    disk.replace_own(path, page_text(document), lambda start: _OURS in start)
