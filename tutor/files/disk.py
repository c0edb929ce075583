"""Text to and from the disk, in whatever Unicode encoding an editor chose."""

import codecs
import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tutor.files.faults import BadFile, Fault, bad_file
from tutor.rules.errors import Reason, because

LARGEST_FILE_MB = 5

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CAUSES = {
    errno.ENOENT: "file_missing",
    errno.ENOTDIR: "file_missing",
    errno.EISDIR: "file_is_folder",
    errno.EACCES: "file_forbidden",
    errno.EPERM: "file_forbidden",
    errno.EROFS: "file_forbidden",
    errno.ENOSPC: "disk_full",
}


def os_reason(error: OSError) -> Reason:
    number = error.errno or 0
    return because(_CAUSES.get(number, "file_failed"), code=errno.errorcode.get(number, number))


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Whatever goes wrong inside is a ``BadFile`` that names this file."""
    try:
        yield
    except OSError as error:
        raise BadFile([Fault(os_reason(error))], str(path)) from error
    except BadFile as error:
        error.path = error.path or str(path)
        raise


def read_text(path: Path, largest_mb: int = LARGEST_FILE_MB) -> str:
    with naming(path), path.open("rb") as file:
        data = file.read(largest_mb * 2**20 + 1)
        if len(data) > largest_mb * 2**20:
            raise bad_file("file_too_big", limit=largest_mb)
        return decode(data)


def decode(data: bytes) -> str:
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


def write_text(path: Path, text: str) -> None:
    """Writes beside the file and then swaps, so that a crash leaves the old text or the new."""
    with naming(path):
        if path.exists() and not path.is_file():
            path.write_text(text, encoding="utf-8")  # A pipe or a device must not be replaced.
            return
        target = path.resolve()
        draft = target.with_name(f".{target.name}.{os.getpid()}")
        try:
            draft.write_text(text, encoding="utf-8")
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
