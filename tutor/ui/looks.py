"""Colours, and text made ready to draw. All content goes through ``Text``, so none of it is read as markup."""

import io
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from rich.console import Console, RenderableType
from rich.text import Text

from tutor.notation.folding import tidy
from tutor.session.screen import Tone

# Mid-tones, each with a contrast of about 4 to 1 or more on both black and white.
RED, GREEN, BLUE, AMBER, GREY = "color(196)", "color(29)", "color(32)", "color(130)", "color(243)"
TONES: Mapping[Tone, str] = {
    "plain": "",
    "strong": "bold",
    "quiet": GREY,
    "good": GREEN,
    "bad": f"bold {AMBER}",
    "hint": BLUE,
}
_SUIT_COLOURS = {
    "two": (RED, RED, "default", "default"),
    "four": (RED, BLUE, "default", GREEN),
    "none": ("default",) * 4,
}
_CARD = re.compile(r"(?:10|[2-9AJQK])?([♥♦♠♣])")


@dataclass(frozen=True)
class Looks:
    width: int = 80
    colours: str = "two"
    compact: bool = False

    def suit_style(self, symbol: str) -> str:
        return "bold " + _SUIT_COLOURS[self.colours]["♥♦♠♣".index(symbol)]


def styled(text: str, looks: Looks, style: str = "") -> Text:
    result = Text(tidy(text).expandtabs(4), style)
    for card in _CARD.finditer(result.plain):
        result.stylize(looks.suit_style(card[1]), *card.span())
    return result


@lru_cache(maxsize=4)
def _console(width: int) -> Console:
    return Console(file=io.StringIO(), width=width, legacy_windows=False)


def lines_of(renderable: RenderableType, looks: Looks) -> list[Text]:
    rendered = _console(looks.width).render_lines(renderable, pad=False)
    lines = [Text.assemble(*((part.text, part.style or "") for part in line)) for line in rendered]
    for line in lines:
        line.rstrip()
    return lines
