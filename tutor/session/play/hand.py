"""One hand against bots, from any point to its end."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import ClassVar

from tutor.coach import bot_names
from tutor.coach.explain.advice import Advice
from tutor.coach.options import as_listed
from tutor.files.hands.records import Record
from tutor.files.hands.sittings import Sitting
from tutor.rules.clock import Phase
from tutor.rules.errors import Reason
from tutor.rules.game import Game
from tutor.rules.moves import DeclareU, Lay, Move, Moves, Send
from tutor.rules.view import View
from tutor.session.blocks import Block, Page, Para
from tutor.session.dialog import Dialog
from tutor.session.play.showing import Showing, without
from tutor.session.play.turn import HINT_STEPS, Turn
from tutor.session.prompts import Prompt
from tutor.session.table.showdown import showdown
from tutor.session.table.views import names_round
from tutor.text import hints
from tutor.text.language import t
from tutor.text.phrases import ending_text, joined, moves_text
from tutor.text.playbook import word_of


def _stand_in_text(dialog: Dialog, task: str) -> str:
    """The notice that a simpler bot is standing in for the coach, with the reason."""
    why = dialog.engine.missing
    return t(f"play.stand_in.{task}", why=why or t("play.stand_in.compiling"))


class HandPlay:
    """One hand against bots, with no help. Subclasses add the coach, a lesson's script, or the count of slips.

    The sitting's record names the learner's seat, the bots and the seed.
    """

    helped: ClassVar[bool] = False
    """Whether there are labels and hints."""

    def __init__(self, dialog: Dialog, sitting: Sitting, title: str) -> None:
        self.dialog, self.sitting, self.title = dialog, sitting, title
        self.deal = record = sitting.record
        self.seat, self.games = record.learner or 0, list(record.replay())
        self.showing = Showing(self.helped, sitting.real, dialog.untaught)
        self.aided, self.prescribed = set(record.aided), set(record.prescribed)
        self.taken_back = list(record.taken_back)
        self.notes: tuple[Block, ...] = ()
        self.on_save: Callable[[Sitting], None] = lambda sitting: None
        if "coach" in bot_names(record.bots, self.game.players) and not dialog.advisor.ready():
            self.notes = (Para(_stand_in_text(dialog, "bots"), "quiet"),)

    @property
    def game(self) -> Game:
        return self.games[-1]

    @property
    def names(self) -> list[str]:
        return names_round(self.seat, self.game.players, self.deal.names)

    def record(self, draft: Moves = ()) -> Record:
        """The record of the hand so far, with the moves of a half-done laying turn."""
        moves = [*(played.move for played in self.game.table.history), *draft]
        aided, prescribed = tuple(sorted(self.aided)), tuple(sorted(self.prescribed))
        taken_back = tuple(each for each in self.taken_back if each.move <= len(self.games))
        return replace(self.deal, aided=aided, prescribed=prescribed, taken_back=taken_back).with_moves(moves)

    def save(self, draft: Moves = ()) -> None:
        """Passes the current state of the hand to ``on_save``."""
        self.on_save(replace(self.sitting, record=self.record(draft)))

    def play(self) -> None:
        """Plays the bots' turns and asks for the learner's, until ``goes_on`` returns False."""
        draft = self._reopen_draft()
        self.save(draft)
        with self.dialog.under(self.game.table.rules):
            while self.goes_on():
                if self.game.seat == self.seat:
                    self._learner_decides(draft)
                else:
                    if self.game.view().phase is Phase.TAKE or not self.game.table.history:
                        self.dialog.show(replace(self.watching(), notes=self.notes))
                    self.bot_plays()
                draft = ()

    def prompt_for(self, view: View, said: str = "") -> Prompt:
        """A prompt that shows this view. ``said`` is a lesson's comment, to go under the table."""
        drawn = self.game.view(self.seat).drawn_since(self.games[-2:][0].view(self.seat))
        prompt = self.showing.prompt(self.title, view, drawn, self.deal.names)
        return replace(prompt, page=replace(prompt.page, after=(Para(said, "strong"),) if said else ()))

    def watching(self, said: str = "") -> Prompt:
        """A prompt that shows the table and asks nothing, for while the bots play."""
        return without(self.prompt_for(self.game.view(self.seat), said), self.dialog.untaught)

    def end_page(self, totals: Sequence[int] = ()) -> Page:
        """The page that shows everyone's cards at the end, with the running totals if there are any."""
        page, outcome = showdown(self.game, self.seat, totals, self.names), self.game.outcome
        has_won = outcome and outcome.winner == self.seat and not self.deal.scripted
        if outcome and has_won and self.dialog.learner.hands.tallies()["won"] == 1:
            words = joined(t("play.first_win"), ending_text(outcome, self.names))
            return replace(page, text=(Para(t("play.cheer", words=words), "cheer"),))
        return page

    def mark_aided(self) -> None:
        """Notes that the next move is made with help."""
        self.aided.add(len(self.games))

    def apply(self, moves: Moves) -> None:
        """Plays these moves, and saves."""
        for move in moves:
            self.games.append(self.game.play(move))
        self.save()

    def _reopen_draft(self) -> Moves:
        """If a saved hand stops in the middle of a laying turn, takes back its lays and sends and returns them."""
        draft: Moves = ()
        while not self.game.outcome and self.game.seat == self.seat and self.game.table.history:
            move = self.game.table.history[-1].move
            if not isinstance(move, Lay | Send):
                break
            draft = (move, *draft)
            self.games.pop()
        return draft

    def _learner_decides(self, draft: Moves) -> None:
        turn = self.new_turn(draft)
        self.dialog.advisor.think_ahead(turn.start)
        notes, self.notes = self.notes, ()
        while moves := turn.decide(notes):
            if turn.shown or (objection := self.sent_back(turn, moves)) is None:
                self.accept(turn, moves)
                return
            notes = objection
        del self.games[self.undo_points()[-1] + 1 :]
        self.taken_back = list(self.record().taken_back)
        self.mark_aided()
        self.notes = (Para(t("play.undone"), "quiet", minor=True),)
        self.save()

    # The kinds of hand differ in the methods from here on.

    def goes_on(self) -> bool:
        return not self.game.outcome

    def bot_plays(self) -> None:
        """Plays the next decision of the bot whose turn it is."""
        view, players = self.game.view(), self.game.players
        bot = bot_names(self.deal.bots, players)[(view.seat - self.seat - 1) % players]
        self.apply(self.dialog.advisor.bot_moves(bot, view, self.deal.seed or 0))

    def new_turn(self, draft: Moves) -> "HandTurn":
        return HandTurn(self, draft)

    def undo_points(self) -> list[int]:
        """The points that an undo may go back to, each given as the number of moves played by then."""
        return []

    def refused(self, turn: "HandTurn", why: Reason) -> None:
        """Called when the learner tries an illegal move."""

    def sent_back(self, turn: "HandTurn", moves: Moves) -> tuple[Block, ...] | None:
        """A chance to object to legal moves: returns notes to show while asking again, or None to accept them."""
        return None

    def accept(self, turn: "HandTurn", moves: Moves) -> None:
        """Plays the learner's moves."""
        if turn.shown:
            self.mark_aided()
            told = t("play.played_for_you", moves=moves_text(moves, turn.start.table_melds))
            self.notes = (Para(told, "quiet", minor=True),)
        self.prescribed.discard(len(self.games))
        self.prescribed.update([len(self.games)] if turn.prescribes(moves) else [])
        self.apply(moves)


class HandTurn(Turn):
    """One decision of the learner's in a hand, with the coach's advice behind its hints."""

    def __init__(self, play: HandPlay, draft: Moves) -> None:
        super().__init__(play.dialog, play.game.view(), draft)
        self.play, self.names_chot = play, play.showing.names_chot
        self.hints_allowed, self.can_undo = play.helped, bool(play.undo_points())

    @cached_property
    def advice(self) -> Advice:
        return self.dialog.advisor.advice(self.start)

    def prescribes(self, moves: Moves) -> bool:
        """Whether the learner is following a hint that came from a stand-in bot, not from the coach."""
        helped = self.shown or self.hints_taken > 0
        return helped and self.advice.stand_in and as_listed(self.start, moves) == as_listed(self.start, self.best())

    def refused(self, why: Reason) -> Reason:
        self.play.refused(self, why)
        return self.play.showing.reworded(why, self.view)

    def drafted(self) -> None:
        self.play.save(self.draft)

    def prompt_for(self, view: View) -> Prompt:
        return self.play.prompt_for(view)

    def hint(self, step: int) -> str:
        self.play.mark_aided()
        self.drafted()
        if step < HINT_STEPS:
            return joined(hints.think(self.advice), self._new_word()) if step == 1 else hints.where_to_look(self.advice)
        stand_in = _stand_in_text(self.dialog, "hint") if self.advice.stand_in else None
        return joined(hints.move_and_reason(self.advice), stand_in)

    def _new_word(self) -> str | None:
        """What the principle's own word means, the first time that a hint uses it."""
        principle, explained = self.advice.reason.principle, self.dialog.words_explained
        if not (meaning := principle and word_of(principle)) or meaning in explained:
            return None
        explained.add(meaning)
        return meaning

    def advised(self, view: View) -> Move | None:
        told_to_go_u = self.hints_taken and self.best() == (DeclareU(),)
        return DeclareU() if told_to_go_u else super().advised(view)

    def best(self) -> Moves:
        return self.advice.moves

    def behind_hints(self) -> Advice:
        return self.advice
