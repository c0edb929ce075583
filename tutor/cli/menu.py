"""Plain ``phom``: a menu whose first entry goes on from where the learner stopped."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from tutor.cli import config, enter, hands, pay, practice, puzzle, review, rules
from tutor.cli.sessions import named, run_session, select
from tutor.coach.engine.loader import Engine
from tutor.course.library import Library
from tutor.files.storage.places import lessons_folder
from tutor.progress.learner import Learner, saved_learner
from tutor.progress.mistakes import MOST_COUNTED
from tutor.progress.unfinished import ENTERING, PRACTICE
from tutor.rules.errors import PhomError
from tutor.session import reference
from tutor.session.blocks import Page
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog
from tutor.session.learn import course_map
from tutor.session.learn.course_list import full_title
from tutor.session.prompts import Prompt
from tutor.session.stats import stats_page
from tutor.text import glossary
from tutor.text.language import error_text, language, t
from tutor.ui.terminal import Terminal


class _Item(NamedTuple):
    label: str
    action: Callable[[], object]


def run(terminal: Terminal, engine: Engine) -> None:
    """Shows the menu again and again, until the learner leaves."""
    engine.prepare()
    if not terminal.language_known and not _ask_language(terminal):
        return
    library = Library(lessons_folder())
    while not terminal.closed:
        learner = saved_learner(terminal.warn)
        items = _items(terminal, engine, library, learner)
        terminal.tell(learner.store.notices)
        options = [
            *(named(key, item.label) for key, item in items.items()),
            named("leave", t("cli.menu.leave")),
        ]
        chosen = select(terminal, t("cli.menu.title"), options)
        if chosen not in items:
            return
        try:
            items[chosen].action()
        except PhomError as error:
            terminal.complain(error_text(error))


def _ask_language(terminal: Terminal) -> bool:
    options = [named("vi", "Tiếng Việt"), named("en", "English")]
    chosen = select(terminal, "Ngôn ngữ / Language", options, start=int(language() == "en"), keys="(↑↓, Enter)")
    try:
        if chosen:
            config.change(terminal, "language", chosen)
    except PhomError as error:
        terminal.complain(error_text(error))
    return chosen is not None


def _show_crib(dialog: Dialog) -> None:
    for number, screen in enumerate(reference.crib(dialog.rules), 1):
        dialog.pause(Prompt(t("session.lesson_title", title=t("cli.menu.crib"), step=number, steps=2), Page((screen,))))


def _browse_glossary(dialog: Dialog) -> None:
    terms = enumerate(glossary.terms())
    menu = Choose(tuple(Button(reference.term_label(term), place, (term.id,)) for place, term in terms), listed=True)
    while True:
        menu = replace(menu, start=dialog.choose(Prompt(t("cli.menu.glossary")), menu))
        dialog.pause(Prompt(t("cli.menu.glossary"), reference.term_page(glossary.terms()[menu.start], dialog.rules)))


def _items(terminal: Terminal, engine: Engine, library: Library, learner: Learner) -> dict[str, _Item]:
    def session(work: Callable[[Dialog], None]) -> Callable[[], None]:
        return lambda: run_session(terminal, engine, work, learner, library)

    items: dict[str, _Item] = {}
    latest = learner.course.latest()
    if entry := course_map.next_lesson(library, learner.course):
        label = t("cli.menu.go_on" if latest else "cli.menu.start", title=full_title(entry, library.lessons))
        items["continue"] = _Item(label, session(lambda dialog: course_map.follow_course(dialog, entry)))
    if kept := learner.unfinished.latest_free(PRACTICE):
        resume = {
            "resume": _Item(
                t("cli.menu.resume", number=kept.sitting.hand_number),
                lambda: practice.run(terminal, engine, practice.Request(resume=True)),
            )
        }
        items = items | resume if latest and latest[1] > kept.at else resume | items
    if due := learner.mistakes.count_due():
        items["due"] = _Item(
            t("cli.menu.due", count=f"{due}+" if due == MOST_COUNTED else due),
            lambda: puzzle.run(terminal, engine, due=True),
        )
    items["learn"] = _Item(t("cli.menu.learn"), session(course_map.course_map))
    items["puzzle"] = _Item(t("cli.menu.puzzle"), lambda: puzzle.run(terminal, engine))
    items["practice"] = _Item(t("cli.menu.practice"), lambda: practice.run(terminal, engine, practice.Request()))
    items["real"] = _Item(t("cli.menu.real"), lambda: practice.run(terminal, engine, practice.Request(real=True)))
    half_entered = learner.drafts.latest_free(ENTERING)
    items["enter"] = _Item(
        t("cli.menu.enter_on" if half_entered else "cli.menu.enter"), lambda: enter.run(terminal, engine)
    )
    items["snapshot"] = _Item(t("cli.menu.snapshot"), lambda: enter.run(terminal, engine, snapshot=True))
    items["pay"] = _Item(t("cli.menu.pay"), lambda: pay.run(terminal))
    items["rules"] = _Item(t("cli.menu.rules"), lambda: rules.run(terminal))
    if learner.hands.last():
        items["review"] = _Item(t("cli.menu.review"), lambda: review.run(terminal, engine))
        items["hands"] = _Item(t("cli.menu.hands"), lambda: hands.run(terminal, engine))
    items["crib"] = _Item(t("cli.menu.crib"), session(_show_crib))
    items["glossary"] = _Item(t("cli.menu.glossary"), session(_browse_glossary))
    items["stats"] = _Item(
        t("cli.menu.stats"),
        session(
            lambda dialog: dialog.pause(Prompt(t("cli.menu.stats"), Page(tuple(stats_page(learner, library.lessons)))))
        ),
    )
    items["config"] = _Item(t("cli.menu.settings"), lambda: config.edit(terminal))
    return items
