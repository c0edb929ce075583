"""“What should I throw?”: advice from just the learner's present cards and everybody's discards."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from tutor.coach.engine.loader import CoachMissing
from tutor.files.faults import BadFile
from tutor.files.hands.snapshots import Snapshot, read_discards_or_none
from tutor.notation.discard_reader import Discards
from tutor.rules.cards import Cards, repeated, union
from tutor.rules.clock import HAND_SIZE
from tutor.rules.errors import Impossible, Reason, Unreadable, because
from tutor.rules.house import DEFAULT_RULES, HouseRules
from tutor.session.blocks import Block, Page, Para
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog
from tutor.session.evening.company import ask_company, ask_pot
from tutor.session.felt import Felt, Group, Hand, Player
from tutor.session.interview import Interview
from tutor.session.prompts import Leave, Prompt
from tutor.session.real.asking import ask_cards, save_as
from tutor.session.replies import Typed
from tutor.session.table.numbers import advice_note
from tutor.session.table.positions import headed_page
from tutor.text.language import t


def ask_snapshot(dialog: Dialog, rules: HouseRules, save_to: Path | None = None) -> None:
    """Asks how the hand stands, and gives the coach's advice."""
    dialog.engine.prepare()
    title, last = t("real.snapshot"), list[Block]()

    def questions(interview: Interview) -> None:
        snapshot = _ask_position(interview, title, rules)
        view = snapshot.view()
        with suppress(CoachMissing):
            dialog.wait_for_coach()
        advice = dialog.advisor.advice(view)
        page, reason = headed_page(view, snapshot.names), advice_note(advice)
        stand_in = [Para(t("play.stand_in.hint", why=dialog.engine.missing), "quiet")] if advice.stand_in else []
        last[:] = [*page.blocks, reason, *stand_in, *save_as(save_to, snapshot)]
        done = Choose((Button(t("review.done"), None),), how_to_type=t("real.done_how"))
        hand = Felt(hand=page.table.hand) if page.table else None
        interview.choose(Prompt(title, Page(page.text, hand, after=(reason, *stand_in))), done)

    with suppress(Leave), dialog.under(rules):
        Interview(dialog).run(questions)
    dialog.farewell(last)


def _ask_position(interview: Interview, title: str, rules: HouseRules) -> Snapshot:
    names, known = ask_company(interview, title, rules)
    pot = ask_pot(interview, Prompt(title), rules, known)

    def question(held: int) -> str:
        return t("real.held_tenth" if held == HAND_SIZE else "real.held_more" if held else "real.held")

    hand = frozenset(ask_cards(interview, title, question, HAND_SIZE + 1, fewest=HAND_SIZE))
    rows: list[Discards] = []

    def so_far(rows: Sequence[Discards]) -> Snapshot:
        # It is the learner's turn, so the opener is the first who has thrown more.
        opener = next((chair for chair, each in enumerate(rows) if len(each.row) > len(rows[0].row)), 0)
        return Snapshot(
            rules=None if rules == DEFAULT_RULES else rules,
            pot=pot,
            names=(*names[opener:], *names[:opener]),
            hand=hand,
            discards=(*rows[opener:], *rows[:opener]),
        )

    def read(text: str) -> Discards:
        discards = read_discards_or_none(text)
        if why := _why_not_next(discards, rows, hand, names):
            raise Unreadable(why)
        if len(rows) + 1 == len(names):
            try:
                so_far([*rows, discards]).view()
            except BadFile as error:
                raise Impossible(because("undo_to_mend", why=error.reason)) from error
        return discards

    for chair, name in enumerate(names):
        players = tuple(
            Player(each, to_move=place == chair, discards=rows[place].row if place < chair else ())
            for place, each in enumerate(names)
        )
        felt = Felt(
            players, Hand((Group(tuple(sorted(hand))),), t("play.your_hand")), eaten=union(each.eaten for each in rows)
        )
        asked = t("real.discards" if chair else "real.own_discards", name=name)
        choose = Choose((Button(t("real.no_discards"), Discards()),), how_to_type=t("real.discards_how"))
        prompt = Prompt(title, Page(table=felt, after=(Para(t("real.marking"), "quiet"),)), asked, choose)
        row = interview.ask(prompt, lambda reply: read((reply.text if isinstance(reply, Typed) else "") or "none"))
        rows.append(row)
    return so_far(rows)


def _why_not_next(discards: Discards, rows: Sequence[Discards], hand: Cards, names: Sequence[str]) -> Reason | None:
    """Why these cannot be the next player's discards, given the rows entered so far; None if they can."""
    if twice := repeated(card for each in (*rows, discards) for card in each.row):
        return because("face_up_already", cards=twice)
    if len(rows) + 1 < len(names) and (held := hand & set(discards.row)):
        return because("in_own_hand", cards=held)
    if rows and not len(rows[-1].row) <= len(discards.row) <= len(rows[0].row) + 1:
        counts = sorted({len(rows[-1].row), len(rows[0].row) + 1})
        return because("discards_due", name=names[len(rows)], count=len(discards.row), counts=counts)
    return None
