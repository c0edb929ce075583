"""Entering a real hand from memory, one fact at a time, up to its payments and its review."""

from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from tutor.files.hands.seat_records import SeatRecord
from tutor.files.hands.sittings import Draft
from tutor.progress.unfinished import ENTERING, Slot
from tutor.rules.errors import PhomError, because
from tutor.rules.house import DEFAULT_RULES, HouseRules
from tutor.session.blocks import Page, Para
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog
from tutor.session.evening.entered import name_on_sheet, put_on_sheet
from tutor.session.prompts import Leave, Prompt
from tutor.session.real.asking import save_as
from tutor.session.real.dealing import ask_deal
from tutor.session.real.entry import HandEntry
from tutor.session.review.whole_hand import review_hand
from tutor.text.language import t
from tutor.text.phrases import joined


def enter_hand(dialog: Dialog, rules: HouseRules, save_to: str | None = None, resume: bool = False) -> None:
    """Asks for a real hand, then reviews it. It offers to continue a half-entered one; ``resume`` does so unasked."""
    dialog.engine.prepare()
    drafts = dialog.learner.drafts
    taken = drafts.take_latest(ENTERING) if resume or not dialog.front.scripted else None
    if resume and not taken:
        raise PhomError(because("nothing_to_enter"))
    if taken:
        with closing(taken[0]) as slot:
            wish, draft = "resume" if resume else _ask_to_resume(dialog, taken[1].entered), taken[1]
            if wish == "resume":
                draft = replace(draft, save_to=save_to or draft.save_to)
                return _enter(dialog, slot, draft.entered.rules or DEFAULT_RULES, draft.save_to, draft)
            if wish == "drop":
                slot.clear()
    with closing(drafts.new_slot(ENTERING)) as slot:
        return _enter(dialog, slot, rules, save_to, None)


def _ask_to_resume(dialog: Dialog, record: SeatRecord) -> str:
    page = Page((Para(t("real.go_on", names=record.names, moves=len(record.moves))),))
    buttons = tuple(Button(t(f"real.{each}"), each, (each,)) for each in ("resume", "anew", "drop"))
    return dialog.choose(Prompt(t("real.entering"), page), Choose(buttons))


def _enter(dialog: Dialog, slot: Slot[Draft], rules: HouseRules, save_to: str | None, draft: Draft | None) -> None:
    try:
        with dialog.under(rules):
            entry = HandEntry(dialog, slot, draft or Draft(entered=ask_deal(dialog, rules), save_to=save_to))
            own_name = name_on_sheet(dialog, entry.record) if entry.run().on_sheet else None
    except Leave:
        if slot.kept() and dialog.learner.store.path:
            dialog.farewell([Para(joined(t("real.draft_saved"), t("real.how_to_resume")))], t("real.draft_saved"))
        return

    def finish() -> None:
        dialog.learner.hands.add(entry.record)
        slot.clear()

    said = put_on_sheet(dialog, entry.record, own_name) if own_name else []
    dialog.learner.store.change(finish)
    said += save_as(Path(save_to) if save_to else None, entry.record)
    with dialog.surviving(), suppress(Leave):
        review_hand(dialog, entry.record, entry.record.learner, counts=True)
    dialog.farewell(entry.result())
    dialog.tell(*said, *([Para(t("real.kept"), "quiet")] if dialog.learner.store.path else []))
