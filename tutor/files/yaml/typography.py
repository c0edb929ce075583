"""Undoing a word processor's bullets and curly quotes in YAML, without changing any line numbers."""

import re

PROSE_KEYS = frozenset({"say", "then", "hint", "title", "source", "vi", "en"})
"""The keys whose values are sentences."""

_BULLETS = "•◦▪▫■●○·‣⁃∙–—−\uf0b7\uf0a7\uf02d"
_SIGNS = re.compile(f"[{_BULLETS}“”„‘’]|o\t")
_BULLET = re.compile(rf"^( *(?:- +)*)(?:[{_BULLETS}](?:[ \t]|(?=\w+:))|•|o\t)\t*")
_ENTRY = re.compile(r"(?P<lead> *(?:- +)*)(?:(?P<key>\w[\w -]*?) *:(?: +|$))?(?P<value>.*)")
_PAIR = r"""(?:[“”„](?P<double>[^“”„"]*)[“”"]|"(?P<half>[^“”„"\\]*)”|‘(?P<single>[^‘]*?)’(?!\w))"""
_WHOLE_VALUE = re.compile(rf"{_PAIR}(?P<comment>\s+#.*)?\s*")
_NESTED = re.compile(r"“((?:[^“”]|“[^“”]*”)*)”\s*")
_QUOTES_WITHIN = re.compile(r"[“„].*(?:: | #).*”\s*")
_STRAIGHT = r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'"""
_IN_BRACKETS = re.compile(
    rf"(?P<before>(?:^|[\[{{,:])\s*)(?:(?:{_STRAIGHT})(?=\s*(?:[,:\]}}]|$))|{_PAIR}(?=\s*(?:[,\]}}]|$)))"
)
# Progress hangs on these, so they stay exactly as they were written.
_ID_KEYS = ("id", "lesson")


def has_typography(text: str) -> bool:
    """Whether the text has a bullet, a long dash or a curly quote."""
    return bool(_SIGNS.search(text))


def as_typed(text: str) -> str:
    """The text with a dash for each bullet that starts an item, and straight quotes for curly ones round a value.

    Inside a sentence both stay as they are.
    """
    if not has_typography(text):
        return text
    lines: list[str] = []
    owner: int | None = None  # The column of the key whose value goes on in lines that are indented further.
    awaited: int | None = None  # The same, for a sentence that is to begin on the next line.
    in_brackets = False
    for line in text.split("\n"):
        indent = len(line) - len(line.lstrip(" "))
        if awaited is not None and indent > awaited and _BULLET.match(line):
            owner = awaited
        if not line.strip() or (owner is not None and indent > owner):
            lines.append(_IN_BRACKETS.sub(_in_brackets, line) if in_brackets else line)
            continue
        entry = _ENTRY.fullmatch(line := _BULLET.sub(r"\1- ", line))
        assert entry is not None
        key, value = (entry["key"] or "").lower(), entry["value"]
        column, empty = len(entry["lead"]) if key else indent, not value or value.startswith("#")
        owner, awaited = None if empty else column, column if empty and key in PROSE_KEYS else None
        in_brackets = value.startswith(("[", "{"))
        lines.append(line[: entry.start("value")] + (value if key in _ID_KEYS else _value(value)))
    return "\n".join(lines)


def _value(value: str) -> str:
    if value.startswith(("[", "{")):
        return _IN_BRACKETS.sub(_in_brackets, value)
    if pair := _WHOLE_VALUE.fullmatch(value):
        return _quoted(_inside(pair)) + (pair["comment"] or "")
    if nested := _NESTED.fullmatch(value):
        return _quoted(nested[1])
    return _quoted(value.strip()) if _QUOTES_WITHIN.fullmatch(value) else value


def _in_brackets(found: re.Match[str]) -> str:
    curly = any(found[name] is not None for name in ("double", "half", "single"))
    return found["before"] + _quoted(_inside(found)) if curly else found[0]


def _inside(pair: re.Match[str]) -> str:
    return pair["double"] or pair["half"] or pair["single"] or ""


def _quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
