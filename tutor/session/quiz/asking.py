"""Asking one question until it is answered or given up, in a lesson or in a run of puzzles."""

import json
from dataclasses import replace
from typing import Any

from tutor.coach.engine.loader import CoachMissing
from tutor.coach.explain.advice import Advice
from tutor.course import forms
from tutor.course.generator import rating_of
from tutor.course.kinds.by_the_book import ByBook
from tutor.course.position import Question
from tutor.course.registry import pose
from tutor.course.schema import Exercise, Puzzle
from tutor.notation.card_reader import Row
from tutor.progress.choosing import family_of_kind, themes_of
from tutor.progress.results import GAVE_UP
from tutor.progress.skills import Answer
from tutor.rules.errors import Unreadable, because
from tutor.rules.moves import Moves
from tutor.rules.view import View
from tutor.session.blocks import Block, Page, Para
from tutor.session.dialog import Dialog
from tutor.session.figures import PricedMoves
from tutor.session.play.turn import HINT_STEPS, Turn, hint_note
from tutor.session.prompts import Prompt
from tutor.session.quiz.answers import answer_in, cards_not_shown, control_for, worth_keeping
from tutor.session.replies import Command, Response
from tutor.session.table.numbers import figures_for
from tutor.session.table.positions import finished_page, laying_page, position_page, with_below_turned_up
from tutor.text.language import t
from tutor.text.phrases import joined


class Quiz:
    """One question put to the learner, with its hints and tries. ``source`` is ``lesson``, ``puzzle`` or ``due``."""

    one_try = False
    """Whether the first answer ends the question, which then has no hints either."""

    def __init__(self, dialog: Dialog, question: Question, title: str, source: str, name: str | None = None) -> None:
        self.dialog, self.question, self.title, self.source, self.name = dialog, question, title, source, name
        self.puzzle = pose(question, dialog.engine)
        self.words = question if isinstance(question, Exercise) else Exercise(id="")
        self.theme = themes_of(question)[0]
        self.hints_taken = self.tries = 0
        self.notes: tuple[Block, ...] = ()
        self.clean = False
        """Right at the first try, with no hint."""
        self.given: Any = None
        """The learner's latest answer."""
        self.settled_by: Any = None
        """The right answer that ended the question: the learner's, or the one that was shown."""

    def can_be_judged(self) -> bool:
        """Waits for the coach if this question needs it. If it is unavailable, says why and returns False."""
        try:
            if self.puzzle.by_coach:
                self.dialog.wait_for_coach()
        except CoachMissing as error:
            self.dialog.tell_once(because("coach_questions_skipped", why=error.reason))
            return False
        return True

    def ask(self) -> None:
        """Asks until the question is answered rightly or given up, and saves each try."""
        if self.puzzle.by_coach:
            self.dialog.front.busy(t("session.thinking"))
            self.puzzle.solution()
        marked: Row = ()
        while True:
            with self.dialog.under(self.question.house):
                answer = self._answer(marked)
            if answer is Command.ANSWER:
                self.keep(GAVE_UP, correct=False, aided=True)
                self.notes = (Para(self.puzzle.last_hint(), "hint", figures=self._figures()),)
                self.settled_by = self.puzzle.solution()
                return
            self.given, typed, objection = answer, self.puzzle.form.show(answer), self.puzzle.objection(answer)
            self.keep(typed, correct=objection is None, aided=bool(self.hints_taken or self.tries))
            if objection is None:
                said = joined(t("session.right"), self.puzzle.confirmation(answer))
                self.notes = (Para(said, "right", figures=self._figures()),)
                self.settled_by = answer
                return
            if self.one_try:
                said = joined(t("session.not_that", answer=typed), self.puzzle.correction(answer))
                self.notes, self.settled_by = (Para(said, "wrong", figures=self._figures()),), self.puzzle.solution()
                return
            self.notes = (Para(objection, "wrong"),)
            marked = worth_keeping(answer, self.puzzle.solution())

    def _figures(self) -> tuple[PricedMoves, ...]:
        return figures_for(self.puzzle.advice) if self.puzzle.advice else ()

    def conclude(self, footer: str | None = None) -> None:
        """Shows why the answer is what it is."""
        after = [Para(str(self.words.then))] if self.words.then else []
        if footer:
            after.append(Para(footer, "quiet"))
        form = self.puzzle.form
        if isinstance(form, forms.LayingTurn):
            page = finished_page(self.question, form.view, self.settled_by)
        else:
            page = self._page(minor=True, answered=True)
        with self.dialog.under(self.question.house):
            self.dialog.pause(Prompt(self.title, replace(page, after=(*page.after, *self.notes, *after))))

    def hint(self, step: int) -> str:
        """The hint with this number, from 1. If the lesson has a hint of its own, that replaces the first."""
        return str(self.words.hint) if step == 1 and self.words.hint else self.puzzle.hints()[step - 1]

    def _page(self, minor: bool = False, answered: bool = False) -> Page:
        page = position_page(self.question, self.puzzle.seated, self.puzzle.labels or answered, self.puzzle.turns_up)
        page = with_below_turned_up(page, self.question) if answered and self.puzzle.turns_up else page
        return replace(page, text=(Para(str(self.words.say), minor=minor), *page.text)) if self.words.say else page

    def _answer(self, marked: Row) -> Any:
        form = self.puzzle.form
        if isinstance(form, forms.LayingTurn):
            turn = _PuzzleTurn(self, form.view)
            moves = turn.decide(self.notes)
            self.hints_taken = turn.hints_taken
            return Command.ANSWER if turn.shown else moves
        page = self._page()
        if isinstance(form, forms.Listed) and page.table:  # A list has no table over it, but may have a picture.
            page = Page((*page.text, page.table))
        control = control_for(form, page, marked)
        commands = (Command.ANSWER,) if self.one_try else (Command.HINT, Command.ANSWER)
        prompt = Prompt(self.title, page, self.puzzle.question(), control, self.notes, commands)

        def read(reply: Response) -> Any:
            answer = answer_in(reply, form, control)
            if self.one_try and (strays := cards_not_shown(answer, control)):  # A slip of the pen is no wrong answer.
                raise Unreadable(because("not_shown", cards=strays))
            return answer

        while (got := self.dialog.ask(prompt, read)) is Command.HINT:
            self.hints_taken = min(self.hints_taken + 1, HINT_STEPS)
            note = hint_note(self.hints_taken, self.hint(self.hints_taken), self.puzzle.advice)
            prompt = replace(prompt, notes=(note,), keeps_marks=True)
        return got

    def keep(self, text: str, correct: bool, aided: bool) -> None:
        """Saves one try."""
        learner, first = self.dialog.learner, self.tries == 0
        level = self.question.level if isinstance(self.question, Puzzle) else None
        missed = json.dumps(self.question.data()) if first and self.name and not correct else None
        answer = Answer(self.source, self.name, self.puzzle.name, self.theme, text, correct, aided, missed)
        difficulty = rating_of(self.puzzle, level)

        def work() -> None:
            learner.skills.record(answer, first, difficulty, family_of_kind(self.puzzle))
            if first:
                self.clean = correct and not aided
                self.first_answered(missed=not correct or self.hints_taken == HINT_STEPS)

        learner.store.change(work)
        self.tries += 1

    def first_answered(self, missed: bool) -> None:
        """Called in the transaction that saves the first try. It keeps a missed question, to be asked again later."""
        if missed and self.puzzle.comes_back:
            self.dialog.learner.mistakes.add(self.question, self.theme)
        self.note_principle(missed)

    def note_principle(self, missed: bool) -> None:
        """Counts the first try at a question on the playbook for the principle that it kept or broke."""
        if isinstance(self.puzzle, ByBook) and (missed or (self.clean and self.puzzle.is_decided)):
            wrong = self.given is not None and self.puzzle.objection(self.given)
            principle = self.puzzle.broken_by(self.given) if wrong else self.puzzle.principle
            self.dialog.learner.principles.note(principle, correct=not missed)


class UncountedQuiz(Quiz):
    """A question of which nothing is kept."""

    def keep(self, text: str, correct: bool, aided: bool) -> None:
        self.clean, self.tries = correct and not aided, self.tries + 1


class _PuzzleTurn(Turn):
    def __init__(self, quiz: Quiz, view: View) -> None:
        super().__init__(quiz.dialog, view)
        self.quiz, self.hints_taken, self.hints_allowed = quiz, quiz.hints_taken, not quiz.one_try
        self.reminds = quiz.puzzle.labels and not quiz.one_try

    def prompt_for(self, view: View) -> Prompt:
        quiz = self.quiz
        said = Para(joined(str(quiz.words.say or ""), quiz.puzzle.question()))
        page = laying_page(quiz.question, view, quiz.puzzle.labels)
        return Prompt(quiz.title, replace(page, text=(replace(said, minor=bool(self.draft)), *page.text)))

    def hint(self, step: int) -> str:
        return self.quiz.hint(step)

    def best(self) -> Moves:
        moves: Moves = self.quiz.puzzle.solution()
        return moves

    def behind_hints(self) -> Advice | None:
        return self.quiz.puzzle.advice
