"""The whole game on one screen, under any house rules."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tutor.files.storage.disk import naming
from tutor.files.yaml.reader import read_yaml
from tutor.files.yaml.shapes import load
from tutor.rules.house import HouseRules
from tutor.text.clauses import ClausesField, said_under
from tutor.text.prose import ProseField


@dataclass(frozen=True)
class _Row:
    name: ProseField
    text: ClausesField


@dataclass(frozen=True)
class _Crib:
    rows: tuple[_Row, ...]


@cache
def _crib() -> _Crib:
    path = Path(__file__).with_name("crib.yaml")
    with naming(path):
        return load(_Crib, read_yaml(path))


def crib_rows(rules: HouseRules) -> tuple[tuple[str, str], ...]:
    """Each row's heading and text."""
    return tuple((str(row.name), said_under(row.text, rules)) for row in _crib().rows)
