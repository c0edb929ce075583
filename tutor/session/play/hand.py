"""One hand against bots, from any point to its end."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, reduce

from tutor.coach import bot_names
from tutor.coach.explain.advice import Advice
from tutor.coach.review import Decision, decisions
from tutor.coach.search.options import as_listed
from tutor.files.hands.records import Record
from tutor.files.hands.sittings import Slip
from tutor.rules.cards import Cards
from tutor.rules.clock import Phase
from tutor.rules.errors import Reason
from tutor.rules.game import Game
from tutor.rules.moves import Lay, Move, Moves, Send
from tutor.rules.view import View
from tutor.session.blocks import Block, Page, Para
from tutor.session.dialog import Dialog
from tutor.session.play.doubts import doubt
from tutor.session.play.script import Guide, ScriptedTurn
from tutor.session.play.slips import by_the_rows, slip_of, slips_in
from tutor.session.play.turn import HINT_STEPS, Turn
from tutor.session.play.untaught import without
from tutor.session.prompts import Prompt
from tutor.session.table.real import real_page
from tutor.session.table.showdown import showdown
from tutor.session.table.views import names_round, seat_page, status
from tutor.text import hints
from tutor.text.language import t
from tutor.text.phrases import joined, moves_text


def _stand_in_text(dialog: Dialog, task: str) -> str:
    """Says that an instant bot does the coach's task, and why."""
    why = dialog.engine.missing
    return t(f"play.stand_in.{task}", why=why or t("play.stand_in.compiling"))


class HandPlay:
    """One hand being played. The record names the learner's seat, the bots and the seed.

    ``save`` gets the record after every move. With ``real`` the cards lie as at a real table; if there is no help
    either, it is a test, in which slips are counted.
    """

    def __init__(
        self,
        dialog: Dialog,
        record: Record,
        title: str,
        save: Callable[[Record], None],
        helped: bool = True,
        guide: Guide | None = None,
        real: bool = False,
    ) -> None:
        self.dialog, self.deal, self.title = dialog, record, title
        self.save, self.helped, self.guide = save, helped, guide
        self.seat, self.real = record.learner or 0, real
        self.slips: list[Slip] = []
        self.games = list(record.replay())
        self.aided, self.prescribed = set(record.aided), set(record.prescribed)
        self.notes: tuple[Block, ...] = ()
        if "coach" in bot_names(record.bots, self.game.players) and not dialog.advisor.ready():
            self.notes = (Para(_stand_in_text(dialog, "bots"), "quiet"),)

    @property
    def game(self) -> Game:
        return self.games[-1]

    @property
    def is_test(self) -> bool:
        return self.real and not self.helped

    def record(self, draft: Moves = ()) -> Record:
        """The record of the hand so far, with the moves of a half-done laying turn."""
        moves = [*(played.move for played in self.game.table.history), *draft]
        aided, prescribed = tuple(sorted(self.aided)), tuple(sorted(self.prescribed))
        return replace(self.deal, aided=aided, prescribed=prescribed).with_moves(moves)

    def play(self) -> None:
        """Plays to the end of the hand, or of a script that may not be left."""
        draft = self._reopen_draft()
        self.save(self.record(draft))
        with self.dialog.under(self.game.table.rules):
            while not self.game.outcome and not (self.guide and self.guide.only_script and not self.scripted()):
                if self.game.seat == self.seat:
                    self._learner_decides(draft)
                else:
                    self._bot_moves()
                draft = ()

    def prompt_for(self, view: View, said: str = "") -> Prompt:
        """The title and the page for this view, with what a lesson says about it."""
        untaught, drawn = self.dialog.untaught, self._just_drawn()
        page = (real_page if self.real else seat_page)(view, self.helped, drawn, self.deal.names)
        progress = [] if self.real or untaught else status(view.table, self.seat, self.helped)
        title = " · ".join([self.title, *progress]) if progress else self.title
        if page.table and "chot" in untaught:
            page = replace(page, table=replace(page.table, offer_is_chot=False))
        return Prompt(title, replace(page, after=(Para(said, "strong"),) if said else ()))

    def watching(self, said: str = "") -> Prompt:
        """The learner's view of the table while nothing is asked."""
        return without(self.prompt_for(self.game.view(self.seat), said), self.dialog.untaught)

    def end_page(self, totals: Sequence[int] = ()) -> Page:
        """The showdown from the learner's seat, with a match's totals if there are any."""
        return showdown(self.game, self.seat, totals, names_round(self.seat, self.game.players, self.deal.names))

    def scripted(self) -> ScriptedTurn | None:
        """What a guided hand's script does now."""
        return self.guide.turn_at(self.game) if self.guide else None

    def _reopen_draft(self) -> Moves:
        """A laying turn that was left half done is a draft again."""
        draft: Moves = ()
        while not self.game.outcome and self.game.seat == self.seat and self.game.table.history:
            move = self.game.table.history[-1].move
            if not isinstance(move, Lay | Send):
                break
            draft = (move, *draft)
            self.games.pop()
        return draft

    def _just_drawn(self) -> Cards:
        return self.game.view(self.seat).drawn_since(self.games[-2:][0].view(self.seat))

    def _play(self, moves: Moves) -> None:
        for move in moves:
            self.games.append(self.game.play(move))
        self.save(self.record())

    def _bot_at(self, seat: int) -> str:
        return bot_names(self.deal.bots, self.game.players)[(seat - self.seat - 1) % self.game.players]

    def _bot_moves(self) -> None:
        scripted, view = self.scripted(), self.game.view()
        if view.phase is Phase.TAKE or not self.game.table.history:
            self.dialog.show(replace(self.watching(), notes=self.notes))
        self._play(
            scripted.moves
            if scripted
            else self.dialog.advisor.bot_moves(self._bot_at(view.seat), view, self.deal.seed or 0)
        )
        if scripted and scripted.words:
            self.notes = ()
            self.dialog.pause(self.watching(scripted.words))

    def own_decisions(self) -> list[int]:
        """Where each of the learner's earlier decisions began."""
        starts = (decision.start for decision in decisions([game.view(self.seat) for game in self.games]))
        return [start for start in starts if not self.guide or start >= self.guide.begins_after]

    def _learner_decides(self, draft: Moves) -> None:
        turn = _HandTurn(self, draft)
        self.dialog.advisor.think_ahead(turn.start)
        notes, self.notes = self.notes, ()
        while moves := turn.decide(notes):
            if turn.shown or turn.scripted:
                self.mark_aided()
            if turn.shown:
                self._tell(t("play.played_for_you", moves=moves_text(moves, turn.start.table_melds)))
            if not turn.shown and (notes := self._back_to_script(turn, moves)):
                turn.draft = ()
                continue
            if turn.shown or not self._thinks_again(turn, moves):
                if self.is_test:
                    self.slips += ["shown"] if turn.shown else slips_in(turn.start, moves)
                self.prescribed.discard(len(self.games))
                self.prescribed.update([len(self.games)] if turn.prescribes(moves) else [])
                self._play(moves)
                return
            self.mark_aided()
            notes = ()
        del self.games[self.own_decisions()[-1] + 1 :]
        self.mark_aided()
        self._tell(t("play.undone"))
        self.save(self.record())

    def _tell(self, text: str) -> None:
        self.notes = (Para(text, "quiet", minor=True),)

    def mark_aided(self) -> None:
        """Notes that the next move is made with help."""
        self.aided.add(len(self.games))

    def _back_to_script(self, turn: "_HandTurn", moves: Moves) -> tuple[Block, ...]:
        """What to say to a legal move that leaves a script which may not be left; nothing for any other."""
        scripted = turn.scripted if self.guide and self.guide.only_script else None
        if scripted is None or scripted.leads_to(reduce(Game.play, moves, self.game)):
            return ()
        mom = t("play.would_be_mom") if "missed_lay" in slips_in(turn.start, moves) else None
        wanted = t("play.keep_to_script", moves=moves_text(scripted.moves, turn.start.table_melds))
        return (Para(joined(mom, wanted), "hint"),)

    def _thinks_again(self, turn: "_HandTurn", moves: Moves) -> bool:
        why = None
        if turn.scripted:
            if not turn.scripted.leads_to(reduce(Game.play, moves, self.game)):
                wanted = [move for move in turn.scripted.moves if move not in turn.draft]
                shown = t("play.off_script", moves=moves_text(wanted, turn.view.table_melds))
                why = joined(shown, turn.scripted.words_now(turn.view))
        elif self.helped and not (turn.hints_taken == HINT_STEPS and moves == turn.best()):
            why = doubt(self.dialog, Decision(turn.start, moves))
        if why is None:
            return False
        prompt = replace(
            self.prompt_for(turn.view),
            notes=(Para(why, "bad"),),
            question=t("play.think_again", move=moves_text(moves[-1:])),
        )
        return self.dialog.confirm(prompt, t("play.take_back"), t("play.play_anyway"), undo_is_yes=True)


class _HandTurn(Turn):
    def __init__(self, play: HandPlay, draft: Moves) -> None:
        super().__init__(play.dialog, play.game.view(), draft)
        self.play, self.scripted = play, play.scripted()
        self.hints_allowed = play.helped
        self.unprompted = play.is_test
        self.can_undo = play.helped and bool(play.own_decisions())

    @cached_property
    def advice(self) -> Advice:
        return Advice(self.start, self.scripted.moves) if self.scripted else self.dialog.advisor.advice(self.start)

    def prescribes(self, moves: Moves) -> bool:
        """Whether these moves are what somebody other than the coach has told the learner to play."""
        if self.scripted:
            return self.scripted.leads_to(reduce(Game.play, moves, self.play.game))
        helped = self.shown or self.hints_taken > 0
        return helped and self.advice.stand_in and as_listed(self.start, moves) == as_listed(self.start, self.best())

    def advised(self, view: View) -> Move | None:
        told = next(self.scripted.yet_to_play(view), None) if self.scripted else None
        return told[0] if told and told[1].say else super().advised(view)

    def is_cued(self, view: View) -> bool:
        return bool(self.dialog.untaught and self.scripted and self.scripted.words_now(view))

    @property
    def names_chot(self) -> bool:
        return super().names_chot and not self.play.real

    def refused(self, why: Reason) -> Reason:
        if self.play.is_test and (slip := slip_of(why)):
            self.play.slips.append(slip)
            self.drafted()
        on_the_path = self.play.real or bool(self.dialog.untaught)
        return by_the_rows(why, self.view) if on_the_path else why

    def drafted(self) -> None:
        self.play.save(self.play.record(self.draft))

    def prompt_for(self, view: View) -> Prompt:
        return self.play.prompt_for(view, self.scripted.words_now(view) if self.scripted else "")

    def hint(self, step: int) -> str:
        self.play.mark_aided()
        self.drafted()
        if step < HINT_STEPS:
            return hints.think(self.advice) if step == 1 else hints.where_to_look(self.advice)
        return joined(
            hints.move_and_reason(self.advice),
            _stand_in_text(self.dialog, "hint") if self.advice.stand_in else None,
        )

    def best(self) -> Moves:
        return self.advice.moves
