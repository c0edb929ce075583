"""“Who pays?”: real hands settled one after another, with the totals and the gà."""

import secrets
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import get_args

from tutor.files.hands.scores import Score, SettledHand
from tutor.notation.choices import NO, YES
from tutor.progress.evenings import Evening
from tutor.rules.house import HouseRules
from tutor.rules.scoring import Outcome, Payment, Stakes, UKind
from tutor.session.blocks import Block, Page, Para
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog
from tutor.session.interview import Interview
from tutor.session.prompts import Leave, Prompt
from tutor.session.real.asking import ask_names, ask_pot, rules_line
from tutor.session.real.hand_result import ResultQuestions
from tutor.session.table.payments import scores_text, settlement
from tutor.text.language import t
from tutor.text.phrases import ending_text, joined


def settle_hands(dialog: Dialog, rules: HouseRules) -> None:
    """Settles hands until the learner is done. The last settlement stays on the terminal."""
    settling = _Settling(dialog, rules)
    with suppress(Leave), dialog.under(rules):
        Interview(dialog, before_asking=settling.keep).run(settling.questions)
    dialog.farewell(settling.last)


def _standing(score: Score) -> str:
    return t("real.standing", hands=score.hands, scores=scores_text(score.totals, score.names))


def _with_earlier_pot(outcome: Outcome, hand: SettledHand, pot: int) -> Outcome:
    """Adds the gà left by earlier hands to an outcome that was worked out as if the gà were empty."""
    if not (hand.takes_pot and pot):
        return replace(outcome, pot=outcome.pot + pot)
    won = pot + sum(each.chips for each in outcome.payments if each.cause == "pot")
    others = (each for each in outcome.payments if each.cause != "pot")
    return replace(outcome, payments=(*others, Payment(None, outcome.winner, won, "pot")))


class _Settling:
    """One run of settling. The score is read from the store for each hand, as another copy of phom may add to it."""

    def __init__(self, dialog: Dialog, rules: HouseRules) -> None:
        self.dialog, self.rules, self.evenings = dialog, rules, dialog.learner.evenings
        self.last: list[Block] = []
        with dialog.surviving():
            self.evenings.take_in_score_file()
        self.recent = self.evenings.recent()
        self.key = secrets.token_hex(8)
        """That of any evening which this run begins. Its hands have this and their number."""
        self.answered: list[tuple[Evening, SettledHand]] = []
        self.kept: list[tuple[Evening, SettledHand]] = []

    def _hand_key(self, number: int) -> str:
        return f"{self.key} {number}"

    def questions(self, interview: Interview) -> None:
        self.answered, self.last = [], []
        evening = self._start(interview)
        names = evening.start.names
        for key in map(self._hand_key, count()):
            title = t("real.settling_hand", number=self.evenings.score(evening, key).hands + 1)
            asking = ResultQuestions(interview, title, names, Stakes(len(names), self.rules))
            outcome = asking.outcome()
            wins_pot = self.rules.chips.ga and outcome.end in get_args(UKind)
            taker = names[outcome.winner or 0] if wins_pot else None
            hand = SettledHand(names=names, chips=outcome.chips, pot=outcome.pot, takes_pot=taker)
            evening = evening if self.answered else self._begun_elsewhere(evening) or evening
            self.answered.append((evening, hand))
            before = self.evenings.score(evening, key)
            tie = t("real.tie_rule") if asking.tie_unexplained else None
            self.last = [
                Para(joined(ending_text(outcome, names), tie), "strong"),
                *settlement(_with_earlier_pot(outcome, hand, before.pot), names),
                *([Para(_standing(before.after(hand)), "strong")] if before.hands else []),
            ]
            onward = Button(t("play.next_hand"), True, ("next",)), Button(t("review.done"), False, ("done",))
            if not interview.choose(Prompt(title, Page(tuple(self.last))), Choose(onward)):
                return

    def _start(self, interview: Interview) -> Evening:
        title, scores = t("real.settling"), [self.evenings.score(each, self._hand_key(0)) for each in self.recent]
        prompt = Prompt(title, Page((rules_line(self.rules),)))
        if scores and scores[0].hands:
            pot = t("play.pot_left", pot=scores[0].pot) if scores[0].pot else None
            page = Page((*prompt.page.text, Para(joined(_standing(scores[0]), pot))))
            buttons = (
                Button(t("real.score_on"), "on", ("on", *YES)),
                Button(t("real.score_anew"), "new", ("new", "mới", *NO)),
                *[Button(t("real.score_other"), "other", ("other",))] * (len(scores) > 1),
            )
            if (wish := interview.choose(Prompt(title, page, t("real.same_table")), Choose(buttons))) == "on":
                return self.recent[0]
            if wish == "other":
                return interview.choose(
                    prompt, Choose(tuple(map(Button, map(_standing, scores), self.recent)), 1, listed=True)
                )
        names = ask_names(interview, prompt, False, scores[0].names if scores else ())
        pot_now = ask_pot(interview, Prompt(title), self.rules)
        return Evening(self.key, Score(names=names, totals=(0,) * len(names), pot=pot_now))

    def _begun_elsewhere(self, evening: Evening) -> Evening | None:
        """The evening that another running phom just began for these players, if any. None unless ours is new too."""
        begun = (each for each in self.evenings.recent() if evening.key == self.key and each not in self.recent)
        return next((each for each in begun if set(each.start.names) == set(evening.start.names)), None)

    def keep(self) -> None:
        """Makes the store match the answers so far: it saves a new hand, or deletes one that was undone."""
        while self.kept != self.answered[: len(self.kept)]:
            self.evenings.take_back(self.kept.pop()[0], self._hand_key(len(self.kept)))
        for evening, hand in self.answered[len(self.kept) :]:
            self.evenings.add(evening, self._hand_key(len(self.kept)), hand)
            self.kept.append((evening, hand))
