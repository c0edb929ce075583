"""``phom review``"""

from pathlib import Path

from tutor.cli.hand_files import open_record
from tutor.cli.sessions import run_session
from tutor.coach.engine.loader import Engine
from tutor.files.hands.seat_records import SeatRecord
from tutor.progress.learner import saved_learner
from tutor.rules.errors import PhomError, because
from tutor.session.review.whole_hand import review_hand
from tutor.ui.terminal import Terminal


def run(terminal: Terminal, engine: Engine, path: Path | None = None, asked: int | None = None) -> None:
    """Reviews a record, or the last hand that was played or entered."""
    learner = saved_learner(terminal.warn)
    record = open_record(terminal, path)[0] if path else learner.hands.last()
    if record is None:
        terminal.tell(learner.store.notices)
        raise PhomError(because("nothing_to_review"))
    seat = record.learner or 0 if asked is None else asked
    if seat >= record.players:
        raise PhomError(because("no_such_seat", seat=seat, last=record.players - 1))
    if isinstance(record, SeatRecord) and seat != record.learner:
        raise PhomError(because("only_own_seat", seat=record.learner))
    run_session(
        terminal,
        engine,
        lambda dialog: review_hand(dialog, record, seat, counts=record.learner in (None, seat)),
        learner,
    )
