"""Named sets of house rules. Each is a small file, which can be passed on as it is."""

import re
from dataclasses import dataclass, replace
from itertools import chain, count
from pathlib import Path

from tutor.files.faults import BadFile, bad_file
from tutor.files.storage import disk
from tutor.files.storage.places import home, unused_name, yaml_files
from tutor.files.yaml.reader import read_yaml, to_yaml
from tutor.files.yaml.shapes import load
from tutor.files.yaml.values import FORMAT_VERSION, VersionField, check_version
from tutor.notation.folding import excerpt, fold, tidy
from tutor.notation.name_reader import seat_called
from tutor.rules.errors import Unreadable, because
from tutor.rules.house import DEFAULT_RULES, HouseRules
from tutor.text.house import rule_words, value_text
from tutor.text.language import t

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


def read_rule_set(path: Path) -> RuleSet:
    """The set in a file, named for the file if it gives no name. Raises ``BadFile``."""
    with disk.naming(path):
        check_version(node := read_yaml(path))
        keys = set(node.value) if isinstance(node.value, dict) else set()
        if keys & {"steps", "puzzles", "moves", "hands", "hand"}:
            raise bad_file("not_a_rule_set")
        rule_set = load(RuleSet, node)
        name = " ".join((rule_set.name or tidy(path.stem)).split())[:LONGEST_SET_NAME]
        return replace(rule_set, name=f"{name} 2" if fold(name) in USUAL_WORDS else name)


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


def export_rule_set(path: Path, rule_set: RuleSet) -> None:
    """Writes a set to pass on. It replaces an earlier file of the same set, and no other."""
    with disk.naming(path):
        if path.is_file() and path.stat().st_size:
            try:
                same = read_rule_set(path).name == rule_set.name
            except BadFile:
                same = False
            if not same:
                raise bad_file("file_exists")
        write_rule_set(path, rule_set)


class RuleSets:
    """The learner's sets, as they were on the disk when this was made."""

    def __init__(self) -> None:
        self._paths: dict[RuleSet, Path] = {}
        self.broken: list[BadFile] = []
        """The errors of the files that cannot be read, which spoil no others."""
        for path in yaml_files(rules_folder()):
            try:
                self._paths[read_rule_set(path)] = path
            except BadFile as error:
                self.broken.append(error)

    @property
    def all(self) -> list[RuleSet]:
        return sorted(self._paths, key=lambda each: fold(each.name))

    def named(self, name: str) -> RuleSet | None:
        """The set of this name. Marks may be left off where that leaves only one."""
        place = seat_called(" ".join(name.split()), [each.name for each in self.all])
        return None if place is None else self.all[place]

    def called(self, text: str) -> RuleSet | None:
        """The set of this name, or else the only one whose name has these words in it."""
        within = [each for each in self.all if f" {fold(text)} " in f" {fold(each.name)} "]
        return self.named(text) or (within[0] if len(within) == 1 else None)

    def exactly(self, name: str) -> RuleSet | None:
        """The set of this very name, but for the case of its letters."""
        return next((each for each in self.all if each.name.casefold() == name.casefold()), None)

    def keep(self, rule_set: RuleSet) -> None:
        """Saves the set, in place of any that has its name."""
        earlier = self.exactly(rule_set.name)
        path = rules_folder() / file_name(rule_set.name)
        with disk.naming(path):
            path = self._paths[earlier] if earlier else unused_name(path, "other") if path.exists() else path
            path.parent.mkdir(parents=True, exist_ok=True)
            write_rule_set(path, rule_set)
        self._paths = {each: at for each, at in self._paths.items() if each != earlier} | {rule_set: path}

    def keep_beside(self, rule_set: RuleSet) -> RuleSet:
        """Saves the set without replacing another: where its name has other rules already, it gets a number."""
        for each in self.all:
            if each.rules == rule_set.rules and re.sub(r" \d+$", "", each.name.casefold()) == rule_set.name.casefold():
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
