"""A class at a glance: pupils against lessons, and the questions that most got wrong."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from tutor.course.index import Entry
from tutor.course.kind import AnyKind
from tutor.course.library import Library
from tutor.course.schema import Exercise
from tutor.notation.folding import excerpt, fold
from tutor.progress.level import level_now
from tutor.progress.pupils import Pupil
from tutor.progress.results import LessonResult, QuestionResult, lesson_results, puzzle_results
from tutor.rules.errors import PhomError
from tutor.session.blocks import Block, Grid, Para
from tutor.session.classroom.pupil import (
    as_asked,
    is_drill,
    missed_blocks,
    posed,
    right_answer_text,
    steps_of,
    wrong_answers,
)
from tutor.session.documents import Document, Section
from tutor.session.learn.worksheet import question_blocks
from tutor.text.language import t
from tutor.text.phrases import joined
from tutor.text.words import Stars, Words

_LESSONS_A_TABLE, _TITLES_FIT = 5, 2
_QUESTIONS_SHOWN, _HANDS_SHOWN, _ANSWERS_SHOWN = 5, 2, 6


class _Asked(NamedTuple):
    """One question, with each pupil's result at it."""

    place: str
    exercise: Exercise | None
    results: Mapping[str, QuestionResult]

    @property
    def missed(self) -> dict[str, QuestionResult]:
        return {name: each for name, each in self.results.items() if each.wrong or each.gave_up}


class ClassReport:
    """Several pupils' exports, side by side. Two with one name are told apart by their files."""

    def __init__(self, pupils: Sequence[Pupil], library: Library) -> None:
        self.library = library
        names, files = Counter(each.name for each in pupils), Counter(each.path.name for each in pupils)
        labelled = {
            each.name
            if names[each.name] == 1
            else f"{each.name} ({each.path.name if files[each.path.name] == 1 else each.path})": each
            for each in pupils
        }
        self.pupils = dict(sorted(labelled.items(), key=lambda each: fold(each[0])))
        self.results = {
            name: {each.entry.id: each for each in lesson_results(pupil.learner, library.lessons)}
            for name, pupil in self.pupils.items()
        }
        opened = {key: each.entry for own in self.results.values() for key, each in own.items() if each.at is not None}
        order = {entry.id: place for place, entry in enumerate(library.lessons)}
        self.lessons = sorted(opened.values(), key=lambda entry: order.get(entry.id, len(order)))

    def document(self, left_out: Sequence[str] = ()) -> Document:
        """The report. ``left_out`` says which files are not in it, and why."""
        missed = tuple(self._most_missed())
        notes = (Para(each, "bad") for each in left_out)
        hardest = [Section(t("stats.class.hardest"), missed)] if missed else []
        return Document(t("stats.class.title", count=len(self.pupils)), (*notes, *self._tables(), *hardest))

    def rows(self) -> list[list[object]]:
        """A header and a row for each pupil, for a spreadsheet. A lesson has its stars: 0 if begun, empty if not."""
        header = [
            t(f"stats.class.column.{key}") for key in ("name", "file", "done", "stars", "right", "asked", "level")
        ]
        rows: list[list[object]] = [[*header, *(str(entry.title) for entry in self.lessons)]]
        for name, pupil in self.pupils.items():
            own, level = self.results[name], level_now(pupil.learner.hands)
            stars = [own[each.id].progress.stars if _is_opened(own.get(each.id)) else "" for each in self.lessons]
            sums = sum(each.progress.done for each in own.values()), sum(each.progress.stars for each in own.values())
            marks = [mark for each in own.values() for mark in each.marks]
            rows.append(
                [
                    pupil.name,
                    pupil.path.name,
                    *sums,
                    sum(marks),
                    len(marks),
                    round(level.cost, 2) if level else "",
                    *stars,
                ]
            )
        return rows

    def _tables(self) -> Iterator[Block]:
        if not self.lessons:
            yield Para(joined(t("stats.pupil.no_lessons"), ", ".join(self.pupils)))
        numbered = list(enumerate(self.lessons, 1))
        for some in (numbered[at : at + _LESSONS_A_TABLE] for at in range(0, len(numbered), _LESSONS_A_TABLE)):
            by_title = len(numbered) <= _TITLES_FIT
            header = ("", *(str(entry.title) if by_title else str(number) for number, entry in some))
            yield Grid(tuple((name, *(self._cell(name, each) for _, each in some)) for name in self.pupils), header)
            if not by_title:
                yield Para(Words(" · ").join(Words(f"{number} ", str(each.title)) for number, each in some), "quiet")
        yield from [Para(t("stats.class.key"), "quiet")] * bool(self.lessons)
        stuck = [
            t("stats.class.stopped", name=name, title=str(each.entry.title), step=excerpt(each.progress.place.step))
            for name, own in self.results.items()
            for each in own.values()
            if each.progress.place and not each.progress.done
        ]
        if stuck:
            yield Para(Words("\n").join([t("stats.class.begun"), *stuck]))

    def _cell(self, name: str, lesson: Entry) -> str:
        result = self.results[name].get(lesson.id)
        if not (result and _is_opened(result)):
            return "–"
        right = f"{sum(result.marks)}/{len(result.marks)}" if result.marks else None
        return joined(Words(Stars(result.progress.stars)) if result.progress.done else "…", right)

    def _asked(self) -> Iterator[_Asked]:
        for entry in self.lessons:
            own = {name: results[entry.id] for name, results in self.results.items() if entry.id in results}
            steps = steps_of(next(iter(own.values())), self.library)
            for key, results in _by_question({name: each.questions for name, each in own.items()}).items():
                yield _Asked(t("stats.class.place", title=str(entry.title), id=excerpt(key)), steps.get(key), results)
        tried = {name: puzzle_results(pupil.learner) for name, pupil in self.pupils.items()}
        for key, results in _by_question(tried).items():
            yield _Asked(t("stats.class.puzzle", id=excerpt(key)), self.library.puzzles.get(fold(key)), results)

    def _most_missed(self) -> Iterator[Section]:
        ranked = sorted((each for each in self._asked() if each.missed), key=lambda each: -len(each.missed))
        for asked in ranked[:_QUESTIONS_SHOWN]:
            heading = t("stats.class.missed", place=asked.place, missed=len(asked.missed), count=len(asked.results))
            yield Section(heading, tuple(_question(asked)), "box")


def _is_opened(result: LessonResult | None) -> bool:
    return bool(result and result.at is not None)


def _by_question(results: Mapping[str, Sequence[QuestionResult]]) -> dict[str, dict[str, QuestionResult]]:
    found: dict[str, dict[str, QuestionResult]] = defaultdict(dict)
    for name, own in results.items():
        for each in own:
            found[each.id][name] = each
    return found


def _question(asked: _Asked) -> Iterator[Block]:
    """The question with its cards, and who answered what. In a drill each pupil had other cards."""
    missed = asked.missed
    hands = {name: each.missed[0] for name, each in missed.items() if each.missed}
    if hands and (is_drill(asked.exercise) or len({each.question for each in hands.values()}) > 1):
        yield Para(t("stats.class.who", names=list(missed)))
        for name in list(hands)[:_HANDS_SHOWN]:
            yield from missed_blocks(hands[name], name)
        return
    question = as_asked(asked.exercise, missed.values())
    puzzle = posed(question)
    if question and puzzle:
        yield from question_blocks(question, puzzle)
        yield from [Para(right, "good")] if (right := right_answer_text(puzzle)) else []
    given: dict[str, list[str]] = defaultdict(list)
    for name, result in missed.items():
        answers = [_in_our_words(answer, puzzle) for answer in wrong_answers(result)]
        for answer in dict.fromkeys([*answers, *[t("stats.pupil.gave_up")] * result.gave_up]):
            given[answer].append(name)
    commonest = sorted(given.items(), key=lambda each: -len(each[1]))[:_ANSWERS_SHOWN]
    yield Grid(tuple((answer, ", ".join(names)) for answer, names in commonest))


def _in_our_words(answer: str, puzzle: AnyKind | None) -> str:
    """An answer in the teacher's language, so that one mistake is counted together in whichever it was given."""
    with suppress(PhomError):
        if puzzle:
            return puzzle.form.show(puzzle.form.read(answer))
    return answer
