"""Which move does the playbook make here?"""

from functools import cached_property
from typing import Any

from tutor.coach.engine.loader import Engine
from tutor.coach.explain.advice import Advice
from tutor.coach.options import as_listed, cheats
from tutor.coach.playbook import counting
from tutor.coach.playbook.judging import ByTheBook, left_after
from tutor.coach.playbook.principles import BY_ID, PLAYBOOK, Principle
from tutor.coach.review import MISTAKE, judge
from tutor.coach.search.pricing import CLOSE, price
from tutor.course.forms import Choice, Form, LayingTurn, OneCard
from tutor.course.kinds._judgement import BestMove
from tutor.notation.folding import excerpt
from tutor.rules.analysis import known_finish
from tutor.rules.cards import Card, points
from tutor.rules.clock import Phase
from tutor.rules.errors import Unreadable, because
from tutor.rules.legality import refusal
from tutor.rules.moves import Discard, Draw, Eat, Moves, Send
from tutor.text import hints
from tutor.text.explanations import reason_text, retry_text
from tutor.text.language import sentence, t
from tutor.text.phrases import capital, joined, moves_text
from tutor.text.playbook import name_of, text_of

_GLANCE = 768
_EASIEST, _STEP = 550, 40
"""A principle's positions are rated by its place in the playbook: the later ones are the finer points."""


class ByBook(BestMove[Any]):
    """Asks for the move in a position that a principle decides. The cards are not grouped, as at a real table.

    The playbook's move is right. If the coach is at hand, so is any other that it rates about as well.
    """

    name, theme = "by-the-book", "danh"
    needs, moment = ("record", "principle"), "playbook"
    by_coach, labels = False, False

    @property
    def principle(self) -> Principle:
        return BY_ID[self.at.principle or ""]

    @property
    def base_rating(self) -> int:  # type: ignore[override]
        return _EASIEST + _STEP * PLAYBOOK.index(self.principle)

    @cached_property
    def book(self) -> ByTheBook:
        return ByTheBook(self.view)

    @property
    def asks_u(self) -> bool:
        return self.principle.test == counting.GO_U

    @property
    def is_decided(self) -> bool:
        """Whether the principle decides the move, so that a right answer shows it to be known."""
        return self.book.tempting(self.principle) is not None

    def validate(self) -> None:
        if self.at.principle not in BY_ID:
            text = excerpt(self.at.principle or "")
            raise Unreadable(because("want_one_of", key="principle", text=text, options=list(BY_ID)))
        super().validate()

    def fits_moment(self) -> bool:
        phase = self.view.phase
        return phase in (Phase.DISCARD, Phase.LAY) if self.asks_u else phase is not Phase.OVER and not self.view.can_u

    @property
    def form(self) -> Form[Any]:
        if self.asks_u or self.view.phase is Phase.TAKE:
            return Choice(("yes", "no") if self.asks_u else ("eat", "draw"))
        return LayingTurn(self.view) if self.view.phase is Phase.LAY else OneCard(thrown=True)

    def question(self) -> str:
        return self.say("u" if self.asks_u else self.view.phase.value, card=self.view.table.offer)

    def moves(self, answer: Any) -> Moves:
        if self.asks_u:
            return self.book.ranked[0] if answer == self.solution() else self.book.ranked[-1]
        if isinstance(answer, str | Card):
            return (Discard(answer) if isinstance(answer, Card) else Eat() if answer == "eat" else Draw(),)
        return as_listed(self.view, answer)

    def solution(self) -> Any:
        *_, last = best = self.book.ranked[0]
        if self.asks_u:
            return "yes" if self.view.can_u else "no"
        return best if self.view.phase is Phase.LAY else last.card if isinstance(last, Discard) else str(last)

    @cached_property
    def coach_agrees(self) -> bool:
        """Whether the coach is at hand, and rates every move that the playbook allows as highly as the best."""
        if not (self.engine and len(self.book.choices) > 1 and self.engine.ready()):
            return False
        prices, allowed = self.allowed_prices, filter(self.book.allows, self.book.choices)
        return all(prices.cost(prices.of(moves)) <= CLOSE for moves in allowed)

    def is_clear(self) -> bool:
        """Whether the coach agrees, and calls the tempting move a mistake. Without a coach, the playbook decides."""
        forced = len(self.book.choices) == 1 or (self.asks_u and not self.view.can_u)
        if forced or not (self.engine and self.engine.ready()):
            return True
        rival = self.book.tempting(self.principle)
        if not self._looks_clear(self.engine, rival):
            return False
        if self.asks_u or not self.coach_agrees:
            return self.asks_u
        if rival is None or rival not in self.book.choices:  # Then the tempting move is to forget a send.
            return rival is None or judge(self.engine, self.allowed_prices, rival).is_mistake
        option = self.allowed_prices.of(rival)
        return self.allowed_prices.cost(option) - option.ci / 2 >= MISTAKE and bool(self.advice.reason.principle)

    def _looks_clear(self, engine: Engine, rival: Moves | None) -> bool:
        """A glance at a few deals, which spares most unclear positions the full search."""
        prices = price(engine, self.view, samples=_GLANCE)
        costs = {option.moves: prices.cost(option) for option in prices.options}
        behind = costs.get(rival or (), 2 * MISTAKE)
        return max(costs[moves] for moves in costs if self.book.allows(moves)) <= CLOSE and behind >= 1.5 * MISTAKE

    def objection(self, answer: Any) -> str | None:
        if self.asks_u:
            return None if answer == self.solution() else self.explanation()
        moves = self.moves(answer)
        if why := refusal(self.view, moves[0]):
            return sentence(why)
        if cheats(self.view, moves[0]):
            return self.say("false_eat")
        if self.book.allows(moves):
            return None
        if self.coach_agrees:
            return super().objection(answer)
        return retry_text(Advice(self.view, self.book.ranked[0], played=moves).reason)

    def correction(self, answer: Any) -> str:
        if self.asks_u or (moves := self.moves(answer)) not in self.book.choices:
            return joined(None if self.asks_u else self.objection(answer), self.explanation())
        prices = self.allowed_prices if self.coach_agrees else None
        return hints.move_and_reason(Advice(self.view, self.book.ranked[0], prices, moves))

    def broken_by(self, answer: Any) -> Principle:
        """The principle that a wrong answer shows a learner not to have."""
        if self.asks_u or refusal(self.view, (moves := self.moves(answer))[0]):
            return self.principle
        return self.book.broken_by(moves) or self.principle

    @cached_property
    def advice(self) -> Advice:
        rival = self.book.tempting(self.principle)
        priced = self.coach_agrees and (rival is None or rival in self.book.choices)
        return Advice(self.view, self.book.ranked[0], self.allowed_prices if priced else None, rival)

    def think(self) -> str:
        return joined(t("findings.named", name=name_of(self.principle)), text_of(self.principle))

    def facts(self) -> str:
        melds = known_finish(self.view.best_finish).melds if self.asks_u else ()
        return t("coach.facts.melds", melds=melds) if melds else hints.where_to_look(self.advice)

    def explanation(self) -> str:
        if self.asks_u:
            finish = known_finish(self.view.best_finish)
            return self.say("is_u" if self.view.can_u else "no_u", melds=finish.melds, left=finish.left)
        if self.principle.test == counting.LAY_AND_SEND:
            best = self.book.ranked[0]
            sends = "sends" if any(isinstance(move, Send) for move in best) else "no_sends"
            moves, left = capital(moves_text(best, self.view.table_melds)), points(left_after(self.view, best))
            return joined(self.say("laid", moves=moves, points=left), self.say(sends))
        return reason_text(self.advice.reason)

    def last_hint(self) -> str:
        return self.explanation()

    def confirmation(self, answer: Any) -> str:
        if self.asks_u or self.moves(answer) == self.book.ranked[0]:
            return self.explanation()
        seems_against = any(answer in each.cards for each in self.advice.reason.facts)
        as_good = self.say("as_good", own=self.form.show(answer), best=self.answer_text())
        return joined(as_good, None if seems_against else self.explanation())
