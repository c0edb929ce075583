"""Small activities of the home screen: starting a hand, and showing the crib and the glossary."""

from contextlib import closing, suppress
from dataclasses import replace

from tutor.progress.unfinished import PRACTICE
from tutor.session import reference
from tutor.session.blocks import Page, Para
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog
from tutor.session.learn.course_map import take_lesson
from tutor.session.practice.match import practise
from tutor.session.practice.starting import Request, open_sitting
from tutor.session.prompts import Leave, Prompt
from tutor.session.taking_along import show_crib_screen
from tutor.text import glossary
from tutor.text.language import t


def play(dialog: Dialog, real: bool = False) -> None:
    """Starts hands against the bots, after offering to resume an unfinished one of the same kind."""
    if taken := dialog.learner.unfinished.take_latest(PRACTICE, lambda sitting: sitting.real == real):
        (slot, sitting), title = taken, t(f"home.entry.{'real' if real else 'practice'}.name")
        with closing(slot):
            said = t("play.next_up" if sitting.between_hands else "play.go_on", number=sitting.hand_number)
            prompt = Prompt(title, Page((Para(said),)))
            if dialog.confirm(prompt, t("home.next.resume.name", number=sitting.hand_number), t("play.deal_anew")):
                return practise(dialog, sitting, slot, take_lesson)
    return practise(dialog, *open_sitting(Request(real=real), dialog.learner, dialog.settings), take_lesson)


def resume(dialog: Dialog) -> None:
    """Goes on with the latest unfinished hand."""
    practise(dialog, *open_sitting(Request(resume=True), dialog.learner, dialog.settings), take_lesson)


def show_crib(dialog: Dialog) -> None:
    """Shows the whole game in short, on two pages."""
    for number, screen in enumerate(reference.crib(dialog.rules), 1):
        title = t("session.lesson_title", title=t("home.entry.crib.name"), step=number, steps=2)
        show_crib_screen(dialog, Prompt(title, Page((screen,))), dialog.rules)


def browse_glossary(dialog: Dialog) -> None:
    """Offers the terms, and shows the chosen ones until the learner leaves."""
    terms, title = glossary.terms(), t("home.entry.glossary.name")
    buttons = (Button(reference.term_label(term), place, (term.id, term.name)) for place, term in enumerate(terms))
    menu = Choose(tuple(buttons), listed=True)
    while True:
        menu = replace(menu, start=dialog.choose(Prompt(title), menu))
        with suppress(Leave):
            dialog.pause(Prompt(title, reference.term_page(terms[menu.start], dialog.rules)))
