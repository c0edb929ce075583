"""Fitting a review into a window: the chart of costs, the table at one step, and the coach's findings."""

from dataclasses import replace

from tutor.session.blocks import Para
from tutor.session.controls import Browse, Moment
from tutor.text.language import decimal, t
from tutor.ui.drawing.blocks import draw, draw_all
from tutor.ui.drawing.cards import HUGE, SMALL
from tutor.ui.drawing.figures import draw_lost, draw_priced
from tutor.ui.drawing.looks import Looks
from tutor.ui.drawing.picture import Picture, Span, aimed, beside, flowed, heightened, label, padded, stacked, width_of
from tutor.ui.drawing.prose import spans
from tutor.ui.drawing.table import fit_table, least_rows
from tutor.ui.screen.fitting import fill_panel
from tutor.ui.screen.sheet import Columns, Pane, Sheet
from tutor.ui.screen.state import TABS, GoTo, PromptState, Tab

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_KEPT_FOR_DETAILS = 11
"""Rows for ten options and their header. Keeping them at every step keeps the table at one size."""
_DECENT = 3
"""Rows beyond the least that a table can do with, which it gets before any are kept."""
_FEWEST_DETAILS = 4
_FULL_BAR = 1.0
"""Chips. The chart's scale is at least this, so that a small slip looks small."""
_TALL_FROM = 34
_SHORT_LABEL = 14
_ROOM_FOR_A_LABEL = 50
_BARS_BESIDE_A_REASON = (4, 2, 0)
"""The rows of bars on the tab that has the reason: as a rule, and as the reason needs more of the room."""


def fit_review(state: PromptState, looks: Looks, columns: Columns, height: int) -> Sheet:
    """The sheet for one step of a review, in ``height`` rows."""
    browse, moment, (main, panel) = state.browse, state.moment, columns.looks(looks)
    assert browse and moment and moment.page.table
    title = _title(state, browse, main, tall=height >= _TALL_FROM)
    headline, least = _headline(state, moment, columns, main), least_rows(moment.page.table, main)
    for bars in _BARS_BESIDE_A_REASON:
        details = _details(state, moment, columns, main, bars)
        listing = moment.options and (columns.panel or state.tab == "options")  # A long list scrolls.
        wanted = min(len(details), _KEPT_FOR_DETAILS + 1) if listing else len(details)
        if (free := height - len(title) - len(headline) - wanted) >= least:
            break
    room = _KEPT_FOR_DETAILS if moment.options else _FEWEST_DETAILS if moment.reason else 0
    kept = max(0, min(room - len(details), free - least - _DECENT))
    largest = HUGE if height >= _TALL_FROM else SMALL
    page = [*fit_table(moment.page.table, main, free - kept, fill=True, largest=largest), *headline]
    rows = max(min(len(page), height - len(title) - min(_FEWEST_DETAILS, len(details))), 1)
    sheet = Sheet(
        columns,
        title,
        Pane(page, rows, from_end=True),
        tabs=_has_tabs(moment, columns),
        details=Pane(details, max(height - len(title) - rows, 0)),
    )
    if columns.panel and moment.page.log:
        said = draw_all(filter(None, (moment.reason, moment.lost, moment.likely)), panel)
        fill_panel(sheet, moment.page.log, said, panel)
    return sheet


def _has_tabs(moment: Moment, columns: Columns) -> bool:
    return bool(moment.options and not columns.panel)


def _title(state: PromptState, browse: Browse, looks: Looks, tall: bool) -> Picture:
    """The step's number and the result on the left, and the chart on the right."""
    decisions, title = sum(moment.cost is not None for moment in browse.moments), state.prompt.title
    if state.cursor < decisions:
        title = t("review.step", number=state.cursor + 1, count=decisions)
    chart = _chart(browse, state.cursor, looks, tall) if decisions else []
    if chart and not tall and looks.width - width_of(chart) >= _ROOM_FOR_A_LABEL:
        chart = beside([label(t("review.costs_briefly"), looks.ink("quiet")), chart], 1)
    words = replace(looks, width=max(looks.width - width_of(chart) - 2, 12))
    if not (tall and chart):
        left = draw(Para(" · ".join(filter(None, (title, browse.result))), "strong"), words)
    else:
        left = heightened(draw_all([Para(title, "strong"), *state.prompt.page.text], words, gaps=False), len(chart) - 1)
        left += padded(label(t("review.costs"), looks.ink("quiet")), words.width, "right")
    return beside([padded(left, words.width), chart], 2)


def _chart(browse: Browse, current: int, looks: Looks, tall: bool) -> Picture:
    """A bar for what each decision cost, between two arrows. Each can be clicked."""
    most, last = max(_FULL_BAR, *(moment.cost or 0 for moment in browse.moments)), len(browse.moments) - 1
    bars = [
        aimed((_tall_bar if tall else _low_bar)(moment.cost, most, step == current, looks), GoTo(step))
        for step, moment in enumerate(browse.moments)
    ]
    back = label(" ◂ ", looks.ink("button"), GoTo(max(current - 1, 0)))
    forward = label(" ▸ ", looks.ink("button"), GoTo(min(current + 1, last)))
    return beside([back, *bars, forward], above=1)


def _blocks(cost: float | None, most: float, rows: int, looks: Looks) -> list[Span]:
    """The characters of one bar of the chart, from the top. The showdown's step has no bar."""
    eighths = 0 if cost is None else max(1 + bool(cost), round(cost / most * (8 * rows - 1)))
    style = looks.ink("bar loss" if cost else "bar best")
    return [Span(_EIGHTHS[max(0, min(8, eighths - 8 * row))], style) for row in reversed(range(rows))]


def _low_bar(cost: float | None, most: float, current: bool, looks: Looks) -> Picture:
    block = Span("·") if cost is None else _blocks(cost, most, 1, looks)[0]
    return [(Span("[" if current else " ", "bold"), block, Span("]" if current else " ", "bold"))]


def _tall_bar(cost: float | None, most: float, current: bool, looks: Looks) -> Picture:
    figure = (t("review.last_step") if cost is None else decimal(cost, ".1f") if cost else "0").center(3)
    foot = label(f"[{figure}]", looks.ink("button current")) if current else label(f" {figure} ")
    return [*((Span(f" {block.text * 3} ", block.style),) for block in _blocks(cost, most, 3, looks)), *foot]


def _headline(state: PromptState, moment: Moment, columns: Columns, looks: Looks) -> Picture:
    """The move and its grade, and the tabs if there are any."""
    words: Picture = [spans(moment.headline, looks, looks.ink("bad" if moment.cost else "strong"))]
    if not _has_tabs(moment, columns):
        return words
    tabs = beside([_tab(tab, tab == state.tab, looks) for tab in TABS])
    return flowed([padded(words, looks.width - width_of(tabs) - 1), tabs], looks.width, 1)


def _tab(tab: Tab, current: bool, looks: Looks) -> Picture:
    name = t(f"review.tab.{tab}")
    return label(f"[{name}]" if current else f" {name} ", looks.ink("heading" if current else "quiet"), GoTo(tab=tab))


def _details(state: PromptState, moment: Moment, columns: Columns, looks: Looks, rows: int) -> Picture:
    notes = draw_all(state.prompt.notes, looks)
    if moment.reason and not moment.options:
        return stacked([notes, [] if columns.panel else draw(moment.reason, looks)])
    if not (moment.options and moment.likely):
        return stacked(
            [notes, draw_all((*moment.page.text, *moment.page.after, *state.prompt.page.text), looks, gaps=False)]
        )
    if columns.panel or state.tab == "options":
        return stacked([notes, draw(moment.options, looks)])
    if state.tab == "likely":
        return stacked([notes, draw(moment.likely, looks)])
    reason = draw(moment.reason, looks) if moment.reason else []
    if not rows:
        return stacked([notes, reason])
    lost = draw_lost(moment.lost, replace(looks, width=min(looks.width // 2, 32)), rows) if moment.lost else []
    left = replace(looks, width=looks.width - width_of(lost) - 2 * bool(lost))
    short = all(len(move.label) <= _SHORT_LABEL for move in moment.options.moves)
    options = draw_priced(moment.options, left, brief=rows if short else 2)
    bars = beside([padded(options, left.width), lost], 2)
    return stacked([notes, bars, reason])
