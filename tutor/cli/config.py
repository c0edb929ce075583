"""``phom config``: the settings."""

from contextlib import suppress

from tutor.notation.folding import fold
from tutor.progress.settings import (
    change_settings,
    setting_meaning,
    setting_name,
    setting_named,
    settings_file,
    value_name,
)
from tutor.rules.errors import Unreadable
from tutor.session.blocks import Grid
from tutor.text.language import language, set_language, t
from tutor.ui.terminal import Terminal


def run(terminal: Terminal, key: str | None, value: str | None) -> None:
    """Lists the settings, shows one, or changes it."""
    if key is None:
        rows = (
            (setting_name(name), value_name(shown), setting_meaning(name), name * (setting_name(name) != name))
            for name, shown in terminal.settings.as_text().items()
        )
        terminal.show([Grid(tuple(rows))])
        terminal.say(t("cli.config.usage", path=str(settings_file())))
        return
    if value is None and "=" in key:
        key, value = key.split("=", 1)
    key, value = _parted(key, value)
    name, settings = setting_named(key), terminal.settings
    if value is not None:
        settings = settings.changed(name, value)
        set_language(settings.language if name == "language" and settings.language else language())
        change_settings(lambda saved: saved.changed(name, value))
    shown = settings.as_text()[name]
    # A script asks by the key, and is answered by the key.
    by_name = key.lower() != name and fold(key) == fold(setting_name(name))
    terminal.say(f"{setting_name(name)}: {value_name(shown)}" if by_name else f"{name}: {shown}")


def _parted(key: str, value: str | None) -> tuple[str, str | None]:
    """Splits the words into a setting's name and its value. In ``số người 3``, the name takes as many as it can."""
    words = [key, *(value or "").split()]
    for count in range(len(words), 1, -1):
        with suppress(Unreadable):
            setting_named(name := " ".join(words[:count]))
            return name, " ".join(words[count:]) or None
    return key, value
