"""Is it móm?"""

from tutor.course.dealer import Dealer
from tutor.course.forms import Choice
from tutor.course.kind import RulesKind
from tutor.course.position import Question
from tutor.rules.cards import Cards
from tutor.rules.melds import cas_in, melds_in, openings
from tutor.text.phrases import joined


class Mom(RulesKind[str]):
    """Asks whether a hand is móm, with no phỏm to lay."""

    name, theme, base_rating = "mom", "mom", 600
    allows = ("eaten", "table")
    levels, sorts = (5, 9), ("yes", "no")
    form = Choice(("yes", "no"))

    @property
    def tempting(self) -> Cards:
        """The cards of the hand that fit a phỏm on the table, which a móm player still cannot send."""
        return openings(self.at.table) & self.hand

    def solution(self) -> str:
        return "no" if melds_in(self.hand, self.eaten) else "yes"

    def explanation(self) -> str:
        if melds := melds_in(self.hand, self.eaten):
            return self.say("saved", meld=max(melds, key=len))
        return joined(self.say("mom"), self.say("no_send", cards=self.tempting) if self.tempting else None)

    def facts(self) -> str:
        return self.say("facts", cas=cas_in(self.hand)[:6])

    def traps(self) -> int:
        return len(self.tempting) + self.decoys()

    @classmethod
    def propose(cls, dealer: Dealer) -> Question:
        table = tuple(dealer.meld() for _ in range(dealer.level))
        return Question(hand=dealer.meldless(10) if dealer.want == "yes" else dealer.one_meld(10), table=table)
