"""What one seat can see: the table and its own cards. That is enough to tell whether a move is legal."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Literal, Self

from tutor.rules import solver
from tutor.rules.cards import DECK, UNKNOWN, Card, Cards
from tutor.rules.clock import Clock, Phase
from tutor.rules.eating import can_cover
from tutor.rules.errors import Impossible, because
from tutor.rules.moves import DeclareU, Discard, Eat, Lay, Move, Send
from tutor.rules.scoring import Outcome
from tutor.rules.table import Table


@dataclass(frozen=True)
class View:
    """What one seat can see: the table and its own hand."""

    table: Table
    seat: int
    hand: Cards
    """The cards still held, eaten ones included."""

    @property
    def clock(self) -> Clock:
        return self.table.clock

    @property
    def phase(self) -> Phase:
        return self.table.clock.phase

    @cached_property
    def eaten(self) -> Cards:
        """The eaten cards that are not laid yet."""
        return self.table.eaten_by(self.seat) & self.hand

    @cached_property
    def forgotten(self) -> int:
        """In a hand from memory, how many cards the seat holds that it drew and has forgotten."""
        return self.table.held_by(self.seat) - len(self.hand)

    @property
    def is_remembered(self) -> bool:
        """Whether a move can be judged here: neither a card in the hand nor the one on offer is forgotten."""
        return not self.forgotten and self.table.offer != UNKNOWN

    def remembered(self) -> Self:
        """This view, if it ``is_remembered``. Raises ``Impossible`` if not."""
        if not self.is_remembered:
            raise Impossible(because("hangs_on_forgotten"))
        return self

    @property
    def has_laid(self) -> bool:
        return bool(self.table.melds_of(self.seat))

    @property
    def table_melds(self) -> tuple[Cards, ...]:
        """Every laid phỏm, this seat's own first."""
        return tuple(meld.cards for meld in sorted(self.table.melds, key=lambda meld: meld.owner != self.seat))

    @property
    def send_targets(self) -> tuple[Cards, ...]:
        """The laid phỏm that the house lets this seat send to."""
        if self.table.rules.send_to_own:
            return self.table_melds
        return tuple(meld.cards for meld in self.table.melds if meld.owner != self.seat)

    @cached_property
    def unseen(self) -> Cards:
        """The cards that are neither in this hand nor face up."""
        return frozenset(DECK) - self.hand - self.table.face_up

    @cached_property
    def best_finish(self) -> solver.Finish | None:
        """The seat's best way to lay and send, with the table as it lies; None if an eaten card has no phỏm."""
        return solver.best_finish(self.hand, self.eaten, self.send_targets, self.has_laid)

    @property
    def can_u(self) -> bool:
        """Whether this seat's cards make ù, once the turn's card is taken or on the opening turn."""
        taken = self.seat == self.clock.seat and self.phase in (Phase.DISCARD, Phase.LAY)
        return taken and self.best_finish is not None and self.best_finish.u

    @property
    def u_tron_finish(self) -> solver.Finish | None:
        """A way to go ù tròn, with every card in the seat's own phỏm (rule 15); None if there is none.

        Where the house forbids sends to one's own phỏm, it may still list such sends, though they cannot be played.
        """
        if self.seat in self.table.senders or not (self.best_finish and self.best_finish.u):
            return None
        own = solver.finishes(self.hand, self.eaten, self.table.melds_of(self.seat), self.has_laid)
        return min((f for f in own if not f.left), key=lambda f: (len(f.sends), len(f.melds)), default=None)

    @property
    def richest_finish(self) -> solver.Finish | None:
        """The finish that is ù tròn if there is one, and otherwise ``best_finish``."""
        return self.u_tron_finish or self.best_finish

    @property
    def u_kind(self) -> Literal["u", "u_tron"]:
        """The kind that an ù would be now: tròn or plain. It does not check that there is one."""
        return "u_tron" if self.u_tron_finish else "u"

    @property
    def laid_out(self) -> bool:
        """Whether the seat has laid or sent down to one card or none, which is ù without a declaration."""
        return self.phase is Phase.LAY and len(self.hand) <= 1

    @property
    def honest(self) -> bool:
        """Whether every eaten card can have its phỏm. Only ``false_eat: penalize`` lets it be otherwise."""
        return can_cover(self.hand, self.eaten)

    @property
    def caught_false_eating(self) -> bool:
        """Whether it is a laying turn and the eaten cards cannot all have their phỏm, which is ăn láo."""
        return self.phase is Phase.LAY and not self.honest

    def drawn_since(self, before: "View") -> Cards:
        """The card that this seat drew in the one move since ``before``; no card if that was any other move."""
        return self.hand - before.hand - self.eaten

    def after_all(self, moves: Iterable[Move]) -> Self:
        """The view after these legal moves of this seat, none of them a draw."""
        return reduce(lambda view, move: view.after(move), moves, self)

    def after(self, move: Move, drawn: Card | None = None) -> Self:
        """The view after this seat's own legal move. A draw needs the card that came."""
        hand = self.hand if drawn is None or drawn == UNKNOWN else self.hand | {drawn}
        match move:
            case Eat():
                hand |= {self.table.discards[-1].card}
            case Discard(card) | Send(card, _):
                hand -= {card}
            case Lay(cards):
                hand -= cards
        return replace(self, table=self.table.after(move), hand=hand)

    def ending_after(self, move: Move) -> Outcome | None:
        """The outcome if the move that this seat has just made ends the hand, by ù or by revealing ăn láo."""
        if isinstance(move, DeclareU) or self.laid_out:
            return self.table.stakes.end_on_u(self.u_kind, self.seat, self.table.just_eaten)
        return self.table.stakes.end_on_false_eat(self.seat) if self.caught_false_eating else None
