"""Whatever a crash site gives: rounds with their seeds, a player's bets, or only multipliers."""

import re
from typing import TypeAlias

from oddsmith.crash.eras import Terms
from oddsmith.errors import InputError
from oddsmith.reading.account import Notices
from oddsmith.reading.crash.columns import Headers, crash_table
from oddsmith.reading.crash.history import History, read_history
from oddsmith.reading.crash.multipliers import read_multipliers
from oddsmith.reading.crash.values import LABELS, is_token
from oddsmith.work import Work

SitePaste: TypeAlias = History | Headers | list[int]
"""Rounds, of which there may be only one; a table of bets; or multipliers in cents."""
_FEWEST_FIGURES = 6
_STAKE = f"(?i){LABELS.pattern('stake')}"


def read_paste(text: str, terms: Terms | None, field: str, notes: Notices) -> Work[SitePaste]:
    words = re.findall(r"[\w+/=.-]+", text[:100_000])
    if any(is_token(word) and re.search("[0-9]", word) for word in words):
        try:
            return (yield from read_history(text, terms, field, notes))
        except InputError as error:
            if error.code not in ("no_seed_column", "crash_points_are_cash_outs"):
                raise
    if re.search(_STAKE, text[:10_000]) and re.search(r"\n|\{", text):
        headers = Headers((yield from crash_table(text, field, notes)), field, notes)
        if headers.holds_bets:
            return headers
    figures = sum(bool(re.search("[0-9]", word)) for word in words)
    few = figures < _FEWEST_FIGURES or not re.search("[\n{]", text.strip())
    if few and 2 * figures <= len(words):  # plain words, or a dialog without its seed
        raise InputError("nothing_to_check")
    return (yield from read_multipliers(text, field, notes))
