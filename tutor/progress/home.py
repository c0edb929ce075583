"""Where the learner's data lives."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    if chosen := os.environ.get("PHOM_HOME"):
        return Path(os.path.expanduser(chosen))
    return platformdirs.user_data_path("phom", appauthor=False)


def lessons_folder() -> Path:
    return home() / "lessons"


def unused_name(path: Path, label: str) -> Path:
    """A name beside the file, for a copy that must not replace an earlier one."""
    number = 1
    while (candidate := path.with_name(f"{path.stem}.{label}-{number}{path.suffix}")).exists():
        number += 1
    return candidate
