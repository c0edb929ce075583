"""The commands and their flags. Each imports its work only when it runs, which keeps start-up short.

Their help is in ``text/catalog/cli.yaml``, under ``help``.
"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Context, Option

from tutor.cli.arguments import matching_files, one_file, with_home
from tutor.cli.usage import choice, several, whole, whole_argument
from tutor.coach import BOT_NAMES

if TYPE_CHECKING:
    from tutor.coach.engine.loader import Engine

app = typer.Typer(add_completion=False, invoke_without_command=True)

Json = Annotated[bool, Option("--json")]
Seed = Annotated[int | None, whole("--seed", -(2**63) + 1, 2**63 - 1)]
Rules = Annotated[str | None, Option("--rules", metavar="NAME")]
Save = Annotated[Path | None, Option("--save", metavar="FILE", callback=with_home)]
Records = Annotated[list[Path], Argument(metavar="RECORD...", callback=matching_files)]


def _engine() -> "Engine":
    """The coach's engine for this run. The command hands it on to whatever needs the coach."""
    from tutor.coach.engine.loader import Engine

    return Engine()


@app.callback()
def home(context: Context) -> None:
    if context.invoked_subcommand is None:
        from tutor.cli.sessions import run_session
        from tutor.session.home import menu

        run_session(context.obj, _engine(), lambda dialog: menu.home(dialog, context.obj.language_known))


@app.command()
def learn(
    context: Context,
    lesson: Annotated[str | None, Argument(metavar="[LESSON]")] = None,
    step: Annotated[str | None, Option(metavar="ID")] = None,
    listing: Annotated[bool, Option("--list")] = False,
    json: Json = False,
) -> None:
    if listing or json:
        from tutor.cli import lessons

        lessons.run(context.obj, json)
    else:
        from tutor.cli import studying

        studying.learn(context.obj, _engine(), lesson, step)


@app.command()
def puzzle(
    context: Context,
    file: Annotated[Path | None, Argument(metavar="[FILE]", callback=one_file)] = None,
    theme: Annotated[str | None, Option("--theme", metavar="THEME")] = None,
    due: Annotated[bool, Option("--due")] = False,
    count: Annotated[int | None, whole("--count", 1)] = None,
    seed: Seed = None,
) -> None:
    from tutor.cli import studying

    studying.puzzle(context.obj, _engine(), file, theme, due, count, seed)


@app.command()
def practice(
    context: Context,
    players: Annotated[int | None, whole("--players", 2, 4)] = None,
    bots: Annotated[str | None, several("--bots", BOT_NAMES)] = None,
    seed: Seed = None,
    hands: Annotated[int | None, whole("--hands", 1)] = None,
    save: Save = None,
    resume: Annotated[bool, Option("--resume")] = False,
    start: Annotated[Path | None, Option("--from", metavar="RECORD", callback=one_file)] = None,
    no_help: Annotated[bool, Option("--no-help")] = False,
    real: Annotated[bool, Option("--real")] = False,
    rules: Rules = None,
) -> None:
    from tutor.cli import playing
    from tutor.session.practice.starting import Request

    request = Request(players, bots, seed, hands, save, resume, help=not no_help, real=real)
    playing.practice(context.obj, _engine(), request, start, rules)


@app.command()
def review(
    context: Context,
    record: Annotated[Path | None, Argument(metavar="[RECORD]", callback=one_file)] = None,
    seat: Annotated[int | None, whole("--seat", 0)] = None,
) -> None:
    from tutor.cli import playing

    playing.review(context.obj, _engine(), record, seat)


@app.command()
def enter(
    context: Context,
    snapshot: Annotated[bool, Option("--snapshot")] = False,
    resume: Annotated[bool, Option("--resume")] = False,
    rules: Rules = None,
    save: Save = None,
) -> None:
    from tutor.cli import own_table

    own_table.enter(context.obj, _engine(), snapshot, resume, rules, save)


@app.command()
def pay(context: Context, rules: Rules = None) -> None:
    from tutor.cli import own_table

    own_table.pay(context.obj, _engine(), rules)


@app.command()
def hands(
    context: Context,
    number: Annotated[int | None, whole_argument("[N]", 1)] = None,
    listing: Annotated[bool, Option("--list")] = False,
    json: Json = False,
    save: Save = None,
) -> None:
    from tutor.cli import playing

    playing.hands(context.obj, _engine(), number, listing, json, save)


@app.command()
def rules(
    context: Context,
    name: Annotated[list[str] | None, Argument(metavar="[NAME]")] = None,
    ask: Annotated[bool, Option("--ask")] = False,
    listing: Annotated[bool, Option("--list")] = False,
    export_to: Annotated[Path | None, Option("--export", metavar="FILE", callback=with_home)] = None,
) -> None:
    from tutor.cli import own_table

    own_table.rules(context.obj, _engine(), " ".join(name or ()), ask, listing, export_to)


@app.command()
def glossary(
    context: Context,
    word: Annotated[list[str] | None, Argument(metavar="[WORD]")] = None,
    crib: Annotated[bool, Option("--crib")] = False,
) -> int:
    from tutor.cli import glossary

    return glossary.run(context.obj, " ".join(word or ()), crib)


@app.command()
def stats(
    context: Context,
    export: Annotated[Path | None, Argument(metavar="[EXPORT]", callback=one_file)] = None,
    json: Json = False,
) -> None:
    from tutor.cli import stats

    stats.run(context.obj, json, export)


@app.command()
def config(
    context: Context,
    key: Annotated[str | None, Argument(metavar="[KEY]")] = None,
    value: Annotated[list[str] | None, Argument(metavar="[VALUE]")] = None,
    export_to: Annotated[Path | None, Option("--export", metavar="FILE", callback=with_home)] = None,
    import_from: Annotated[Path | None, Option("--import", metavar="FILE", callback=one_file)] = None,
    reset: Annotated[bool, Option("--reset")] = False,
    yes: Annotated[bool, Option("--yes")] = False,
) -> int:
    if export_to or import_from or reset:
        from tutor.cli import transfer

        return transfer.run(context.obj, export_to, import_from, reset, yes)
    from tutor.cli import config

    config.run(context.obj, key, " ".join(value) if value else None)
    return 0


@app.command()
def analyze(
    context: Context,
    hand: Annotated[list[str] | None, Argument(metavar="[HAND]")] = None,
    eaten: Annotated[list[str] | None, Option(metavar="CARDS")] = None,
    offer: Annotated[list[str] | None, Option(metavar="CARD")] = None,
    table: Annotated[list[str] | None, Option(metavar="CARDS")] = None,
    file: Annotated[Path | None, Option("--file", metavar="FILE", callback=one_file)] = None,
    json: Json = False,
) -> int:
    from tutor.cli import analyze

    return analyze.run(context.obj, {"hand": hand, "eaten": eaten, "offer": offer, "table": table}, file, json)


@app.command()
def replay(context: Context, records: Records, json: Json = False) -> int:
    from tutor.cli import replay

    return replay.run(context.obj, records, json)


@app.command()
def hint(
    context: Context,
    records: Records,
    bot: Annotated[str | None, choice("--bot", BOT_NAMES)] = None,
    seed: Seed = None,
    samples: Annotated[int | None, whole("--samples", 1, 10_000_000)] = None,
    json: Json = False,
) -> int:
    from tutor.cli import hint

    return hint.run(context.obj, _engine(), records, bot or "coach", seed or 0, samples, json)


@app.command()
def new(
    context: Context,
    name: Annotated[str | None, Argument(metavar="[NAME]")] = None,
    start: Annotated[Path | None, Option("--from", metavar="RECORD", callback=one_file)] = None,
) -> None:
    from tutor.cli import new

    new.run(context.obj, name, start)


@app.command()
def check(
    context: Context,
    paths: Annotated[list[Path] | None, Argument(metavar="[PATH...]", callback=matching_files)] = None,
    answers: Annotated[bool, Option("--answers")] = False,
    schema: Annotated[bool, Option("--schema")] = False,
) -> int:
    from tutor.cli import check

    return check.print_schema() if schema else check.run(context.obj, _engine(), paths or [], answers)
