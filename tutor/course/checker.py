"""Finds every fault of a lesson or puzzle file in one run."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from tutor.coach.engine.loader import CoachMissing, Engine
from tutor.course.forms import Choice
from tutor.course.generator import generate, generated_kind
from tutor.course.kind import AnyKind
from tutor.course.library import Library
from tutor.course.position import Position, Question
from tutor.course.reading import content_type, with_file_rules
from tutor.course.registry import kind_named, pose
from tutor.course.schema import ACTIONS, Drill, Exercise, Lesson, Puzzle, Step
from tutor.course.themes import THEMES, known_theme, near_theme
from tutor.course.vocabulary import prose_of, taught_before, term_ids, terms_in
from tutor.files.faults import BadFile, Fault
from tutor.files.storage.places import is_shipped
from tutor.files.yaml.diagnosis import DROPPED_WORDS
from tutor.files.yaml.reader import Node
from tutor.files.yaml.shapes import fields_of
from tutor.files.yaml.values import read_versioned
from tutor.notation.folding import excerpt, fold
from tutor.rules.errors import PhomError, Reason, because
from tutor.rules.house import HouseRules
from tutor.text import glossary
from tutor.text.language import LANGUAGES, speaking
from tutor.text.prose import Prose

E = TypeVar("E", bound=Exercise)


@dataclass
class Report:
    """What the checker found in one file."""

    path: Path
    faults: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)
    """Things that are allowed, but that the author probably did not mean."""
    answers: list[tuple[str, str]] = field(default_factory=list)
    """Each exercise's id and computed answer."""
    unjudged: list[Reason] = field(default_factory=list)
    """For each answer that needs the coach and could not be worked out, why the coach is missing."""


class Checker:
    """Checks lesson and puzzle files. Use one for a whole run, so that an id repeated between files is found too.

    An exercise's answer is worked out if it has an ``expect`` to compare with, or always with ``all_answers``. With
    no engine, no answer is worked out; the other checks still show whether a file can be played.
    """

    def __init__(self, library: Library, engine: Engine | None, all_answers: bool = False) -> None:
        self.library, self.engine, self.all_answers = library, engine, all_answers
        self.first_seen: dict[tuple[str, str], str] = {}
        self.report = Report(Path())
        self._taught: set[str] | None = None
        """In a shipped lesson, the ids of the terms that the course has taught so far."""

    def check(self, path: Path) -> Report:
        """The report on one file, with its faults in the order of their lines."""
        self.report = Report(path)
        with self._at(None):
            node = read_versioned(path, self.report.faults)
            self._file(node)
        self.report.faults.sort(key=lambda fault: fault.line or 0)
        return self.report

    @contextmanager
    def _at(self, line: int | None) -> Iterator[None]:
        try:
            yield
        except BadFile as error:
            self.report.faults += [Fault(fault.reason, fault.line or line) for fault in error.faults]
        except PhomError as error:
            self._fault(error.reason, line)

    def _fault(self, reason: Reason, line: int | None) -> None:
        self.report.faults.append(Fault(reason, line))

    def _file(self, node: Node) -> None:
        cls = content_type(node)
        head = fields_of(cls).read_what_can_be(node, "", self.report.faults)
        assert isinstance(node.value, dict)
        lines, key = head["lines"], "steps" if cls is Lesson else "puzzles"
        items = node.value[key].value if key in node.value else None
        if items == []:
            self._fault(because("missing_key", key=key), lines[key])
        if "lesson" in head:
            self._unique("lesson", head["lesson"], lines["lesson"])
        self._words(head.get("title"), "title", lines.get("title"))
        self._words(head.get("learnt"), "learnt", lines.get("learnt"))
        self._terms(head.get("terms", ()), lines.get("terms"))
        self._taught = None
        if cls is Lesson and is_shipped(self.report.path):
            self._taught = taught_before(head.get("lesson", ""), self.library.lessons)
        for item in items if isinstance(items, list) else ():
            if cls is Lesson and (step := self._readable(Step, item, str(self.report.path))):
                self._step(with_file_rules(step, head.get("rules")))
            elif cls is not Lesson and (puzzle := self._readable(Puzzle, item, "puzzle")):
                self._puzzle(with_file_rules(puzzle, head.get("rules")))

    def _terms(self, words: Sequence[str], line: int | None) -> None:
        for word in words:
            if not glossary.look_up(word):
                self._fault(because("unknown_term", text=excerpt(word), options=glossary.suggestions(word)), line)

    def _vocabulary(self, step: Step, taught: set[str]) -> None:
        """Reports each term that a shipped step uses before it is taught, and each that it teaches but does not use."""
        taught |= (own := term_ids(step.teaches))
        used: set[str] = set()
        for tongue in LANGUAGES:
            with speaking(tongue):
                texts = [(str(prose), line) for prose, line in prose_of(step)] + self._asked(step)
            for text, line in texts:
                used |= (found := terms_in(text, tongue)).keys()
                for term in found.keys() - taught:
                    self._fault(because("untaught_word", word=found[term], term=term), line)
                    taught.add(term)
        for term in own - used:
            self._fault(because("taught_unused", word=term), step.line("teaches"))

    def _asked(self, step: Step) -> list[tuple[str, int | None]]:
        """The text of the step's question and its choices, as the learner will see them."""
        with suppress(PhomError):
            question: Question = step
            if step.use:
                question = self.library.puzzle(step.use, self.report.path)
            elif step.generate:
                question = generate(step.generate.ask, step.generate.level, 0, step.rules)
            puzzle = pose(question)
            choices = map(puzzle.form.show, puzzle.form.options) if isinstance(puzzle.form, Choice) else ()
            return [(" ".join([puzzle.question(), *choices]), step.line("ask"))]
        return []

    def _readable(self, cls: type[E], node: Node, id_space: str) -> E | None:
        """Loads the valid keys of a step or puzzle, or gives None if too few are. Reports only a repeated id."""
        faults: list[Fault] = []
        values: dict[str, Any] = {}
        with suppress(PhomError):
            values = fields_of(cls).read_what_can_be(node, "", faults)
        if "id" in values:
            self._unique(id_space, values["id"], values["lines"]["id"])
        harmless = {"id", "say", "hint", "then", "themes", "expect"}
        if values and all(harmless & set(_keys_named(fault.reason)) for fault in faults):
            return cls(**{"id": "", **values})
        return None

    def _unique(self, space: str, name: str, line: int) -> None:
        if first := self.first_seen.get((space, fold(name))):
            self._fault(because("repeated_id", id=excerpt(name), first=first), line)
        self.first_seen.setdefault((space, fold(name)), f"{self.report.path}:{line}")

    def _words(self, prose: Prose | None, key: str, line: int | None) -> None:
        if prose and not prose.bilingual and is_shipped(self.report.path):
            self._fault(because("one_language", key=key), line)

    def _all_words(self, exercise: Exercise) -> None:
        for key in ("say", "hint", "then"):
            self._words(getattr(exercise, key), key, exercise.line(key))

    def _puzzle(self, puzzle: Puzzle) -> None:
        self._all_words(puzzle)
        for theme in puzzle.themes:
            if is_shipped(self.report.path) and not known_theme(theme):
                self._fault(because("unknown_theme", text=excerpt(theme), options=THEMES), puzzle.line("themes"))
            elif near := near_theme(theme):
                why = because("misspelt_theme", text=excerpt(theme), theme=near)
                self.report.warnings.append(Fault(why, puzzle.line("themes")))
        self._question(puzzle)

    def _step(self, step: Step) -> None:
        self._all_words(step)
        self._terms(step.teaches, step.line("teaches"))
        if self._taught is not None:
            self._vocabulary(step, self._taught)
        if len(step.actions) > 1:
            self._fault(because("step_mixed", keys=step.actions), step.line(step.actions[1]))
        if step.ask:
            self._question(step)
        elif strays := sorted(step.given | {key for key in ("expect", "hint") if getattr(step, key)}):
            self._fault(because("needs_ask", key=strays[0]), step.line(strays[0]))
        elif not (step.actions or step.say or step.show):
            self._fault(because("step_empty", keys=["say", "show", *ACTIONS]), step.line())
        if step.show:
            self._shown(step.show)
        if step.use:
            with self._at(step.line("use")):
                puzzle = self.library.puzzle(step.use, self.report.path)
                self._answer(step.id, pose(puzzle, self.engine), puzzle.expect)
        if step.generate:
            with self._at(step.generate.line("ask")):
                self._drill(step.generate, step.rules)
        if step.play:
            with self._at(step.line("play")):
                step.play.replay(step.house)
            if step.play.begin_after > len(step.play.moves):
                why = because("begins_too_late", count=step.play.begin_after, moves=len(step.play.moves))
                self._fault(why, step.play.line("begin_after"))
            for cue in step.play.moves:
                self._words(cue.say, "say", cue.line)

    def _drill(self, drill: Drill, rules: HouseRules | None) -> None:
        kind = generated_kind(drill.ask)
        if self.engine and rules:
            if why := kind.pointless_under(rules):
                raise PhomError(why)
            generate(drill.ask, drill.level, 0, rules)

    def _shown(self, position: Position) -> None:
        with self._at(position.line()):
            position.check_cards()
            if position.record:
                position.record.replay(position.house)

    def _question(self, exercise: Exercise) -> None:
        known = False
        with self._at(exercise.line("ask")):
            known = not exercise.ask or bool(kind_named(exercise.ask))
        if not known:
            return
        try:
            puzzle = pose(exercise, self.engine)
        except PhomError as error:
            with self._at(exercise.line(_blamed_key(error.reason))):
                raise
            return
        if doubt := puzzle.doubt():
            self.report.warnings.append(Fault(doubt, exercise.line("right")))
        with self._at(exercise.line("expect")):
            self._answer(exercise.id, puzzle, exercise.expect)

    def _answer(self, name: str, puzzle: AnyKind, expect: str | None) -> None:
        if not self.engine or (expect is None and not self.all_answers):
            return
        try:
            self.report.answers.append((name, puzzle.answer_text()))
        except CoachMissing as error:
            self.report.unjudged.append(error.reason)
            return
        try:
            why = None if expect is None else puzzle.disagreement(expect or "none")
        except PhomError as error:
            raise PhomError(because("expect_unreadable", why=error.reason)) from error
        if why:
            raise PhomError(because("expect_differs", answer=puzzle.answer_text(), why=why))


def _keys_named(reason: Reason) -> list[object]:
    guessed = reason.details.get("keys") if reason.code == "misspelt_key" else None
    return guessed if isinstance(guessed, list) else [reason.details.get("key")]


def _blamed_key(reason: Reason) -> str:
    by_code = {"table_group": "table", "eaten_not_held": "eaten", "uncovered": "eaten", "offer_too_late": "offer"}
    return by_code.get(reason.code) or str(reason.details.get("key", "hand"))


def require_playable(path: Path, library: Library) -> list[Fault]:
    """Checks a file without working out answers. Raises ``BadFile`` with each fault that would hinder a learner.

    Returns warnings for the learner, about sentences that YAML may have cut short, as at an unquoted “#”.
    """
    faults = Checker(library, engine=None).check(path).faults
    if hindering := [fault for fault in faults if fault.reason.code not in ("unknown_term", *DROPPED_WORDS)]:
        raise BadFile(hindering, str(path))
    return [fault for fault in faults if fault.reason.code in DROPPED_WORDS]
