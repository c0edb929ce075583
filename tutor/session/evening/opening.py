"""Which evening to keep: the one that is going on, a past one, or a new one."""

import secrets
from typing import NamedTuple

from tutor.files.hands.scores import MOST_PEOPLE, Heading
from tutor.notation.choices import NO, YES
from tutor.notation.name_reader import spelt_as
from tutor.notation.sheet_reader import Reseat, read_amendment, read_reseating, read_seats
from tutor.progress.sheet import Evening
from tutor.rules.calls import Call
from tutor.rules.errors import Unreadable
from tutor.rules.house import HouseRules
from tutor.session.blocks import Page, Para
from tutor.session.controls import Button, Choose
from tutor.session.evening.company import ask_names, ask_pot, rules_line
from tutor.session.evening.hand_result import read_call
from tutor.session.evening.pages import dated_text, seats_text, standing_text
from tutor.session.evening.seating import checked, seats_for
from tutor.session.interview import Interview
from tutor.session.prompts import Prompt
from tutor.text.language import t
from tutor.text.phrases import joined

_A_PAGE = 20
_FORMER_LABELS = ("Drop it, and start a new score", "Bỏ sổ cũ, tính lại từ đầu")
"""A script for phom 1.0 may ask for a new score in these words."""


class Opened(NamedTuple):
    """The evening to keep. ``line`` was typed too early, and is the first thing to do in it."""

    evening: Evening
    line: str = ""


def new_evening(people: tuple[str, ...], seats: tuple[str, ...], pot: int) -> Evening:
    heading = Heading(names=people, totals=(0,) * len(people), pot=pot, seats=seats * (seats != people))
    return Evening(secrets.token_hex(8), heading)


def ask_evening(interview: Interview, rules: HouseRules, recent: list[Evening]) -> Opened:
    """Offers to go on with the first of the ``recent`` evenings, unless that has ended, and else begins one."""
    latest, title = next(iter(recent), None), t("sheet.title")
    is_open = latest and not latest.heading.ended
    if latest and is_open and (wish := _ask_to_go_on(interview, rules, latest, len(recent) > 1)) != "new":
        return Opened(ask_past(interview, 1)) if wish == "other" else Opened(latest, wish * (wish != "on"))
    prompt, past = Prompt(title, Page((rules_line(rules),))), Button[tuple[str, ...]](t("sheet.past"), (), ("past",))
    again = [Button(", ".join(latest.seats), latest.seats)] if latest else []
    names = ask_names(interview, prompt, again, most=MOST_PEOPLE, last=[past] * bool(recent))
    if not names:
        return Opened(ask_past(interview))
    if latest and is_open and _keeps_totals(interview, latest, names):
        return Opened(latest, f"seats: {', '.join(names)}")
    seats = seats_for(interview, title, Reseat(names))
    carried = latest.pot if latest and latest.heading.ended == "carried" else 0
    return Opened(new_evening(names, seats, ask_pot(interview, Prompt(title), rules, carried)))


def _ask_to_go_on(interview: Interview, rules: HouseRules, evening: Evening, are_more: bool) -> str:
    """Gives "on", "new", "other", or a line that is already meant for this evening's sheet."""

    def read(text: str) -> str:
        if read_amendment(text, 0) or read_reseating(text, evening.seats, evening.people):
            return text
        try:
            read_call(text, Call(evening.seats, rules))
        except Unreadable:
            names = read_seats(text, evening.people)
            if len(names) < 2 or 2 * len(set(names) & set(evening.people)) < len(names):
                raise
            return f"seats: {', '.join(checked(Reseat(names), evening.people).seats)}"
        return text

    pot = t("play.pot_left", pot=evening.pot) if evening.pot else None
    page = Page((rules_line(rules), Para(joined(standing_text(evening), pot)), Para(seats_text(evening))))
    buttons = (
        Button(t("sheet.go_on"), "on", ("on", *YES)),
        Button(t("sheet.anew"), "new", ("new", "mới", *NO, *_FORMER_LABELS)),
        *[Button(t("sheet.past"), "other", ("other", "past"))] * are_more,
    )
    with interview.dialog.among(evening.people):
        return interview.choose(Prompt(t("sheet.title"), page, t("sheet.same_table")), Choose(buttons), read)


def _keeps_totals(interview: Interview, evening: Evening, names: tuple[str, ...]) -> bool:
    """Whether the names of a new score are only this evening's people in other seats, who want their totals kept."""
    spelt = spelt_as(evening.people, names)
    if spelt == evening.seats or set(spelt) not in (set(evening.seats), set(evening.people)):
        return False
    choose = Choose((Button(t("sheet.keep_totals"), True, YES), Button(t("sheet.from_nought"), False, NO)))
    prompt = Prompt(t("sheet.title"), Page((Para(standing_text(evening)),)), t("sheet.same_people"))
    return interview.dialog.front.scripted or interview.choose(prompt, choose)


def ask_past(interview: Interview, start: int = 0) -> Evening:
    """Lists the evenings, the latest first, and returns the one that is chosen."""
    skipped = 0
    while True:
        past = interview.dialog.learner.evenings.recent(_A_PAGE + 1, skipped)
        buttons: list[Button[Evening | int]] = [Button(dated_text(each), each) for each in past[:_A_PAGE]]
        buttons += [Button(t("sheet.older"), skipped + _A_PAGE)] * (len(past) > _A_PAGE)
        choose = Choose(tuple(buttons), min(start, len(buttons) - 1), listed=True)
        if isinstance(chosen := interview.choose(Prompt(t("sheet.past")), choose), Evening):
            return chosen
        skipped, start = chosen, 0
