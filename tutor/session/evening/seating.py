"""Who plays the next hand: people change seats, join, leave and sit out."""

from collections.abc import Sequence

from tutor.files.hands.scores import MOST_PEOPLE
from tutor.notation.choices import NO, YES
from tutor.notation.sheet_reader import Reseat, read_reseating, read_seats
from tutor.rules.clock import PLAYER_COUNTS
from tutor.rules.errors import Impossible, because
from tutor.session.blocks import Page, Para
from tutor.session.controls import Button, Choose
from tutor.session.interview import Interview
from tutor.session.prompts import Prompt
from tutor.text.language import t


def checked(wish: Reseat, people: Sequence[str]) -> Reseat:
    """The wish, if the evening has room for it. Raises ``Impossible``."""
    if len({*people, *wish.seats, *filter(None, [wish.joining])}) > MOST_PEOPLE:
        raise Impossible(because("too_many_people", most=MOST_PEOPLE))
    if len(wish.seats) + bool(wish.joining) < PLAYER_COUNTS[0]:
        raise Impossible(because("players", count=len(wish.seats)))
    return wish


def ask_seats(interview: Interview, title: str, seats: tuple[str, ...], people: Sequence[str]) -> Reseat:
    """Asks for the new order, or for one change in words."""

    def read(text: str) -> Reseat:
        return checked(read_reseating(text, seats, people) or Reseat(read_seats(text, people)), people)

    examples = t("sheet.seat_examples", one=seats[0], other=seats[1])
    page = Page((Para(t("sheet.seats", names=" → ".join(seats))), Para(examples, "quiet")))
    choose = Choose((Button(t("sheet.same_seats"), Reseat(seats)),), how_to_type=t("sheet.seats_how"))
    return interview.choose(Prompt(title, page, t("sheet.new_seats"), asks_names=True), choose, read)


def are_new(interview: Interview, title: str, names: Sequence[str]) -> bool:
    """Makes sure that names which are not on the sheet are people, and not slips of the pen."""
    if not names or interview.dialog.front.scripted:
        return True
    choose = Choose((Button(t("sheet.add"), True, YES), Button(t("sheet.mistyped"), False, NO)))
    return interview.choose(Prompt(title, question=t("sheet.is_new", names=[f"“{name}”" for name in names])), choose)


def seats_for(interview: Interview, title: str, wish: Reseat) -> tuple[str, ...]:
    """The seats that come of a wish. It asks where a newcomer sits, and who sits out if there are too many."""
    seats, joining = wish

    def which(question: str) -> int:
        buttons = tuple(Button(name, seat) for seat, name in enumerate(seats))
        return interview.choose(Prompt(title, question=question), Choose(buttons))

    if joining:
        is_full = len(seats) == PLAYER_COUNTS[-1]
        seat = which(t("sheet.in_whose_place" if is_full else "sheet.after_whom", name=joining))
        seats = (*seats[: seat + (not is_full)], joining, *seats[seat + 1 :])
    while len(seats) > PLAYER_COUNTS[-1]:
        seat = which(t("sheet.who_rests", count=len(seats)))
        seats = (*seats[:seat], *seats[seat + 1 :])
    return seats
