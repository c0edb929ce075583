"""Output for terminals that cannot show suits or Vietnamese."""

import codecs
import io
import sys

from tutor.files.folding import bare_letter

ERRORS = "phom-nearest"

# One character for one, so that columns stay lined up.
_SIGNS = "♥♦♠♣┌┐└┘─│╔╗╚╝═║▲▸★☆█░▄▀·−–—±×…“”‘’✓✗←→↑↓»"
_PLAIN = 'hdsc++++-|####=#^>*.#._"|---~x.""\'\'+x<>^v>'
_NEAREST = dict(zip(_SIGNS, _PLAIN, strict=True))


def _nearest(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letters = (_NEAREST.get(letter) or bare_letter(letter) for letter in error.object[error.start : error.end])
    return "".join(letter if letter.isascii() else "?" for letter in letters), error.end


codecs.register_error(ERRORS, _nearest)


def make_output_safe() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=ERRORS)


def showable(text: str) -> str:
    """For libraries that encode their own output."""
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, ERRORS).decode(encoding)
