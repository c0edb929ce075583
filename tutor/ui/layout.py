"""One screen of the picker, made to fit its window."""

from dataclasses import replace

from rich.text import Text

from tutor.session.screen import Block, Choose, Group, Hand, Para, Pause, Pick, Wait
from tutor.session.table.views import marked
from tutor.text.language import show, t
from tutor.ui.cards import Pointing, draw_hand
from tutor.ui.draw import draw, spaced
from tutor.ui.looks import BLUE, GREY, Looks, lines_of, styled
from tutor.ui.selection import Selection

_FEWEST_LISTED = 3


def layout(selection: Selection, looks: Looks, height: int, status: str = "") -> list[Text]:
    """At most ``height`` lines. What does not fit loses its gaps, its minor lines and its boxes, and then scrolls."""
    return [line[: looks.width] for line in _fitted(selection.menu or selection, looks, height, status)]


def _fitted(selection: Selection, looks: Looks, height: int, status: str) -> list[Text]:
    title = draw(Para(selection.prompt.title, "strong"), looks)[:2]
    small = replace(looks, compact=True)
    for gaps, minor, sized in (
        (True, True, looks),
        (False, True, looks),
        (False, False, looks),
        (False, False, small),
    ):
        gap = [Text()] * gaps
        foot = _foot(selection, looks, status)
        room = height - len(title) - len(foot) - 2 * gaps
        body = _body(selection, sized, gaps, minor, room)
        if len(body) <= room:
            return [*title, *gap, *body, *gap, *foot[:-1], *[Text()] * (room - len(body)), foot[-1]]
    return [*title, *_scrolled(selection, body, max(room, 2)), *foot][-height:]


def _scrolled(selection: Selection, body: list[Text], room: int) -> list[Text]:
    last = len(body) - room + 1
    if selection.scroll is None:
        selection.scroll = 0 if isinstance(selection.control, Pause) and not selection.prompt.notes else last
    selection.scroll = max(0, min(last, selection.scroll))
    return [*body[selection.scroll : selection.scroll + room - 1], Text(t("ui.keys.scroll"), GREY)]


def _body(selection: Selection, looks: Looks, gaps: bool, minor: bool, room: int) -> list[Text]:
    prompt, control = selection.prompt, selection.control
    blocks = [block for block in prompt.blocks if minor or not (isinstance(block, Para) and block.minor)]
    picked: Block | None = None
    if isinstance(control, Pick):
        if control.pool:
            blocks = [_in_a_line(block) if isinstance(block, Hand) else block for block in blocks]
            blocks += [Para(t("ui.pool"), "quiet"), Hand((Group(control.pool),))]
        picked = next((block for block in reversed(blocks) if isinstance(block, Hand)), None)
    drawn = [(block, _pickable(block, selection, looks) if block is picked else draw(block, looks)) for block in blocks]
    notes = [(note, draw(note, looks)) for note in prompt.notes]
    if isinstance(control, Choose) and control.listed:
        detail = [line for block in control.options[selection.cursor].detail for line in draw(block, looks)]
        after = [(Para(""), detail)] if detail else []
        free = room - len(spaced([*drawn, (Para(""), [Text()]), *after, *notes], gaps)) + 1
        drawn += [(Para(""), _listing(control, selection.cursor, looks, max(free, _FEWEST_LISTED))), *after]
    return spaced([*drawn, *notes], gaps)


def _in_a_line(hand: Hand) -> Para:
    """So that the only cards in boxes are those to pick from."""
    return Para(f"{hand.title}  {marked(hand.cards, hand.eaten)}")


def _pickable(hand: Block, selection: Selection, looks: Looks) -> list[Text]:
    assert isinstance(hand, Hand) and isinstance(selection.control, Pick)
    chosen = selection.marked_cards
    if selection.control.mode == "pairs":
        chosen = chosen[len(chosen) // 2 * 2 :]
    extra = selection.control.extra
    return draw_hand(hand, looks, Pointing(selection.cursor, frozenset(chosen), extra.label if extra else ""))


def _listing(choose: Choose, cursor: int, looks: Looks, room: int) -> list[Text]:
    lines: list[Text] = []
    heading, at = "", 0
    for place, option in enumerate(choose.options):
        if option.heading != heading:
            lines.append(styled(heading := option.heading, looks, f"bold {BLUE}"))
        at = len(lines) if place == cursor else at
        label = " ".join(option.label.splitlines())
        line = styled(
            f"» {label}" if place == cursor else f"  {label}",
            looks,
            "bold reverse" if place == cursor else "",
        )
        line.truncate(looks.width, overflow="ellipsis")
        lines.append(line)
    first = max(0, min(at - room // 2, len(lines) - room))
    return lines[first : first + room]


def _foot(selection: Selection, looks: Looks, status: str) -> list[Text]:
    """The question, the answer so far, and the keys."""
    question = draw(Para(selection.prompt.question, "strong"), looks) if selection.prompt.question else []
    keys = Text(status or _keys(selection, looks.width), GREY)
    keys.truncate(looks.width, overflow="ellipsis")
    return [*question, *_answer(selection, looks), keys]


def _answer(selection: Selection, looks: Looks) -> list[Text]:
    control = selection.control
    if selection.typed or not isinstance(control, Choose | Pick | Pause | Wait):
        return [styled(f"> {selection.typed[4 - looks.width :]}", looks).append(" ", "reverse")]
    if selection.warned and not selection.marks:
        return draw(Para(t("ui.nothing_laid"), "bad"), looks)
    if isinstance(control, Choose) and not control.listed:
        buttons = []
        for place, option in enumerate(control.options):
            order = f"{selection.marks.index(place) + 1}.\xa0" if place in selection.marks else ""
            pointed = place == selection.cursor
            buttons.append(
                styled(
                    f"{'»' if pointed else ' '}[ {order}{option.label} ]",
                    looks,
                    "bold reverse" if pointed else "",
                )
            )
        in_a_row = Text(" ").join(buttons)
        return [in_a_row] if len(in_a_row) <= looks.width else lines_of(Text("\n").join(buttons), looks)
    if isinstance(control, Pick) and control.mode == "pairs" and (cards := selection.marked_cards):
        return draw(Para("> " + show([tuple(cards[start : start + 2]) for start in range(0, len(cards), 2)])), looks)
    return []


def _keys(selection: Selection, width: int) -> str:
    control = selection.control
    if selection.typed:
        name = "typing"
    elif isinstance(control, Pick):
        name = f"lay_{min(len(selection.marks), 2)}" if control.mode == "lay" else control.mode
    elif isinstance(control, Choose):
        name = "listed" if control.listed else "seats" if control.many else "choose"
    else:
        name = type(control).__name__.lower()
    parts = [t(f"ui.keys.{name}")]
    if not isinstance(control, Wait) and not selection.typed:
        parts += [t("ui.keys.hint")] * ("hint" in selection.prompt.commands) + [t("ui.keys.menu")]
    # In a narrow window the arrows go first: they are the easiest to guess.
    keys = " · ".join(parts)
    return keys if len(keys) <= width else keys.partition(" · ")[2]
