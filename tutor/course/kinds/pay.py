"""Who pays what?"""

from dataclasses import replace

from tutor.course.dealer import Dealer
from tutor.course.forms import Number
from tutor.course.kinds._showdown import Showdown, deal_showdown
from tutor.course.position import Question
from tutor.rules import scoring
from tutor.rules.eating import MOST_EATEN
from tutor.rules.errors import Impossible, because
from tutor.rules.scoring import Meal, Outcome, Payment
from tutor.text.language import t
from tutor.text.phrases import NAMES, capital, ending_text, joined, payment_text


class Pay(Showdown[int]):
    """Asks how many chips one player wins or loses in a hand."""

    name, theme, base_rating = "pay", "chip", 950
    needs, allows = ("who",), ("seats", "first_lay", "players", "eats", "ending", "by")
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
        if at.ending is None:
            return scoring.end_on_points(self.standings, at.eats, at.house)
        if at.ending == "false_eat":
            return scoring.end_on_false_eat(at.by or 0, self.players, at.eats, at.house)
        return scoring.end_on_u(at.ending, at.by or 0, self.players, at.eats, at.house)

    @property
    def own_payments(self) -> list[Payment]:
        return [payment for payment in self.outcome.payments if self.who in (payment.payer, payment.payee)]

    def question(self) -> str:
        return self.say("ask", name=NAMES[self.who])

    def solution(self) -> int:
        return self.outcome.chips[self.who]

    def objection(self, answer: int) -> str | None:
        right = self.solution()
        if answer == right:
            return None
        if answer == -right:
            return self.say("sign")
        for payment in self.own_payments:
            if answer == right - (payment.chips if payment.payee == self.who else -payment.chips):
                return self.say("forgot", payment=payment_text(payment, NAMES))
        return joined(self.say("not", answer=answer), self.facts())

    def explanation(self) -> str:
        payments = "; ".join(payment_text(payment, NAMES) for payment in self.own_payments)
        return joined(
            self._ending(),
            payments and payments + ".",
            self.say("total", name=NAMES[self.who], chips=self.solution()),
        )

    def facts(self) -> str:
        causes = [t(f"words.cause.{payment.cause}") for payment in self.own_payments]
        return joined(self._ending(), capital(self.say("facts", name=NAMES[self.who], causes=causes)))

    def _ending(self) -> str:
        return ending_text(self.outcome, NAMES, scoring.ate_three_cards(self.at.by or 0, self.at.eats))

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
        # With no cards to show, there are few such positions; more of them would soon repeat.
        if rng.random() < (0.01, 0.015, 0.03)[dealer.level]:
            return Question(players=players, eats=eats, ending="u_tron" if rng.random() < 0.25 else "u", by=by, who=who)
        return replace(
            deal_showdown(dealer, players, rng.randint(max(chots - 1, 0), chots), eaters), eats=eats, who=who
        )
