"""Glossary entries and the crib, under the house rules in force."""

from tutor.notation.folding import excerpt
from tutor.rules.house import HouseRules
from tutor.session.blocks import Block, Grid, Page, Para
from tutor.session.documents import Document, Section
from tutor.session.felt import Felt, Group, Hand
from tutor.text import glossary
from tutor.text.clauses import said_under
from tutor.text.crib import crib_rows
from tutor.text.house import rules_summary
from tutor.text.language import language, t
from tutor.text.phrases import capital, joined

_DRAWN_IN_THE_CRIB = ("phom", "ca", "an", "u")


def _heading(term: glossary.Term) -> str:
    english = t("session.term_english", english=term.english, sounds=term.sounds) if language() == "en" else None
    return joined(term.name, english, t("session.term_also", words=term.also) if term.also else None)


def term_page(term: glossary.Term, rules: HouseRules) -> Page:
    """A term's whole entry, with its example on the table."""
    example = Felt(hand=Hand(tuple(map(Group, term.example)), t("session.example"), eaten=term.eaten))
    text = Para(_heading(term), "strong"), Para(said_under(term.means, rules))
    return Page(text, example, after=(Para(said_under(term.caption, rules), "quiet"),))


def term_notes(term: glossary.Term, rules: HouseRules) -> tuple[Block, ...]:
    """A term's glossary entry, shortened to fit under the card table."""
    name = t("session.term_said", word=term.name, sounds=term.sounds) if language() == "en" else term.name
    example = t("session.term_example", cards=list(term.example), caption=said_under(term.caption, rules))
    return (Para(joined(f"{name}:", said_under(term.means, rules), example), "hint"),)


def no_such_term(word: str) -> str:
    """Says that the glossary lacks the word, and names near ones."""
    near = glossary.suggestions(word)
    return joined(t("session.no_term", text=excerpt(word)), t("session.did_you_mean", options=near) if near else None)


def lookup_notes(word: str, rules: HouseRules) -> tuple[Block, ...]:
    """The reply to a word that is looked up at a prompt."""
    term, lead = find_term(word)
    return (*lead, *term_notes(term, rules)) if term else (Para(no_such_term(word), "bad"),)


def find_term(text: str) -> tuple[glossary.Term | None, tuple[Para, ...]]:
    """The glossary term that the text asks about, with a note to show if only a part of the text matched."""
    if term := glossary.look_up(text):
        return term, ()
    term = glossary.find_within(text)
    return term, (Para(t("session.term_within", text=excerpt(text)), "quiet"),) if term else ()


def _gist(term: glossary.Term) -> str:
    return term.english if language() == "en" else ", ".join(term.also)


def all_terms() -> tuple[Block, ...]:
    """The glossary's index."""
    rows = tuple((term.name, _gist(term)) for term in glossary.terms())
    return Grid(rows), Para(t("session.glossary_usage"), "quiet")


def term_label(term: glossary.Term) -> str:
    """A term's name, with its English or its synonyms."""
    return f"{term.name} ({_gist(term)})" if _gist(term) else term.name


def crib(rules: HouseRules) -> tuple[Block, Block]:
    """The crib, a short summary of the rules, as two pages: the essentials, and the finer points."""
    return Grid(crib_rows(rules)), Grid(crib_rows(rules, finer=True))


def crib_document(rules: HouseRules) -> Document:
    """The crib on one side of paper, with the glossary's examples of its main words."""
    terms = [term for term in glossary.terms() if term.id in _DRAWN_IN_THE_CRIB]
    examples = (Section(capital(term.name), term_page(term, rules).blocks[-2:], "box") for term in terms)
    essentials, finer = crib(rules)
    parts = (
        Para(t("real.rules", rules=rules_summary(rules)), "quiet"),
        essentials,
        Section("", tuple(examples), "tiles"),
    )
    return Document(t("pages.titled", title=t("home.entry.crib.name")), (*parts, finer), one_side=True)
