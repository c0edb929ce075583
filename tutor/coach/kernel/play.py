"""The moves of a hand, and its scoring. ``pile[stock − 1]`` is the top of the nọc."""

from tutor.coach.kernel import state as at
from tutor.coach.kernel.arranging import IMPOSSIBLE, arrange, can_eat, chain, loose_cards
from tutor.coach.kernel.bits import COLUMN, Ints, count, points, ranks_held_thrice
from tutor.coach.kernel.state import (
    fourths_to_send,
    has_laid,
    is_chot,
    last_turn,
    runs_to_send_to,
    seat_after,
    seat_before,
)


def pay(s: Ints, payer: int, payee: int, chips: int) -> None:
    s[at.CHIPS + payer] -= chips
    s[at.CHIPS + payee] += chips


def wants_to_eat(s: Ints) -> bool:
    """Whether the seat to move eats the offer. In a rollout it does whenever it can."""
    return can_eat(s[at.OFFER], s[at.HAND + s[at.SEAT]], s[at.EATEN + s[at.SEAT]])


def take(s: Ints, pile: Ints, eating: bool) -> None:
    """Has the seat to move eat the offer and be paid for it, or draw, and counts a laying turn if one begins."""
    seat, chot = s[at.SEAT], eating and is_chot(s)
    s[at.JUST_ATE_CHOT] = int(chot)
    if eating:
        price = s[at.CHOT_PRICE] if chot else s[at.EAT_PRICES + s[at.EATS + seat]]
        pay(s, seat_before(s, seat), seat, price)
        s[at.CHIPS + seat_before(s, seat)] -= s[at.GA_PRICE]
        s[at.POT] += s[at.GA_PRICE]
        s[at.STOCK] -= s[at.FIXED_TURNS]
        s[at.WON_BY_EATING + seat] += price
        s[at.EATS + seat] += 1
        s[at.EATEN + seat] |= s[at.OFFER]
        s[at.HAND + seat] |= s[at.OFFER]
        if chot:
            s[at.LAST_CHOT_EATER] = seat
            s[at.CHOT_PRICE] += s[at.CHOT_STEP]
    else:
        s[at.STOCK] -= 1
        s[at.HAND + seat] |= pile[s[at.STOCK]]
    if s[at.STOCK] < s[at.PLAYERS]:
        if s[at.LAYING_TURNS] == 0:
            s[at.FIRST_TO_LAY] = seat
        s[at.LAYING_TURNS] += 1


def play_to_discard(s: Ints) -> int:
    """Plays a turn from the taken card up to the discard: goes ù, or lays and sends if it is time.

    Returns the rác to discard from, or 0 if the hand is over.
    """
    seat = s[at.SEAT]
    hand, eaten, laying = s[at.HAND + seat], s[at.EATEN + seat], s[at.STOCK] < s[at.PLAYERS]
    sets, runs, loose = arrange(
        hand, eaten, runs_to_send_to(s, seat), fourths_to_send(s, seat), has_laid(s, seat), laying
    )
    if loose == IMPOSSIBLE:
        if laying:
            end_on_false_eat(s)
            return 0
        loose = loose_cards(hand & ~eaten, 0)
        loose = loose if loose else hand & ~eaten
    elif count(loose) <= 1:
        end_on_u(s)
        return 0
    if laying:
        lay_and_send(s, sets, runs, hand & ~sets & ~runs & ~loose)
    return loose


def lay_and_send(s: Ints, sets: int, runs: int, sent: int) -> None:
    """Moves these sets, runs and sent cards from the hand of the seat to move onto the table."""
    seat = s[at.SEAT]
    s[at.HAND + seat] &= ~(sets | runs | sent)
    s[at.EATEN + seat] = 0
    s[at.FACE_UP] |= sets | runs | sent
    owner = seat
    for _ in range(s[at.PLAYERS]):
        joining = 0 if owner == seat and s[at.NO_SEND_TO_OWN] else chain(sent, s[at.OWN_RUNS + owner])
        s[at.OWN_RUNS + owner] |= joining
        s[at.TABLE_RUNS] |= joining
        if joining and owner != seat:
            s[at.SENT_AWAY + seat] = 1
        sent &= ~joining
        owner = seat_after(s, owner)
    if sent & ~s[at.OWN_FOURTHS + seat]:
        s[at.SENT_AWAY + seat] = 1
    # A laid set is stored as all four cards of its rank. That is safe, as the laid ones can be in no hand.
    whole_ranks = ranks_held_thrice(sets) * COLUMN
    s[at.OWN_FOURTHS + seat] |= whole_ranks
    s[at.TABLE_FOURTHS] |= whole_ranks
    s[at.OWN_RUNS + seat] |= runs
    s[at.TABLE_RUNS] |= runs


def discard(s: Ints, card: int) -> None:
    """Throws the card, and passes the turn on or, after the last turn, scores the hand."""
    s[at.HAND + s[at.SEAT]] &= ~card
    s[at.THROWN + s[at.SEAT]] |= card
    s[at.LAST_THROWN + s[at.SEAT]] = card
    s[at.FACE_UP] |= card
    s[at.OFFER] = card
    if last_turn(s):
        end_on_points(s)
    else:
        s[at.SEAT] = seat_after(s, s[at.SEAT])


def end_on_u(s: Ints) -> None:
    """Ends the hand with an ù by the seat to move, and makes the payments, đền and the gà included."""
    seat = s[at.SEAT]
    own = arrange(
        s[at.HAND + seat], s[at.EATEN + seat], s[at.OWN_RUNS + seat], s[at.OWN_FOURTHS + seat], has_laid(s, seat), True
    )
    price = s[at.U_TRON_PRICE] if own[2] == 0 and not s[at.SENT_AWAY + seat] else s[at.U_PRICE]
    den = at.NOBODY
    if (s[at.EATS + seat] == 3 and not s[at.NO_DEN_THREE]) or (s[at.DEN_FEEDER] and s[at.JUST_ATE_CHOT]):
        den = seat_before(s, seat)
    elif s[at.DEN_CHOT] and s[at.LAST_CHOT_EATER] != seat:
        den = s[at.LAST_CHOT_EATER]
    for other in range(s[at.PLAYERS]):
        if other != seat:
            pay(s, other if den == at.NOBODY else den, seat, price)
    s[at.CHIPS + seat] += s[at.POT]
    s[at.OVER], s[at.WINNER], s[at.POT] = at.AT_ONCE, seat, 0


def end_on_false_eat(s: Ints) -> None:
    """Ends the hand with ăn láo by the seat to move, which gives back what eating won and pays everybody."""
    seat = s[at.SEAT]
    pay(s, seat, seat_before(s, seat), s[at.WON_BY_EATING + seat])
    for other in range(s[at.PLAYERS]):
        pay(s, seat, other, s[at.U_PRICE])
    s[at.OVER] = at.AT_ONCE


def standing(s: Ints, seat: int) -> int:
    """One number that ranks the seat at the end of the hand. Less is better, and no two seats are equal."""
    order = seat - s[at.FIRST_TO_LAY]
    order += s[at.PLAYERS] if order < 0 else 0
    had_tai = order + s[at.PLAYERS] < s[at.LAYING_TURNS]
    return (points(s[at.HAND + seat]) if has_laid(s, seat) else 1000) * 8 + 4 * had_tai + order


def end_on_points(s: Ints) -> None:
    """Ends the hand by ranking the seats, and has each of the others pay the winner."""
    absent = 1 << 20
    standings = (
        standing(s, 0),
        standing(s, 1),
        standing(s, 2) if s[at.PLAYERS] > 2 else absent,
        standing(s, 3) if s[at.PLAYERS] > 3 else absent,
    )
    winner = 0
    for seat in range(1, s[at.PLAYERS]):
        if standings[seat] < standings[winner]:
            winner = seat
    for seat in range(s[at.PLAYERS]):
        place = 0
        for other in standings:
            place += other < standings[seat]
        if place:
            pay(s, seat, winner, s[at.PLACE_PRICES + place - 1] if has_laid(s, seat) else s[at.MOM_PRICE])
    s[at.OVER], s[at.WINNER] = at.ON_POINTS, winner
