"""Takes the READMEs' pictures: the real program in a pseudo-terminal, read back and saved as SVG.

usage: python scripts/readme_picture.py
"""

import io
import os
import re
import sys
import tempfile
from pathlib import Path

import pexpect
import pyte
from rich.console import Console
from rich.style import Style
from rich.text import Text

from tutor.coach.engine.loader import Engine

ENGINE = Engine()


DOCS = Path(__file__).parent.parent / "docs"
HAND = """\
learner: 1
hands:
  - Kc Jh 3d 9s 4c 4d 4s Ah 7d 8d
  - 9h 10h 2c 2s 5s 7s Kd Qs 8c
  - Kh As 10d 9c 10c 3h 5h 6c 7h
  - Qd Jc 5c 6h 6s 3c 3s 8h Js
stock: Ad 2h 4h 6d 2d 9d Qh 7c Ac 5d Ks Jd 8s 10s Qc
moves: [Kc, draw, Kd, draw, Kh, draw, Qd, draw, Jh, eat, 8c, eat, As, draw, Jc, draw, 3d, draw, Qs, draw, 10d,
  draw, 5c, draw, 9s, draw]
"""


def screen_after_hints(language, home):
    (home / "hand.yaml").write_text(HAND)
    environment = os.environ | {"PHOM_HOME": str(home), "TERM": "xterm-256color", "PROMPT_TOOLKIT_NO_CPR": "1"}
    words = ["-m", "tutor", "practice", "--from", str(home / "hand.yaml"), "--lang", language]
    child, screen = pexpect.spawn(sys.executable, words, dimensions=(24, 80), env=environment), pyte.Screen(80, 24)
    stream = pyte.ByteStream(screen)
    for keys, awaited in (("", "Esc"), ("???", "3/3")):
        child.send(keys)
        while not any(awaited in line for line in screen.display):
            stream.feed(child.read_nonblocking(65536, 30))
    child.close(force=True)
    return screen


def save(screen, path):
    console = Console(file=io.StringIO(), record=True, width=80, color_system="truecolor")
    for row in range(screen.lines):
        line = Text()
        for cell in (screen.buffer[row][column] for column in range(screen.columns)):
            colour = None if cell.fg == "default" else f"#{cell.fg}"
            line.append(cell.data, Style(color=colour, bold=cell.bold, reverse=cell.reverse))
        console.print(line)
    # The reader's own fixed-width font will do, so the picture fetches none.
    svg = re.sub(r"@font-face \{.*?\}", "", console.export_svg(title="phom practice"), flags=re.DOTALL)
    path.write_text(svg, encoding="utf-8")


if __name__ == "__main__":
    ENGINE.wait()
    with tempfile.TemporaryDirectory() as scratch:
        for language in ("en", "vi"):
            save(screen_after_hints(language, Path(scratch)), DOCS / f"practice.{language}.svg")
