"""``phom config --export``, ``--import`` and ``--reset``."""

from pathlib import Path

from tutor.cli.sessions import select
from tutor.cli.usage import wrong_call
from tutor.progress import transfer
from tutor.progress.store import Store, saved_store
from tutor.rules.errors import because
from tutor.session.controls import Button
from tutor.session.dialog import NO_WORDS, YES_WORDS
from tutor.text.language import t
from tutor.ui.terminal import Terminal


def run(terminal: Terminal, export_to: Path | None, import_from: Path | None, reset: bool, agreed: bool) -> int:
    """Exports, imports or resets the progress."""
    if import_from and reset:
        raise wrong_call(because("options_clash", options=["--import", "--reset"]), "phom config")
    store = saved_store(terminal.warn)
    try:
        return _transfer(terminal, store, export_to, import_from, reset, agreed)
    finally:
        terminal.tell(store.notices)


def _transfer(
    terminal: Terminal, store: Store, export_to: Path | None, import_from: Path | None, reset: bool, agreed: bool
) -> int:
    source = transfer.read_export(import_from) if import_from else None
    if export_to:
        if kept := transfer.export(store, export_to):
            terminal.complain(t("cli.transfer.earlier_kept", path=str(kept)))
        terminal.say(t("cli.transfer.exported", path=str(export_to)))
    if source or reset:
        transfer.require_file(store)
        terminal.tell(store.notices)
        at_stake = reset or transfer.holds_progress(store)
        options = [Button(t("cli.transfer.keep"), False, NO_WORDS), Button(t("cli.transfer.go_ahead"), True, YES_WORDS)]
        if (
            at_stake
            and not agreed
            and not select(terminal, t("cli.transfer.reset" if reset else "cli.transfer.replace"), options)
        ):
            terminal.say(t("cli.transfer.unchanged"))
            return 1
        backup = transfer.replace_all(store, source)
        terminal.say(t("cli.transfer.was_reset" if reset else "cli.transfer.imported", path=str(backup)))
    return 0
