"""One player to a line: `3. Otter: 5,000 (25 bb), bounty 12.50`.

The chips end the line, but for a second figure and a bounty. A colon ends the name for certain.
"""

import re
from itertools import chain
from typing import NamedTuple

from oddsmith.reading.lobby.paste import LONGEST_LINE, Line
from oddsmith.reading.numbers import SCALE, has_currency, is_number
from oddsmith.reading.vocabulary import vocabularies

_WORDS = vocabularies("lobby")["lobby lines"]
BLINDS, _CHIPS, _BOUNTY, _SEAT, _AND = map(
    _WORDS.pattern, ("blinds", "chips", "bounty", "seat", "and")
)
STACK = rf"(?<![^ :(])[$€£]?(?:[1-9][0-9.,]{{2,20}}|[0-9.,]{{1,20}} ?(?i:{SCALE})\.?)(?![^\s:)])"
_ENDS_IN_A_STACK = re.compile(rf"(?:{STACK}|[0-9] [0-9]{{3}}|{_CHIPS})$")
_LAST_STACK = re.compile(rf" ?({STACK}|(?<=[0-9]{{3}} )[0-9.,]+)$")
_GROUPED = re.compile(r"(?<!\S)[0-9]{1,3}(?:[.,][0-9]{3})+(?!\S)")  # chips, and no part of a name
_UNIT = re.compile(rf"(?i)(?<=[0-9kкmм]) ?(?:{_CHIPS}|({BLINDS}))\.?(?= ?\)?$)")
_SECOND_FIGURE = re.compile(
    rf"(?i)(?: *[(\[]|,? [-/|] |,? +)[0-9.,]{{1,20}} ?(?:{BLINDS}|%)[)\]]?$"
)
_MONEY = r"[$€£]?[0-9][0-9.,]{0,20}(?: ?[$€£₽])?"
_HEAD = re.compile(
    rf"(?i) ?\((?:{_BOUNTY}:? ?({_MONEY})|({_MONEY}) {_BOUNTY})\)$"
    rf"|[ ,;-]+(?:{_BOUNTY}:? ?({_MONEY})|({_MONEY}) {_BOUNTY})(?=\)?$)"
)
_START = re.compile(
    r"(?i)(?:[-*•] +(?=[^\d\s$€£]))?"
    r"(?:(?:[#№][0-9]{1,5}[.:]?|[0-9]{1,5}(?:[.)]|(?:st|nd|rd|th):?)) +(?!:)"
    rf"|{_SEAT} ?[0-9]{{1,5}} ?[:.)-] *(?=.*[^\W\d].*[ :(][$€£]?[0-9]))?"
)
_MARKED = [
    re.compile(r"(.*)(?:[:=→]| - |->)([^:=]*)"),
    re.compile(r"(.*\S) ?[(\[]([^()\[]*)[)\]](?: (?:is sitting out|out of hand.*))?"),
    re.compile(r"(.*[^\W\d])(?:-| ?(?:\.{2,}|…+|~) ?|,)([0-9]\S*)"),  # `Otter....5000`
]
# `000` continues a number, a lone X ends a name, and `2 150,000` is two numbers.
_MISCUT = re.compile(r"(?i)0[0-9]|[xх] |.* [0-9]{3}[.,][0-9]{3}$")
_MOST_GROUPS = 8  # words in one number
_NEXT_PLAYER = re.compile(
    rf"(?i)(?<=[0-9kкmм)b])(?: ?[;/|] ?|, | {_AND} | (?=[0-9]{{1,2}}[.)] ))"
    rf"(?=(?:[0-9]{{1,2}}[.)] )?[^\W\d])(?!{_BOUNTY})"
)
_NEXT_NAME = re.compile(
    rf"(?i)(?:(?<=[0-9]{{3}})|(?<=[0-9][kк]))[ ,\t]+(?=[^\W\d])"
    rf"(?!(?:{_BOUNTY}|{_CHIPS}|{BLINDS}|{SCALE})\b)"
)


class Seat(NamedTuple):
    line: Line
    name: str  # may be empty
    figures: list[str]  # as written, of which one is the chips; `25bb` if it is in big blinds
    bounty: str = ""

    def likely(self) -> list[str]:
        """Beside a plain figure, those in money, big blinds or percent are something else."""
        shares = [it for it in self.figures if not has_currency(it)]
        return [it for it in shares if it[-1] not in "b%"] or shares[:1] or self.figures


def players_on(text: str) -> list[str]:
    """`Otter 5000, Wren 3000`, or with only a space after the chips."""
    if len(pieces := _NEXT_PLAYER.split(text)) < 2 and not text[0].isdigit():
        pieces = _NEXT_NAME.split(text)
        pieces = pieces if all(re.search(r"[0-9]\w?$", it[-9:]) for it in pieces) else [text]
    return [re.sub(r"[;|\t]", ": ", piece) for piece in pieces]


def read_seat(line: Line) -> Seat | None:
    if len(cells := list(filter(None, line.cells))) > 1:
        return _from_cells(line, cells)
    seat = _typed(line)
    while seat and f"{seat.name}:" not in line.text and (more := _LAST_STACK.search(seat.name)):
        name = seat.name[: more.start()].rstrip(":")
        seat = seat._replace(name=name, figures=[more[1], *seat.figures])
    return seat


def _from_cells(line: Line, cells: list[str]) -> Seat | None:
    names: list[str] = []
    figures: list[str] = []
    for cell in cells:
        seat = _typed(Line(0, cell))
        is_figure = seat and not seat.name
        figures += seat.figures if seat and is_figure else _GROUPED.findall(cell)
        names += [] if is_figure else [cell.rstrip(":")]
    bounty = "".join(head.groups("")) if (head := _HEAD.search(f" {cells[-1]}")) else ""
    return Seat(line, next(iter(names), ""), figures, bounty) if figures else None


def _typed(line: Line) -> Seat | None:
    """Where digits could be the name's or the chips', as in `Team 7 500`, the chips take them."""
    if len(line.text) > LONGEST_LINE or re.fullmatch(r"0[0-9]+", line.text):
        return None
    if line.text.isdecimal() and line.text.isascii():
        return Seat(line, "", [line.text])
    text, bounty = _START.sub("", line.text, count=1), ""
    if head := _HEAD.search(text):
        text, bounty = text[: head.start()] + text[head.end() :], "".join(head.groups(""))
    if _ENDS_IN_A_STACK.search(shorter := _SECOND_FIGURE.sub("", text)):
        text = shorter
    unit = "bb" if (found := _UNIT.search(text)) and found[1] else ""
    words = (text := _UNIT.sub("", text)).split()
    cuts = [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(len(words))]
    marked = [match.group(1, 2) for cut in _MARKED if (match := cut.fullmatch(text))]
    last = [(name, chips) for name, chips in cuts[-_MOST_GROUPS:] if not _MISCUT.match(chips)]
    leading = (cut for cut in cuts[:_MOST_GROUPS][::-1] if not cut[0].endswith("-"))
    first = ((name, chips) for chips, name in leading if not any(map(is_number, name.split())))
    for name, chips in chain(marked, last, first):
        if is_number(chips):
            name = name.strip() if ":" in text else name.strip(" -").removesuffix(",")
            return Seat(line, name, [chips.strip() + unit], bounty)
    return None
