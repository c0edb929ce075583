"""One lesson, step by step, from where it was left."""

import random
import sqlite3
from contextlib import closing
from dataclasses import fields, replace

from tutor.course.generator import generate
from tutor.course.index import Entry
from tutor.course.position import Question
from tutor.course.reading import read_lesson
from tutor.course.schema import Exercise, Step
from tutor.files.hands.records import Record
from tutor.progress.course import Place
from tutor.progress.sitting import Sitting
from tutor.rules.errors import Impossible, because
from tutor.session.blocks import Block, Page, Para
from tutor.session.dialog import Dialog
from tutor.session.learn.course_list import full_title
from tutor.session.learn.quiz import Quiz
from tutor.session.play.practice import after_hand, new_deal, play_hand
from tutor.session.play.script import Guide
from tutor.session.prompts import Prompt
from tutor.session.reference import crib, term_label
from tutor.session.table.positions import example_page, house_rule_blocks
from tutor.session.table.showdown import showdown
from tutor.text import glossary
from tutor.text.language import t
from tutor.text.words import Stars, Words


class LessonRun:
    """One pass through a lesson, which saves the learner's place at every step."""

    def __init__(self, dialog: Dialog, entry: Entry) -> None:
        self.dialog, self.entry, self.lesson = dialog, entry, read_lesson(entry.path)
        self.progress = dialog.learner.course
        self.places = [
            (step, Place(step.id, part)) for step in self.lesson.steps for part in range(max(step.exercises, 1))
        ]
        self.title = ""
        self.upcoming: Place | None = None

    def run(self, first_step: str | None = None) -> tuple[Block, ...]:
        """Takes the steps in turn, and returns the closing words. Raises ``Leave`` if the learner stops early."""
        start, heading = self._start(first_step), full_title(self.entry, self.dialog.library.lessons)
        for index, (step, place) in enumerate(self.places[start:], start):
            self.progress.arrive(self.entry.id, place)
            self.title = t("session.lesson_title", title=heading, step=index + 1, steps=len(self.places))
            self.upcoming = self.places[index + 1][1] if index + 1 < len(self.places) else None
            with self.dialog.under(step.house):
                self._step(step, place)
        self.progress.arrive(self.entry.id, None)
        stars = Words(Stars(self.progress.of_lesson(self.entry).stars))
        words = [term_label(term) for term in map(glossary.look_up, self.lesson.terms) if term]
        ending: list[Block] = [Para(t("session.lesson_done", title=self.lesson.title, stars=stars), "good")]
        return (*ending, Para(t("session.lesson_terms", words=words))) if words else tuple(ending)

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

    def _settle(self, place: Place, clean: bool) -> None:
        """From here on, coming back starts at the next step."""

        def work(db: sqlite3.Connection) -> None:
            self.progress.mark(self.entry.id, place, clean)
            self.progress.arrive(self.entry.id, self.upcoming)

        self.dialog.learner.store.change(work)

    def _step(self, step: Step, place: Place) -> None:
        try:
            question = self._question(step, place)
        except Impossible as error:
            self.dialog.tell_once(because("question_skipped", why=error.reason))
            return
        if question:
            if step.show and not place.part:
                self._tell(replace(step, say=None))
            quiz = Quiz(self.dialog, question, self.title, "lesson", f"{self.entry.id}/{place.step}")
            if quiz.can_be_judged():
                quiz.ask()
                self._settle(place, quiz.clean)
                quiz.conclude()
        elif step.play or step.practice:
            self._hand(step, place)
        else:
            self._tell(step)
            self._settle(place, clean=True)

    def _tell(self, step: Step) -> None:
        said = [Para(str(step.say), minor=step.crib)] if step.say else []
        shown = example_page(replace(step.show, rules=step.show.rules or step.rules)) if step.show else Page()
        summary = (*house_rule_blocks(step.house), *crib(step.house)) if step.crib else ()
        then = [Para(str(step.then))] if step.then and not step.exercises else []
        self.dialog.pause(
            Prompt(self.title, replace(shown, text=(*said, *shown.text), after=(*shown.after, *summary, *then)))
        )

    def _question(self, step: Step, place: Place) -> Question | None:
        if step.use:
            puzzle = self.dialog.library.puzzle(step.use, self.entry.path)
            return replace(puzzle, say=step.say or puzzle.say, then=step.then or puzzle.then)
        if drill := step.generate:
            drawn = generate(drill.ask, drill.level, random.getrandbits(48), step.rules)
            position = {field.name: getattr(drawn, field.name) for field in fields(drawn)}
            last = place.part + 1 == drill.count
            return Exercise(
                id=step.id, say=None if place.part else step.say, then=step.then if last else None, **position
            )
        return step if step.ask else None

    def _hand(self, step: Step, place: Place) -> None:
        purpose, sitting = f"lesson {self.entry.id} {step.id}", self._fresh_sitting(step)
        unfinished = self.dialog.learner.unfinished
        taken = unfinished.take_latest(
            purpose, lambda kept: bool(step.practice) or kept.record.hands == sitting.record.hands
        )
        if not taken and (step.say or step.show):
            self._tell(step)
        with closing(taken[0] if taken else unfinished.new_slot(purpose)) as slot:
            play = play_hand(
                self.dialog,
                taken[1].sitting if taken else sitting,
                slot,
                t("play.guided" if step.play else "play.on_your_own"),
                then=lambda play: self._settle(place, clean=True),
                guide=Guide(step.play, step.house) if step.play else None,
            )
        page = showdown(play.game, play.seat)
        after_hand(self.dialog, play, page, t("session.go_on"), Para(str(step.then)) if step.then else None)

    def _fresh_sitting(self, step: Step) -> Sitting:
        if script := step.play:
            rules = script.rules or step.rules
            return Sitting(
                record=Record(
                    rules=rules,
                    pot=script.pot,
                    learner=script.learner or 0,
                    bots=script.bots,
                    hands=script.hands,
                    stock=script.stock,
                )
            )
        assert step.practice is not None
        return Sitting(record=new_deal(step.practice.players, None, "normal", step.house), help=step.practice.help)
