"""“Who pays?”: real hands settled one after another, with the totals and the gà."""

from contextlib import suppress
from dataclasses import replace

from tutor.files.faults import BadFile
from tutor.progress.evening import Evening, keep_evening, read_evening
from tutor.rules.errors import because
from tutor.rules.house import HouseRules
from tutor.rules.scoring import Stakes
from tutor.session.blocks import Block, Page, Para
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog
from tutor.session.interview import Interview
from tutor.session.prompts import Leave, Prompt
from tutor.session.real.asking import ask_names, ask_pot, rules_line
from tutor.session.real.hand_result import ResultQuestions
from tutor.session.table.payments import scores_text, settlement
from tutor.text.language import error_text, t
from tutor.text.phrases import ending_text, joined


def settle_hands(dialog: Dialog, rules: HouseRules) -> None:
    """Settles hands until the learner is done. The last settlement stays on the terminal."""
    settling = _Settling(dialog, rules)
    with suppress(Leave), dialog.under(rules):
        Interview(dialog, before_asking=settling.keep).run(settling.questions)
    dialog.farewell(settling.last)


def _standing(evening: Evening) -> str:
    return t("real.standing", hands=evening.hands, scores=scores_text(evening.totals, evening.names))


class _Settling:
    def __init__(self, dialog: Dialog, rules: HouseRules) -> None:
        self.dialog, self.rules = dialog, rules
        self.last: list[Block] = []
        self.notes: tuple[Block, ...] = ()
        self.earlier: Evening | None = None
        try:
            self.earlier = read_evening()
        except BadFile as error:
            self.notes = (Para(error_text(error), "bad"),)
        self.kept = self.reached = self.earlier
        """The score on the disk, and the one that the answers so far come to. An undo can take a hand out again."""

    def questions(self, interview: Interview) -> None:
        self.reached, self.last = self.earlier, []
        evening = self._start(interview)
        while True:
            title = t("real.settling_hand", number=evening.hands + 1)
            stakes = Stakes(len(evening.names), self.rules, pot_at_deal=evening.pot)
            reckoning = ResultQuestions(interview, title, evening.names, stakes)
            outcome, tie = reckoning.outcome(), t("real.tie_rule")
            # A gà from hands under other rules stays where it is.
            evening = evening.after(outcome if self.rules.chips.ga else replace(outcome, pot=evening.pot))
            self.reached = evening
            totals = [Para(_standing(evening), "strong")] if evening.hands > 1 else []
            self.last = [
                Para(joined(ending_text(outcome, evening.names), tie if reckoning.tie_unexplained else None), "strong"),
                *settlement(outcome, evening.names),
                *totals,
            ]
            onward = Button(t("play.next_hand"), True, ("next",)), Button(t("review.done"), False, ("done",))
            if not interview.choose(Prompt(title, Page(tuple(self.last))), Choose(onward)):
                return

    def _start(self, interview: Interview) -> Evening:
        title, earlier = t("real.settling"), self.earlier
        prompt = Prompt(title, Page((rules_line(self.rules),)), notes=self.notes)
        if earlier and earlier.hands:
            pot = t("play.pot_left", pot=earlier.pot) if earlier.pot else None
            page = Page((*prompt.page.text, Para(joined(_standing(earlier), pot))))
            buttons = Button(t("real.score_on"), True, ("on",)), Button(t("real.score_anew"), False, ("new", "mới"))
            if interview.choose(Prompt(title, page, t("real.same_table")), Choose(buttons)):
                return earlier
        names = ask_names(interview, prompt, False, earlier.names if earlier else ())
        return Evening(names=names, totals=(0,) * len(names), pot=ask_pot(interview, Prompt(title), self.rules))

    def keep(self) -> None:
        """Saves the score, if the answers have changed it."""
        if self.reached == self.kept:
            return
        try:
            keep_evening(self.reached)
        except BadFile as error:
            self.dialog.tell_once(because("score_unsaved", why=error.reason))
        self.kept = self.reached
