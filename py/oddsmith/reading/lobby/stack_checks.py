"""Checks on a list of players: rows that are no stacks, and what the paste itself states."""

import re
from collections import Counter
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

from oddsmith.reading.lobby.notes import sounds_like_a_note
from oddsmith.reading.lobby.paste import FAR, SMALL, YEAR, Paste
from oddsmith.reading.lobby.stack_lines import Seat
from oddsmith.reading.numbers import Number
from oddsmith.reading.players import Players
from oddsmith.reading.vocabulary import vocabularies

LOBBY_LINES = vocabularies("lobby")["lobby lines"]

_FAR_IF_FIRST = 20  # times below the next stack, for a title's figure
_OTHER_COLUMN = 20  # times smaller, in every row


def without_strays(seats: list[Seat], numbers: list[Number], paste: Paste) -> list[Seat]:
    """Money among chips is a finished player's prize, and a nameless sum of the rest a total."""
    *others, last = seats
    is_sum = len(others) > 1 and 2 * numbers[-1].value == sum(number.value for number in numbers)
    if is_sum and not last.name and all(seat.name for seat in others):
        paste.leave_out(last.line, "row_total")
        seats = others
    strays = [seat for seat, number in zip(seats, numbers, strict=False) if number.currency]
    if len(strays) in (0, len(seats)):  # some rooms write all chips as money
        return seats
    paste.warn("money_among_chips", text=strays[0].line.text, count=len(strays))
    for seat in strays:
        paste.leave_out(seat.line, "row_money", warn=False)
    return [seat for seat, number in zip(seats, numbers, strict=False) if not number.currency]


def question_rows(seats: list[Seat], chips: list[Decimal], paste: Paste) -> None:
    """Warns of a row that is counted, and yet may be no player."""
    named = Counter((seat.name, stack) for seat, stack in zip(seats, chips, strict=True))
    if twice := next((name for (name, _), count in named.items() if name and count > 1), None):
        paste.warn("player_twice", text=twice)
    if note := _likely_note(seats):
        paste.warn("maybe_a_note", text=note.line.text)
    if len(seats) < 3:
        return
    for row in (0, -1) if " " in seats[0].name and " " not in seats[1].name else (-1,):
        if 2 * chips[row] == sum(chips):
            paste.warn("maybe_a_total", text=seats[row].line.text)
    rising = sorted((stack, row) for row, stack in enumerate(chips) if stack)
    for rank, ((less, row), (more, other)) in enumerate(pairwise(rising)):
        if less < SMALL and more >= less * (_FAR_IF_FIRST if row == rank == 0 else FAR):
            paste.warn("stacks_far_apart", text=seats[row].line.text, next=seats[other].line.text)
            break


def question_columns(chips: list[Decimal], paste: Paste) -> None:
    """Large and small figures by turns are likely stacks beside their blinds, ranks or bounties."""
    for width in (2, 3):
        if len(chips) >= 2 * width and len(chips) % width == 0:
            pairs = list(zip(chips[::width], chips[1::width], strict=True))
            small, large = (0, 1) if chips[0] < chips[1] else (1, 0)
            if all(pair[large] > _OTHER_COLUMN * pair[small] > 0 for pair in pairs):
                paste.warn("maybe_columns", count=len(chips))


def held_to_notes(players: Players, chips: Decimal, paste: Paste) -> Players:
    """Warns where the notes disagree with the list. More players left than listed are the field."""
    stated, count = paste.stated, len(players.stacks)
    left = [int(number.value) for number in stated["left"] or stated["players"]]
    average = stated["average"][-1].value if stated["average"] else 0
    if left and count not in (*left, sum(left)):
        paste.warn("unlike_stated_players", stated=left[0], count=count)
        total = stated["total"][-1].value if stated["total"] else average * left[0]
        if stated["left"] and left[0] > count:
            known = float(total) if total > chips else None
            return replace(players, players_left=left[0], total_chips=known)
    elif count and not players.in_blinds:
        paste.check_total(stated["total"], chips)
        if average and not stated["total"] and abs(average * count - chips) > chips / 50:
            paste.warn("unlike_stated_average", stated=float(average), mean=round(chips / count))
    return players


def _likely_note(seats: list[Seat]) -> Seat | None:
    """A row near either end that has a lobby's word, a year, or a shape unlike the others'."""
    ends = seats[:3] + seats[3:][-3:]
    odd = [seat for seat in ends if sounds_like_a_note(seat.name)]
    if not any(LOBBY_LINES.meaning(seat.name) == "position" for seat in ends):
        odd += [seat for seat in ends if seat.name.upper() in ("SB", "BB", "МБ", "ББ")]
    if 0 < len(odd) < len(ends):
        return odd[0]
    if len(seats) < 3:
        return None
    first, last = seats[0], seats[-1]
    if " " in first.name and (YEAR.fullmatch(first.chips) or first.chips[0] in "#№"):
        return first
    marks = [bool(re.search(r"[:=]| - ", seat.line.text)) for seat in seats]
    if marks.count(marks[0]) == 1 and (" " in first.name or not marks[0]):
        return first
    if marks.count(marks[-1]) == 1 and " " in last.name:
        return last
    apart = [below.line.number - above.line.number > 1 for above, below in pairwise(seats)]
    lengths = [len(re.findall(r"[^\W\d]{2,}\S*", seat.name)) for seat in seats]
    for row in (0, -1) if len(seats) > 3 else ():
        # The only one beyond an empty line, or a name of unusual length.
        usual = sorted(lengths)[-2]
        longest = usual and lengths[row] - usual >= (1 if usual == 1 and row == 0 else 2)
        shortest = row == 0 and lengths[0] == 1 < min(lengths[1:])
        if longest or shortest or (apart[row] and sum(apart) == 1):
            return seats[row]
    return None
