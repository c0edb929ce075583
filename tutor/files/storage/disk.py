"""Reading and writing text files safely."""

import errno
import io
import json
import os
import shutil
import stat
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from tutor.files.faults import BadFile, Fault, bad_file
from tutor.rules.errors import Reason, because

T = TypeVar("T")

LARGEST_FILE_MB = 5
WINDOWS = os.name == "nt"

_WAITS_FOR_OTHERS = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.0)

_CAUSES = {
    errno.ENOENT: "file_missing",
    errno.ENOTDIR: "file_missing",
    errno.EISDIR: "file_is_folder",
    errno.EACCES: "file_forbidden",
    errno.EPERM: "file_forbidden",
    errno.EROFS: "file_forbidden",
    errno.ENOSPC: "disk_full",
    errno.ELOOP: "file_link_loop",
    errno.EBUSY: "file_in_use",
    errno.ENAMETOOLONG: "file_name_long",
}


def os_reason(error: OSError) -> Reason:
    """An error from the operating system as a ``Reason``."""
    number = error.errno or 0
    if WINDOWS and number == errno.EACCES:  # It does not tell a file in use from one that is forbidden.
        return because("file_forbidden_or_in_use")
    return because(_CAUSES.get(number, "file_failed"), code=errno.errorcode.get(number, number))


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """A context that turns an ``OSError`` into a ``BadFile``, and puts ``path`` on any ``BadFile`` that has none."""
    try:
        yield
    except OSError as error:
        raise BadFile([Fault(os_reason(error))], str(path)) from error
    except BadFile as error:
        error.path = error.path or str(path)
        raise


def _when_free(attempt: Callable[[], T]) -> T:
    """Calls ``attempt``, and on Windows tries again for a while: a virus scanner may have the file open."""
    for seconds in _WAITS_FOR_OTHERS if WINDOWS else ():
        with suppress(PermissionError):
            return attempt()
        time.sleep(seconds)
    return attempt()


def read_text(path: Path, largest_mb: int = LARGEST_FILE_MB) -> str:
    """The text of a UTF-8, UTF-16 or UTF-32 file. Raises ``BadFile`` if it cannot be read or is too large."""
    if os.path.isdir(path):  # Windows would call it forbidden.
        raise BadFile([Fault(because("file_is_folder"))], str(path))
    with naming(path), _when_free(lambda: path.open("rb")) as file:
        data = file.read(largest_mb * 2**20 + 1)
        if len(data) > largest_mb * 2**20:
            raise bad_file("file_too_big", limit=largest_mb)
        try:
            return io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data)).read()
        except UnicodeDecodeError as error:
            raise bad_file("file_encoding", data.count(b"\n", 0, error.start) + 1) from error


def holds_something(path: Path) -> bool:
    """Whether writing to this path would replace anything. Raises ``BadFile`` if it could not be written to."""
    with naming(path):
        with suppress(FileNotFoundError):
            if stat.S_ISDIR((found := path.stat()).st_mode):
                raise bad_file("file_is_folder")
            return stat.S_ISREG(found.st_mode) and found.st_size > 0
        tempfile.TemporaryFile(dir=Path(os.path.realpath(path)).parent).close()
    return False


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a temporary path to write to, then moves it over ``path``. A crash never leaves a half-written file."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".phom-{os.urandom(6).hex()}")
    try:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        _when_free(lambda: draft.replace(target))
    finally:
        with suppress(OSError):
            draft.unlink()


def write_text(path: Path, text: str) -> None:
    """Writes text as UTF-8, replacing an ordinary file in one step. Raises ``BadFile`` if that fails."""
    with naming(path):
        with suppress(FileNotFoundError):
            if not stat.S_ISREG(path.stat().st_mode):
                path.write_text(text, encoding="utf-8")  # A pipe or a device must not be replaced.
                return
        with replacing(path) as draft:
            draft.write_text(text, encoding="utf-8")


def replace_own(path: Path, text: str, is_ours: Callable[[bytes], bool]) -> None:
    """Writes text, but over an existing file only if ``is_ours`` says so of its first bytes. Raises ``BadFile``."""
    with naming(path):
        if holds_something(path):
            with path.open("rb") as file:
                if not is_ours(file.read(512)):
                    raise bad_file("file_exists")
        write_text(path, text)
