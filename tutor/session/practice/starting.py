"""Which hand practice starts with: a new deal, an unfinished hand, or one from a record."""

from dataclasses import dataclass, replace
from pathlib import Path

from tutor.files.hands.record_files import hand_in_the_way
from tutor.files.hands.records import Record
from tutor.files.hands.sittings import Sitting
from tutor.progress.learner import Learner
from tutor.progress.settings import Settings
from tutor.progress.unfinished import PRACTICE, Slot
from tutor.rules.errors import PhomError, because
from tutor.session.practice.match import new_deal


@dataclass(frozen=True)
class Request:
    """What the learner asks of practice. Whatever is left out comes from the settings, or from the hand itself."""

    players: int | None = None
    bots: str | None = None
    seed: int | None = None
    hands: int | None = None
    save_to: Path | None = None
    resume: bool = False
    start: Record | None = None
    help: bool = True
    real: bool = False


def open_sitting(request: Request, learner: Learner, settings: Settings) -> tuple[Sitting, Slot[Sitting]]:
    """Starts or resumes a run of hands. Returns it with the slot where it is saved, locked for this process."""
    if request.save_to:  # A file that cannot be written is better known before the deal.
        hand_in_the_way(request.save_to)
    sitting, slot = _resumed(request, learner) if request.resume else _begun(request, learner, settings)
    named, seats = len((request.bots or "").split(",")), sitting.record.players - 1
    if named not in (1, seats):
        slot.close()
        raise PhomError(because("bots_for_seats", named=named, seats=seats))
    if request.save_to:
        sitting = replace(sitting, save_to=str(request.save_to.absolute()), files_written=0)
    real = sitting.real or request.real
    return replace(sitting, help=sitting.help and request.help and not real, real=real), slot


def _resumed(request: Request, learner: Learner) -> tuple[Sitting, Slot[Sitting]]:
    taken = learner.unfinished.take_latest(PRACTICE)
    if taken is None:
        raise PhomError(because("hand_in_use" if learner.unfinished.all(PRACTICE) else "nothing_to_resume"))
    slot, kept = taken
    hands = kept.hands if request.hands is None else kept.hand_number + request.hands - 1
    return replace(kept, record=replace(kept.record, bots=request.bots or kept.record.bots), hands=hands), slot


def _begun(request: Request, learner: Learner, settings: Settings) -> tuple[Sitting, Slot[Sitting]]:
    if not (record := request.start):
        named = len((request.bots or "").split(","))
        players = request.players or (named + 1 if named in (2, 3) else settings.players)
        record = new_deal(players, request.seed, request.bots or settings.bots, settings.rules)
        return Sitting(record=record, hands=request.hands), learner.unfinished.new_slot(PRACTICE)
    last = record.replay()[-1]
    seat = last.seat if record.learner is None else record.learner
    if last.outcome:
        record = replace(record, moves=(), aided=(), prescribed=(), taken_back=())
    seed = record.seed if request.seed is None else request.seed
    start = replace(record, learner=seat, bots=request.bots or record.bots or settings.bots, seed=seed)
    # The file may be what `--save` wrote of an unfinished hand. That is one hand, to be finished and counted once.
    if taken := learner.unfinished.take_latest(PRACTICE, lambda kept: _same(kept.record, start)):
        slot, kept = taken
        hands = request.hands and kept.hand_number + request.hands - 1
        return Sitting(record=start, hand_number=kept.hand_number, hands=hands, totals=kept.totals), slot
    return Sitting(record=start, hands=request.hands), learner.unfinished.new_slot(PRACTICE)


def _same(first: Record, second: Record) -> bool:
    return first.learner == second.learner and first.replay()[-1] == second.replay()[-1]
