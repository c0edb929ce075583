"""``phom review``"""

from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Argument

from tutor.cli.arguments import Html, Json, Seed, matching_files, whole
from tutor.cli.hand_files import open_record
from tutor.cli.hint import reason_data
from tutor.cli.reporting import Shown, report
from tutor.cli.sessions import run_session
from tutor.cli.usage import refuse_clash
from tutor.coach.advisor import Advisor
from tutor.coach.review import Verdict
from tutor.files.hands.record_files import AnyRecord
from tutor.files.hands.seat_records import SeatRecord
from tutor.progress.hands import Hands
from tutor.rules.errors import PhomError, because
from tutor.session.dialog import Dialog
from tutor.session.review.pages import review_document
from tutor.session.review.verdicts import open_decisions, unjudged_decisions
from tutor.session.review.whole_hand import review_hand
from tutor.text.language import t
from tutor.ui.terminal import Terminal

_DIGITS = 4


def review(
    terminal: Terminal,
    records: Annotated[list[Path] | None, Argument(metavar="[RECORD...]", callback=matching_files)] = None,
    seat: Annotated[int | None, whole("--seat", 0)] = None,
    seed: Seed = None,
    json: Json = False,
    html: Html = None,
) -> int:
    refuse_clash("phom review", {"--json": json, "--html": html})
    paths: list[Path | None] = [*records] if records else [None]
    if json:
        with closing(Advisor(terminal.engine, seed=seed or 0)) as advisor:
            return report(terminal, paths, lambda path: _data(advisor, *_opened(terminal, path, seat)), as_json=True)
    hands = [_opened(terminal, path, seat) for path in paths]
    if html:
        with terminal.spinner() as spin, closing(Advisor(terminal.engine, seed=seed or 0)) as advisor:
            spin(t("review.working"))
            judged = [(hand, own, list(map(advisor.verdict, open_decisions(hand, own)))) for hand, own in hands]
            document = review_document(judged)
        terminal.save_page(document, html)
        return 0

    def session(dialog: Dialog) -> None:
        dialog.advisor.seed = seed or 0
        for hand, own in hands:
            review_hand(dialog, hand, own, hand.learner in (None, own))

    run_session(terminal, session)
    return 0


def _opened(terminal: Terminal, path: Path | None, seat: int | None) -> tuple[AnyRecord, int]:
    """The hand in this file, or else the learner's last, and the seat to review."""
    hand = open_record(terminal, path)[0] if path else Hands(terminal.store).last()
    if hand is None:
        raise PhomError(because("nothing_to_review"))
    own = hand.learner or 0 if seat is None else seat
    if own >= hand.players:
        raise PhomError(because("no_such_seat", seat=own, last=hand.players - 1))
    if isinstance(hand, SeatRecord) and own != hand.learner:
        raise PhomError(because("only_own_seat", seat=hand.learner))
    return hand, own


def _data(advisor: Advisor, hand: AnyRecord, seat: int) -> Shown:
    verdicts, outcome = list(map(advisor.verdict, open_decisions(hand, seat))), hand.replay()[-1].outcome
    cost = round(sum(round(each.cost, _DIGITS) for each in verdicts), _DIGITS)
    chips = outcome.chips[seat] if outcome else None
    luck = None if chips is None else round(chips + cost, _DIGITS)
    data: dict[str, object] = {"seat": seat, "chips": chips, "cost": cost, "luck": luck}
    data["decisions"] = list(map(_decision_data, verdicts))
    unknown = hand.forgotten_moves() if isinstance(hand, SeatRecord) else []
    unjudged = [each.start + 1 for each in unjudged_decisions(hand, seat)]
    return {**data, "unknown": unknown, "unjudged": unjudged} if unknown else data


def _decision_data(verdict: Verdict) -> dict[str, object]:
    return {
        "move": verdict.decision.start + 1,
        "played": list(map(str, verdict.decision.moves)),
        "best": list(map(str, verdict.advice.moves)),
        "cost": round(verdict.cost, _DIGITS),
        "ci": round(verdict.played.ci, _DIGITS),
        "reason": reason_data(verdict.advice.reason),
        "verdict": verdict.grade,
    }
