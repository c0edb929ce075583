"""The formats of lesson and puzzle files."""

from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from tutor.course.position import Position, Question
from tutor.files.hands.records import Record, Written, read_written
from tutor.files.yaml.reader import Node
from tutor.files.yaml.shapes import Located, Schema, Shape, dump, fields_of, load, number
from tutor.files.yaml.values import FORMAT_VERSION, TEXT_OR_LIST, VersionField, flat_text
from tutor.notation.choices import yes_or_no
from tutor.rules.errors import Unreadable, because
from tutor.rules.house import HouseRules
from tutor.text.prose import Prose, ProseField

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)
ACTIONS = ("ask", "use", "generate", "play", "practice", "deal", "crib")


@dataclass(frozen=True, kw_only=True)
class Exercise(Question):
    """What a lesson's step and a puzzle share: a question with an id, its prose, and the answer its author expects."""

    id: str
    say: ProseField | None = None
    hint: ProseField | None = None
    then: ProseField | None = None
    expect: Annotated[str, Shape(lambda node, key: flat_text(node, key, ", "), TEXT_OR_LIST)] | None = None


@dataclass(frozen=True, kw_only=True)
class Puzzle(Exercise):
    """One written puzzle of a puzzle file."""

    themes: tuple[str, ...] = ()
    level: Level | None = None
    """The level, for a kind that the coach judges. Other kinds work theirs out from the position."""
    retired: bool = False
    """Whether the puzzle is kept only for the lessons that use it, and is no longer offered on its own."""


@dataclass(frozen=True, kw_only=True)
class Drill(Located):
    """A step's ``generate``: how many new questions to ask, and of which kind and level."""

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
    """A step's ``play``: the record of a hand to play through, whose moves may carry the tutor's words."""

    moves: tuple[
        Annotated[Cue, Shape(_read_cue, {"anyOf": [{"type": "string"}, fields_of(_SpokenMove).schema]})], ...
    ] = ()
    begin_after: int = 0
    """How many of the moves are played already when the learner sits down."""
    only_script: bool = False
    """Whether the learner must play the scripted moves, with the step ending where the script does."""
    real: bool = False
    """Whether the nọc is uncounted and the chips are hidden, as at a real table."""
    move_cards: bool = False
    """Whether the learner makes each chuyển bài."""


@dataclass(frozen=True, kw_only=True)
class FreeHand:
    """A step's ``practice``: a hand that the learner plays freely against bots."""

    players: Annotated[int, number(2, 4)] = 4
    help: bool = True
    real: bool = False
    """Whether the hand is a test: the cards lie as at a real table, there is no help, and illegal tries cost stars."""


def _read_free_hand(node: Node, key: str) -> FreeHand:
    return FreeHand() if node.value == "1" or yes_or_no(str(node.value)) else load(FreeHand, node)


def _read_script(node: Node, key: str) -> Script:
    if isinstance(node.value, dict) and {"hand", "players"} <= node.value.keys():
        raise Unreadable(because("guided_needs_every_card"))
    return load(Script, node)


_FREE_HAND_SCHEMA = {"anyOf": [{"const": True}, fields_of(FreeHand).schema]}


@dataclass(frozen=True, kw_only=True)
class Step(Exercise):
    """One step of a lesson: text, a position to show, and at most one action, such as ``ask`` or ``play``."""

    show: Position | None = None
    use: str | None = None
    generate: Drill | None = None
    play: Annotated[Script, Shape(_read_script, fields_of(Script).schema, dump)] | None = None
    practice: Annotated[FreeHand, Shape(_read_free_hand, _FREE_HAND_SCHEMA)] | None = None
    deal: Annotated[int, number(2, 4)] | None = None
    """For how many players the learner deals."""
    crib: bool = False
    teaches: tuple[str, ...] = ()
    """The glossary's words that this step explains for the first time."""

    @property
    def actions(self) -> list[str]:
        """Those of the ``ACTIONS`` that this step has. More than one is a fault."""
        return [key for key in ACTIONS if getattr(self, key)]

    @property
    def earns_stars(self) -> bool:
        """Whether the step can be done well or badly: a question, or a test at the real table."""
        return bool(self.ask or self.use or self.generate or (self.practice and self.practice.real))

    @property
    def exercises(self) -> int:
        """How many exercises the step has: ``generate.count``, 0 if it only shows something, and otherwise 1."""
        return self.generate.count if self.generate else int(bool(self.actions) and not (self.crib or self.deal))


@dataclass(frozen=True, kw_only=True)
class Lesson(Located):
    """A lesson file. ``lesson`` is its id, and ``terms`` are glossary words."""

    phom: VersionField = FORMAT_VERSION
    lesson: str
    title: ProseField
    terms: tuple[str, ...] = ()
    learnt: ProseField | None = None
    """What to remember of the lesson, which is said at its end."""
    rules: HouseRules | None = None
    earlier_questions: tuple[str, ...] = ()
    """The ids of all the questions that an earlier version had, so that the stars earned on it stay."""
    steps: tuple[Step, ...]


@dataclass(frozen=True, kw_only=True)
class PuzzleFile(Located):
    """A file of written puzzles."""

    phom: VersionField = FORMAT_VERSION
    source: ProseField | None = None
    """Who made these puzzles."""
    rules: HouseRules | None = None
    puzzles: tuple[Puzzle, ...]


def json_schema() -> Schema:
    """The JSON Schema of lesson and puzzle files."""
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A phom lesson or puzzle file",
        "anyOf": [fields_of(Lesson).schema, fields_of(PuzzleFile).schema],
    }
