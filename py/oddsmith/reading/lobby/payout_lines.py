"""Prizes by place, from a list of numbers or a lobby's lines.

A range is that prize for each of its places, and `10 x 215` is that prize for the next ten. `1 900`
is one number, unless the lines count up from 1 that way: prizes never rise like that.
"""

import re
from itertools import takewhile
from typing import NamedTuple

from oddsmith.errors import InputError
from oddsmith.reading.lists import split_list
from oddsmith.reading.lobby.notes import LONGEST_LINE
from oddsmith.reading.lobby.paste import MOST_TITLES, Line, Paste, unnumbered
from oddsmith.reading.numbers import has_currency, is_number, tidy
from oddsmith.reading.vocabulary import vocabularies
from oddsmith.work import Work, each

LOBBY_LINES = vocabularies("lobby")["lobby lines"]
NAMED_PLACES = vocabularies("lobby")["places"]


class Tier(NamedTuple):
    first: int  # places, from 1
    last: int
    prize: str  # as written
    winner: str = ""  # the words between the places and the prize


_PLACE, _TO, _AND, _TICKET, _OF, _BOUNTY, _EACH = map(
    LOBBY_LINES.pattern, ("place", "to", "and", "ticket", "of", "bounty", "each")
)
_GETS = LOBBY_LINES.pattern("gets")
_ORDINAL = r"(?:st|nd|rd|th|-?о?[ейя]\b|[º°])"
_RANK = rf"[#№]?([1-9][0-9]{{0,2}}(?:,[0-9]{{3}})+|[0-9]{{1,7}}){_ORDINAL}?"
_PLACES = re.compile(
    rf"(?i)(?:{_PLACE}\.? ?)?{_RANK}(?:\.? ?(?:[-~…]|\.\.\.?|{_TO}|([&/]|{_AND})) ?{_RANK})?"
    rf"(?:\.? ?{_PLACE})?[.):]?"
)
_MEDALS = {"🥇": 1, "🥈": 2, "🥉": 3}
_BREAK = re.compile(r" ?[:=|;),] ?|\.? - |\.? |(?=[$€£])|(?<=[^\W\d])-")
_NEXT_PLACE = re.compile(
    r"(?i)[;/]|, | \+ (?=[0-9]+ ?[x×х*])|(?<![-o&]) (?=[0-9]+(?:st|nd|rd|th)\b)"
    r"|(?:(?<=[0-9%₽€$])|(?<=[0-9][kк])) (?=[0-9]+(?:-[0-9]+)?(?:[.:)] | мест))"
)
_UNMARKED = re.compile(r"(?i)[0-9]+(?:,| ?\||\s+[^-:=\sa-zа-я])")
_FIRST_ROW = re.compile(r"1 ?[|\t] ?(?!0[.,]|1(?![.,]?[0-9]))")  # no second prize is higher
_KIND_OF_PRIZE = re.compile(rf"(?i) {_TICKET}\b| ?\+ ?{_BOUNTY}$| {_EACH}$")
_SHARE_OF_POOL = re.compile(r"(?: -)? \(?[0-9.,]+ ?%\)?(?!\S)")
_TIMES = re.compile(rf"(?i)(.+?)(?: ?[x×х*] ?| {_TICKET} {_OF} )(.+)")
_SET_OFF = r"(?:[$€£] ?|(?<=\D - )|(?<=: ))"  # a prize from the name before it
_WINNER = re.compile(rf"(?i)(?!{_PLACE}\b|{_TO} )([^\W\d][^+%$€£]*?)[ ,:-]+({_SET_OFF}[0-9].*)")


def read_line(line: Line, paste: Paste) -> Work[list[Tier]]:
    """All the prizes on one line: `1st $900, 2nd $600`, or `50/30/20`."""
    pieces = [piece.strip() for piece in _NEXT_PLACE.split(line.text) if piece.strip()]
    if pieces and not is_number(pieces[0]) and not _placed(pieces[0]) and _placed(line.text):
        pieces = [line.text]  # `1st; $900`
    if len(pieces) == 1 and re.search(r"\D(?: [1-9][0-9]{2}){3}$", line.text):
        raise InputError("list_ambiguous", text=line.text)  # `1st 500 300 200`
    # Unless it is marked as a place, a leading 1 is a prize, or the start of one.
    marked = pieces and (_FIRST_ROW.match(pieces[0]) or not _UNMARKED.match(pieces[0]))
    if any(map(_counted, pieces[:50])) or (marked and _placed(pieces[0])):
        return (yield from read_lines(pieces, paste))
    if re.fullmatch(r"(?:[0-9.]{1,20}%?-){2,}[0-9.]+%?", text := line.raw.strip()):
        return one_each(text.split("-"))
    is_pair = re.fullmatch(r"[0-9]{2},[0-9]{2}", text)
    return one_each(split_list(text, 2 if is_pair else 1, falling=True))


def read_lines(texts: list[str], paste: Paste) -> Work[list[Tier]]:
    """A prize or a tier to a line."""
    texts = _with_places_marked(texts)
    counted = yield from each(_counted, texts)
    readings = yield from each(_placed, texts)
    from_one = len(texts) > 1 and all(r and r[0].first == n for n, r in enumerate(readings, 1))
    marked = (r and not is_number(text) for r, text in zip(readings, texts, strict=True))
    if not ((has_counts := any(counted)) or from_one or any(marked)):
        prizes = yield from each(lambda text: bare_prize(text) or text, texts)
        return one_each(prizes)
    tiers: list[Tier] = []
    for row, text in enumerate(texts):
        after = tiers[-1].last if tiers else 0
        if times := counted[row] or (has_counts and is_number(text) and (1, text)):
            tiers.append(Tier(after + 1, after + times[0], times[1]))
            if times[1].isdecimal() and times[0] > int(times[1]):
                paste.warn("count_or_prize", text=text, count=times[0], prize=times[1])
        elif readings[row]:
            tiers.append(_chosen(readings, row, texts, paste))
        else:
            raise InputError("not_a_payout", row=row + 1, text=text)
    if winner := next((tier.winner for tier in tiers if tier.winner), None):
        paste.warn("words_not_counted", text=winner)
    return tiers


def count_titles(lines: list[Line]) -> int:
    """A title has no figure, or stands above a list that starts with its first place."""
    top = [line.text for line in lines[: MOST_TITLES + 1]]
    first = next((i for i, text in enumerate(top) if any(t.first == 1 for t in _placed(text))), 0)

    def is_title(row: int) -> bool:
        text = top[row]
        wordy = row < first and not any(
            f(text) for f in (is_number, read_places, _placed, _counted)
        )
        return "\t" not in text and (wordy or not re.search(r"[0-9]", text))

    return len(list(takewhile(is_title, range(len(top) - 1))))


def is_list(texts: list[str]) -> Work[bool]:
    """Numbers alone, however they wrap, with no column of places or of shares."""
    if re.match(r"[#№]|1[ \t;|,:]", texts[0]) or any(map(_counted, texts[:50])):
        return False
    rows = [[cell for cell in re.split(r"[\t;|]|, |,$", text) if cell.strip()] for text in texts]
    places = [row[0].strip(". ") for row in rows if len(row) > 1]
    numbered = len(places) == len(rows) and all(p.isdecimal() and len(p) < 8 for p in places)
    if numbered and max(map(int, places)) - min(map(int, places)) == len(set(places)) - 1 > 0:
        return False
    if all(0 < sum("%" in cell for cell in row) < len(row) for row in rows):
        return False
    return all((yield from each(is_number, [cell for row in rows for cell in row])))


def is_one_tier(text: str) -> bool:
    two_cells = len(re.findall(r"[\t;|]", text)) <= 1 and _placed(text)
    return bool(two_cells or _counted(text))


def read_places(cell: str) -> tuple[int, int] | None:
    """`10th-18th` as its first and last place. `3rd/4th` must be neighbours."""
    if cell[:1].isalpha() and (named := NAMED_PLACES.meaning(re.sub(rf"(?i) {_PLACE}$", "", cell))):
        return int(named), int(named)
    if cell in _MEDALS:
        return _MEDALS[cell], _MEDALS[cell]
    if not (match := _PLACES.fullmatch(tidy(cell).removesuffix(".0"))):
        return None
    first, last = (int(rank.replace(",", "")) for rank in (match[1], match[3] or match[1]))
    return None if match[2] and last != first + 1 else (first, last)


def bare_prize(cell: str) -> str:
    """Without what a lobby adds to an amount: its kind, or its share of the pool."""
    text = " ".join(cell.split()).rstrip(",;*") if len(cell) <= LONGEST_LINE else ""
    if "%" in text and (has_currency(text) or text.endswith("%)")):
        text = re.sub(r" \((.*)\)$", r" \1", _SHARE_OF_POOL.sub("", f" {text}"))
    return _KIND_OF_PRIZE.sub("", f" {text}").strip()


def one_each(prizes: list[str]) -> list[Tier]:
    return [Tier(place, place, prize) for place, prize in enumerate(unnumbered(prizes), 1)]


def _with_places_marked(texts: list[str]) -> list[str]:
    """Places that are written as in `1-900`, or each on a line above its prize."""
    dashed = (
        t.startswith(f"{n}-") and is_number(t.partition("-")[2]) for n, t in enumerate(texts, 1)
    )
    if len(texts) > 1 and all(dashed):
        return [text.replace("-", ": ", 1) for text in texts]
    places, prizes = texts[::2], texts[1::2]
    paired = len(places) == len(prizes) and not all(map(is_number, places[:50]))
    if paired and all(map(read_places, places)) and all(map(is_number, prizes)):
        return [f"{place}: {prize}" for place, prize in zip(places, prizes, strict=True)]
    return texts


def _counted(text: str) -> tuple[int, str] | None:
    """How many of which prize. The count comes first, unless that figure is money."""
    if len(text) > LONGEST_LINE or not (match := _TIMES.fullmatch(text.rstrip(","))):
        return None
    for count, prize in (match.groups(), match.groups()[::-1]):
        count, prize = bare_prize(count), bare_prize(prize)
        in_money = count == bare_prize(match[1]) or has_currency(prize) or set(prize) & set("%.,")
        if re.fullmatch(r"[1-9][0-9]{0,6}", count) and is_number(prize) and in_money:
            return int(count), prize
    return None


def _placed(text: str) -> list[Tier]:
    """The cuts that leave places before them and a prize after them."""
    line, found = bare_prize(text), []
    for cut in _BREAK.finditer(line, 0, 60):
        if not (places := read_places(line[: cut.start()])):
            continue
        prize = re.sub(rf"(?i)^{_GETS} ", "", line[cut.end() :])
        if is_number(prize) and not re.match(r"- |0[0-9]|[x×х]", prize):
            found.append(Tier(*places, prize))
        elif (named := _WINNER.fullmatch(prize)) and is_number(named[2]) and not found:
            return [Tier(*places, named[2], named[1])]
    return found


def _chosen(readings: list[list[Tier]], row: int, texts: list[str], paste: Paste) -> Tier:
    """`1 - 10 215` is ten prizes or one. The next line's place says which, or the lines' style."""
    first, *others = readings[row]
    spans = [tier for tier in others if tier.last > first.last]
    if not spans:
        return first
    if following := readings[row + 1 : row + 2]:
        fits = following[0] and following[0][0].first == spans[0].last + 1
        return spans[0] if fits else first
    if row and re.match(r"\S+ - ", texts[0]) and readings[0][0].first + 1 == readings[1][0].first:
        return first
    paste.warn("places_or_prize", text=texts[row], prize=spans[0].prize)
    return spans[0]
