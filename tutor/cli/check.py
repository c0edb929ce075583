"""``phom check``"""

import json
import os
from collections.abc import Sequence
from pathlib import Path

from tutor.coach.engine.loader import Engine
from tutor.course.checker import Checker
from tutor.course.library import Library
from tutor.course.schema import json_schema
from tutor.course.strays import strays
from tutor.files.storage.places import lessons_folder, or_own_file, shipped, yaml_files
from tutor.rules.errors import Reason
from tutor.text.language import error_text, fault_text, t
from tutor.ui.terminal import Terminal


def print_schema() -> int:
    print(json.dumps(json_schema(), indent=1))
    return 0


def run(terminal: Terminal, engine: Engine, paths: Sequence[Path], answers: bool) -> int:
    """Checks the files. With no path: the teacher's folder, or if that is empty, the shipped content."""
    files: dict[Path, Path] = {}
    faults = 0
    chosen = [or_own_file(path) for path in paths] or yaml_files(lessons_folder())
    unread = [stray for folder in paths or [lessons_folder()] if os.path.isdir(folder) for stray in strays(folder)]
    for stray in unread:
        terminal.say(error_text(stray))
        # Beside lessons that can be read, a document may well be a hand-out.
        faults += stray.reason.code == "file_misnamed" or not chosen
    if not chosen and not unread:
        terminal.say(t("cli.check.shipped", path=str(lessons_folder())))
        chosen = [shipped("lessons"), shipped("puzzles")]
    for path in chosen:
        found = yaml_files(path) if os.path.isdir(path) else [path]  # Path's raises on a long name.
        if paths and not found:
            terminal.say(f"{path}: {t('reasons.no_content_files')}")
            faults += 1
        files |= {Path(os.path.realpath(file)): file for file in found}
    checker = Checker(Library(lessons_folder()), engine, all_answers=answers)
    unjudged: list[Reason] = []
    for file in files.values():
        with terminal.spinner() as spin:
            spin(t("cli.check.checking", path=file.name))
            found_in_file = checker.check(file)
        for name, answer in found_in_file.answers if answers else ():
            terminal.say(f"{file}: {name}: {answer}")
        for fault in (*found_in_file.faults, *found_in_file.warnings):
            terminal.say(fault_text(fault, str(file)))
        faults += len(found_in_file.faults)
        unjudged += found_in_file.unjudged
    if unjudged:
        terminal.say(t("cli.check.unjudged", count=len(unjudged), why=unjudged[0]))
    terminal.say(t("cli.check.faults" if faults else "cli.check.clean", files=len(files) + len(unread), faults=faults))
    return int(faults > 0)
