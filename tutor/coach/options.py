"""The choices that the coach prices."""

from functools import lru_cache

from tutor.coach.engine.encoding import encode_option
from tutor.coach.suits import suits_of
from tutor.rules import solver
from tutor.rules.cards import union
from tutor.rules.clock import Phase
from tutor.rules.legality import legal_moves
from tutor.rules.melds import melds_in
from tutor.rules.moves import DeclareU, Discard, Eat, Lay, Move, Moves, Send
from tutor.rules.view import View

WAYS_PER_DISCARD = 2


def choices(view: View) -> list[Moves]:
    """The choices to price: each legal move or, on a laying turn, the best few ways to lay and send for each discard.

    Those that leave fewer points come first, so that they win an exact tie. Ăn láo is never a choice, even where the
    house rules allow it.
    """
    suits = suits_of(view)
    return list(map(suits.to_real, _choices(suits.view)))


@lru_cache(maxsize=64)
def _choices(view: View) -> list[Moves]:
    if view.phase is not Phase.LAY:
        moves = [move for move in legal_moves(view) if not cheats(view, move)]
        discards = [move for move in moves if isinstance(move, Discard)]
        return [(move,) for move in (*(move for move in moves if move not in discards), *reversed(discards))]
    turns: list[tuple[int, Moves]] = [(0, (DeclareU(),))] if view.can_u else []
    for card in sorted(view.hand - view.eaten):
        finishes = solver.finishes(view.hand - {card}, view.eaten, view.send_targets, view.has_laid)
        ways: dict[object, solver.Finish] = {}
        for finish in sorted(finishes, key=lambda f: (f.points, len(f.sends), len(f.melds))):
            # With nothing left beside the discard, the lays would already have been ù.
            if finish.left and not (view.table.rules.lay_all and melds_in(finish.left)):
                ways.setdefault(union(finish.melds), finish)
        turns += [(way.points, (*way.placings, Discard(card))) for way in list(ways.values())[:WAYS_PER_DISCARD]]
    return [moves for _, moves in sorted(turns, key=lambda turn: turn[0])]


def cheats(view: View, move: Move) -> bool:
    """Whether a legal move is a false eat, or throws away an eaten card's last cạ."""
    if view.table.rules.false_eat == "refuse":
        return False
    return not view.after(move).honest and (view.honest or isinstance(move, Eat))


def as_listed(view: View, moves: Moves) -> Moves:
    """The entry of ``choices`` that has the same effect as these moves, or else the moves themselves."""
    if isinstance(moves[-1], Lay | Send):
        moves = (*moves, DeclareU())
    state = encode_option(view, moves)
    return next((listed for listed in choices(view) if encode_option(view, listed) == state), moves)
