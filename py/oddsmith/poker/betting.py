"""Plays a hand's moves at its table, and refuses any that the rules or the stacks forbid."""

from operator import sub
from typing import Any, TypeAlias

from oddsmith.errors import InputError

Move: TypeAlias = tuple[str, str, int | None, int | None, bool]
"""Player, verb, amount, the whole bet if stated too, and whether it is marked all-in."""

# `post` is a further live blind, and `dead` one that does not count toward a call.
_POSTS = {"ante", "small_blind", "big_blind", "post", "dead", "straddle"}
# `raise` names the chips added, and `raise_to` the whole bet.
_BETS = {"call", "raise", "raise_to", "all_in"}


class Betting:
    """Every list runs over the seats. `slack` is how far a room's rounding may move an amount."""

    def __init__(self, names: list[str], stacks: list[int], slack: int) -> None:
        self.names, self.stacks, self.slack = names, stacks, slack
        self.seat_of = {name: row for row, name in enumerate(names)}
        self.behind = stacks.copy()
        self.antes = [0] * len(names)
        self.bets = [0] * len(names)  # in this round
        self.posters: dict[str, int] = {}  # of the small blind, the big blind and a straddle
        self.preflop: list[tuple[int, Any, int, bool]] = []
        self.in_hand: list[int] = []  # who can still bet, in order of action
        self.waiting: list[int] = []  # who has yet to act in this round, likewise
        self.before_flop = True
        self.highest = 0  # bet in this round
        self.owed = 0  # by a caller: the whole big blind, even if a short stack posted less

    def post(self, moves: list[Move], level: tuple[int, int]) -> list[Move]:
        """Post the antes and blinds that open the moves, and return the rest."""
        behind, bets = self.behind, self.bets
        for count, (name, verb, chips, _, _) in enumerate(moves):
            if verb not in _POSTS:
                return moves[count:]
            if name not in self.seat_of:
                raise InputError("hand_unseated_player", text=name)
            player = self.seat_of[name]
            if chips is None:
                chips = min(level[verb == "big_blind"], behind[player])
            if chips > behind[player]:
                raise InputError("hand_above_stack", text=name)
            behind[player] -= chips
            if verb == "ante":
                self.antes[player] += chips
            elif verb == "post" and "big_blind" in self.posters:  # the rest is a dead small blind
                bets[player] += min(chips, bets[self.posters["big_blind"]])
            elif verb != "dead" and not (verb == "small_blind" and verb in self.posters):
                bets[player] += chips
                if verb == "straddle" or verb not in self.posters:
                    self.posters[verb] = player
        return []

    def big_blind_player(self, ring: list[int], button: int | None) -> int:
        """One whom the ante put all-in posts no blind, and sits after the small blind or button."""
        if "big_blind" in self.posters:
            return self.posters["big_blind"]
        before = self.posters.get("small_blind", button if len(ring) == 2 else None)
        if before is None or self.behind[big := ring[(ring.index(before) + 1) % len(ring)]]:
            raise InputError("hand_no_blinds")
        return big

    def level(self, stated: tuple[int, int], small: int | None, big: int) -> tuple[int, int]:
        """What was posted in full; else the stated level; else one blind is half of the other."""
        in_full = [self.bets[p] if p is not None and self.behind[p] else 0 for p in (small, big)]
        big_blind = in_full[1] or stated[1] or max(2 * in_full[0], self.bets[big])
        if not any(in_full) and not (stated[1] and any(self.bets)):
            raise InputError("hand_no_blinds")
        return in_full[0] or (stated[0] if stated[1] == big_blind else big_blind // 2), big_blind

    def play(self, order: list[int], big_blind: int, rounds: list[list[Move]]) -> None:
        self.in_hand = [player for player in order if self.behind[player]]
        self.waiting = self.in_hand.copy()
        self.highest = max(self.bets)
        self.owed = max(self.highest, big_blind)
        for number, moves in enumerate(rounds):
            if number:
                self.check_round_is_over()
                self._next_round()
            self._play_round(moves)

    def check_round_is_over(self) -> None:
        """Only a player with a bet to call must act, or any before the flop who is not alone."""
        for player in self.waiting:
            if self.bets[player] < self.highest or (self.before_flop and len(self.in_hand) > 1):
                raise InputError("hand_move_missing", text=self.names[player])

    def _next_round(self) -> None:
        self.before_flop, self.highest, self.owed = False, 0, 0
        self.bets, self.waiting = [0] * len(self.bets), self.in_hand.copy()

    def _play_round(self, moves: list[Move]) -> None:
        for move in moves:
            name, verb = move[0], move[1]
            player = self.seat_of.get(name, -1)
            if self.waiting and self.waiting[0] == player:
                del self.waiting[0]
            elif player in self.in_hand:
                self._out_of_turn(player)
            else:
                self._from_outside(name, verb)
                continue
            if verb == "fold":
                self.in_hand.remove(player)
            elif verb != "check":
                verb = self._bet(player, move)
            elif self.bets[player] < self.highest:
                raise InputError("hand_wrong_amount", text=name)
            if self.before_flop:
                self.preflop.append((player, verb, self.bets[player], not self.behind[player]))

    def _out_of_turn(self, player: int) -> None:
        """The order is known only before the flop."""
        if not self.waiting and len(self.in_hand) > 1:  # a room may leave out the flop's line
            self._next_round()
        elif self.waiting and self.before_flop:
            raise InputError("hand_move_missing", text=self.names[self.waiting[0]])
        if player in self.waiting:
            self.waiting.remove(player)

    def _from_outside(self, name: str, verb: str) -> None:
        """Chat may look like a move, and a player who is all-in may still be timed out."""
        if name not in self.seat_of:
            if ": " not in name:
                raise InputError("hand_unseated_player", text=name)
        elif verb not in ("fold", "check"):
            code = "hand_move_missing" if self.behind[self.seat_of[name]] else "hand_above_stack"
            raise InputError(code, text=name)
        elif verb == "fold" and self.before_flop and not self.behind[player := self.seat_of[name]]:
            self.preflop.append((player, verb, self.bets[player], False))

    def _bet(self, player: int, move: Move) -> str:
        """Put the chips in, and say whether they make a call or a raise."""
        name, verb, amount, to, marked_all_in = move
        if verb not in _BETS or amount is None:
            raise InputError("hand_not_understood", text=f"{name}: {verb.replace('_', ' ')}")
        bets, slack = self.bets, self.slack
        before, stack, chips = bets[player], self.behind[player], to or amount
        if to or verb == "raise_to" or (verb == "all_in" and chips > stack):
            chips -= before
        if chips > stack + slack:
            raise InputError("hand_above_stack", text=name)
        bet, all_in = before + chips, chips >= stack - slack
        raises = bet > self.owed + slack
        too_little = not all_in and (
            marked_all_in or verb == "all_in" or bet < self.highest - slack
        )
        # Rooms count the `by` of a raise from the raiser's own bet, or from the one before.
        odd_raise = to and bet - amount not in (self.owed, *bets)
        if too_little or odd_raise or (raises and verb == "call" and not all_in):
            raise InputError("hand_wrong_amount", text=name)
        bets[player], self.behind[player] = bet, 0 if all_in else stack - chips
        if bet > self.highest + slack:
            at = self.in_hand.index(player)
            self.waiting = self.in_hand[at + 1 :] + self.in_hand[:at]
            self.highest, self.owed = bet, max(bet, self.owed)
        if all_in:
            self.in_hand.remove(player)
        return "raise" if raises else "call"

    def pots(self, ante_payer: int | None) -> tuple[int, int]:
        """All chips put in, without and with a bet that nobody called."""
        put_in = list(map(sub, self.stacks, self.behind))
        whole = sum(put_in)
        if ante_payer is not None:  # the big blind's ante is no bet
            put_in[ante_payer] -= self.antes[ante_payer]
        second, first = sorted(put_in)[-2:]
        return whole - (first - second), whole
