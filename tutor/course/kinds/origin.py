"""Phỏm ăn, tươi or bốc?"""

from tutor.course.dealer import Dealer
from tutor.course.forms import Choice
from tutor.course.kind import RulesKind
from tutor.course.position import Question
from tutor.rules.eating import why_kept
from tutor.rules.errors import Impossible, because
from tutor.rules.melds import origin, why_no_meld


class Origin(RulesKind[str]):
    """Asks whether a phỏm is phỏm ăn, phỏm bốc or phỏm tươi."""

    name, theme, base_rating = "origin", "an", 600
    allows = ("cards", "eaten", "drawn")
    levels, sorts = (2, 4), ("an", "boc", "tuoi")
    form = Choice(("an", "boc", "tuoi"))

    def validate(self) -> None:
        super().validate()
        if why := why_no_meld(self.asked) or why_kept(self.asked, self.hand, self.eaten):
            raise Impossible(why)
        if len(self.asked & self.eaten) > 1:
            raise Impossible(because("two_eaten", 7, cards=self.asked, eaten=self.asked & self.eaten))

    def question(self) -> str:
        return self.say("ask", cards=self.asked)

    def solution(self) -> str:
        return origin(self.asked, self.eaten, self.at.drawn)

    def explanation(self) -> str:
        return self.say(
            self.solution(), cards=self.asked, eaten=self.asked & self.eaten, drawn=self.asked & self.at.drawn
        )

    def facts(self) -> str:
        return self.say("facts", eaten=self.asked & self.eaten, drawn=self.asked & self.at.drawn)

    def traps(self) -> int:
        both = bool(self.asked & self.eaten and self.asked & self.at.drawn)
        return len((self.eaten | self.at.drawn) - self.asked) + 2 * both + len(self.asked) - 3

    @classmethod
    def propose(cls, dealer: Dealer) -> Question:
        rng, meld = dealer.rng, dealer.meld(dealer.rng.randint(3, 3 + dealer.level))
        hand, eaten = dealer.hand(9, eats=rng.random() < dealer.level / 2, start=meld)
        special = rng.choice(sorted(meld))
        eaten |= {special} if dealer.want == "an" else set()
        drawable = [card for card in hand if card not in eaten and (dealer.want != "tuoi" or card not in meld)]
        drawn = {*rng.sample(drawable, min(len(drawable), dealer.level)), *([special] if dealer.want == "boc" else [])}
        return Question(hand=hand, cards=tuple(sorted(meld)), eaten=eaten, drawn=frozenset(drawn))
