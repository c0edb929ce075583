"""Writing rows as CSV that Excel opens with Vietnamese intact, and in which text stays text."""

import csv
import io
from collections.abc import Collection, Sequence
from pathlib import Path

from tutor.files.storage import disk


def _cell(value: object) -> object:
    """Text that does not begin with a letter could be taken for a formula, a number or a date, so it gets a quote."""
    return f"'{value}" if isinstance(value, str) and value and not value[0].isalpha() else value


def write_csv(path: Path, rows: Sequence[Sequence[object]], own_headers: Collection[str]) -> None:
    """Writes the rows. It replaces a file only if that starts with one of ``own_headers``. Raises ``BadFile``."""
    text = io.StringIO("\ufeff", newline="")  # Without this mark, Excel does not read the file as UTF-8.
    text.seek(1)
    csv.writer(text, lineterminator="\n").writerows([map(_cell, row) for row in rows])
    starts = tuple(f"\ufeff{header}".encode() for header in own_headers)
    disk.replace_own(path, text.getvalue(), lambda start: start.startswith(starts))
