"""``phom practice``, ``phom review`` and ``phom hands``."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

from tutor.cli.hand_files import open_record, rules_for
from tutor.cli.sessions import run_session
from tutor.cli.usage import refuse_clash, wrong_call
from tutor.coach.engine.loader import Engine
from tutor.files.faults import BadFile, Fault
from tutor.files.hands.record_files import begin_record
from tutor.files.hands.records import Record
from tutor.files.hands.seat_records import SeatRecord
from tutor.progress.hands import Hands
from tutor.progress.learner import Learner
from tutor.rules.errors import PhomError, because
from tutor.session.blocks import Para
from tutor.session.learn.course_map import take_lesson
from tutor.session.practice.match import practise
from tutor.session.practice.starting import Request, open_sitting
from tutor.session.real.past import browse_past, past_data, past_list
from tutor.session.review.whole_hand import review_hand
from tutor.text.language import t
from tutor.ui.terminal import Terminal

MOST_LISTED = 100


def practice(terminal: Terminal, engine: Engine, request: Request, start: Path | None, rules: str | None) -> None:
    """Deals, resumes or loads a hand, and plays."""
    refuse_clash("phom practice", {"--resume": request.resume, "--from": start, "--players": request.players})
    refuse_clash("phom practice", {"--resume": request.resume, "--from": start, "--rules": rules})
    if start:
        if not isinstance(record := open_record(terminal, start)[0], Record):
            raise BadFile([Fault(because("needs_every_card"))], str(start))
        request = replace(request, start=record)
    settings = replace(terminal.settings, rules=rules_for(terminal, rules))
    sitting, slot = open_sitting(request, Learner(terminal.store), settings)
    engine.start()
    with closing(slot):
        run_session(terminal, engine, lambda dialog: practise(dialog, sitting, slot, take_lesson))


def review(terminal: Terminal, engine: Engine, path: Path | None, asked: int | None) -> None:
    """Reviews a record, or the last hand that was played or entered."""
    record = open_record(terminal, path)[0] if path else Hands(terminal.store).last()
    if record is None:
        raise PhomError(because("nothing_to_review"))
    seat = record.learner or 0 if asked is None else asked
    if seat >= record.players:
        raise PhomError(because("no_such_seat", seat=seat, last=record.players - 1))
    if isinstance(record, SeatRecord) and seat != record.learner:
        raise PhomError(because("only_own_seat", seat=record.learner))
    run_session(terminal, engine, lambda dialog: review_hand(dialog, record, seat, record.learner in (None, seat)))


def hands(
    terminal: Terminal, engine: Engine, number: int | None, listing: bool, as_json: bool, save: Path | None
) -> None:
    """Lists the past hands, reviews one, or writes its record."""
    if save and number is None:
        raise wrong_call(because("save_needs_number"), "phom hands")
    kept = Hands(terminal.store)
    past = kept.latest(MOST_LISTED if listing or as_json else 1, None if number is None else number + 1)
    terminal.store.require_readable()
    if as_json:
        for hand in past:
            terminal.emit(past_data(hand, kept))
    elif not past or not (listing or number in (None, past[0].number)):
        raise PhomError(because("nothing_to_review") if number is None else because("no_such_hand", number=number))
    elif listing:
        terminal.show([*past_list(past, kept), Para(t("real.past_usage"), "quiet")])
    elif save:
        if earlier := begin_record(save, past[0].record):
            terminal.complain(t("play.record_kept", path=str(earlier)))
        terminal.say(t("real.written", path=str(save)))
    elif number is None:
        run_session(terminal, engine, browse_past)
    else:
        record = past[0].record
        run_session(terminal, engine, lambda dialog: review_hand(dialog, record, record.learner or 0, True))
