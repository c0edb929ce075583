"""What everybody at the table can see."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from tutor.rules.cards import UNKNOWN, Card, Cards, union
from tutor.rules.clock import HAND_SIZE, Clock, Phase
from tutor.rules.house import HouseRules
from tutor.rules.moves import DeclareU, Discard, Draw, Eat, Lay, Move, Send
from tutor.rules.scoring import Meal, Stakes, Standing, balance


class Thrown(NamedTuple):
    """One discard: who threw it, whether it was a chốt, and whether it was eaten."""

    seat: int
    card: Card
    chot: bool
    eaten: bool = False


class LaidMeld(NamedTuple):
    """A phỏm on the table, with any cards sent to it, and the seat that laid it."""

    owner: int
    cards: Cards


class Played(NamedTuple):
    """One move of the hand's history, and the seat that made it."""

    seat: int
    move: Move


@dataclass(frozen=True)
class Table:
    """The public state of a hand: its clock and rules, the discards, the laid phỏm and the moves so far."""

    clock: Clock
    discards: tuple[Thrown, ...] = ()
    melds: tuple[LaidMeld, ...] = ()
    senders: frozenset[int] = frozenset()
    """The seats that have sent a card to somebody else's phỏm."""
    history: tuple[Played, ...] = ()
    pot_at_deal: int = 0
    """What the gà held at the deal."""

    @classmethod
    def start(cls, players: int, rules: HouseRules, pot: int = 0) -> Self:
        """The table at the deal. Where the house keeps no gà, ``pot`` is ignored."""
        return cls(Clock.start(players, rules), pot_at_deal=pot if rules.chips.ga else 0)

    @property
    def rules(self) -> HouseRules:
        return self.clock.rules

    @property
    def at_deal(self) -> Self:
        """This table before any move."""
        return self.start(self.clock.players, self.rules, self.pot_at_deal)

    @property
    def offer(self) -> Card | None:
        """The discard that the seat to move may try to eat; None unless it is time to take a card."""
        return self.discards[-1].card if self.clock.phase is Phase.TAKE else None

    @property
    def meals(self) -> tuple[Meal, ...]:
        """Every eat so far, in order."""
        return tuple(Meal(self.clock.after(thrown.seat), thrown.chot) for thrown in self.discards if thrown.eaten)

    @property
    def stakes(self) -> Stakes:
        """What the scoring needs of the hand so far."""
        return Stakes(self.clock.players, self.rules, self.meals, self.pot_at_deal)

    @property
    def chips(self) -> tuple[int, ...]:
        """What each seat has won or lost through eats so far."""
        return balance(self.stakes.for_eats, self.clock.players)

    @property
    def just_eaten(self) -> bool:
        """Whether the seat to move has eaten in this turn."""
        return bool(self.discards) and self.discards[-1].eaten

    @cached_property
    def laid(self) -> Cards:
        """Every card in a phỏm on the table."""
        return union(meld.cards for meld in self.melds)

    @cached_property
    def face_up(self) -> Cards:
        """Every card that has been laid, sent or discarded, eaten ones included."""
        return self.laid | {thrown.card for thrown in self.discards} - {UNKNOWN}

    @property
    def forgotten_discards(self) -> int:
        """In a hand from memory, how many discards are not known."""
        return sum(thrown.card == UNKNOWN for thrown in self.discards)

    @property
    def waiting(self) -> Cards:
        """Every eaten card that is not laid yet."""
        return frozenset(thrown.card for thrown in self.discards if thrown.eaten) - self.laid

    def held_by(self, seat: int) -> int:
        """How many cards the seat holds, eaten ones that are not laid included."""
        count = HAND_SIZE + (seat == 0)
        for move in (played.move for played in self.history if played.seat == seat):
            count += isinstance(move, Draw | Eat) - isinstance(move, Discard | Send)
            count -= len(move.cards) if isinstance(move, Lay) else 0
        return count

    def thrown_by(self, seat: int) -> tuple[Card, ...]:
        """The seat's discards in order, eaten ones included."""
        return tuple(thrown.card for thrown in self.discards if thrown.seat == seat)

    def eaten_by(self, seat: int) -> Cards:
        """The cards that the seat has eaten, laid or not."""
        feeder = self.clock.before(seat)
        return frozenset(thrown.card for thrown in self.discards if thrown.eaten and thrown.seat == feeder)

    def waiting_with(self, seat: int) -> Cards:
        """The cards that the seat has eaten and not laid yet."""
        return self.eaten_by(seat) - self.laid

    def melds_of(self, seat: int) -> tuple[Cards, ...]:
        """The phỏm that the seat has laid, with any cards sent to them."""
        return tuple(meld.cards for meld in self.melds if meld.owner == seat)

    def meld_with(self, card: Card) -> LaidMeld | None:
        """The laid phỏm that holds this card, if one does."""
        return next((meld for meld in self.melds if card in meld.cards), None)

    def standing(self, seat: int, points: int | None) -> Standing:
        """The seat's ``Standing``, once it has had its last turn and holds this many points."""
        clock = self.clock
        return Standing(points, not self.melds_of(seat), seat in clock.had_tai, clock.laying_turns.index(seat))

    def after(self, move: Move) -> Self:
        """The table after a move that is known to be legal."""
        clock, seat = self.clock, self.clock.seat
        discards, melds, senders = self.discards, self.melds, self.senders
        match move:
            case Draw():
                clock = clock.took(ate=False)
            case Eat():
                clock, discards = clock.took(ate=True), (*discards[:-1], discards[-1]._replace(eaten=True))
            case Discard(card):
                clock, discards = clock.discarded(), (*discards, Thrown(seat, card, clock.chot))
            case Lay(cards):
                melds = (*melds, LaidMeld(seat, cards))
            case Send(card, target):
                melds = tuple(m._replace(cards=m.cards | {card}) if target in m.cards else m for m in melds)
                if any(card in meld.cards and meld.owner != seat for meld in melds):
                    senders |= {seat}
            case DeclareU():
                clock = clock.stopped()
        history = (*self.history, Played(seat, move))
        return replace(self, clock=clock, discards=discards, melds=melds, senders=senders, history=history)
