"""Words of the command line that a shell, or typer, would get wrong."""

import glob
import os
import re
from collections.abc import Sequence
from pathlib import Path

_NEGATIVE_NUMBER = re.compile(r"-\d[-\d.,\s]*")


def spare_negative_numbers(words: Sequence[str]) -> list[str]:
    """Gives a negative number a true minus sign, or typer would take ``-1`` for an option."""
    return [
        f"−{word[1:]}" if _NEGATIVE_NUMBER.fullmatch(word) and not before.startswith("--") else word
        for before, word in zip(["", *words], words, strict=False)
    ]


def with_home(path: Path | None) -> Path | None:
    """The path with ``~`` expanded. Windows's shells leave that to the program, as does bash in ``--save=~/x``."""
    return path if path is None or os.path.lexists(path) else Path(os.path.expanduser(path))


def matching_files(paths: Sequence[Path] | None) -> list[Path]:
    """The paths with ``~``, ``*`` and ``?`` expanded, for Windows. A file that has the very name comes first."""
    found: list[Path] = []
    for path in filter(None, map(with_home, paths or ())):
        matches = [] if os.path.lexists(path) else glob.glob(str(path).replace("[", "[[]"))
        found += map(Path, sorted(matches)) if matches else [path]
    return found


def one_file(path: Path | None) -> Path | None:
    """The file that a pattern matches, if there is just one."""
    matches = matching_files([path] if path else [])
    return matches[0] if len(matches) == 1 else with_home(path)
