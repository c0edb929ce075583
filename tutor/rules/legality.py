"""Which moves the seat to move may make, and the reason against each of the others."""

from tutor.rules.cards import Card, Cards
from tutor.rules.clock import Phase
from tutor.rules.eating import MOST_EATEN, stranded, why_kept, why_no_discard, why_no_eat
from tutor.rules.errors import IllegalMove, Reason, because
from tutor.rules.melds import extensions, melds_in, openings, why_no_meld
from tutor.rules.moves import DeclareU, Discard, Draw, Eat, Lay, Move, Moves, Send
from tutor.rules.view import View


def legal_moves(view: View) -> Moves:
    """Every legal move. Each ``Send`` identifies the phỏm that it goes to by that phỏm's lowest card."""
    candidates: list[Move] = [Draw(), Eat(), DeclareU(), *map(Discard, sorted(view.hand))]
    if view.phase is Phase.LAY:
        candidates += map(Lay, melds_in(view.hand))
        candidates += [send for card in sorted(view.hand) for send in sends_of(card, view)]
    return tuple(move for move in candidates if refusal(view, move) is None)


def sends_of(card: Card, view: View) -> tuple[Send, ...]:
    """One send for each phỏm on the table that the card fits, and that the house lets it go to."""
    return tuple(Send(card, min(meld)) for meld in view.send_targets if card in extensions(meld))


def verify(view: View, move: Move) -> None:
    """Checks that the move is legal, and raises ``IllegalMove`` with the reason if not."""
    if reason := refusal(view, move):
        raise IllegalMove(reason)


def refusal(view: View, move: Move) -> Reason | None:
    """Why this seat may not make the move now; None if it may."""
    if reason := wrong_moment(view, move):
        return reason
    match move:
        case Draw():
            return None
        case Eat():
            return _why_no_eat(view)
        case Discard(card):
            return _not_held(view, frozenset({card})) or _why_no_discard(view, card)
        case Lay(cards):
            return _not_held(view, cards) or why_no_meld(cards) or _why_no_lay(view, cards)
        case Send(card, target):
            return _not_held(view, frozenset({card})) or _why_no_send(view, card, target)
        case DeclareU():
            return _why_no_u(view)


def wrong_moment(view: View, move: Move) -> Reason | None:
    """Why this is not the time for such a move, whatever the cards; None if it is."""
    if view.phase is Phase.OVER:
        return because("hand_over")
    if view.seat != view.clock.seat:
        return because("not_your_turn", 5)
    taking = isinstance(move, Draw | Eat)
    if view.phase is Phase.TAKE:
        return None if taking else because("take_first", 6)
    if taking:
        return because("taken_already" if view.table.discards else "opening_discard", 6)
    if isinstance(move, Lay | Send) and view.phase is not Phase.LAY:
        if view.table.rules.fixed_turns:
            return because("not_fourth_turn", 11)
        return because("not_laying", 11, stock=view.clock.stock, players=view.clock.players)
    return None


def _not_held(view: View, cards: Cards) -> Reason | None:
    return because("not_held", cards=cards - view.hand) if cards - view.hand else None


def _why_no_eat(view: View) -> Reason | None:
    if len(view.table.eaten_by(view.seat)) >= MOST_EATEN:
        return because("fourth_eat", 7)
    if view.table.rules.false_eat == "penalize":
        return None
    return why_no_eat(view.table.discards[-1].card, view.hand, view.eaten)


def _why_no_discard(view: View, card: Card) -> Reason | None:
    if card not in view.eaten:
        if view.phase is Phase.LAY and view.eaten:
            return because("lay_eaten_first", 12, eaten=view.eaten)
        if view.phase is Phase.LAY and view.table.rules.lay_all and (kept := melds_in(view.hand - {card})):
            return because("lay_all", 12, meld=max(kept, key=len))
        if view.table.rules.false_eat == "penalize":
            return None
    return why_no_discard(card, view.hand, view.eaten)


def _why_no_lay(view: View, cards: Cards) -> Reason | None:
    if len(cards & view.eaten) > 1:
        return because("two_eaten", 7, cards=cards, eaten=cards & view.eaten)
    return why_kept(cards, view.hand, view.eaten)


def _why_no_send(view: View, card: Card, target: Card) -> Reason | None:
    if not view.has_laid:
        return because("send_before_lay", 13)
    if card in view.eaten:
        return because("send_eaten", 13, card=card)
    meld = view.table.meld_with(target)
    if meld is None:
        return because("send_no_target", 13, target=target)
    if meld.cards not in view.send_targets:
        return because("send_to_own", 13, card=card)
    if card not in extensions(meld.cards):
        takes = extensions(meld.cards)
        return because("send_misfit" if takes else "send_full", 13, card=card, meld=meld.cards, takes=takes)
    return why_kept(frozenset({card}), view.hand, view.eaten)


def why_nowhere_to_send(card: Card, view: View) -> Reason:
    """The refusal of a send that names no phỏm, when the card fits none."""
    early = wrong_moment(view, Send(card, card)) or _not_held(view, frozenset({card}))
    if not early and card in openings(view.table.melds_of(view.seat)):
        return because("send_to_own", 13, card=card)
    return early or because("send_nowhere" if view.has_laid else "send_before_lay", 13, card=card)


def _why_no_u(view: View) -> Reason | None:
    if view.best_finish is None:
        return because("uncovered", 7, eaten=stranded(view.hand, view.eaten))
    return None if view.can_u else because("no_u", 15, left=view.best_finish.left)
