"""``phom replay``"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tutor.cli.reporting import report
from tutor.files.hands.records import read_record
from tutor.rules.game import Game
from tutor.session.blocks import Block, Para
from tutor.session.table.log import log_of
from tutor.session.table.showdown import showdown
from tutor.session.table.views import public_felt
from tutor.text.language import t
from tutor.text.phrases import NAMES
from tutor.ui.terminal import Terminal


@dataclass(frozen=True)
class Replayed:
    """A record, played to where it stops."""

    path: Path
    game: Game

    def data(self) -> dict[str, object]:
        return self._result() | ({"pot": self.game.pot} if self.game.table.rules.chips.ga else {})

    def _result(self) -> dict[str, object]:
        outcome = self.game.outcome
        if outcome is None:
            return {"end": None, "seat": self.game.seat, "chips": self.game.chips}
        data: dict[str, object] = {
            "end": outcome.end,
            "winner": outcome.winner,
            "den": outcome.den,
            "chips": outcome.chips,
        }
        if standings := outcome.standings:
            data |= {
                "ranking": outcome.ranking,
                "points": [each.points for each in standings],
                "mom": [each.mom for each in standings],
            }
        return data

    def page(self) -> list[Block]:
        game = self.game
        names = NAMES[: game.players]
        story = [Para(str(self.path), "strong"), *(Para(turn, minor=True) for turn in log_of(game.table, names).turns)]
        if game.outcome:
            return [*story, *showdown(game, None, names=names).blocks]
        return [
            *story,
            public_felt(game.table, game.seat, names),
            Para(t("cli.goes_on", name=names[game.seat], stock=len(game.stock))),
        ]


def run(terminal: Terminal, paths: Sequence[Path], as_json: bool) -> int:
    """Prints how each record ends."""
    return report(terminal, paths, lambda path: Replayed(path, read_record(path)[1][-1]), as_json)
