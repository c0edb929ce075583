"""Is this a phỏm, and which sort?"""

from tutor.course.dealer import Dealer
from tutor.course.forms import Choice
from tutor.course.kind import RulesKind
from tutor.course.position import Question
from tutor.notation.card_reader import Row
from tutor.rules.cards import ACE, KING, Card, Suit
from tutor.rules.melds import one_rank, one_suit, why_no_meld
from tutor.text.language import sentence


class IsPhom(RulesKind[str]):
    """Asks whether some cards are a phỏm ngang, a phỏm dọc or no phỏm."""

    name, theme, base_rating = "is-phom", "phom", 500
    allows = ("cards",)
    levels, sorts = (1, 3), ("ngang", "doc", "no")
    form = Choice(("ngang", "doc", "no"))

    @property
    def group(self) -> Row:
        """The cards that are asked about: ``cards``, or else the whole hand."""
        return self.at.cards or self.at.hand

    def question(self) -> str:
        return self.say("ask", cards=self.group)

    def solution(self) -> str:
        if why_no_meld(self.group):
            return "no"
        return "ngang" if one_rank(self.group) else "doc"

    def explanation(self) -> str:
        why = why_no_meld(self.group)
        return sentence(why) if why else self.say(self.solution(), cards=frozenset(self.group))

    def facts(self) -> str:
        shared = "rank" if one_rank(self.group) else "suit" if one_suit(self.group) else "nothing"
        return self.say(f"shares_{shared}", cards=frozenset(self.group))

    def traps(self) -> int:
        ranks = {card.rank for card in self.group}
        return max(len(self.group) - 3, 0) + 2 * ({ACE, KING} <= ranks) + (list(self.group) != sorted(self.group))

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
