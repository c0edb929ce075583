"""Named sets of house rules. Each is a small file, which can be passed on as it is."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import chain, count
from pathlib import Path

from tutor.files.faults import BadFile, Fault, bad_file
from tutor.files.storage import disk
from tutor.files.storage.locks import locked
from tutor.files.storage.places import home, is_yaml, set_aside, yaml_files
from tutor.files.yaml.diagnosis import DROPPED_WORDS
from tutor.files.yaml.reader import Node, as_node, to_yaml
from tutor.files.yaml.shapes import dump, load
from tutor.files.yaml.values import FORMAT_VERSION, VersionField, read_versioned
from tutor.notation.choices import Leeway, match
from tutor.notation.folding import excerpt, fold, tidy
from tutor.rules.errors import Reason, Unreadable, because
from tutor.rules.house import DEFAULT_RULES, HouseRules
from tutor.text.house import rule_words, value_text
from tutor.text.language import t
from tutor.text.phrases import capital

LONGEST_SET_NAME = 40
_COMMENT_COLUMN = 24
USUAL_WORDS = ("usual", "default", "the usual rules", "mac dinh", "thong thuong", "luat thong thuong")
"""What the default rules may be called. No set of the learner's has such a name."""


@dataclass(frozen=True, kw_only=True)
class RuleSet:
    """House rules under a name."""

    phom: VersionField = FORMAT_VERSION
    name: str = ""
    rules: HouseRules = DEFAULT_RULES


def rules_folder() -> Path:
    return home() / "rules"


def file_name(name: str) -> str:
    """The name for a set's file, in letters that every system takes."""
    return "-".join(["phom", *re.findall("[a-z0-9]+", fold(name))]) + ".yaml"


def set_name(text: str) -> str:
    """A typed name, tidied. Raises ``Unreadable`` if a set cannot be called that."""
    name = " ".join(tidy(text).split())
    if not 0 < len(name) <= LONGEST_SET_NAME or fold(name) in USUAL_WORDS:
        raise Unreadable(because("bad_set_name", text=excerpt(name), limit=LONGEST_SET_NAME))
    return name


def usual_set() -> RuleSet:
    """The default rules, as a set."""
    return RuleSet(name=capital(t("house.usual")))


def rule_set_in(node: Node, path: Path) -> RuleSet:
    """The set that a file's node holds, named for the file if it gives no name. Raises ``BadFile``."""
    if node.keys & {"steps", "puzzles", "moves", "hands", "hand"}:
        raise bad_file("not_a_rule_set")
    rule_set = load(RuleSet, node)
    name = " ".join((rule_set.name or tidy(path.stem)).split())[:LONGEST_SET_NAME]
    return replace(rule_set, name=f"{name} 2" if fold(name) in USUAL_WORDS else name)


def read_rule_set(path: Path, warn: Callable[[Reason], None] = lambda why: None) -> RuleSet:
    """Reads a rule set's file. Calls ``warn`` if YAML drops a part of its name, as after a “#”. Raises ``BadFile``."""
    slips: list[Fault] = []
    with disk.naming(path):
        found = rule_set_in(read_versioned(path, slips), path)
        if grave := [slip for slip in slips if slip.reason.code not in DROPPED_WORDS]:
            raise BadFile(grave)
    for slip in slips:
        warn(because("at_line", path=str(path), line=slip.line, why=slip.reason))
    return found


def write_rule_set(path: Path, rule_set: RuleSet) -> None:
    """Writes every rule out, the defaults too, with its meaning, so that the file can be read and changed by hand."""
    lines = [*to_yaml({"phom": FORMAT_VERSION, "name": rule_set.name}).splitlines(), "rules:"]
    flat = rule_set.rules.flat()
    for key in sorted(flat, key=lambda key: key.startswith("chips.")):
        words, (group, _, name) = rule_words()[key], key.rpartition(".")
        lines += ["  chips:"] if group and "  chips:" not in lines else []
        value = list(flat[key]) if isinstance(flat[key], tuple) else value_text(flat[key])
        overruled = [other for other in words.unless if flat[other]]
        meaning = t("house.overruled", key=overruled[0]) if overruled else words.meaning
        lines.append(f"{'    ' if group else '  '}{name}: {value}".ljust(_COMMENT_COLUMN) + f" # {meaning}")
    disk.write_text(path, "\n".join(lines) + "\n")


def export_rule_set(path: Path, rule_set: RuleSet) -> Path | None:
    """Writes a set to a file to share. If that holds another set, it is renamed first, and its new path returned.

    Raises ``BadFile`` if the file holds anything but a set of rules.
    """
    with disk.naming(path):
        try:
            there = read_rule_set(path) if os.path.isfile(path) and os.path.getsize(path) else None
        except BadFile as error:
            raise bad_file("file_exists") from error
        if there == rule_set_in(as_node(dump(rule_set)), path):
            return None  # It may have somebody's comments in it.
        kept = set_aside(path) if there else None
        write_rule_set(path, rule_set)
    return kept


class RuleSets:
    """The learner's sets, as they were on the disk when this was made or last saved to."""

    def __init__(self) -> None:
        self._load()

    def _load(self) -> None:
        self._paths: dict[RuleSet, Path] = {}
        self.faults: list[BadFile] = []
        """What is wrong with the files that were read. One bad file spoils no other."""
        for path in yaml_files(rules_folder()):
            try:
                found = read_rule_set(path, lambda why: self.faults.append(BadFile([Fault(why)])))
                self._paths[replace(found, name=self.free_name(found.name))] = path
            except BadFile as error:
                self.faults.append(error)

    @property
    def all(self) -> list[RuleSet]:
        return sorted(self._paths, key=lambda each: fold(each.name))

    def in_force(self, rules: HouseRules) -> RuleSet:
        """The default or saved set that has exactly these rules, or else an unsaved one named “Set one by one”."""
        found = (each for each in (usual_set(), *self.all) if each.rules == rules)
        return next(found, RuleSet(name=t("house.unnamed"), rules=rules))

    def named(self, name: str) -> RuleSet | None:
        """The set of this name. Diacritics may be left off, if only one set then fits."""
        place = match(name, [[each.name] for each in self.all])
        return None if place is None else self.all[place]

    def called(self, text: str) -> RuleSet:
        """The set that the text names, whole or by some of its words. Raises ``Unreadable`` if there is none."""
        if found := usual_set() if fold(text) in USUAL_WORDS else self.named(text):
            return found
        if (place := match(text, [[each.name, *each.name.split()] for each in self.all], Leeway.PART)) is not None:
            return self.all[place]
        options = [f"“{each.name}”" for each in (usual_set(), *self.all)]
        raise Unreadable(because("unknown_rule_set", text=excerpt(text), options=options))

    def find(self, text: str, warn: Callable[[Reason], None]) -> RuleSet:
        """The rule set that the text means: the text may be a set's name, or the path of a set's file."""
        path = Path(text if os.path.lexists(text) else os.path.expanduser(text))
        is_a_name = fold(text) in USUAL_WORDS or self.named(text)
        is_a_file = not is_a_name and (os.path.lexists(path) or is_yaml(path))
        return read_rule_set(path, warn) if is_a_file else self.called(text)

    def exactly(self, name: str) -> RuleSet | None:
        """The set with exactly this name, ignoring case."""
        return next((each for each in self._paths if each.name.casefold() == name.casefold()), None)

    def keep(self, rule_set: RuleSet) -> None:
        """Saves the set, in place of any that has its name."""
        earlier, stem = self.exactly(rule_set.name), Path(file_name(rule_set.name)).stem
        paths = (rules_folder() / f"{stem}{f'-{number}' * (number > 1)}.yaml" for number in count(1))
        path = self._paths[earlier] if earlier else next(each for each in paths if not os.path.lexists(each))
        with disk.naming(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_rule_set(path, rule_set)
        self._load()

    def keep_beside(self, rule_set: RuleSet) -> RuleSet:
        """Saves the set without replacing another. If a different set has its name, a number is added to it."""
        with disk.naming(rules_folder()), locked(rules_folder()):
            self._load()  # Another copy of phom may have saved one meanwhile.
            for each in self.all:
                names = (each.name.casefold(), re.sub(r" \d+$", "", each.name.casefold()))
                if each.rules == rule_set.rules and rule_set.name.casefold() in names:
                    return each
            self.keep(kept := replace(rule_set, name=self.free_name(rule_set.name)))
        return kept

    def free_name(self, name: str) -> str:
        """This name, with a number after it if a set has it already."""
        numbered = (f"{name[: LONGEST_SET_NAME - 4]} {number}" for number in count(2))
        return next(each for each in chain([name], numbered) if not self.exactly(each))

    def remove(self, rule_set: RuleSet) -> None:
        with disk.naming(self._paths[rule_set]):
            self._paths.pop(rule_set).unlink(missing_ok=True)
