"""``phom hands``"""

from pathlib import Path

from tutor.cli.sessions import run_session
from tutor.cli.usage import wrong_call
from tutor.coach.engine.loader import Engine
from tutor.files.hands.record_files import begin_record
from tutor.progress.learner import saved_learner
from tutor.progress.store import unusable
from tutor.rules.errors import PhomError, Unavailable, because
from tutor.session.blocks import Para
from tutor.session.real.past import browse_past, past_data, past_list
from tutor.session.review.whole_hand import review_hand
from tutor.text.language import t
from tutor.ui.terminal import Terminal

MOST_LISTED = 100


def run(
    terminal: Terminal,
    engine: Engine,
    number: int | None = None,
    listing: bool = False,
    as_json: bool = False,
    save: Path | None = None,
) -> None:
    """Lists the past hands, reviews one, or writes its record."""
    if save and number is None:
        raise wrong_call(because("save_needs_number"), "phom hands")
    learner = saved_learner(terminal.warn)
    past = learner.hands.latest(MOST_LISTED if listing or as_json else 1, None if number is None else number + 1)
    if learner.store.blind:
        raise Unavailable(unusable(learner.store.notices.pop()))
    terminal.tell(learner.store.notices)
    if as_json:
        for hand in past:
            terminal.emit(past_data(hand, learner.hands))
    elif not past or not (listing or number in (None, past[0].number)):
        raise PhomError(because("nothing_to_review") if number is None else because("no_such_hand", number=number))
    elif listing:
        terminal.show([*past_list(past, learner.hands), Para(t("real.past_usage"), "quiet")])
    elif save:
        if kept := begin_record(save, past[0].record):
            terminal.complain(t("play.record_kept", path=str(kept)))
        terminal.say(t("real.written", path=str(save)))
    elif number is None:
        run_session(terminal, engine, browse_past, learner)
    else:
        record = past[0].record
        run_session(terminal, engine, lambda dialog: review_hand(dialog, record, record.learner or 0, True), learner)
