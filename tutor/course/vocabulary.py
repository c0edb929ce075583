"""Which words of the game a text uses, and which the course has taught by then."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fnmatch import fnmatch
from functools import cache

from tutor.course.index import Entry
from tutor.course.kind import AnyKind
from tutor.course.position import Question
from tutor.course.registry import pose
from tutor.course.schema import Exercise, Step
from tutor.course.themes import theme_name
from tutor.text import glossary
from tutor.text.glossary import Term
from tutor.text.language import Language, language, sentences, speaking, t
from tutor.text.prose import Prose


@cache
def _forms() -> tuple[dict[str, Term], re.Pattern[str]]:
    """A map from each name of a glossary term to the term, and a regex that finds those names, longest first."""
    forms = {form: term for term in glossary.terms() for form in (term.name, *term.jargon)}
    either = "|".join(map(re.escape, sorted(forms, key=len, reverse=True)))
    return forms, re.compile(rf"\b(?:{either})\b", re.IGNORECASE)


def terms_in(text: str, tongue: Language) -> dict[str, str]:
    """Finds the game's terms in a text that a newcomer would not know. Maps each term's id to the word as written."""
    forms, pattern = _forms()
    found = [(forms[word.lower()], word) for word in pattern.findall(text)]
    return {term.id: word for term, word in found if not (tongue == "vi" and (term.ordinary or term.everyday))}


def term_ids(words: Iterable[str]) -> set[str]:
    """The ids of the terms that these words name."""
    return {term.id for term in map(glossary.look_up, words) if term}


def taught_before(lesson: str, course: Sequence[Entry]) -> set[str]:
    """The ids of the terms that the lessons before this one teach."""
    place = next((place for place, entry in enumerate(course) if entry.id == lesson), len(course))
    return term_ids(word for entry in course[:place] for word in entry.teaches)


def terms_of_kind(kind: type[AnyKind]) -> set[str]:
    """The ids of the terms that a kind's own sentences use. One that the coach judges has all of the coach's."""
    return _terms_of_kind(kind.name, kind.theme, kind.by_coach, language())


@cache
def _terms_of_kind(name: str, theme: str, by_coach: bool, tongue: Language) -> set[str]:
    own = (text for key, text in sentences("kinds").items() if fnmatch(key, f"{name.replace('-', '_')}.*.{tongue}"))
    reasons = (text for key, text in sentences("findings").items() if by_coach and fnmatch(key, f"fact.*.{tongue}"))
    return set(terms_in(re.sub(r"{.*?}", "", " ".join([theme_name(theme), *own, *reasons])), tongue))


def terms_of_question(question: Question) -> set[str]:
    """The ids of the terms in a question's prose and, unless the coach judges it, in its hints and explanation."""
    puzzle = pose(question)
    prose = (question.say, question.hint, question.then) if isinstance(question, Exercise) else ()
    said = [puzzle.question(), *map(str, filter(None, prose)), *(() if puzzle.by_coach else puzzle.hints())]
    return set(terms_in(" ".join(said), language()))


def prose_of(step: Step) -> Iterator[tuple[Prose, int | None]]:
    """All that the author wrote in a step, in the order in which it is shown, each with its line."""
    cues = [(cue.say, cue.line) for cue in (step.play.moves if step.play else ())]
    options = [(option, step.line("options")) for option in step.options]
    said = [
        (step.say, step.line("say")),
        *cues,
        *options,
        *((getattr(step, key), step.line(key)) for key in ("hint", "then")),
    ]
    return ((prose, line) for prose, line in said if prose)


def with_sounds(step: Step) -> Step:
    """The step with each new word's pronunciation added to its English text, where the word first appears."""
    waiting = {term.id: term for term in map(glossary.look_up, step.teaches) if term}
    # "chip" is said as it is spelt.
    waiting = {key: term for key, term in waiting.items() if not term.sounds.startswith(f"{term.name},")}
    forms, pattern = _forms()

    def sounded(match: re.Match[str]) -> str:
        term, word = forms[match[0].lower()], match[0]
        if word.lower() != term.name or not waiting.pop(term.id, None):
            return word
        before = match.string[: match.start()]
        with speaking("en"):
            key = "session.sound_in_brackets" if before.count("(") > before.count(")") else "session.sound"
            return t(key, word=word, sounds=re.sub(r" \(.*?\)", "", term.sounds))

    def said(prose: Prose | None) -> Prose | None:
        in_english = prose and (prose.bilingual or language() == "en")  # A teacher's only text may be Vietnamese.
        return replace(prose, en=pattern.sub(sounded, prose.en)) if prose and in_english else prose

    if not waiting:
        return step
    step = replace(step, say=said(step.say))
    if step.play:
        cues = tuple(replace(cue, say=said(cue.say)) for cue in step.play.moves)
        step = replace(step, play=replace(step.play, moves=cues))
    return replace(step, then=said(step.then))
