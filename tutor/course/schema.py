"""The formats of lesson and puzzle files."""

from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from tutor.course.position import Position, Question
from tutor.files.hands.records import Record, Written, read_written
from tutor.files.yaml.reader import Node
from tutor.files.yaml.shapes import YES, Leaf, Located, Schema, fields_of, load, number
from tutor.files.yaml.values import FORMAT_VERSION, TEXT_OR_LIST, VersionField, flat_text
from tutor.notation.folding import fold
from tutor.rules.house import HouseRules
from tutor.text.prose import Prose, ProseField

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)
ACTIONS = ("ask", "use", "generate", "play", "practice", "crib")


@dataclass(frozen=True, kw_only=True)
class Exercise(Question):
    id: str
    say: ProseField | None = None
    hint: ProseField | None = None
    then: ProseField | None = None
    expect: Annotated[str, Leaf(lambda node, key: flat_text(node, key, ", "), TEXT_OR_LIST)] | None = None


@dataclass(frozen=True, kw_only=True)
class Puzzle(Exercise):
    themes: tuple[str, ...] = ()
    level: Level | None = None
    """For the kinds that the coach judges. The others take their level from the position."""
    retired: bool = False
    """It is kept for the lessons that use it, and is no longer chosen for anybody."""


@dataclass(frozen=True, kw_only=True)
class Drill(Located):
    ask: str
    count: Annotated[int, number(1, 50)] = 1
    level: Level = "easy"


@dataclass(frozen=True)
class Cue(Written):
    """A scripted move, with what the tutor says about it."""

    say: Prose | None = None


@dataclass(frozen=True)
class _SpokenMove:
    move: str
    say: ProseField | None = None


def _read_cue(node: Node, key: str) -> Cue:
    if isinstance(node.value, dict) and (len(node.value) > 1 or "move" in node.value):
        spoken = load(_SpokenMove, node)
        return Cue(spoken.move, node.line, spoken.say)
    return Cue(read_written(node, key).text, node.line)


@dataclass(frozen=True, kw_only=True)
class Script(Record):
    moves: tuple[
        Annotated[Cue, Leaf(_read_cue, {"anyOf": [{"type": "string"}, fields_of(_SpokenMove).schema()]})], ...
    ] = ()


@dataclass(frozen=True, kw_only=True)
class FreeHand:
    players: Annotated[int, number(2, 4)] = 4
    help: bool = True


def _read_free_hand(node: Node, key: str) -> FreeHand:
    return FreeHand() if fold(str(node.value)) in YES else load(FreeHand, node)


_FREE_HAND_SCHEMA = {"anyOf": [{"const": True}, fields_of(FreeHand).schema()]}


@dataclass(frozen=True, kw_only=True)
class Step(Exercise):
    show: Position | None = None
    use: str | None = None
    generate: Drill | None = None
    play: Script | None = None
    practice: Annotated[FreeHand, Leaf(_read_free_hand, _FREE_HAND_SCHEMA)] | None = None
    crib: bool = False

    @property
    def actions(self) -> list[str]:
        return [key for key in ACTIONS if getattr(self, key)]

    @property
    def exercises(self) -> int:
        return self.generate.count if self.generate else int(bool(self.actions) and not self.crib)


@dataclass(frozen=True, kw_only=True)
class Lesson(Located):
    phom: VersionField = FORMAT_VERSION
    lesson: str
    title: ProseField
    terms: tuple[str, ...] = ()
    rules: HouseRules | None = None
    steps: tuple[Step, ...]


@dataclass(frozen=True, kw_only=True)
class PuzzleFile(Located):
    phom: VersionField = FORMAT_VERSION
    source: ProseField | None = None
    """Who made these puzzles."""
    rules: HouseRules | None = None
    puzzles: tuple[Puzzle, ...]


def json_schema() -> Schema:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A phom lesson or puzzle file",
        "anyOf": [fields_of(Lesson).schema(), fields_of(PuzzleFile).schema()],
    }
