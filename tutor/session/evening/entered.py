"""Putting a hand that was entered card by card on the evening's score sheet, once."""

from dataclasses import replace

from tutor.files.hands.scores import MOST_PEOPLE, SettledHand
from tutor.files.hands.seat_records import SeatRecord
from tutor.notation.name_reader import spelt_as
from tutor.progress.mistakes import fingerprint
from tutor.progress.sheet import Evening
from tutor.rules.cards import spell
from tutor.session.blocks import Block, Para
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog
from tutor.session.evening.hand_result import Result
from tutor.session.evening.opening import new_evening
from tutor.session.evening.pages import standing_text
from tutor.session.evening.settling import settled_hand
from tutor.session.prompts import Prompt
from tutor.text.calls import result_text
from tutor.text.language import t
from tutor.text.phrases import joined


def _key(record: SeatRecord) -> str:
    """The same deal gets the same key, so that a hand which is entered twice is on the sheet once."""
    return fingerprint([spell(record.hand), record.players, record.learner])


def _names(record: SeatRecord, evening: Evening | None) -> tuple[str, ...]:
    """The record's names, spelt as on the sheet where they are on it."""
    spelt = spelt_as(evening.people if evening else (), record.names)
    return spelt if len(set(spelt)) == len(spelt) else record.names


def _row(record: SeatRecord, names: tuple[str, ...]) -> SettledHand:
    table, outcome = (game := replace(record, pot=0).replay()[-1]).table, game.outcome
    assert outcome is not None
    return settled_hand(names, table.rules, Result(outcome, result_text(outcome, table.meals, names)))


def sheet_offer(dialog: Dialog, record: SeatRecord) -> tuple[bool, str]:
    """Whether the hand can go on the sheet, and anything that the learner should know before deciding."""
    evenings = dialog.learner.evenings
    if not (record.names and record.replay()[-1].outcome):
        return False, ""
    if evenings.has_hand(_key(record)):
        return False, t("sheet.there_already")
    evening = evenings.going_on()
    names = _names(record, evening)
    if evening and len({*evening.people, *names}) > MOST_PEOPLE:
        return False, t("reasons.too_many_people", most=MOST_PEOPLE)
    won = dict(zip(names, _row(record, names).chips, strict=True))
    lines = [line for line in evening.lines if not line.hand.struck] if evening else []
    alike = [line for line in lines if dict(zip(line.hand.names, line.hand.chips, strict=True)) == won]
    return True, t("sheet.looks_like", number=alike[-1].number) if alike else "" if evening else t("sheet.begins_one")


def name_on_sheet(dialog: Dialog, record: SeatRecord) -> str:
    """The learner's name on the sheet. It asks if the record does not say which of the evening's people that is."""
    evening = dialog.learner.evenings.going_on()
    names = _names(record, evening)
    free = [name for name in evening.people if name not in names] if evening else []
    if not (evening and free) or names[record.learner] in evening.people:
        return names[record.learner]
    buttons = (*(Button(name, name) for name in free), Button(t("sheet.none_of_them"), names[record.learner]))
    return dialog.choose(Prompt(t("sheet.title"), question=t("sheet.who_are_you")), Choose(buttons))


def put_on_sheet(dialog: Dialog, record: SeatRecord, own_name: str) -> list[Block]:
    """Adds the hand to the evening that is going on, or begins one with it. Returns what to tell."""
    evenings, key = dialog.learner.evenings, _key(record)
    evening = evenings.going_on()
    names = tuple(own_name if seat == record.learner else name for seat, name in enumerate(_names(record, evening)))
    evening = evening or new_evening(names, names, record.pot)
    if evenings.has_hand(key):
        return [Para(t("sheet.there_already"))]
    evenings.write(evening, key, _row(record, names))
    now = evenings.as_stored(evening)
    return [Para(joined(t("sheet.written", number=now.lines[-1].number), standing_text(now)))]
