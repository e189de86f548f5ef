"""Whatever a crash site gives: what kind of thing it is, and which site it names."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from oddsmith.crash.eras import Terms
from oddsmith.crash.schemes import PUBLISHED_HASHES
from oddsmith.errors import InputError
from oddsmith.reading.account import Account, Notices
from oddsmith.reading.crash.columns import named_columns, readings
from oddsmith.reading.crash.dialog import LONGEST_DIALOG, read_dialog
from oddsmith.reading.crash.history import History, history_table, read_history
from oddsmith.reading.crash.multipliers import read_multipliers
from oddsmith.reading.crash.values import hex_of, is_token, read_salt
from oddsmith.reading.hashes import bare_hex, read_hash
from oddsmith.reading.json_rows import looks_like_json
from oddsmith.work import Work

# How a site names itself in a paste. "Stake" and "Duel" alone are ordinary words.
_SITE_NAMES = {
    "bustabit": "bustabit",
    "BC.Game": r"bc\.game",
    "Stake": r"stake\.(?:com|us)|site: stake|crashGameList",
    "Roobet": "roobet",
    "Blaze": "blaze",
    "Gamdom": "gamdom",
    "Duel": r"duel\.com|site: duel|duel-crash",
    "Aviator": "aviator|авиатор",
    "Tonza": "tonza",
    "Lucky Jet": "lucky ?jet|лаки ?джет",
    "JetX": "jet ?x",
    "Spaceman": "spaceman",
    "Rocket Queen": "rocket ?queen",
    "Rollbit": "rollbit",
    "Rainbet": "rainbet",
}
_TOKEN = re.compile(r"[\w+/=-]{12,}")
_SITES = {site: re.compile(rf"(?<!\w)(?:{name})(?!\w)", re.I) for site, name in _SITE_NAMES.items()}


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
    if not any(is_token(token) and re.search("[0-9]", token) for token in tokens):
        if not re.search("[0-9]", text):
            raise InputError("nothing_to_check")
        return SitePaste(multipliers=(yield from _multipliers(text, field, notes)))
    if len(text) < 200 and hex_of(64)(text):  # perhaps broken over two lines
        text = bare_hex(text)
    if len(text) <= LONGEST_DIALOG and not (yield from _is_table(text)):
        account = Account("rounds")
        if dialog := read_dialog(text, account):
            seed = dialog.record.values.seed
            if re.fullmatch("[0-9a-f]{56,72}", seed):
                read_hash(seed)
            notes.account(field, account)
            if dialog.stray_hashes:
                notes.warn("hashes_unused", field, count=dialog.stray_hashes)
            return SitePaste(
                History([dialog.record], [], {}, not dialog.stray_hashes),
                salt=_own_salt(dialog.salt),
            )
    try:
        return SitePaste((yield from read_history(text, terms, field, notes)))
    except InputError as error:
        if error.code != "no_seed_column":
            raise
    return SitePaste(multipliers=(yield from _multipliers(text, field, notes)))


def _own_salt(text: str) -> str:
    """Empty for a listed site's, which needs no search."""
    return "" if not text or bare_hex(text) in PUBLISHED_HASHES else read_salt(text)


def _multipliers(text: str, field: str, notes: Notices) -> Work[list[int]]:
    first, _, rest = text.lstrip().partition("\n")
    titled = rest.strip() and site_named(first) and not re.search("[0-9]", first)
    return read_multipliers(rest if titled else text, field, notes, skip_blanks=True)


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
