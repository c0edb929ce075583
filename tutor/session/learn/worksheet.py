"""A lesson's or a puzzle file's questions on paper, with the answers on a sheet of their own."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from tutor.coach.engine.loader import Engine
from tutor.course import forms
from tutor.course.kind import AnyKind
from tutor.course.library import Library
from tutor.course.position import Question
from tutor.course.reading import read_content
from tutor.course.registry import pose
from tutor.course.schema import Exercise, Lesson
from tutor.course.steps import question_of
from tutor.rules.errors import Impossible, PhomError, Reason, because
from tutor.session.blocks import Block, Grid, Para
from tutor.session.documents import Document, Section
from tutor.session.table.positions import example_page, laying_page, position_page
from tutor.text.language import t
from tutor.text.phrases import joined


def question_blocks(question: Question, puzzle: AnyKind) -> list[Block]:
    """A question as it is put, with its cards and any options."""
    form = puzzle.form
    if isinstance(form, forms.LayingTurn):
        page = laying_page(question, form.view, puzzle.labels)
    else:
        page = position_page(question, puzzle.seated, puzzle.labels, puzzle.turns_up)
    said = [Para(str(question.say))] if isinstance(question, Exercise) and question.say else []
    blocks: list[Block] = [*said, *page.blocks, Para(puzzle.question(), "strong")]
    if isinstance(form, forms.Listed):
        blocks.append(Grid(tuple((f"{number}.", str(each)) for number, each in enumerate(form.options, 1))))
    elif isinstance(form, forms.CardForm) and form.pool:
        blocks.append(Para(t("ui.lines.among", cards=form.pool)))
    return blocks


def _questions(path: Path, library: Library) -> tuple[str, Sequence[tuple[Question, tuple[Block, ...]]]]:
    """The file's title, and each question with the example that is shown before it."""
    content = read_content(path)
    if not isinstance(content, Lesson):
        return path.stem, [(each, ()) for each in content.puzzles if not each.retired]
    found = []
    for step in content.steps:
        shown = example_page(replace(step.show, rules=step.show.rules or step.rules)).blocks if step.show else ()
        for part in range(step.exercises):
            if question := question_of(step, part, f"{content.lesson} {step.id} {part}", library, path):
                found.append((question, () if part else shown))
    return str(content.title), found


def worksheet(
    path: Path, library: Library, engine: Engine, warn: Callable[[Reason], None], with_answers: bool = True
) -> Document:
    """The worksheet of this file. A question that cannot be judged here is left out, and ``warn`` is told why."""
    title, questions = _questions(path, library)

    def judged() -> Iterator[tuple[list[Block], str]]:
        for question, shown in questions:
            try:
                puzzle = pose(question, engine)
                then = str(question.then) if isinstance(question, Exercise) and question.then else None
                yield [*shown, *question_blocks(question, puzzle)], joined(puzzle.last_hint(), then)
            except PhomError as error:
                warn(because("question_skipped", why=error.reason))

    if not (pairs := list(enumerate(judged(), 1))):
        raise Impossible(because("no_questions"))
    asked = (Section(t("pages.question", number=number), tuple(blocks), "question") for number, (blocks, _) in pairs)
    answers = Grid(tuple((f"{number}.", answer) for number, (_, answer) in pairs))
    name = Para(t("pages.pupil_name"), "quiet")
    key = [Section(t("pages.answers", title=title), (answers,), "answers")] * with_answers
    return Document(title, (name, *asked, *key))
