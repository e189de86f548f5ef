"""The parts of a hand's text that most rooms write alike. A room's module corrects the rest."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import TypeAlias

from oddsmith.errors import InputError
from oddsmith.poker.betting import Move
from oddsmith.reading.hands.transcript import AMOUNT, Transcript, hundredths

MoveReader: TypeAlias = Callable[[str], list[Move]]

_MAY_BE_MOVE = re.compile(r"\n(?!Seat [0-9]|\*\*|Dealt to )(.{1,300})")
_SEAT_LINE = re.compile(r"\nSeat [0-9]{1,5} ?:")
_STREET = re.compile(r"\n\*\*\*? ?(?:FIRST |Dealing )?(?:FLOP|TURN|RIVER|[Ff]lop|[Tt]urn|[Rr]iver)")
_BUTTON = re.compile(r"Seat #?([0-9]+) is the button")
_DEALT = re.compile(r"\nDealt to (.{1,60}?) \[([^\]\n]{4,40})\]")
_MARKED_HERO = re.compile(r"\nSeat [0-9]+: (.{1,60}) \(.{1,40}\) \[hero\]")
_RETURNED = re.compile(rf"\nUncalled bet \({AMOUNT}\) returned")
_TOTAL_POT = re.compile(rf"\nTotal [Pp]ot[ (]{AMOUNT}")
_TOURNAMENT = re.compile(r"Tournament #([\w-]+)(?:, (.{1,150}) Hold'em|)")
_KNOCKOUT_BUY_IN = re.compile(rf"[0-9]€? ?\+ ?([$€£₹]?){AMOUNT} ?\+")  # prize, bounty and fee


def total(pattern: re.Pattern[str], text: str) -> int | None:
    """The sum of the amounts that the pattern finds, if it finds any."""
    amounts = pattern.findall(text)
    return sum(map(hundredths, amounts)) if amounts else None


def expect(pattern: re.Pattern[str], text: str) -> re.Match[str]:
    if not (found := pattern.search(text)):
        raise InputError("hand_not_understood", text=text.partition("\n")[0])
    return found


def level(pattern: re.Pattern[str], text: str) -> tuple[int, int] | None:
    found = pattern.findall(text)
    return (hundredths(found[-1][0]), hundredths(found[-1][1])) if found else None


def seat_pattern(inside: str = "") -> re.Pattern[str]:
    """`inside` follows the chips in their brackets. The name may hold brackets of its own."""
    return re.compile(rf"\nSeat ([0-9]{{1,5}}) ?: (.{{0,60}}) \( ?{AMOUNT}{inside} ?\)")


def transcribe(
    text: str,
    opening: re.Pattern[str],
    seat: re.Pattern[str],
    moves: MoveReader,
    blinds: re.Pattern[str] | None = None,
    summary: str = "*** SUMMARY ***",
) -> Transcript:
    """`opening` finds the id and the game's words, which hold the `blinds`."""
    id, game = expect(opening, text).groups()
    play = text.partition(summary)[0]
    rows = seat.findall(play)
    if len(rows) != len(_SEAT_LINE.findall(play)):
        lines = (line for line in play.split("\n") if _SEAT_LINE.match("\n" + line))
        odd = next(line for line in lines if not seat.match("\n" + line))
        raise InputError("hand_not_understood", text=odd)
    numbers, names, stacks, *bounty_column = zip(*rows, strict=True) if rows else ((), (), ())
    heads = bounty_column[0] if bounty_column else ()
    header = play.partition("\nSeat ")[0]
    button, (hero, cards) = _BUTTON.search(play), _hero(play)
    tournament = _TOURNAMENT.search(header)
    knockout = "+" in header and _KNOCKOUT_BUY_IN.search(header)
    return Transcript(
        id=id,
        header=header,
        game=game,
        level=blinds and level(blinds, game),
        tournament=tournament[1] if tournament else None,
        title=(tournament and tournament[2]) or "",
        entry_bounty=hundredths(knockout[2]) if knockout else 0,
        currency=knockout[1] if knockout else "",
        seats=list(map(int, numbers)),
        names=list(names),
        stacks=[hundredths(stack) for stack in stacks],
        bounties=[hundredths(head or "0") for head in heads] if any(heads) else None,
        button=int(button[1]) if button else None,
        rounds=[moves(street) for street in _STREET.split(play)],
        hero=hero,
        cards=cards,
        pot=total(_TOTAL_POT, text),
        returned=total(_RETURNED, play),
    )


def _hero(play: str) -> tuple[str | None, str]:
    """Whose cards are shown, and the cards. A history that shows several must mark its hero."""
    dealt = dict(_DEALT.findall(play))
    if len(dealt) > 1:
        marked = _MARKED_HERO.search(play)
        hero = marked[1] if marked else "Hero"
        return (hero, dealt[hero]) if hero in dealt else (None, "")
    return dealt.popitem() if dealt else (None, "")


def move_reader(verbs: Mapping[str, str], *, before: str = "", between: str = " ") -> MoveReader:
    """For lines of a name, a verb and perhaps an amount, bare or in brackets."""
    words = "|".join(map(re.escape, sorted(verbs, key=len, reverse=True)))
    # A colon is quickest found from the line's end. Without one, the first verb ends the name.
    player = "(.{0,60})" if ":" in between else "(.{0,60}?)"
    pattern = re.compile(
        rf"{before}{player}{between}({words})"
        rf"(?: +[\[(]?{AMOUNT} ?[\])]?(?: to {AMOUNT}|)|)( and is all.in|)"
        r"(?: and has reached .{7,30}| out of position| \[[2-9TJQKA][cdhs].{1,40}|)\.? *"
    )

    @lru_cache(maxsize=1024)  # a table's folds, antes and blinds recur from hand to hand
    def move(line: str) -> Move | None:
        if not (found := pattern.fullmatch(line)):
            return None
        name, word, amount, to, all_in = found.groups()
        chips = hundredths(amount) if amount else None
        return name, verbs[word], chips, hundredths(to) if to else None, bool(all_in)

    return lambda text: list(filter(None, map(move, _MAY_BE_MOVE.findall(text))))
