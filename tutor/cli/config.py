"""``phom config``: the settings, and exporting, importing and resetting."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tutor.cli.arguments import ExportTo, one_file
from tutor.cli.sessions import confirm
from tutor.cli.usage import refuse_clash, wrong_call
from tutor.notation.choices import NO, YES
from tutor.notation.folding import fold
from tutor.progress import transfer
from tutor.progress.settings import (
    change_settings,
    setting_meaning,
    setting_name,
    setting_named,
    settings_file,
    value_name,
)
from tutor.progress.store.export import read_export
from tutor.rules.errors import Unreadable, because
from tutor.session.blocks import Grid
from tutor.session.controls import Button, Choose
from tutor.text.language import language, set_language, t
from tutor.text.phrases import joined
from tutor.ui.terminal import Terminal


def config(
    terminal: Terminal,
    key: Annotated[str | None, Argument(metavar="[KEY]")] = None,
    value: Annotated[list[str] | None, Argument(metavar="[VALUE]")] = None,
    export_to: ExportTo = None,
    import_from: Annotated[Path | None, Option("--import", metavar="FILE", callback=one_file)] = None,
    reset: Annotated[bool, Option("--reset")] = False,
    yes: Annotated[bool, Option("--yes")] = False,
    lesson: Annotated[str | None, Option("--lesson", metavar="LESSON")] = None,
) -> int:
    if lesson is not None:
        refuse_clash("phom config", {"--lesson": True, "--reset" if reset else "--import": reset or import_from})
        _export_lesson(terminal, lesson, export_to)
        return 0
    if export_to or import_from or reset:
        return _transfer(terminal, export_to, import_from, reset, yes)
    _setting(terminal, key, " ".join(value) if value else None)
    return 0


def _export_lesson(terminal: Terminal, name: str, path: Path | None) -> None:
    from tutor.cli.learn import file_named
    from tutor.course.index import apart_from_shipped, entry_for
    from tutor.course.reading import read_lesson
    from tutor.progress.learner import Learner
    from tutor.progress.pupils import export_lesson

    if path is None:
        raise wrong_call(because("lesson_needs_export"), "phom config")
    lesson = apart_from_shipped(entry_for(read_lesson(file), file)).id if (file := file_named(name)) else name
    terminal.tell(export_lesson(Learner(terminal.store), lesson, terminal.settings.name, path))
    terminal.say(t("pages.results_written", path=str(path)))


def _transfer(terminal: Terminal, export_to: Path | None, import_from: Path | None, reset: bool, agreed: bool) -> int:
    refuse_clash("phom config", {"--import": import_from, "--reset": reset})
    store, source = terminal.store, read_export(import_from) if import_from else None
    if export_to:
        terminal.tell(transfer.export(store, export_to))
        terminal.say(t("cli.transfer.exported", path=str(export_to)))
    if source or reset:
        transfer.require_file(store)
        terminal.tell(store.notices)
        question = t("cli.transfer.reset" if reset else "cli.transfer.replace")
        buttons = Button(t("cli.transfer.keep"), False, NO), Button(t("cli.transfer.go_ahead"), True, YES)
        at_stake = reset or transfer.holds_progress(store)
        if at_stake and not agreed and not confirm(terminal, question, Choose(buttons, listed=True)):
            terminal.say(t("cli.transfer.unchanged"))
            return 1
        copy = transfer.replace_progress(store, source.db if source else None)
        terminal.tell(list(transfer.bring_in_files(source.files if source else {})))
        done = t("cli.transfer.was_reset" if reset else "cli.transfer.imported")
        terminal.say(joined(done, t("cli.transfer.copy", path=str(copy)) if copy else None))
    return 0


def _setting(terminal: Terminal, key: str | None, value: str | None) -> None:
    """Lists the settings, shows one, or changes it."""
    if key is None:
        rows = (
            (setting_name(name), value_name(shown, name), setting_meaning(name), name * (setting_name(name) != name))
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
    terminal.say(f"{setting_name(name)}: {value_name(shown, name)}" if by_name else f"{name}: {shown}")


def _parted(key: str, value: str | None) -> tuple[str, str | None]:
    """Splits the words into the longest setting name that they start with, and a value: ``số người`` and ``3``."""
    words = [key, *(value or "").split()]
    for count in range(len(words), 1, -1):
        with suppress(Unreadable):
            setting_named(name := " ".join(words[:count]))
            return name, " ".join(words[count:]) or None
    return key, value
