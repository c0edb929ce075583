"""A hand that follows a lesson's script. Its next move is looked up by the position, so undo and resume just work."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import reduce

from tutor.coach.explain.advice import Advice
from tutor.coach.review import decisions
from tutor.course.schema import Cue, Script
from tutor.files.hands.sittings import Sitting
from tutor.rules.game import Game
from tutor.rules.house import HouseRules
from tutor.rules.moves import Discard, Eat, Lay, Move, Moves, Send
from tutor.rules.view import View
from tutor.session.blocks import Block, Para
from tutor.session.controls import Control
from tutor.session.dialog import Dialog
from tutor.session.felt import Felt
from tutor.session.play.coached import CoachedHand
from tutor.session.play.hand import HandPlay, HandTurn
from tutor.session.play.shifting import move_by_hand
from tutor.session.play.slips import slips_in
from tutor.session.prompts import Prompt
from tutor.text import hints
from tutor.text.language import t
from tutor.text.phrases import joined, moves_text


def _position(game: Game) -> Hashable:
    """A key that is equal for games in the same position, whatever order the lays and sends were made in."""
    if game.outcome and game.outcome.end != "points":
        return game.outcome
    return game.hands, frozenset(game.table.melds), game.table.discards, game.table.clock


@dataclass(frozen=True)
class ScriptedTurn:
    """One decision of a script: its moves, what the tutor says about them, and the position that they lead to."""

    moves: Moves
    cues: tuple[Cue, ...]
    result: Hashable

    @property
    def words(self) -> str:
        """All that the tutor says about this decision."""
        return joined(*(str(cue.say) for cue in self.cues if cue.say))

    def yet_to_play(self, view: View) -> Iterator[tuple[Move, Cue]]:
        """The scripted moves that the learner has not made yet, each with the tutor's comment."""
        for move, cue in zip(self.moves, self.cues, strict=True):
            cards = move.cards if isinstance(move, Lay) else {move.card} if isinstance(move, Send | Discard) else set()
            if cards <= view.hand:
                yield move, cue

    def words_now(self, view: View) -> str:
        """What the tutor says about the first scripted move that the learner has yet to make."""
        return next((str(cue.say) for _, cue in self.yet_to_play(view) if cue.say), "")

    def leads_to(self, game: Game, moves: Moves) -> bool:
        """Whether these moves take the game to the position that the script has after this decision."""
        return _position(reduce(Game.play, moves, game)) == self.result


class GuidedHand(CoachedHand):
    """A hand in which a lesson dictates and explains the moves. Once play departs from that, it is an ordinary hand."""

    def __init__(self, dialog: Dialog, sitting: Sitting, title: str, script: Script, rules: HouseRules) -> None:
        super().__init__(dialog, sitting, title)
        games, self.script = script.replay(rules), script
        self._turns: dict[Hashable, ScriptedTurn] = {}
        for seat in range(games[0].players):
            for decision in decisions([game.view(seat) for game in games]):
                start, end = decision.start, decision.start + len(decision.moves)
                turn = ScriptedTurn(decision.moves, script.moves[start:end], _position(games[end]))
                self._turns[_position(games[start])] = turn

    @property
    def scripted(self) -> ScriptedTurn | None:
        """The script's decision for the current position, or None if the script does not cover this position."""
        return self._turns.get(_position(self.game))

    def goes_on(self) -> bool:
        return super().goes_on() and bool(self.scripted or not self.script.only_script)

    def bot_plays(self) -> None:
        if not (scripted := self.scripted):
            super().bot_plays()
            return
        self.apply(scripted.moves)
        if scripted.words:
            self.notes = ()
            self.dialog.pause(self.watching(scripted.words))

    def apply(self, moves: Moves) -> None:
        before = self.game.table
        super().apply(moves)
        if self.script.move_cards and moves == (Eat(),) and before.clock.eat_adds_a_turn and not self.game.outcome:
            move_by_hand(self.dialog, self.watching(), before, self.game.table, self.seat, self.names)

    def new_turn(self, draft: Moves) -> HandTurn:
        return _CuedTurn(self, draft, self.scripted) if self.scripted else super().new_turn(draft)

    def undo_points(self) -> list[int]:
        return [start for start in super().undo_points() if start >= self.script.begin_after]

    def sent_back(self, turn: HandTurn, moves: Moves) -> tuple[Block, ...] | None:
        if not (self.scripted and self.script.only_script) or turn.prescribes(moves):
            return super().sent_back(turn, moves)
        turn.draft = ()
        mom = t("play.would_be_mom") if "missed_lay" in slips_in(turn.start, moves) else None
        wanted = t("play.keep_to_script", moves=moves_text(self.scripted.moves, turn.start.table_melds))
        return (Para(joined(mom, wanted), "hint"),)

    def doubt(self, turn: HandTurn, moves: Moves) -> Para | None:
        if not (scripted := self.scripted):
            return super().doubt(turn, moves)
        wanted = moves_text([move for move in scripted.moves if move not in turn.draft], turn.view.table_melds)
        if turn.prescribes(moves):
            return None
        return Para(joined(t("play.off_script", moves=wanted), scripted.words_now(turn.view)), "bad")

    def accept(self, turn: HandTurn, moves: Moves) -> None:
        if self.scripted:
            self.mark_aided()
        super().accept(turn, moves)


class _CuedTurn(HandTurn):
    def __init__(self, play: HandPlay, draft: Moves, scripted: ScriptedTurn) -> None:
        super().__init__(play, draft)
        self.scripted, self.advice = scripted, Advice(self.start, scripted.moves)

    def prescribes(self, moves: Moves) -> bool:
        return self.scripted.leads_to(self.play.game, moves)

    def advised(self, view: View) -> Move | None:
        told = next(self.scripted.yet_to_play(view), None)
        return told[0] if told and told[1].say else super().advised(view)

    def hint(self, step: int) -> str:
        if self.dialog.untaught and isinstance(self.best()[-1], Discard):
            return hints.for_a_newcomer(self.advice, gives_the_move=step > 1)
        return super().hint(step)

    def question(self, view: View, table: Felt) -> tuple[str, Control]:
        question, control = super().question(view, table)
        # On the newcomer's path the lesson's words say what to do, and a question would only repeat them.
        return "" if self.dialog.untaught and self.scripted.words_now(view) else question, control

    def prompt_for(self, view: View) -> Prompt:
        return self.play.prompt_for(view, self.scripted.words_now(view))
