"""Recognising common mistakes in hand-written YAML: syntax errors, and text that YAML would silently drop."""

import re
from collections.abc import Sequence

import yaml

from tutor.files.faults import BadFile, Fault, bad_file
from tutor.notation.folding import excerpt
from tutor.rules.errors import because

DEEPEST_NESTING = 20
DROPPED_WORDS = ("yaml_comment", "yaml_sign")
"""The codes of slips that may have been meant. They do not keep a file from being used."""

_WANTS_A_RECORD = re.compile(r"^( *(?:- +)?)(record|play): *\n(?:\s*\n)?( *)(\w+):", re.MULTILINE | re.IGNORECASE)
_RECORD_KEYS = ("phom", "hands", "stock", "learner", "bots", "seed", "names", "moves")


def refuse_pasted_record(text: str) -> None:
    """Raises ``BadFile`` if a hand's record was pasted under a key without being indented."""
    for found in _WANTS_A_RECORD.finditer(text):
        if len(found[3]) <= len(found[1]) and found[4].lower() in _RECORD_KEYS:
            line = text.count("\n", 0, found.start(3)) + 1
            raise bad_file("record_not_indented", line, key=found[2], spaces=len(found[1]) + 2 - len(found[3]))


def dropped_words(key: str, column: int, value: yaml.ScalarEvent, lines: Sequence[str]) -> Fault | None:
    """Returns a fault if YAML has dropped part of an unquoted sentence, taking it for a comment or a tag.

    ``column`` is the key's indent. A “# ” after two spaces, or on its own line, is a real comment and no fault.
    """
    assert value.start_mark is not None and value.end_mark is not None
    row = min(value.end_mark.line, len(lines) - 1)
    if value.tag and not value.tag.startswith("tag:"):
        return Fault(because("yaml_sign", text=excerpt(value.tag)), value.start_mark.line + 1)
    rest, below = lines[row][value.end_mark.column :], "".join(lines[row + 1 : row + 2])
    if re.match(r" +#\d", rest) and key not in ("name", "names"):
        return Fault(because("yaml_hash", key=key, text=excerpt(rest)), row + 1)
    if re.match(r" #.*\w| +#\S", rest):
        return Fault(because("yaml_comment", key=key, text=excerpt(rest)), row + 1)
    if re.match(rf" {{{column + 1},}}#\w", below):
        return Fault(because("yaml_comment", key=key, text=excerpt(below)), row + 2)
    return None


def syntax_fault(error: yaml.YAMLError, lines: list[str]) -> BadFile:
    """Turns a YAML parser error into a ``BadFile`` that names the likeliest mistake, such as a tab, and its line."""
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        return bad_file("yaml_syntax")
    number = min(mark.line, len(lines) - 1)
    problem, context = str(getattr(error, "problem", "")), str(getattr(error, "context", ""))
    if re.match(r"[ -]*\t", lines[number]) or "tab character" in problem:
        return bad_file("yaml_tab", number + 1)
    if "nesting" in problem:
        return bad_file("yaml_too_deep", number + 1, limit=DEEPEST_NESTING)
    opening = getattr(error, "context_mark", None)
    if opening and ("quoted" in context or "flow" in context):
        return bad_file("yaml_unclosed", min(opening.line, number) + 1)
    # The parser often trips only on the line after the slip.
    number = min(opening.line, number) if opening and "simple key" in context else number
    for near in (number, max(number - 1, 0)):
        if re.match(r" *(-\w+:|(- )?\w+:[^\s:])", lines[near]):
            return bad_file("yaml_space", near + 1)
    if "mapping values" in problem:
        plain_item = re.fullmatch(r" *- +([^:]+)", lines[max(number - 1, 0)])
        if plain_item and re.match(r" *say:", lines[number]):
            return bad_file("say_needs_move", number, move=excerpt(plain_item[1]))
        return bad_file("yaml_colon", number + 1)
    return bad_file("yaml_syntax", number + 1)
