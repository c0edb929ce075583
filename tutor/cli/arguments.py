"""Types for flags and arguments, and fixes for command-line words that a shell or typer would misread."""

import glob
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from tutor.coach import BOT_NAMES
from tutor.files.yaml.reader import Node
from tutor.files.yaml.shapes import LARGEST_NUMBER, number, one_of

_NEGATIVE_NUMBER = re.compile(r"-\d[-\d.,\s]*")


def spare_negative_numbers(words: Sequence[str]) -> list[str]:
    """Changes the hyphen of a negative number to “−”, or typer would take ``-1`` for an option."""
    return [
        f"−{word[1:]}" if _NEGATIVE_NUMBER.fullmatch(word) and not before.startswith("--") else word
        for before, word in zip(["", *words], words, strict=False)
    ]


def with_home(path: Path | None) -> Path | None:
    """The path with ``~`` expanded. Windows's shells leave that to the program, as does bash in ``--save=~/x``."""
    return path if path is None or os.path.lexists(path) else Path(os.path.expanduser(path))


def matching_files(paths: Sequence[Path] | None) -> list[Path]:
    """Expands ``~``, ``*`` and ``?``, as Windows's shells do not. A path that exists is never read as a pattern."""
    found: list[Path] = []
    for path in filter(None, map(with_home, paths or ())):
        matches = [] if os.path.lexists(path) else glob.glob(str(path).replace("[", "[[]"))
        found += map(Path, sorted(matches)) if matches else [path]
    return found


def one_file(path: Path | None) -> Path | None:
    """The file that a pattern matches, if there is just one."""
    matches = matching_files([path] if path else [])
    return matches[0] if len(matches) == 1 else with_home(path)


def whole(flag: str, lowest: int, highest: int = LARGEST_NUMBER) -> Any:
    return Option(flag, metavar="N", parser=lambda text: number(lowest, highest).read(Node(str(text)), flag))


def bot_names(flag: str, several: bool = False) -> Any:
    """Declares an option that takes a bot's name. With ``several`` it takes a list, and gives it as ``a,b,c``."""

    def read(text: str) -> str:
        names = re.split(r"[,;\s]+", text.strip(",; ")) if several else [text]
        return ",".join(one_of(BOT_NAMES).read(Node(name), flag) for name in names)

    return Option(flag, metavar="NAME", parser=read)


Json = Annotated[bool, Option("--json")]
Listing = Annotated[bool, Option("--list")]
Resume = Annotated[bool, Option("--resume")]
Seed = Annotated[int | None, whole("--seed", -(2**63) + 1, 2**63 - 1)]
Rules = Annotated[str | None, Option("--rules", metavar="NAME")]
Save = Annotated[Path | None, Option("--save", metavar="FILE", callback=with_home)]
ExportTo = Annotated[Path | None, Option("--export", metavar="FILE", callback=with_home)]
Start = Annotated[Path | None, Option("--from", metavar="RECORD", callback=one_file)]
Records = Annotated[list[Path], Argument(metavar="RECORD...", callback=matching_files)]
Html = Annotated[Path | None, Option("--html", metavar="FILE", callback=with_home)]
NoAnswers = Annotated[bool, Option("--no-answers")]
