"""Hero's turns in a played hand, as moves of the solver's game, or why there are none to judge."""

from collections.abc import Sequence
from typing import NamedTuple

from oddsmith.errors import InputError
from oddsmith.icm.played_spot import commits_stack
from oddsmith.icm.tournament import Tournament
from oddsmith.poker.hand import Action, Hand
from oddsmith.preflop.betting import Betting, Line, Rules, State, raise_to
from oddsmith.preflop.seating import Blinds, seat_table
from oddsmith.preflop.table import DEEPEST, DEEPEST_WITH_RAISES
from oddsmith.work import Work, each

KINDS = ("push", "vs_limp", "vs_raise", "vs_reraise", "call")
"""Of spots: first in; facing a limp, a raise or a re-raise; facing an all-in."""


class Turn(NamedTuple):
    now: State
    move: str
    kind: str
    depth: float  # the effective stack, in big blinds


class PlayedHand(NamedTuple):
    hand: Hand
    betting: Betting  # at its table, for chips. Seats count in order of action
    line: Line  # all of its moves
    turns: list[Turn]  # those of hero's that can be judged

    @property
    def seat(self) -> int:
        return self.turns[0].now.waiting[0]


def without_repeats(hands: Sequence[Hand]) -> tuple[list[Hand], list[Hand]]:
    """The hands in the order played, and the copies."""
    firsts: dict[object, Hand] = {}
    copies = []
    # GGPoker lists the newest first, so there the id settles a tie of the clock.
    for hand in sorted(hands, key=lambda it: (it.time, it.id.zfill(20) * (it.room == "GGPoker"))):
        same = (hand.room, hand.id, hand.hero, hand.cards, *hand.stacks)  # ids may be made up
        if same in firsts:
            copies.append(hand)
        firsts.setdefault(same, hand)
    return list(firsts.values()), copies


def find_turns(hands: Sequence[Hand], raises: bool) -> Work[list[PlayedHand | str]]:
    """For each hand, its turns or the code of the reason to skip it."""
    return each(lambda hand: _played(hand, raises), hands)


def _played(hand: Hand, raises: bool) -> PlayedHand | str:
    if hand.tournament is None:
        return "review_cash_game"
    if hand.game != "holdem" or hand.limit != "no_limit":
        return "review_other_game"
    if hand.hero is None or hand.cards is None:
        return "review_no_hero"
    if any(hand.blinds[player] for player in hand.order[:-2]):
        return "review_beyond_model"
    try:
        table = seat_table(Tournament(hand.stacks, [], []), hand.order, Blinds.of(hand)).table
        return _follow(hand, Betting(table, Rules(raises)))
    except InputError:
        return "review_beyond_model"


def _follow(hand: Hand, betting: Betting) -> PlayedHand | str:
    now, raises = betting.start(), betting.rules.raises
    turns: list[Turn] = []
    for action in hand.preflop:
        seat = hand.order.index(action.player)
        if seat != betting.to_act(now):  # a room may list a move that the rules make needless
            continue
        live = {hand.order[other] for other in now.live}
        commits = commits_stack(hand, action, live, not raises and bool(now.entered))
        if not (raises or commits or action.kind == "fold"):
            if turns:
                break
            return "review_not_push_or_fold"
        move = betting.spelled(now, _move(action, betting.table.most[seat], commits), "text")
        if action.player == hand.hero:
            turns.append(Turn(now, move, kind_of(betting, now), depth_of(betting, now)))
        now = betting.after(now, move)
    deepest = DEEPEST_WITH_RAISES if raises else DEEPEST
    if judged := [turn for turn in turns if round(turn.depth) <= deepest]:
        return PlayedHand(hand, betting, now.line, judged)
    return "review_deep" if turns else "review_no_decision"


def _move(action: Action, most: float, commits: bool) -> str:
    if action.kind == "raise":
        return raise_to(most if commits else min(action.to, most))
    return "f" if action.kind == "fold" else "c"


def _all_in_to_call(betting: Betting, now: State) -> bool:
    """Whether the bet to call is all that its maker, or the seat to act, has."""
    if now.raiser is None:
        return False
    most = betting.table.most
    return now.bets[now.raiser] >= min(most[now.raiser], most[now.waiting[0]])


def kind_of(betting: Betting, now: State) -> str:
    if now.raiser is None:
        return "vs_limp" if now.entered and betting.rules.raises else "push"
    if _all_in_to_call(betting, now):
        return "call"
    return "vs_reraise" if sum(move[0] == "r" for move in now.line) > 1 else "vs_raise"


def depth_of(betting: Betting, now: State) -> float:
    """An all-in sets the stakes, however deep the players who may still come in."""
    stacks, seat = betting.table.stacks, now.waiting[0]
    rivals = now.entered if _all_in_to_call(betting, now) else now.live
    deepest = max(stacks[rival] for rival in rivals if rival != seat)
    return min(stacks[seat], deepest) / betting.table.big_blind


def action_of(betting: Betting, now: State, move: str) -> str:
    """`fold`, `check`, `limp`, `call`, `raise` or `push`."""
    if not betting.rules.raises and move != "f":
        return "call" if now.entered else "push"
    kind = betting.kind(now, move)
    if kind == "all_in":
        return "push" if betting.effective(now) > max(now.bets) else "call"
    return kind
