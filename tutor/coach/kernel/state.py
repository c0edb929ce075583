"""Where each fact of a hand stands in the kernel's one array of integers."""

(
    PLAYERS,
    SEAT,
    STOCK,
    LAYING_TURNS,
    FIRST_TO_LAY,
    OFFER,
    FACE_UP,
    TABLE_RUNS,
    TABLE_FOURTHS,
    LAST_CHOT_EATER,
) = range(10)
OVER, U_WINNER, FORCED, TAI, DEN_CHOT, CHOT_PRICE, MOM_PRICE, U_PRICE, U_TRON_PRICE = range(10, 19)
EAT_PRICES, PLACE_PRICES = 19, 22

# Each of these starts four entries, one per seat. EATEN holds the eaten cards that are not laid yet.
HAND, EATEN, EATS, WON_BY_EATING, CHIPS, OWN_RUNS, OWN_FOURTHS, SENT_AWAY, THROWN, STYLE = range(25, 65, 4)
STATE_SIZE = 65

NOBODY = -1

# OVER is 0 while the hand goes on.
AT_ONCE, ON_POINTS = 1, 2

# FORCED is the move to be priced: one of these, or the card to discard.
FREE, MUST_DRAW, MUST_EAT = 0, -1, -2

# How a seat plays. SHARP is how the coach expects to play on itself.
NORMAL, HARD, SHARP = range(3)
