"""The end of a test: the learner counts their own points, and says who pays."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.course.forms import Number
from tutor.files.hands.sittings import Slip
from tutor.notation.name_reader import OWN_WORDS
from tutor.rules.cards import points
from tutor.rules.game import Game
from tutor.rules.scoring import Payment
from tutor.session.blocks import Block, Page, Para
from tutor.session.controls import Button, Choose, Write
from tutor.session.dialog import Dialog
from tutor.session.prompts import Prompt
from tutor.session.replies import Command, Response, Typed
from tutor.session.table.showdown import showdown
from tutor.session.table.views import seats_from
from tutor.text.language import t
from tutor.text.phrases import capital, ending_text, joined, payment_rule, payment_text


def reckon(dialog: Dialog, title: str, game: Game, seat: int, names: Sequence[str]) -> Iterator[Slip]:
    """Asks over the cards that are turned up, with one try each. Yields a slip for each wrong answer."""
    outcome, felt = game.outcome, showdown(game, seat, names=names).table
    assert outcome is not None and felt is not None
    own, *others = (replace(each, role="", chips=None, rank=None) for each in felt.players)
    uncounted = replace(felt, players=(replace(own, badges=()), *others))
    counted = replace(felt, players=(own, *others))

    def number(page: Page, question: str) -> int | Command:
        def read(reply: Response) -> int:
            return abs(Number().read(reply.text if isinstance(reply, Typed) else ""))

        return dialog.ask(Prompt(title, page, question, Write(), commands=(Command.ANSWER,)), read)

    def verdict(is_right: bool, why: str) -> tuple[Block, ...]:
        return (Para(t("session.right"), "right") if is_right else Para(why, "wrong"),)

    told: tuple[Block, ...] = ()
    if outcome.standings and not outcome.standings[seat].mom:
        left = sorted(game.hands[seat])
        is_right = number(Page(table=uncounted), t("play.reckon.points")) == points(left)
        if not is_right:
            yield "points"
        told = verdict(is_right, t("play.reckon.sum", sum=" + ".join(str(c.rank) for c in left), points=points(left)))
    if outcome.standings:
        order = seats_from(seat, game.players)
        choose = Choose(tuple(Button(capital(names[at]), at, OWN_WORDS * (at == seat)) for at in order))
        prompt = Prompt(title, Page(table=counted, after=told), t("play.reckon.winner"), choose, (), (Command.ANSWER,))
        is_right = dialog.ask(prompt, lambda reply: dialog.choice_in(reply, choose).value) == outcome.winner
        if not is_right:
            yield "paying"
        told = verdict(is_right, ending_text(outcome, names))
    if payment := _own_payment(outcome.payments, seat):
        question = t("play.reckon.pays" if payment.payer == seat else "play.reckon.gets", **_parties(payment, names))
        page = Page(table=counted, after=told or (Para(ending_text(outcome, names)),))
        if number(page, question) != payment.chips:
            yield "paying"
            why = joined(capital(payment_text(payment, names)) + ":", payment_rule(payment, outcome.payments, names))
            dialog.tell(Para(why + ".", "wrong"))


def _own_payment(payments: Sequence[Payment], seat: int) -> Payment | None:
    """What this seat pays for the hand's ending, or else the last that it is paid for that."""
    ending = [each for each in payments if each.cause not in ("eat", "chot", "ga", "pot", "refund")]
    return next((each for each in reversed(ending) if seat in (each.payer, each.payee)), None)


def _parties(payment: Payment, names: Sequence[str]) -> dict[str, str]:
    return {"payer": names[payment.payer or 0], "payee": names[payment.payee or 0]}
