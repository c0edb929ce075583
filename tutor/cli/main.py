"""The entry point: the options that every command shares, and leaving without a traceback."""

import errno
import os
import signal
import sys
import threading
from contextlib import closing, suppress

import typer

from tutor.cli import usage
from tutor.cli.arguments import spare_negative_numbers
from tutor.cli.commands import command_named
from tutor.files.faults import BadFile
from tutor.files.storage.disk import os_reason
from tutor.notation.folding import excerpt
from tutor.progress.settings import Settings, read_settings
from tutor.rules.errors import PhomError, Unavailable, Unreadable, because
from tutor.text.language import LANGUAGES, error_text, language_named, sentence, set_language, t
from tutor.ui.streams import is_closed_pipe, set_up_streams
from tutor.ui.terminal import Terminal

WRONG_CALL, INTERRUPTED, PIPE_CLOSED = 2, 130, 141


def main() -> None:
    """Runs the command line of this process, and exits."""
    set_up_streams()
    # So that the terminal is restored and the store backed up, also when the window is closed.
    for ending in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        signal.signal(ending, signal.default_int_handler)
    try:
        status = run(sys.argv[1:])
        sys.stdout.flush()
    except (KeyboardInterrupt, typer.Abort):
        status = INTERRUPTED
    except OSError as error:
        # Python flushes standard output once more on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = PIPE_CLOSED if is_closed_pipe(error) else 1
        with suppress(OSError):
            if status != PIPE_CLOSED:
                why = because("output_closed") if error.errno == errno.EBADF else os_reason(error)
                print(sentence(why), file=sys.stderr)
    if any(thread.daemon for thread in threading.enumerate()):
        # The compiler may be at work, and can crash if Python shuts down round it. All is saved and flushed.
        os._exit(status)
    sys.exit(status)


def run(arguments: list[str]) -> int:
    """Runs one command line, and returns its exit status."""
    words, shared = _split_shared(arguments)
    terminal = Terminal("--plain" in shared, Settings())
    try:
        _set_up(terminal, shared.get("--lang"), for_scripts="--json" in words)
        helping = "--help" in shared or words[:1] == ["help"]
        first = next((word for word in words if not (helping and word == "help")), "-")
        name = None if first.startswith("-") else first
        if "--version" in shared:
            terminal.say(usage.version_text())
        elif helping:
            terminal.show(usage.help_page(name, name and command_named(name, terminal)))
        else:
            with closing(terminal):
                return _invoke(name, words, terminal)
    except PhomError as error:
        terminal.complain(error_text(error))
        return 1 if isinstance(error, BadFile | Unavailable) else WRONG_CALL
    return 0


def _invoke(name: str | None, words: list[str], terminal: Terminal) -> int:
    command = command_named(name, terminal)
    if name == "analyze":
        usage.check_stray_cards(words)
    try:
        with command.make_context("phom", spare_negative_numbers(words[bool(name) :])) as context:
            return command.invoke(context) or 0
    except typer.TyperException as error:
        raise usage.misuse(error, command, words) from error


def _split_shared(arguments: list[str]) -> tuple[list[str], dict[str, str]]:
    """Splits off the flags that any command takes, wherever they stand. ``--help`` is ours, as typer's is English."""
    words: list[str] = []
    shared: dict[str, str] = {}
    rest = iter(arguments)
    for word in rest:
        name, equals, value = word.partition("=")
        if word == "--":
            words += [word, *rest]
        elif name == "--lang":
            shared[name] = value if equals else next(rest, "")
        elif word in ("--plain", "--help", "--version", "-h"):
            shared["--help" if word == "-h" else word] = ""
        else:
            words.append(word)
    return words, shared


def _set_up(terminal: Terminal, asked: str | None, for_scripts: bool) -> None:
    fault = None
    if not for_scripts:
        try:
            terminal.settings = read_settings()
        except BadFile as error:
            fault = error
    chosen = language_named(asked or "") or language_named(os.getenv("PHOM_LANG", "")) or terminal.settings.language
    system = language_named(os.getenv("LC_ALL") or os.getenv("LC_MESSAGES") or os.getenv("LANG", ""))
    terminal.language_known = chosen is not None
    set_language(chosen or system or "en")
    if asked is not None and not language_named(asked):
        raise Unreadable(because("want_one_of", key="--lang", text=excerpt(asked), options=LANGUAGES))
    if fault:
        terminal.complain(t("cli.settings_ignored", fault=error_text(fault)))
