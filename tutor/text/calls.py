"""A hand's result in the few words with which it is called at the table."""

from collections import Counter
from collections.abc import Sequence

from tutor.rules.calls import LAST, Call
from tutor.rules.scoring import Meal, Outcome
from tutor.text.language import t
from tutor.text.phrases import capital, ending_text, joined, place_text


def _eats(meals: Sequence[Meal], names: Sequence[str]) -> list[str]:
    return [
        t(
            "play.ate_chot" + "_many" * (count > 1) if chot else "play.ate_many",
            name=names[eater],
            feeder=names[eater - 1],
            count=count,
        )
        for (eater, chot), count in Counter(meals).items()
    ]


def _sentence(parts: Sequence[str]) -> str:
    return capital(", ".join(parts)) + "." if parts else ""


def call_text(call: Call) -> str:
    """What has been said of a hand so far."""
    ends = []
    for matter, seat, value in call.about("place", "points", "mom", "u", "u_tron", "u_khan", "false_eat"):
        place = place_text(call.players - 1 if value == LAST else value, call.players) if matter == "place" else ""
        ends.append(t(f"sheet.said.{matter}", name=call.names[seat], place=place, n=value))
    return joined(_sentence(_eats(call.meals, call.names)), _sentence(ends))


def result_text(outcome: Outcome, meals: Sequence[Meal], names: Sequence[str]) -> str:
    """How a whole hand went: the eats, and then the places or the ending."""
    if outcome.end != "points":
        return joined(_sentence(_eats(meals, names)), ending_text(outcome, names))
    places = [t("sheet.said.place", name=names[outcome.winner or 0], place=place_text(0, len(names)))]
    places += [
        t(f"sheet.said.{each.cause}", name=names[each.payer or 0], place=place_text(each.nth, len(names)))
        for each in outcome.payments
        if each.cause in ("place", "mom")
    ]
    return joined(_sentence(_eats(meals, names)), _sentence(places))
