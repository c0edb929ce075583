"""The course map, and going from one lesson to the next."""

from contextlib import suppress

from tutor.course.checker import require_playable
from tutor.course.index import Entry
from tutor.course.library import Library
from tutor.files.storage.places import is_shipped
from tutor.progress.course import CourseProgress
from tutor.rules.errors import because
from tutor.session.blocks import Para
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog
from tutor.session.learn.course_list import chapter_name, progress_text
from tutor.session.learn.ending import LessonEnding
from tutor.session.learn.lesson import LessonRun
from tutor.session.prompts import Leave, Prompt
from tutor.text.language import error_text, t
from tutor.text.phrases import joined


def next_lesson(library: Library, progress: CourseProgress) -> Entry | None:
    """The lesson to go on with: one that was left half done, or else the next unfinished one in the course."""
    latest, entries = progress.latest(), library.lessons
    start = next((index for index, entry in enumerate(entries) if latest and entry.id == latest[0]), 0)
    if latest and progress.of_lesson(entries[start]).place:
        return entries[start]
    return next((entry for entry in (*entries[start:], *entries[:start]) if not progress.of_lesson(entry).done), None)


def take_lesson(dialog: Dialog, entry: Entry, step: str | None = None) -> LessonEnding:
    """Runs one lesson's steps, and returns its ending, which is not shown yet."""
    if not is_shipped(entry.path):
        for fault in require_playable(entry.path, dialog.library):
            dialog.tell_once(because("at_line", path=entry.path.name, line=fault.line, why=fault.reason))
    dialog.engine.prepare()
    LessonRun(dialog, entry).run(step)
    return LessonEnding(dialog, entry)


def one_lesson(dialog: Dialog, entry: Entry, step: str | None) -> None:
    """Runs one lesson, leaves its closing words on the terminal, and does not go on to the next."""
    try:
        ending = take_lesson(dialog, entry, step)
    except Leave:
        if dialog.learner.store.path:
            dialog.farewell([Para(t("session.lesson_left"))])
        return
    with suppress(Leave):
        ending.show()
    dialog.farewell(ending.blocks())


def follow_course(dialog: Dialog, entry: Entry) -> None:
    """Runs this lesson, and the following ones for as long as the learner likes."""
    entries = dialog.library.lessons
    with suppress(Leave):
        for current, following in zip(
            entries[entries.index(entry) :], [*entries[entries.index(entry) + 1 :], None], strict=True
        ):
            if not take_lesson(dialog, current).show(following):
                return


def course_map(dialog: Dialog) -> None:
    """Offers every lesson, again and again, until the learner leaves."""
    library, progress = dialog.library, dialog.learner.course
    entries = library.lessons
    for error in library.broken[:2]:
        dialog.tell(Para(t("session.broken_lesson", fault=error_text(error).split("\n")[0]), "bad"))
    while True:
        buttons = tuple(
            Button(joined(progress_text(entry, progress), str(entry.title)), entry, (entry.id,), chapter_name(entry))
            for entry in entries
        )
        upcoming = next_lesson(library, progress)
        choose = Choose(buttons, entries.index(upcoming) if upcoming else 0, listed=True)
        with dialog.surviving():
            follow_course(dialog, dialog.choose(Prompt(t("session.course")), choose))
