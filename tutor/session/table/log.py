"""The moves of a hand in words, a line for each turn."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from tutor.rules.clock import Phase
from tutor.rules.moves import Eat, Send
from tutor.rules.rows import rows_as_they_lie
from tutor.rules.table import Table
from tutor.session.blocks import Log
from tutor.text.language import t
from tutor.text.phrases import capital, joined


def log_of(table: Table, names: Sequence[str], seat: int | None = None, real: bool = False) -> Log:
    """The log of the turns so far, in which those since the last turn of ``seat`` count as new.

    With ``real`` it tells only what is seen at a real table, and names no chốt or tái.
    """
    turns = []
    for (mover, tai), run in groupby(_deeds(table, names, real), key=lambda deed: deed[:2]):
        deeds = [text for *_, text in run]
        turns.append((mover, capital(t("play.tai_turn" if tai else "play.turn", name=names[mover], deeds=deeds))))
    thinking = table.clock.seat == seat and table.clock.phase in (Phase.DISCARD, Phase.LAY)
    since = takewhile(lambda turn: turn[0] != seat, reversed(turns[:-1] if thinking else turns))
    news = [text for _, text in since][::-1] if seat is not None else []
    return Log(tuple(text for _, text in turns), tuple(news))


def _deeds(table: Table, names: Sequence[str], real: bool) -> Iterator[tuple[int, bool, str]]:
    """For each move: who made it, whether in a tái, and the move in words."""
    before, shifts = table.at_deal, rows_as_they_lie(table).shifts
    for mover, move in table.history:
        after = before.after(move)
        verb = "eat_chot" if isinstance(move, Eat) and before.discards[-1].chot and not real else move.verb
        laid = before.meld_with(move.target) if isinstance(move, Send) else None
        text: str = t(f"play.did.{verb}", offer=before.offer, meld=laid and laid.cards, **vars(move))
        if isinstance(move, Eat) and (shift := shifts.get(before.discards[-1].card)):
            text = joined(text, t("play.shift", card=shift.card, source=names[shift.source], gap=names[shift.gap]))
        yield mover, mover in after.clock.had_tai and not real, text
        before = after
