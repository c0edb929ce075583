"""Makes files for a teacher from a played hand: a puzzle from one decision, or a lesson that replays the hand."""

import os
import random
from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from pathlib import Path

from tutor.course.library import Library
from tutor.course.position import Question
from tutor.files.faults import bad_file
from tutor.files.hands.record_files import AnyRecord
from tutor.files.hands.records import Record
from tutor.files.hands.seat_records import SeatRecord
from tutor.files.storage import disk
from tutor.files.yaml.reader import to_yaml
from tutor.files.yaml.values import FORMAT_VERSION
from tutor.notation.folding import fold
from tutor.rules.completion import completed_deal
from tutor.rules.errors import Impossible
from tutor.text.language import t

_EMPTY_KEYS = ("say", "then")


def puzzle_text(question: Question, name: str, theme: str | None = None) -> str:
    """A puzzle file with this one question, and empty keys for the teacher's words."""
    data = question.data()
    if question.record:
        data["record"] = _nested(question.record)
    puzzle = {"id": name, "say": None, "ask": data.pop("ask"), **({"themes": [theme]} if theme else {}), **data}
    return _file([t("review.file.puzzle")], {"puzzles": [puzzle | {"then": None}]})


def guided_hand_text(record: AnyRecord, seat: int, name: str) -> str:
    """The YAML of a lesson that replays the hand from this seat. Raises ``Impossible`` if no full deal fits it."""
    whole = _with_every_card(record)
    end = whole.replay()[-1]
    moves = [{"move": str(move), "say": None} if mover == seat else str(move) for mover, move in end.table.history]
    play = _nested(replace(whole.up_to(0), names=record.names, learner=seat)) | {"moves": moves}
    notes = [t("review.file.guided"), *([t("review.file.made_up")] if whole is not record else [])]
    told = end if whole is record else record.replay()[-1]
    notes += [t("review.file.ends_otherwise")] if told.outcome and told.chips != end.chips else []
    step = {"id": "hand", "say": None, "play": play, "then": None}
    return _file(notes, {"lesson": name, "title": t("review.file.title", name=name), "steps": [step]})


def _nested(record: AnyRecord) -> dict[str, object]:
    return {key: value for key, value in record.data().items() if key != "phom"}


def _with_every_card(record: AnyRecord) -> Record:
    if not isinstance(record, SeatRecord):
        return record
    games = record.replay()
    try:
        dealt = completed_deal(games, random.Random(0))
    except Impossible:  # Points from memory need not add up to what the unseen cards hold.
        dealt = completed_deal(replace(record, left=()).replay(), random.Random(0))
    return Record.of_deal(dealt).with_moves(played.move for played in games[-1].table.history)


def _file(notes: Iterable[str], content: dict[str, object]) -> str:
    text = to_yaml({"phom": FORMAT_VERSION, **content})
    for key in _EMPTY_KEYS:
        text = text.replace(f" {key}: null\n", f" {key}:\n")
    return "".join(f"# {note}\n" for note in notes) + text


def free_name(stem: str, folder: Path, library: Library) -> str:
    """The first of ``STEM-1``, ``STEM-2`` and so on that no file in the folder, no lesson and no puzzle uses."""
    taken = {*library.puzzles, *(fold(entry.id) for entry in library.lessons)}
    names = (f"{stem}-{number}" for number in count(1))
    return next(name for name in names if fold(name) not in taken and not os.path.lexists(folder / f"{name}.yaml"))


def write_new(path: Path, text: str) -> None:
    """Writes a file and its folder. Raises ``BadFile`` if that fails, or the file is there already."""
    with disk.naming(path):
        if os.path.lexists(path):
            raise bad_file("file_exists")
        path.parent.mkdir(parents=True, exist_ok=True)
        disk.write_text(path, text)
