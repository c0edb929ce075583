"""Blocks as lines of styled text."""

from collections.abc import Iterable
from functools import lru_cache

from rich.text import Text

from tutor.session.screen import Block, Chart, Grid, Hand, Para
from tutor.ui.cards import draw_hand
from tutor.ui.looks import BLUE, GREY, TONES, Looks, lines_of, styled

_CHART_WIDTH, _CHART_HEIGHT = 60, 4


@lru_cache(maxsize=256)
def draw(block: Block, looks: Looks) -> list[Text]:
    match block:
        case Para(text, tone):
            return lines_of(styled(text, looks, TONES[tone]), looks)
        case Grid():
            return _grid(block, looks)
        case Chart():
            return [*_chart(block), *draw(Para(block.summary, "quiet"), looks)]
        case Hand():
            return draw_hand(block, looks)


def _grid(grid: Grid, looks: Looks) -> list[Text]:
    from rich.table import Table

    table = Table.grid(padding=(0, 1 if looks.width < 70 else 2))
    columns = [column for column in range(len(grid.rows[0])) if any(row[column] for row in grid.rows)]
    for column in columns:
        table.add_column(justify="right" if column in grid.numbers else "left", overflow="fold")
    if grid.header:
        table.add_row(*(styled(grid.header[column], looks, GREY) for column in columns))
    for row in grid.rows:
        table.add_row(*(styled(row[column], looks) for column in columns))
    return lines_of(table, looks)


def _chart(chart: Chart) -> list[Text]:
    low, high = min(chart.values), max(chart.values)
    halves = [1 + round((value - low) / ((high - low) or 1) * (2 * _CHART_HEIGHT - 1)) for value in chart.values]
    bar_width = max(1, min(4, _CHART_WIDTH // len(halves)))
    lines = []
    for row in reversed(range(_CHART_HEIGHT)):
        label = {_CHART_HEIGHT - 1: f"{high:.0f}", 0: f"{low:.0f}"}.get(row, "")
        bars = "".join(" ▄█"[max(0, min(2, height - 2 * row))] * bar_width for height in halves)
        lines.append(Text.assemble((f"{label:>5} │", GREY), (bars, BLUE)))
    return lines


def spaced(blocks: Iterable[tuple[Block, list[Text]]], gaps: bool = True) -> list[Text]:
    """With a blank line between blocks, except between minor lines that belong together."""
    lines: list[Text] = []
    joins = False
    for block, drawn in blocks:
        minor = isinstance(block, Para) and block.minor
        if lines and gaps and not (joins and minor):
            lines.append(Text())
        lines += drawn
        joins = minor
    return lines
