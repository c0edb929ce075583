"""The home screen: it shows the learner's progress, suggests what to do next, and opens every other activity."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from tutor.course.index import FIRST_CHAPTER
from tutor.course.library import Library
from tutor.notation.card_reader import read_row
from tutor.progress.mistakes import MOST_COUNTED
from tutor.progress.unfinished import ENTERING, PRACTICE
from tutor.session.blocks import Page, Para
from tutor.session.controls import Button, Menu
from tutor.session.dialog import Dialog
from tutor.session.home import activities
from tutor.session.home.settings import ask_language, edit_settings
from tutor.session.house.sets import manage_sets
from tutor.session.learn import course_map, puzzles
from tutor.session.learn.course_list import full_title
from tutor.session.playbook import browse_playbook
from tutor.session.prompts import Leave, Prompt
from tutor.session.real.entering import enter_hand
from tutor.session.real.past import browse_past
from tutor.session.real.settling import settle_hands
from tutor.session.real.snapshot import ask_snapshot
from tutor.text.language import t

Activity = Callable[[Dialog], object]

GROUPS: dict[str, dict[str, Activity | None]] = {
    "learn": {"learn": course_map.course_map, "due": puzzles.due_puzzles},
    "train": {
        "puzzle": puzzles.chosen_puzzles,
        "practice": activities.play,
        "real": lambda dialog: activities.play(dialog, real=True),
        "hands": browse_past,
        "stats": activities.show_progress,
    },
    "table": {
        "pay": lambda dialog: settle_hands(dialog, dialog.settings.rules),
        "enter": lambda dialog: enter_hand(dialog, dialog.settings.rules),
        "snapshot": lambda dialog: ask_snapshot(dialog, dialog.settings.rules),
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
        first = _next_thing(dialog)
        menu = Menu((first, *_entries(dialog)), place if first.label == suggested else 0, cards=_CARDS)
        if (activity := dialog.choose(Prompt(t("home.title"), _standing(dialog)), menu)) is None:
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
    """The progress shown at home: lessons done, puzzle rating and hands won, or a welcome if there is none yet."""
    lessons, skill, tallies = _lesson_counts(dialog), dialog.learner.skills.overall(), dialog.learner.hands.tallies()
    lines = [t("home.lessons", **lessons)] if lessons["done"] else []
    lines += [t("home.rating", rating=round(skill.rating))] if skill.tries else []
    lines += [t("home.hands", won=tallies["won"], played=played)] if (played := tallies["hands_played"]) else []
    return Page(tuple(map(Para, lines or [t("home.welcome")])))


def _entries(dialog: Dialog) -> Iterator[Button[Activity | None]]:
    due, lessons = dialog.learner.mistakes.count_due(), _lesson_counts(dialog)
    counts = {"learn": "{done}/{count}".format(**lessons), "due": due and f"({due}{'+' * (due == MOST_COUNTED)})"}
    for group, activities_by_key in GROUPS.items():
        for key, activity in activities_by_key.items():
            name, about = t(f"home.entry.{key}.name"), t(f"home.entry.{key}.about")
            label = f"{name} {counts[key]}" if counts.get(key) else name
            yield Button(label, activity, (key, name), t(f"home.group.{group}"), about=about)


def _next_thing(dialog: Dialog) -> Button[Activity | None]:
    """The button for what to do next: whatever was last left unfinished, else due mistakes, a lesson or a hand."""
    learner, library = dialog.learner, dialog.library

    def button(key: str, activity: Activity, **details: object) -> Button[Activity | None]:
        return Button(t(f"home.next.{key}.name", **details), activity, ("continue",), about=t(f"home.next.{key}.about"))

    latest, lesson = learner.course.latest(), course_map.next_lesson(library, learner.course)
    half_done: list[tuple[float, Button[Activity | None]]] = []
    if (kept := learner.unfinished.latest_free(PRACTICE)) and not kept[1].between_hands:
        key = "resume_real" if kept[1].real else "resume"
        half_done.append((kept[0].saved_at, button(key, activities.resume, number=kept[1].hand_number)))
    if draft := learner.drafts.latest_free(ENTERING):
        go_on = button("enter", lambda dialog: enter_hand(dialog, dialog.rules, resume=True))
        half_done.append((draft[0].saved_at, go_on))
    due, studying = learner.mistakes.count_due(), None
    if lesson:
        title = full_title(lesson, library.lessons)
        studying = button(
            "go_on" if latest else "start", lambda dialog: course_map.follow_course(dialog, lesson), title=title
        )
        if latest and (lesson.chapter == FIRST_CHAPTER or learner.course.of_lesson(lesson).place):
            half_done.append((latest[1], studying))
    if half_done:
        return max(half_done, key=lambda each: each[0])[1]
    return button("due", puzzles.due_puzzles, count=due) if due else studying or button("play", activities.play)
