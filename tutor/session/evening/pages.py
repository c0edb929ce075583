"""An evening's sheet as blocks to show, and as plain data."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime

from tutor.progress.sheet import Evening, SheetRow
from tutor.rules.scoring import Outcome, Payment
from tutor.rules.transfers import Transfer
from tutor.session.blocks import Block, Grid, Para
from tutor.session.documents import Document, Section
from tutor.session.table.payments import scores_text, settlement
from tutor.text.language import signed, t
from tutor.text.phrases import capital, joined


def standing_text(evening: Evening) -> str:
    """The totals in one sentence."""
    return t("sheet.standing", hands=evening.played, scores=scores_text(list(evening.totals.values()), evening.people))


def dated_text(evening: Evening) -> str:
    when = t("real.when", at=datetime.fromtimestamp(evening.at))
    return t("sheet.dated", when=when, hands=evening.played, names=evening.people)


def seats_text(evening: Evening) -> str:
    """Who plays in which order, and who sits out."""
    resting = [name for name in evening.people if name not in evening.seats]
    return joined(
        t("sheet.seats", names=" → ".join(evening.seats)), t("sheet.resting", names=resting) if resting else None
    )


def sheet_grid(evening: Evening, latest: int | None = None, running: bool = False) -> Grid:
    """A row for each hand, or for the ``latest`` few, and one of totals. With ``running``, each row has its totals."""
    heading, lines = evening.heading, evening.lines
    has_pot = any((heading.pot, *(line.pot for line in lines)))

    def row(label: str, chips: Mapping[str, int], pot: int | None) -> tuple[str, ...]:
        cells = (signed(chips[name]) if name in chips else "" for name in evening.people)
        return label, *cells, *["" if pot is None else str(pot)] * has_pot

    rows = [
        row(t("sheet.struck_row", number=line.number), {}, None)
        if line.hand.struck
        else row(str(line.number), line.totals if running else line.chips, line.pot)
        for line in lines
    ]
    if heading.hands or heading.pot:
        opening = dict(zip(heading.names, heading.totals, strict=True)) if heading.hands else {}
        rows.insert(0, row(t("sheet.opening_row"), opening, heading.pot))
    rows = [*(rows[-latest:] if latest else rows), row(t("sheet.total_row"), evening.totals, evening.pot)]
    header = (t("sheet.hand_column"), *map(capital, evening.people), *[t("sheet.pot_column")] * has_pot)
    return Grid(tuple(rows), header, tuple(range(1, len(header))))


def hand_blocks(evening: Evening, line: SheetRow, outcome: Outcome) -> list[Block]:
    """How a hand was understood, and its payments. ``outcome`` was worked out as if the gà were empty at the deal."""
    pot = evening.pot_before(line)
    if line.hand.takes_pot and pot:
        won = pot + sum(each.chips for each in outcome.payments if each.cause == "pot")
        others = (each for each in outcome.payments if each.cause != "pot")
        outcome = replace(outcome, payments=(*others, Payment(None, outcome.winner, won, "pot")))
    *ledger, total = settlement(replace(outcome, pot=line.pot), line.hand.names)
    assert isinstance(total, Para)
    return [Para(said_text(line), "strong"), *ledger, replace(total, minor=True)]


def said_text(line: SheetRow) -> str:
    return t("sheet.struck_said" if line.hand.struck else "sheet.said_row", number=line.number, said=line.hand.said)


def _transfer_text(transfer: Transfer) -> str:
    key = "from_pot" if transfer.payer is None else "to_pot" if transfer.payee is None else "plain"
    return capital(t(f"sheet.transfer.{key}", **transfer._asdict()))


def closing_blocks(evening: Evening) -> list[Block]:
    """What became of the gà, and who hands what to whom."""
    shares = {name: chips for name, chips in evening.shares.items() if chips}
    fate = t(
        f"sheet.fate.{evening.heading.ended or 'shared'}",
        pot=evening.pot,
        shares=scores_text(list(shares.values()), list(shares)),
    )
    transfers = list(map(_transfer_text, evening.transfers)) or [t("sheet.all_even")]
    return [*[Para(fate)] * bool(evening.pot), Grid(tuple((each,) for each in transfers))]


def evening_document(evening: Evening) -> Document:
    """The whole sheet, who hands what to whom, and how each hand went."""
    closing = Section(
        t("sheet.title_end" if evening.heading.ended else "pages.if_ended_now"), (*closing_blocks(evening),)
    )
    hands = Section(t("pages.hands"), tuple(Para(said_text(line)) for line in evening.lines))
    when = Para(t("real.when", at=datetime.fromtimestamp(evening.at)), "quiet")
    return Document(t("pages.titled", title=t("sheet.title")), (when, sheet_grid(evening), closing, hands))


def evening_data(evening: Evening | None) -> dict[str, object]:
    """What ``phom pay --json`` prints."""
    if evening is None:
        return {"hands": [], "totals": {}, "pot": 0, "transfers": [], "ended": False}
    return {
        "hands": [{"number": line.number, "chips": line.chips} for line in evening.lines if not line.hand.struck],
        "totals": evening.totals,
        "pot": evening.pot,
        "transfers": [{"from": payer, "to": payee, "chips": chips} for payer, payee, chips in evening.transfers],
        "ended": bool(evening.heading.ended),
    }
