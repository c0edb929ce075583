"""A hand as one player saw it: the other hands and the nọc stay hidden."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Literal, Self

from tutor.rules import legality
from tutor.rules.cards import UNKNOWN, Card, Cards, points, repeated, union
from tutor.rules.clock import HAND_SIZE, Phase
from tutor.rules.eating import can_cover, stranded
from tutor.rules.errors import IllegalMove, Impossible, Reason, because
from tutor.rules.game import Game, HandState
from tutor.rules.hidden import could_go_u, could_house
from tutor.rules.house import HouseRules
from tutor.rules.melds import SMALLEST_MELD, cas_among, is_u_khan, melds_in
from tutor.rules.moves import DeclareU, Discard, Draw, Eat, Lay, Move, Send
from tutor.rules.scoring import Outcome, UKind
from tutor.rules.table import Table
from tutor.rules.view import View

Ending = Literal["u", "u_tron", "u_khan", "false_eat"]


def why_not_ended(ending: Ending) -> Reason:
    """The error for a claim that the hand ended in ù or ăn láo, when its moves do not lead to that."""
    codes = {"u": "cannot_end_in_u", "u_tron": "cannot_end_in_u_tron", "u_khan": "cannot_end_in_u_khan"}
    return because(codes.get(ending, "cannot_end_in_false_eat"))


@dataclass(frozen=True)
class SeenGame(HandState):
    """An immutable state of a hand as one player saw it. ``own`` is that player's view.

    ``play`` returns the next state, and refuses any move that this player can tell is impossible. A finished hand has
    no ``outcome`` if that depends on cards which were never shown. While the player holds a card that they have
    forgotten, their own moves are checked as another seat's are, and any unseen card that they play is taken for it.
    """

    own: View
    outcome: Outcome | None = None
    went_u: int | None = None
    """The seat whose ù ended the hand, if its cards are not all known."""
    left: Mapping[int, Cards | int] = field(default_factory=dict)
    """For seats whose cards are not all known, the cards or only the points that they showed at the end."""

    @classmethod
    def deal(cls, players: int, seat: int, hand: Iterable[Card], rules: HouseRules, pot: int = 0) -> Self:
        """The hand at the deal. Raises ``Impossible`` if that seat could not be dealt these cards."""
        table, cards, due = Table.start(players, rules, pot), tuple(hand), HAND_SIZE + (seat == 0)
        if seat >= players:
            raise Impossible(because("no_such_seat", seat=seat, last=players - 1))
        if twice := repeated(cards):
            raise Impossible(because("repeated_card", 1, cards=twice))
        if len(cards) != due:
            raise Impossible(because("own_deal_opener" if seat == 0 else "own_deal", 5, count=len(cards)))
        game = cls(View(table, seat, frozenset(cards)))
        u_khan = rules.u_khan and is_u_khan(game.own.hand)
        return game._ended(table.stakes.end_on_u("u_khan", seat)) if u_khan else game

    @property
    def table(self) -> Table:  # type: ignore[override]  # Nothing writes to it.
        return self.own.table

    def view(self, seat: int | None = None) -> View:
        """The view of the seat that saw the hand. ``seat``, if given, must be that seat."""
        assert seat in (None, self.own.seat)
        return self.own

    def hand_of(self, seat: int) -> Cards | None:
        """The cards that the seat holds; None unless they are known."""
        if self._is_known(seat):
            return self.own.hand
        shown = self.left.get(seat)
        return shown if isinstance(shown, frozenset) else None

    def _is_known(self, seat: int) -> bool:
        return seat == self.own.seat and not self.own.forgotten

    def _surely_with(self, seat: int) -> Cards:
        return self.own.hand if seat == self.own.seat else self.table.waiting_with(seat)

    def as_if_held(self) -> View:
        """A view for checking the next move. A seat whose cards are not all known is given every unseen card."""
        if self._is_known(self.seat):
            return self.own
        lenient = replace(self.table.rules, false_eat="penalize", lay_all=False)
        table = replace(self.table, clock=replace(self.table.clock, rules=lenient))
        return View(table, self.seat, self.own.unseen | self._surely_with(self.seat))

    def play(self, move: Move, drawn: Card | None = None) -> Self:
        """The hand after the move. A draw by the own seat needs the card, as ``drawn``. Raises ``IllegalMove``."""
        mine = self.seat == self.own.seat
        if why := self._refusal(move) or self._why_not_drawn(move, drawn):
            raise IllegalMove(why)
        after = replace(
            self, own=self.own.after(move, drawn) if mine else replace(self.own, table=self.table.after(move))
        )
        if why := after._why_impossible(self.seat, move):
            raise IllegalMove(why)
        return after._settled_own(move) if after._is_known(self.seat) else after._settled_other(self.seat, move)

    @property
    def unshown(self) -> list[int]:
        """The seats whose points are still needed to rank a hand that was played to its end."""
        if self.own.phase is not Phase.OVER or self.outcome or self.went_u is not None:
            return []
        laid = [seat for seat in range(self.players) if self.table.melds_of(seat)]
        return [seat for seat in laid if self._points_of(seat) is None and len(laid) > 1]

    @property
    def may_be_caught(self) -> bool:
        """Whether the hand could end here in another seat's ăn láo."""
        history, theirs = self.table.history, self.seat != self.own.seat
        just_taken = self.own.phase is Phase.LAY and isinstance(history[-1].move, Draw | Eat)
        is_allowed = self.table.rules.false_eat == "penalize"
        return just_taken and theirs and is_allowed and bool(self.table.waiting_with(self.seat))

    def showing(self, seat: int, left: Cards | int) -> Self:
        """The hand after another seat shows its last cards or its points. Raises ``Impossible`` if those cannot be."""
        if self.own.phase is not Phase.OVER:
            raise Impossible(because("left_too_early"))
        if isinstance(left, frozenset):
            left |= self._surely_with(seat)
        if self._is_known(seat):
            if left not in (self.own.hand, points(self.own.hand)):
                raise Impossible(because("left_own", cards=self.own.hand, points=points(self.own.hand)))
            return self
        game = replace(self, left={**self.left, seat: left})
        if why := game._why_not_left(seat, left):
            raise Impossible(why)
        if seat == self.went_u and isinstance(left, frozenset):
            return game._with_u(View(self.table, seat, left).u_kind)
        return game._ranked() if self.went_u is None and (not self.outcome or self.outcome.standings) else game

    def ending_in(self, ending: Ending, by: int | None = None) -> Self:
        """The hand, ended in this way by the seat ``by``. Raises ``Impossible`` if it cannot have ended so."""
        outcome, stakes = self.outcome, self.table.stakes
        if ending == "u_khan" and by is not None and self._may_have_u_khan(by):
            return self._ended(stakes.end_on_u("u_khan", by))
        if ending == "false_eat" and self.may_be_caught and by in (None, self.seat):
            return self._ended(stakes.end_on_false_eat(self.seat))
        if (
            (ending == "u" or ending == "u_tron")
            and not outcome
            and self.went_u is not None
            and by in (None, self.went_u)
        ):
            return self._with_u(ending)
        if outcome and outcome.end == ending and by in (None, outcome.den if ending == "false_eat" else outcome.winner):
            return self
        raise Impossible(why_not_ended(ending))

    def _may_have_u_khan(self, seat: int) -> bool:
        first = not self.outcome or seat < self.own.seat
        return self.table.rules.u_khan and not self.table.history and seat != self.own.seat and first

    def _must_be_housed(self, but: int | None = None) -> Cards:
        """The opponents' eaten cards whose cạ must be among the unseen cards. Empty if the house allows ăn láo."""
        seats = [seat for seat in range(self.players) if seat not in (self.own.seat, but, *self._shown_hands)]
        return union(map(self.table.waiting_with, seats if self.table.rules.false_eat == "refuse" else ()))

    @property
    def _shown_hands(self) -> dict[int, Cards]:
        return {seat: cards for seat, cards in self.left.items() if isinstance(cards, frozenset)}

    def _refusal(self, move: Move) -> Reason | None:
        view = self.as_if_held()
        if why := legality.wrong_moment(view, move):
            return why
        if isinstance(move, Eat) and self.table.offer == UNKNOWN:
            return because("eaten_unknown")
        if view is self.own:
            return because("own_discard_unknown") if move == Discard(UNKNOWN) else legality.refusal(view, move)
        if move == Discard(UNKNOWN):
            laying = view.phase is Phase.LAY
            return because("lay_eaten_first", 12, eaten=view.eaten) if laying and view.eaten else None
        if isinstance(move, DeclareU):
            return None if self._could_go_u(self.seat) else because("no_hidden_u", 15)
        named = move.cards if isinstance(move, Lay) else {move.card} if isinstance(move, Discard | Send) else set()
        return self._why_in_sight(frozenset(named) - view.hand) or legality.refusal(view, move)

    def _could_go_u(self, seat: int, tron: bool = False) -> bool:
        pool = self.own.unseen | (self._surely_with(seat) - self.table.waiting)
        return could_go_u(self.table, seat, pool, self._must_be_housed(but=seat), tron)

    def _why_in_sight(self, cards: Cards) -> Reason | None:
        if own := cards & self.own.hand:
            return because("in_own_hand", 1, cards=own)
        return because("face_up_already", 1, cards=cards & self.table.face_up) if cards & self.table.face_up else None

    def _why_not_drawn(self, move: Move, drawn: Card | None) -> Reason | None:
        if not isinstance(move, Draw):
            return None
        if self.seat != self.own.seat:
            return because("draw_unseen") if drawn else None
        return self._why_in_sight(frozenset({drawn})) if drawn else because("draw_which")

    def _why_impossible(self, mover: int, move: Move) -> Reason | None:
        """Why this state, just reached by this move, cannot occur in a real hand; None if it can."""
        waiting, unseen, own = self._must_be_housed(), self.own.unseen, self.own
        if own.forgotten < 0:
            return because("not_that_many_forgotten")
        if self.table.rules.false_eat == "refuse" and not _could_be_honest(own):
            return because("uncovered", 7, eaten=stranded(own.hand, own.eaten))
        if not could_house(waiting, unseen):
            if isinstance(move, Eat):
                return because("no_unseen_ca", 7, card=self.table.discards[-1].card)
            return because("last_unseen_ca", 7, eaten=stranded(unseen | waiting, waiting))
        if self.table.held_by(mover) < SMALLEST_MELD * len(self.table.waiting_with(mover)):
            return because("too_few_held", 5)
        return None

    def _settled_own(self, move: Move) -> Self:
        return self._ended(outcome) if (outcome := self.own.ending_after(move)) else self._ranked()

    def _settled_other(self, mover: int, move: Move) -> Self:
        held, laying = self.table.held_by(mover), self.own.phase is Phase.LAY
        if isinstance(move, DeclareU) or (laying and held <= 1):
            game = replace(self._ended(None), went_u=mover)
            if not self._could_go_u(mover, tron=True):
                return game._with_u("u")
            return game if held else game._with_u("u_tron")
        if laying and not could_house(self.table.waiting_with(mover), self.own.unseen | self._surely_with(mover)):
            return self._ended(self.table.stakes.end_on_false_eat(mover))
        return self._ranked()

    def _with_u(self, kind: UKind) -> Self:
        assert self.went_u is not None
        return self._ended(self.table.stakes.end_on_u(kind, self.went_u, self.table.just_eaten))

    def _points_of(self, seat: int) -> int | None:
        left = self.own.hand if self._is_known(seat) else self.left.get(seat)
        return points(left) if isinstance(left, frozenset) else left

    def _ranked(self) -> Self:
        """The hand with its outcome on points, if it is over and enough is known."""
        if self.own.phase is not Phase.OVER or replace(self, outcome=None).unshown:
            return self
        standings = [self.table.standing(seat, self._points_of(seat)) for seat in range(self.players)]
        return self._ended(self.table.stakes.end_on_points(standings))

    def _why_not_left(self, seat: int, left: Cards | int) -> Reason | None:
        held, sure = self.table.held_by(seat), self._surely_with(seat)
        others = union(cards for other, cards in self._shown_hands.items() if other != seat)
        if isinstance(left, int):
            free = sorted(self.own.unseen - others)
            hidden = held - len(sure)
            least, most = (points([*some[:hidden], *sure]) for some in (free, free[::-1]))
            return None if least <= left <= most else because("left_points", count=held, least=least, most=most)
        if why := self._why_in_sight(left - sure):
            return why
        if left & others:
            return because("repeated_card", 1, cards=left & others)
        if len(left) != held:
            return because("left_count", count=len(left), held=held)
        view, rules = View(self.table, seat, left), self.table.rules
        if not view.honest and (rules.false_eat == "refuse" or seat == self.went_u):
            return because("uncovered", 7, eaten=stranded(left, view.eaten))
        if seat == self.went_u and view.best_finish and not view.best_finish.u:
            return because("no_u", 15, left=view.best_finish.left)
        if rules.lay_all and self._has_finished_laying(seat) and (kept := melds_in(left)):
            return because("lay_all", 12, meld=kept[0])
        return None

    def _has_finished_laying(self, seat: int) -> bool:
        moves = [move for mover, move in self.table.history if mover == seat]
        return seat in self.table.clock.laying_turns and isinstance(moves[-1], Discard)

    def _ended(self, outcome: Outcome | None) -> Self:
        table = replace(self.table, clock=self.table.clock.stopped())
        return replace(self, own=replace(self.own, table=table), outcome=outcome)


def _could_be_honest(view: View) -> bool:
    """Whether each eaten card has a phỏm, for some choice of the forgotten cards."""
    if view.honest:
        return True
    useful = union(ca for card in view.eaten for ca in cas_among(card, view.hand | view.unseen)) & view.unseen
    guesses = combinations(sorted(useful), min(view.forgotten, len(useful)))
    return any(can_cover(view.hand.union(guess), view.eaten) for guess in guesses)


AnyGame = Game | SeenGame
