"""Each public class has one meaning, and says what it is."""

import ast
from collections import Counter

from support import ROOT

CLASSES = [
    node
    for path in (ROOT / "tutor").rglob("*.py")
    for node in ast.parse(path.read_text(encoding="utf-8")).body
    if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
]


def test_no_two_public_classes_share_a_name():
    assert [name for name, count in Counter(node.name for node in CLASSES).items() if count > 1] == []


def test_every_public_class_opens_with_a_sentence():
    assert len(CLASSES) > 100 and [node.name for node in CLASSES if not ast.get_docstring(node)] == []
