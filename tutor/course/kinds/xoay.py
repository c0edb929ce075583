"""Can I xoay: is there another cạ for the eaten card?"""

from tutor.course.kinds._switching import Switching
from tutor.rules.cards import NO_CARDS, Cards
from tutor.rules.eating import why_not_with
from tutor.rules.melds import is_ca
from tutor.text.language import show
from tutor.text.phrases import joined


class Xoay(Switching):
    """Asks for another cạ that the eaten card can go with, if there is one."""

    name, theme, base_rating = "xoay", "xoay", 850
    levels = (2, 4)

    def solution(self) -> Cards:
        return self.others[0] if self.others else NO_CARDS

    def objection(self, answer: Cards) -> str | None:
        if answer:
            return self.why_no_switch(answer)
        return self.say("can", look=min(self.others[0] - self.at.using)) if self.others else None

    def explanation(self) -> str:
        if self.others:
            return self.say("with", card=self.card, cas=self.others)
        ruled_out = [show(why_not_with(ca, self.card, self.hand, self.eaten)) for ca in self.blocked()[:1]]
        return joined(self.say("only", card=self.card, using=self.at.using), *ruled_out)

    def facts(self) -> str:
        near = frozenset(card for card in self.hand - {self.card} if is_ca((card, self.card)))
        return self.say("near", card=self.card, near=near)

    def traps(self) -> int:
        return 2 * (len(self.eaten) - 1) + 2 * len(self.blocked()) + sum(bool(ca & self.at.using) for ca in self.others)
