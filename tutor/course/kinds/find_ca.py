"""Find every cạ in the hand."""

from itertools import combinations

from tutor.course.dealer import Dealer
from tutor.course.kinds._pairs import EveryCa
from tutor.course.position import Question
from tutor.rules.cards import Cards
from tutor.rules.errors import Impossible, because
from tutor.rules.melds import cas_in, extensions, melds_in, one_rank, why_no_ca
from tutor.text.words import Words


class FindCa(EveryCa):
    """Asks for every cạ in a hand."""

    name, theme, base_rating = "find-ca", "ca", 650
    allows = ()
    levels, patience = (3, 6), 20

    def validate(self) -> None:
        super().validate()
        for meld in melds_in(self.hand):
            raise Impossible(because("want_no_meld", cards=meld, fix=self.say("fix")))

    def solution(self) -> frozenset[Cards]:
        return frozenset(cas_in(self.hand))

    def why_not(self, ca: Cards) -> str | None:
        return self.not_held(ca)

    def explanation(self) -> str:
        waits = [self.say("waits", ca=ca, cards=extensions(ca)) for ca in cas_in(self.hand)]
        return Words("; ").join(waits) + "." if waits else self.say("none")

    def facts(self) -> str:
        pairs = sum(map(one_rank, self.solution()))
        return self.say("counts", pairs=pairs, suited=len(self.solution()) - pairs)

    def traps(self) -> int:
        reasons = [why_no_ca(pair) for pair in combinations(self.hand, 2)]
        return len(self.solution()) + sum(why is not None and why.code == "ca_wraps" for why in reasons)

    @classmethod
    def propose(cls, dealer: Dealer) -> Question:
        dry = dealer.want == "none" and dealer.level == 0
        return Question(hand=dealer.caless(9) if dry else dealer.meldless(9))
