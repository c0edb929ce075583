"""Random material for new puzzles, all from one deck. Harder levels crowd the cards together."""

import random
from collections.abc import Callable, Iterable

from tutor.files.card_reader import Row
from tutor.files.records import Record
from tutor.rules.analysis import covered
from tutor.rules.cards import DECK, KING, Card, Cards, union
from tutor.rules.clock import Phase
from tutor.rules.eating import cas_serving, why_no_discard
from tutor.rules.game import Game
from tutor.rules.melds import cas_for, cas_in, extensions, is_ca
from tutor.rules.moves import Discard, Draw, Eat, Moves

_RANKS_IN_PLAY = (13, 7, 5)


class Misdeal(Exception):
    """These cards lead nowhere; the generator deals again."""


class Dealer:
    def __init__(self, rng: random.Random, level: int, want: str) -> None:
        self.rng, self.level = rng, level
        self.want = want
        """The sort of answer that the generator is looking for."""
        lowest = rng.randint(1, KING + 1 - _RANKS_IN_PLAY[level])
        self.crowd = range(lowest, lowest + _RANKS_IN_PLAY[level])
        self.deck = list(DECK)

    def pick(self, among: Iterable[Card]) -> Card:
        """Takes one of these cards from the deck."""
        free = sorted(set(among).intersection(self.deck))
        if not free:
            raise Misdeal
        card = self.rng.choice(free)
        self.deck.remove(card)
        return card

    def card(self, fits: Callable[[Card], bool] = lambda card: True) -> Card:
        crowded = self.rng.random() < 0.85
        fitting = [card for card in self.deck if fits(card)]
        return self.pick([card for card in fitting if crowded and card.rank in self.crowd] or fitting)

    def near(self, cards: Cards) -> Card:
        return self.card(lambda card: any(is_ca((card, other)) for other in cards))

    def meld_with(self, card: Card, size: int = 3) -> Cards:
        """A phỏm round a card that is already out of the deck."""
        meld = self.ca_for(card) | {card}
        while len(meld) < size and extensions(meld).intersection(self.deck):
            meld |= {self.pick(extensions(meld))}
        return meld

    def ca_for(self, card: Card) -> Cards:
        free = [ca for ca in cas_for(card) if ca.issubset(self.deck)]
        if not free:
            raise Misdeal
        return frozenset(self.pick([each]) for each in self.rng.choice(free))

    def meld(self, size: int = 3) -> Cards:
        return self.meld_with(self.card(), size)

    def hand(self, size: int, melds: int = 0, eats: int = 0, start: Iterable[Card] = ()) -> tuple[Row, Cards]:
        """A hand with at least this many phỏm, ``eats`` of them eaten; and its eaten cards."""
        made = [self.meld() for _ in range(max(melds, eats))]
        eaten = frozenset(self.rng.choice(sorted(meld)) for meld in made[:eats])
        cards = set(union([start, *made]))
        if len(cards) > size:
            raise Misdeal
        while len(cards) < size:
            cards.add(self.card())
        return self.fan(cards), eaten

    def meldless(self, size: int) -> Row:
        return self._avoiding(size, lambda held: union(map(extensions, cas_in(held))))

    def one_meld(self, size: int) -> Row:
        """A hand that has only just completed its first phỏm."""
        rest = self.meldless(size - 1)
        return self.fan([*rest, self.pick(union(map(extensions, cas_in(rest))))])

    def caless(self, size: int) -> Row:
        return self._avoiding(size, lambda held: union(ca for card in held for ca in cas_for(card)))

    def _avoiding(self, size: int, unwanted: Callable[[set[Card]], Cards]) -> Row:
        cards: set[Card] = set()
        while len(cards) < size:
            cards.add(self.card(frozenset(self.deck).difference(unwanted(cards)).__contains__))
        return self.fan(cards)

    def fan(self, cards: Iterable[Card]) -> Row:
        return tuple(sorted(cards))

    def sendable(self, table: Iterable[Cards], count: int) -> list[Card]:
        """Up to this many cards that can be sent to these phỏm, chains included."""
        grown, cards = list(table), []
        for _ in range(count):
            place = self.rng.randrange(len(grown))
            if extensions(grown[place]).intersection(self.deck):
                cards.append(self.pick(extensions(grown[place])))
                grown[place] |= {cards[-1]}
        return cards

    def record(self, takes: Callable[[int], int], chot_feeding: float | None = None) -> Record:
        """A real hand that stops just after a card is taken; ``takes`` says when, for a number of players.

        ``chot_feeding`` is the chance that a discard on a laying turn is one that can be eaten.
        """
        players = self.rng.choice((2, 3, 4, 4, 4))
        game = start = Game.shuffled(players, self.rng.getrandbits(48))
        feeding = (0.15, 0.5, 0.95)[self.level]
        left = takes(players)
        while left and not game.outcome and not (game.table.clock.last_turn and game.table.clock.phase is Phase.LAY):
            if chot_feeding is not None and game.table.clock.phase is Phase.LAY:
                feeding = chot_feeding
            for move in self._rest_of_turn(game, self.rng.random() < feeding):
                game = game.play(move)
            if game.outcome:
                break
            view = game.view()
            eats = len(game.table.eaten_by(view.seat)) < 2 and game.refusal(Eat()) is None
            game = game.play(Eat() if eats else Draw())
            left -= 1
        if game.outcome:
            raise Misdeal
        return Record.of_deal(start).with_moves(played.move for played in game.table.history)

    def _rest_of_turn(self, game: Game, feed: bool) -> Moves:
        view, following = game.view(), game.view(game.table.clock.after(game.seat))
        placings: Moves = ()
        if view.phase is Phase.LAY:
            finish = covered(view.best_finish)
            if finish.u:
                raise Misdeal
            placings, free = finish.placings, sorted(finish.left)
        else:
            free = [card for card in sorted(view.hand) if not why_no_discard(card, view.hand, view.eaten)]
        suiting = [card for card in free if bool(cas_serving(card, following.hand, following.eaten)) == feed]
        return *placings, Discard(self.rng.choice((suiting or free)[-3:]))
