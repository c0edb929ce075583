"""The colours of everything, for terminals with 256 colours, with 16, and with none."""

from dataclasses import dataclass
from typing import Literal

from tutor.progress.settings import Settings
from tutor.rules.cards import Suit

Depth = Literal["256", "16", "none"]

# In rich's words: for 256 colours, for 16, and for none. What stands on the terminal's own background is a mid-tone,
# with a contrast of about 4 to 1 or more on both black and white. The rest bring their own background.
_INKS: dict[str, tuple[str, str, str]] = {
    "plain": ("", "", ""),
    "strong": ("bold", "bold", "bold"),
    "quiet": ("color(244)", "", ""),
    "good": ("color(29)", "green", ""),
    "right": ("bold color(29)", "bold green", ""),
    "bad": ("bold color(166)", "bold red", "bold"),
    "wrong": ("bold color(166)", "bold red", "bold"),
    "hint": ("color(32)", "", ""),
    "cheer": ("bold color(16) on color(221)", "black on bright_yellow", "bold reverse"),
    "heading": ("bold color(32)", "bold bright_blue", "bold"),
    "text red": ("bold color(196)", "bold red", "bold"),
    "text black": ("bold default", "bold default", "bold"),
    "text blue": ("bold color(32)", "bold bright_blue", "bold"),
    "text green": ("bold color(29)", "bold green", "bold"),
    "felt": ("color(255) on color(22)", "black on green", ""),
    "rail": ("color(71)", "black", ""),
    "faint": ("color(151)", "black", ""),
    "gold": ("bold color(221)", "bold black", "bold"),
    "to move": ("bold color(16) on color(221)", "black on bright_yellow", "bold reverse"),
    "alarm": ("bold color(231) on color(160)", "bold bright_white on red", "bold reverse"),
    "face": ("color(240) on color(231)", "black on bright_white", ""),
    "face pointed": ("color(240) on color(229)", "black on bright_yellow", "bold"),
    "face eaten": ("color(240) on color(195)", "black on white", ""),
    "face moved": ("color(240) on color(222)", "black on bright_yellow", ""),
    "back": ("color(110) on color(24)", "bright_white on blue", ""),
    "red": ("bold color(160)", "red", "bold"),
    "black": ("bold color(16)", "black", "bold"),
    "blue": ("bold color(26)", "blue", "bold"),
    "green": ("bold color(28)", "green", "bold"),
    "button": ("color(231) on color(240)", "black on white", ""),
    "button current": ("bold color(16) on color(221)", "black on bright_yellow", "bold reverse"),
    "bar": ("color(245)", "", ""),
    "bar best": ("color(35)", "green", ""),
    "bar loss": ("color(166)", "red", ""),
    "heat 0": ("color(238) on color(254)", "", ""),
    "heat 1": ("color(16) on color(223)", "black on white", ""),
    "heat 2": ("color(16) on color(215)", "black on bright_yellow", "bold"),
    "heat 3": ("bold color(231) on color(160)", "bright_white on red", "bold reverse"),
}
_COLUMN: dict[Depth, int] = {"256": 0, "16": 1, "none": 2}


@dataclass(frozen=True)
class Looks:
    """The settings for drawing: the width, the number of colours, and the learner's choice of cards and colours."""

    width: int = 80
    depth: Depth = "256"
    four_colours: bool = False
    compact: bool = False
    table_rows: int = 0
    """On the full screen, the rows that the table of a hand can count on, whatever is said around it."""

    @property
    def coloured(self) -> bool:
        return self.depth != "none"

    def under(self, settings: Settings) -> "Looks":
        """A copy of these drawing settings with the learner's choice of colours and cards."""
        depth = "none" if settings.colours == "none" else self.depth
        return Looks(self.width, depth, settings.colours == "four", settings.cards == "compact")

    def ink(self, name: str) -> str:
        """The style for one part of a picture."""
        return _INKS[name][_COLUMN[self.depth]]

    def suit_colour(self, suit: Suit) -> str:
        """The name of the style in which a suit is drawn on a card's face."""
        return (("red", "blue", "black", "green") if self.four_colours else ("red", "red", "black", "black"))[suit]
