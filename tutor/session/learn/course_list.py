"""The course as a list, with stars."""

from collections.abc import Sequence
from itertools import groupby

from tutor.course.index import Entry, newcomers_path
from tutor.progress.course import CourseProgress
from tutor.session.blocks import Block, Grid, Para
from tutor.text.language import t
from tutor.text.words import Stars, Words


def chapter_name(entry: Entry) -> str:
    return t(f"words.chapter.{entry.chapter}")


def full_title(entry: Entry, entries: Sequence[Entry]) -> str:
    """A lesson's title. In the first chapter it includes the lesson's number, as in “1 of 8”."""
    path = newcomers_path(entries)
    if entry not in path:
        return str(entry.title)
    number = path.index(entry) + 1
    return t("session.on_the_path", chapter=chapter_name(entry), number=number, count=len(path), title=entry.title)


def short_title(entry: Entry, entries: Sequence[Entry]) -> str | None:
    """A shorter title for a first-chapter lesson, to fit above a hand. None for a lesson of any other chapter."""
    path = newcomers_path(entries)
    if entry not in path:
        return None
    return t("session.path_step", number=path.index(entry) + 1, count=len(path), title=entry.title)


def progress_text(entry: Entry, progress: CourseProgress) -> str:
    """A lesson's stars, and whether it is begun, at a fixed width."""
    reached = progress.of_lesson(entry)
    return Words(Stars(reached.stars, begun=bool(reached.place)), "" if reached.place else " ")


def course_list(entries: Sequence[Entry], progress: CourseProgress) -> list[Block]:
    """Every lesson with its stars and its id, chapter by chapter."""
    blocks: list[Block] = []
    width = max(len(entry.id) for entry in entries)
    for chapter, some in groupby(entries, key=chapter_name):
        rows = tuple((progress_text(entry, progress), entry.id.ljust(width), str(entry.title)) for entry in some)
        blocks += [Para(chapter, "strong"), Grid(rows)]
    return blocks
