"""The kernel keeps the state of a hand in one array of integers. This module names its indexes."""

from tutor.coach.kernel.bits import Ints

PLAYERS, SEAT, STOCK, LAYING_TURNS, FIRST_TO_LAY = range(5)
OFFER, FACE_UP, TABLE_RUNS, TABLE_FOURTHS, LAST_CHOT_EATER = range(5, 10)
OVER, WINNER, FORCED, TAI, DEN_CHOT, CHOT_PRICE, MOM_PRICE, U_PRICE, U_TRON_PRICE = range(10, 19)
EAT_PRICES, PLACE_PRICES = 19, 22
# CHOT_PRICE is the price of the next chốt to be eaten.

# Each of these starts four entries, one per seat. EATEN holds the eaten cards that are not laid yet.
HAND, EATEN, EATS, WON_BY_EATING, CHIPS, OWN_RUNS, OWN_FOURTHS, SENT_AWAY, THROWN, LAST_THROWN, STYLE = range(25, 69, 4)

# These house rules are 0 by default. With fixed turns an eat lowers STOCK too, so STOCK is really Clock.countdown.
FIXED_TURNS, LATE_CHOT, DEN_FEEDER, NO_SEND_TO_OWN, LAY_ALL, CHOT_STEP, GA_PRICE, NO_DEN_THREE = range(69, 77)
POT, JUST_ATE_CHOT = 77, 78
STATE_SIZE = 79

NOBODY = -1

# The values of OVER, which is 0 while the hand goes on. AT_ONCE is an ù or ăn láo.
AT_ONCE, ON_POINTS = 1, 2

# FORCED is the move to be priced: one of these, or the card to discard. FREE leaves the turn to the kernel.
FREE, MUST_DRAW, MUST_EAT = 0, -1, -2


def seat_before(s: Ints, seat: int) -> int:
    return seat - 1 if seat else s[PLAYERS] - 1


def seat_after(s: Ints, seat: int) -> int:
    return seat + 1 if seat + 1 < s[PLAYERS] else 0


def has_laid(s: Ints, seat: int) -> bool:
    return s[OWN_RUNS + seat] | s[OWN_FOURTHS + seat] != 0


def is_chot(s: Ints) -> bool:
    """Whether a discard made now is a chốt. Before the turn's card is taken, whether the card on offer is one."""
    return s[STOCK] + s[LATE_CHOT] <= s[PLAYERS]


def runs_to_send_to(s: Ints, seat: int) -> int:
    return s[TABLE_RUNS] & ~s[OWN_RUNS + seat] if s[NO_SEND_TO_OWN] else s[TABLE_RUNS]


def fourths_to_send(s: Ints, seat: int) -> int:
    return s[TABLE_FOURTHS] & ~s[OWN_FOURTHS + seat] if s[NO_SEND_TO_OWN] else s[TABLE_FOURTHS]


def last_turn(s: Ints) -> bool:
    """Whether the discard of this turn ends the hand."""
    return s[STOCK] == 0 if s[TAI] else s[LAYING_TURNS] == s[PLAYERS]


def copy_state(source: Ints, start: int, s: Ints) -> None:
    """Copies the state that begins at ``source[start]`` into ``s``."""
    for index in range(STATE_SIZE):
        s[index] = source[start + index]
