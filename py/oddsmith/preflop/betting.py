"""The betting before the flop: whose turn it is, and which moves the solver gives them.

A move is `f`, `c` (a check, a limp or a call), or `r` and the whole bet without the ante.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from oddsmith.errors import InputError
from oddsmith.preflop.table import PokerTable

Line: TypeAlias = tuple[str, ...]

_LARGEST_RAISE = 0.26  # of the effective stack; more commits a player to the pot
_LARGEST_CALL = 0.34  # of the effective stack, while others may still raise
_AS_GOOD_AS_ALL_IN = 0.5  # of the effective stack
_LITTLE = 3  # big blinds
_ROUNDING = 1e-6  # chips


class Sizes(NamedTuple):
    open: float = 2  # in big blinds, as are the next two
    small_blind: float = 3  # its first raise, unless heads-up
    over_limp: float = 3  # and one more for each further limper
    reraise: float = 3  # times the bet


@dataclass(frozen=True)
class Rules:
    raises: bool = True  # else each player goes all-in or folds
    sizes: Sizes = Sizes()  # noqa: RUF009 (immutable)
    checked_down: bool = False  # nobody bets after the flop
    future_hands: int = 0
    places: int = 3  # how many may enter the pot, beside those who are all-in for little
    played: tuple[Line, ...] = ()  # lines that the tree must hold, at their own sizes
    asked: tuple[Line, ...] = ()  # spots on those lines that get every move, however full the pot
    narrow: bool = False  # pots that others might have opened instead need only be rough
    focus: int | None = None  # the one seat whose values are wanted, which spares most of the tree


class State(NamedTuple):
    line: Line
    bets: tuple[float, ...]  # without antes
    live: tuple[int, ...]
    waiting: tuple[int, ...]  # who must still act, in order
    entered: tuple[int, ...]  # who chose to play, and has not folded
    raiser: int | None  # the last
    places: int


def raise_to(chips: float) -> str:
    return "r" + f"{chips:.6f}".rstrip("0").rstrip(".")


class Betting:
    def __init__(self, table: PokerTable, rules: Rules) -> None:
        self.table, self.rules, self._most = table, rules, table.most
        little = min(max(sorted(self._most)[-2] / 8 / table.big_blind, _LITTLE), 2 * _LITTLE)
        self._takes_place = [chips > little * table.big_blind for chips in self._most]
        self._played: dict[Line, set[str]] = {line: set() for line in rules.asked}
        for line in rules.played:
            for turn, move in enumerate(line):
                self._played.setdefault(line[:turn], set()).add(move)

    def start(self) -> State:
        seats = tuple(range(len(self._most)))
        waiting = tuple(seat for seat in seats if seat not in self.table.forced)
        return State((), self.table.blinds, seats, waiting, (), None, self.rules.places)

    def to_act(self, now: State) -> int | None:
        if len(now.live) == 1 or not now.waiting:
            return None
        seat = now.waiting[0]
        if not self.rules.raises:
            return seat if now.entered or seat < len(now.bets) - 1 else None
        if now.bets[seat] < max(now.bets[other] for other in now.live):
            return seat
        with_chips = (now.bets[other] < self._most[other] for other in now.live if other != seat)
        return seat if any(with_chips) else None

    def after(self, now: State, move: str) -> State:
        line, bets, live, (seat, *waiting), entered, raiser, places = now
        if line in self._played:
            places = self._places_after(now, move)
        if move == "f":
            live, entered = _without(live, seat), _without(entered, seat)
            return State((*line, move), bets, live, tuple(waiting), entered, raiser, places)
        chips = self.chips(now, move)
        if move != "c":
            raiser = seat
        if move != "c" and self.rules.raises:
            turn = live.index(seat)
            waiting = [s for s in live[turn + 1 :] + live[:turn] if bets[s] < self._most[s]]
        bets = (*bets[:seat], chips, *bets[seat + 1 :])
        entered = entered if seat in entered else (*entered, seat)
        return State((*line, move), bets, live, tuple(waiting), entered, raiser, places)

    def chips(self, now: State, move: str) -> float:
        """The whole bet of the seat to act, once it has made the move."""
        seat = now.waiting[0]
        if move == "f":
            return now.bets[seat]
        chips = self._bet(now) if move == "c" else float(move[1:])
        return self._most[seat] if chips > self._most[seat] - _ROUNDING else chips

    def kind(self, now: State, move: str) -> str:
        """`fold`, `check`, `limp`, `call`, `raise` or `all_in`, which is a raise."""
        seat, chips = now.waiting[0], self.chips(now, move)
        if move == "f":
            return "fold"
        if move != "c":
            return "all_in" if chips >= self.effective(now) else "raise"
        if chips == now.bets[seat]:
            return "check"
        return "limp" if now.raiser is None and chips < self._most[seat] else "call"

    def effective(self, now: State) -> float:
        """The most that the seat to act can bet and be called."""
        seat = now.waiting[0]
        return min(self._most[seat], max(self._most[s] for s in now.live if s != seat))

    def follow(self, moves: Iterable[str], field: str) -> State:
        """Play a line that comes from outside. The state's own line spells it as the tree does."""
        now = self.start()
        for number, move in enumerate(moves, 1):
            if self.to_act(now) is None:
                raise InputError("betting_over", field, value=number - 1)
            now = self.after(now, self.spelled(now, move, field))
        return now

    def spelled(self, now: State, move: str, field: str) -> str:
        """Without raises, every move but a fold is the all-in."""
        if move != "f" and not self.rules.raises:
            return self._all_in(now)
        if move in ("f", "c"):
            return move
        most, bet, chips = self._most[now.waiting[0]], self._bet(now), self.chips(now, move)
        if float(move[1:]) > most + _ROUNDING:
            raise InputError("raise_beyond_stack", field, text=move, limit=most)
        if chips <= bet and chips < most:
            raise InputError("no_raise", field, text=move, limit=bet)
        return raise_to(chips) if chips > bet else "c"

    def moves(self, now: State) -> list[str]:
        """From the fold up. A seat that is given only one has no spot."""
        seat, played = now.waiting[0], self._played.get(now.line)
        owes = now.bets[seat] < self._bet(now)
        if played is None and (owes or not self.rules.raises) and not self._has_room(now):
            return ["f" if owes else "c"]
        if not self.rules.raises or self._only_folded(now):
            return ["f", self._all_in(now)]
        moves = ["f"] * owes + self._ways_in(now, now.line in self.rules.asked)
        return self._with_played(now, moves, played) if played else moves

    def is_overcall(self, now: State, moves: list[str]) -> bool:
        """Whether two others are in already, and the seat can only fold or match them."""
        behind_two = len(now.entered) > 1 and now.waiting[0] not in now.entered
        return behind_two and (moves[-1] == "c" or not self.rules.raises)

    def is_trimmed(self, now: State) -> bool:
        """Whether the seat would have more moves, or more players behind it, if asked about."""
        if not self.rules.raises or now.line in self.rules.asked:
            return False
        if self._is_aside(now, "c") or self._is_aside(now, "f"):
            return True
        return self._ways_in(now, True) != self._ways_in(now, False) or self._shuts_out(now)

    def holds(self, line: Line) -> bool:
        """Whether the tree has the line, and the spot at its end in full."""
        now = self.start()
        for move in line:
            if move not in self.moves(now):
                return False
            now = self.after(now, move)
        return self.to_act(now) is None or (len(self.moves(now)) > 1 and not self.is_trimmed(now))

    def _bet(self, now: State) -> float:
        return max(self.table.big_blind, *now.bets)

    def _all_in(self, now: State) -> str:
        most = self._most[now.waiting[0]]
        return raise_to(most) if most > self._bet(now) else "c"

    def _taken(self, seats: Iterable[int]) -> int:
        return sum(self._takes_place[seat] for seat in seats)

    def _only_folded(self, now: State) -> bool:
        """Whether the seat matters only by its fold first in, as a clue to the deck."""
        other = self.rules.focus not in (None, now.waiting[0])
        return other and not now.entered and self._played.get(now.line) == {"f"}

    def _is_aside(self, now: State, move: str) -> bool:
        """Whether the move opens a pot that the seat did not open, or folds one that it did."""
        played = self._played.get(now.line)
        if not (self.rules.narrow and played) or now.entered or now.line in self.rules.asked:
            return False
        return all((move == "f") != (other == "f") for other in played)

    def _places_after(self, now: State, move: str) -> int:
        if (move != "f" and self._only_folded(now)) or self._is_aside(now, move):
            return 2
        if move == "f" and now.waiting[0] == self.rules.focus and not now.entered:
            # The others' play can then matter only through the prizes.
            return 2 if self.table.prizes and self.rules.places > 2 else 0
        # Behind a spot that is asked about, one more may always come in.
        further = 1 + (move != "f" and now.line in self.rules.asked)
        return max(self.rules.places, self._taken(_without(now.entered, now.waiting[0])) + further)

    def _has_room(self, now: State) -> bool:
        seat, bet = now.waiting[0], self._bet(now)
        if not now.places:
            return False
        if seat in now.entered:
            return self._taken(s for s in now.entered if now.bets[s] == bet) < 3
        taken = self._taken((*now.entered, seat))
        hands = len(now.entered) + len(self.table.forced) + 1
        spare = 1 if self.rules.raises or now.places < 3 else 2  # hands that take no place
        if taken <= now.places and hands <= now.places + spare:
            return True
        # However many short stacks are in, a push can be called, and the big blind has its odds.
        if self._takes_place[seat] or seat == len(now.bets) - 1:
            return taken <= 2
        return taken <= 1 and hands <= now.places + 2

    def _shuts_out(self, now: State) -> bool:
        """Whether the seat, by entering, would leave no room for a player behind."""
        seat, *behind = now.waiting
        outside = [other for other in behind if other not in now.entered]
        if seat in now.entered or not outside:
            return False
        entered = (*now.entered, seat)
        return not self._has_room(now._replace(waiting=(outside[-1],), entered=entered))

    def _ways_in(self, now: State, asked: bool) -> list[str]:
        seat, bet, effective = now.waiting[0], self._bet(now), self.effective(now)
        if effective <= bet:
            return ["c"]
        all_in, shuts_out = raise_to(self._most[seat]), not asked and self._shuts_out(now)
        if not asked and len(now.entered) - self._taken(now.entered) > 2:
            return [all_in]  # behind so many short stacks, calls would multiply the tree
        if now.raiser is not None and now.bets[now.raiser] == self._most[now.raiser]:
            rivals = _without(now.entered if shuts_out else now.live, seat)
            behind = min(effective, max(self._most[rival] for rival in rivals))
            if bet > _AS_GOOD_AS_ALL_IN * behind:
                return ["c"]
            return [all_in] if shuts_out else ["c", all_in]
        # A small bet would look too good if those behind could not punish it.
        if shuts_out and now.bets[seat] < bet:
            return [all_in]
        closes = len(now.waiting) == 1 or now.bets[seat] == bet
        may_call = bool(now.entered) or seat >= len(now.bets) - 2
        calls = ["c"] * (may_call and (closes or bet <= _LARGEST_CALL * effective))
        size = self.raise_size(now)
        if now.raiser is not None:
            alone = asked or len(_without(now.entered, seat)) == 1
            effective = min(effective, self._most[now.raiser]) * alone
        return [*calls, *[raise_to(size)] * (size <= _LARGEST_RAISE * effective), all_in]

    def raise_size(self, now: State) -> float:
        sizes, seats = self.rules.sizes, len(now.bets)
        if now.raiser is not None:
            return sizes.reraise * self._bet(now)
        if now.entered:
            return (sizes.over_limp + len(now.entered) - 1) * self.table.big_blind
        in_small_blind = now.waiting[0] == seats - 2 and seats > 2
        return (sizes.small_blind if in_small_blind else sizes.open) * self.table.big_blind

    def _with_played(self, now: State, moves: list[str], played: set[str]) -> list[str]:
        """A move that was played stands in for its like, so that no range is split between them."""
        effective = self.effective(now)

        def like(move: str) -> str:
            if move in ("f", "c") or effective <= self._bet(now):
                return "f" if move == "f" else "c"
            return "large" if self.chips(now, move) > _AS_GOOD_AS_ALL_IN * effective else "small"

        replaced = set(map(like, played))
        kept = {*played, *(move for move in moves if like(move) not in replaced)}
        return sorted(kept, key=lambda move: (move != "f", self.chips(now, move), move))


def _without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple([other for other in seats if other != seat])
