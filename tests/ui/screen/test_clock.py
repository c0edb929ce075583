"""Quick sight's clock, and an impatient Enter, in the real program."""

import sys

import pytest
from terminal import ENTER, Terminal

pytestmark = pytest.mark.slow
SLOW_THEN_ASKING = """
import time
from tutor.cli import main, own_table
from tutor.session.controls import Button, Choose
from tutor.session.prompts import Prompt

def session(dialog, rules):
    dialog.front.busy("Working")
    time.sleep(1.5)
    chosen = dialog.choose(Prompt("Unseen"), Choose((Button("First", "first"), Button("Second", "second"))))
    dialog.pause(Prompt(f"Chose {chosen}"))

own_table.settle_hands = session
main.run(["pay"])
"""


def test_an_enter_that_was_pressed_during_a_wait_answers_nothing():
    terminal = Terminal(program=[sys.executable, "-c", SLOW_THEN_ASKING])
    terminal.see("Working")
    terminal.press(ENTER, "Unseen")
    terminal.press(f"2{ENTER}", "Chose second")
    terminal.leave(ENTER)


def test_the_clock_of_quick_sight_runs_on_the_screen():
    terminal = Terminal("puzzle", "--quick")
    terminal.see("minutes")
    terminal.press(ENTER, "2:58")
    terminal.child.terminate(force=True)
