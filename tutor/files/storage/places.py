"""Where things are on the disk: the shipped content, the learner's data, and the cache."""

import os
from itertools import count
from pathlib import Path

import platformdirs


def shipped(name: str) -> Path:
    """The path of a shipped folder: inside the package when installed from a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parents[2]
    return package / name if (package / name).is_dir() else package.parent / name


def is_shipped(path: Path) -> bool:
    """Whether the path is among the lessons or puzzles that come with phom."""
    return any(Path(os.path.realpath(path)).is_relative_to(shipped(name)) for name in ("lessons", "puzzles"))


def home() -> Path:
    """The folder of the learner's data: ``PHOM_HOME``, or else the system's usual place."""
    if chosen := os.environ.get("PHOM_HOME"):
        return Path(os.path.expanduser(chosen))
    return platformdirs.user_data_path("phom", appauthor=False)


def lessons_folder() -> Path:
    """The folder for a teacher's own lessons and puzzles."""
    return home() / "lessons"


def or_own_file(path: Path) -> Path:
    """The path if it exists, and otherwise the file of that name in the user's lessons folder."""
    own = (lessons_folder() / f"{path}{suffix}" for suffix in (".yaml", ""))
    return path if os.path.exists(path) else next(filter(os.path.isfile, own), path)


def cache_root() -> Path:
    """The folder for what can be made again: ``PHOM_CACHE``, or else the usual place. It may not be writable."""
    chosen = os.environ.get("PHOM_CACHE") or platformdirs.user_cache_dir("phom", appauthor=False)
    return Path(os.path.expanduser(chosen))


def is_yaml(path: Path) -> bool:
    """Whether the file's name ends in ``.yaml`` or ``.yml``."""
    return path.suffix.lower() in (".yaml", ".yml")


def files_in(folder: Path) -> list[Path]:
    """The files in a folder and its subfolders, sorted, without hidden ones and those that Word keeps while it runs."""
    found = (Path(parent, name) for parent, _, names in os.walk(folder) for name in names)
    return sorted(path for path in found if not path.name.startswith((".", "~$")))


def yaml_files(folder: Path) -> list[Path]:
    """The YAML files among ``files_in`` the folder."""
    return list(filter(is_yaml, files_in(folder)))


def unused_name(path: Path) -> Path:
    """Where a file goes when it is set aside: ``NAME.replaced-1.EXT`` beside it, or the next number that is free."""
    names = (path.with_name(f"{path.stem}.replaced-{number}{path.suffix}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def set_aside(path: Path) -> Path:
    """Renames a file that is about to be replaced, so that it is not lost, and returns its new name."""
    return path.rename(unused_name(path))
