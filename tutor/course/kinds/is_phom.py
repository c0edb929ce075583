"""Is this a phỏm, and which sort?"""

from tutor.course.dealer import Dealer
from tutor.course.forms import Choice
from tutor.course.kind import RulesKind
from tutor.course.position import Question
from tutor.rules.cards import ACE, KING, Card, Suit
from tutor.rules.melds import one_rank, one_suit, why_no_meld
from tutor.text.language import sentence


class IsPhom(RulesKind[str]):
    """Asks whether some cards are a phỏm ngang, a phỏm dọc or no phỏm."""

    name, theme, base_rating = "is-phom", "phom", 500
    allows = ("cards",)
    levels, sorts = (1, 3), ("ngang", "doc", "no")
    form = Choice(("ngang", "doc", "no"))

    def question(self) -> str:
        return self.say("ask", cards=self.at.asked_about)

    def solution(self) -> str:
        if why_no_meld(self.at.asked_about):
            return "no"
        return "ngang" if one_rank(self.at.asked_about) else "doc"

    def explanation(self) -> str:
        why = why_no_meld(self.at.asked_about)
        return sentence(why) if why else self.say(self.solution(), cards=self.asked)

    def facts(self) -> str:
        shared = "rank" if one_rank(self.at.asked_about) else "suit" if one_suit(self.at.asked_about) else "nothing"
        return self.say(f"shares_{shared}", cards=self.asked)

    def traps(self) -> int:
        ranks = {card.rank for card in self.at.asked_about}
        return (
            max(len(self.at.asked_about) - 3, 0)
            + 2 * ({ACE, KING} <= ranks)
            + (list(self.at.asked_about) != sorted(self.at.asked_about))
        )

    @classmethod
    def propose(cls, dealer: Dealer) -> Question:
        rng = dealer.rng
        if dealer.want == "ngang" and dealer.level == 2:  # A set is always easy to see, so none is of the hard level.
            dealer.want = rng.choice(("doc", "no"))
        group = sorted(dealer.meld(3 + rng.randint(0, dealer.level * 2)))
        if dealer.want == "no" and dealer.level and rng.random() < 0.4:
            dealer.deck += group
            suit, lowest = rng.choice(list(Suit)), KING - rng.randrange(len(group) - 1)
            group = [dealer.pick([Card((lowest + step - 1) % KING + 1, suit)]) for step in range(len(group))]
        elif dealer.want == "no":
            group = sorted([*rng.sample(group, len(group) - 1), dealer.near(frozenset(group))])
        if dealer.level:
            rng.shuffle(group)
        return Question(hand=dealer.hand(9, start=group)[0], cards=tuple(group))
