"""Who pays what?"""

from dataclasses import replace

from tutor.course.dealer import Dealer
from tutor.course.forms import Number
from tutor.course.kinds._showdown import Showdown, deal_showdown
from tutor.course.position import Question
from tutor.course.staging import Misdeal
from tutor.rules.eating import MOST_EATEN
from tutor.rules.errors import Impossible, because
from tutor.rules.house import HouseRules
from tutor.rules.scoring import Meal, Outcome, Payment, Stakes
from tutor.text.language import t
from tutor.text.phrases import NAMES, ending_text, joined, payment_rule, payment_text
from tutor.text.words import Words


class Pay(Showdown[int]):
    """Asks how many chips one player wins or loses in a hand."""

    name, theme, base_rating = "pay", "chip", 950
    needs, allows = ("who",), ("seats", "first_lay", "players", "eats", "ending", "by", "same_turn", "pot")
    levels = (2, 5)
    form = Number(with_sign=True)

    @property
    def who(self) -> int:
        return self.at.who or 0

    def validate(self) -> None:
        super().validate()
        at = self.at
        for key in ("by",) if at.ending else ("seats",):
            if key not in at.given:
                raise Impossible(because("kind_needs", kind=self.name, key=key))
        eaten = [sum(meal.eater == seat for meal in at.eats) for seat in range(self.players)]
        if max(eaten) > MOST_EATEN:
            raise Impossible(because("too_many_eats", name=NAMES[eaten.index(max(eaten))]))
        chots = [meal.chot for meal in at.eats]
        if chots != sorted(chots):
            raise Impossible(because("chot_order"))
        if sum(seat.tai for seat in at.seats) > sum(chots):
            raise Impossible(because("tai_order"))
        if not self._could_end_so(eaten):
            raise Impossible(because("ending_eats"))

    def _could_end_so(self, eaten: list[int]) -> bool:
        at = self.at
        if at.same_turn and not (at.ending in ("u", "u_tron") and at.eats and at.eats[-1].eater == at.by):
            return False
        if at.ending == "u_khan":
            return at.house.u_khan and not at.eats
        if at.ending == "false_eat":
            return eaten[at.by or 0] > 0
        # An eater lays a phỏm for each eaten card, and three would have been ù.
        return bool(at.ending) or all(
            not count or (not seat.mom and len(seat.hand) <= 9 - 3 * count)
            for seat, count in zip(at.seats, eaten, strict=True)
        )

    @property
    def outcome(self) -> Outcome:
        at = self.at
        stakes = Stakes(self.players, at.house, at.eats, at.pot)
        if at.ending is None:
            return stakes.end_on_points(self.standings)
        if at.ending == "false_eat":
            return stakes.end_on_false_eat(at.by or 0)
        return stakes.end_on_u(at.ending, at.by or 0, at.same_turn)

    @property
    def own_payments(self) -> list[Payment]:
        return [payment for payment in self.outcome.payments if self.who in (payment.payer, payment.payee)]

    def question(self) -> str:
        return self.say("ask", name=NAMES[self.who])

    def solution(self) -> int:
        return self.outcome.chips[self.who]

    def why_wrong(self, answer: int) -> str:
        return self.say("sign") if answer == -self.solution() else self._listed("listed")

    def explanation(self) -> str:
        chips = self.solution()
        total = self.say("won" if chips > 0 else "lost" if chips else "even", name=NAMES[self.who], chips=abs(chips))
        return joined(self._ending(), self._listed("payments"), total)

    def facts(self) -> str:
        return joined(self._ending(), self.say("facts", name=NAMES[self.who], count=len(self.own_payments)))

    def _ending(self) -> str:
        at = self.at
        spared = at.house.den_chot and at.u_after_own_chot and self.outcome.den is None
        return joined(
            ending_text(self.outcome, NAMES), t("words.den.own_chot", name=NAMES[at.by or 0]) if spared else None
        )

    def _listed(self, sentence: str) -> str:
        """Each payment to or from the player, with its rule."""
        names = NAMES[: self.players]
        payments = [
            Words(payment_text(payment, names), " (", payment_rule(payment, self.outcome.payments, names), ")")
            for payment in self.own_payments
        ]
        return self.say(sentence if payments else "no_payment", payments="; ".join(payments), name=NAMES[self.who])

    def traps(self) -> int:
        eats = sum(payment.cause in ("eat", "chot", "refund") for payment in self.own_payments)
        return eats + any(meal.chot for meal in self.at.eats) + 2 * (self.outcome.den is not None) + self.ties()

    @classmethod
    def propose(cls, dealer: Dealer) -> Question:
        rng, players = dealer.rng, dealer.rng.choice((3, 4, 4))
        who, by = rng.randrange(players), rng.randrange(players)
        eaters = [
            rng.choice((who, (who + 1) % players, by))
            for _ in range(rng.randint(2 * dealer.level, 2 + 2 * dealer.level))
        ]
        chots = rng.randint(0, min(dealer.level, len(eaters)))
        eats = tuple(Meal(eater, place >= len(eaters) - chots) for place, eater in enumerate(eaters))
        pot = dealer.rules.chips.ga * rng.randint(0, 4) if dealer.rules.chips.ga else 0
        # An ù shows no cards, so such positions are few and would soon repeat. They are therefore kept rare,
        # except where the house has its own rules for paying an ù, which are worth practising.
        own_ways = dealer.rules.den_chot or dealer.rules.den_feeder or dealer.rules.chips.ga
        if rng.random() < (0.3 if own_ways else (0.01, 0.015, 0.03)[dealer.level]):
            question = Question(players=players, ending="u_tron" if rng.random() < 0.25 else "u", by=by, eats=eats)
            question = replace(question, same_turn=dealer.rules.den_feeder and question.u_after_own_chot)
        else:
            tai = chots if dealer.rules.late_chot else rng.randint(max(chots - 1, 0), chots)
            question = deal_showdown(dealer, players, tai, eaters)
        if dealer.rules.fixed_turns and not _in_one_round([meal.eater for meal in eats if meal.chot], dealer.rules):
            raise Misdeal
        return replace(question, eats=eats, who=who, pot=pot)


def _in_one_round(chot_eaters: list[int], rules: HouseRules) -> bool:
    """Whether these seats could each eat a chốt in this order, under rules that give nobody a second laying turn."""
    return chot_eaters == sorted(set(chot_eaters)) and not (rules.late_chot and 0 in chot_eaters)
