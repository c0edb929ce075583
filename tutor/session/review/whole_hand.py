"""Running the review of a hand, in which the learner may also try a decision again."""

from contextlib import suppress
from dataclasses import replace

from tutor.coach.review import Verdict
from tutor.files.hands.record_files import AnyRecord
from tutor.files.hands.records import Record
from tutor.files.hands.sittings import Sitting
from tutor.rules.house import DEFAULT_RULES
from tutor.session.dialog import Dialog
from tutor.session.play.coached import CoachedHand
from tutor.session.prompts import Leave, Prompt
from tutor.session.quiz.asking import UncountedQuiz
from tutor.session.review.pages import show_review
from tutor.session.review.verdicts import as_puzzle, learn_from, price_hand
from tutor.text.language import t


def review_hand(dialog: Dialog, record: AnyRecord, seat: int, counts: bool) -> None:
    """Prices a hand and shows its review. With ``counts``, its mistakes go into the learner's habits and drills."""
    verdicts = price_hand(dialog, record, seat)
    if counts:
        learn_from(dialog, record, verdicts)
    with dialog.under(record.rules or DEFAULT_RULES):
        for again in show_review(dialog, record, seat, verdicts):
            with suppress(Leave):
                _try_again(dialog, record, seat, again)


def _try_again(dialog: Dialog, record: AnyRecord, seat: int, verdict: Verdict) -> None:
    """Lets the learner play on from one decision. The result is not saved, as they have seen how the hand went.

    If the other players' cards are unknown, the hand cannot be played on, so only that decision is asked again.
    """
    if not isinstance(record, Record):
        quiz = UncountedQuiz(dialog, as_puzzle(record, verdict), t("review.again"), "puzzle")
        quiz.ask()
        quiz.conclude()
        return
    so_far = replace(
        record, learner=seat, moves=record.moves[: verdict.decision.start], aided=(), prescribed=(), taken_back=()
    )
    play = CoachedHand(dialog, Sitting(record=so_far), t("review.again"))
    play.play()
    dialog.pause(Prompt(play.title, play.end_page()))
