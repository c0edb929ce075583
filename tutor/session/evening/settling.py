"""Keeping the score sheet: each answer is carried out in the store at once, and can be taken back."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple, get_args

from tutor.files.hands.scores import Heading, SettledHand
from tutor.notation.sheet_reader import Rename
from tutor.progress.sheet import Evening
from tutor.rules.house import DEFAULT_RULES, HouseRules
from tutor.rules.scoring import UKind
from tutor.session.blocks import Block, Para
from tutor.session.dialog import Dialog
from tutor.session.evening.hand_result import Result
from tutor.session.evening.opening import Opened, ask_evening
from tutor.session.evening.pages import closing_blocks, evening_document, hand_blocks, said_text, standing_text
from tutor.session.evening.wishes import Deed, Settle, SheetQuestions, Simple, Strike
from tutor.session.interview import BeforeTheStart, Interview
from tutor.session.prompts import Leave
from tutor.session.replies import Typed
from tutor.session.taking_along import save_page
from tutor.text.language import t


def settle_hands(dialog: Dialog, rules: HouseRules) -> None:
    """Keeps an evening's sheet until the learner is done. The last settlement and the totals stay on the terminal."""
    with dialog.surviving():
        dialog.learner.evenings.take_in_score_file()
    keeper = _Keeper(dialog, rules)
    with suppress(Leave), dialog.under(rules):
        keeper.run()
    dialog.farewell(keeper.last_words())


def settled_hand(names: tuple[str, ...], rules: HouseRules, result: Result) -> SettledHand:
    """A hand's row on the sheet."""
    outcome = result.outcome
    return SettledHand(
        names=names,
        chips=outcome.chips,
        pot=outcome.pot,
        takes_pot=names[outcome.winner or 0] if rules.chips.ga and outcome.end in get_args(UKind) else None,
        said=str(result.said),
        rules=None if rules == DEFAULT_RULES else rules,
    )


@dataclass(frozen=True)
class _State:
    """What the next questions are asked over. With no evening, they are about which one to keep."""

    evening: Evening | None = None
    news: tuple[Block, ...] = ()
    is_first: bool = False
    """No hand has been written in this run yet."""


class _Step(NamedTuple):
    """Something that was done: what it was asked over, the answers, and how to undo it in the store."""

    before: _State
    answers: list[Any]
    revert: Callable[[], object]


class _Keeper:
    """One run of keeping the sheet. The evening is read again after each step, as another copy may add to it."""

    def __init__(self, dialog: Dialog, rules: HouseRules) -> None:
        self.dialog, self.rules, self.evenings = dialog, rules, dialog.learner.evenings
        self.state, self.steps = _State(), list[_Step]()
        self.recent = self.evenings.recent(2)

    def run(self) -> None:
        answers: list[Any] = []
        while True:
            interview, before = Interview(self.dialog, answers, follows_another=bool(self.steps)), self.state
            try:
                with self.dialog.among(before.evening.people if before.evening else ()):
                    deed = interview.run(self._questions)
            except BeforeTheStart:
                answers = self._undo()
                continue
            if deed is Simple.PAGE and before.evening:
                save_page(self.dialog, partial(evening_document, before.evening), "evening")
                deed = None
            if isinstance(deed, Simple):
                return
            answers, revert = [], self._do(deed)
            if deed is not None:
                self.steps.append(_Step(before, interview.answers, revert))

    def _undo(self) -> list[Any]:
        """Takes back the last step, and returns its answers but the last."""
        self.state, answers, revert = self.steps.pop()
        revert()
        self.dialog.tell(Para(t("sheet.undone"), "hint"))
        return answers[:-1]

    def _questions(self, interview: Interview) -> Deed | Simple | Opened:
        state = self.state
        if state.evening is None:
            return ask_evening(interview, self.rules, self.recent)
        # A script written for phom 1.0 expects the first question about a hand right after the names.
        step_by_step = state.is_first and self.dialog.front.scripted
        return SheetQuestions(interview, state.evening, self.rules, state.news).deed(step_by_step)

    def _do(self, deed: Deed | Opened) -> Callable[[], object]:
        """Carries out a deed, and returns what undoes it."""
        if isinstance(deed, Opened):
            self.state = _State(deed.evening, is_first=True)
            if deed.line:
                self.dialog.put_back(Typed(deed.line))
            return lambda: None
        evening = self.state.evening
        assert evening is not None
        if isinstance(deed, Heading):
            now = self.evenings.change(evening, lambda stored: _with_changes(stored, evening.heading, deed))
            self.state = _State(now, is_first=self.state.is_first)
            return lambda: self.evenings.change(evening, lambda stored: _with_changes(stored, deed, evening.heading))
        if isinstance(deed, Rename):
            self.state = _State(self.evenings.rename(evening, *deed), is_first=self.state.is_first)
            return lambda: self.evenings.rename(evening, deed.new, deed.old)
        if isinstance(deed, Settle | Strike):
            return self._write(evening if evening.hands else self._begun_elsewhere(evening), deed)
        self.state = _State(self.evenings.as_stored(deed or evening))
        return lambda: None

    def _write(self, evening: Evening, deed: Settle | Strike) -> Callable[[], object]:
        earlier, key = deed.line, deed.line.key if deed.line else secrets.token_hex(8)
        if isinstance(deed, Strike):
            hand = replace(deed.line.hand, struck=not deed.line.hand.struck)
        else:
            hand = settled_hand(deed.call.names, deed.call.rules, deed.result)
        self.evenings.write(evening, key, hand)
        now = self.evenings.as_stored(evening)
        line = next(each for each in now.lines if each.key == key)
        news = hand_blocks(now, line, deed.result.outcome) if isinstance(deed, Settle) else [Para(said_text(line))]
        self.state = _State(now, tuple(news))
        return lambda: self.evenings.write(now, key, earlier.hand) if earlier else self.evenings.take_back(now, key)

    def _begun_elsewhere(self, evening: Evening) -> Evening:
        """The evening that another running phom has just begun for these players, if ours is new; else ours."""
        known = {each.key for each in self.recent}
        latest = self.evenings.going_on()
        is_same = latest and latest.key not in known and set(latest.people) == set(evening.people)
        return latest if latest and is_same and not evening.heading.hands else evening

    def last_words(self) -> list[Block]:
        if not (evening := self.state.evening) or not evening.played:
            return []
        standing = [Para(standing_text(evening), "strong")]
        if evening.heading.ended:
            return [*standing, *closing_blocks(evening)]
        return [*self.state.news, *standing * (evening.played > 1 or not self.state.news)]


def _with_changes(stored: Heading, before: Heading, after: Heading) -> Heading:
    """The stored heading with what differs between two others, so that another copy's change is not lost."""
    return replace(stored, **{key: value for key, value in vars(after).items() if value != getattr(before, key)})
