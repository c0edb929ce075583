"""Things to press: a row of buttons, a list, and the names of the players."""

from collections.abc import Sequence
from typing import Any

from tutor.notation.folding import tidy
from tutor.session.controls import Button, Choose
from tutor.ui.drawing.looks import Looks
from tutor.ui.drawing.picture import Line, Picture, Span, aimed, flowed
from tutor.ui.drawing.prose import spans
from tutor.ui.screen.state import PromptState

CURSOR = "[SetCursorPosition]"
"""As a span's style, it makes prompt_toolkit scroll to that line."""


def draw_button(text: str, current: bool, looks: Looks, target: object) -> Picture:
    """One button. The current one, which Enter presses, has a pointer as well as its colour."""
    style = looks.ink("button current" if current else "button")
    left, right = (" ", " ") if looks.coloured else ("[", "]")
    words = spans(text, looks, style, on_face=True) if current else (Span(tidy(text), style),)
    return aimed([(Span(f"{left}{'» ' * current}", style), *_one_line(words), Span(right, style))], target)


def _one_line(line: Line) -> Line:
    return tuple(span._replace(text=span.text.replace("\n", " ")) for span in line)


def draw_buttons(buttons: Sequence[Button[Any]], current: int | None, looks: Looks) -> Picture:
    """Buttons side by side, on as many rows as they need."""
    pictures = [draw_button(button.label, place == current, looks, button) for place, button in enumerate(buttons)]
    return flowed(pictures, looks.width)


def draw_names(state: PromptState, looks: Looks) -> Picture:
    """Draws the players' names to pick from. Marked names are numbered in the order in which they were marked."""
    assert state.pick is not None
    pictures: list[Picture] = []
    for name in state.pick.items:
        order = f"{state.marked.index(name) + 1}. " if name in state.marked and not state.pick.single else ""
        style = f"{looks.ink('face pointed' if name == state.pointed else 'face eaten')} {looks.ink('black')}"
        pictures.append([(Span(f"{'▸' if name == state.pointed else ' '} {order}{name} ", style, name),)])
    return flowed(pictures, looks.width, 2)


def draw_entry(button: Button[Any], current: bool, looks: Looks, ink: str = "plain") -> Picture:
    """One line of a list. Only its words can be clicked."""
    style = looks.ink("button current" if current else ink)
    pointer = (Span("", CURSOR), Span("» ", style)) if current else (Span("  ", style),)
    return aimed([(*pointer, *_one_line(spans(button.label, looks, style, on_face=current)), Span(" ", style))], button)


def draw_list(choose: Choose[Any], cursor: int, looks: Looks) -> Picture:
    """A button on each line, under the headings of their sections."""
    lines: Picture = []
    heading = ""
    for place, button in enumerate(choose.buttons):
        if button.heading != heading:
            lines.append(spans(heading := button.heading, looks, looks.ink("heading")))
        lines += draw_entry(button, place == cursor, looks)
    return lines
