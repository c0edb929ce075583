"""The day's ten minutes: due mistakes, a drill on the costliest principle, and a hand or two in which it comes up."""

import random
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import replace
from datetime import date
from functools import cached_property

from tutor.coach.playbook.principles import BY_ID, Principle
from tutor.files.hands.sittings import Plan, Sitting, Task
from tutor.progress.learner import Learner
from tutor.progress.unfinished import TODAY
from tutor.session.blocks import Block, Page, Para
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog
from tutor.session.play.coached import CoachedHand
from tutor.session.practice.match import after_hand, play_in_slot
from tutor.session.prompts import Leave, Prompt
from tutor.session.quiz.asking import Quiz
from tutor.session.train.ending import ending_blocks, why_text
from tutor.session.train.planning import deal_for, new_plan, principle_for_today
from tutor.session.train.playbook import principle_page
from tutor.session.train.questions import DueQuiz, FreshQuiz, near_miss_text
from tutor.session.train.supply import Supply
from tutor.text.language import t
from tutor.text.phrases import joined
from tutor.text.playbook import name_of, text_of


def plan_parts(plan: Plan, briefly: bool = False) -> Iterator[str]:
    """What is left of a plan, in a few words for each part."""
    left = plan.tasks[plan.done :]
    if "due" in left:
        yield t("train.part.due", count=left.count("due"))
    if "check" in left and not (briefly and plan.principle):
        yield t("train.part.check", count=left.count("check"))
    if "drill" in left and plan.principle:
        name = name_of(BY_ID[plan.principle])
        yield name if briefly else t("train.part.drill", name=name)
    elif "drill" in left and not briefly:
        yield t("train.part.some_drill")
    if "hand" in left:
        yield t("train.part.hand", count=left.count("hand"))


def open_plan(learner: Learner, day: date) -> Plan:
    """The day's plan as far as it has come, or a new one."""
    return learner.days.plan(day) or new_plan(learner)


def today(dialog: Dialog, seed: int | None = None) -> None:
    """Runs or resumes the day's training, and offers another round once it is done."""
    day, rng = date.today(), random.Random(seed)
    plan = open_plan(dialog.learner, day)
    done, again = Button(t("review.done"), False, ("done",)), Button(t("train.again"), True, ("again",))
    while True:
        try:
            with closing(_Round(dialog, day, plan, rng)) as training:
                plan = training.run()
        except Leave:
            dialog.farewell([Para(t("train.left"))], at_home=t("train.left"))
            return
        ending = tuple(ending_blocks(dialog.learner, day, plan))
        try:
            if not dialog.choose(Prompt(t("train.done"), Page(ending)), Choose((done, again)), onward=done):
                return
        finally:
            dialog.farewell(ending[-2:])
        plan = new_plan(dialog.learner)


class _Round:
    """One pass through a plan, which is saved after each task."""

    def __init__(self, dialog: Dialog, day: date, plan: Plan, rng: random.Random) -> None:
        self.dialog, self.learner, self.day, self.plan, self.rng = dialog, dialog.learner, day, plan, rng
        self._asked: set[str] = set()
        self._supplies: dict[str, Supply] = {}
        self._open = ExitStack()

    def close(self) -> None:
        self._open.close()

    def run(self) -> Plan:
        if self._left():
            self._introduce()
        tasks = {"due": self._due, "check": self._check, "focus": self._focus, "drill": self._drill, "hand": self._hand}
        while self._left():
            if self.plan.follow_up:
                self._follow_up(BY_ID[self.plan.follow_up])
            else:
                tasks[self.plan.tasks[self.plan.done]]()
        return self.plan

    def _left(self, task: Task | None = None) -> int:
        return sum(task in (None, each) for each in self.plan.tasks[self.plan.done :])

    def _save(self, steps: int = 1, **changes: int | str | None) -> None:
        self.plan = replace(self.plan, done=self.plan.done + steps, **changes)  # type: ignore[arg-type]
        self.learner.days.keep(self.day, self.plan)

    def _title(self, part: str) -> str:
        return t("train.title", number=self.plan.done + 1, count=len(self.plan.tasks), part=part)

    def _introduce(self) -> None:
        self.dialog.engine.prepare()
        if not self._left("due"):
            self._supply("check" if self._left("check") else "drill")
        days, said = self.learner.days, list[Block]()
        latest = next(iter(days.days_done(self.day)), self.day)
        if (self.day - latest).days > 1:
            said.append(Para(t("train.excused" if days.streak(self.day) else "train.welcome_back"), "good"))
        said.append(Para(t("train.go_on" if self.plan.done else "train.ahead", parts=list(plan_parts(self.plan)))))
        self.dialog.pause(Prompt(t("home.entry.today.name"), Page(tuple(said))))

    @cached_property
    def _principle(self) -> Principle:
        return BY_ID[self.plan.principle] if self.plan.principle else principle_for_today(self.learner)

    def _supply(self, task: Task) -> Supply:
        """The questions for the plan's remaining tasks of this sort. The search for them begins at the first call."""
        if task not in self._supplies:
            count, seed = self._left(task), self.rng.getrandbits(48)
            if task == "check":
                principles = self.learner.principles.least_known(count)
                supply = Supply.mixed(self.dialog, self.rng.sample(principles, count), seed)
            else:
                supply = Supply.drill(self.dialog, self._principle, count, seed)
            self._supplies[task] = self._open.enter_context(closing(supply))
        return self._supplies[task]

    def _ask(self, quiz: Quiz, part: str, steps: int = 1, follow_up: str | None = None) -> None:
        quiz.title, plan = self._title(part), self.plan
        quiz.ask()
        if isinstance(quiz, DueQuiz):
            self._save(steps, put_right=plan.put_right + quiz.clean, follow_up=follow_up)
        else:
            self._save(steps, asked=plan.asked + 1, solved=plan.solved + quiz.clean, follow_up=None)
        quiz.conclude(near_miss_text(quiz, self._principle) if plan.tasks[plan.done] == "drill" else None)

    def _due(self) -> None:
        themes = (*(each.principle.id for each in self.learner.principles.standings()), None)
        if not (due := next(filter(None, (self.learner.mistakes.due(each, self._asked) for each in themes)), None)):
            return self._save()
        self._asked.add(due.key)
        if not (quiz := DueQuiz(self.dialog, due, self.rng)).can_be_judged():
            return self._save()
        if principle := quiz.principle:
            self._supplies["due"] = self._open.enter_context(closing(Supply.mixed(self.dialog, [principle], quiz.seed)))
        if self._left("due") == 1:
            self._supply("check")
        return self._ask(quiz, t("train.mistake"), steps=not principle, follow_up=principle and principle.id)

    def _follow_up(self, principle: Principle) -> None:
        supply = self._supplies.pop("due") if "due" in self._supplies else Supply.mixed(self.dialog, [principle])
        with closing(supply):
            self._ask(FreshQuiz(supply), t("train.same_idea"))

    def _check(self) -> None:
        if self.plan.principle and self._left("check") == 1:
            self._supply("drill")
        self._ask(FreshQuiz(self._supply("check")), t("train.any_principle"))

    def _focus(self) -> None:
        self._supply("drill")
        name, why = name_of(self._principle), why_text(self.learner, self._principle)
        text = Para(name, "strong"), Para(text_of(self._principle)), Para(joined(why, t("train.near_misses")), "hint")
        example = Para(t(f"playbook.{self._principle.id}.example"), "quiet")
        page = replace(principle_page(self._principle), text=text, after=(example,))
        self.dialog.pause(Prompt(self._title(t("train.focus")), page))
        self._save(principle=self._principle.id)

    def _drill(self) -> None:
        self._ask(FreshQuiz(self._supply("drill")), name_of(self._principle))

    def _hand(self) -> None:
        dialog, unfinished = self.dialog, self.learner.unfinished
        slot, sitting = unfinished.take_latest(TODAY) or (unfinished.new_slot(TODAY), None)
        with closing(slot):
            if sitting is None:
                deal = deal_for(
                    self._principle, dialog.settings, self.rng, lambda: dialog.front.busy(t("train.dealing"))
                )
                sitting = Sitting(record=deal)
            dialog.advisor.ready()  # Loading takes a moment, in which keys would lag.
            play = CoachedHand(dialog, sitting, self._title(t("train.hand")))
            reminder = joined(t("train.watch_for", name=name_of(self._principle)), t("train.unaided"))
            play.notes = (*play.notes, Para(reminder, "hint"))
            done = replace(self.plan, done=self.plan.done + 1)
            play_in_slot(play, slot, then=lambda play: self.learner.days.keep(self.day, done))
        self.plan = done
        after_hand(dialog, play, play.end_page(), t("session.go_on"))
