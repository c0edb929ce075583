"""A hand that is being entered, from its first move to where the learner accepts it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from tutor.files.hands.seat_records import Left, SeatRecord, read_shown
from tutor.files.hands.sittings import Draft
from tutor.notation.move_reader import FORGOTTEN
from tutor.notation.name_reader import without_name
from tutor.progress.unfinished import Slot
from tutor.rules.cards import Card
from tutor.rules.clock import Phase
from tutor.rules.errors import Unreadable, because
from tutor.rules.house import DEFAULT_RULES
from tutor.rules.moves import Discard, Draw
from tutor.rules.seen_game import Ending, SeenGame
from tutor.session.blocks import Block, Page, Para
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog, is_onward
from tutor.session.evening.entered import sheet_offer
from tutor.session.prompts import Prompt
from tutor.session.real import mending
from tutor.session.real.dealing import ask_deal
from tutor.session.real.fact_list import ask_card, ask_to_mend, broken_text
from tutor.session.real.facts import Aside, EatsUnknown, NextFact
from tutor.session.real.mending import Telling
from tutor.session.replies import Command, Response, Typed
from tutor.session.table.payments import payment_blocks
from tutor.session.table.showdown import unknown_end_text
from tutor.session.table.views import names_round, seat_page
from tutor.text.language import t
from tutor.text.phrases import capital, ending_text

_SORTS: tuple[tuple[Ending, str], ...] = (("u", "thường"), ("u_tron", "tròn"))
_FORGOTTEN = ("không nhớ", "quên", "quên rồi", "không rõ", "forgot", "forgotten", "dont know", "don't know", "unknown")
_ACCEPTS = ("review", "xem lại")


class Accepted(NamedTuple):
    """The learner keeps the hand, and perhaps wants it on the score sheet too."""

    on_sheet: bool = False


class HandEntry:
    """Asks for fact after fact. The hand is saved after each, and any can be mended, undone or redone."""

    def __init__(self, dialog: Dialog, slot: Slot[Draft], draft: Draft) -> None:
        self.dialog, self.slot, self.save_to = dialog, slot, draft.save_to
        self.title = t("real.entering")
        self._earlier: list[Telling] = []
        """The hand before each answer of this run, so that one undo takes back all the moves of a line."""
        self._undone: list[Telling] = []
        self._asked_again: set[int] = set()
        """The forgotten draws that have been asked for a second time, by their index among the moves."""
        self._may_have_stopped = False
        """A script has just said “không nhớ”, which in phom 1.0 stopped the hand."""
        self._keep(Telling(draft.entered, draft.told))
        if broken := mending.carried_on(self.telling)[1]:
            dialog.tell(Para(broken_text(broken, self.names), "bad"))

    def _keep(self, telling: Telling) -> None:
        self.telling, self.record, self.games = telling, telling.record, list(telling.record.replay())
        self.names = names_round(self.record.learner, self.record.players, self.record.names)
        self.slot.keep(Draft(entered=self.record, save_to=self.save_to, told=telling.told))

    def run(self) -> Accepted:
        """Asks until the learner accepts the hand, whole or as far as they remember it."""
        while True:
            with self.dialog.among(self.record.names):
                got = self._ask_next()
                if got is Aside.STOP and not self._recalls():
                    got = self._ask_to_accept()
                    # After a stop, an undo only goes on with the hand.
                    got = None if got is Command.UNDO and not self.games[-1].outcome else got
                if isinstance(got, Accepted):
                    return got
                with self.dialog.surviving():
                    self._take(got)

    def _ask_next(self) -> Any:
        game = self.games[-1]
        if game.outcome:
            return Aside.STOP
        is_own = game.seat == game.own.seat
        if (game.own.phase is Phase.OVER or (is_own and (game.own.phase is Phase.LAY or not game.own.honest))) and (
            self._recalls()
        ):
            return None
        return self._ask_ending(game) if game.own.phase is Phase.OVER else self._ask_move(game)

    def _take(self, got: Any) -> None:
        """Acts on an answer or a command."""
        if got is Command.UNDO:
            before = self._earlier.pop() if self._earlier else Telling(self._without_last())
            self._undone.append(self.telling)
            self._keep(before)
        elif got is Command.REDO:
            self._earlier.append(self.telling)
            self._keep(self._undone.pop())
        elif got is Command.MEND and (chosen := ask_to_mend(self.dialog, self.telling, self.names)):
            self._go_to(*chosen)
        elif isinstance(got, Telling):
            self._go_to(got)
        elif isinstance(got, SeatRecord):
            self._go_to(mending.answered(self.telling, self._with_draw_found(got)))

    def _go_to(self, telling: Telling, carrying_on: bool = True) -> None:
        now, broken = mending.carried_on(telling) if carrying_on else (telling, None)
        if now != self.telling:
            self._earlier, self._undone = [*self._earlier, self.telling], []
        self._keep(now)
        if broken:
            self.dialog.tell(Para(broken_text(broken, self.names), "bad"))
        elif telling.told:
            self.dialog.tell(Para(t("real.mended" if carrying_on else "real.give_anew"), "hint"))

    def _forgotten_draws(self) -> list[int]:
        """The indices of the forgotten draws since the learner's hand was last wholly known."""
        counts = [game.own.forgotten for game in self.games]
        since = max(at for at, count in enumerate(counts) if not count)
        return [at for at in range(since, len(counts) - 1) if counts[at + 1] > counts[at]]

    def _with_draw_found(self, record: SeatRecord) -> SeatRecord:
        """If the answer has played the one forgotten card, the record with that card as the draw."""
        before, after = self.games[-1].own, record.replay()[-1].own
        if len(draws := self._forgotten_draws()) != 1 or after.forgotten or before.clock.seat != before.seat:
            return record
        if len(found := after.table.face_up - before.table.face_up - before.hand) != 1:
            return record
        texts = [move.text for move in record.moves]
        texts[draws[0]] = f"{Draw()} {min(found)}"
        self.dialog.tell(Para(t("real.draw_found", card=min(found), round=self._round_of(draws[0])), "hint"))
        return record.with_moves(texts)

    def _round_of(self, at: int) -> int:
        return len(self.games[at].table.discards) // self.record.players + 1

    def _recalls(self) -> bool:
        """Asks once more for a forgotten draw that is still in the hand. Tells whether it has come back."""
        for at in (each for each in self._forgotten_draws() if each not in self._asked_again):
            self._asked_again.add(at)
            prompt = replace(self._prompt(self.games[-1]), question=t("real.draw_again", round=self._round_of(at)))
            if card := ask_card(self.dialog, prompt, self.games[-1].own.unseen, t("real.still_forgotten")):
                self._go_to(mending.with_move_told(self.telling, at, f"{Draw()} {card}"))
                return True
        return False

    def _prompt(self, game: SeenGame) -> Prompt:
        drawn = game.own.drawn_since(self.games[-2:][0].own)
        page = seat_page(game.own, drawn=drawn, names=self.record.names)
        assert page.log is not None
        return Prompt(self.title, replace(page, log=replace(page.log, news=page.log.turns[-1:])))

    def _ask(self, prompt: Prompt, read: Callable[[Response], Any]) -> Any:
        """Asks a question at which a card can also be changed by saying so."""
        may_have_stopped, self._may_have_stopped = self._may_have_stopped, False

        def read_or_mend(reply: Response) -> Any:
            text = reply.text if isinstance(reply, Typed) else None
            if may_have_stopped and text is not None and (text in _ACCEPTS or is_onward(text)):
                self._keep(self._earlier.pop())
                return Accepted()
            if text and (change := mending.read_change(text)):
                return mending.with_card_changed(self.telling, *change)
            got = read(reply)
            is_bare = self.dialog.front.scripted and text and FORGOTTEN.fullmatch(text)
            self._may_have_stopped = bool(is_bare) and isinstance(got, list)
            return got

        commands = (Command.MEND, Command.UNDO, *[Command.REDO] * bool(self._undone))
        return self.dialog.ask(replace(prompt, commands=commands), read_or_mend)

    def _ask_move(self, game: SeenGame) -> Any:
        got = NextFact(self.dialog, game, self._prompt(game), self.names, self._ask).ask()
        if got is Aside.CAUGHT:
            return replace(self.record, ending="false_eat")
        if isinstance(got, EatsUnknown):
            return self._with_eaten_named(game, got)
        return self.record.with_games([*self.games, *got]) if isinstance(got, list) and got else got

    def _with_eaten_named(self, game: SeenGame, eat: EatsUnknown) -> Telling | None:
        """A forgotten discard has been eaten, so it must be named after all. The eat is then read again."""
        prompt = replace(self._prompt(game), question=t("real.eaten_which", name=self.names[game.seat]))
        card: Card | None = eat.card or ask_card(self.dialog, prompt, game.own.unseen, t("house.back"))
        if card is None:
            return None
        mended = mending.with_move_told(self.telling, len(self.record.moves) - 1, str(Discard(card)))
        if not mending.carried_on(mended)[1]:
            self.dialog.put_back(eat.reply)
        return mended

    def _ask_ending(self, game: SeenGame) -> Any:
        """Asks for what is still needed to score the hand: the sort of ù, or a player's remaining cards."""
        prompt, forgotten = self._prompt(game), t("real.forgotten")
        if game.went_u is not None:
            sorts = [
                Button(t(f"words.choice.{sort}"), replace(self.record, ending=sort), (sort, word))
                for sort, word in _SORTS
            ]
            choose: Choose[Any] = Choose((*sorts, Button(forgotten, Aside.STOP, _FORGOTTEN)))
            prompt = replace(prompt, question=t("real.which_u", name=capital(self.names[game.went_u])), control=choose)
            return self._ask(prompt, lambda reply: self.dialog.choice_in(reply, choose).value)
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
        return self._ask(replace(prompt, question=question, control=choice), read)

    def result(self) -> list[Block]:
        """How the hand ended, and who pays whom."""
        game = self.games[-1]
        if game.outcome:
            ending = ending_text(game.outcome, self.names)
        else:
            ending = unknown_end_text(game, self.names) if game.own.phase is Phase.OVER else t("real.stopped")
        return [Para(ending, "strong"), *payment_blocks(game, self.names)]

    def _ask_to_accept(self) -> Any:
        game, onward = self.games[-1], Button(t("real.to_review"), Accepted(), _ACCEPTS)
        can_go_on_sheet, about_sheet = sheet_offer(self.dialog, self.record)
        to_sheet = [
            Button(t("real.to_sheet"), Accepted(on_sheet=True), ("sheet", "ghi sổ", "ghi vào sổ", "sổ"))
        ] * can_go_on_sheet
        choose = Choose((onward, *to_sheet), how_to_type=t("real.to_sheet_how" if to_sheet else "real.to_review_how"))
        why = t("real.why_stop") if game.own.phase is not Phase.OVER and not game.outcome else about_sheet
        prompt = Prompt(self.title, Page((*self.result(), *[Para(why, "quiet")] * bool(why))), control=choose)
        return self._ask(prompt, lambda reply: self.dialog.choice_in(reply, choose, onward).value)

    def _without_last(self) -> SeatRecord:
        """The record with its last entry undone. Undoing another player's discard also undoes their implied draw."""
        record = self.record
        if record.left or record.ending:
            return replace(record, left=record.left[:-1], ending=None)
        if not record.moves:
            return ask_deal(self.dialog, record.rules or DEFAULT_RULES, record)
        before = self.games[-2]
        implied = before.own.phase is Phase.DISCARD and before.table.history[-1:] == ((before.seat, Draw()),)
        return replace(record, moves=record.moves[: -2 if implied and before.seat != record.learner else -1])
