"""Prints each dependency pinned to the lowest version that pyproject.toml allows, for pip's -r.

usage: python scripts/lowest_versions.py
"""

import tomllib
from pathlib import Path

from packaging.requirements import Requirement

PROJECT = Path(__file__).parent.parent / "pyproject.toml"

if __name__ == "__main__":
    for needed in map(Requirement, tomllib.loads(PROJECT.read_text(encoding="utf-8"))["project"]["dependencies"]):
        if needed.marker is None or needed.marker.evaluate():
            (lowest,) = (bound.version for bound in needed.specifier if bound.operator == ">=")
            print(f"{needed.name}=={lowest}")
