"""The commands. Each is the function of its name, whose parameters after the first are its flags.

Only the module of the command that runs is imported, which keeps start-up short. The help is in
``text/catalog/cli.yaml``.
"""

from importlib import import_module
from types import MethodType
from typing import Any

import typer

from tutor.notation.folding import excerpt, nearest
from tutor.rules.errors import Unreadable, because
from tutor.ui.terminal import Terminal

MODULES = {
    "learn": "learn",
    **dict.fromkeys(("puzzle", "practice", "review"), "training"),
    **dict.fromkeys(("enter", "pay", "hands", "rules"), "own_table"),
    **{name: name for name in ("glossary", "stats", "config", "analyze", "replay", "hint")},
    **dict.fromkeys(("new", "check"), "teaching"),
}


def command_named(name: str | None, terminal: Terminal) -> Any:
    """Typer's command of this name, or with none, home's. Raises ``Unreadable`` for an unknown name."""
    if name is not None and name not in MODULES:
        raise Unreadable(
            because("unknown_command", text=excerpt(name), options=nearest(name, MODULES, 2) or [*MODULES])
        )
    function = getattr(import_module(f"tutor.cli.{MODULES[name] if name else 'training'}"), name or "home")
    app = typer.Typer(add_completion=False)
    app.command()(MethodType(function, terminal))
    return typer.main.get_command(app)
