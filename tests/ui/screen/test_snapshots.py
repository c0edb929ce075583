"""The main screens as text, drawn by prompt_toolkit itself. UPDATE_SNAPSHOTS=1 writes them anew, to be read."""

import asyncio
import io
import os
from pathlib import Path

import pyte
import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.application.current import set_app
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import DummyInput
from prompt_toolkit.output.vt100 import Vt100_Output
from support import FOUR, FOUR_TO_CHOT, FOUR_TO_END, FOUR_TO_OFFER, SHIPPED, one_hand, record_of, sit

from tutor.session.home.menu import home as home_screen
from tutor.session.learn.course_map import course_map, take_lesson
from tutor.session.review.whole_hand import review_hand
from tutor.text.language import set_language
from tutor.ui.drawing.looks import Looks
from tutor.ui.screen.front import ScreenFront

SNAPSHOTS = Path(__file__).with_name("snapshots")
SESSIONS = {
    "lesson": (["!"] * 2, lambda dialog: take_lesson(dialog, SHIPPED.lesson("gui"))),
    "home": ([], home_screen),
    "map": ([], course_map),
    "turn": ([], one_hand(FOUR_TO_OFFER, FOUR)),
    "hint": (["?"] * 3, one_hand(FOUR_TO_CHOT, FOUR)),
    "laying": (["draw", "lay 9h 10h Jh"], one_hand(FOUR_TO_OFFER, FOUR)),
    "showdown": ([], one_hand(FOUR_TO_END, FOUR)),
    "review": ([], lambda dialog: review_hand(dialog, record_of(FOUR_TO_END, FOUR), 1, counts=False)),
}
WINDOWS = {"en": [(80, 24, "none"), (140, 40, "256")], "vi": [(80, 24, "256"), (60, 20, "16")]}


def rendered(prompt, width, height, depth):
    written = io.StringIO()
    output = Vt100_Output(written, lambda: Size(height, width), term="xterm", enable_cpr=False)

    async def render():
        front = ScreenFront(Looks(depth=depth))
        with set_app(front.app):
            front.screen.ask(prompt)
            front.screen.draw(width, height)
            front.app.renderer.render(front.app, front.app.layout)

    with create_app_session(DummyInput(), output):
        asyncio.run(render())
    screen = pyte.Screen(width, height)
    pyte.Stream(screen).feed(written.getvalue())
    return "".join(f"{line.rstrip()}\n" for line in screen.display)


BY_THE_COACH = {"hint", "showdown", "review"}


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=[pytest.mark.coach, pytest.mark.slow] * (name in BY_THE_COACH)) for name in SESSIONS],
)
def test_the_screen_is_as_it_was_last_read(name):
    shown = ""
    for language, windows in WINDOWS.items():
        set_language(language)
        prompt = sit(*SESSIONS[name]).front.prompts[-1]
        for width, height, depth in windows:
            shown += f"== {language}, {width} × {height}, colours: {depth}\n{rendered(prompt, width, height, depth)}"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        (SNAPSHOTS / f"{name}.txt").write_text(shown, encoding="utf-8")
    assert shown == (SNAPSHOTS / f"{name}.txt").read_text(encoding="utf-8")
