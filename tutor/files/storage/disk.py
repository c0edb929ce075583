"""Text to and from the disk, in whatever Unicode encoding an editor chose."""

import codecs
import errno
import os
import re
import shutil
import stat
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

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENT_MARKS = (b"{\\rtf", b"\xd0\xcf\x11\xe0")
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
    """A context in which an ``OSError`` becomes a ``BadFile``, and a ``BadFile`` with no path gets this one."""
    try:
        yield
    except OSError as error:
        raise BadFile([Fault(os_reason(error))], str(path)) from error
    except BadFile as error:
        error.path = error.path or str(path)
        raise


def _when_free(attempt: Callable[[], T]) -> T:
    """Windows refuses a file that another program has open, as a virus scanner does for a moment."""
    for seconds in _WAITS_FOR_OTHERS if WINDOWS else ():
        with suppress(PermissionError):
            return attempt()
        time.sleep(seconds)
    return attempt()


def read_text(path: Path, largest_mb: int = LARGEST_FILE_MB) -> str:
    """The text of a file. Raises ``BadFile`` if it cannot be read, is too large, or is not text."""
    if os.path.isdir(path):  # Windows would call it forbidden.
        raise BadFile([Fault(because("file_is_folder"))], str(path))
    with naming(path), _when_free(lambda: path.open("rb")) as file:
        data = file.read(largest_mb * 2**20 + 1)
        if len(data) > largest_mb * 2**20:
            raise bad_file("file_too_big", limit=largest_mb)
        return decode(data)


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32 bytes as text with Unix line ends. Raises ``BadFile`` if they are not such text."""
    if data.startswith(_DOCUMENT_MARKS) or (data.startswith(b"PK") and re.search(rb"word/|opendocument\.text", data)):
        raise bad_file("file_from_word")
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        if b"\0" in data or any(byte < 9 for byte in data[:1000]):
            raise bad_file("file_binary") from error
        raise bad_file("file_encoding", data.count(b"\n", 0, error.start) + 1) from error
    if "\0" in text:
        raise bad_file("file_binary")
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 with no mark shows in the zero halves of its first two letters.
    if len(data) >= 4 and data[1:4:2] == b"\0\0":
        return "utf-16-le"
    return "utf-16-be" if data[0:4:2] == b"\0\0" else "utf-8"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a draft path to write to, and then moves it over the file, so that a crash leaves the old or the new."""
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
