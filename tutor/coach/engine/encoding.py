"""Converts views, moves and cards to the integers that the kernel works on, and bit masks back to cards."""

from collections.abc import Iterable

from tutor.coach.kernel import evidence as seen
from tutor.coach.kernel import state as at
from tutor.coach.kernel.arranging import IMPOSSIBLE, loose_cards
from tutor.coach.kernel.bits import COLUMN
from tutor.rules.cards import DECK, NO_CARDS, Card, Cards
from tutor.rules.clock import HAND_SIZE, Phase
from tutor.rules.house import HouseRules
from tutor.rules.melds import one_rank
from tutor.rules.moves import Discard, Draw, Eat, Lay, Moves, Send
from tutor.rules.table import Table
from tutor.rules.view import View


def bit_index(card: Card) -> int:
    """The place of a card's bit in a mask."""
    return 16 * card.suit + card.rank


def mask(cards: Iterable[Card]) -> int:
    """A set of cards as the kernel's bit mask. A forgotten card is left out, so it stays among the unseen ones."""
    return sum(1 << bit_index(card) for card in cards if card.rank)


def cards_of(bits: int) -> Cards:
    """The cards in a bit mask."""
    return frozenset(card for card in DECK if bits >> bit_index(card) & 1)


def loose_in(view: View) -> Cards:
    """The rác of the arrangement with the most cards in phỏm."""
    loose = loose_cards(mask(view.hand), mask(view.eaten))
    if loose == IMPOSSIBLE:  # After a false eat.
        return cards_of(loose_cards(mask(view.hand - view.eaten), 0)) or view.hand - view.eaten
    return cards_of(loose)


def _runs_and_fourths(melds: Iterable[Cards]) -> tuple[int, int]:
    runs = fourths = 0
    for meld in melds:
        if one_rank(meld):
            fourths |= COLUMN << min(meld).rank
        else:
            runs |= mask(meld)
    return runs, fourths


def _encode_rules(rules: HouseRules, s: list[int]) -> None:
    prices = rules.chips
    s[at.TAI], s[at.FIXED_TURNS], s[at.LATE_CHOT] = int(rules.plays_tai), int(rules.fixed_turns), int(rules.late_chot)
    s[at.DEN_CHOT], s[at.DEN_FEEDER] = int(rules.den_chot), int(rules.den_feeder)
    s[at.NO_DEN_THREE] = int(not rules.den_three)
    s[at.NO_SEND_TO_OWN], s[at.LAY_ALL] = int(not rules.send_to_own), int(rules.lay_all)
    s[at.MOM_PRICE], s[at.U_PRICE], s[at.U_TRON_PRICE] = prices.mom, prices.u, prices.u_tron
    s[at.CHOT_STEP], s[at.GA_PRICE] = prices.chot_step, prices.ga
    s[at.EAT_PRICES : at.EAT_PRICES + 3], s[at.PLACE_PRICES : at.PLACE_PRICES + 3] = prices.eat, prices.places


def encode(view: View) -> list[int]:
    """Converts a view to the kernel's state array. The other seats' hands get only the cards that they have eaten."""
    table, clock, stakes = view.table, view.clock, view.table.stakes
    s = [0] * at.STATE_SIZE
    s[at.PLAYERS], s[at.SEAT], s[at.STOCK] = clock.players, clock.seat, clock.countdown
    s[at.LAYING_TURNS], s[at.FIRST_TO_LAY] = len(clock.laying_turns), next(iter(clock.laying_turns), 0)
    s[at.OFFER], s[at.FACE_UP] = mask([table.offer] if table.offer else []), mask(table.face_up)
    s[at.TABLE_RUNS], s[at.TABLE_FOURTHS] = _runs_and_fourths(view.table_melds)
    chot_eaters = stakes.chot_eaters
    s[at.LAST_CHOT_EATER] = chot_eaters[-1] if chot_eaters else at.NOBODY
    s[at.JUST_ATE_CHOT] = int(table.just_eaten and table.discards[-1].chot)
    s[at.WINNER], s[at.POT], s[at.CHOT_PRICE] = at.NOBODY, stakes.pot, table.rules.chips.of_chot(len(chot_eaters))
    _encode_rules(table.rules, s)
    for payment in stakes.for_eats:
        if payment.payee is not None:
            s[at.WON_BY_EATING + payment.payee] += payment.chips
            s[at.EATS + payment.payee] += 1
    for seat, chips in enumerate(table.chips):
        s[at.EATEN + seat] = mask(table.waiting_with(seat))
        s[at.HAND + seat] = mask(view.hand) if seat == view.seat else s[at.EATEN + seat]
        thrown = table.thrown_by(seat)
        s[at.THROWN + seat], s[at.LAST_THROWN + seat] = mask(thrown), mask(thrown[-1:])
        s[at.CHIPS + seat], s[at.SENT_AWAY + seat] = chips, int(seat in table.senders)
        s[at.OWN_RUNS + seat], s[at.OWN_FOURTHS + seat] = _runs_and_fourths(table.melds_of(seat))
    return s


def encode_option(view: View, moves: Moves) -> list[int]:
    """The kernel's state after all these moves but the last, which is stored as the move that a rollout starts with.

    A last move that declares ù is not stored, as the kernel goes ù whenever it can.
    """
    *placings, last = moves
    s = encode(view.after_all(placings))
    if isinstance(last, Discard):
        s[at.FORCED] = mask([last.card])
    elif isinstance(last, Draw | Eat):
        s[at.FORCED] = at.MUST_EAT if isinstance(last, Eat) else at.MUST_DRAW
    return s


def encode_evidence(view: View) -> list[int]:
    """What the other seats have been seen to do, turn by turn, laid out as ``kernel/evidence.py`` reads it."""
    evidence = [0] * seen.EVIDENCE_SIZE
    now = view.table
    evidence[seen.UNSEEN], evidence[seen.U_KHAN_PLAYED] = mask(view.unseen), int(now.rules.u_khan)
    table = now.at_deal
    began, placed = table, 0
    for seat, move in now.history:
        if isinstance(move, Lay | Send):
            placed |= mask(move.cards if isinstance(move, Lay) else [move.card])
        if isinstance(move, Discard) and seat != view.seat:
            _note_turn(evidence, began, table, placed, move.card)
        table = table.after(move)
        if table.clock.phase is Phase.TAKE:
            began, placed = table, 0
    for seat in set(range(now.clock.players)) - {view.seat}:
        eaten = now.eaten_by(seat)
        evidence[seen.SHOWN + seat] &= ~mask(eaten)
        evidence[seen.WAITING + seat] = mask(eaten - now.laid)
        evidence[seen.HIDDEN_COUNT + seat] += HAND_SIZE - len(eaten - now.laid)
    return evidence


def _note_turn(evidence: list[int], began: Table, ending: Table, placed: int, discarded: Card) -> None:
    seat = ending.clock.seat
    entry = seen.turn_entry(seat, evidence[seen.TURN_COUNT + seat])
    evidence[seen.TURN_COUNT + seat] += 1
    evidence[seen.SHOWN + seat] |= placed | mask([discarded])
    evidence[seen.HIDDEN_COUNT + seat] -= placed.bit_count()
    evidence[entry + seen.OFFERED] = mask([began.offer] if began.offer else [])
    evidence[entry + seen.ATE] = int(began.offer in ending.eaten_by(seat))
    evidence[entry + seen.DREW] = int(began.offer is not None and not evidence[entry + seen.ATE])
    evidence[entry + seen.DISCARDED], evidence[entry + seen.PLACED] = mask([discarded]), placed
    evidence[entry + seen.STATE : entry + seen.TURN_SIZE] = encode(View(ending, seat, NO_CARDS))
    table_melds = _runs_and_fourths(View(began, seat, NO_CARDS).send_targets)
    evidence[entry + seen.TABLE_RUNS], evidence[entry + seen.TABLE_FOURTHS] = table_melds
