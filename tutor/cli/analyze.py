"""``phom analyze``"""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tutor.cli.arguments import Json, one_file
from tutor.cli.reporting import Shown, report
from tutor.cli.usage import wrong_call
from tutor.files.faults import BadFile, Fault
from tutor.files.hands.positions import Holding, read_positions
from tutor.files.yaml.reader import Node, as_node
from tutor.files.yaml.shapes import load
from tutor.rules import analysis
from tutor.rules.cards import Cards, spell
from tutor.rules.eating import why_no_eat
from tutor.rules.errors import Impossible, because
from tutor.session.blocks import Block, Grid
from tutor.session.felt import Felt, Group, Hand
from tutor.text.language import error_text, show, t
from tutor.text.phrases import capital, finish_text, joined, moves_text
from tutor.ui.terminal import Terminal


def analyze(
    terminal: Terminal,
    hand: Annotated[list[str] | None, Argument(metavar="[HAND]")] = None,
    eaten: Annotated[list[str] | None, Option(metavar="CARDS")] = None,
    offer: Annotated[list[str] | None, Option(metavar="CARD")] = None,
    table: Annotated[list[str] | None, Option(metavar="CARDS")] = None,
    file: Annotated[Path | None, Option("--file", metavar="FILE", callback=one_file)] = None,
    json: Json = False,
) -> int:
    typed = {"hand": hand, "eaten": eaten, "offer": offer, "table": table}
    if not (hand or file) or (file and any(typed.values())):
        raise wrong_call(because("hand_or_file"), "phom analyze")
    try:
        nodes = read_positions(file) if file else [as_node(typed)]
    except BadFile as error:
        terminal.complain(error_text(error))
        return 2

    def answer(node: Node | BadFile) -> Shown:
        if isinstance(node, BadFile):
            raise node
        try:
            at = load(Holding, node)
            found = analysis.analyze(at.hand, at.eaten, at.offer, at.table)
        except (BadFile, Impossible) as error:
            faults = error.faults if isinstance(error, BadFile) else [Fault(error.reason, node.line)]
            raise BadFile(faults, str(file) if file else None) from error
        return _data(found) if json else _page(at, found)

    return report(terminal, nodes, answer, json)


def _data(found: analysis.Analysis) -> dict[str, object]:
    data: dict[str, object] = {
        "melds": list(map(spell, found.melds)),
        "ca": list(map(spell, found.ca)),
        "bound": spell(found.bound),
        "mom": found.mom,
        "u_khan": found.u_khan,
        "points": found.kept.points,
    }
    if found.finish:
        data |= {"points_after_discard": found.finish.points_after_discard, "u": found.finish.u}
    if found.eat_with is not None:
        data |= {"eat_with": list(map(spell, found.eat_with)), "xoay": len(found.eat_with) > 1}
    return data


def _page(at: Holding, found: analysis.Analysis) -> list[Block]:
    placed = capital(moves_text(found.kept.placings, at.table))
    rows = {
        "table": at.table and show(at.table),
        "melds": show(found.melds) if found.melds else t("cli.analyze.mom"),
        "ca": t("cli.analyze.u_khan") if found.u_khan else show(found.ca),
        "bound": at.eaten and show(found.bound),
        "points": joined(
            f"{found.kept.points}.", placed and placed + ".", t("coach.facts.left", cards=found.kept.left)
        ),
        "finish": found.finish and finish_text(found.finish, at.table),
        "offer": _offer(at, found.eat_with),
    }
    hand = Hand((Group(tuple(sorted(at.hand))),), t("play.your_hand"), at.eaten, found.bound)
    return [Felt(hand=hand), Grid(tuple((t(f"cli.analyze.row.{key}"), text) for key, text in rows.items() if text))]


def _offer(at: Holding, cas: Sequence[Cards] | None) -> str | None:
    if at.offer is None or cas is None:
        return None
    if not cas:
        return show(why_no_eat(at.offer, at.hand, at.eaten))
    return joined(t("kinds.eat.with", card=at.offer, cas=cas), t("cli.analyze.xoay") if len(cas) > 1 else None)
