"""The last row of the screen, which says what the keys do, and the menu of commands."""

from dataclasses import replace
from typing import Any

from tutor.notation.card_reader import Row
from tutor.session.controls import Button
from tutor.text.language import t
from tutor.text.words import Words
from tutor.ui.drawing.looks import Looks
from tutor.ui.drawing.picture import Picture, Span, label, length, padded
from tutor.ui.drawing.prose import spans
from tutor.ui.screen.buttons import draw_list
from tutor.ui.screen.sheet import Sheet
from tutor.ui.screen.state import MenuSwitch, PromptState
from tutor.ui.screen.widgets import Focus


def draw_typing(marked: Row, begun: bool, looks: Looks) -> Picture:
    """Draws the key hints that are shown while the learner is typing."""
    if not begun:
        return [(Span(f"{t('ui.keys.write')} · ", looks.ink("quiet")), _menu_switch(looks))]
    text = t("ui.keys.adding", cards=frozenset(marked)) if marked else t("ui.keys.typing")
    return [spans(text, looks, looks.ink("quiet"))]


def _menu_switch(looks: Looks) -> Span:
    return Span(t("ui.button.menu"), looks.ink("quiet"), Button("", MenuSwitch()))


def draw_keys(state: PromptState, focus: Focus, button: Button[Any] | None, sheet: Sheet, looks: Looks) -> Picture:
    """Draws the line of key hints. ``button`` is the button that Enter would press, or None in a list."""
    quiet, menu = looks.ink("quiet"), _menu_switch(looks)
    enter = t("ui.keys.enter", label=button.label) if button else t("ui.keys.open")
    keys = [*_moving(state, focus, sheet.tabs), enter, *([t("ui.keys.scroll")] if sheet.overflows else [])]
    # In a narrow window the first keys go, as they are the easiest to guess.
    while length(line := spans(Words(" · ").join(keys), looks, quiet)) + len(menu.text) + 2 > looks.width and keys[1:]:
        del keys[0]
    return [(*line, Span(" " * max(looks.width - length(line) - len(menu.text), 2)), menu)]


def _moving(state: PromptState, focus: Focus, tabs: bool) -> list[str]:
    if focus == "list" and state.home:
        return [t("ui.keys.around"), t("ui.keys.leave")]
    if focus in ("list", "menu"):
        return [t("ui.keys.down")]
    if focus == "buttons":
        return [t("ui.keys.across")] * (len(state.buttons) > 1)
    if state.browse:
        return [t("ui.keys.buttons"), *[t("ui.keys.tabs")] * tabs, t("ui.keys.step")]
    marks = state.pick and not state.pick.single
    return [t("ui.keys.across"), t("ui.keys.buttons"), *[t("ui.keys.mark")] * bool(marks)]


def draw_menu(menu: PromptState, looks: Looks) -> Picture:
    assert menu.listing is not None
    width = min(max(len(button.label) for button in menu.listing.buttons) + 3, looks.width - 4)
    lines = [(), *draw_list(menu.listing, menu.cursor, replace(looks, width=width)), ()]
    top = f"─ {menu.prompt.title} ".ljust(width + 2, "─")
    sides = [(Span("│ "), *line, Span(" │")) for line in padded(lines, width)]
    return [*label(f"╭{top}╮"), *sides, *label(f"╰{'─' * (width + 2)}╯")]
