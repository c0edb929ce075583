"""A picture is lines of styled text, some of which can be clicked. Here pictures are put together."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from rich.cells import cell_len, set_cell_size

Align = Literal["left", "centre", "right"]


class Span(NamedTuple):
    """A piece of a line. ``target`` is the value that a click on it stands for."""

    text: str
    style: str = ""
    target: object = None


Line = tuple[Span, ...]
Picture = list[Line]

_cells = lru_cache(maxsize=4096)(cell_len)


def label(text: str, style: str = "", target: object = None) -> Picture:
    """A one-line picture of this text, in one style."""
    return [(Span(text, style, target),)]


def blank(rows: int) -> Picture:
    return [()] * rows


def plain(line: Line) -> str:
    """A line's text, without its styles."""
    return "".join(span.text for span in line)


def length(line: Line) -> int:
    """The columns that a line takes."""
    return sum([_cells(span.text) for span in line])


def width_of(picture: Picture) -> int:
    return max(map(length, picture), default=0)


def cut(line: Line, width: int) -> Line:
    """The line without what lies beyond this many columns."""
    kept: list[Span] = []
    for span in line:
        if (own := cell_len(span.text)) > width:
            return *kept, span._replace(text=set_cell_size(span.text, width))
        kept.append(span)
        width -= own
    return line


def padded(picture: Picture, width: int, align: Align = "left") -> Picture:
    """The picture with every line padded with spaces to this width."""
    lengths = list(map(length, picture))
    spare = max(width - max(lengths, default=0), 0)
    left = {"left": 0, "centre": spare // 2, "right": spare}[align]
    return [(*_gap(left), *line, *_gap(width - left - own)) for line, own in zip(picture, lengths, strict=True)]


@cache
def _gap(width: int) -> Line:
    return (Span(" " * width),) if width > 0 else ()


def heightened(picture: Picture, height: int, above: float = 0) -> Picture:
    """The picture padded with blank rows to this height. ``above`` is the share of them that go on top."""
    spare = max(height - len(picture), 0)
    return [*blank(int(spare * above)), *picture, *blank(spare - int(spare * above))]


def beside(pictures: Iterable[Picture], gap: int = 0, above: float = 0) -> Picture:
    """Joins pictures from left to right. ``above`` aligns the shorter ones: 0 at the top, 1 at the bottom."""
    shown = [picture for picture in pictures if picture]
    height = max(map(len, shown), default=0)
    lines = blank(height)
    for place, picture in enumerate(shown):
        block = padded(heightened(picture, height, above), width_of(picture))
        lines = [(*line, *_gap(gap if place else 0), *more) for line, more in zip(lines, block, strict=True)]
    return lines


def stacked(pictures: Iterable[Picture], gap: int = 0) -> Picture:
    """Pictures from top to bottom."""
    lines: Picture = []
    for picture in filter(None, pictures):
        lines += [*blank(gap if lines else 0), *picture]
    return lines


def shelves(pictures: Sequence[Picture], width: int, gap: int) -> list[list[Picture]]:
    """Pictures in rows, with a new row wherever the next would not fit."""
    rows: list[list[Picture]] = []
    used = width
    for picture in filter(None, pictures):
        used += gap + (own := width_of(picture))
        if used > width:
            rows, used = [*rows, []], own
        rows[-1].append(picture)
    return rows


def flowed(
    pictures: Sequence[Picture], width: int, gap: int = 1, align: Align | None = None, row_gap: int = 0
) -> Picture:
    """Lays pictures out from left to right, wrapping to a new row like the words of a paragraph."""
    rows = [beside(row, gap) for row in shelves(pictures, width, gap)]
    return stacked((padded(row, width, align) if align else row for row in rows), row_gap)


def on(style: str, picture: Picture) -> Picture:
    """The picture with this background style behind every part that has no background of its own."""
    return [tuple(Span(text, f"{style} {own}", target) for text, own, target in line if text) for line in picture]


def aimed(picture: Picture, target: object) -> Picture:
    """The picture made clickable: a click anywhere on it gives ``target``."""
    return [tuple(span._replace(target=target) for span in line) for line in padded(picture, width_of(picture))]
