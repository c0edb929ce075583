"""Start-up against a baseline of the libraries alone, and the time from a key to the redrawn screen.

usage: python benchmarks/responsiveness.py
"""

import compileall
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

import pexpect
from timing import PHOM, measure

import tutor
from tutor.coach.engine.loader import Engine

ENGINE = Engine()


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


def key_times(home, words, keys, ready):
    environment = os.environ | {"PHOM_HOME": home, "PHOM_LANG": "en", "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    child = pexpect.spawn(PHOM, words, dimensions=(24, 80), env=environment)
    child.delaybeforesend = None
    child.expect(ready)
    times = []
    for key in keys:
        while child.expect([pexpect.TIMEOUT, ".+"], timeout=0.15):
            pass
        start = time.perf_counter()
        child.send(key)
        child.expect(".+")
        times.append(1000 * (time.perf_counter() - start))
    child.close(force=True)
    return f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms of {len(times)}"


if __name__ == "__main__":
    compileall.compile_dir(Path(tutor.__file__).parent, quiet=1)  # As an install does.
    ENGINE.wait()
    with tempfile.TemporaryDirectory() as home:
        start_up(home)
        print(
            "keys in a hand:", key_times(home, ["practice", "--seed", "1"], ["\r", *["\x1b[C"] * 40, "?", "?"], "Draw")
        )
        print("answers in a lesson:", key_times(home, ["learn", "ca"], "\r!" * 9, "go on"))
