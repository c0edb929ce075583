"""``phom practice``"""

from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from tutor.cli.hand_files import open_record
from tutor.cli.rules import rules_for
from tutor.cli.sessions import run_session
from tutor.cli.usage import wrong_call
from tutor.coach.engine.loader import Engine
from tutor.files.faults import BadFile, Fault
from tutor.files.hands.record_files import begin_record
from tutor.files.hands.records import Record
from tutor.files.hands.sittings import Sitting
from tutor.progress.learner import Learner, saved_learner
from tutor.progress.unfinished import PRACTICE, Slot
from tutor.rules.errors import PhomError, because
from tutor.session.learn.course_map import take_lesson
from tutor.session.practice.match import new_deal, practise
from tutor.text.language import t
from tutor.ui.terminal import Terminal


@dataclass(frozen=True)
class Request:
    """The flags of ``phom practice``."""

    players: int | None = None
    bots: str | None = None
    seed: int | None = None
    hands: int | None = None
    save: Path | None = None
    resume: bool = False
    start: Path | None = None
    no_help: bool = False
    rules: str | None = None
    real: bool = False


def run(terminal: Terminal, engine: Engine, request: Request) -> None:
    """Deals, resumes or loads a hand, and plays."""
    learner = saved_learner(terminal.warn)
    try:
        slot, sitting = _sitting(terminal, request, learner)
    except PhomError:
        terminal.tell(learner.store.notices)
        raise
    with closing(slot):
        named, seats = len((request.bots or "").split(",")), sitting.record.players - 1
        if named not in (1, seats):
            raise wrong_call(because("bots_for_seats", named=named, seats=seats), "phom practice")
        # A file that cannot be written is better known before the deal.
        if request.save and (kept := begin_record(request.save, sitting.record)):
            terminal.complain(t("play.record_kept", path=str(kept)))
        engine.start()
        run_session(
            terminal, engine, lambda dialog: practise(dialog, sitting, slot, request.save, take_lesson), learner
        )


def _sitting(terminal: Terminal, request: Request, learner: Learner) -> tuple[Slot[Sitting], Sitting]:
    settings = terminal.settings
    sources = {"--resume": request.resume, "--from": request.start, "--players": request.players}
    given = [flag for flag, value in sources.items() if value]
    given += ["--rules"] if request.rules and (request.resume or request.start) else []
    if len(given) > 1:
        raise wrong_call(because("options_clash", options=given), "phom practice")
    if request.resume:
        taken = learner.unfinished.take_latest(PRACTICE)
        if taken is None:
            raise PhomError(because("hand_in_use" if any(learner.unfinished.all(PRACTICE)) else "nothing_to_resume"))
        slot, kept = taken[0], taken[1].sitting
        hands = kept.hands if request.hands is None else kept.hand_number + request.hands - 1
        record = replace(kept.record, bots=request.bots or kept.record.bots)
        helped, real = kept.help and not (request.no_help or request.real), kept.real or request.real
        return slot, replace(kept, record=record, hands=hands, help=helped, real=real)
    if request.start:
        read, games = open_record(terminal, request.start)
        if not isinstance(read, Record):
            raise BadFile([Fault(because("needs_every_card"))], str(request.start))
        record = read
        seat = games[-1].seat if record.learner is None else record.learner
        if games[-1].outcome:
            record = replace(record, moves=(), aided=(), prescribed=())
        seed = record.seed if request.seed is None else request.seed
        record = replace(record, learner=seat, bots=request.bots or record.bots or settings.bots, seed=seed)
    else:
        named = len((request.bots or "").split(","))
        players = request.players or (named + 1 if named in (2, 3) else settings.players)
        record = new_deal(players, request.seed, request.bots or settings.bots, rules_for(terminal, request.rules))
    sitting = Sitting(record=record, hands=request.hands, help=not (request.no_help or request.real), real=request.real)
    # The file may be what `--save` wrote of an unfinished hand. That is one hand, to be finished and counted once.
    if request.start and (taken := learner.unfinished.take_latest(PRACTICE, lambda kept: _same(kept.record, record))):
        kept = taken[1].sitting
        hands = request.hands and kept.hand_number + request.hands - 1
        return taken[0], replace(sitting, hand_number=kept.hand_number, hands=hands, totals=kept.totals)
    return learner.unfinished.new_slot(PRACTICE), sitting


def _same(first: Record, second: Record) -> bool:
    return first.learner == second.learner and first.replay()[-1] == second.replay()[-1]
