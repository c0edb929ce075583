"""The layout of the screen: its columns, and the picture in each of its areas."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tutor.ui.drawing.looks import Looks
from tutor.ui.drawing.picture import Picture

_PANEL_FROM = 118
"""The columns from which a hand or a review has a panel beside the table."""
_WIDEST_TEXT, _WIDEST_TABLE, _WIDEST_PANEL = 96, 118, 56
PANEL_GAP = 2
LEAST_HEIGHT = 30
"""A taller window keeps the buttons at least this far down, so that they stay under the mouse from page to page."""


class Columns(NamedTuple):
    """The widths of the left margin, the main column and the side panel. With no panel, the last is 0."""

    margin: int
    main: int
    panel: int

    @classmethod
    def within(cls, width: int, wants_panel: bool) -> "Columns":
        """Shares out the width. The last column is kept for a scroll bar."""
        usable = max(width - 2, 12)
        panel = min(_WIDEST_PANEL, max(42, usable * 31 // 100)) if wants_panel and width >= _PANEL_FROM else 0
        main = min(usable - panel - PANEL_GAP, _WIDEST_TABLE) if panel else min(usable, _WIDEST_TEXT)
        return cls(1 + (usable - main - panel - PANEL_GAP * bool(panel)) // 2, main, panel)

    @property
    def whole(self) -> int:
        """The width of the main column and the panel together."""
        return self.main + (self.panel and PANEL_GAP + self.panel)

    def looks(self, looks: Looks) -> tuple[Looks, Looks]:
        """The drawing settings for the main column and for the side panel, each with its own width."""
        return replace(looks, width=self.main), replace(looks, width=max(self.panel, 1))


@dataclass
class Pane:
    """A picture and the number of rows it is shown in. A taller one scrolls; ``from_end`` starts it at the bottom."""

    picture: Picture = field(default_factory=list)
    rows: int = 0
    from_end: bool = False

    @property
    def overflows(self) -> bool:
        return len(self.picture) > self.rows


@dataclass
class Sheet:
    """All that is on the screen at one moment, as a picture for each area: title, page, buttons and so on."""

    columns: Columns
    title: Picture
    page: Pane
    question: Picture = field(default_factory=list)
    buttons: Picture = field(default_factory=list)
    listed: Pane = field(default_factory=Pane)
    details: Pane = field(default_factory=Pane)
    """The findings under the table in a review, or the notes under the home screen's menu."""
    tabs: bool = False
    """Those findings take turns, for want of a panel."""
    heading: Picture = field(default_factory=list)
    """This and the next two are the panel."""
    moves: Pane = field(default_factory=Pane)
    coach: Pane = field(default_factory=Pane)

    @property
    def rows(self) -> int:
        """The number of rows above the question, which is also the height of the side panel."""
        return len(self.title) + self.page.rows + self.listed.rows + self.details.rows

    @property
    def overflows(self) -> bool:
        """Whether anything must be scrolled to be read, other than a list or old moves."""
        return self.page.overflows or self.details.overflows or self.coach.overflows
