"""The commands for teachers: ``new`` and ``check``."""

import json
import os
import re
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tutor.cli.arguments import Start, matching_files, with_home
from tutor.cli.hand_files import open_record
from tutor.course.authoring import free_name, guided_hand_text, write_new
from tutor.course.checker import Checker
from tutor.course.index import own_id
from tutor.course.library import Library
from tutor.course.schema import json_schema
from tutor.course.strays import strays
from tutor.files.storage.places import is_yaml, lessons_folder, or_own_file, shipped, yaml_files
from tutor.notation.folding import fold
from tutor.rules.errors import Reason
from tutor.text.language import error_text, fault_text, t
from tutor.ui.terminal import Terminal


def new(
    terminal: Terminal, name: Annotated[str | None, Argument(metavar="[NAME]")] = None, start: Start = None
) -> None:
    record = open_record(terminal, start)[0] if start else None
    if record and not name:
        name = free_name(t("review.file.hand_stem"), lessons_folder(), Library(lessons_folder()))
    path = with_home(Path(name := name or "my-lesson")) or Path(name)
    lesson = re.sub("[^a-z0-9]+", "-", fold(path.stem if is_yaml(path) else path.name)).strip("-") or "my-lesson"
    if not is_yaml(path):  # A bare name goes into the teacher's folder.
        path = (path.parent if path.name and name != path.name else lessons_folder()) / f"{lesson}.yaml"
    lesson = own_id(lesson)
    text = guided_hand_text(record, record.learner or 0, lesson) if record else t("cli.new.template", lesson=lesson)
    write_new(path, text)
    terminal.say(t("cli.new.written", path=str(path)))


def check(
    terminal: Terminal,
    paths: Annotated[list[Path] | None, Argument(metavar="[PATH...]", callback=matching_files)] = None,
    answers: Annotated[bool, Option("--answers")] = False,
    schema: Annotated[bool, Option("--schema")] = False,
) -> int:
    if schema:
        print(json.dumps(json_schema(), indent=1))
        return 0
    files: dict[Path, Path] = {}
    faults = 0
    chosen = [or_own_file(path) for path in paths or ()] or yaml_files(lessons_folder())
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
    checker = Checker(Library(lessons_folder()), terminal.engine, all_answers=answers)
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
