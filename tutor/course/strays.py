"""Finds files in a teacher's folder that look like lessons but are not read, such as ``lesson.yaml.txt``."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tutor.files.faults import BadFile, Fault
from tutor.files.storage.disk import read_text
from tutor.files.storage.places import files_in, is_yaml
from tutor.rules.errors import because

_DOCUMENTS = (".doc", ".docx", ".odt", ".rtf")
_CONTENT = re.compile(r"^(steps|puzzles) *:", re.MULTILINE | re.IGNORECASE)


def strays(folder: Path) -> Iterator[BadFile]:
    """Yields an error for each misnamed lesson file, unless a YAML file of the same name lies beside it."""
    files = files_in(folder)
    present = set(files)
    for path in files:
        stem = path.with_suffix("")
        meant = stem if is_yaml(stem) else stem.with_name(f"{stem.name}.yaml")
        if meant in present:
            continue
        if path.suffix.lower() in _DOCUMENTS:
            yield BadFile([Fault(because("file_from_word"))], str(path))
        elif path.suffix.lower() in (".txt", "") and (is_yaml(stem) or _holds_content(path)):
            yield BadFile([Fault(because("file_misnamed", name=meant.name))], str(path))


def _holds_content(path: Path) -> bool:
    with suppress(BadFile):
        return path.is_file() and bool(_CONTENT.search(read_text(path)))
    return False
