"""``phom learn --list``"""

from tutor.course.index import course
from tutor.files.storage.places import lessons_folder
from tutor.progress.course import CourseProgress
from tutor.session.learn.course_list import course_list
from tutor.text.language import error_text
from tutor.ui.terminal import Terminal


def run(terminal: Terminal, as_json: bool) -> None:
    """Lists the lessons."""
    (entries, broken), progress = course(lessons_folder()), CourseProgress(terminal.store)
    if as_json:
        for entry in entries:
            reached = progress.of_lesson(entry)
            facts = {"id": entry.id, "title": str(entry.title), "exercises": entry.exercises}
            terminal.emit(facts | {"chapter": entry.chapter, "done": reached.done, "stars": reached.stars})
    else:
        terminal.show(course_list(entries, progress), gaps=False)
    for error in broken:
        terminal.complain(error_text(error))
