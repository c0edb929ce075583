"""Where things are on the disk: the shipped content, the learner's data, and the cache."""

import os
from pathlib import Path

import platformdirs


def shipped(name: str) -> Path:
    """Inside the package when it is installed from a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parents[2]
    return package / name if (package / name).is_dir() else package.parent / name


def is_shipped(path: Path) -> bool:
    return any(Path(os.path.realpath(path)).is_relative_to(shipped(name)) for name in ("lessons", "puzzles"))


def home() -> Path:
    if chosen := os.environ.get("PHOM_HOME"):
        return Path(os.path.expanduser(chosen))
    return platformdirs.user_data_path("phom", appauthor=False)


def lessons_folder() -> Path:
    return home() / "lessons"


def cache_root() -> Path:
    """For what can be made again. It may not be writable."""
    return Path(os.environ.get("PHOM_CACHE") or platformdirs.user_cache_dir("phom", appauthor=False))


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def yaml_files(folder: Path) -> list[Path]:
    found = (Path(parent, name) for parent, _, names in os.walk(folder) for name in names if not name.startswith("."))
    return sorted(path for path in found if is_yaml(path))


def unused_name(path: Path, label: str) -> Path:
    """A name beside the file, for a copy that must not replace an earlier one."""
    number = 1
    while (candidate := path.with_name(f"{path.stem}.{label}-{number}{path.suffix}")).exists():
        number += 1
    return candidate
