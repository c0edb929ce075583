"""What entering a hand and a snapshot have in common: asking for cards, and writing the file."""

from collections.abc import Callable
from pathlib import Path

from tutor.files.faults import BadFile
from tutor.files.hands.record_files import AnyRecord, begin_record
from tutor.files.hands.snapshots import Snapshot
from tutor.notation.card_reader import Row, read_distinct
from tutor.notation.folding import fold
from tutor.rules.cards import DECK, repeated
from tutor.rules.errors import Unreadable, because
from tutor.session.blocks import Block, Page, Para
from tutor.session.controls import Button
from tutor.session.felt import Felt, Group, Hand
from tutor.session.interview import Interview
from tutor.session.picking import PickUnseen
from tutor.session.prompts import Prompt
from tutor.session.replies import Picked, Response, Typed
from tutor.text.language import error_text, t


def ask_cards(
    interview: Interview, title: str, question: Callable[[int], str], most: int, fewest: int | None = None
) -> Row:
    """Asks for the learner's cards, typed or picked, all at once or a few at a time.

    ``question`` builds the question from the number entered so far. Given ``fewest``, that many cards are enough.
    """
    held: Row = ()

    def read(reply: Response) -> Row:
        if not isinstance(reply, Picked | Typed):
            return ()
        if isinstance(reply, Typed) and may_stop and fold(reply.text) in ("", "done", "xong", "du"):
            return ()
        more = reply.cards if isinstance(reply, Picked) else read_distinct(reply.text)
        if twice := repeated((*held, *more)):
            raise Unreadable(because("in_own_hand", cards=twice))
        if not 0 < len(more) <= most - len(held):
            raise Unreadable(
                because("too_many_cards", count=len(held) + len(more), most=most) if more else because("no_card")
            )
        return more

    while len(held) < most:
        may_stop = len(held) == fewest
        enough = (Button(t("real.not_taken"), None),) if may_stop else ()
        control = PickUnseen.among(
            frozenset(DECK) - set(held), enough, t("real.stop_how" if may_stop else "real.cards_how")
        )
        felt = Felt(hand=Hand((Group(tuple(sorted(held))),), t("play.your_hand"))) if held else None
        page = Page((Para(t("real.cards_example"), "quiet"),), felt)
        if not (more := interview.ask(Prompt(title, page, question(len(held)), control), read)):
            break
        held += more
    return held


def save_as(path: Path | None, hand: AnyRecord | Snapshot) -> list[Block]:
    """Writes the hand to ``path``, unless that is None. Returns the messages to show, including any error."""
    if path is None:
        return []
    try:
        kept = begin_record(path, hand)
    except BadFile as error:
        return [Para(error_text(error), "bad")]
    return [Para(t("real.written", path=str(path))), *([Para(t("play.record_kept", path=str(kept)))] if kept else [])]
