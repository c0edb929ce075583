"""A teacher's own question, on a custom that the rules core cannot know."""

from tutor.course.forms import Listed
from tutor.course.kind import Kind
from tutor.course.schema import Exercise
from tutor.notation.choices import begins
from tutor.notation.folding import excerpt
from tutor.rules.errors import Impossible, Reason, Unreadable, because


class OwnChoice(Kind[int]):
    """Asks which of the teacher's options is right. It is the only kind whose answer is stored."""

    name, theme, base_rating = "choice", "le-ban", 700
    needs = ("options", "right")
    allows = ("hand", "eaten", "drawn", "offer", "laid", "table", "seen")
    comes_back = False

    @property
    def form(self) -> Listed:
        # Options that start with a digit, such as “4 chips”, are not numbered: a typed 4 would be ambiguous.
        return Listed(self.at.options, numbered=not any(str(option)[:1].isdigit() for option in self.at.options))

    def validate(self) -> None:
        super().validate()
        if isinstance(self.at, Exercise) and not self.at.say:
            raise Impossible(because("kind_needs", kind=self.name, key="say"))
        for words in zip(
            *((option.vi or option.en, option.en or option.vi) for option in self.at.options), strict=True
        ):
            if len({each.casefold() for each in words}) < max(len(words), 2):
                raise Impossible(because("want_options", key="options"))
        try:
            self.solution()
        except Unreadable as error:
            options = [f"“{option}”" for option in self.at.options]
            raise Impossible(
                because("want_one_of", key="right", text=excerpt(self.at.right or ""), options=options)
            ) from error

    def solution(self) -> int:
        return Listed(self.at.options).read(self.at.right or "")

    def doubt(self) -> Reason | None:
        begun = [place for place, option in enumerate(self.at.options) if begins(self.at.right or "", str(option))]
        if begun and self.solution() not in begun:
            right, other = (excerpt(self.form.show(place)) for place in (self.solution(), begun[0]))
            return because("right_is_a_place", text=self.at.right, right=right, other=other)
        return None

    def why_wrong(self, answer: int) -> str:
        return self.say("not")

    def explanation(self) -> str:
        return ""

    def facts(self) -> str:
        wrong = [option for place, option in enumerate(self.at.options) if place != self.solution()]
        return self.say("rule_out", option=str(wrong[0])) if wrong[1:] else self.think()
