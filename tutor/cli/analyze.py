"""``phom analyze``"""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from tutor.cli.reporting import report
from tutor.cli.usage import wrong_call
from tutor.files.faults import BadFile, Fault
from tutor.files.hands.positions import Holding, read_positions
from tutor.files.yaml.reader import Node, as_node
from tutor.files.yaml.shapes import load
from tutor.rules.analysis import Analysis, analyze
from tutor.rules.cards import spell
from tutor.rules.eating import why_no_eat
from tutor.rules.errors import Impossible, because
from tutor.session.blocks import Block, Grid
from tutor.session.felt import Felt, Group, Hand
from tutor.text.language import error_text, show, t
from tutor.text.phrases import capital, finish_text, joined, moves_text
from tutor.ui.terminal import Terminal


@dataclass(frozen=True)
class Analyzed:
    """A position and what was found in it."""

    holding: Holding
    found: Analysis

    def data(self) -> dict[str, object]:
        found = self.found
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

    def page(self) -> list[Block]:
        at, found = self.holding, self.found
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
            "offer": self._offer(),
        }
        hand = Hand((Group(tuple(sorted(at.hand))),), t("play.your_hand"), at.eaten, found.bound)
        return [Felt(hand=hand), Grid(tuple((t(f"cli.analyze.row.{key}"), text) for key, text in rows.items() if text))]

    def _offer(self) -> str | None:
        at, cas = self.holding, self.found.eat_with
        if at.offer is None or cas is None:
            return None
        if not cas:
            return show(why_no_eat(at.offer, at.hand, at.eaten))
        return joined(t("kinds.eat.with", card=at.offer, cas=cas), t("cli.analyze.xoay") if len(cas) > 1 else None)


def run(terminal: Terminal, typed: Mapping[str, object], file: Path | None, as_json: bool) -> int:
    """Analyzes the typed hand, or each position of a file."""
    if not (typed["hand"] or file) or (file and any(typed.values())):
        raise wrong_call(because("hand_or_file"), "phom analyze")
    try:
        nodes = read_positions(file) if file else [as_node(dict(typed))]
    except BadFile as error:
        terminal.complain(error_text(error))
        return 2

    def answer(node: Node | BadFile) -> Analyzed:
        if isinstance(node, BadFile):
            raise node
        try:
            at = load(Holding, node)
            return Analyzed(at, analyze(at.hand, at.eaten, at.offer, at.table))
        except (BadFile, Impossible) as error:
            faults = error.faults if isinstance(error, BadFile) else [Fault(error.reason, node.line)]
            raise BadFile(faults, str(file) if file else None) from error

    return report(terminal, nodes, answer, as_json)
