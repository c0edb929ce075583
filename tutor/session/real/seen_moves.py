"""Applying a reply to a hand that is being entered. Each function returns the game after each move made."""

from tutor.notation.card_reader import read_card
from tutor.notation.move_reader import (
    FORGOTTEN,
    Placing,
    read_placing,
    read_seen_move,
    read_typed_move,
    split_moves,
    starts_with_verb,
)
from tutor.rules.cards import UNKNOWN, Card
from tutor.rules.clock import Phase
from tutor.rules.errors import Ambiguous, IllegalMove, Unreadable, because
from tutor.rules.moves import Discard, Draw, Eat, Lay, Move, Send
from tutor.rules.seen_game import SeenGame
from tutor.rules.sending import ways_to_send, why_not_all
from tutor.rules.solver import parted
from tutor.session.picking import likely_deed


def after_card(game: SeenGame, card: Card) -> list[SeenGame]:
    """Applies a card named alone: it is the card that the learner took, or else the discard of the player to move."""
    if game.seat == game.own.seat and game.own.phase is Phase.TAKE:
        return [game.play(Eat()) if card == game.table.offer != UNKNOWN else game.play(Draw(), card)]
    return after_move(game, Discard(card))


def after_move(game: SeenGame, move: Move) -> list[SeenGame]:
    """Applies one move. If another player has not yet taken a card, a draw is put in first."""
    drew = _drawn_for(game) if not isinstance(move, Draw | Eat) else []
    return [*drew, (drew or [game])[-1].play(move)]


def after_line(game: SeenGame, line: str) -> list[SeenGame]:
    """Applies all the moves on a typed line, which are one player's. Raises if any of them is impossible."""
    games = [game]
    for text in split_moves(line):
        if games[-1].seat != game.seat:
            raise Unreadable(because("one_turn_a_line"))
        games += _after_text(games[-1], text)
    return games[1:]


def _drawn_for(game: SeenGame) -> list[SeenGame]:
    return [game.play(Draw())] if game.own.phase is Phase.TAKE and game.seat != game.own.seat else []


def _after_text(game: SeenGame, text: str) -> list[SeenGame]:
    mine, verb = game.seat == game.own.seat, starts_with_verb(text)
    if game.own.phase is Phase.TAKE and verb in ("draw", "eat"):
        return [game.play(*read_seen_move(text, game.as_if_held()))]
    if FORGOTTEN.fullmatch(text) or (verb == "discard" and FORGOTTEN.search(text)):
        return after_move(game, read_seen_move(text, game.as_if_held())[0]) if verb else after_card(game, UNKNOWN)
    if game.own.phase is Phase.TAKE and mine and not verb:
        return after_card(game, read_card(text))
    drew = _drawn_for(game)
    game = (drew or [game])[-1]
    placing = read_placing(text, game.as_if_held().hand)
    if placing and (placing.verb or len(placing.cards) > 1):
        return [*drew, *after_placing(game, placing)]
    move = Discard(placing.cards[0]) if placing else read_typed_move(text, game.as_if_held())
    return [*drew, game.play(move)]


def after_placing(game: SeenGame, placing: Placing) -> list[SeenGame]:
    """Applies some lays or sends by the player to move."""
    view, cards = game.as_if_held(), frozenset(placing.cards)
    if not cards:
        raise Unreadable(because("no_card"))
    if view.phase is not Phase.LAY and not placing.verb:
        raise Unreadable(because("one_card", cards=placing.cards))
    if (placing.verb or likely_deed(cards, view)) == "lay":
        moves: tuple[Move, ...] = tuple(map(Lay, parted(cards, view.eaten)))
    elif not cards <= view.hand:
        moves = (Send(min(cards - view.hand), placing.onto or min(cards)),)  # Its refusal says where that card is.
    elif len(ways := ways_to_send(cards, view, placing.onto)) == 1:
        moves = ways[0]
    elif ways:
        differing = sorted(set(ways[0]) ^ set(ways[1]), key=str)
        card = differing[0].card
        raise Ambiguous(because("send_which", card=card, sends=[send for send in differing if send.card == card]))
    else:
        raise IllegalMove(why_not_all(cards, view, placing.onto))
    games = [game]
    for move in moves:
        games.append(games[-1].play(move))
    return games[1:]
