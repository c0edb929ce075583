"""Find a phỏm in the hand."""

from tutor.course.dealer import Dealer
from tutor.course.forms import SomeCards
from tutor.course.kind import SOMETIMES_NONE, RulesKind
from tutor.course.position import Question
from tutor.rules.cards import NO_CARDS, Cards
from tutor.rules.melds import cas_in, melds_in, one_rank, why_no_meld
from tutor.text.language import sentence
from tutor.text.phrases import joined


class FindPhom(RulesKind[Cards]):
    """Asks for any one phỏm in the hand, if it has one."""

    name, theme, base_rating = "find-phom", "phom", 550
    allows = ()
    levels, sorts = (4, 7), SOMETIMES_NONE
    form = SomeCards(fewest=3)

    def solution(self) -> Cards:
        return max(melds_in(self.hand), key=len, default=NO_CARDS)

    def objection(self, answer: Cards) -> str | None:
        if not answer:
            return joined(self.say("there_is"), self.facts()) if self.solution() else None
        why = why_no_meld(answer)
        return self.not_held(answer) or (sentence(why) if why else None)

    def explanation(self) -> str:
        return self.confirmation(self.solution())

    def confirmation(self, answer: Cards) -> str:
        if not answer:
            return self.say("none")
        return self.say("ngang" if one_rank(answer) else "doc", cards=answer)

    def facts(self) -> str:
        if meld := self.solution():
            return self.say("look", card=min(meld))
        return self.say("closest", cas=cas_in(self.hand)[:4])

    def traps(self) -> int:
        return self.decoys()

    @classmethod
    def propose(cls, dealer: Dealer) -> Question:
        return Question(hand=dealer.meldless(9) if dealer.want == "none" else dealer.one_meld(9))
