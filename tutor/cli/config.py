"""``phom config``: the settings."""

from tutor.files.faults import BadFile
from tutor.progress.settings import change_setting, setting_named, settings_file, values_of
from tutor.rules.errors import Unreadable
from tutor.session.screen import Grid, Option
from tutor.text.language import language, set_language, t
from tutor.ui.terminal import Terminal


def _values(terminal: Terminal) -> dict[str, str]:
    values = terminal.settings.flat() | {"language": terminal.settings.language or language()}
    return {
        key: " ".join(map(str, value)) if isinstance(value, tuple) else str(value).lower()
        for key, value in values.items()
    }


def _meaning(key: str) -> str:
    return t(f"cli.setting.{key.replace('.', '_')}")


def change(terminal: Terminal, key: str, value: str) -> None:
    try:
        terminal.settings = terminal.settings.changed(key, value)
    except BadFile as error:  # The value is at fault, and there is no file to blame.
        raise Unreadable(error.reason) from error
    if setting_named(key) == "language" and terminal.settings.language:
        set_language(terminal.settings.language)
    change_setting(key, value)


def run(terminal: Terminal, key: str | None, value: str | None) -> int:
    if key is None:
        rows = tuple((name, shown, _meaning(name)) for name, shown in _values(terminal).items())
        terminal.show([Grid(rows)])
        terminal.say(t("cli.config.usage", path=str(settings_file())))
        return 0
    if value is None and "=" in key:
        key, value = key.split("=", 1)
    if value is not None:
        change(terminal, key, value)
    name = setting_named(key)
    terminal.say(f"{name}: {_values(terminal)[name]}")
    return 0


def edit(terminal: Terminal) -> None:
    """The settings that are a choice of words, as a menu."""
    from tutor.cli.sessions import select

    while not terminal.closed:
        values = {key: value for key, value in _values(terminal).items() if values_of(key)}
        options = [Option(key, f"{key}: {value} · {_meaning(key)}") for key, value in values.items()]
        key = select(terminal, t("cli.menu.settings"), [Option("back", t("ui.menu.back")), *options])
        if key is None or key == "back":
            return
        choices = values_of(key)
        if value := select(
            terminal, _meaning(key), [Option(each, each) for each in choices], choices.index(values[key])
        ):
            change(terminal, key, value)
