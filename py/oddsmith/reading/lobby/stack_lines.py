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
from oddsmith.reading.lists import each_entry
from oddsmith.reading.lobby.notes import LONGEST_LINE, is_heading
from oddsmith.reading.lobby.paste import MOST_TITLES, Line, Paste, has_columns
from oddsmith.reading.numbers import SCALE, is_number, tidy
from oddsmith.reading.vocabulary import vocabularies
from oddsmith.work import Work, each

FINISHED = vocabularies("lobby")["finished players"]
LOBBY_LINES = vocabularies("lobby")["lobby lines"]


class Seat(NamedTuple):
    line: Line
    name: str  # may be empty
    chips: str  # as written, without the unit; until the line is cut, with the name
    in_blinds: bool = False
    bounty: str = ""


BLINDS, _CHIPS, _BOUNTY, _SEAT = map(LOBBY_LINES.pattern, ("blinds", "chips", "bounty", "seat"))
_AND = LOBBY_LINES.pattern("and")
_STACK = (
    rf"[ :][$€£]?(?:[0-9][0-9.,]{{1,19}}[0-9][.,]?|[0-9.,]{{1,20}}(?i:(?: (?=\w\w))?{SCALE})\.?)"
)
_ENDS_IN_CHIPS = re.compile(rf"{_STACK}$")
_HOLDS_CHIPS = re.compile(rf"(?!(?<![0-9]) 0[0-9]){_STACK}(?![^\s:])")  # but not `Agent 007`
_UNIT = re.compile(rf"(?i)(?<=[0-9kкmм]) ?(?:{_CHIPS}|({BLINDS}))\.?(?=\)?$)")
_SECOND_FIGURE = re.compile(
    rf"(?i)(?: {{0,2}}[(\[]|,? [-/|] |,? {{1,2}})[0-9.,]{{1,20}} ?(?:{BLINDS}|%)[)\]]?$"
)
_MONEY = r"[$€£]?[0-9][0-9.,]{0,20}(?: ?[$€£₽])?"
_HEAD = re.compile(rf"(?i)(?:, ?| ?\(| )(?:{_BOUNTY}:? ?({_MONEY})|({_MONEY}) {_BOUNTY})\)?$")
_MARKED = re.compile(r"(.*)(?:[:=]| - |  (?=[0-9]))([^:=]*)")
_NAME_ENDS = re.compile(r"(?<! [0-9])(?<! [0-2][0-9]):|:(?![0-5][0-9]$)|->|→")  # but not `21:45`
_GROUPED = re.compile(r"[0-9]{1,3}(?:[., ][0-9]{3})+")  # chips, and nobody's name
_BRACKETED = re.compile(r"(.*\S) ?\(([^()]*)\)")
_JOINED = re.compile(r"(.*[^\W\d]) ?(?:-|\.{2,}|…+|~)([0-9]\S*)")  # `Otter-5000`, `Otter....5000`
_BULLET_AND_SEAT = re.compile(
    r"(?i)(?:[-*•] +(?=[^\d\s$€£]))?"
    rf"(?:{_SEAT} ?[0-9]{{1,2}} ?[:.)-] *(?=.*[^\W\d].*[ :(][$€£]?[0-9]))?"
)
_RANK = re.compile(
    r"[#№]?([0-9]{1,5})(?:(?:[.)]|st|nd|rd|th):? +(?=\S)|:? +(?=[^\W\d].* \S+$)| +(?=[1-9]\S*$))"
)
# `000` continues a number, a lone X ends a name, and `2 150,000` is two numbers.
_MISCUT = re.compile(r"(?i)0[0-9]|[xх] |.* [0-9]{3}[.,][0-9]{3}$")
_TITLE = re.compile(r"[^0-9:]*|(?:[^\s:]+ ){2,}[^\s:]+:")  # `Otter:` only lacks its chips
_FINISH = re.compile(r" (\w+)(?: (?:in )?[0-9]+(?:st|nd|rd|th))?$")
_MOST_GROUPS = 8  # words in one number

_NAME_SPACE_CHIPS = re.compile(r"(?i)[^\t;|]{0,80}[^\s,;|0-9] [0-9][0-9.,]*[kкmм]?")
_ENDS_IN_A_UNIT = re.compile(
    rf"(?i)[^;|]* (?:.?[0-9.,]+ ?(?:{BLINDS}|{_CHIPS}|{_BOUNTY})\)?|{_BOUNTY} .*)"
)


_NEXT_PLAYER = re.compile(
    rf"[;/|]|, (?!{_BOUNTY})|(?<=[0-9kк]) (?:{_AND} |(?=[0-9]{{1,2}}[.)] [^\W\d]))"
)


def cut_one_line(line: Line) -> list[Line]:
    """`Otter 5000, Wren 3000`, or with the same mark or none after a name."""
    text = line.text.removesuffix(",")
    pieces = [piece.strip() for piece in _NEXT_PLAYER.split(text) if piece.strip()]
    cells = pieces if len(pieces) > 1 else text.split()
    names, chips = cells[::2], cells[1::2]
    by_turns = len(names) == len(chips) and all(map(is_number, chips))
    if by_turns and not any(is_number(name) or _HOLDS_CHIPS.search(name) for name in names):
        pieces = [f"{name.rstrip(':=')}: {stack}" for name, stack in zip(names, chips, strict=True)]
    elif len(pieces) < 2:
        pieces = re.split(rf"(?<=[0-9]{{3}}) +(?=[^\W\d])(?!{_BOUNTY})", text)
        pieces = pieces if all(map(_ENDS_IN_CHIPS.search, pieces)) else [text]
    return [Line(line.number, piece, piece) for piece in pieces]


def with_names_marked(lines: list[Line]) -> Work[list[Line] | None]:
    """With a colon for the tab or comma after a name. None if the lines need a table's reader."""
    if not has_columns(lines):
        return lines
    lines = [line._replace(text=line.text.removesuffix(",")) for line in lines]
    # A comma between digits ends a name only if another line shows that commas do so.
    commas = any(re.fullmatch(r"[^,]*(?:\D,[0-9]+|,[0-9]{4,})", line.text) for line in lines[:50])
    two_cells = re.compile(rf'([^\t;|,"]+)(?:[\t;|]|, {"|,(?!.*,)" * commas}) *([^\t;|]+)')

    def marked(line: Line) -> Line:
        cells = two_cells.fullmatch(line.text[: LONGEST_LINE + 1])
        return (
            line._replace(text=f"{cells[1]}: {cells[2]}") if cells and is_number(cells[2]) else line
        )

    rows = yield from each(marked, lines)
    names = [
        row.text.partition(":")[0] for row, line in zip(rows, lines, strict=True) if row != line
    ]
    typed = [row for row, line in zip(rows, lines, strict=True) if row == line]
    # Beside two columns, a line without chips is a header or a title, and bare numbers are ranks.
    if all(map(is_number, names)) or not all(_ENDS_IN_CHIPS.search(row.text) for row in typed):
        rows = typed = lines
    return rows if all((yield from each(_is_one_player, typed))) else None


def read_stack_lines(lines: list[Line], paste: Paste) -> Work[list[Seat]]:
    top = (line.text for line in lines[:-1][:MOST_TITLES])
    titles = list(takewhile(lambda text: _TITLE.fullmatch(text) or is_heading(text), top))
    seats = _without_ranks(paste.below_titles(lines, len(titles)), paste)
    seats = [seat for seat in (yield from each(lambda seat: _trimmed(seat, paste), seats)) if seat]
    if (yield from _ends_in_two_figures(seats)):
        seats = [seat._replace(chips=_SECOND_FIGURE.sub("", seat.chips)) for seat in seats]
    if all(_JOINED.fullmatch(seat.chips) for seat in seats):
        seats = [seat._replace(chips=_JOINED.sub(r"\1: \2", seat.chips)) for seat in seats]
    readings = yield from each_entry(_readings, seats)
    names = Counter(first.name.rstrip("0123456789 ") for first, *_ in readings)
    settled = any(re.search(r"[0-9] 0[0-9]{2}", seat.chips) for seat in seats)
    chosen, two_figures = [], []
    for uncut, (first, *others) in zip(seats, readings, strict=True):
        shared = others and first.name and names[first.name] > 1
        count = first.chips.partition(" ")[0]  # `Player 2 500` has a count; `Mike 44 800` none
        numbered = shared and count.isdecimal() and int(count) <= max(10, len(seats))
        seat = others[0] if numbered else first
        if others and seat is first and seat.name and not settled:
            paste.warn("name_or_chips", text=seat.line.text, chips=seat.chips)
            settled = True  # said once
        marked = len(_NAME_ENDS.findall(uncut.chips)) == 1 and not _GROUPED.fullmatch(first.name)
        if not marked and _HOLDS_CHIPS.search(f" {first.name}"):
            two_figures.append(seat)
        chosen.append(seat)
    if len(two_figures) == len(seats) and len(names) > 1:
        raise InputError("which_chips_column")
    if two_figures:
        paste.warn("figure_in_name", text=two_figures[0].line.text, chips=two_figures[0].chips)
    return chosen


def bare_chips(cell: str) -> tuple[str, bool] | None:
    """The figure of a whole cell, `25 bb` or `5,000 (25 bb)`, and whether it is in blinds."""
    for text in (cell, _SECOND_FIGURE.sub("", cell)) if len(cell) <= LONGEST_LINE else ():
        unit = _UNIT.search(text)
        if is_number(chips := text[: unit.start()] if unit else text):
            return chips, bool(unit and unit[1])
    return None


def is_numbering(cells: list[str]) -> bool:
    """Ranks, or the seats of one table."""
    marks = [re.sub(r"(?:st|nd|rd|th)$", "", cell[:20].strip("#№.) ")) for cell in cells]
    if not marks or not all(re.fullmatch(r"[0-9]{1,5}", mark) for mark in marks):
        return False
    ranks = [int(mark) for mark in marks]
    consecutive = ranks[-1] - ranks[0] == len(ranks) - 1 and (len(ranks) > 2 or ranks[0] == 1)
    return ranks == sorted(set(ranks)) and (ranks[-1] <= 10 or consecutive)


def _is_one_player(line: Line) -> bool:
    """No table's row: the commas and quotes are the name's own, as is anything before a colon."""
    if "\t" in line.raw.strip(" ") or len(text := line.text) > LONGEST_LINE:
        return False
    if _NAME_SPACE_CHIPS.fullmatch(text) and not re.search(r"[0-9],(?:[^0-9]|[0-9]{4})", text):
        return True
    _, colon, chips = tidy(text).rpartition(":")
    if is_number(chips) or (colon and not chips.strip()) or _ENDS_IN_A_UNIT.fullmatch(text):
        return True
    return not has_columns([line]) and (is_heading(text) or not re.search(r"\s\s", text))


def _without_ranks(lines: list[Line], paste: Paste) -> list[Seat]:
    """Above a list that is numbered from 1, an unnumbered line is a title."""
    for start in range(min(MOST_TITLES + 1, max(1, len(lines) - 1))):
        sample = [line.text[:LONGEST_LINE] for line in lines[start : start + 50]]
        ranks = [rank[1] for rank in map(_RANK.match, sample) if rank]
        # Seats start again at each table.
        counted = is_numbering(ranks) or (len(ranks) > 2 and all(0 < int(n) <= 10 for n in ranks))
        numbered = counted and len(ranks) == len(sample) and not all(map(is_number, sample))
        if numbered and (not start or ranks[0] == "1"):
            lines = paste.below_titles(lines, start)
            return [Seat(line, "", _after(_RANK, line.text)) for line in lines]
        if _RANK.match(sample[0]):
            break
    return [Seat(line, "", line.text) for line in lines]


def _after(prefix: re.Pattern[str], text: str) -> str:
    match = prefix.match(text) if len(text) <= LONGEST_LINE else None
    return text[match.end() :] if match else text


def _trimmed(seat: Seat, paste: Paste) -> Seat | None:
    """Down to the name and the chips. None for a player who has finished."""
    text = _after(_BULLET_AND_SEAT, seat.chips).rstrip(",;")
    if len(text) > LONGEST_LINE:
        return seat._replace(chips="")
    if (finish := _FINISH.search(text)) and FINISHED.meaning(finish[1]):
        paste.leave_out(seat.line, "row_finished", warn=False)
        return None
    if head := _HEAD.search(text):
        return seat._replace(chips=text[: head.start()].rstrip(" ,-"), bounty=head[1] or head[2])
    return seat._replace(chips=text)


def _ends_in_two_figures(seats: list[Seat]) -> Work[bool]:
    """`Otter 5000 (25 BB)` gives the stack twice, and `Player 2 25 BB` once."""
    found = yield from each(lambda seat: _SECOND_FIGURE.search(seat.chips), seats)
    twice = [_UNIT.sub("", second.string[: second.start()]) for second in found if second]
    ends = [re.split(r"[ :=]", text)[-1] for text in twice]
    in_chips = any(map(_ENDS_IN_CHIPS.search, twice))
    return in_chips and all(map(is_number, ends)) and not is_numbering(ends)


def _readings(seat: Seat) -> list[Seat]:
    """The ways to cut a line into a name and chips, the longest chips first."""
    unit = _UNIT.search(seat.chips)
    text, seat = _UNIT.sub("", seat.chips), seat._replace(in_blinds=bool(unit and unit[1]))
    marked = [match for cut in (_MARKED, _BRACKETED) if (match := cut.fullmatch(text))]
    if match := next((match for match in marked if is_number(match[2])), None):
        return [seat._replace(name=match[1].strip(), chips=match[2].strip())]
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
        raise InputError("no_chips_in_line", text=seat.line.text)
    if is_number(found[0][0]) and not is_numbering([found[0][0]]):
        raise InputError("list_ambiguous", text=seat.line.text)
    return [seat._replace(name=name.removesuffix(","), chips=chips) for name, chips in found]
