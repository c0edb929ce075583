"""The learner's settings, in a small YAML file of their own so that they outlive a reset."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from tutor.coach import BotName
from tutor.files.faults import BadFile
from tutor.files.storage import disk
from tutor.files.storage.locks import locked
from tutor.files.storage.places import home, set_aside
from tutor.files.yaml.reader import Node, as_node, to_yaml
from tutor.files.yaml.shapes import Shape, dump, fields_of, load, number, read_words
from tutor.files.yaml.values import FORMAT_VERSION, VersionField, read_versioned
from tutor.notation.choices import match
from tutor.notation.folding import excerpt, fold, nearest, tidy
from tutor.rules.errors import Unreadable, because
from tutor.rules.house import DEFAULT_RULES, HouseRules
from tutor.text.house import rule_words, value_text
from tutor.text.language import LANGUAGES, Language, language, language_named, speaking, t, template

HandOrder = Literal["grouped", "rank", "suit"]
_LONGEST_NAME = 60


def _read_name(node: Node, key: str) -> str:
    if len(name := " ".join(tidy(read_words(node, key)).split())) > _LONGEST_NAME:
        raise Unreadable(because("text_too_long", limit=_LONGEST_NAME))
    return name


@dataclass(frozen=True)
class Settings:
    """What the learner has chosen with ``phom config``."""

    phom: VersionField = FORMAT_VERSION
    language: Literal["vi", "en"] | None = None
    cards: Literal["boxes", "compact"] = "boxes"
    colours: Literal["two", "four", "none"] = "two"
    hand: HandOrder = "grouped"
    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    think_again: bool = True
    players: Annotated[int, number(2, 4)] = 4
    bots: BotName = "normal"
    name: Annotated[str, Shape(_read_name, {"type": ["string", "number"]})] = ""
    """What a teacher sees in an export."""
    rules: HouseRules = DEFAULT_RULES

    def flat(self) -> dict[str, object]:
        """Every setting by the name that ``phom config`` uses."""
        own = {key: value for key, value in vars(self).items() if key not in ("phom", "rules")}
        return own | self.rules.flat()

    def as_text(self) -> dict[str, str]:
        """Every setting's value as text that ``changed`` accepts. An unset language is given as the one in use."""
        texts = {key: value_text(language() if value is None else value) for key, value in self.flat().items()}
        return texts | {"name": self.name}

    def changed(self, key: str, value: str) -> "Settings":
        """These settings with one changed, as typed. Raises a ``PhomError`` for an unknown key or a wrong value."""
        key = setting_named(key)
        *parents, last = _path(key)
        data: dict[str, Any] = dump(self)
        branch = data
        for parent in parents:
            branch = branch.setdefault(parent, {})
        branch[last] = (language_named(value) or value) if key == "language" else _value_named(key, value)
        try:
            return load(Settings, as_node(data))
        except BadFile as error:  # The value is at fault, and there is no file to blame.
            details = {**error.reason.details, "key": setting_name(key)}
            details |= {"options": list(map(value_name, values_of(key)))} if values_of(key) else {}
            raise Unreadable(error.reason._replace(details=details)) from error


Change = Callable[[Settings], Settings]


def setting_named(text: str) -> str:
    """The key of a setting, from that key or from its name in either language."""
    key = fold(text).replace(" ", "_").removeprefix("rules.").replace("colors", "colours")
    known = Settings().flat()
    if key not in known:
        by_name = {fold(_name_in(tongue, each)): each for each in known for tongue in LANGUAGES}
        key = "language" if key == "lang" else by_name.get(fold(text), key)
    if key not in known:
        names = list(map(setting_name, known))
        guess = nearest(key, [*known, *names])
        raise Unreadable(because("misspelt_key" if guess else "unknown_key", key=excerpt(text), keys=guess or names))
    return key


def setting_name(key: str) -> str:
    """What a setting is called in the language in use. In English that is its key."""
    if language() == "en":
        return key
    return str(rule_words()[key].name) if key in rule_words() else t(f"cli.setting_name.{key}")


def setting_meaning(key: str) -> str:
    """What a setting does, in a few words."""
    return str(rule_words()[key].meaning) if key in rule_words() else t(f"cli.setting.{key}")


def value_name(value: str, key: str = "") -> str:
    return t(f"cli.setting_value.{value}") if value.isalpha() and key != "name" else value


def _name_in(tongue: Language, key: str) -> str:
    with speaking(tongue):
        return setting_name(key)


def _value_named(key: str, text: str) -> str:
    """The value that the text names in either language, or else the text itself."""
    values = values_of(key)
    place = match(text, [[template(f"cli.setting_value.{value}", each) for each in LANGUAGES] for value in values])
    return text if place is None else values[place]


def values_of(key: str) -> list[str]:
    """The values that a setting may take; none for a number."""
    schema = fields_of(Settings).schema
    for name in _path(key):
        schema = schema["properties"][name]
    return ["true", "false"] if schema.get("type") == "boolean" else list(schema.get("enum", []))


def _path(key: str) -> list[str]:
    return [key] if key in vars(Settings()) else ["rules", *key.split(".")]


def settings_file() -> Path:
    return home() / "settings.yaml"


def read_settings() -> Settings:
    """Reads the settings file, or gives the defaults if there is none. Raises ``BadFile`` if it cannot be read."""
    path = settings_file()
    if not os.path.exists(path):  # Path's raises when the folder is closed to us.
        return Settings()
    with disk.naming(path):
        return load(Settings, read_versioned(path))


def change_settings(change: Change) -> None:
    """Reads the settings file afresh, applies ``change`` and saves it, under a lock against other copies of phom.

    A file that cannot be read is kept aside, and one from a newer version is not touched.
    """
    path = settings_file()
    with disk.naming(path), locked(path):
        try:
            settings = read_settings()
        except BadFile as error:
            if error.reason.code == "newer_version":
                raise
            set_aside(path)
            settings = Settings()
        disk.write_text(path, to_yaml({"phom": FORMAT_VERSION, **dump(change(settings))}))
