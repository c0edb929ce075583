"""The themes that puzzles, ratings and habits are sorted by."""

from tutor.coach.playbook.principles import BY_ID
from tutor.notation.folding import fold, nearest
from tutor.text.language import LANGUAGES, t, template
from tutor.text.playbook import name_of

_ON_THE_RULES = "phom ca rac an troi xoay noc chot ha gui mom u tai xep-hang chip"
_ON_JUDGEMENT = "danh ca-chet an-hay-boc chot-an-toan doc-bai"
THEMES = (*_ON_THE_RULES.split(), *_ON_JUDGEMENT.split())
ON_JUDGEMENT = (*_ON_JUDGEMENT.split(), *BY_ID)
_ALSO = {
    "bound": "troi",
    "meld": "phom",
    "eat": "an",
    "send": "gui",
    "stock": "noc",
    "lay": "ha",
    "den": "chip",
    "chips": "chip",
    "points": "rac",
}


def theme_name(theme: str) -> str:
    """A theme's name in the current language. A teacher's own theme is given back as it is."""
    if theme in BY_ID:
        return name_of(BY_ID[theme])
    return t(f"words.theme.{theme}") if theme in (*THEMES, "le-ban") else theme


def known_theme(text: str) -> str | None:
    """The id of the theme that the text names, by id or by name in either language; None if it names none.

    The id of a principle of the playbook is a theme too.
    """
    for theme in THEMES:
        if fold(text) in (fold(theme), *(fold(template(f"words.theme.{theme}", each)) for each in LANGUAGES)):
            return theme
    return _ALSO.get(fold(text)) or next((each for each in BY_ID if fold(each) == fold(text)), None)


def near_theme(text: str) -> str | None:
    """The id of the theme that the text probably misspells; None if it names a theme exactly, or is near to none."""
    names = {template(f"words.theme.{theme}", each): theme for theme in THEMES for each in LANGUAGES}
    names |= _ALSO | {theme: theme for theme in THEMES}
    near = nearest(text, names, likeness=0.74)
    return names[near[0]] if near and not known_theme(text) else None
