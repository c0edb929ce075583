"""Help and usage errors in the learner's language, from typer's own description of the commands."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

import typer

from tutor.cli.commands import MODULES
from tutor.notation.folding import excerpt, nearest
from tutor.rules.errors import Reason, Unreadable, because
from tutor.session.blocks import Block, Grid, Para
from tutor.text.language import t

_SHARED = {"--lang vi|en": "lang", "--plain": "plain", "--help": "help", "--version": "version"}


def version_text() -> str:
    from importlib.metadata import version

    return f"phom {version('phom-tutor')}"


def check_stray_cards(words: Sequence[str]) -> None:
    """Refuses ``analyze 9h --table 8s 9s 10s``, which would quietly put two of the table's cards in the hand."""
    places = [
        place
        for place in range(1, len(words))
        if not words[place].startswith("-") and words[place - 1] not in ("--eaten", "--offer", "--table", "--file")
    ]
    for earlier, later in pairwise(places):
        if later - earlier > 2:
            raise Unreadable(because("stray_cards", text=excerpt(words[later])))


def _metavar(parameter: Any) -> str:
    name: str = parameter.metavar or ""
    bare = name.strip("[].")
    return name.replace(bare, t(f"cli.metavar.{bare.lower()}")) if bare else ""


def help_page(name: str | None, command: Any) -> list[Block]:
    """The help for typer's command of this name, or with no name, for all."""
    shared = [(flag, t(f"cli.help.shared.{key}")) for flag, key in _SHARED.items()]
    if name is None:
        commands = tuple((each, t(f"cli.help.{each}.about")) for each in MODULES)
        return [Para(t("cli.help.about"), "strong"), Para(t("cli.help.usage")), Grid(commands), Grid(tuple(shared))]
    rows, arguments = [], []
    for parameter in command.params:
        is_option = parameter.opts[0].startswith("--")
        arguments += [] if is_option else [_metavar(parameter)]
        label = f"{parameter.opts[0]} {_metavar(parameter)}".strip() if is_option else _metavar(parameter).strip("[]")
        rows.append((label, t(f"cli.help.{name}.{parameter.name}")))
    usage = Para(" ".join(["phom", name, *arguments]), "strong")
    return [usage, Para(t(f"cli.help.{name}.about")), Grid((*rows, *shared[:2]))]


def wrong_call(why: Reason, command: str) -> Unreadable:
    """An error that ends by pointing to the command's help."""
    return Unreadable(because("wrong_call", why=why, command=command))


def refuse_clash(command: str, values: Mapping[str, object]) -> None:
    """Refuses a call that gives more than one of these flags."""
    if len(given := [flag for flag, value in values.items() if value]) > 1:
        raise wrong_call(because("options_clash", options=given), command)


def misuse(error: typer.TyperException, command: Any, words: Sequence[str]) -> Unreadable:
    """Translates one of typer's usage errors into one of ours."""
    flags = [
        *(each.opts[0] for each in command.params if each.opts[0].startswith("--")),
        *(flag.split()[0] for flag in _SHARED),
    ]
    option, parameter = getattr(error, "option_name", None), getattr(error, "param", None)
    sort = type(error).__name__
    if sort == "NoSuchOption":
        option = next((word for word in words if word.startswith(str(option))), option)  # "-seed" comes as "-s".
        guesses = nearest(str(option), flags, 2, likeness=0.75)
        why = because("misspelt_option" if guesses else "unknown_option", option=excerpt(str(option)), options=guesses)
    elif option:
        why = because("option_takes_none" if "does not take" in error.message else "option_needs_value", option=option)
    elif parameter:
        why = because("missing_argument" if sort == "MissingParameter" else "bad_argument", name=_metavar(parameter))
    else:
        why = because("extra_arguments", text=excerpt(error.message.partition("(s) (")[2].rstrip(")")))
    return wrong_call(why, f"phom {words[0]}" if words[0] in MODULES else "phom")
