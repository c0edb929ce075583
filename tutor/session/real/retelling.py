"""A move as people retell it, made plain: "mẹ đánh K rô", "không ăn", "móm, đánh Q cơ"."""

import re
from collections.abc import Sequence

from tutor.notation.card_words import RANKS
from tutor.notation.folding import fold
from tutor.notation.move_reader import starts_with_verb
from tutor.notation.name_reader import OWN_WORDS, who_did
from tutor.rules.clock import Phase
from tutor.rules.errors import Impossible, because
from tutor.rules.seen_game import SeenGame

_ATE = re.compile(r"c[oó] (?=[aă]n\b)", re.IGNORECASE)
_DID_NOT_EAT = re.compile(r"(?:kh[oô]ng|ko|k) [aă]n\b|(?:no|did ?n[o'’]t) eat\b", re.IGNORECASE)
_NO_MELD = re.compile(r"(?:b[iị] )?(?:m[oó]m|ch[aá]y)\b[,;\s]*", re.IGNORECASE)


def plainly(line: str, game: SeenGame, names: Sequence[str]) -> str:
    """The line as the readers of moves take it. Raises ``Impossible`` if it is not about the next move."""
    seat, rest = who_did(line, names)
    if seat is None and (own := who_did(line, OWN_WORDS))[0] is not None:
        seat, rest = game.own.seat, own[1]
    # Somebody may be called Ba or Năm, so a name counts only before a move.
    if seat is not None and any(
        (starts_with_verb(rest), *(each.match(rest) for each in (_ATE, _DID_NOT_EAT, _NO_MELD)))
    ):
        if seat != game.seat:
            raise Impossible(because("others_move", name=names[game.seat]))
        line = rest
    mine = game.seat == game.own.seat
    if said := _ATE.match(line):
        return line[said.end() :]
    if said := _DID_NOT_EAT.match(line):
        rest = line[said.end() :].lstrip(",; ")
        return rest if starts_with_verb(rest) == "draw" else f"draw {rest}"
    if game.own.phase is Phase.LAY and (said := _NO_MELD.match(line)):
        if not line[said.end() :]:
            raise Impossible(because("mom_discards"))
        return line[said.end() :]
    names_a_rank = len(line) > 2 and fold(line) in RANKS
    return f"discard {line}" if mine and names_a_rank and game.own.phase is not Phase.TAKE else line
