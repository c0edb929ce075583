"""The end of a lesson: what was learnt, its stars, a second try for the rest of them, and the way ahead."""

import random
import re
from functools import partial
from pathlib import Path
from typing import Literal

from tutor.course.generator import generate
from tutor.course.index import OWN_CHAPTER, Entry, newcomers_path
from tutor.course.kind import RulesKind
from tutor.course.position import Question
from tutor.course.reading import read_lesson
from tutor.course.registry import pose
from tutor.course.schema import LEVELS, Step
from tutor.course.steps import question_of
from tutor.notation.choices import NO, YES
from tutor.notation.folding import fold
from tutor.progress.course import Place
from tutor.progress.pupils import export_lesson
from tutor.rules.cards import EVERY_SUIT_MOVED
from tutor.rules.errors import Impossible
from tutor.session.blocks import Block, Page, Para
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog
from tutor.session.learn.course_list import chapter_name, full_title
from tutor.session.learn.worksheet import worksheet
from tutor.session.prompts import Prompt
from tutor.session.quiz.asking import Quiz
from tutor.session.reference import term_label
from tutor.session.taking_along import ask_name, page_button, save_file, save_page
from tutor.text import glossary
from tutor.text.language import t
from tutor.text.words import MOST_STARS, Gauge, Stars, Words

_Wish = Literal["next", "stop", "again", "worksheet", "results"]


class LessonEnding:
    """The last screen of one lesson."""

    def __init__(self, dialog: Dialog, entry: Entry) -> None:
        self.dialog, self.entry, self.lesson = dialog, entry, read_lesson(entry.path)
        self.progress, self.entries = dialog.learner.course, dialog.library.lessons
        self.ends_path = entry == newcomers_path(self.entries)[-1]

    @property
    def _stars(self) -> int:
        return self.progress.of_lesson(self.entry).stars

    def blocks(self) -> tuple[Block, ...]:
        lesson = self.lesson
        said: list[Block] = [
            Para(t("session.lesson_done", title=lesson.title, stars=Words(Stars(self._stars))), "cheer")
        ]
        said += [Para(t("session.learnt", what=str(lesson.learnt)), "strong")] if lesson.learnt else []
        if words := [term_label(term) for term in map(glossary.look_up, lesson.terms) if term]:
            said.append(Para(t("session.lesson_terms", words=words)))
        if self._stars < MOST_STARS:
            said.append(Para(t("session.second_try" if self._to_earn() else "session.how_stars"), "hint"))
        if self.ends_path:
            key = "session.path_done" if self._stars == MOST_STARS else "session.path_nearly"
            said += [Para(t(key, entry=t("home.entry.real.name"))), Para(t("session.path_left"))]
        if self.entry in self.entries:
            chapter = [each for each in self.entries if each.chapter == self.entry.chapter]
            done = sum(self.progress.of_lesson(each).done for each in chapter)
            gauge = Words(Gauge(done / len(chapter)))
            said.append(
                Para(t("session.way", chapter=chapter_name(self.entry), gauge=gauge, done=done, count=len(chapter)))
            )
        return tuple(said)

    def show(self, following: Entry | None = None) -> bool:
        """Shows the ending until the learner leaves it. Tells whether they go on to the ``following`` lesson."""
        dialog = self.dialog
        while True:
            buttons, onward = self._buttons(following), Button[_Wish]("", "next" if following else "stop")
            prompt = Prompt(full_title(self.entry, self.entries), Page(self.blocks()))
            match dialog.choose(prompt, Choose(buttons, int(self.ends_path and bool(following))), onward):
                case "again":
                    self._try_again()
                case "worksheet":
                    paper = partial(worksheet, self.entry.path, dialog.library, dialog.engine, dialog.tell_once)
                    save_page(dialog, paper, "worksheet")
                case "results":
                    self._save_results()
                case wish:
                    return wish == "next"

    def _buttons(self, following: Entry | None) -> tuple[Button[_Wish], ...]:
        buttons = [Button[_Wish](t("session.next_lesson", title=following.title), "next", YES)] if following else []
        buttons.append(Button(t("session.stop_here" if following else "review.done"), "stop", (*NO, "done")))
        if self._stars < MOST_STARS and self._to_earn():
            buttons.append(Button(t("session.try_new_cards"), "again", ("again", "thử lại")))
        if self.entry.chapter == OWN_CHAPTER:
            buttons.append(Button(t("pages.results"), "results", ("results",)))
        if self.entry not in newcomers_path(self.entries) and any(map(_asks, self.lesson.steps)):
            buttons.append(page_button("worksheet", t("pages.worksheet")))
        return tuple(buttons)

    def _to_earn(self) -> list[tuple[Step, Place]]:
        """The questions that were not right at once, and that can be asked on other cards."""
        steps = {step.id: step for step in self.lesson.steps if _asks(step) and step.ask != "choice"}
        return [(steps[place.step], place) for place in self.progress.unearned(self.entry.id) if place.step in steps]

    def _try_again(self) -> None:
        for step, place in self._to_earn():
            title = t("session.second_try_title", title=str(self.lesson.title))
            if (question := self._on_new_cards(step)) and (
                quiz := Quiz(self.dialog, question, title, "lesson")
            ).can_be_judged():
                quiz.ask()
                self.progress.mark(self.entry.id, place, quiz.clean)
                quiz.conclude(None if quiz.clean else t("session.not_earned"))

    def _on_new_cards(self, step: Step) -> Question | None:
        """A new question of the step's kind and level. One that the coach judges gets other suits instead."""
        try:
            question = question_of(step, 0, random.getrandbits(48), self.dialog.library, self.entry.path)
            assert question is not None
            if isinstance(puzzle := pose(question), RulesKind):
                level = LEVELS[0 if self.entry in newcomers_path(self.entries) else puzzle.level()]
                return generate(puzzle.name, level, random.getrandbits(48), question.rules)
        except Impossible:
            return None
        return question.with_suits(random.choice(EVERY_SUIT_MOVED)) if puzzle.comes_back else None

    def _save_results(self) -> None:
        dialog = self.dialog
        if not dialog.settings.name:
            ask_name(dialog, t("pages.results"))

        def write(path: Path) -> None:
            for notice in export_lesson(dialog.learner, self.entry.id, dialog.settings.name, path):
                dialog.tell_once(notice)

        name = "-".join(re.findall(r"[a-z0-9]+", fold(f"{dialog.settings.name} {self.entry.id}")))
        save_file(dialog, f"{name or t('pages.file.results')}.json", write, "pages.results_written")


def _asks(step: Step) -> bool:
    return bool(step.ask or step.use or step.generate)
