"""``phom replay``"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tutor.cli.hand_files import open_record
from tutor.cli.reporting import report
from tutor.files.hands.record_files import AnyRecord
from tutor.notation.name_reader import OWN_WORDS
from tutor.rules.clock import Phase
from tutor.rules.seen_game import AnyGame
from tutor.session.blocks import Block, Para
from tutor.session.table.log import log_of
from tutor.session.table.payments import payment_blocks
from tutor.session.table.showdown import showdown
from tutor.session.table.views import names_round, public_felt
from tutor.text.language import t
from tutor.text.phrases import NAMES
from tutor.ui.terminal import Terminal


@dataclass(frozen=True)
class Replayed:
    """A record, played to where it stops."""

    path: Path
    record: AnyRecord
    game: AnyGame

    def data(self) -> dict[str, object]:
        return self._result() | ({"pot": self.game.pot} if self.game.table.rules.chips.ga else {})

    def _result(self) -> dict[str, object]:
        outcome = self.game.outcome
        if outcome is None and self.game.table.clock.phase is Phase.OVER:
            return {"end": "unknown", "chips": self.game.chips}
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
        game, near = self.game, self.record.learner
        names = self.record.names or (NAMES[: game.players] if near is None else names_round(near, game.players))
        names = [t("words.you") if name.casefold() in OWN_WORDS else name for name in names]
        story = [Para(str(self.path), "strong"), *(Para(turn, minor=True) for turn in log_of(game.table, names).turns)]
        if game.table.clock.phase is Phase.OVER:
            page = replace(showdown(game, near, names=names), log=None, after=())
            return [*story, *page.blocks, *payment_blocks(game, names)]
        return [
            *story,
            public_felt(game.table, game.seat, names),
            Para(t("cli.goes_on", name=names[game.seat], stock=game.table.clock.stock)),
        ]


def run(terminal: Terminal, paths: Sequence[Path], as_json: bool) -> int:
    """Prints how each record ends."""

    def replayed(path: Path) -> Replayed:
        record, games = open_record(terminal, path)
        return Replayed(path, record, games[-1])

    return report(terminal, paths, replayed, as_json)
