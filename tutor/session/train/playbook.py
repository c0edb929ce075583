"""The playbook's pages: the list, and each principle with its example."""

from contextlib import suppress
from dataclasses import replace

from tutor.coach.playbook.principles import PLAYBOOK, Principle
from tutor.course.position import Position
from tutor.notation.card_reader import read_row
from tutor.rules.house import HouseRules
from tutor.session.blocks import Block, Page, Para
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog
from tutor.session.documents import Document, Section
from tutor.session.felt import Pile
from tutor.session.prompts import Leave, Prompt
from tutor.session.table.positions import example_page
from tutor.session.taking_along import page_button, save_page
from tutor.session.train.puzzles import drill
from tutor.text.house import rules_summary
from tutor.text.language import t
from tutor.text.phrases import joined
from tutor.text.playbook import EXAMPLES, how_to_use, name_of, text_of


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
    return [Para(how_to_use()), *(block for each in PLAYBOOK for block in principle_page(each).blocks)]


def playbook_document(rules: HouseRules) -> Document:
    """Every principle with its example, on one side of paper."""

    def tile(principle: Principle) -> Section:
        heading, text, felt, _ = principle_page(principle).blocks
        assert isinstance(heading, Para)
        return Section(heading.text, (text, felt, Para(t(f"playbook.{principle.id}.example"), "quiet")), "box")

    how = Para(how_to_use()), Para(t("real.rules", rules=rules_summary(rules)), "quiet")
    tiles = Section("", tuple(map(tile, PLAYBOOK)), "tiles")
    return Document(t("pages.titled", title=t("playbook.title")), (*how, tiles), one_side=True)


def browse_playbook(dialog: Dialog) -> None:
    """Lists the principles, and shows the chosen ones, each with a button to drill it, until the learner leaves."""
    title, back = t("playbook.title"), Button(t("ui.menu.back"), False, ("back",))
    entries = (Button(name_of(each), place, (each.id,)) for place, each in enumerate(PLAYBOOK))
    menu = Choose((*entries, page_button(len(PLAYBOOK))), listed=True)
    while True:
        menu = replace(menu, start=dialog.choose(Prompt(title, Page((Para(how_to_use()),))), menu))
        if menu.start == len(PLAYBOOK):
            save_page(dialog, lambda: playbook_document(dialog.rules), "playbook")
            continue
        principle, buttons = PLAYBOOK[menu.start], (back, Button(t("playbook.drill"), True, ("drill",)))
        with suppress(Leave):
            if dialog.choose(Prompt(title, principle_page(principle)), Choose(buttons), onward=back):
                drill(dialog, principle)
