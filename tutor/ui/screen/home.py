"""Fitting the home screen into a window: a strip of felt with cards on it, over the menu's columns."""

from dataclasses import replace

from tutor.session.blocks import Para
from tutor.ui.drawing.blocks import draw, draw_all
from tutor.ui.drawing.cards import LARGE, MEDIUM, TINY, Size, drawable, face
from tutor.ui.drawing.looks import Looks
from tutor.ui.drawing.picture import Picture, beside, cut, flowed, heightened, label, on, padded, stacked, width_of
from tutor.ui.screen.buttons import draw_entry
from tutor.ui.screen.sheet import Columns, Pane, Sheet
from tutor.ui.screen.state import PromptState

_TALLEST = 26
_FOR_WORDS = 24
"""The columns of the felt that the cards leave for the learner's standing."""


def fit_home(state: PromptState, looks: Looks, columns: Columns, height: int) -> Sheet:
    """The sheet for the home screen, in ``height`` rows. The cards shrink first, and then the menu scrolls."""
    menu, looks = state.home, columns.looks(looks)[0]
    assert menu is not None
    entries = [
        draw_entry(button, place == state.cursor, looks, "plain" if button.heading else "button")
        for place, button in enumerate(menu.buttons)
    ]
    groups = [
        stacked([label(f"  {menu.buttons[places[0]].heading}", looks.ink("heading")), *(entries[at] for at in places)])
        for places in menu.columns
    ]
    gap = max((looks.width - sum(map(width_of, groups))) // len(groups), 0)
    on_top = [entry for entry, button in zip(entries, menu.buttons, strict=True) if not button.heading]
    listed = stacked([stacked(on_top), flowed(groups, looks.width + 1, gap, row_gap=1)], 1)
    listed = [cut(line, looks.width) for line in listed]  # Each entry ends in a space, which may hang over the edge.
    notes, about = draw_all(state.prompt.notes, looks), draw(Para(menu.buttons[state.cursor].about, "quiet"), looks)
    room = min(height, _TALLEST) - len(about)
    for size in (LARGE, MEDIUM, TINY):
        top = [*_banner(state, drawable(size, looks), looks), ()]
        if len(top) + len(listed) <= room:
            break
    # Notes go under the menu, so that no entry moves from under the mouse.
    told = Pane(notes, min(len(notes), max(room // 3, room - len(top) - len(listed))))
    menu_rows = max(room - len(top) - told.rows, 1)
    return Sheet(columns, [], Pane(top, len(top)), about, listed=Pane(listed, menu_rows), details=told)


def _banner(state: PromptState, size: Size, looks: Looks) -> Picture:
    """Draws home's green banner: the title, the learner's progress, and as many decorative phỏm as fit."""
    assert state.home is not None
    faces = [face(card, size, looks) for card in state.home.cards]
    melds = [beside(faces[start : start + 3], 1) for start in range(0, len(faces), 3)]
    inner = looks.width - 4
    cards = beside(melds[: max((inner - _FOR_WORDS + 3) // (width_of(melds[0]) + 3), 1)], 3)
    room = replace(looks, width=max(inner - width_of(cards) - 2, 1))
    words = [*label(state.prompt.title, looks.ink("gold")), *draw_all(state.prompt.page.text, room, gaps=False)]
    lines = beside([padded(words, room.width), cards], 2, above=0.5)
    lines = heightened(lines, len(lines) + 2 * (size.height > 1), 0.5)
    return on(looks.ink("felt"), padded(lines, looks.width, "centre"))
