"""``phom glossary``"""

from tutor.session import reference
from tutor.text.glossary import look_up
from tutor.ui.terminal import Terminal


def run(terminal: Terminal, word: str, crib: bool) -> int:
    """Prints one term, all of them, or the crib."""
    if crib:
        terminal.show(reference.crib())
    elif not word.strip():
        terminal.show(reference.all_terms())
    elif term := look_up(word):
        terminal.show(reference.term_page(term).blocks)
    else:
        terminal.complain(reference.no_such_term(word))
        return 1
    return 0
