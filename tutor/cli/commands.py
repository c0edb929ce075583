"""Finds each command's code: a function named after the command, which takes the ``Terminal`` and then the flags.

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
    **dict.fromkeys(("today", "puzzle", "practice"), "training"),
    "review": "review",
    **dict.fromkeys(("enter", "pay", "hands", "rules"), "own_table"),
    **{name: name for name in ("playbook", "glossary", "stats", "config", "analyze", "replay", "hint")},
    **dict.fromkeys(("new", "check"), "teaching"),
}


def command_named(name: str | None, terminal: Terminal) -> Any:
    """Builds the typer command with this name; None gives the home screen. Raises ``Unreadable`` if it is unknown."""
    if name is not None and name not in MODULES:
        options = nearest(name, MODULES, 2) or [*MODULES]
        raise Unreadable(because("unknown_command", text=excerpt(name), options=options))
    function = getattr(import_module(f"tutor.cli.{MODULES[name] if name else 'training'}"), name or "home")
    app = typer.Typer(add_completion=False)
    app.command()(MethodType(function, terminal))
    return typer.main.get_command(app)
