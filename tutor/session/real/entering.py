"""Entering a real hand from memory, one fact at a time, up to its payments and its review."""

from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from tutor.files.hands.seat_records import Left, SeatRecord, read_shown
from tutor.files.hands.sittings import Draft
from tutor.notation.folding import fold
from tutor.notation.name_reader import OWN_WORDS, without_name
from tutor.progress.unfinished import ENTERING, Slot
from tutor.rules.clock import HAND_SIZE, Phase
from tutor.rules.errors import PhomError, Unreadable, because
from tutor.rules.house import DEFAULT_RULES, HouseRules
from tutor.rules.moves import Draw
from tutor.rules.seen_game import Ending, SeenGame
from tutor.session.blocks import Block, Page, Para
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog
from tutor.session.interview import Interview
from tutor.session.prompts import Leave, Prompt
from tutor.session.real.asking import ask_cards, ask_company, ask_pot, save_as
from tutor.session.real.facts import Aside, NextFact
from tutor.session.replies import Command, Response, Typed
from tutor.session.review.whole_hand import review_hand
from tutor.session.table.payments import payment_blocks
from tutor.session.table.showdown import unknown_end_text
from tutor.session.table.views import names_round, seat_page
from tutor.text.language import t
from tutor.text.phrases import capital, ending_text, joined

_SORTS: tuple[tuple[Ending, str], ...] = (("u", "thường"), ("u_tron", "tròn"))
_OPENED = ("đi đầu", "đi trước", "opened")
_FORGOTTEN = ("không nhớ", "quên", "quên rồi", "không rõ", "forgot", "forgotten", "dont know", "don't know", "unknown")


def enter_hand(dialog: Dialog, rules: HouseRules, save_to: str | None = None, resume: bool = False) -> None:
    """Asks for a real hand, then reviews it. It offers to continue a half-entered one; ``resume`` does so unasked."""
    dialog.engine.prepare()
    drafts = dialog.learner.drafts
    taken = drafts.take_latest(ENTERING) if resume or not dialog.front.scripted else None
    if resume and not taken:
        raise PhomError(because("nothing_to_enter"))
    if taken:
        with closing(taken[0]) as slot:
            wish, draft = "resume" if resume else _ask_to_resume(dialog, taken[1].entered), taken[1]
            if wish == "resume":
                path = save_to or draft.save_to
                return _enter(dialog, slot, draft.entered.rules or DEFAULT_RULES, path, draft.entered)
            if wish == "drop":
                slot.clear()
    with closing(drafts.new_slot(ENTERING)) as slot:
        return _enter(dialog, slot, rules, save_to, None)


def _ask_to_resume(dialog: Dialog, record: SeatRecord) -> str:
    page = Page((Para(t("real.go_on", names=record.names, moves=len(record.moves))),))
    buttons = tuple(Button(t(f"real.{each}"), each, (each,)) for each in ("resume", "anew", "drop"))
    return dialog.choose(Prompt(t("real.entering"), page), Choose(buttons))


def _enter(
    dialog: Dialog, slot: Slot[Draft], rules: HouseRules, save_to: str | None, record: SeatRecord | None
) -> None:
    try:
        with dialog.under(rules):
            entry = _Entry(dialog, slot, record or _ask_deal(dialog, rules), save_to)
            entry.run()
    except Leave:
        if slot.kept() and dialog.learner.store.path:
            dialog.farewell([Para(joined(t("real.draft_saved"), t("real.how_to_resume")))], t("real.draft_saved"))
        return

    def finish() -> None:
        dialog.learner.hands.add(entry.record)
        slot.clear()

    dialog.learner.store.change(finish)
    said = save_as(Path(save_to) if save_to else None, entry.record)
    with dialog.surviving(), suppress(Leave):
        review_hand(dialog, entry.record, entry.record.learner, counts=True)
    dialog.farewell(entry.result())
    dialog.tell(*said, *([Para(t("real.kept"), "quiet")] if dialog.learner.store.path else []))


def _ask_deal(dialog: Dialog, rules: HouseRules, earlier: SeatRecord | None = None) -> SeatRecord:
    """Asks for the players and the learner's cards. Given an ``earlier`` deal, it asks again for only the last card."""
    title = t("real.entering")

    def questions(interview: Interview) -> SeatRecord:
        names, known = ask_company(interview, title, rules)
        own = tuple(word for word in OWN_WORDS if fold(word) not in map(fold, names))
        buttons = tuple(
            Button(name, chair, (*(() if chair else own), *(f"{name} {opened}" for opened in _OPENED)))
            for chair, name in enumerate(names)
        )
        opener = interview.choose(Prompt(title, question=t("real.opener")), Choose(buttons))
        pot, count = ask_pot(interview, Prompt(title), rules, known), HAND_SIZE + (opener == 0)
        hand = ask_cards(
            interview, title, lambda held: t("real.dealt_more" if held else "real.dealt", count=count - held), count
        )
        return SeatRecord(
            rules=None if rules == DEFAULT_RULES else rules,
            pot=pot,
            names=(*names[opener:], *names[:opener]),
            players=len(names),
            learner=-opener % len(names),
            hand=hand,
        )

    answers: list[object] = []
    if earlier:
        seat = earlier.learner
        answers = [(*earlier.names[seat:], *earlier.names[:seat]), -seat % earlier.players]
        answers += [*([earlier.pot] if rules.chips.ga else []), *((card,) for card in earlier.hand[:-1])]
    return Interview(dialog, answers).run(questions)


class _Entry:
    """A hand that is being entered. Its record is saved after every fact."""

    def __init__(self, dialog: Dialog, slot: Slot[Draft], record: SeatRecord, save_to: str | None) -> None:
        self.dialog, self.slot, self.save_to = dialog, slot, save_to
        self.title = t("real.entering")
        self._earlier: list[SeatRecord] = []
        """The record before each answer of this run, so that one undo takes back all the moves of a line."""
        self._keep(record)

    def _keep(self, record: SeatRecord) -> None:
        self.record, self.games = record, list(record.replay())
        self.names = names_round(record.learner, record.players, record.names)
        self.slot.keep(Draft(entered=record, save_to=self.save_to))

    def run(self) -> None:
        """Asks until the learner accepts the hand, whole or as far as they remember it."""
        while True:
            game = self.games[-1]
            over = game.own.phase is Phase.OVER
            got = Aside.STOP if game.outcome else self._ask_ending(game) if over else self._ask_move(game)
            if got is Aside.STOP:
                if self._accepts():
                    return
                got = Command.UNDO if game.outcome else self.record
            if not isinstance(got, SeatRecord):
                got = self._earlier.pop() if self._earlier else self._undone()
            elif got != self.record:
                self._earlier.append(self.record)
            self._keep(got)

    def _prompt(self, game: SeenGame) -> Prompt:
        drawn = game.own.drawn_since(self.games[-2:][0].own)
        page = seat_page(game.own, drawn=drawn, names=self.record.names)
        assert page.log is not None
        return Prompt(self.title, replace(page, log=replace(page.log, news=page.log.turns[-1:])))

    def _ask_move(self, game: SeenGame) -> SeatRecord | Aside | Command:
        got = NextFact(self.dialog, game, self._prompt(game), self.names).ask()
        if got is Aside.CAUGHT:
            return replace(self.record, ending="false_eat")
        return self.record.with_games([*self.games, *got]) if isinstance(got, list) else got

    def _ask_ending(self, game: SeenGame) -> SeatRecord | Aside | Command:
        """Asks for what is still needed to score the hand: the sort of ù, or a player's remaining cards."""
        prompt, forgotten = replace(self._prompt(game), commands=(Command.UNDO,)), t("real.forgotten")
        if game.went_u is not None:
            sorts = [
                Button(t(f"words.choice.{sort}"), replace(self.record, ending=sort), (sort, word))
                for sort, word in _SORTS
            ]
            choose: Choose[Any] = Choose((*sorts, Button(forgotten, Aside.STOP, _FORGOTTEN)))
            prompt = replace(prompt, question=t("real.which_u", name=capital(self.names[game.went_u])), control=choose)
            return self.dialog.ask(prompt, lambda reply: self.dialog.choice_in(reply, choose).value)
        seat = game.unshown[0]
        choice = Choose((Button(forgotten, Aside.STOP, _FORGOTTEN),), how_to_type=t("real.left_how"))

        def read(reply: Response) -> SeatRecord | Aside:
            if not isinstance(reply, Typed) or choice.named(reply.text):
                return Aside.STOP
            if not reply.text:
                raise Unreadable(because("no_card"))
            game.showing(seat, shown := read_shown(without_name(reply.text, self.names[seat])))
            return replace(self.record, left=(*self.record.left, Left(str(seat), shown)))

        question = t("real.left", name=capital(self.names[seat]), count=game.table.held_by(seat))
        return self.dialog.ask(replace(prompt, question=question, control=choice), read)

    def result(self) -> list[Block]:
        """How the hand ended, and who pays whom."""
        game = self.games[-1]
        if game.outcome:
            ending = ending_text(game.outcome, self.names)
        else:
            ending = unknown_end_text(game, self.names) if game.own.phase is Phase.OVER else t("real.stopped")
        return [Para(ending, "strong"), *payment_blocks(game, self.names)]

    def _accepts(self) -> bool:
        onward = Button(t("real.to_review"), True, ("review", "xem lại"))
        choose = Choose((onward,), how_to_type=t("real.to_review_how"))
        cut_short = self.games[-1].own.phase is not Phase.OVER and not self.games[-1].outcome
        why = [Para(t("real.why_stop"), "quiet")] if cut_short else []
        prompt = Prompt(self.title, Page((*self.result(), *why)), control=choose, commands=(Command.UNDO,))
        return self.dialog.ask(prompt, lambda reply: self.dialog.choice_in(reply, choose, onward)) is not Command.UNDO

    def _undone(self) -> SeatRecord:
        """The record with its last entry undone. Undoing another player's discard also undoes their implied draw."""
        record = self.record
        if record.left or record.ending:
            return replace(record, left=record.left[:-1], ending=None)
        if not record.moves:
            return _ask_deal(self.dialog, record.rules or DEFAULT_RULES, record)
        before = self.games[-2]
        implied = before.own.phase is Phase.DISCARD and before.table.history[-1:] == ((before.seat, Draw()),)
        return replace(record, moves=record.moves[: -2 if implied and before.seat != record.learner else -1])
