"""``phom glossary``"""

from tutor.session import reference
from tutor.ui.terminal import Terminal


def run(terminal: Terminal, word: str, crib: bool) -> int:
    """Prints one term, all of them, or the crib, under the learner's house rules."""
    rules = terminal.settings.rules
    if crib or not word.strip():
        terminal.show(reference.crib(rules) if crib else reference.all_terms())
        return 0
    term, lead = reference.find_term(word)
    if term is None:
        terminal.complain(reference.no_such_term(word))
        return 1
    terminal.show([*lead, *reference.term_page(term, rules).blocks])
    return 0
