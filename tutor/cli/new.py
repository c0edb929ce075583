"""``phom new``"""

import re
from pathlib import Path

from tutor.cli.arguments import with_home
from tutor.cli.hand_files import open_record
from tutor.course.authoring import free_name, guided_hand_text, write_new
from tutor.course.index import own_id
from tutor.course.library import Library
from tutor.files.storage.places import is_yaml, lessons_folder
from tutor.notation.folding import fold
from tutor.text.language import t
from tutor.ui.terminal import Terminal


def run(terminal: Terminal, name: str | None, start: Path | None = None) -> None:
    """Writes a lesson to start from, or with ``start`` that record as a guided hand.

    A bare name goes into the teacher's folder, and a path is taken as one.
    """
    record = open_record(terminal, start)[0] if start else None
    if record and not name:
        name = free_name(t("review.file.hand_stem"), lessons_folder(), Library(lessons_folder()))
    name = name or "my-lesson"
    given = with_home(Path(name)) or Path(name)
    has_suffix = is_yaml(given)
    lesson = re.sub("[^a-z0-9]+", "-", fold(given.stem if has_suffix else given.name)).strip("-") or "my-lesson"
    if has_suffix:
        path = given
    else:
        path = (
            given.with_name(f"{lesson}.yaml")
            if given.name and name != given.name
            else lessons_folder() / f"{lesson}.yaml"
        )
    lesson = own_id(lesson)
    write_new(
        path, guided_hand_text(record, record.learner or 0, lesson) if record else t("cli.new.template", lesson=lesson)
    )
    terminal.say(t("cli.new.written", path=str(path)))
