"""The ways in which a prompt can be answered. Typing works with all of them."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from itertools import groupby
from typing import Any, ClassVar, Generic, TypeVar

from tutor.notation.card_reader import Row
from tutor.notation.choices import Leeway, match
from tutor.rules.cards import Card, Cards
from tutor.session.blocks import Page, Para
from tutor.session.felt import Spot
from tutor.session.figures import ChipsLost, LikelyCards, PricedMoves
from tutor.session.replies import Picked

T = TypeVar("T")


@dataclass(frozen=True)
class Button(Generic[T]):
    """A choice on the screen: its label, and the value that pressing it gives."""

    label: str
    value: T
    words: tuple[str, ...] = ()
    """What may be typed for it, besides its label and its number."""
    heading: str = ""
    """The section that it stands under in a list."""
    spot: Spot | Card | None = None
    """A place on the table where a click presses this button too."""
    about: str = ""
    """What a menu says about it while it is pointed at."""


@dataclass(frozen=True)
class Pause:
    """A page that stays until the learner presses Enter."""


@dataclass(frozen=True)
class Wait:
    """A page that stays for some seconds, and asks nothing. A front end may skip it."""

    seconds: float


@dataclass(frozen=True)
class Write:
    """A question that has no buttons, so that the answer must be typed."""


@dataclass(frozen=True)
class Choose(Generic[T]):
    """One of several buttons. ``listed`` puts each on a line of its own."""

    buttons: tuple[Button[T], ...]
    start: int = 0
    listed: bool = False
    how_to_type: str = ""
    """Where an answer of one's own may be typed, what the line mode says in place of the buttons' numbers."""

    def named(self, text: str, leeway: Leeway = Leeway.WHOLE, numbered: bool = True) -> Button[T] | None:
        """The button that a typed text means, if it means just one."""
        names = [(each.label, *each.words) for each in self.buttons]
        place = match(text, names, leeway, numbered and not self.how_to_type)
        return None if place is None else self.buttons[place]


@dataclass(frozen=True)
class Menu(Choose[T]):
    """The home screen's buttons, in one column for each heading. Those with no heading stand above the columns."""

    listed: bool = True
    cards: Row = ()

    @property
    def columns(self) -> list[list[int]]:
        """For each heading, the indices of the buttons under it."""
        runs = groupby(range(len(self.buttons)), key=lambda place: self.buttons[place].heading)
        return [list(places) for heading, places in runs if heading]


@dataclass(frozen=True)
class Mark(Generic[T]):
    """The value of a button that marks or unmarks an item, and so answers nothing yet."""

    item: T


@dataclass(frozen=True, kw_only=True)
class Pick(ABC, Generic[T]):
    """Marking some of a row of cards or names, and then pressing a button. Each subclass decides the buttons."""

    items: tuple[T, ...]
    start: T | None = None
    """Where the pointer begins, if not at the first item."""
    marked: tuple[T, ...] = ()
    single: ClassVar[bool] = False
    """Only one item is wanted, so pointing at it is enough."""
    marks_groups: ClassVar[bool] = False
    """A click on the label under a group of the hand marks all its cards."""

    @abstractmethod
    def buttons(self, marked: tuple[T, ...], pointed: T) -> tuple[Button[Any], ...]:
        """What can be done now. Enter presses the first."""

    def toggled(self, marked: tuple[T, ...], item: T) -> tuple[T, ...]:
        """The marks after this item is marked or unmarked."""
        return tuple(each for each in marked if each != item) if item in marked else (*marked, item)

    def raised(self, marked: tuple[T, ...]) -> tuple[T, ...]:
        """The items to draw as marked."""
        return marked

    def sent_to(self, meld: Cards, marked: tuple[T, ...], pointed: T) -> Picked | None:
        """The reply for a click on a laid phỏm, which sends the marked cards there; None if that means nothing here."""
        return None

    def so_far(self, marked: tuple[T, ...]) -> str:
        """The marked items as a phrase, for picks in which highlighting them would not make the answer clear."""
        return ""

    def how_to_type(self) -> str:
        """A line that tells how to type the answer. It is for the line mode, which has no buttons."""
        return ""


@dataclass(frozen=True)
class Moment:
    """One step of a review: the table at a decision, with the coach's verdict. The last step shows the hand's end."""

    headline: str
    page: Page
    buttons: tuple[Button[Any], ...]
    cost: float | None = None
    """None for the showdown."""
    reason: Para | None = None
    options: PricedMoves | None = None
    lost: ChipsLost | None = None
    likely: LikelyCards | None = None


@dataclass(frozen=True)
class Browse:
    """A review to step through. The line mode cannot step, so it prints every moment and then lists ``choices``."""

    moments: tuple[Moment, ...]
    choices: Choose[Any]
    result: str = ""
    """How the hand ended for the learner."""


Control = Pause | Wait | Write | Choose[Any] | Pick[Any] | Browse
