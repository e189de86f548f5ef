"""One player to a line: `3. Otter: 5,000 (25 bb), bounty 12.50`.

The chips end the line, but for a second figure and a bounty. Where digits could be the name's or
the chips' (`Team 7 500`), the chips take them, unless two players would then share a name. A colon
after the name settles it.
"""

import re
from collections import Counter
from itertools import takewhile
from typing import NamedTuple

from oddsmith.errors import InputError
from oddsmith.reading.numbers import is_number
from oddsmith.reading.pasted import LONGEST_LINE, Line, Paste, each, is_heading
from oddsmith.reading.vocabulary import FINISHED
from oddsmith.work import Work


class Seat(NamedTuple):
    line: Line
    name: str  # may be empty
    chips: str  # as written, without the unit
    bounty: str = ""
    in_blinds: bool = False


BLINDS = r"(?:bbs?|бб|big blinds)"
ENDS_IN_CHIPS = re.compile(r"[ :][$€£]?(?:[0-9][0-9.,]{2,20}|[0-9.,]{1,20}[kкmм])$", re.IGNORECASE)

_MOST_TITLES = 3
_HOLDS_CHIPS = re.compile(ENDS_IN_CHIPS.pattern.removesuffix("$") + r"(?![^\s:])", re.IGNORECASE)
_UNIT = re.compile(
    rf"(?<=[0-9kкmм]) ?(?:(?:in )?chips|фиш(?:ек|ки|ка)|({BLINDS}))\.?(?=\)?$)", re.I
)
_SECOND_FIGURE = re.compile(
    rf"(?: ?[(\[]|,? [-/|] |,? )[0-9.,]{{1,20}} ?(?:{BLINDS}|%)[)\]]?$", re.I
)
_MONEY = r"[$€£]?[0-9][0-9.,]{0,20}(?: ?[$€£₽])?"
_BOUNTY = re.compile(
    rf"(?:, ?| ?\(| )(?:(?:bounty|баунти):? ?({_MONEY})|({_MONEY}) (?:bounty|баунти))\)?$", re.I
)
_MARKED = re.compile(r"(.*)(?:[:=]| - )([^:=]*)|(.*\S) ?\(([^()]*)\)")
_SEAT = re.compile(
    r"(?:seat|место|бокс) ?[0-9]{1,2} ?[:.)-] *(?=.*[^\W\d].*[ :(][$€£]?[0-9])", re.I
)
_BULLET = re.compile(r"[-*•] +(?=[^\d\s$€£])")
_RANK = re.compile(r"[#№]?([0-9]{1,5})(?:(?:[.)]|st|nd|rd|th):? +(?=\S)|:? +(?=[^\W\d].* \S+$))")
# `000` continues a number, a lone X ends a name, and `2 150,000` is two numbers.
_MISCUT = re.compile(r"0[0-9]|[xх] |.* [0-9]{3}[.,][0-9]{3}$", re.IGNORECASE)
_TITLE = re.compile(r"[^0-9:]*|(?:[^\s:]+ ){2,}[^\s:]+:")  # `Otter:` only lacks its chips
_FINISH = re.compile(r" (\w+)(?: (?:in )?[0-9]+(?:st|nd|rd|th))?$")
_MOST_GROUPS = 8  # words in one number


def read_stack_lines(lines: list[Line], paste: Paste) -> Work[list[Seat]]:
    lines = _without_ranks(_without_titles(lines, paste), paste)
    parts = yield from each(lambda line: _trimmed(line, paste), lines)
    seats = [seat for seat in parts if seat]
    if (yield from _ends_in_two_figures(seats)):
        seats = [seat._replace(chips=_SECOND_FIGURE.sub("", seat.chips)) for seat in seats]
    readings = yield from each(lambda row: _readings(seats[row], row + 1), range(len(seats)))
    names = Counter(first.name.rstrip("0123456789 ") for first, *_ in readings)
    in_doubt = len(names) > 1 and all(seat.chips.count(":") != 1 for seat in seats)
    if in_doubt and all(_HOLDS_CHIPS.search(first.name) for first, *_ in readings):
        raise InputError("which_chips_column")
    settled = any(re.search(r"[0-9] 0[0-9]{2}", seat.chips) for seat in seats)
    chosen = []
    for first, *others in readings:
        seat = others[0] if others and first.name and names[first.name] > 1 else first
        if others and seat is first and seat.name and not settled:
            paste.warn("name_or_chips", text=seat.line.text, chips=seat.chips)
            settled = True  # said once
        chosen.append(seat)
    return chosen


def with_chips(seat: Seat, cell: str) -> Seat | None:
    """From a cell that is a stack and nothing else: `5,000`, `25 bb`, `5,000 (25 bb)`."""
    for text in (cell, _SECOND_FIGURE.sub("", cell)) if len(cell) <= LONGEST_LINE else ():
        unit = _UNIT.search(text)
        if is_number(chips := text[: unit.start()] if unit else text):
            return seat._replace(chips=chips, in_blinds=bool(unit and unit[1]))
    return None


def is_numbering(cells: list[str]) -> bool:
    """Ranks, or the seats of one table."""
    marks = [re.sub(r"(?:st|nd|rd|th)$", "", cell[:20].strip("#№.) ")) for cell in cells]
    if not marks or not all(re.fullmatch(r"[0-9]{1,5}", mark) for mark in marks):
        return False
    ranks = [int(mark) for mark in marks]
    consecutive = ranks[-1] - ranks[0] == len(ranks) - 1 and (len(ranks) > 2 or ranks[0] == 1)
    return ranks == sorted(set(ranks)) and (ranks[-1] <= 10 or consecutive)


def _without_titles(lines: list[Line], paste: Paste) -> list[Line]:
    top = lines[: min(len(lines) - 1, _MOST_TITLES)]
    titles = list(takewhile(lambda line: _TITLE.fullmatch(line.text) or is_heading(line.text), top))
    for line in titles:
        if not is_heading(line.text):
            paste.leave_out(line, "row_title")
    return lines[len(titles) :]


def _without_ranks(lines: list[Line], paste: Paste) -> list[Line]:
    """Above a list that is numbered from 1, an unnumbered line is a title."""
    for start in range(min(_MOST_TITLES + 1, max(1, len(lines) - 1))):
        if start and _RANK.match(lines[start - 1].text[:LONGEST_LINE]):
            break
        found = [_RANK.match(line.text[:LONGEST_LINE]) for line in lines[start : start + 50]]
        ranks = [rank[1] for rank in found if rank]
        if len(ranks) == len(found) and _counts_up(ranks) and (not start or ranks[0] == "1"):
            for line in lines[:start]:
                paste.leave_out(line, "row_title")
            return [line._replace(raw=_after(_RANK, line.text)) for line in lines[start:]]
    return [line._replace(raw=line.text) for line in lines]


def _counts_up(ranks: list[str]) -> bool:
    """Seats start again at each table."""
    return is_numbering(ranks) or (len(ranks) > 2 and all(0 < int(rank) <= 10 for rank in ranks))


def _after(prefix: re.Pattern[str], text: str) -> str:
    match = prefix.match(text) if len(text) <= LONGEST_LINE else None
    return text[match.end() :] if match else text


def _trimmed(line: Line, paste: Paste) -> Seat | None:
    """With the name still in `chips`. None for a player who has finished."""
    text = _after(_SEAT, _after(_BULLET, line.raw)).rstrip(",;")
    if len(text) > LONGEST_LINE:
        return Seat(line, "", "")
    if (finish := _FINISH.search(text)) and FINISHED.meaning(finish[1]):
        paste.leave_out(line, "row_finished", warn=False)
        return None
    if bounty := _BOUNTY.search(text):
        return Seat(line, "", text[: bounty.start()].rstrip(" ,-"), bounty[1] or bounty[2])
    return Seat(line, "", text)


def _ends_in_two_figures(seats: list[Seat]) -> Work[bool]:
    """`Otter 5000 (25 BB)` gives the stack twice, and `Player 2 25 BB` once."""
    short = yield from each(lambda seat: _UNIT.sub("", _SECOND_FIGURE.sub("", seat.chips)), seats)
    pairs = zip(short, seats, strict=True)
    twice = [text for text, seat in pairs if _SECOND_FIGURE.search(seat.chips[-40:])]
    ends = [re.split(r"[ :=]", text)[-1] for text in twice]
    in_chips = any(map(ENDS_IN_CHIPS.search, twice))
    return in_chips and all(map(is_number, ends)) and not is_numbering(ends)


def _readings(seat: Seat, row: int) -> list[Seat]:
    """The ways to cut a line into a name and chips, the longest chips first."""
    unit = _UNIT.search(seat.chips)
    text, seat = _UNIT.sub("", seat.chips), seat._replace(in_blinds=bool(unit and unit[1]))
    if marked := _MARKED.fullmatch(text):
        name, chips = marked.group(1, 2) if marked[1] is not None else marked.group(3, 4)
        if is_number(chips):
            return [seat._replace(name=name.strip(), chips=chips.strip())]
    words = text.split()

    def cuts(places: range) -> list[tuple[str, str]]:
        return [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in places]

    last = cuts(range(max(0, len(words) - _MOST_GROUPS), len(words)))
    found = [(name, chips) for name, chips in last if is_number(chips) and not _MISCUT.match(chips)]
    if not found and not marked:  # the chips may come first, if they are the only figure
        first = cuts(range(min(_MOST_GROUPS, len(words) - 1), 0, -1))
        alone = ((name, chips) for chips, name in first if not any(map(is_number, name.split())))
        found = [(name, chips) for name, chips in alone if is_number(chips)][:1]
    if not found:
        raise InputError("no_chips_in_line", row=row, text=seat.line.text)
    if is_number(found[0][0]) and not is_numbering([found[0][0]]):
        raise InputError("list_ambiguous", row=row, text=seat.line.text)
    return [seat._replace(name=name.removesuffix(","), chips=chips) for name, chips in found]
