"""A pupil's exported progress, as data and as a page."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import datetime

from tutor.course.kind import AnyKind
from tutor.course.library import Library
from tutor.course.position import Question
from tutor.course.reading import read_lesson
from tutor.course.registry import pose
from tutor.course.schema import Exercise, Step
from tutor.notation.folding import excerpt, fold, tidy
from tutor.progress.learner import Learner
from tutor.progress.pupils import Pupil
from tutor.progress.results import GAVE_UP, LessonResult, Missed, QuestionResult, lesson_results, puzzle_results
from tutor.rules.errors import PhomError
from tutor.session.blocks import Block, Para
from tutor.session.learn.hand_step import TEST_KIND
from tutor.session.learn.worksheet import question_blocks
from tutor.session.play.slips import slip_text
from tutor.session.stats import play_blocks, puzzle_blocks, stats_data
from tutor.text.language import t
from tutor.text.phrases import joined
from tutor.text.words import Stars, Words, written

_PUZZLES_SHOWN, _HANDS_SHOWN = 20, 3


def pupil_data(pupil: Pupil, library: Library) -> dict[str, object]:
    """What ``phom stats EXPORT --json`` prints."""
    lessons = [
        {
            "id": each.entry.id,
            "title": str(each.entry.title),
            "done": each.progress.done,
            "stars": each.progress.stars,
            "step": each.progress.place and each.progress.place.step,
            "at": None if each.at is None else _time(each.at).isoformat(timespec="seconds"),
            "questions": list(map(_question_data, each.questions)),
        }
        for each in lesson_results(pupil.learner, library.lessons)
    ]
    puzzles = list(map(_question_data, puzzle_results(pupil.learner)))
    return {"name": pupil.name} | stats_data(pupil.learner) | {"lessons": lessons, "puzzles": puzzles}


def _question_data(result: QuestionResult) -> dict[str, object]:
    missed = [{"question": each.question.data(), "answer": each.answer} for each in result.missed]
    return result._asdict() | {"missed": missed}


def pupil_page(pupil: Learner, library: Library) -> list[Block]:
    """A teacher's report: the questions missed in each lesson, the written puzzles missed, and overall statistics."""
    blocks = [block for result in lesson_results(pupil, library.lessons) for block in _lesson(result, library)]
    blocks = blocks or [Para(t("stats.pupil.no_lessons"))]
    if missed := [each for each in puzzle_results(pupil) if not each.clean]:
        shown = missed[-_PUZZLES_SHOWN:]
        blocks.append(Para(t("stats.pupil.puzzles", shown=len(shown), count=len(missed)), "strong"))
        blocks += [_question(each, library.puzzles.get(fold(each.id))) for each in shown]
    has_more = any(pupil.hands.tallies().values()) or pupil.hands.reviewed(1)  # One lesson's export has none.
    return [*blocks, *puzzle_blocks(pupil), *play_blocks(pupil)] if has_more else blocks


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
    if marks := result.marks or [each.clean for each in questions]:
        facts.append(t("stats.pupil.clean", clean=sum(marks), count=len(marks)))
    yield Para(Words(" · ").join(facts), "strong")
    missed = [each for each in questions if each.wrong or not each.clean]
    steps = steps_of(result, library) if missed else {}
    for each in missed:
        yield _question(each, step := steps.get(each.id))
        for hand in each.missed[:_HANDS_SHOWN] if as_asked(step, [each]) is not step or is_drill(step) else ():
            yield from missed_blocks(hand)


def missed_blocks(missed: Missed, name: str = "") -> Iterator[Block]:
    """The cards of a question that was missed, with the answer given and the right one."""
    if puzzle := posed(missed.question):
        yield from question_blocks(missed.question, puzzle)
        given = t("stats.pupil.wrong", answers=written(tidy(missed.answer)))
        given = t("stats.pupil.gave_up") if missed.answer == GAVE_UP else given
        yield Para(joined(name and f"{name}:", given, right_answer_text(puzzle)))


def is_drill(exercise: Exercise | None) -> bool:
    return isinstance(exercise, Step) and bool(exercise.generate)


def as_asked(exercise: Exercise | None, results: Iterable[QuestionResult]) -> Question | None:
    """The teacher's question; or the one that was put to the pupils, if the file is missing or was edited since."""
    kept = next((each.question for result in results for each in result.missed), None)
    is_current = exercise and (not kept or is_drill(exercise) or kept.data() == exercise.data())
    return exercise if is_current else kept


def wrong_answers(result: QuestionResult) -> list[str]:
    return [slip_text(each) if result.kind == TEST_KIND else written(tidy(each)) for each in result.wrong]


def right_answer_text(puzzle: AnyKind) -> str | None:
    """The right answer, unless it takes the coach to find it."""
    return None if puzzle.by_coach else t("stats.pupil.right", answer=puzzle.answer_text())


def steps_of(result: LessonResult, library: Library) -> Mapping[str, Exercise]:
    """The lesson's steps by id. A step that refers to a puzzle is replaced by that puzzle."""
    with suppress(PhomError):
        steps = read_lesson(result.entry.path).steps if result.known else ()
        return {step.id: library.puzzle(step.use, result.entry.path) if step.use else step for step in steps}
    return {}


def _question(result: QuestionResult, exercise: Exercise | None) -> Para:
    wrong = [
        Words("“", text, "”", f" × {count}" * (count > 1)) for text, count in Counter(wrong_answers(result)).items()
    ]
    question = as_asked(exercise, [result])
    puzzle = posed(question)
    words = (isinstance(question, Exercise) and question.say) or (puzzle and puzzle.question())
    asked = str(words) if words else result.kind
    asked = t("stats.pupil.drill", kind=result.kind) if is_drill(exercise) else asked
    end = "solved" if result.solved else "gave_up" if result.gave_up else "unsolved"
    return Para(
        joined(
            t("stats.pupil.question", id=excerpt(result.id), asked=asked),
            t("stats.pupil.wrong", answers=wrong) if wrong else None,
            t(f"stats.pupil.{'hinted' if result.solved and not (wrong or result.gave_up) else end}"),
            right_answer_text(puzzle) if (wrong or result.gave_up) and puzzle else None,
        )
    )


def posed(exercise: Question | None) -> AnyKind | None:
    with suppress(PhomError):  # A drill or a hand has no one question.
        return pose(exercise) if exercise else None
    return None
