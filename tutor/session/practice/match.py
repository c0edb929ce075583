"""Several hands in a row, with a running score, reviews, and tries at a hand again."""

import random
import sqlite3
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path

from tutor.coach.engine.loader import CoachMissing
from tutor.files.faults import BadFile
from tutor.files.hands.record_files import begin_record, write_record
from tutor.files.hands.records import Record
from tutor.files.hands.sittings import Sitting
from tutor.progress.unfinished import Slot
from tutor.rules.game import Game
from tutor.rules.house import HouseRules
from tutor.rules.match import Match
from tutor.session.blocks import Block, Page, Para
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog
from tutor.session.play.hand import HandPlay
from tutor.session.play.script import Guide
from tutor.session.play.slips import OpenLesson, show_slips, slip_blocks
from tutor.session.prompts import Leave, Prompt
from tutor.session.review.verdicts import cost_text, learn_from, own_verdicts, price_hand
from tutor.session.review.whole_hand import review_hand
from tutor.text.language import error_text, t


def new_deal(players: int, seed: int | None, bots: str, rules: HouseRules, match: Match | None = None) -> Record:
    """A shuffled deal as a record with no moves: the next of a match, or else a first one with a random opener."""
    seed = random.getrandbits(32) if seed is None else seed
    match = match or Match((0,) * players, -random.Random(seed).randrange(players) % players)
    game = Game.shuffled(players, f"{seed} {match.hands + 1}", rules, match.pot)
    return replace(Record.of_deal(game), learner=match.seat_of(0), bots=bots, seed=seed)


def _files_for_hands(path: Path | None) -> Iterator[Path | None]:
    yield path
    for number in count(2):
        yield path and path.with_name(f"{path.stem}-{number}{path.suffix}")


def practise(
    dialog: Dialog,
    sitting: Sitting,
    slot: Slot[Sitting],
    save_to: Path | None = None,
    open_lesson: OpenLesson = lambda dialog, entry: None,
) -> None:
    """Plays until the hands are used up or the learner leaves. ``open_lesson`` serves the links from a test's slips."""
    last: tuple[Block, ...] = ()

    def deal_again(play: HandPlay) -> None:
        if following := _following(sitting, play):
            slot.keep(following)

    try:
        dialog.advisor.ready()  # Loading takes a moment, in which keys would lag.
        for path in _files_for_hands(save_to):
            play = play_hand(dialog, sitting, slot, t("play.hand", number=sitting.hand_number), deal_again, path)
            totals = _match_after(sitting, play).totals if sitting.totals else ()
            page = play.end_page(totals)
            last, dealt = replace(page, log=None).blocks, slot.kept()
            if play.is_test:
                last = (*last, *slip_blocks(dialog, play.slips))
                show_slips(dialog, play.title, play.slips, open_lesson)
            after_hand(dialog, play, page, t("play.next_hand" if dealt else "play.finish"))
            if not dealt:
                break
            sitting, last = dealt.sitting, ()
    except Leave:
        if not last:
            last = (Para(t("play.saved")),) if dialog.learner.store.path else ()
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
    return replace(sitting, record=record, hand_number=match.hands + 1, totals=match.totals, slips=())


def play_hand(
    dialog: Dialog,
    sitting: Sitting,
    slot: Slot[Sitting],
    title: str,
    then: Callable[[HandPlay], None],
    path: Path | None = None,
    guide: Guide | None = None,
) -> HandPlay:
    """Plays one hand, which is kept in ``slot`` move by move and counted when it ends.

    What ``then`` saves is one transaction with that count, so that a crash leaves both or neither.
    """
    latest: Record | None = None

    def save(record: Record) -> None:
        nonlocal path, latest
        slot.keep(replace(sitting, record=record, slips=tuple(play.slips)))
        try:
            if path and latest:
                write_record(path, record)
            elif path and (kept := begin_record(path, record)):
                dialog.farewell([Para(t("play.record_kept", path=str(kept)))])
        except BadFile as error:
            path = None
            play.notes = (Para(error_text(error), "bad"),)
            dialog.farewell(play.notes)
        latest = record

    play = HandPlay(dialog, sitting.record, title, save, sitting.help, guide, sitting.real)
    play.slips += sitting.slips
    try:
        play.play()
    except Leave:
        save(latest or sitting.record)  # So that the hand that was left last is the latest.
        raise

    def finish(db: sqlite3.Connection) -> None:
        if play.game.outcome:
            dialog.learner.hands.add(play.record())
        slot.clear(db)
        then(play)

    dialog.learner.store.change(finish)
    return play


def after_hand(dialog: Dialog, play: HandPlay, page: Page, onward: str, closing: Block | None = None) -> None:
    """Shows the showdown, with the way to a review. ``onward`` is the label for going on."""
    record = play.record()
    notes = [closing] if closing else []
    if dialog.advisor.ready():
        verdicts = own_verdicts(record, price_hand(dialog, record, play.seat))
        learn_from(dialog, record, verdicts)
        notes += [Para(cost_text(verdicts, unaided=bool(record.aided)), "hint")] if verdicts else []
    go_on, to_review = Button(onward, False, ("on",)), Button(t("play.review"), True, ("review",))
    prompt = Prompt(play.title, replace(page, after=(*page.after, *notes)))
    while dialog.choose(prompt, Choose((go_on, to_review)), onward=go_on):
        try:
            review_hand(dialog, record, play.seat, counts=True)
        except CoachMissing as error:
            prompt = replace(prompt, notes=(Para(error_text(error), "bad"),))
