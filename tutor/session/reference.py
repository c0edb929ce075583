"""Glossary entries, the crib and the help at a prompt."""

from tutor.notation.folding import excerpt
from tutor.session.screen import Block, Choose, Grid, Group, Hand, Option, Para, Pick, Prompt
from tutor.text import glossary
from tutor.text.language import language, t
from tutor.text.phrases import joined

_CRIB = ("goal", "phom", "deal", "turn", "eat", "chot", "lay", "u", "count", "chips")


def _heading(term: glossary.Term) -> str:
    english = t("session.term_english", english=term.english, sounds=term.sounds) if language() == "en" else None
    return joined(term.name, english, t("session.term_also", words=term.also) if term.also else None)


def term_page(term: glossary.Term) -> tuple[Block, ...]:
    example = Hand(tuple(map(Group, term.example)), t("session.example"), eaten=term.eaten)
    return Para(_heading(term), "strong"), Para(str(term.means)), example, Para(str(term.caption), "quiet")


def term_notes(term: glossary.Term) -> tuple[Block, ...]:
    """Short enough to stand under a hand."""
    example = t("session.term_example", cards=list(term.example), caption=term.caption)
    return (Para(f"{term.name}: {term.means} {example}", "hint"),)


def no_such_term(word: str) -> str:
    near = glossary.suggestions(word)
    return joined(t("session.no_term", text=excerpt(word)), t("session.did_you_mean", options=near) if near else None)


def lookup_notes(word: str) -> tuple[Block, ...]:
    term = glossary.look_up(word)
    return term_notes(term) if term else (Para(no_such_term(word), "bad"),)


def _gist(term: glossary.Term) -> str:
    return term.english if language() == "en" else ", ".join(term.also)


def all_terms() -> tuple[Block, ...]:
    return Grid(tuple((term.name, _gist(term)) for term in glossary.terms())), Para(
        t("session.glossary_usage"), "quiet"
    )


def term_label(term: glossary.Term) -> str:
    return f"{term.name} ({_gist(term)})" if _gist(term) else term.name


def glossary_menu() -> Choose:
    return Choose(
        tuple(Option(term.id, term_label(term)) for term in glossary.terms()),
        listed=True,
    )


def crib() -> tuple[Block, ...]:
    return (Grid(tuple((t(f"session.crib.{key}.name"), t(f"session.crib.{key}.text")) for key in _CRIB)),)


def help_notes(prompt: Prompt) -> tuple[Block, ...]:
    moves = isinstance(prompt.control, Pick) and prompt.control.mode in ("discard", "lay")
    commands = [t(f"session.command.{command}") for command in (*prompt.commands, "quit")]
    return (
        Para(
            joined(
                t("session.help_moves" if moves else "session.help_cards"),
                t("session.help_commands", commands=commands),
            ),
            "hint",
        ),
    )
