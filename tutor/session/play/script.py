"""The script of a guided hand, looked up by position so that undo and resume need no bookkeeping."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from tutor.coach.review import decisions
from tutor.course.schema import Cue, Script
from tutor.rules.game import Game
from tutor.rules.house import HouseRules
from tutor.rules.moves import Discard, Lay, Move, Moves, Send
from tutor.rules.view import View
from tutor.text.phrases import joined


def _position(game: Game) -> Hashable:
    """Equal for two games that differ only in the order of lays and sends, or in how an ù came about."""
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
        """The scripted moves whose cards are still in the hand, each with its cue."""
        for move, cue in zip(self.moves, self.cues, strict=True):
            cards = move.cards if isinstance(move, Lay) else {move.card} if isinstance(move, Send | Discard) else set()
            if cards <= view.hand:
                yield move, cue

    def words_now(self, view: View) -> str:
        """What the tutor says about the first scripted move that the learner has yet to make."""
        return next((str(cue.say) for _, cue in self.yet_to_play(view) if cue.say), "")

    def leads_to(self, game: Game) -> bool:
        """Whether this is the position that the script has after the decision."""
        return _position(game) == self.result


class Guide:
    """The script of a guided hand."""

    def __init__(self, script: Script, rules: HouseRules) -> None:
        games = script.replay(rules)
        self.begins_after, self.only_script = script.begin_after, script.only_script
        self._turns: dict[Hashable, ScriptedTurn] = {}
        for seat in range(games[0].players):
            for decision in decisions([game.view(seat) for game in games]):
                start, end = decision.start, decision.start + len(decision.moves)
                self._turns[_position(games[start])] = ScriptedTurn(
                    decision.moves, script.moves[start:end], _position(games[end])
                )

    def turn_at(self, game: Game) -> ScriptedTurn | None:
        """What the script does in this position. None once the hand has left the script."""
        return self._turns.get(_position(game))
