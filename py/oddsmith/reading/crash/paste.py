"""Whatever a crash site gives: what kind of thing it is, and which site it names."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from oddsmith.crash.eras import Terms, layouts_to_try
from oddsmith.crash.schemes import PUBLISHED_HASHES
from oddsmith.errors import InputError
from oddsmith.reading.account import Notices
from oddsmith.reading.crash.columns import named_columns, readings
from oddsmith.reading.crash.dialog import LONGEST_DIALOG, read_dialog
from oddsmith.reading.crash.freeform import history_table
from oddsmith.reading.crash.history import History, read_history
from oddsmith.reading.crash.multipliers import read_multipliers
from oddsmith.reading.crash.values import hex_of, is_token
from oddsmith.reading.hashes import bare_hex
from oddsmith.reading.json_rows import looks_like_json
from oddsmith.reading.vocabulary import vocabularies
from oddsmith.work import Work

CRASH_SITES = vocabularies("crash")["crash sites"]

_TOKEN = re.compile(r"[\w+/=-]{12,}")
_SITES = {
    site: re.compile(rf"(?i)(?<!\w){CRASH_SITES.pattern(site)}(?!\w)") for site in CRASH_SITES
}


class SitePaste(NamedTuple):
    """One of `history` and `multipliers`. A single round is a history of one."""

    history: History | None = None
    multipliers: Sequence[int] = ()
    salt: str = ""


def site_named(text: str) -> str | None:
    """By its name, or by a salt that it published."""
    top = text[:LONGEST_DIALOG]
    sites = {site for site, name in _SITES.items() if name.search(top)}
    sites |= {site for digest, site in PUBLISHED_HASHES.items() if digest in top.lower()}
    return sites.pop() if len(sites) == 1 else None


def read_paste(text: str, terms: Terms | None, field: str, notes: Notices) -> Work[SitePaste]:
    tokens = _TOKEN.findall(text[: 10 * LONGEST_DIALOG])
    if any(is_token(token) and re.search("[0-9]", token) for token in tokens):
        try:
            return (yield from _rounds(text, terms, field, notes))
        except InputError as error:
            if error.code != "no_seed_column":
                raise
    elif not re.search("[0-9]", text):
        raise InputError("nothing_to_check")
    first, _, rest = text.lstrip().partition("\n")
    titled = rest.strip() and site_named(first) and not re.search("[0-9]", first)
    cents = yield from read_multipliers(rest if titled else text, field, notes, skip_blanks=True)
    return SitePaste(multipliers=cents)


def _rounds(text: str, terms: Terms | None, field: str, notes: Notices) -> Work[SitePaste]:
    if len(text) < 200 and hex_of(64)(text):  # perhaps broken over two lines
        text = bare_hex(text)
    is_short = len(text) <= LONGEST_DIALOG and not (yield from _is_table(text))
    if is_short and (dialog := read_dialog(text, layouts_to_try(terms), field, notes)):
        return SitePaste(History([dialog.record], [], {}, dialog.complete), salt=dialog.salt)
    return SitePaste((yield from read_history(text, terms, field, notes)))


def _is_table(text: str) -> Work[bool]:
    """Whether a short text holds rounds in columns, and not one round's dialog."""
    hashes = {bare_hex(word) for word in re.findall(r"\w+", text) if hex_of(64)(word)}
    if looks_like_json(text) or len(hashes - set(PUBLISHED_HASHES)) > 3:
        return True
    try:
        table = yield from history_table(text)
    except InputError:
        return False
    if table.header and {"seed", "shown"} <= set(named_columns(table)):
        return True
    way = next(readings(table, needs_round=False), {})
    filled = [
        row
        for row in table.rows
        if "shown" in way and is_token(row.cells[way["seed"]]) and row.cells[way["shown"]]
    ]
    return len(filled) > 1 or (len(hashes) == len(table.rows) > 2)
