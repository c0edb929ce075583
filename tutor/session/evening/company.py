"""Asking who is at a real table, and what its gà holds."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tutor.course.forms import Number
from tutor.files.hands.seat_records import SeatRecord
from tutor.files.yaml.shapes import LARGEST_NUMBER
from tutor.notation.name_reader import OWN_WORDS, check_names, read_names, seat_meant
from tutor.progress.learner import Learner
from tutor.rules.clock import PLAYER_COUNTS
from tutor.rules.errors import Unreadable, because
from tutor.rules.house import HouseRules
from tutor.session.blocks import Block, Page, Para
from tutor.session.controls import Button, Choose
from tutor.session.felt import Felt, Player
from tutor.session.interview import Interview
from tutor.session.prompts import Prompt
from tutor.session.table.views import names_round
from tutor.text.house import rules_summary
from tutor.text.language import t
from tutor.text.phrases import NAMES, capital

Names = tuple[str, ...]

_HANDS_LOOKED_AT = 20
_BEFORE_A_NUMBER = re.compile(r"^(?:[^\W\d]+,? +)+(?=\d)")
"""As in “thêm 2” and “có, góp 3”."""


def rules_line(rules: HouseRules) -> Block:
    return Para(t("real.rules", rules=rules_summary(rules)), "quiet")


def number_in(text: str, lowest: int = 0, highest: int = LARGEST_NUMBER) -> int:
    """The number that was typed. Raises ``Unreadable`` if there is none within these limits."""
    if not lowest <= (number := Number().read(_BEFORE_A_NUMBER.sub("", text))) <= highest:
        raise Unreadable(because("number_between", lowest=lowest, highest=highest))
    return number


def ask_pot(interview: Interview, prompt: Prompt, rules: HouseRules, known: int = 0) -> int:
    """Asks how many chips were in the gà at the deal, and offers ``known``. Where the house has no gà, it gives 0."""
    if not rules.chips.ga:
        return 0
    buttons = (*[Button(t("real.pot_known", pot=known), known)] * bool(known), Button(t("real.pot_empty"), 0))
    choose = Choose(buttons, how_to_type=t("real.pot_how", pot=known))
    return interview.choose(replace(prompt, question=t("real.pot")), choose, number_in)


def ask_names(
    interview: Interview,
    prompt: Prompt,
    first: Sequence[Button[Names]] = (),
    last: Sequence[Button[Names]] = (),
    with_learner: bool = False,
    most: int = PLAYER_COUNTS[-1],
) -> Names:
    """Asks for the players' names in turn order, with these buttons before and after those for 4, 3 and 2 players.

    With ``with_learner``, the learner is put first and is not typed.
    """
    own = (capital(t("words.you")),) if with_learner else ()

    def usual(count: int) -> Names:
        return (*own, *names_round(0, count)[1:]) if with_learner else NAMES[:count]

    def read(text: str) -> Names:
        if text[:1].isdigit():
            return usual(number_in(text, PLAYER_COUNTS[0], PLAYER_COUNTS[-1]))
        typed = read_names(text)
        if with_learner and (mine := [at for at, name in enumerate(typed) if name.casefold() in OWN_WORDS]):
            typed = (*typed[mine[0] + 1 :], *typed[: mine[0]])
        check_names(names := (*own, *typed))
        if len(names) > most > PLAYER_COUNTS[-1]:
            raise Unreadable(because("too_many_people", most=most))
        if not PLAYER_COUNTS[0] <= len(names) <= most:
            raise Unreadable(because("players", count=len(names)))
        return names

    counts = (Button(t("real.players", count=count), usual(count)) for count in reversed(PLAYER_COUNTS))
    buttons = (*first, *counts, *last)
    choose = Choose(buttons, how_to_type=t("real.names_how", first=buttons[0].label))
    question = t("real.others" if with_learner else "real.names")
    return interview.choose(replace(prompt, question=question, asks_names=True), choose, read)


def ask_company(interview: Interview, title: str, rules: HouseRules) -> tuple[Names, int]:
    """Asks who played, and offers the seats of the evening that is going on.

    Returns all in turn order with the learner first, and what the gà holds if they are that evening's people.
    """
    learner, own = interview.dialog.learner, capital(t("words.you"))
    evening, earlier = learner.evenings.going_on(), _latest_table(learner)
    seats = evening.seats if evening else ()
    turns = sorted(((*seats[at:], *seats[:at]) for at in range(len(seats))), key=lambda each: each[:1] != earlier[:1])
    first = [Button(t("real.i_am", name=each[0]), each, (f"I am {each[0]}", f"tôi là {each[0]}")) for each in turns]
    first = first or [Button(", ".join(earlier[1:]), (own, *earlier[1:]))] * bool(earlier)
    how = t("real.evening", names=" → ".join(seats)) if seats else t("real.seating")
    felt = Felt(tuple(map(Player, (own, "1", "2", "3"), ("", t("play.below"), "", t("play.above")))))
    page = Page((rules_line(rules), Para(how)), felt)
    names = ask_names(interview, Prompt(title, page), first, with_learner=True)
    if not evening or None in (places := [seat_meant(name, evening.people) for name in names[1:]]):
        return names, 0
    others = tuple(evening.people[place or 0] for place in places)
    mine = [name for name in evening.seats if name not in others]
    if len(set(others)) < len(others):
        return names, 0
    return (mine[0] if names[0] == own and len(mine) == 1 else names[0], *others), evening.pot


def _latest_table(learner: Learner) -> Names:
    """The names in the hand that was entered last, the learner's first."""
    for record in (hand.record for hand in learner.hands.latest(_HANDS_LOOKED_AT)):
        if isinstance(record, SeatRecord) and record.names:
            return record.names[record.learner], *record.company
    return ()
