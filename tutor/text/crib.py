"""The whole game in short, under any house rules."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tutor.files.yaml.reader import read_clean_yaml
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
    finer: tuple[_Row, ...]


@cache
def _crib() -> _Crib:
    return load(_Crib, read_clean_yaml(Path(__file__).with_name("crib.yaml")))


def crib_rows(rules: HouseRules, finer: bool = False) -> tuple[tuple[str, str], ...]:
    """The heading and text of each row of the crib: the main rows, or with ``finer`` the finer points."""
    rows = ((str(row.name), said_under(row.text, rules)) for row in (_crib().finer if finer else _crib().rows))
    return tuple(row for row in rows if row[1])
