"""A lesson's step that plays a hand: a guided one, a free one, or the test at a real table."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace

from tutor.coach.players import bots
from tutor.course.schema import Step
from tutor.files.hands.records import Record, Written
from tutor.files.hands.sittings import Sitting
from tutor.progress.skills import Answer
from tutor.rules.house import HouseRules
from tutor.rules.rows import rows_as_they_lie
from tutor.session.blocks import Page, Para
from tutor.session.dialog import Dialog
from tutor.session.play.guided import GuidedHand
from tutor.session.play.hand import HandPlay
from tutor.session.play.slips import ExamHand, OpenLesson, show_slips
from tutor.session.practice.match import after_hand, hand_for, new_deal, play_in_slot
from tutor.session.prompts import Prompt
from tutor.text.language import t

TEST_MARKS = 3
"""A test is marked as this many questions, and each slip spoils one: so none earns three stars, and one two."""
TEST_KIND = "real-table"
_MOST_DEALS = 40


@dataclass(frozen=True)
class HandStep:
    """A lesson step in which a hand is played. At the end it calls ``settle`` with which of its goals were met."""

    dialog: Dialog
    lesson: str
    step: Step
    title: str | None
    introduce: Callable[[], None]
    settle: Callable[[list[bool]], None]
    open_lesson: OpenLesson

    def run(self) -> None:
        """Plays the hand. A test is dealt again if it ended too soon to test anything, or if the learner asks."""
        play = self._play(introduced=False)
        while isinstance(play, ExamHand) and self._tests_again(play):
            play = self._play(introduced=True)
        then = Para(str(self.step.then)) if self.step.then else None
        if not play.game.outcome:
            if then:
                self.dialog.pause(play.watching(then.text))
        elif isinstance(play, ExamHand):
            if then:
                self.dialog.pause(Prompt(play.title, Page((then,))))
        elif self.dialog.untaught:  # A review would speak of things that the newcomer has not met.
            self._show_end(play, then)
        else:
            after_hand(self.dialog, play, play.end_page(), t("session.go_on"), then)

    def _play(self, introduced: bool) -> HandPlay:
        step, purpose, unfinished = self.step, f"lesson {self.lesson} {self.step.id}", self.dialog.learner.unfinished
        fresh = self._fresh_sitting()
        taken = unfinished.take_latest(
            purpose, lambda kept: bool(step.practice) or kept.record.hands == fresh.record.hands
        )
        if not (taken or introduced):
            self.introduce()
        sitting = replace(taken[1], real=fresh.real, help=fresh.help) if taken else fresh
        sitting = replace(sitting, record=replace(sitting.record, scripted=fresh.record.scripted))
        with closing(taken[0] if taken else unfinished.new_slot(purpose)) as slot:
            title = self.title or t("play.guided" if step.play else "play.test" if fresh.real else "play.on_your_own")
            script = step.play
            play = (
                GuidedHand(self.dialog, sitting, title, script, step.house)
                if script
                else (ExamHand if sitting.real else hand_for)(self.dialog, sitting, title)
            )
            play_in_slot(play, slot, then=self._finished)
        return play

    def _finished(self, play: HandPlay) -> None:
        if not isinstance(play, ExamHand):
            self.settle([True])
        elif play.was_tested:
            for slip in list[str](play.slips) or [""]:
                answer = Answer("lesson", f"{self.lesson}/{self.step.id}", TEST_KIND, "ha", slip, not slip, False)
                self.dialog.learner.skills.record(answer, first=False, difficulty=0)
            self.settle([len(play.slips) <= mark for mark in range(TEST_MARKS)])

    def _tests_again(self, play: ExamHand) -> bool:
        if not play.was_tested:
            self._show_end(play, Para(t("play.test_cut_short"), "hint"))
            return True
        self._show_end(play, None)
        return show_slips(self.dialog, play.title, play.slips, self.open_lesson, again=True)

    def _show_end(self, play: HandPlay, closing_words: Para | None) -> None:
        page = play.end_page()
        self.dialog.pause(Prompt(play.title, replace(page, after=(*page.after, *filter(None, [closing_words])))))

    def _fresh_sitting(self) -> Sitting:
        step = self.step
        if script := step.play:
            record = Record(
                rules=script.rules or step.rules,
                pot=script.pot,
                names=script.names,
                learner=script.learner or 0,
                bots=script.bots,
                hands=script.hands,
                stock=script.stock,
                moves=tuple(Written(cue.text) for cue in script.moves[: script.begin_after]),
                prescribed=tuple(range(1, script.begin_after + 1)),
                aided=tuple(range(1, script.begin_after + 1)),
                scripted=True,
            )
            return Sitting(record=record, real=script.real)
        assert step.practice is not None
        if step.practice.real:
            return Sitting(record=_testing_deal(step.practice.players, step.house), help=False, real=True)
        return Sitting(record=new_deal(step.practice.players, None, "normal", step.house), help=step.practice.help)


def _testing_deal(players: int, rules: HouseRules) -> Record:
    """Deals a test hand: it looks for one where a trial by bots has the learner eat, a chuyển bài, and no ù."""
    for _ in range(_MOST_DEALS):
        record = new_deal(players, None, "normal", rules)
        game, seat = record.replay()[-1], record.learner or 0
        while not game.outcome:
            for move in bots.normal(game.view()):
                game = game.play(move)
        moved = rules.fixed_turns or players == 2 or rows_as_they_lie(game.table).shifts
        if game.outcome.end == "points" and game.table.eaten_by(seat) and moved:
            break
    return record
