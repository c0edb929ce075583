"""Plays several hands in a row with a running score, and offers a review after each."""

import random
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from tutor.files.faults import BadFile
from tutor.files.hands.record_files import begin_record, write_record
from tutor.files.hands.records import Record
from tutor.files.hands.sittings import Sitting
from tutor.progress.level import latest_run
from tutor.progress.unfinished import Slot
from tutor.rules.game import Game
from tutor.rules.house import HouseRules
from tutor.rules.match import Match
from tutor.session.blocks import Block, Page, Para
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog
from tutor.session.play.coached import CoachedHand
from tutor.session.play.hand import HandPlay
from tutor.session.play.slips import OpenLesson, RealTableHand, show_slips, slip_blocks
from tutor.session.prompts import Leave, Prompt
from tutor.session.review.verdicts import cost_text, learn_from, own_verdicts, price_hand
from tutor.session.review.whole_hand import review_hand
from tutor.session.standing import run_text
from tutor.text.language import error_text, t
from tutor.text.phrases import joined


def new_deal(players: int, seed: int | None, bots: str, rules: HouseRules, match: Match | None = None) -> Record:
    """A shuffled deal as a record with no moves: the next of a match, or else a first one with a random opener."""
    seed = random.getrandbits(32) if seed is None else seed
    match = match or Match((0,) * players, -random.Random(seed).randrange(players) % players)
    game = Game.shuffled(players, f"{seed} {match.hands + 1}", rules, match.pot)
    return replace(Record.of_deal(game), learner=match.seat_of(0), bots=bots, seed=seed)


def hand_for(dialog: Dialog, sitting: Sitting, title: str) -> HandPlay:
    """Builds a ``CoachedHand`` if the sitting has help, else a ``RealTableHand`` if it is real, else a ``HandPlay``."""
    return (CoachedHand if sitting.help else RealTableHand if sitting.real else HandPlay)(dialog, sitting, title)


def practise(dialog: Dialog, sitting: Sitting, slot: Slot[Sitting], open_lesson: OpenLesson) -> None:
    """Plays hands until they run out or the learner leaves. ``open_lesson`` runs a lesson offered after a slip."""
    last: tuple[Block, ...] = ()

    def deal_again(play: HandPlay) -> None:
        if following := _following(sitting, play):
            slot.keep(following)

    try:
        dialog.advisor.ready()  # Loading takes a moment, in which keys would lag.
        while True:
            play = hand_for(dialog, sitting, t("play.hand", number=sitting.hand_number))
            play_in_slot(play, slot, then=deal_again)
            page = play.end_page(_match_after(sitting, play).totals if sitting.totals else ())
            last, dealt = replace(page, log=None).blocks, slot.kept()
            if isinstance(play, RealTableHand):
                last = (*last, *slip_blocks(dialog, play.slips))
                show_slips(dialog, play.title, play.slips, open_lesson)
            after_hand(dialog, play, page, t("play.next_hand" if dealt else "play.finish"))
            if not dealt:
                break
            sitting, last = dealt, ()
    except Leave:
        if not last and dialog.learner.store.path:
            dialog.farewell([Para(joined(t("play.saved"), t("play.how_to_resume")))], at_home=t("play.saved"))
    finally:
        slot.close()
    dialog.farewell(last)


def _match_after(sitting: Sitting, play: HandPlay) -> Match:
    assert play.game.outcome is not None
    return sitting.match.after(play.game.outcome)


def _following(sitting: Sitting, play: HandPlay) -> Sitting | None:
    """The sitting with its next hand dealt, if one is to be played."""
    match, game = _match_after(sitting, play), play.game
    if sitting.hands is not None and match.hands >= sitting.hands:
        return None
    record = new_deal(game.players, play.deal.seed, play.deal.bots or "normal", game.table.rules, match)
    files = sitting.files_written + bool(sitting.save_to)
    return replace(
        sitting, record=record, hand_number=match.hands + 1, totals=match.totals, slips=(), files_written=files
    )


def _file_for(sitting: Sitting) -> Path | None:
    """The file that ``--save`` writes this hand to: the given name for the first hand, then NAME-2 and so on."""
    path = Path(sitting.save_to) if sitting.save_to else None
    return path.with_stem(f"{path.stem}-{sitting.files_written + 1}") if path and sitting.files_written else path


def play_in_slot(play: HandPlay, slot: Slot[Sitting], then: Callable[[HandPlay], None]) -> None:
    """Plays one hand, saving it in ``slot`` after each move, and adds it to the learner's history when it ends.

    ``then`` is called in the same transaction as that, so a crash saves both or neither.
    """
    dialog, path = play.dialog, _file_for(play.sitting)
    latest: Sitting | None = None

    def save(sitting: Sitting) -> None:
        nonlocal path, latest
        slot.keep(sitting)
        try:
            if path and latest:
                write_record(path, sitting.record)
            elif path and (kept := begin_record(path, sitting.record)):
                dialog.farewell([Para(t("play.record_kept", path=str(kept)))])
        except BadFile as error:
            path = None
            play.notes = (Para(error_text(error), "bad"),)
            dialog.farewell(play.notes)
        latest = sitting

    def finish() -> None:
        if play.game.outcome:
            dialog.learner.hands.add(play.record())
        slot.clear()
        then(play)

    play.on_save = save
    try:
        play.play()
    except Leave:
        save(latest or play.sitting)  # So that the hand that was left last is the latest.
        raise
    dialog.learner.store.change(finish)


def after_hand(dialog: Dialog, play: HandPlay, page: Page, onward: str, closing: Block | None = None) -> None:
    """Shows everyone's cards at the end of a hand, and offers a review. ``onward`` labels the button to go on."""
    record = play.record()
    notes = [closing] if closing else []
    if dialog.advisor.ready():
        verdicts = price_hand(dialog, record, play.seat)
        if assessment := learn_from(dialog, record, verdicts):
            run = latest_run(dialog.learner.hands) if play.sitting.totals else None
            own = verdicts if assessment.share else own_verdicts(record, verdicts)
            said = cost_text(own, assessment.chips) if own else t("review.all_aided")
            notes += [
                Para(said, "hint"),
                *([Para(run_text(run), "quiet", minor=True)] if run and run.hands > 1 else []),
            ]
    go_on, to_review = Button(onward, False, ("on",)), Button(t("play.review"), True, ("review",))
    prompt = Prompt(play.title, replace(page, after=(*page.after, *notes)))
    while dialog.choose(prompt, Choose((go_on, to_review)), onward=go_on):
        with dialog.surviving():
            review_hand(dialog, record, play.seat, counts=True)
