"""Fitting a prompt into a window: the largest table that leaves room for the words."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.rules.cards import Card
from tutor.session.blocks import Block, Log, Para
from tutor.session.controls import Pause
from tutor.session.felt import Felt, Group, Hand, Pile
from tutor.session.replies import Command
from tutor.text.language import t
from tutor.text.phrases import joined
from tutor.ui.drawing.blocks import draw, draw_all
from tutor.ui.drawing.hand import Pointing
from tutor.ui.drawing.looks import Looks
from tutor.ui.drawing.picture import Picture, Span, blank
from tutor.ui.drawing.table import fit_table, least_rows, steady_rows
from tutor.ui.screen.buttons import draw_list, draw_names
from tutor.ui.screen.sheet import LEAST_HEIGHT, Columns, Pane, Sheet
from tutor.ui.screen.state import PromptState

_KEPT_FOR_NOTES = 4
"""Rows left free under the table, so that a hint or a refusal does not make it shrink."""
_COMFORTABLE, _DECENT, _FOR_A_SHOWDOWN = 6, 4, 9
"""Rows beyond the least that a table can do with. Gaps, and then minor lines, give way to keep these."""
_MARGINS = 2
"""The blank rows over and under the felt."""
_FEWEST_LISTED = 3
_FOOT = 2
"""The rows of the buttons and the keys."""


def fit_prompt(state: PromptState, looks: Looks, columns: Columns, height: int) -> Sheet:
    """Lays out any prompt but a review in ``height`` rows.

    To make it fit, it drops blank lines and minor notes, then shrinks the cards, and as a last resort scrolls.
    """
    prompt, page = state.prompt, state.page
    main, panel = columns.looks(looks)
    title = draw(Para(prompt.title, "strong"), main)[:2]
    question = _question(state, main)
    room = max(height - len(title) - len(question), 1)
    notes = (*page.after, *prompt.notes)
    if state.listing:
        above = [*draw_all((*page.text, *notes), main)[: max(room - _FEWEST_LISTED - 1, 0)], (), *question]
        room, question = room + len(question), []  # It belongs over its list.
        listed = draw_list(state.listing, state.cursor, main)
        rows = max(min(room - len(above), max(len(listed), LEAST_HEIGHT - _FOOT - len(title) - len(above))), 1)
        return Sheet(columns, title, Pane(above, len(above)), question, listed=Pane(listed, rows))
    picture = _fitted(state, () if columns.panel else notes, main, room, beside_panel=bool(columns.panel))
    # A question stands near its cards. A page that only goes on keeps its button in one place, under the mouse.
    rows = min(
        room, max(len(picture) + bool(picture and picture[-1]), 0 if question else LEAST_HEIGHT - _FOOT - len(title))
    )
    from_end = bool(prompt.notes) or not isinstance(prompt.control, Pause)
    sheet = Sheet(columns, title, Pane(picture, rows, from_end), question)
    if columns.panel and page.log:
        idle = [Para(t("ui.panel.idle"), "quiet")] if Command.HINT in prompt.commands else []
        fill_panel(sheet, page.log, draw_all(notes or idle, panel), panel)
    return sheet


def fill_panel(sheet: Sheet, log: Log, said: Picture, looks: Looks) -> None:
    """Fills the side panel with the log of moves, and the coach's words under it. If short of rows, it cuts the log."""
    rows = sheet.rows
    coach = [(), *_heading(t("ui.panel.coach"), looks), *said] if said else []
    turns = [Para(turn, "plain" if turn == log.turns[-1] else "quiet") for turn in log.turns]
    moves = draw_all(turns, looks, gaps=False)
    sheet.heading = _heading(t("ui.panel.moves"), looks)
    sheet.coach = Pane(coach, min(max(len(coach), rows * 2 // 5), max(rows - 2, 0)))
    sheet.moves = Pane(moves, max(rows - sheet.coach.rows - 1, 0), from_end=True)


def _heading(text: str, looks: Looks) -> Picture:
    return [(Span(f"{text} ", looks.ink("heading")), Span("─" * (looks.width - len(text) - 1), looks.ink("quiet")))]


def _question(state: PromptState, looks: Looks) -> Picture:
    so_far = state.pick.so_far(state.marked) if state.pick else ""
    said = [para for para in (Para(state.prompt.question, "strong"), Para(so_far)) if para.text]
    names = draw_names(state, looks) if isinstance(state.pointed, str) else []
    return [*draw_all(said, looks, gaps=False), *names]


def _fitted(state: PromptState, notes: Sequence[Block], looks: Looks, room: int, beside_panel: bool) -> Picture:
    """The page's words and table, and the notes under them."""
    page, (felt, pointing) = state.page, _table_to_pick_from(state)
    news = page.log.news if page.log and not beside_panel else ()
    # A minor note says what has just been done, so it goes before what came of it.
    done = [note for note in notes if isinstance(note, Para) and note.minor]
    latest = [Para(joined(*news), minor=True)] if news else []
    under = (*done, *latest, *(note for note in notes if note not in done))
    least = least_rows(felt, looks, pointing) if felt else 0
    comfortable, decent = (_COMFORTABLE, _DECENT) if felt and felt.hand else (_FOR_A_SHOWDOWN,) * 2
    if felt and felt.hand and felt.players:
        comfortable = decent = steady_rows(felt, looks, pointing) - least
    for gaps, minor, wanted in ((True, True, comfortable), (False, True, decent), (False, False, 0)):
        above, below = (
            draw_all([block for block in blocks if minor or not (isinstance(block, Para) and block.minor)], looks, gaps)
            for blocks in (page.text, under)
        )
        if gaps and above and not (felt and felt.players):
            above = [(), *above, *blank(int(bool(below) and not felt))]
        free = room - len(above) - len(below) - _MARGINS * bool(felt)
        if free >= (least + wanted if felt else 0):
            break
    if not felt:
        return [*above, *below]
    margin = blank(int(free >= least))  # Words touch the felt only where the page would otherwise scroll.
    free += _MARGINS * (not margin)
    expects_notes = not beside_panel and bool(felt.hand or state.prompt.commands)
    kept = max(0, min(_KEPT_FOR_NOTES - len(below), free - least - _COMFORTABLE)) if expects_notes else 0
    table = fit_table(felt, looks, free - kept, pointing, fill=True)
    return [*above, *margin, *table, *margin, *below]


def _table_to_pick_from(state: PromptState) -> tuple[Felt | None, Pointing | None]:
    """The table with the pointer on it. If the cards to pick from are not the hand, they are shown in its place."""
    felt, pick = state.page.table, state.pick
    if not (pick and isinstance(state.pointed, Card)):
        return felt, None
    felt = felt or Felt()
    if not felt.hand or felt.hand.cards != pick.items:
        piles = [Pile(felt.hand.title, (felt.hand.cards,))] if felt.hand else []
        eaten = felt.eaten | felt.hand.eaten if felt.hand else felt.eaten
        felt = replace(felt, hand=Hand((Group(pick.items, t("ui.pool")),)), piles=(*felt.piles, *piles), eaten=eaten)
    return felt, Pointing(state.pointed, frozenset(pick.raised(state.marked)))
