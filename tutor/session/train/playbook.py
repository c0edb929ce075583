"""The playbook's pages: the list, and each principle with its example."""

from contextlib import suppress
from dataclasses import replace

from tutor.coach.playbook.principles import PLAYBOOK, Principle
from tutor.course.position import Position
from tutor.notation.card_reader import read_row
from tutor.session.blocks import Block, Page, Para
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog
from tutor.session.felt import Pile
from tutor.session.prompts import Leave, Prompt
from tutor.session.table.positions import example_page
from tutor.session.train.puzzles import drill
from tutor.text.language import t
from tutor.text.phrases import joined
from tutor.text.playbook import EXAMPLES, name_of, text_of


def principle_page(principle: Principle) -> Page:
    """One principle: its place and name, its words, an example on the table, and its price."""
    example = EXAMPLES[principle.id]
    hand, seen, ate, offer, meld = map(read_row, (example.hand, *example[2:]))
    table = (frozenset(meld),) if meld else ()
    felt = example_page(Position(hand=hand, seen=frozenset(seen), offer=next(iter(offer), None), table=table)).table
    assert felt is not None
    if ate:
        felt = replace(felt, piles=(*felt.piles, Pile(t("playbook.below_ate"), (ate,))))
    heading = Para(f"{PLAYBOOK.index(principle) + 1}. {name_of(principle)}", "strong")
    caption = joined(t(f"playbook.{principle.id}.example"), t("playbook.price", chips=principle.chips))
    return Page((heading, Para(text_of(principle))), felt, after=(Para(caption, "quiet"),))


def whole_playbook() -> list[Block]:
    """Every principle with its example, to print."""
    return [Para(t("playbook.how")), *(block for each in PLAYBOOK for block in principle_page(each).blocks)]


def browse_playbook(dialog: Dialog) -> None:
    """Lists the principles, and shows the chosen ones, each with a button to drill it, until the learner leaves."""
    title, back = t("playbook.title"), Button(t("ui.menu.back"), False, ("back",))
    menu = Choose(tuple(Button(name_of(each), place, (each.id,)) for place, each in enumerate(PLAYBOOK)), listed=True)
    while True:
        menu = replace(menu, start=dialog.choose(Prompt(title, Page((Para(t("playbook.how")),))), menu))
        principle, buttons = PLAYBOOK[menu.start], (back, Button(t("playbook.drill"), True, ("drill",)))
        with suppress(Leave):
            if dialog.choose(Prompt(title, principle_page(principle)), Choose(buttons), onward=back):
                drill(dialog, principle)
