"""``phom config --export``, ``--import`` and ``--reset``."""

from pathlib import Path

from tutor.cli.sessions import confirm
from tutor.cli.usage import refuse_clash
from tutor.notation.choices import NO, YES
from tutor.progress import transfer
from tutor.progress.store.export import read_export
from tutor.session.controls import Button, Choose
from tutor.text.language import t
from tutor.text.phrases import joined
from tutor.ui.terminal import Terminal


def run(terminal: Terminal, export_to: Path | None, import_from: Path | None, reset: bool, agreed: bool) -> int:
    """Exports, imports or resets the progress."""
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
