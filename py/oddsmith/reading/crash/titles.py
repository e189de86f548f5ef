"""The site and the game that a paste names. A name in a cell or under a label may be a player's."""

import re
from itertools import pairwise

from oddsmith.crash.schemes import PUBLISHED_HASHES
from oddsmith.errors import InputError
from oddsmith.reading.crash.values import BET_ROLES, LABELS
from oddsmith.reading.vocabulary import Vocabulary, vocabularies

SITES, GAMES = (vocabularies("crash")[subject] for subject in ("crash sites", "crash games"))

_TOP = 10_000
_STATED = re.compile(
    r"https?://\S+|www\.\S+|\b(?:site|casino|game|сайт|казино|игра)\"? ?[:=] ?\"?[^\W\d][\w. ]*"
    r"|\b(?:on|from|на) [\w.]+",
    re.IGNORECASE,
)
_NO_TITLE = re.compile(r"[\t,;|:=]|[0-9][.,][0-9]|\w{30}|^\S+ \W?[0-9]+$|.{60}")


def site_named(text: str) -> str | None:
    """Refuses a game that is not covered."""
    lines = ["", *filter(None, map(str.strip, text[:_TOP].splitlines()))]
    titles = [line for above, line in pairwise(lines) if _is_title(line, above)]
    # The word "Stake" above an amount is its label.
    titles = [
        t for t in titles if not re.search(rf"(?im)^{re.escape(t)}\s+\W?[\d.,]+$", text[:_TOP])
    ]
    titles += _STATED.findall(text[:_TOP])
    salted = (site for digest, site in PUBLISHED_HASHES.items() if digest in text[:_TOP].lower())
    site, (game, word) = next(salted, None) or _first(SITES, titles)[0], _first(GAMES, titles)
    if game == "limbo" and site in (None, "Stake", "Stake.us"):
        return site and "Stake Limbo"
    if game in ("limbo", "other"):
        raise InputError("game_not_covered", text=word)
    return site


def _is_title(line: str, above: str) -> bool:
    if _NO_TITLE.search(line) or LABELS.meaning(above) in ("player", "client_seeds"):
        return False
    first, *others = map(LABELS.meaning, line.split())
    return first != "player" and not set(others) & {*BET_ROLES, "multiplier"}


def _first(names: Vocabulary, titles: list[str]) -> tuple[str | None, str]:
    patterns = {idea: rf"(?i)(?<!\w){names.pattern(idea)}(?!\w)" for idea in names}
    found = ((idea, re.search(p, title)) for title in titles for idea, p in patterns.items())
    return next(((idea, match[0]) for idea, match in found if match), (None, ""))
