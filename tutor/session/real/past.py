"""The hands that were played or entered, as a list to review from."""

from collections.abc import Sequence
from datetime import datetime

from tutor.files.hands.record_files import AnyRecord
from tutor.files.hands.seat_records import SeatRecord
from tutor.progress.hands import Hands, PastHand
from tutor.session.blocks import Block, Grid, Para
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog
from tutor.session.prompts import Prompt
from tutor.session.review.pages import result_text
from tutor.session.review.whole_hand import review_hand
from tutor.text.language import t

HANDS_A_PAGE = 20
_NAMES_ROOM = 20


def past_data(hand: PastHand, hands: Hands) -> dict[str, object]:
    """One hand, for ``phom hands --json``."""
    record, cost = hand.record, hands.cost_of(hand.record)
    game = record.replay()[-1]
    return {
        "number": hand.number,
        "at": datetime.fromtimestamp(hand.at).astimezone().isoformat(timespec="seconds"),
        "entered": isinstance(record, SeatRecord),
        "players": record.players,
        "end": game.outcome.end if game.outcome else "unknown",
        "chips": game.chips[record.learner or 0],
        "cost": None if cost is None else round(cost, 2),
    }


def _company(record: AnyRecord) -> str:
    if isinstance(record, SeatRecord) and record.names:
        others = ", ".join(record.company)
        return t("real.with", names=others if len(others) <= _NAMES_ROOM else others[: _NAMES_ROOM - 1] + "…")
    table = "real" if isinstance(record, SeatRecord) else "lesson" if record.scripted else "bots"
    return t(f"real.{table}_table", count=record.players)


def _cells(hand: PastHand, hands: Hands) -> tuple[str, ...]:
    record, cost = hand.record, hands.cost_of(hand.record)
    seat = record.learner or 0
    return (
        t("real.when", at=datetime.fromtimestamp(hand.at)),
        _company(record),
        (result_text(record.replay()[-1], seat) or t("real.no_result")).removesuffix("."),
        "" if cost is None else t("real.cost", chips=cost),
    )


def past_list(past: Sequence[PastHand], hands: Hands) -> list[Block]:
    """These hands with their numbers, for printing."""
    return [Grid(tuple((str(hand.number), *_cells(hand, hands)) for hand in past), numbers=(0,))]


def browse_past(dialog: Dialog) -> None:
    """Offers the past hands, the latest first, and reviews the chosen ones until the learner leaves."""
    hands, start = dialog.learner.hands, 0
    if not hands.latest():
        dialog.tell(Para(t("real.no_past")))
        return
    pages: list[int | None] = [None]
    while True:
        past = hands.latest(HANDS_A_PAGE + 1, pages[-1])
        buttons: list[Button[PastHand | str]] = [
            Button(" · ".join(filter(None, _cells(hand, hands))), hand) for hand in past[:HANDS_A_PAGE]
        ]
        buttons += [Button(t("real.older"), "older")] if len(past) > HANDS_A_PAGE else []
        buttons += [Button(t("real.newer"), "newer")] if pages[1:] else []
        chosen = dialog.choose(Prompt(t("real.past")), Choose(tuple(buttons), start, listed=True))
        if isinstance(chosen, str):
            pages, start = [*pages, past[HANDS_A_PAGE - 1].number] if chosen == "older" else pages[:-1], 0
            continue
        start = past.index(chosen)
        with dialog.surviving():
            review_hand(dialog, chosen.record, chosen.record.learner or 0, counts=True)
