"""``phom new``"""

import os
import re
from pathlib import Path

from tutor.cli.arguments import with_home
from tutor.course.index import own_id
from tutor.files.faults import bad_file
from tutor.files.storage import disk
from tutor.files.storage.places import is_yaml, lessons_folder
from tutor.notation.folding import fold
from tutor.text.language import t
from tutor.ui.terminal import Terminal


def run(terminal: Terminal, name: str | None) -> None:
    """Writes a lesson to start from. A bare name goes into the teacher's folder, and a path is taken as one."""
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
    with disk.naming(path):
        if os.path.lexists(path):
            raise bad_file("file_exists")
        path.parent.mkdir(parents=True, exist_ok=True)
        disk.write_text(path, t("cli.new.template", lesson=own_id(lesson)))
    terminal.say(t("cli.new.written", path=str(path)))
