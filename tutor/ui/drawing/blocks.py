"""Any block as a picture."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from tutor.session.blocks import Block, Chart, Grid, Para
from tutor.session.felt import Felt
from tutor.session.figures import ChipsLost, LikelyCards, PricedMoves
from tutor.text.language import language
from tutor.ui.drawing.figures import draw_likely, draw_lost, draw_priced
from tutor.ui.drawing.looks import Looks
from tutor.ui.drawing.picture import Picture
from tutor.ui.drawing.prose import draw_chart, draw_grid, draw_para

_PRINTED_WIDTH, _PRINTED_ROWS = 79, 18
"""A table that is printed leaves room in an ordinary window for the words after it."""


def draw(block: Block, looks: Looks) -> Picture:
    """Draws one block at its full height."""
    return _drawn(block, looks, language())


@lru_cache(maxsize=512)
def _drawn(block: Block, looks: Looks, tongue: str) -> Picture:
    match block:
        case Para():
            return draw_para(block, looks)
        case Grid():
            return draw_grid(block, looks)
        case Chart():
            return draw_chart(block, looks)
        case Felt():
            from tutor.ui.drawing.table import fit_table  # A command that prints no table starts sooner without.

            return fit_table(block, replace(looks, width=min(looks.width, _PRINTED_WIDTH)), _PRINTED_ROWS)
        case PricedMoves():
            return draw_priced(block, looks)
        case ChipsLost():
            return draw_lost(block, looks)
        case LikelyCards():
            return draw_likely(block, looks)


def draw_all(blocks: Iterable[Block], looks: Looks, gaps: bool = True) -> Picture:
    """Draws blocks from top to bottom. ``gaps`` puts blank lines between them, except between two ``minor`` ones."""
    lines: Picture = []
    joins = False
    for block in blocks:
        minor = isinstance(block, Para) and block.minor
        if lines and gaps and not (joins and minor):
            lines.append(())
        lines += draw(block, looks)
        joins = minor
    return lines
