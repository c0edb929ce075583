"""The real program in a pseudo-terminal, read back through a terminal emulator and saved as SVG."""

import os
import sys
import time
from html import escape
from itertools import groupby

import pexpect
import pyte

CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 18, 12
THEMES = {"dark": ("#d4d4d4", "#1b1d21"), "light": ("#1c1c1c", "#ffffff")}
"""The terminal's own ink and paper."""
NAMES = ["black", "red", "green", "brown", "blue", "magenta", "cyan", "white"]
XTERM = (
    "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff"
)
SIXTEEN = dict(zip([*NAMES, *(f"bright{name}" for name in NAMES)], XTERM.split(), strict=True))
# Fonts leave seams between block characters, so those are drawn: the share of the cell's width and of its height.
BLOCKS = {"▌": (0.5, 1), **{sign: (1, (place + 1) / 8) for place, sign in enumerate("▁▂▃▄▅▆▇█")}}


class Shot:
    """One run of phom, in a window of this size."""

    def __init__(self, words, home, columns=80, rows=24, **variables):
        environment = os.environ | {"PHOM_HOME": str(home), "TERM": "xterm-256color", "PROMPT_TOOLKIT_NO_CPR": "1"}
        self.child = pexpect.spawn(
            sys.executable, ["-m", "tutor", *map(str, words)], dimensions=(rows, columns), env=environment | variables
        )
        self.screen = pyte.Screen(columns, rows)
        self.stream = pyte.ByteStream(self.screen)

    def press(self, keys, awaited):
        """Sends the keys, and waits until the screen has these words and stands still."""
        self.child.send(keys)
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline:
            try:
                self.stream.feed(self.child.read_nonblocking(65536, 0.5))
            except pexpect.TIMEOUT:
                if any(awaited in line for line in self.screen.display):
                    return self
        raise TimeoutError("\n".join([f"no {awaited!r} in", *self.screen.display]))

    def svg(self, theme="dark"):
        ink, paper = THEMES[theme]
        width, height = self.screen.columns * CELL_WIDTH + 2 * MARGIN, self.screen.lines * CELL_HEIGHT + 2 * MARGIN
        grounds, signs = [], []
        for row in range(self.screen.lines):
            cells = [(column, self.screen.buffer[row][column]) for column in range(self.screen.columns)]
            for (fore, back, bold, underlined), run in groupby(cells, lambda each: look_of(each[1], ink, paper)):
                run = list(run)
                grounds += [box(run[0][0], row, len(run), 1, back)] if back != paper else []
                signs += [box(column, row, *BLOCKS[cell.data], fore) for column, cell in run if cell.data in BLOCKS]
                style = ' font-weight="bold"' * bold + ' text-decoration="underline"' * underlined
                letters = "".join(
                    f'<tspan x="{MARGIN + column * CELL_WIDTH}">{escape(cell.data)}</tspan>'
                    for column, cell in run
                    if cell.data.strip() and cell.data not in BLOCKS
                )
                signs += [f'<text y="{MARGIN + row * CELL_HEIGHT + 14}" fill="{fore}"{style}>{letters}</text>'] * bool(
                    letters
                )
        font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15"'
        return "\n".join(
            [
                f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" viewBox="0 0 {width} {height}" {font}>',
                f'<rect width="{width}" height="{height}" rx="8" fill="{paper}"/>',
                f'<g shape-rendering="crispEdges">{"".join(grounds)}</g>',
                *signs,
                "</svg>\n",
            ]
        )


def look_of(cell, ink, paper):
    fore, back = (
        own if name == "default" else f"#{SIXTEEN.get(name, name)}" for name, own in ((cell.fg, ink), (cell.bg, paper))
    )
    return *((back, fore) if cell.reverse else (fore, back)), cell.bold, cell.underscore


def box(column, row, columns, rows, colour):
    """A rectangle that stands on the foot of its row."""
    x, y = MARGIN + column * CELL_WIDTH, MARGIN + (row + 1 - rows) * CELL_HEIGHT
    return f'<rect x="{x}" y="{y:g}" width="{columns * CELL_WIDTH:g}" height="{rows * CELL_HEIGHT:g}" fill="{colour}"/>'
