"""Start-up against a baseline of the libraries alone, and the time from a key or a click to the redrawn screen.

usage: python benchmarks/responsiveness.py
"""

import compileall
import os
import statistics
import sys
import tempfile
import time
from contextlib import suppress
from functools import reduce
from pathlib import Path

import pexpect
from timing import PHOM, measure

import tutor
from tutor.api import Draw, Game, hint
from tutor.coach.engine.loader import Engine
from tutor.files.hands.record_files import write_record
from tutor.files.hands.records import Record

RIGHT, LEFT, HOME = "\x1b[C", "\x1b[D", "\x1b[H"


def start_up(home):
    """The commands take turns, so that a busy moment of the machine falls on all alike."""
    commands = {
        "the baseline": [sys.executable, "-c", "import typer, rich.console, yaml"],
        "phom glossary ca": [PHOM, "glossary", "ca"],
        "phom learn --list": [PHOM, "learn", "--list"],
    }
    rounds = [[measure(command, home, 1)[0] for command in commands.values()] for _ in range(21)]
    medians = list(map(statistics.median, zip(*rounds, strict=True)))
    for name, seconds in zip(commands, medians, strict=True):
        print(f"{name}: {seconds * 1000:.0f} ms, {seconds / medians[0]:.2f} × the baseline")


def last_byte(child, quiet):
    """When output last came, once none has for so many seconds. None if nothing changed on the screen."""
    last = None
    with suppress(pexpect.TIMEOUT):
        while child.read_nonblocking(65536, quiet):
            last = time.perf_counter()
    return last


def answer_times(home, words, keys, ready):
    """From each key to the last byte of the screen that answers it, in a window of 160 × 48."""
    environment = os.environ | {"PHOM_HOME": home, "PHOM_LANG": "en", "TERM": "xterm-256color"}
    child = pexpect.spawn(PHOM, words, dimensions=(48, 160), env=environment, maxread=65536)
    child.delaybeforesend = child.delayafterread = None
    child.expect(ready)
    times = []
    last_byte(child, quiet=3)  # The coach loads, and thinks ahead.
    for key in keys:
        start = time.perf_counter()
        child.send(key)
        if end := last_byte(child, quiet=0.3):
            times.append(1000 * (end - start))
    child.close(force=True)
    return f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms of {len(times)}"


def click(column, row):
    return f"\x1b[<0;{column};{row}m"


if __name__ == "__main__":
    compileall.compile_dir(Path(tutor.__file__).parent, quiet=1)  # As an install does.
    Engine().wait()
    with tempfile.TemporaryDirectory() as home:
        start_up(home)
        game = Game.shuffled(4, 1)
        record = Record.of_deal(game)
        while not game.outcome:
            game = reduce(Game.play, hint(game.view(), "easy").moves, game)
        moves = [move for _, move in game.table.history]
        last_draw = max(at for at, played in enumerate(game.table.history) if played == (3, Draw()))
        whole, laying = Path(home, "whole.yaml"), Path(home, "laying.yaml")
        write_record(whole, record.with_moves(moves))
        write_record(laying, record.with_moves(moves[: last_draw + 1]))
        hand, cards = ["practice", "--from", str(laying)], [click(column, 41) for column in range(14, 100, 9)]
        for name, words, keys, ready in (
            ("keys on a laying turn", hand, [RIGHT, " "] * 20, "Esc"),
            ("clicks on a laying turn", hand, cards * 4, "Esc"),
            ("steps of a review", ["review", str(whole)], [HOME, *[RIGHT] * 4, *[LEFT] * 4], "Esc"),
            ("answers in a lesson", ["learn", "ca"], "\r!" * 9, "Esc"),
        ):
            print(f"{name}:", answer_times(home, words, keys, ready))
