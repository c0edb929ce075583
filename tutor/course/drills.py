"""Endless questions on a principle of the playbook, found in real play and mixed with near misses.

In a near miss, a player who applied the principle without thinking would go wrong.
"""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from tutor.coach.engine.loader import Engine
from tutor.coach.playbook import counting
from tutor.coach.playbook.judging import ByTheBook
from tutor.coach.playbook.principles import BY_ID, Principle
from tutor.coach.players import bots
from tutor.course.kinds.by_the_book import ByBook
from tutor.course.position import Question
from tutor.course.real_play import endless_play
from tutor.rules.cards import union
from tutor.rules.clock import Phase
from tutor.rules.house import DEFAULT_RULES, HouseRules
from tutor.rules.melds import is_ca, melds_in
from tutor.rules.moves import Discard, Moves, Send
from tutor.rules.view import View

MOST_BY_HABIT = 0.6
"""No fixed habit is right in a greater share of a drill's questions."""
_PATIENCE = 3000
"""After so many positions the search stops minding habits, and after twice as many, the house rules."""

_ANY_TURN = Principle("", 0, "", counting.HIGHEST)
_HABITS = {
    "highest": _ANY_TURN,
    "safest": _ANY_TURN._replace(test=counting.SAFEST),
    "most outs": _ANY_TURN._replace(test=counting.OUTS, number=counting.WHOLE_HAND),
    "no small card": BY_ID["keep-small"]._replace(first=counting.FIRST, last=counting.LAST_DISCARD),
}
"""Ways to pick a rác that mind neither the turn nor the table. Of equal cards, each takes the highest."""
_HABIT_OF = {
    counting.OUTS: "most outs",
    counting.SMALL: "no small card",
    counting.HIGHEST: "highest",
    **dict.fromkeys((counting.THIRD_CARD, counting.SAFEST, counting.SAFE_ENOUGH, counting.READ), "safest"),
}


def _by_habit(habit: str, book: ByTheBook) -> Moves:
    throws = [(Discard(card),) for card in sorted(book.rac, reverse=True)]
    return min(throws, key=lambda moves: book.fault(_HABITS[habit], moves))


def right_habits(book: ByTheBook) -> set[str]:
    """The fixed habits that would find the playbook's discard here."""
    if book.view.phase is not Phase.DISCARD or book.view.can_u:
        return set()
    thrown = {name: _by_habit(name, book) for name in ("highest", "safest", "most outs")}
    thrown |= {"lowest": (Discard(min(book.rac)),), "highest in no cạ": bots.normal(book.view)}
    return {name for name, moves in thrown.items() if book.allows(moves)}


def _may_show(principle: Principle, view: View) -> bool:
    """Whether this is the sort of turn that the principle's drill asks about. It is a quick test, to save time."""
    if principle.test == counting.EAT:
        offer = view.table.offer
        return offer is not None and sum(is_ca((card, offer)) for card in view.hand) >= 2
    if principle.test == counting.LAY_AND_SEND:
        return view.phase is Phase.LAY and not view.can_u and bool(view.send_targets and view.best_finish)
    if view.phase is not Phase.DISCARD:
        return False
    melds, below_eats = melds_in(view.hand), len(view.table.eaten_by(view.clock.after(view.seat)))
    if principle.test == counting.GO_U:
        return len(union(melds)) >= 7
    needs = {counting.KEEP_PHOM: len(melds) > 1, counting.THIRD_CARD: below_eats > 0, counting.SMALL: bool(melds)}
    return needs.get(principle.test, True) and not view.can_u


def _decides(principle: Principle, book: ByTheBook) -> bool:
    """Whether the principle decides the move. Laying is too plain to drill unless there is a card to send."""
    sends = any(isinstance(move, Send) for move in book.ranked[0])
    return bool(book.tempting(principle)) and (sends or principle.test != counting.LAY_AND_SEND)


def _near_miss(principle: Principle, book: ByTheBook) -> Principle | None:
    """If this position is a near miss of the principle, the one that it is asked under."""
    view, best = book.view, book.ranked[0]
    if principle.test == counting.EAT:
        return None if bots.may_eat(view) else principle
    if principle.test == counting.GO_U:
        return None if view.can_u else principle
    if principle.test == counting.LAY_AND_SEND:
        sends = any(isinstance(move, Send) for moves in book.choices for move in moves)
        return principle if best[:-1] and not sends else None
    other = book.broken_by(_by_habit(_HABIT_OF[principle.test], book))
    return other if other and other is not principle and book.tempting(other) else None


@dataclass
class Finder:
    """Looks through real play for positions. ``tick`` is called often, and may raise to stop the search."""

    rng: random.Random
    rules: HouseRules
    engine: Engine
    tick: Callable[[], None] = lambda: None

    def question(self, principle: Principle, near: bool = False, overused: frozenset[str] = frozenset()) -> Question:
        """A position that the principle decides, or with ``near`` a near miss. No ``overused`` habit is right in it."""
        stops, tried = endless_play(self.rng, self.rules), 0
        while True:
            self.tick()
            if (tried := tried + 1) == 2 * _PATIENCE:
                stops = endless_play(self.rng, DEFAULT_RULES)
            stop = next(stops)
            if not _may_show(principle, view := stop.game.view()):
                continue
            book = ByTheBook(view)
            asked = _near_miss(principle, book) if near else principle if _decides(principle, book) else None
            if asked and (tried > _PATIENCE or overused.isdisjoint(right_habits(book))):
                question = Question(ask=ByBook.name, record=stop.record, principle=asked.id).at(stop.game)
                if ByBook(question, self.engine).is_clear():
                    return question

    def any_question(self, principle: Principle) -> Question:
        """One question on the principle. Where it has only two answers, a near miss now and then keeps both alive."""
        two_answers = principle.test in (counting.EAT, counting.GO_U)
        return self.question(principle, near=two_answers and self.rng.random() < 0.4)

    def drill(self, principle: Principle) -> Iterator[Question]:
        """The principle's drill, without end. It opens with a position that the principle decides."""
        right, asked = Counter[str](), 0
        sorts = ("plain",) if principle.test == counting.KEEP_PHOM else ("plain", "near")
        while asked := asked + 1:
            most = max(int(MOST_BY_HABIT * asked), (asked + 1) // 2)
            overused = frozenset(habit for habit, count in right.items() if count >= most)
            # Where the principle's own habit is overused, only a near miss can do without it.
            plain_is_out = _HABIT_OF.get(principle.test) in overused and principle.test != counting.READ
            open_sorts = [each for each in sorts if each not in overused] or sorts
            sort = "plain" if asked == 1 else "near" if plain_is_out else self.rng.choice(open_sorts)
            question = self.question(principle, sort == "near", overused)
            right.update([sort, *right_habits(ByTheBook(question.game.view()))])
            yield question
