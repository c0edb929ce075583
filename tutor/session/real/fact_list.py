"""The facts of a hand that is being entered, in words, so that one can be pointed at."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from tutor.notation.card_reader import read_card
from tutor.notation.folding import says
from tutor.notation.move_reader import FORGOTTEN
from tutor.rules.cards import UNKNOWN, Card, Cards
from tutor.rules.clock import Phase
from tutor.rules.house import DEFAULT_RULES
from tutor.rules.moves import Draw, Move
from tutor.rules.seen_game import SeenGame
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog
from tutor.session.picking import PickUnseen
from tutor.session.prompts import Prompt
from tutor.session.real.dealing import ask_deal
from tutor.session.real.mending import Broken, Telling, back_to, read_change, with_card_changed, with_deal
from tutor.session.replies import Chosen, Picked, Response, Typed
from tutor.text.language import move_text, sentence, show, t
from tutor.text.phrases import capital


def fact_text(name: str, turn: int, players: int, move: Move, drawn: Card | None = None) -> str:
    """One move with its round and its player. ``turn`` counts the hand's turns from 0."""
    deed = t("real.drew", card=drawn) if drawn else move_text(move)
    return t("real.fact", round=turn // players + 1, name=capital(name), deed=deed)


def broken_text(broken: Broken, names: Sequence[str]) -> str:
    fact = fact_text(names[broken.seat], broken.turn, len(names), broken.move, broken.drawn)
    return t("real.no_longer_holds", fact=fact, why=sentence(broken.why))


def ask_card(dialog: Dialog, prompt: Prompt, among: Cards, way_out: str) -> Card | None:
    """Asks for one card that is not on the screen. The button ``way_out``, or saying “I don't remember”, gives None."""

    def read(reply: Response) -> Card | None:
        if isinstance(reply, Picked | Chosen):
            return reply.cards[0] if isinstance(reply, Picked) else None
        return (
            None
            if not reply.text or FORGOTTEN.search(reply.text) or says(reply.text, way_out)
            else read_card(reply.text)
        )

    control = PickUnseen.among(among, (Button(way_out, None),), t("real.card_how", way_out=way_out))
    card = dialog.ask(replace(prompt, control=control, commands=()), read)
    return card if isinstance(card, Card) else None


def ask_to_mend(dialog: Dialog, telling: Telling, names: Sequence[str]) -> tuple[Telling, bool] | None:
    """Lists the facts, and starts to mend the chosen one; None if none is chosen.

    With the hand comes whether it is mended already. If not, it has gone back to that fact, which is to be asked anew.
    """
    record, title = telling.record, t("real.mending")
    games = record.replay()
    deal: list[Button[Telling | str]] = [
        Button(t("real.mend_deal", names=record.names), "deal"),
        Button(t("real.mend_hand", cards=frozenset(record.hand)), "hand"),
    ]
    facts = [*deal, *_moves(telling, games, names), *_showdown(telling, names)]
    choose = Choose((*facts, Button[Telling | str](t("house.back"), "back")), len(facts) - 1, listed=True)

    def read(reply: Response) -> Telling | str | tuple[Telling, bool]:
        if isinstance(reply, Typed) and (change := read_change(reply.text)):
            return with_card_changed(telling, *change), True
        chosen: Telling | str = dialog.choice_in(reply, choose).value
        return (chosen, False) if isinstance(chosen, Telling) else chosen

    match dialog.ask(Prompt(title, question=t("real.which_fact"), control=choose), read):
        case "deal":
            return with_deal(telling, ask_deal(dialog, record.rules or DEFAULT_RULES, known_hand=record.hand)), True
        case "hand":
            old = ask_card(dialog, Prompt(title, question=t("real.which_dealt")), games[0].own.hand, t("house.back"))
            question = t("real.what_instead", card=old)
            new = old and ask_card(dialog, Prompt(title, question=question), games[0].own.unseen, t("house.back"))
            return (with_card_changed(telling, old, new), True) if old and new else None
        case (Telling() as mended, bool(is_done)):
            return mended, is_done
    return None


def _moves(telling: Telling, games: Sequence[SeenGame], names: Sequence[str]) -> list[Button[Telling | str]]:
    """A button for each move. Another player's draw is taken together with the discard that follows it at once."""
    buttons: list[Button[Telling | str]] = []
    start = 0
    for count, (before, after) in enumerate(pairwise(games), 1):
        seat, move = after.table.history[-1]
        is_own_draw = isinstance(move, Draw) and seat == before.own.seat
        if isinstance(move, Draw) and not is_own_draw and after.own.phase is Phase.DISCARD:
            continue
        drawn = min(after.own.drawn_since(before.own), default=UNKNOWN) if is_own_draw else None
        text = fact_text(names[seat], len(before.table.discards), before.players, move, drawn)
        buttons.append(Button(text, back_to(telling, start)))
        start = count
    return buttons


def _showdown(telling: Telling, names: Sequence[str]) -> list[Button[Telling | str]]:
    record = telling.record
    buttons: list[Button[Telling | str]] = [
        Button(
            t("real.was_left", name=capital(names[int(left.who)]), left=show(left.shown)),
            Telling(replace(record, left=tuple(each for each in record.left if each != left))),
        )
        for left in record.left
    ]
    if record.ending:
        label = t("real.caught" if record.ending == "false_eat" else f"words.cause.{record.ending}")
        buttons.append(Button(label, Telling(replace(record, ending=None))))
    return buttons
