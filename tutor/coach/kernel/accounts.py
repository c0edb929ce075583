"""Defines the array that records one rollout for one seat: its chips by cause, and the cards that it took and threw."""

from tutor.coach.kernel import state as at
from tutor.coach.kernel.arranging import arrange
from tutor.coach.kernel.bits import Ints

# The first entries are chips, which add up to the seat's result.
EATING, EATEN_NOW, EATEN_LATER, U, OTHERS_U, MOM, PLACES = range(7)
PARTS = 7
# These are 0 or 1: this turn's discard was eaten; the seat went ù; it was móm; it ranked first on points; somebody
# else ended the hand.
WAS_EATEN, WENT_U, WAS_MOM, CAME_FIRST, CUT_SHORT = range(7, 12)
SUMS = 12
"""The first ``SUMS`` entries can be added up over rollouts. Each of the rest is a mask of cards."""
OFFERED, ATE, DREW, LAST_TAKEN, THROWN_NOW, THROWN_LATER, CHOTS_LATER, FED_LATER, LEFT, SENT, RECEIVED = range(12, 23)
"""In order: the cửa trên's discards; the seat's eats, draws and last card taken; its discard now, its later ones, and
of those the chốt and the eaten; its rác at the count; cards it sent to others or for its ù; cards others sent to it."""
ACCOUNT_SIZE = 23


def close_account(s: Ints, me: int, held: int, account: Ints) -> None:
    """Fills in the entries that show only when the hand is over. ``held`` is every card that the seat has had."""
    account[EATING] = s[at.WON_BY_EATING + me]
    below = at.seat_after(s, me)
    fed = s[at.WON_BY_EATING + below] + s[at.GA_PRICE] * s[at.EATS + below]
    account[EATEN_LATER] = -fed - account[EATEN_NOW]
    ending = s[at.CHIPS + me] - account[EATING] + fed
    if s[at.OVER] == at.AT_ONCE:
        won = s[at.WINNER] == me
        account[U if won else OTHERS_U] = ending
        account[WENT_U if won else CUT_SHORT] = 1
        if won:
            hand, laid = s[at.HAND + me], at.has_laid(s, me)
            open_runs, fourths = at.runs_to_send_to(s, me), at.fourths_to_send(s, me)
            sets, runs, left = arrange(hand, s[at.EATEN + me], open_runs, fourths, laid, True)
            account[SENT] = hand & ~sets & ~runs & ~left
        return
    mom = not at.has_laid(s, me)
    account[MOM if mom and ending < 0 else PLACES] = ending
    account[WAS_MOM], account[CAME_FIRST], account[LEFT] = int(mom), int(s[at.WINNER] == me), s[at.HAND + me]
    thrown = s[at.THROWN] | s[at.THROWN + 1] | s[at.THROWN + 2] | s[at.THROWN + 3]
    own = s[at.OWN_RUNS + me] | s[at.OWN_FOURTHS + me] & s[at.FACE_UP] & ~s[at.TABLE_RUNS]
    account[SENT] = held & ~s[at.THROWN + me] & ~s[at.HAND + me] & ~own
    account[RECEIVED] = own & ~held & ~thrown
