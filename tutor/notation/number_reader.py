"""Numbers below a hundred, said in words."""

from functools import cache

from tutor.notation.folding import fold

_ENGLISH = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_ENGLISH_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VIETNAMESE = "mot hai ba bon nam sau bay tam chin"
_UNITS = ("diem", "point", "points", "chip", "chips")
_AFTER_TENS = {"tu": 4, "lam": 5, "nham": 5}


@cache
def _numbers() -> dict[str, int]:
    english = {word: number for number, word in enumerate(_ENGLISH.split())}
    digits = {word: number for number, word in enumerate(_VIETNAMESE.split(), 1)}
    tens = {"muoi": 10} | {f"{word} muoi": 10 * number for word, number in digits.items() if number > 1}
    numbers = english | digits | tens
    for word, ten in tens.items():
        numbers |= {f"{word} {unit}": ten + number for unit, number in (digits | _AFTER_TENS).items()}
    for word, ten in list(digits.items())[1:]:  # "hai mốt" and "ba lăm" leave out the "mươi".
        numbers |= {f"{word} {unit}": 10 * ten + number for unit, number in (_AFTER_TENS | {"mot": 1}).items()}
    for place, word in enumerate(_ENGLISH_TENS.split(), 2):
        numbers[word] = 10 * place
        numbers |= {f"{word} {unit}": 10 * place + number for unit, number in english.items() if 0 < number < 10}
    return numbers


def number_said(text: str) -> int | None:
    """The number that words such as "mười hai" or "twenty-one points" say; None if they say none."""
    if text.lstrip().startswith("-"):  # Folding would drop the sign.
        return None
    words = fold(text).strip(".").split()
    return _numbers().get(" ".join(words[:-1] if words[-1:] and words[-1] in _UNITS else words))
