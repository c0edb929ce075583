"""Which xoay gains most?"""

from tutor.course.kinds._switching import Switching
from tutor.rules import solver
from tutor.rules.cards import NO_CARDS, Cards
from tutor.text.phrases import arrangement_text, joined


class XoayGain(Switching):
    """Asks for the cạ to move the eaten card to that saves the most points, if any saves some."""

    name, theme, base_rating = "xoay-gain", "xoay", 1050
    levels = (3, 5)

    def best_with(self, ca: Cards) -> solver.Finish:
        """The best arrangement in which the eaten card lies with this cạ, alone or in a longer phỏm."""
        finishes = solver.finishes(self.hand, self.eaten)
        fitting = [f for f in finishes if any(ca | {self.card} <= meld for meld in f.melds)]
        return min(fitting, key=lambda finish: (finish.points, len(finish.melds)))

    def solution(self) -> Cards:
        best = min([self.at.using, *self.others], key=lambda ca: self.best_with(ca).points)
        return NO_CARDS if best == self.at.using else best

    def objection(self, answer: Cards) -> str | None:
        now, best = self.best_with(self.at.using).points, self.solution()
        if not answer:
            return self.say("can_gain", points=now, look=min(best - self.at.using)) if best else None
        if why := self.why_no_switch(answer):
            return why
        ca = answer - {self.card}
        if not any(other <= ca for other in self.others):
            return self.say("no_gain", ca=ca, points=now, now=now)
        after = self.best_with(ca).points
        if after >= now:
            return self.say("no_gain", ca=ca, points=after, now=now)
        return self.say("not_most", ca=ca, points=after) if after > self.best_with(best).points else None

    def explanation(self) -> str:
        now, best = self.best_with(self.at.using), self.solution()
        if not best:
            return joined(self.say("stay", using=self.at.using), arrangement_text(now))
        after = self.best_with(best)
        return joined(self.say("gain", ca=best, gain=now.points - after.points), arrangement_text(after))

    def facts(self) -> str:
        return self.say("facts", points=self.best_with(self.at.using).points, card=self.card, cas=self.others)

    def traps(self) -> int:
        return len(self.others) + self.overlaps() + 2 * (len(self.eaten) - 1)
