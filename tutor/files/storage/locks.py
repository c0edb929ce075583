"""Locks between copies of phom. The system lets go of one when its holder ends, however that happens."""

import errno
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

_LONGEST_WAIT = 30.0


def take_lock(file: Path, seconds: float = 0.0) -> Callable[[], None] | None:
    """Locks this file, waiting up to ``seconds``. Gives a function that releases it; None if another copy holds it."""
    from filelock import FileLock, Timeout

    file.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(file, thread_local=False)
    try:
        lock.acquire(seconds)
    except Timeout:
        return None
    return lock.release


@contextmanager
def locked(path: Path, seconds: float = _LONGEST_WAIT) -> Iterator[None]:
    """Locks a file against other copies of phom for a ``with`` block. Raises ``OSError`` if the wait is too long."""
    release = take_lock(path.with_name(f".{path.name}.lock"), seconds)
    if release is None:
        raise OSError(errno.EBUSY, "locked")
    try:
        yield
    finally:
        release()
