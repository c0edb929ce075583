"""A lesson's step in which the learner deals, round by round."""

from dataclasses import replace
from typing import Literal

from tutor.rules.cards import DECK
from tutor.rules.clock import HAND_SIZE, stock_size
from tutor.session.blocks import Block, Page, Para
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog
from tutor.session.felt import Felt, Player
from tutor.session.prompts import Prompt
from tutor.session.replies import Command
from tutor.session.table.views import names_round
from tutor.text.language import t
from tutor.text.phrases import capital

_Deed = Literal["round", "one", "done"]


def deal_by_hand(dialog: Dialog, title: str, players: int, said: tuple[Block, ...]) -> Page:
    """Lets the learner deal until the hands are right. Their cửa trên opens. Returns the table as it is then."""
    called = names_round(0, players)
    names = list(map(capital, called))
    due, dealt, notes = [*[HAND_SIZE] * (players - 1), HAND_SIZE + 1], [[0] * players], tuple[Block, ...]()
    buttons: tuple[Button[_Deed], ...] = (
        Button(t("play.deal.round"), "round", ("round", "chia")),
        Button(t("play.deal.one", name=names[-1]), "one", ("one", "thêm")),
        Button(t("play.deal.done"), "done", ("done", "xong")),
    )
    choose, start = Choose(buttons), 0
    while True:
        held = dealt[-1]
        seats = tuple(Player(name, face_down=count) for name, count in zip(names, held, strict=True))
        felt = Felt((*seats[:-1], replace(seats[-1], role=t("play.deal.opener"))), stock=len(DECK) - sum(held))
        commands = (Command.ANSWER, *[Command.UNDO] * bool(dealt[1:]))
        prompt = Prompt(title, Page(said, felt), control=replace(choose, start=start), notes=notes, commands=commands)
        deed = dialog.ask(prompt, lambda reply: dialog.choice_in(reply, choose).value)
        if deed is Command.ANSWER or (deed == "done" and held == due):
            seats = tuple(replace(seat, face_down=count) for seat, count in zip(felt.players, due, strict=True))
            return Page(table=Felt(seats, stock=stock_size(players)))
        start = next((at for at, button in enumerate(buttons) if button.value == deed), 0)
        after = [count + (deed == "round" or (deed == "one" and at == players - 1)) for at, count in enumerate(held)]
        over = [at for at in range(players) if after[at] > due[at]]
        short = [at for at in range(players) if after[at] < due[at]]
        notes = ()
        if deed is Command.UNDO:
            dealt.pop()
        elif over:
            # The opener can be at most one card ahead; further than that, a card has to come back.
            step = t("ui.button.undo") if held[-1] > held[0] + 1 else buttons[2 if held == due else 1].label
            notes = (Para(t("play.deal.over", name=called[over[0]], count=due[over[0]], step=step), "wrong"),)
        elif deed == "done":
            notes = (Para(t("play.deal.short", name=names[short[0]], count=due[short[0]]), "wrong"),)
        else:
            dealt.append(after)
