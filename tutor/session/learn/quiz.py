"""Asking one question until it is answered or given up, in a lesson or in a run of puzzles."""

import sqlite3
from dataclasses import replace
from typing import Any

from tutor.coach.engine.loader import CoachMissing
from tutor.course import forms
from tutor.course.generator import rating_of
from tutor.course.position import Question
from tutor.course.registry import pose
from tutor.course.schema import Exercise, Puzzle
from tutor.progress.choosing import themes_of
from tutor.progress.skills import Answer
from tutor.rules.errors import because
from tutor.rules.moves import Moves
from tutor.rules.view import View
from tutor.session.dialog import Asked, Dialog
from tutor.session.play.turn import HINT_STEPS, Turn, hint_note
from tutor.session.screen import Block, Choose, Control, Option, Para, Pick, Prompt, Typed
from tutor.session.table.positions import draft_blocks, position_blocks
from tutor.text.language import t
from tutor.text.phrases import NAMES, joined
from tutor.text.prose import Prose


class Quiz:
    """``source`` is ``lesson``, ``puzzle`` or ``due``."""

    def __init__(self, dialog: Dialog, question: Question, title: str, source: str, name: str | None = None) -> None:
        self.dialog, self.question, self.title, self.source, self.name = dialog, question, title, source, name
        self.puzzle = pose(question, dialog.engine)
        self.words = question if isinstance(question, Exercise) else Exercise(id="")
        self.theme = themes_of(question)[0]
        self.hints_taken = self.tries = 0
        self.notes: tuple[Block, ...] = ()
        self.clean = False
        """Right at the first try, with no hint."""

    def can_be_judged(self) -> bool:
        """Waits for the coach if the question needs it. Where there is none, the learner is told why it is skipped."""
        try:
            if self.puzzle.by_coach:
                self.dialog.wait_for_coach()
        except CoachMissing as error:
            self.dialog.tell_once(because("coach_questions_skipped", why=error.reason))
            return False
        return True

    def ask(self) -> None:
        """Returns once the question is settled, and saved."""
        if self.puzzle.by_coach:
            self.dialog.front.busy(t("session.thinking"))
            self.puzzle.solution()
        while True:
            answer = self._answer()
            if answer is Asked.ANSWER:
                self._record("!", correct=False, aided=True)
                self.notes = (Para(self.puzzle.last_hint(), "hint"),)
                return
            typed, objection = self.puzzle.form.show(answer), self.puzzle.objection(answer)
            self._record(typed, correct=objection is None, aided=bool(self.hints_taken or self.tries))
            if objection is None:
                self.notes = (Para(joined(t("session.right"), self.puzzle.confirmation(answer)), "good"),)
                return
            self.notes = (Para(joined(t("session.not_yet"), objection), "bad"),)

    def conclude(self, footer: str | None = None) -> None:
        """Shows why the answer is what it is."""
        after = [Para(str(self.words.then))] if self.words.then else []
        if footer:
            after.append(Para(footer, "quiet"))
        said = Para(str(self.words.say), minor=True) if self.words.say else None
        self.dialog.pause(Prompt(self.title, self._blocks(said), notes=(*self.notes, *after)))

    def hint(self, step: int) -> str:
        return str(self.words.hint) if step == 1 and self.words.hint else self.puzzle.hints()[step - 1]

    def _blocks(self, said: Para | None) -> tuple[Block, ...]:
        return *([said] if said else []), *position_blocks(self.question, self.puzzle.by_coach)

    def _answer(self) -> Any:
        form = self.puzzle.form
        if isinstance(form, forms.LayingTurn):
            turn = _PuzzleTurn(self, form.view)
            moves = turn.decide(self.notes)
            self.hints_taken = turn.hints_taken
            return Asked.ANSWER if turn.shown else moves
        blocks = self._blocks(_para(self.words.say))
        while True:
            prompt = Prompt(self.title, blocks, self.puzzle.question(), _control(form), self.notes, ("hint", "answer"))
            got = self.dialog.ask(prompt, form.read)
            if got is not Asked.HINT:
                return got
            self.hints_taken = min(self.hints_taken + 1, HINT_STEPS)
            self.notes = (hint_note(self.hints_taken, self.hint(self.hints_taken)),)

    def _record(self, text: str, correct: bool, aided: bool) -> None:
        learner, first = self.dialog.learner, self.tries == 0
        level = self.question.level if isinstance(self.question, Puzzle) else None
        answer = Answer(self.source, self.name, self.puzzle.name, self.theme, text, correct, aided)
        difficulty = rating_of(self.puzzle, level)

        def work(db: sqlite3.Connection) -> None:
            learner.skills.record(answer, first, difficulty)
            if first:
                self.clean = correct and not aided
                self.first_answered(missed=not correct or self.hints_taken == HINT_STEPS)

        learner.store.change(work)
        self.tries += 1

    def first_answered(self, missed: bool) -> None:
        if missed:
            self.dialog.learner.mistakes.add(self.question, self.theme)


def _para(prose: Prose | None) -> Para | None:
    return Para(str(prose)) if prose else None


def _control(form: forms.Form[Any]) -> Control:
    none = Option(t("words.nothing"), t("session.none"))
    match form:
        case forms.SomeCards(pool, fewest):
            return Pick("many", pool, none, fewest=fewest)
        case forms.Pairs(pool):
            return Pick("pairs", pool, none)
        case forms.OneCard(pool):
            return Pick("one", pool)
        case forms.Choice(options):
            return Choose(tuple(Option(form.show(option), form.show(option)) for option in options))
        case forms.Seats(players, ordered):
            nobody = [] if ordered else [Option(t("words.nobody"), t("session.nobody"))]
            return Choose((*(Option(name, name) for name in NAMES[:players]), *nobody), many=True)
    return Typed()


class _PuzzleTurn(Turn):
    def __init__(self, quiz: Quiz, view: View) -> None:
        super().__init__(quiz.dialog, view)
        self.quiz, self.hints_taken = quiz, quiz.hints_taken

    def screen(self, view: View) -> Prompt:
        quiz = self.quiz
        said = Para(joined(str(quiz.words.say or ""), quiz.puzzle.question()))
        return Prompt(quiz.title, (replace(said, minor=bool(self.draft)), *draft_blocks(quiz.question, view)))

    def hint(self, step: int) -> str:
        return self.quiz.hint(step)

    def best(self) -> Moves:
        moves: Moves = self.quiz.puzzle.solution()
        return moves
