"""The score of a real table, kept between runs while its hands are being settled."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from tutor.files.faults import BadFile, bad_file
from tutor.files.hands.records import LARGEST_TOTAL, NamesField, PotField
from tutor.files.storage import disk
from tutor.files.storage.places import home, unused_name
from tutor.files.yaml.reader import read_yaml, to_yaml
from tutor.files.yaml.shapes import dump, load, number
from tutor.files.yaml.values import FORMAT_VERSION, VersionField, check_version
from tutor.rules.clock import PLAYER_COUNTS
from tutor.rules.match import Match
from tutor.rules.scoring import Outcome


@dataclass(frozen=True, kw_only=True)
class Evening:
    """The players in turn order, their totals, the gà, and how many hands have been settled."""

    phom: VersionField = FORMAT_VERSION
    names: NamesField
    totals: tuple[Annotated[int, number(-LARGEST_TOTAL, LARGEST_TOTAL)], ...]
    pot: PotField = 0
    hands: int = 0

    def after(self, outcome: Outcome) -> "Evening":
        """The score with one more hand, whose seats are counted from the first name."""
        match = Match(self.totals, 0, self.pot, self.hands).after(outcome)
        return Evening(names=self.names, totals=match.totals, pot=match.pot, hands=match.hands)


def _file() -> Path:
    return home() / "score.yaml"


def read_evening() -> Evening | None:
    """The score that was kept last, if any. Raises ``BadFile`` if its file cannot be read."""
    if not os.path.exists(_file()):
        return None
    with disk.naming(_file()):
        check_version(node := read_yaml(_file()))
        evening = load(Evening, node)
        if len(evening.names) not in PLAYER_COUNTS or len(evening.totals) != len(evening.names):
            raise bad_file("names_count", count=len(evening.names), players=len(evening.totals))
        return evening


def keep_evening(evening: Evening | None) -> None:
    """Saves the score, or that there is none.

    A file that cannot be read is kept aside first, and one from a newer version is not touched.
    """
    with disk.naming(_file()):
        try:
            read_evening()
        except BadFile as error:
            if error.reason.code == "newer_version":
                raise
            _file().rename(unused_name(_file(), "unreadable"))
        if evening is None:
            _file().unlink(missing_ok=True)
            return
        _file().parent.mkdir(parents=True, exist_ok=True)
        disk.write_text(_file(), to_yaml({"phom": FORMAT_VERSION, **dump(evening)}))
