"""``phom glossary``"""

from typing import Annotated

from typer import Argument, Option

from tutor.cli.arguments import Html
from tutor.cli.usage import wrong_call
from tutor.rules.errors import because
from tutor.session import reference
from tutor.ui.terminal import Terminal


def glossary(
    terminal: Terminal,
    word: Annotated[list[str] | None, Argument(metavar="[WORD]")] = None,
    crib: Annotated[bool, Option("--crib")] = False,
    html: Html = None,
) -> int:
    rules, asked = terminal.settings.rules, " ".join(word or ())
    if html:
        if not crib:
            raise wrong_call(because("html_needs", what="--crib"), "phom glossary")
        terminal.save_page(reference.crib_document(rules), html)
        return 0
    if crib or not asked.strip():
        terminal.show(reference.crib(rules) if crib else reference.all_terms())
        return 0
    term, lead = reference.find_term(asked)
    if term is None:
        terminal.complain(reference.no_such_term(asked))
        return 1
    terminal.show([*lead, *reference.term_page(term, rules).blocks])
    return 0
