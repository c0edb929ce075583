"""Paragraphs and columns of text. All of it goes through rich's ``Text``, so none is read as markup."""

import io
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import ceil

from rich.console import Console, RenderableType
from rich.text import Text

from tutor.notation.folding import tidy
from tutor.rules.cards import Card, Suit
from tutor.session.blocks import Chart, Grid, Para
from tutor.text.language import decimal
from tutor.text.words import EatenCard, Part, Words, parts_of, spelling
from tutor.ui.drawing.looks import Looks
from tutor.ui.drawing.picture import Align, Line, Picture, Span, beside, cut, length, on, padded

_VERDICT_SIGNS = {"right": "✓ ", "wrong": "✗ "}
_ROOM_FOR_NAMES, _CHART_HEIGHT = 40, 6
_GLUE = "\ue000"
"""Stands for a space while text is wrapped, as rich breaks a line at a no-break space too."""
_MOST_GLUED, _LEDGER_GAP = 4, 5


def spans(text: str, looks: Looks, style: str = "", on_face: bool = False) -> Line:
    """Styles one line of text, colouring the cards in it. ``on_face`` uses the colours for a light background."""

    def ink(part: Part) -> str:
        part = part.card if isinstance(part, EatenCard) else part
        if not isinstance(part, Card | Suit):
            return style
        colour = looks.suit_colour(part.suit if isinstance(part, Card) else part)
        return f"{style} {looks.ink(colour if on_face else f'text {colour}')}"

    return tuple(Span(tidy(spelling(part)).expandtabs(4), ink(part)) for part in parts_of(text))


def as_rich(line: Line) -> Text:
    return Text.assemble(*((span.text, span.style.strip()) for span in line))


def draw_para(para: Para, looks: Looks) -> Picture:
    """A paragraph, broken between words to fit the width."""
    if para.tone == "cheer":
        ink = looks.ink(para.tone)
        lines = _rendered(as_rich(spans(para.text, looks, ink, on_face=True)), looks.width)
        return on(ink, padded(lines, looks.width, "centre"))
    text = _unbroken(_VERDICT_SIGNS.get(para.tone, "") + para.text)
    return _rendered(as_rich(spans(text, looks, looks.ink(para.tone))), looks.width)


def _unbroken(text: str) -> str:
    """The text with the cards of each phỏm or cạ glued together, so that no line ends among them."""
    parts, run = list(parts_of(text)), 1
    for place in range(1, len(parts) - 1):
        if parts[place] == " " and isinstance(parts[place - 1], Card) and isinstance(parts[place + 1], Card):
            parts[place], run = (_GLUE, run + 1) if run < _MOST_GLUED else (" ", 1)
        elif isinstance(parts[place], str):
            run = 1
    return Words(*parts)


def draw_grid(grid: Grid, looks: Looks) -> Picture:
    if grid.side_by_side:
        whole = draw_grid(replace(grid, side_by_side=False), looks)
        height = ceil(len(whole) / max((looks.width + _LEDGER_GAP) // (max(map(length, whole)) + _LEDGER_GAP), 1))
        return beside([whole[at : at + height] for at in range(0, len(whole), height)], _LEDGER_GAP)
    header = [[spans(cell, looks, looks.ink("quiet")) for cell in grid.header]] if grid.header else []
    rows = [[spans(cell, looks) for cell in row] for row in grid.rows]
    used = [column for column in range(len(grid.rows[0])) if any(row[column] for row in grid.rows)]
    right = [place for place, column in enumerate(used) if column in grid.numbers]
    return columns([[row[column] for column in used] for row in (*header, *rows)], looks, right)


def columns(rows: Sequence[Sequence[Line]], looks: Looks, right: Sequence[int] = ()) -> Picture:
    """Cells in rows and columns, wrapped to fit the width. ``right`` are the columns to align on the right."""
    gap = 1 if looks.width < 70 else 2
    widths = [max(length(row[column]) for row in rows) for column in range(len(rows[0]))]
    on_one_line = all("\n" not in span.text for row in rows for cell in row for span in cell)
    if on_one_line and sum(widths) + gap * (len(widths) - 1) <= looks.width:  # rich takes ten times as long.
        aligns: list[Align] = ["right" if column in right else "left" for column in range(len(widths))]
        return [_trimmed(beside(map(padded, ([cell] for cell in row), widths, aligns), gap)[0]) for row in rows]
    from rich.table import Table

    table = Table.grid(padding=(0, gap))
    for column in range(len(rows[0])):
        table.add_column(justify="right" if column in right else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(as_rich, row))
    return _rendered(table, looks.width)


def draw_chart(chart: Chart, looks: Looks) -> Picture:
    """A dot for each value, with a dotted line and a name at each mark."""
    top = max(*chart.values, *(height for _, height in chart.marks), 0.1)
    step, quiet = max(2, min(6, (looks.width - _ROOM_FOR_NAMES) // len(chart.values))), looks.ink("quiet")

    def row_of(value: float) -> int:
        return round(value / top * (_CHART_HEIGHT - 1))

    lines: Picture = []
    for row in reversed(range(_CHART_HEIGHT)):
        names = ", ".join(f"{name} {decimal(mark, '.1f')}" for name, mark in chart.marks if row_of(mark) == row)
        rule = Span("┄" if names else " ", quiet)
        dots = (Span("●", looks.ink("hint")) if row_of(value) == row else rule for value in chart.values)
        plotted = (span for dot in dots for span in (Span(rule.text * (step - 1), quiet), dot))
        height = {0: "0", _CHART_HEIGHT - 1: decimal(top, ".1f")}.get(row, "")
        scale = Span(f"{height:>4} │", quiet)
        lines.append(cut((scale, *plotted, Span(f" {names}", quiet)), looks.width))
    first, last = chart.ends
    dates = first + last.rjust(max(step * len(chart.values) - len(first), len(last) + 1))
    return [*lines, (Span(f"{'':6}{dates}", quiet),)]


@lru_cache(maxsize=8)
def _console(width: int) -> Console:
    return Console(file=io.StringIO(), width=width, legacy_windows=False)


def _rendered(renderable: RenderableType, width: int) -> Picture:
    return [
        _trimmed(tuple(Span(part.text.replace(_GLUE, " "), str(part.style or "")) for part in segments))
        for segments in _console(width).render_lines(renderable, pad=False)
    ]


def _trimmed(line: Line) -> Line:
    while line and not line[-1].text.strip():
        line = line[:-1]
    return (*line[:-1], line[-1]._replace(text=line[-1].text.rstrip())) if line else ()
