"""A pupil's exported progress, as data and as a page."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime

from tutor.course.kind import AnyKind
from tutor.course.library import Library
from tutor.course.reading import read_lesson
from tutor.course.registry import pose
from tutor.course.schema import Exercise, Step
from tutor.notation.folding import excerpt, fold, tidy
from tutor.progress.learner import Learner
from tutor.progress.results import LessonResult, QuestionResult, lesson_results, puzzle_results
from tutor.rules.errors import PhomError
from tutor.session.blocks import Block, Para
from tutor.session.learn.hand_step import TEST_KIND
from tutor.session.play.slips import slip_text
from tutor.session.stats import play_blocks, puzzle_blocks, stats_data
from tutor.text.language import t
from tutor.text.phrases import joined
from tutor.text.words import Stars, Words, written

_PUZZLES_SHOWN = 20


def pupil_data(pupil: Learner, library: Library) -> dict[str, object]:
    """What ``phom stats EXPORT --json`` prints."""
    lessons = [
        {
            "id": each.entry.id,
            "title": str(each.entry.title),
            "done": each.progress.done,
            "stars": each.progress.stars,
            "step": each.progress.place and each.progress.place.step,
            "at": None if each.at is None else _time(each.at).isoformat(timespec="seconds"),
            "questions": [question._asdict() for question in each.questions],
        }
        for each in lesson_results(pupil, library.lessons)
    ]
    return stats_data(pupil) | {"lessons": lessons, "puzzles": [each._asdict() for each in puzzle_results(pupil)]}


def pupil_page(pupil: Learner, library: Library) -> list[Block]:
    """A teacher's report: the questions missed in each lesson, the written puzzles missed, and overall statistics."""
    blocks = [block for result in lesson_results(pupil, library.lessons) for block in _lesson(result, library)]
    blocks = blocks or [Para(t("stats.pupil.no_lessons"))]
    if missed := [each for each in puzzle_results(pupil) if not each.clean]:
        shown = missed[-_PUZZLES_SHOWN:]
        blocks.append(Para(t("stats.pupil.puzzles", shown=len(shown), count=len(missed)), "strong"))
        blocks += [_question(each, library.puzzles.get(fold(each.id))) for each in shown]
    return [*blocks, *puzzle_blocks(pupil), *play_blocks(pupil)]


def _time(at: float) -> datetime:
    return datetime.fromtimestamp(at).astimezone()


def _lesson(result: LessonResult, library: Library) -> Iterator[Block]:
    entry, progress, questions = result.entry, result.progress, result.questions
    if result.at is None:
        state = t("stats.pupil.not_begun")
    elif progress.done:
        state = t("stats.pupil.done", stars=Words(Stars(progress.stars)))
    else:
        state = t("stats.pupil.stopped", step=excerpt(progress.place.step if progress.place else ""))
    facts = [str(entry.title), state, *([] if result.at is None else [t("real.when", at=_time(result.at))])]
    if questions:
        facts.append(t("stats.pupil.clean", clean=sum(each.clean for each in questions), count=len(questions)))
    yield Para(Words(" · ").join(facts), "strong")
    missed = [each for each in questions if each.wrong or not each.clean]
    steps = _steps(result, library) if missed else {}
    yield from (_question(each, steps.get(each.id)) for each in missed)


def _steps(result: LessonResult, library: Library) -> Mapping[str, Exercise]:
    """The lesson's steps by id. A step that refers to a puzzle is replaced by that puzzle."""
    with suppress(PhomError):
        steps = read_lesson(result.entry.path).steps if result.known else ()
        return {step.id: library.puzzle(step.use, result.entry.path) if step.use else step for step in steps}
    return {}


def _question(result: QuestionResult, exercise: Exercise | None) -> Para:
    said = (slip_text(each) if result.kind == TEST_KIND else written(tidy(each)) for each in result.wrong)
    wrong = [Words("“", text, "”", f" × {count}" * (count > 1)) for text, count in Counter(said).items()]
    puzzle = _posed(exercise)
    words = (exercise and exercise.say) or (puzzle and puzzle.question())
    asked = written(excerpt(str(words))) if words else result.kind
    asked = t("stats.pupil.drill", kind=result.kind) if isinstance(exercise, Step) and exercise.generate else asked
    end = "solved" if result.solved else "gave_up" if result.gave_up else "unsolved"
    return Para(
        joined(
            t("stats.pupil.question", id=excerpt(result.id), asked=asked),
            t("stats.pupil.wrong", answers=wrong) if wrong else None,
            t(f"stats.pupil.{'hinted' if result.solved and not (wrong or result.gave_up) else end}"),
            t("stats.pupil.right", answer=puzzle.answer_text()) if wrong and puzzle and not puzzle.by_coach else None,
        )
    )


def _posed(exercise: Exercise | None) -> AnyKind | None:
    with suppress(PhomError):  # A drill or a hand has no one question.
        return pose(exercise) if exercise else None
    return None
