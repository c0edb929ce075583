"""Timing whole commands."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

PHOM = str(Path(sys.executable).with_name("phom"))


def measure(command, home, runs=9, typed=""):
    """The median seconds and peak megabytes of a command that is given this input."""
    results = []
    for _ in range(runs):
        start = time.perf_counter()
        quiet, environment = subprocess.DEVNULL, os.environ | {"PHOM_HOME": str(home), "PHOM_LANG": "en"}
        process = subprocess.Popen(list(map(str, command)), stdin=subprocess.PIPE, stdout=quiet, env=environment)
        with process.stdin:
            process.stdin.write(typed.encode())
        _, process.returncode, usage = os.wait4(process.pid, 0)
        assert process.returncode == 0, command
        results.append((time.perf_counter() - start, usage.ru_maxrss / 1024))
    return tuple(map(statistics.median, zip(*results, strict=True)))
