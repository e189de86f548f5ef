"""The words that readers know. They are data: one file a topic and language, in `data/words/`."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache

from oddsmith.data import read_words

LONGEST_TERM = 200


class Vocabulary(dict[str, list[str]]):
    """The terms for each idea, best first. A language's terms are separated by semicolons.

    >>> sides = Vocabulary(en={"lay": "lay; against"}, ru={"lay": "против"})
    >>> sides["lay"], sides.meaning("ПРОТИВ"), sides.meaning("lay the draw")
    (['lay', 'against', 'против'], 'lay', None)
    """

    def __init__(self, **languages: Mapping[str, str]) -> None:
        self._ideas: dict[str, str] = {}
        for language in languages.values():
            for idea, terms in language.items():
                self.setdefault(idea, []).extend(map(str.strip, terms.split(";")))

    def pattern(self, idea: str) -> str:
        """A regular expression for any of its terms."""
        return f"(?:{'|'.join(sorted(map(re.escape, self[idea]), key=len, reverse=True))})"

    def meaning(self, cell: str) -> str | None:
        """The idea that the whole cell names. A term listed twice means its first idea."""
        if not self._ideas:
            listed = reversed(self.items())
            self._ideas = {key(term): idea for idea, terms in listed for term in terms}
        return self._ideas.get(key(cell)) if len(cell) <= LONGEST_TERM else None


@cache
def vocabularies(topic: str) -> dict[str, Vocabulary]:
    """By subject. A reader loads only its own topic."""
    return {subject: Vocabulary(**languages) for subject, languages in read_words(topic).items()}


_WORDS = vocabularies("common")
_TOTALS = _WORDS["total rows"]
MONTHS = {name: int(number) for number, names in _WORDS["months"].items() for name in names}
CURRENCIES = {sign: code for code, signs in _WORDS["currencies"].items() for sign in signs}


@lru_cache(maxsize=8192)
def key(term: str) -> str:
    """A term without its case, accents, spaces and punctuation."""
    letters = unicodedata.normalize("NFD", term.casefold())
    return re.sub(r"[^\w#№%]|_", "", letters) or letters.strip()


def words(text: str) -> list[str]:
    """Runs of letters and runs of digits, in lower case."""
    return re.findall(r"[^\W\d_]+|\d+", unicodedata.normalize("NFC", text[:LONGEST_TERM].lower()))


def currency_sign(written: str) -> str:
    """One spelling for a currency: `$` for `usd`, `₽` for `руб.`."""
    code = CURRENCIES.get(word := written.rstrip("."), word.upper())
    return next((sign for sign in _WORDS["currencies"].get(code, ()) if len(sign) == 1), code)


def summary_of(label: str) -> str | None:
    """`total` or `average`, if the whole label names one. "Total Eclipse" is a player."""
    if (idea := _TOTALS.meaning(label)) in ("total", "average"):
        return idea
    ideas = [
        _TOTALS.meaning(word) for word in words(label) if word not in MONTHS and word.isalpha()
    ]
    if None in ideas:
        return None
    return next((idea for idea in ("average", "total") if idea in ideas), None)


def mentions_summary(label: str) -> bool:
    """Whether it starts or ends with such a word, whatever the others are."""
    said = words(label)
    return any(_TOTALS.meaning(word) in ("total", "average") for word in said[:1] + said[-1:])
