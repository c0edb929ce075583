"""The standard streams, whatever they are: closed, redirected, or unable to show suits and Vietnamese."""

import codecs
import errno
import io
import os
import sys

from tutor.files.storage import disk
from tutor.notation.folding import bare_letter

ERRORS = "phom-nearest"

# One character for one, so that columns stay lined up.
_SIGNS = "♥♦♠♣┌┐└┘╭╮╰╯─│▲▼▸◂★☆█▌░▁▂▃▄▅▆▇·−–—±×…“”‘’✓✗←→↑↓»"
_PLAIN = "hdsc++++++++-|^v><*.#|:_..oo##.---~x.\"\"''+x<>^v>"
_NEAREST = dict(zip(_SIGNS, _PLAIN, strict=True))


def _nearest(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letters = (_NEAREST.get(letter) or bare_letter(letter) for letter in error.object[error.start : error.end])
    return "".join(letter if letter.isascii() else "?" for letter in letters), error.end


codecs.register_error(ERRORS, _nearest)


def is_terminal(stream: object) -> bool:
    """Whether a person is at the other end of the stream."""
    if not getattr(stream, "isatty", bool)():
        return False
    if sys.platform == "win32":  # There NUL calls itself a terminal too, but only a console has a mode.
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return True


def set_up_streams() -> None:
    """Sets up the standard streams so that no text, and no closed stream, ends in a traceback."""
    if isinstance(sys.stdin, io.TextIOWrapper):  # A pipe is UTF-8 on every system, unless the user says otherwise.
        piped = not (is_terminal(sys.stdin) or os.environ.get("PYTHONIOENCODING"))
        sys.stdin.reconfigure(encoding="utf-8" if piped else None, errors="replace")
    if sys.stdout is None:
        # Opened for reading, so that the first write fails and is reported, as it would on the closed stream.
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    if sys.stderr is None:
        sys.stderr = os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a file or a pipe its old code page, and none of those has all of Vietnamese.
            redirected = disk.WINDOWS and not is_terminal(stream) and not os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding="utf-8" if redirected else None, errors=ERRORS)


def is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (disk.WINDOWS and error.errno == errno.EINVAL)


def showable(text: str) -> str:
    """The text with any character that the terminal cannot show replaced by a similar one that it can."""
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, ERRORS).decode(encoding)
