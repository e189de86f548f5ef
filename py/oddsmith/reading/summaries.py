"""Tournament summaries, as PokerStars, GGPoker and Winamax save them: one text a tournament."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from oddsmith.errors import InputError
from oddsmith.reading.numbers import CURRENCY, Quantity, read_number
from oddsmith.reading.vocabulary import CURRENCIES


class Summary(NamedTuple):
    room: str
    id: str
    name: str
    line: int  # where it starts in the text, from 1
    started: str  # as the room writes it: `2025/07/10 19:00:00`
    currency: str  # a code; empty for play money or a freeroll
    buy_in: Decimal | None  # one entry, with its fee and bounty; None for a ticket or points
    cost: Decimal | None  # with the re-entries, rebuys and add-ons
    entrants: int | None
    pool: Decimal | None
    place: int | None
    winnings: Decimal  # in money, with the bounties that are stated
    bounties: Decimal
    prizes: list[Decimal]  # from first place; empty unless they are all listed
    # What else was or may have been won: `ticket`, `bounties`, or `unfinished` for anything.
    unstated: str | None
    entry_bounty: Decimal  # the part of the buy-in that is a bounty, if it is stated
    knockout: bool
    satellite: bool


_START = re.compile(
    r"^\W*(?:(PokerStars )?Tournament #(\d+), ([^\n]*)"
    r"|Winamax Poker - Tournament summary : ([^\n]*)\((\d+)\))",
    re.MULTILINE,
)
_FIGURE = re.compile(r"\d(?:[\d,.]*\d)?")
_SIGN = re.compile(rf"(?i)(?<![a-z]){CURRENCY}(?![a-z])")
# `1: Otter (Chile), $230.36 (38.2%)` at PokerStars, and `7th : Hero, $47.25` at GGPoker.
_PLACE = re.compile(r"^ *(\d+)(?:\w\w )?: [^\n]*(?:, |,$)([^\n]*)", re.MULTILINE)
_MONEY = re.compile(r"\s*(?:Bounty )?\w?[^\w\s]?\d[\d,. ]*[^\w\s]?(?: [A-Z]{3})?\.?\s*| ?0 chips.*")
_TICKET = re.compile(r"(?i)ticket|entry|qualified|seat|package|\b(?:fpp|sc)\b")


def is_summary(text: str) -> bool:
    return bool(_START.search(text, 0, 5000))


def read_summaries(text: str) -> Iterator[Summary]:
    """Winamax writes one for each entry into a tournament."""
    line, last = 1, 0
    for start, following in pairwise([*_START.finditer(text), None]):
        assert start
        line, last = line + text.count("\n", last, start.end()), start.end()
        try:
            yield _summary(start, text[last : following and following.start()], line)
        except InputError as error:
            amount = error.values.get("text", "")
            raise InputError("summary_unreadable", line=line, text=amount) from None


def _summary(start: re.Match[str], text: str, line: int) -> Summary:
    def said(pattern: str) -> str:
        return found[1] if (found := re.search(f"(?im){pattern}", text)) else ""

    room = "Winamax" if start[5] else "PokerStars" if start[1] else "GGPoker"
    price, pool = said(r"^Buy-In ?: (.*)"), said(r"^(?:Total )?Prize ?Pool ?: (.*)")
    buy_in = _sum(price) if price and not _TICKET.search(price) else None
    if not price and said(r"^(Freeroll)"):
        buy_in = Decimal(0)
    more = _sum(said(r"^You made .*? for a total of (.*)"))
    if not more and buy_in:
        entries = len(re.findall(r"You finished", text)) if room == "PokerStars" else 1
        more = buy_in * int(said(r"^You (?:made|have re-entered) (\d{1,4})") or max(entries - 1, 0))
    for kind in ("rebuy", "addon"):
        count = int(said(rf"^Your {kind}s : (\d{{1,4}})") or 0)
        more += count * _sum(said(rf"^{kind} cost : (.*)"))

    entrants = int(said(r"^(?:Registered players : |(?=\d+ players))(\d{1,9})") or 0)
    place = int(said(r"You finished (?:the tournament )?in (\d{1,9})") or 0)
    listed = [(int(n), re.sub(r"\([\d.]+%\)", "", prize)) for n, prize in _PLACE.findall(text)]
    won = said(r"(?:^You won(?! \d+ bount)|received a total of) (.*)")
    won = won or dict(listed).get(place, "")
    parts = [part for part in won.split(" + ") if part.strip()]
    winnings = sum(map(_sum, filter(_MONEY.fullmatch, parts)), Decimal(0))
    won_ticket = "still playing" not in won and not all(map(_MONEY.fullmatch, parts))
    collected = _sum(said(r"^You (?:collected|won) \d+ bount.*? for a total of (.*)"))
    bounties = collected + sum(_sum(part) for part in parts if "Bounty" in part)

    unstated = "ticket" if won_ticket else None
    if "still playing" in won or not said(r"(You finished (?!in \.))"):
        unstated = "unfinished"
    # PokerStars' own copy leaves a knockout's bounties out, of the pool too.
    into_pool = _sum(price.partition("/")[0]) * entrants
    if room == "PokerStars" and price.count("/") == 1 and 0 < _sum(pool) < into_pool * 9 / 10:
        unstated = unstated or (None if collected else "bounties")
    whole = room == "PokerStars" and not any("still playing" in prize for _, prize in listed)
    signs = _SIGN.findall(price) or _SIGN.findall(won) or [""]
    shares, seats = re.split(r"[/+]", price), int(said(r"^(\d{1,5}) tickets? to") or 0)
    prizes = [prize for _, cell in listed if whole and cell.strip() and (prize := _sum(cell))]
    if seats:
        prizes = [round(_sum(pool) / seats, 2) or Decimal(1)] * seats
    elif abs(sum(prizes) - _sum(pool)) * 100 > len(prizes):  # more than each one's rounding
        prizes = []
    return Summary(
        room,
        id=start[2] or start[5],
        name=(start[3] or start[4] or "").strip(),
        line=line,
        started=said(r"^Tournament started\D*([\d/]+[ -]+[\d:]+)").replace(" - ", " "),
        currency=CURRENCIES.get(signs[-1].lower(), signs[-1].upper()),
        buy_in=buy_in,
        cost=None if buy_in is None else buy_in + more,
        entrants=entrants or None,
        pool=_sum(pool) or None,
        place=place or None,
        winnings=winnings + collected,
        bounties=bounties,
        prizes=prizes,
        unstated=unstated,
        # GGPoker writes the bounty after the fee, and the others before it.
        entry_bounty=_sum(shares[2 if room == "GGPoker" else 1] if len(shares) == 3 else ""),
        knockout=bool(bounties or unstated == "bounties" or said(r"Type : (knockout)")),
        satellite=bool(won_ticket or said(r"(^Target Tournament|Type : (?:qualif|wys))")),
    )


def _sum(text: str) -> Decimal:
    """Of every amount in it: `$10/$1 USD`, `9€ + 1€`."""
    amounts = (read_number(n, Quantity.MONEY, ".").value for n in _FIGURE.findall(text))
    return sum(amounts, Decimal(0))
