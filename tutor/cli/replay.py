"""``phom replay``"""

from dataclasses import replace
from pathlib import Path

from tutor.cli.arguments import Json, Records
from tutor.cli.hand_files import open_record
from tutor.cli.reporting import Shown, report
from tutor.files.hands.record_files import AnyRecord
from tutor.notation.name_reader import OWN_WORDS
from tutor.rules.clock import Phase
from tutor.rules.seen_game import AnyGame
from tutor.session.blocks import Block, Para
from tutor.session.table.log import log_of
from tutor.session.table.payments import payment_blocks
from tutor.session.table.showdown import showdown
from tutor.session.table.views import as_they_lie, names_round, public_felt
from tutor.text.language import t
from tutor.text.phrases import NAMES
from tutor.ui.terminal import Terminal


def replay(terminal: Terminal, records: Records, json: Json = False) -> int:
    def answer(path: Path) -> Shown:
        record, (*_, game) = open_record(terminal, path)
        pot = {"pot": game.pot} if game.table.rules.chips.ga else {}
        return {**_result(game), **pot} if json else _page(path, record, game)

    return report(terminal, records, answer, json)


def _result(game: AnyGame) -> dict[str, object]:
    outcome = game.outcome
    if outcome is None and game.table.clock.phase is Phase.OVER:
        return {"end": "unknown", "chips": game.chips}
    if outcome is None:
        return {"end": None, "seat": game.seat, "chips": game.chips}
    data: dict[str, object] = {"end": outcome.end, "winner": outcome.winner, "den": outcome.den, "chips": outcome.chips}
    if standings := outcome.standings:
        points, mom = [each.points for each in standings], [each.mom for each in standings]
        data |= {"ranking": outcome.ranking, "points": points, "mom": mom}
    return data


def _page(path: Path, record: AnyRecord, game: AnyGame) -> list[Block]:
    near = record.learner
    names = record.names or (NAMES[: game.players] if near is None else names_round(near, game.players))
    names = [t("words.you") if name.casefold() in OWN_WORDS else name for name in names]
    story = [Para(str(path), "strong"), *(Para(turn, minor=True) for turn in log_of(game.table, names).turns)]
    if game.table.clock.phase is Phase.OVER:
        page = replace(showdown(game, near, names=names), log=None, after=())
        return [*story, *page.blocks, *payment_blocks(game, names)]
    goes_on = Para(t("cli.goes_on", name=names[game.seat], stock=game.table.clock.stock))
    return [*story, as_they_lie(public_felt(game.table, game.seat, names), game.table, game.seat, names), goes_on]
