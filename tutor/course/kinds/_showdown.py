"""Kinds about the end of a hand: places and chips."""

from collections.abc import Sequence

from tutor.course.dealer import Dealer
from tutor.course.forms import A
from tutor.course.kind import RulesKind
from tutor.course.position import Question, Seat
from tutor.course.staging import Misdeal
from tutor.rules.cards import points
from tutor.rules.clock import HAND_SIZE, Clock
from tutor.rules.errors import Impossible, because
from tutor.rules.melds import melds_in
from tutor.rules.scoring import Standing
from tutor.text.phrases import NAMES


class Showdown(RulesKind[A]):
    """The base of the kinds that ask about the places and chips at the end of a hand."""

    @property
    def standings(self) -> list[Standing]:
        """The ``Standing`` of each of the position's seats."""
        first = self.at.first_lay or 0
        return [
            Standing(points(each.hand), each.mom, each.tai, (seat - first) % self.players)
            for seat, each in enumerate(self.at.seats)
        ]

    def validate(self) -> None:
        super().validate()
        Clock.start(self.players)
        for seat in (self.at.first_lay, self.at.by, self.at.who, *(meal.eater for meal in self.at.eats)):
            if seat is not None and seat >= self.players:
                raise Impossible(because("no_such_player", name=NAMES[seat], players=self.players))
        for name, each in zip(NAMES, self.at.seats, strict=False):
            if len(each.hand) not in ((0, HAND_SIZE) if each.mom else range(1, HAND_SIZE - 2)):
                raise Impossible(because("seat_cards", name=name, count=len(each.hand)))
        again = sorted(standing.lay_order for standing in self.standings if standing.tai)
        if again != list(range(len(again) if self.at.house.plays_tai else 0)):
            raise Impossible(because("tai_order"))

    def ties(self) -> int:
        """How many seats have the same points as an earlier one, or are móm like one, and so need the tie-break."""
        keys = [(standing.mom, standing.merits["points"]) for standing in self.standings]
        return len(keys) - len(set(keys))


def deal_showdown(dealer: Dealer, players: int, tai: int, eaters: Sequence[int] = ()) -> Question:
    """Deals each player's cards at the end of a hand. The first ``tai`` players to lay had tái, if the house has it.

    ``eaters`` has the eater's seat for each eaten card. Each such card was laid in a phỏm, so no eater is móm.
    """
    rng, first = dealer.rng, 0 if dealer.rules.fixed_turns else dealer.rng.randrange(players)
    seats: list[Seat] = []
    for seat in range(players):
        again = dealer.rules.plays_tai and (seat - first) % players < tai
        if seat not in eaters and rng.random() < 0.12 * (1 + dealer.level):
            seats.append(Seat(dealer.meldless(HAND_SIZE), mom=True, tai=again))
            continue
        hand = [
            dealer.pick(card for card in dealer.deck if card.rank < 10)
            for _ in range(rng.randint(2, 4 if eaters.count(seat) < 2 else 2))
        ]
        rivals = [points(each.hand) for each in seats if not each.mom]
        lacking = rng.choice(rivals) - points(hand) if rivals and rng.random() < 0.45 * dealer.level else 0
        level_with = [card for card in dealer.deck if card.rank == lacking]
        hand.append(dealer.pick(level_with or dealer.deck))
        if melds_in(frozenset(hand)):
            raise Misdeal
        seats.append(Seat(tuple(sorted(hand)), tai=again))
    return Question(seats=tuple(seats), first_lay=first)
