"""``phom stats`` on pupils' exports: one, several, or a folder."""

from collections.abc import Sequence
from pathlib import Path

from tutor.cli.reporting import report
from tutor.course.library import Library
from tutor.files.faults import BadFile
from tutor.files.spreadsheets import write_csv
from tutor.files.storage.places import lessons_folder
from tutor.progress.pupils import Pupil, export_files, read_pupil
from tutor.session.blocks import Para
from tutor.session.classroom.pupil import pupil_data, pupil_page
from tutor.session.classroom.whole_class import ClassReport
from tutor.session.documents import Document, flattened
from tutor.text.language import LANGUAGES, error_text, t, template
from tutor.ui.terminal import Terminal


def report_on(terminal: Terminal, given: Sequence[Path], json: bool, csv: Path | None, html: Path | None) -> int:
    """Reports on the exports. A bad one among several is named, and gives the exit status 1."""
    paths, library = export_files(given), Library(lessons_folder())
    is_one = len(paths) == 1 and paths == list(given)
    if json and not is_one:
        return report(terminal, paths, lambda path: pupil_data(read_pupil(path), library), as_json=True)
    pupils: list[Pupil] = []
    faults, twice = [], []
    for path in paths:
        try:
            pupil = read_pupil(path)
        except BadFile as error:
            if is_one:
                raise
            faults.append(error_text(error))
            continue
        if first := next(filter(pupil.is_a_copy_of, pupils), None):
            twice.append(t("stats.class.twice", path=path.name, first=first.path.name))
        else:
            pupils.append(pupil)
    if json:
        terminal.emit(pupil_data(pupils[0], library))
    elif pupils:
        whole = ClassReport(pupils, library)
        document = (
            Document(pupils[0].name, tuple(pupil_page(pupils[0].learner, library)))
            if is_one
            else whole.document([*faults, *twice] if html else twice)
        )
        if csv:
            headers = [
                ",".join(template(f"stats.class.column.{key}", each) for key in ("name", "file")) for each in LANGUAGES
            ]
            write_csv(csv, whole.rows(), headers)
            terminal.say(t("real.written", path=str(csv)))
        if html:
            terminal.save_page(document, html)
        if not (csv or html):
            terminal.show([*flattened(document), *[Para(t("stats.class.usage"), "quiet")] * (not is_one)], not is_one)
    for fault in faults:
        terminal.complain(fault)
    return int(bool(faults))
