"""Words of the command line that a shell, or typer, would get wrong."""

import glob
import os
import re
from collections.abc import Sequence
from pathlib import Path

_NEGATIVE_NUMBER = re.compile(r"-\d[-\d.,\s]*")


def spare_negative_numbers(words: Sequence[str]) -> list[str]:
    """typer takes ``-1`` for an option. With a true minus sign it is a value, and is judged as one."""
    return [
        f"−{word[1:]}" if _NEGATIVE_NUMBER.fullmatch(word) and not before.startswith("--") else word
        for before, word in zip(["", *words], words, strict=False)
    ]


def with_home(path: Path | None) -> Path | None:
    """``~`` is the home folder. Windows's shells leave that to the program, and so does bash in ``--save=~/x``."""
    return path if path is None or os.path.lexists(path) else Path(os.path.expanduser(path))


def matching_files(paths: Sequence[Path] | None) -> list[Path]:
    """Also expands ``*`` and ``?``, which Windows's shells do not. A file that has the very name comes first."""
    found: list[Path] = []
    for path in filter(None, map(with_home, paths or ())):
        matches = [] if os.path.lexists(path) else glob.glob(str(path).replace("[", "[[]"))
        found += map(Path, sorted(matches)) if matches else [path]
    return found


def one_file(path: Path | None) -> Path | None:
    """The file that a pattern matches, if there is just one."""
    matches = matching_files([path] if path else [])
    return matches[0] if len(matches) == 1 else with_home(path)
