"""Work that goes on in a process of its own, after phom has ended if need be."""

import subprocess
import sys
from collections.abc import Callable
from pathlib import Path


def start_elsewhere(work: Callable[[Path], object], path: Path) -> "subprocess.Popen[bytes]":
    """Starts ``work(path)`` in a new process, or raises ``OSError``. ``work`` must be a module-level function."""
    program = f"import sys, pathlib; sys.path += sys.argv[1:2]; from {work.__module__} import {work.__name__} as work; "
    program += "work(pathlib.Path(sys.argv[2]))"
    command = [sys.executable, "-P", "-c", program, str(Path(__file__).resolve().parents[3]), str(path)]
    quiet, flags = subprocess.DEVNULL, 0
    if sys.platform == "win32":  # It has no sessions. With a hidden console of its own, closing ours does not end it.
        flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
    return subprocess.Popen(
        command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True, creationflags=flags
    )
