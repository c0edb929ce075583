"""One lesson, step by step, from where it was left."""

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from tutor.course.index import FIRST_CHAPTER, Entry
from tutor.course.reading import read_lesson
from tutor.course.schema import Step
from tutor.course.steps import question_of
from tutor.course.vocabulary import taught_before, term_ids, with_sounds
from tutor.progress.course import Place
from tutor.rules.errors import Impossible, because
from tutor.session.blocks import Page, Para
from tutor.session.dialog import Dialog
from tutor.session.learn.course_list import full_title, short_title
from tutor.session.learn.dealing import deal_by_hand
from tutor.session.learn.hand_step import HandStep
from tutor.session.prompts import Prompt
from tutor.session.quiz.asking import Quiz
from tutor.session.reference import crib
from tutor.session.table.positions import example_page, house_rule_blocks
from tutor.session.taking_along import show_crib_screen
from tutor.text import glossary
from tutor.text.language import t
from tutor.text.phrases import joined


class LessonRun:
    """One pass through a lesson, which saves the learner's place at every step."""

    def __init__(self, dialog: Dialog, entry: Entry) -> None:
        self.dialog, self.entry, self.lesson = dialog, entry, read_lesson(entry.path)
        self.progress = dialog.learner.course
        self.places = [
            (step, Place(step.id, part))
            for step in map(with_sounds, self.lesson.steps)
            for part in range(max(step.exercises, 1))
        ]
        self.title = ""
        self.upcoming: Place | None = None

    def run(self, first_step: str | None = None) -> None:
        """Takes the steps in turn. Raises ``Leave`` if the learner stops early."""
        start, heading = self._start(first_step), full_title(self.entry, self.dialog.library.lessons)
        for index, (step, place) in enumerate(self.places[start:], start):
            self.progress.arrive(self.entry.id, place)
            self.title = t("session.lesson_title", title=heading, step=index + 1, steps=len(self.places))
            self.upcoming = self.places[index + 1][1] if index + 1 < len(self.places) else None
            with self.dialog.under(step.house), self._knowing_up_to(index):
                self._step(step, place)
        self.progress.arrive(self.entry.id, None)

    def _start(self, first_step: str | None) -> int:
        places = [place for _, place in self.places]
        left_at = Place(first_step) if first_step else self.progress.of_lesson(self.entry).place
        if left_at is None:
            return 0
        for wanted in (left_at, Place(left_at.step)):
            if wanted in places:
                return places.index(wanted)
        # The step has been edited away: go on from the first one not seen yet.
        visited = self.progress.visited(self.entry.id)
        return next((index for index, place in enumerate(places) if place.step not in visited), 0)

    @contextmanager
    def _knowing_up_to(self, index: int) -> Iterator[None]:
        """A ``with`` block in which a first-chapter lesson hides the terms that are taught only after this step."""
        before, untaught = self.dialog.untaught, set[str]()
        if self.entry.chapter == FIRST_CHAPTER:
            so_far = term_ids(word for step, _ in self.places[: index + 1] for word in step.teaches)
            untaught = {term.id for term in glossary.terms()} - so_far
            untaught -= taught_before(self.entry.id, self.dialog.library.lessons)
        self.dialog.untaught = frozenset(untaught)
        try:
            yield
        finally:
            self.dialog.untaught = before

    def _settle(self, place: Place, marks: Sequence[bool]) -> None:
        """Saves whether each part of a step was right first time, and moves the saved place on to the next step."""

        def work() -> None:
            for part, clean in enumerate(marks, place.part):
                self.progress.mark(self.entry.id, Place(place.step, part), clean)
            self.progress.arrive(self.entry.id, self.upcoming)

        self.dialog.learner.store.change(work)

    def _step(self, step: Step, place: Place) -> None:
        try:
            question = question_of(step, place.part, random.getrandbits(48), self.dialog.library, self.entry.path)
        except Impossible as error:
            self.dialog.tell_once(because("question_skipped", why=error.reason))
            return
        if question:
            if step.show and not place.part:
                self._tell(replace(step, say=None))
            quiz = Quiz(self.dialog, question, self.title, "lesson", f"{self.entry.id}/{place.step}")
            if quiz.can_be_judged():
                quiz.ask()
                self._settle(place, [quiz.clean])
                quiz.conclude()
        elif step.play or step.practice:
            HandStep(
                self.dialog,
                self.entry.id,
                step,
                short_title(self.entry, self.dialog.library.lessons),
                introduce=lambda: self._tell(step) if step.say or step.show else None,
                settle=lambda marks: self._settle(place, marks),
                open_lesson=lambda dialog, entry: LessonRun(dialog, entry).run(),
            ).run()
        elif step.deal:
            said = (Para(str(step.say)),) if step.say else ()
            dealt = deal_by_hand(self.dialog, self.title, step.deal, said)
            then = Para(joined(t("session.right"), str(step.then or "")), "right")
            self.dialog.pause(Prompt(self.title, replace(dealt, after=(then,))))
            self._settle(place, [True])
        else:
            self._tell(step)
            self._settle(place, [True])

    def _tell(self, step: Step) -> None:
        said = [Para(str(step.say), minor=step.crib)] if step.say else []
        shown = example_page(replace(step.show, rules=step.show.rules or step.rules)) if step.show else Page()
        for_the_table, finer_points = crib(step.house) if step.crib else (None, None)
        summary = (*house_rule_blocks(step.house), for_the_table) if for_the_table else ()
        then = [Para(str(step.then))] if step.then and not step.exercises else []
        prompt = Prompt(self.title, replace(shown, text=(*said, *shown.text), after=(*shown.after, *summary, *then)))
        if step.crib:
            show_crib_screen(self.dialog, prompt, step.rules or self.dialog.settings.rules)
        else:
            self.dialog.pause(prompt)
        if finer_points and not self.dialog.untaught:
            self.dialog.pause(Prompt(self.title, Page((finer_points,))))
