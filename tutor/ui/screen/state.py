"""What the learner has done at one prompt so far: where the pointer is, and what is marked."""

from dataclasses import dataclass
from typing import Any, Literal, get_args

from tutor.notation.card_reader import Row
from tutor.rules.cards import Card
from tutor.session.blocks import Page
from tutor.session.controls import Browse, Button, Choose, Mark, Menu, Moment, Pause, Pick
from tutor.session.felt import Group, Spot
from tutor.session.prompts import Prompt
from tutor.session.replies import Chosen, Command, Picked, Reply
from tutor.text.language import t

Tab = Literal["why", "options", "likely"]
TABS: tuple[Tab, ...] = get_args(Tab)
_AS_BUTTONS = (Command.HINT, Command.FIGURES, Command.MEND, Command.UNDO, Command.REDO)


@dataclass(frozen=True)
class GoTo:
    """The target of a click that jumps to a step or a tab of a review."""

    step: int | None = None
    tab: Tab | None = None


@dataclass(frozen=True)
class MenuSwitch:
    """The value of the button that opens or closes the menu of commands."""


class PromptState:
    """Where the pointer is and which items are marked. A method returns a reply if its action answers the prompt."""

    def __init__(self, prompt: Prompt, before: "PromptState | None" = None) -> None:
        self.prompt, control = prompt, prompt.control
        self.pick = control if isinstance(control, Pick) else None
        self.browse = control if isinstance(control, Browse) else None
        self.listing = control if isinstance(control, Choose) and control.listed else None
        self.home = control if isinstance(control, Menu) else None
        self.cursor = self._first_place()
        """The item of a pick, the line of a list, or the step of a review."""
        self.button = control.start if isinstance(control, Choose) and not self.listing else 0
        self.marked: tuple[Any, ...] = self.pick.marked if self.pick else ()
        self.tab: Tab = before.tab if before and before.browse else "why"
        if before:
            self._carry_on_from(before)

    def _first_place(self) -> int:
        if self.pick and self.pick.start in self.pick.items:
            return self.pick.items.index(self.pick.start)
        return self.browse.choices.start if self.browse else self.listing.start if self.listing else 0

    def _carry_on_from(self, before: "PromptState") -> None:
        old, new = before.pick, self.pick
        if old and new and (old.items, old.start) == (new.items, new.start):
            self.cursor, self.marked = before.cursor, before.marked if self.prompt.keeps_marks else self.marked
        elif self.prompt.keeps_marks and before.prompt.control == self.prompt.control:
            self.cursor, self.button = before.cursor, before.button

    @property
    def places(self) -> int:
        """The number of positions that the cursor can be in."""
        if self.pick:
            return len(self.pick.items)
        return len(self.browse.moments if self.browse else self.listing.buttons if self.listing else ())

    @property
    def pointed(self) -> Any:
        """The item under the pointer, in a pick."""
        return self.pick.items[self.cursor] if self.pick else None

    @property
    def marked_cards(self) -> Row:
        """The cards that are marked. Any that are typed will be added to these."""
        return tuple(item for item in self.marked if isinstance(item, Card) and self.pick and not self.pick.single)

    @property
    def moment(self) -> Moment | None:
        """The step of a review that is in view."""
        return self.browse.moments[self.cursor] if self.browse else None

    @property
    def page(self) -> Page:
        """The page that is in view."""
        return self.moment.page if self.moment else self.prompt.page

    @property
    def buttons(self) -> tuple[Button[Any], ...]:
        """The row of buttons: the control's own, and then the commands."""
        control, own = self.prompt.control, list[Button[Any]]()
        if self.pick:
            own += self.pick.buttons(self.marked, self.pointed)
        elif self.moment:
            own += self.moment.buttons
        elif isinstance(control, Pause):
            own.append(Button(t("session.go_on"), None))
        elif isinstance(control, Choose) and not self.listing:
            own += control.buttons
        shown = [command for command in _AS_BUTTONS if command in self.prompt.commands]
        return *own, *(Button(t(f"ui.button.{command.value}"), command) for command in shown)

    def move(self, steps: int, wrap: bool = True) -> None:
        place, last = self.cursor + steps, max(self.places - 1, 0)
        self.cursor = place % (last + 1) if wrap else max(0, min(last, place))
        if self.pick and self.pick.single:
            self.marked = ()

    def move_up(self) -> None:
        """Moves the cursor up one entry. On the home screen, it goes from the top of any column to the first button."""
        at_top = self.home and any(self.cursor == column[0] for column in self.home.columns)
        self.move(-self.cursor if at_top else -1)

    def move_across(self, steps: int) -> None:
        """Moves the cursor to the next of home's columns. A plain list has only up and down."""
        for place, column in enumerate(columns := self.home.columns if self.home else []):
            if self.cursor in column:
                beside = columns[(place + steps) % len(columns)]
                self.cursor = beside[min(column.index(self.cursor), len(beside) - 1)]
                return
        self.move(steps)

    def point_at(self, target: object) -> bool:
        """Moves home's cursor to the entry under the mouse, and tells whether it has moved."""
        before = self.cursor
        if self.home and target in self.home.buttons:
            self.cursor = self.home.buttons.index(target)
        return self.cursor != before

    def turn_tab(self, steps: int) -> None:
        self.tab = TABS[(TABS.index(self.tab) + steps) % len(TABS)]

    def toggle(self, item: Any) -> None:
        """Marks or unmarks an item, and points at it."""
        assert self.pick is not None
        self.cursor = self.pick.items.index(item)
        self.marked = (item,) if self.pick.single else self.pick.toggled(self.marked, item)

    def press(self, button: Button[Any]) -> Reply | None:
        """Does what the button says."""
        if isinstance(button.value, Mark):
            self.toggle(button.value.item)
            return None
        return button.value if isinstance(button.value, Picked | Command) else Chosen(button.value)

    def click(self, target: object) -> Reply | None:
        """Does what a click on this target means. A single card is raised by one click, and played by a second."""
        match target:
            case Button():
                return self.press(target)
            case Spot():
                return next((self.press(button) for button in self.buttons if button.spot is target), None)
            case Card() if button := next((each for each in self.buttons if each.spot == target), None):
                return self.press(button)
            case GoTo(step, tab):
                self.cursor, self.tab = self.cursor if step is None else step, tab or self.tab
            case frozenset() if self.pick:
                return self.pick.sent_to(target, self.marked, self.pointed)
            case Group(cards, label) if label and self.pick and self.pick.marks_groups:
                others = tuple(card for card in self.marked if card not in cards)
                self.marked = others if set(cards) <= set(self.marked) else (*others, *cards)
            case _ if self.pick and target in self.pick.items:
                if self.pick.single and target in self.marked:
                    return self.press(self.buttons[0])
                self.toggle(target)
        return None
