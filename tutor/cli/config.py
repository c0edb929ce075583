"""``phom config``: the settings."""

from contextlib import suppress

from tutor.files.faults import BadFile
from tutor.notation.folding import fold
from tutor.progress.settings import (
    change_settings,
    setting_meaning,
    setting_name,
    setting_named,
    settings_file,
    value_name,
    values_of,
)
from tutor.rules.errors import Unreadable
from tutor.session.blocks import Grid
from tutor.text.house import rule_words, value_text
from tutor.text.language import language, set_language, t
from tutor.ui.terminal import Terminal


def _values(terminal: Terminal) -> dict[str, str]:
    values = terminal.settings.flat() | {"language": terminal.settings.language or language()}
    return {key: value_text(value) for key, value in values.items()}


def _worded(key: str, value: str) -> str:
    return value_name(value) if values_of(key) else value


def change(terminal: Terminal, key: str, value: str) -> None:
    """Changes a setting, for this run and on the disk."""
    try:
        terminal.settings = terminal.settings.changed(key, value)
    except BadFile as error:  # The value is at fault, and there is no file to blame.
        details = {**error.reason.details, "key": setting_name(name := setting_named(key))}
        details |= {"options": list(map(value_name, values_of(name)))} if values_of(name) else {}
        raise Unreadable(error.reason._replace(details=details)) from error
    if setting_named(key) == "language" and terminal.settings.language:
        set_language(terminal.settings.language)
    change_settings(lambda settings: settings.changed(key, value))


def run(terminal: Terminal, key: str | None, value: str | None) -> int:
    """Lists the settings, shows one, or changes it."""
    if key is None:
        rows = tuple(
            (
                setting_name(name),
                _worded(name, shown),
                setting_meaning(name),
                name if setting_name(name) != name else "",
            )
            for name, shown in _values(terminal).items()
        )
        terminal.show([Grid(rows)])
        terminal.say(t("cli.config.usage", path=str(settings_file())))
        return 0
    if value is None and "=" in key:
        key, value = key.split("=", 1)
    key, value = _parted(key, value)
    if value is not None:
        change(terminal, key, value)
    name = setting_named(key)
    shown = _values(terminal)[name]
    # A script asks by the key, and is answered by the key.
    by_name = key.lower() != name and fold(key) == fold(setting_name(name))
    terminal.say(f"{setting_name(name)}: {_worded(name, shown)}" if by_name else f"{name}: {shown}")
    return 0


def _parted(key: str, value: str | None) -> tuple[str, str | None]:
    """A name of several words needs no quotes: in ``số người 3``, the name takes as many words as it can."""
    words = [key, *(value or "").split()]
    for count in range(len(words), 1, -1):
        with suppress(Unreadable):
            setting_named(name := " ".join(words[:count]))
            return name, " ".join(words[count:]) or None
    return key, value


def _entry(key: str, value: str) -> str:
    """A setting in the menu. Only a yes or a no needs its meaning beside it."""
    entry = f"{setting_name(key)}: {value_name(value)}"
    return f"{entry} · {setting_meaning(key)}" if value in ("true", "false") else entry


def edit(terminal: Terminal) -> None:
    """Offers the settings that are a choice of words, as a menu. The house rules have a menu of their own."""
    from tutor.cli.sessions import named, select

    while not terminal.closed:
        values = {key: value for key, value in _values(terminal).items() if values_of(key) and key not in rule_words()}
        buttons = [named(key, _entry(key, value)) for key, value in values.items()]
        key = select(terminal, t("cli.menu.settings"), [named("back", t("ui.menu.back")), *buttons])
        if key is None or key == "back":
            return
        choices = values_of(key)
        question = f"{setting_name(key)}: {setting_meaning(key)}"
        if value := select(
            terminal, question, [named(each, value_name(each)) for each in choices], choices.index(values[key])
        ):
            change(terminal, key, value)
