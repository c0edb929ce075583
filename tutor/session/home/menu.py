"""The home screen: it shows the learner's progress, suggests what to do next, and opens every other activity."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date

from tutor.course.index import FIRST_CHAPTER, newcomers_path
from tutor.course.library import Library
from tutor.notation.card_reader import read_row
from tutor.notation.choices import NO, YES
from tutor.progress.level import level_now
from tutor.progress.mistakes import MOST_COUNTED
from tutor.progress.transfer import holds_progress
from tutor.progress.unfinished import ENTERING, PRACTICE
from tutor.session.blocks import Page, Para
from tutor.session.controls import Button, Menu
from tutor.session.dialog import Dialog
from tutor.session.evening.settling import settle_hands
from tutor.session.home import activities
from tutor.session.home.progress import show_progress
from tutor.session.home.settings import ask_language, edit_settings
from tutor.session.house.sets import manage_sets
from tutor.session.learn import course_map
from tutor.session.learn.course_list import full_title
from tutor.session.prompts import Leave, Prompt
from tutor.session.real.entering import enter_hand
from tutor.session.real.past import browse_past
from tutor.session.real.snapshot import ask_snapshot
from tutor.session.standing import grade_name
from tutor.session.train import puzzles
from tutor.session.train.placement import placement
from tutor.session.train.playbook import browse_playbook
from tutor.session.train.quick_sight import quick_sight
from tutor.session.train.today import open_plan, plan_parts, today
from tutor.text.language import t

Activity = Callable[[Dialog], object]

GROUPS: dict[str, dict[str, Activity | None]] = {
    "learn": {
        "today": today,
        "learn": course_map.course_map,
        "due": puzzles.due_puzzles,
        "placement": placement,
        "stats": show_progress,
    },
    "train": {
        "puzzle": puzzles.chosen_puzzles,
        "reading": lambda dialog: puzzles.chosen_puzzles(dialog, "doc-bai"),
        "quick": quick_sight,
        "practice": activities.play,
        "real": lambda dialog: activities.play(dialog, real=True),
    },
    "table": {
        "pay": lambda dialog: settle_hands(dialog, dialog.settings.rules),
        "enter": lambda dialog: enter_hand(dialog, dialog.settings.rules),
        "snapshot": lambda dialog: ask_snapshot(dialog, dialog.settings.rules),
        "hands": browse_past,
        "rules": manage_sets,
    },
    "look_up": {
        "playbook": browse_playbook,
        "crib": activities.show_crib,
        "glossary": activities.browse_glossary,
        "config": edit_settings,
        "leave": None,
    },
}
_CARDS = read_row("9h 10h Jh 7s 7d 7c")


def home(dialog: Dialog, language_known: bool = True) -> None:
    """Shows the home screen, and comes back to it after each activity, until the learner leaves."""
    dialog.from_home, place, suggested = True, 0, ""
    dialog.engine.prepare()
    if not language_known:
        ask_language(dialog)
    while True:
        dialog.library = Library(dialog.library.own_folder)  # A review may have saved a lesson.
        first, *_ = on_top = _first_question(dialog) or [_next_thing(dialog)]
        menu = Menu((*on_top, *_entries(dialog)), place if first.label == suggested else 0, cards=_CARDS)
        page = Page((Para(t("home.first.question")),)) if len(on_top) > 1 else _standing(dialog)
        if (activity := dialog.choose(Prompt(t("home.title"), page), menu)) is None:
            return
        place, suggested = [button.value for button in menu.buttons].index(activity), first.label
        with dialog.surviving(), suppress(Leave):
            activity(dialog)


def _lesson_counts(dialog: Dialog) -> dict[str, int]:
    reached = list(map(dialog.learner.course.of_lesson, dialog.library.lessons))
    return {
        "done": sum(each.done for each in reached),
        "count": len(reached),
        "stars": sum(each.stars for each in reached),
    }


def _standing(dialog: Dialog) -> Page:
    """The progress shown at home: the run of days, the level and the lessons done, or a welcome if there is none."""
    lessons, level, days = (
        _lesson_counts(dialog),
        level_now(dialog.learner.hands),
        dialog.learner.days.streak(date.today()),
    )
    tallies = dialog.learner.hands.tallies()
    lines = [t("home.streak", days=days)] if days else []
    if level and level.enough:
        lines.append(t("home.level", grade=grade_name(level)))
    elif played := tallies["hands_played"]:
        lines.append(t("home.hands", won=tallies["won"], played=played))
    lines += [t("home.lessons", **lessons)] if lessons["done"] else []
    return Page(tuple(map(Para, lines or [t("home.welcome_regular" if _is_past_the_path(dialog) else "home.welcome")])))


def _is_past_the_path(dialog: Dialog) -> bool:
    """Whether the learner knows the rules: they have finished the first chapter, or the placement says so."""
    done = (dialog.learner.course.of_lesson(each).done for each in newcomers_path(dialog.library.lessons))
    return dialog.learner.days.start() == "placed" or all(done) or bool(dialog.learner.days.days_done(date.today()))


def _entries(dialog: Dialog) -> Iterator[Button[Activity | None]]:
    due, lessons = dialog.learner.mistakes.count_due(), _lesson_counts(dialog)
    counts = {"learn": "{done}/{count}".format(**lessons), "due": due and f"({due}{'+' * (due == MOST_COUNTED)})"}
    for group, activities_by_key in GROUPS.items():
        for key, activity in activities_by_key.items():
            name, about = t(f"home.entry.{key}.name"), t(f"home.entry.{key}.about")
            label = f"{name} {counts[key]}" if counts.get(key) else name
            yield Button(label, activity, (key, name), t(f"home.group.{group}"), about=about)


def _first_question(dialog: Dialog) -> list[Button[Activity | None]]:
    """On the first run, the two answers to whether the learner has played before; after that, none."""
    learner = dialog.learner
    if learner.days.start() or holds_progress(learner.store):
        return []

    def begin(dialog: Dialog) -> None:
        learner.days.note_start("newcomer")
        course_map.follow_course(dialog, dialog.library.lessons[0])

    return [
        Button(t("home.first.no"), begin, (*NO, "continue"), about=t("home.next.start.about")),
        Button(t("home.first.yes"), placement, YES, about=t("home.next.placement.about")),
    ]


def _next_thing(dialog: Dialog) -> Button[Activity | None]:
    """The button for what to do next: the day's training, else something unfinished, mistakes, a lesson or a hand."""
    learner, library = dialog.learner, dialog.library

    def button(key: str, activity: Activity, **details: object) -> Button[Activity | None]:
        return Button(t(f"home.next.{key}.name", **details), activity, ("continue",), about=t(f"home.next.{key}.about"))

    if _is_past_the_path(dialog) and not learner.days.is_done(date.today()):
        plan = open_plan(learner, date.today())
        return button("today_on" if plan.done else "today", today, parts=" · ".join(plan_parts(plan, briefly=True)))
    if learner.days.start() == "regular" and not (learner.course.latest() or learner.hands.latest()):
        return button("placement", placement)
    latest, lesson = learner.course.latest(), course_map.next_lesson(library, learner.course)
    half_done: list[tuple[float, Button[Activity | None]]] = []
    if (kept := learner.unfinished.latest_free(PRACTICE)) and not kept[1].between_hands:
        key = "resume_real" if kept[1].real else "resume"
        half_done.append((kept[0].saved_at, button(key, activities.resume, number=kept[1].hand_number)))
    if draft := learner.drafts.latest_free(ENTERING):
        go_on = button("enter", lambda dialog: enter_hand(dialog, dialog.rules, resume=True))
        half_done.append((draft[0].saved_at, go_on))
    due, studying = learner.mistakes.count_due(), None
    if lesson and (latest or learner.days.start() != "placed"):
        title = full_title(lesson, library.lessons)
        studying = button(
            "go_on" if latest else "start", lambda dialog: course_map.follow_course(dialog, lesson), title=title
        )
        if latest and (lesson.chapter == FIRST_CHAPTER or learner.course.of_lesson(lesson).place):
            half_done.append((latest[1], studying))
    if half_done:
        return max(half_done, key=lambda each: each[0])[1]
    return button("due", puzzles.due_puzzles, count=due) if due else studying or button("play", activities.play)
