"""Start-up against a baseline of the libraries alone, and the time from a key to the redrawn screen.

usage: python benchmarks/responsiveness.py
"""

import os
import statistics
import sys
import tempfile
import time

import pexpect
from timing import PHOM, measure

from tutor.coach.engine import ENGINE


def start_up(home):
    baseline, _ = measure([sys.executable, "-c", "import typer, rich.console, yaml"], home, 21)
    print(f"baseline {baseline * 1000:.0f} ms")
    for words in (["glossary", "ca"], ["learn", "--list"]):
        seconds, _ = measure([PHOM, *words], home, 21)
        print(f"phom {' '.join(words)}: {seconds * 1000:.0f} ms, {seconds / baseline:.2f} × the baseline")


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
    ENGINE.wait()
    with tempfile.TemporaryDirectory() as home:
        start_up(home)
        print(
            "keys in a hand:", key_times(home, ["practice", "--seed", "1"], ["\r", *["\x1b[C"] * 40, "?", "?"], "Draw")
        )
        print("answers in a lesson:", key_times(home, ["learn", "ca"], "\r!" * 9, "go on"))
