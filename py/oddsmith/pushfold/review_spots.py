"""Finds hero's push, call or fold in a played hand, or says why the hand is another game."""

from collections.abc import Sequence
from typing import NamedTuple

from oddsmith.icm.played_spot import commits_stack
from oddsmith.poker.hand import Action, Hand
from oddsmith.preflop.table import DEEPEST
from oddsmith.work import Work

_MOST_ALL_IN = 3


class HeroDecision(NamedTuple):
    """Seats count in order of action."""

    seat: int
    after: tuple[int, ...]  # who was all-in before hero
    facing_push: bool
    went_in: bool
    depth: float  # the effective stack, in big blinds


def find_decisions(
    hands: Sequence[Hand],
) -> Work[tuple[list[tuple[Hand, HeroDecision]], list[tuple[str, str]]]]:
    """The hands with a decision, in the order played; and the others' ids, each with a reason."""
    found, skipped, seen = [], [], set()
    for done, hand in enumerate(_in_order_played(hands)):
        # A converter may give every hand one id.
        same = (hand.room, hand.id, hand.hero, hand.cards, *hand.stacks)
        played = "review_duplicate" if same in seen else _find_decision(hand)
        seen.add(same)
        if isinstance(played, str):
            skipped.append((hand.id, played))
        else:
            found.append((hand, played))
        if not done % 500:
            yield done / len(hands)
    return found, skipped


def _in_order_played(hands: Sequence[Hand]) -> list[Hand]:
    """By the clock. GGPoker lists the newest first, so there the id settles a tie."""
    return sorted(hands, key=lambda hand: (hand.time, hand.id.zfill(20) * (hand.room == "GGPoker")))


def _find_decision(hand: Hand) -> HeroDecision | str:
    """Hero's first decision, or the code of the reason to skip the hand."""
    if hand.tournament is None:
        return "review_cash_game"
    if hand.game != "holdem" or hand.limit != "no_limit":
        return "review_other_game"
    if hand.hero is None or hand.cards is None:
        return "review_no_hero"
    turn = next((i for i, action in enumerate(hand.preflop) if action.player == hand.hero), None)
    if turn is None:
        return "review_no_decision"
    return _decision(hand, hand.preflop[:turn], hand.preflop[turn])


def _decision(hand: Hand, before: list[Action], own: Action) -> HeroDecision | str:
    seat, live, pushed = hand.order.index(own.player), set(hand.order), False
    for action in before:
        if action.kind == "fold":
            live.remove(action.player)
        elif not commits_stack(hand, action, live, pushed):
            return "review_limp" if action.to <= hand.big_blind else "review_small_raise"
        else:
            pushed = True
    after = tuple(i for i in range(seat) if hand.order[i] in live)
    rival = max((hand.stacks[player] for player in live - {own.player}), default=0)
    depth = min(hand.stacks[own.player], rival) / hand.big_blind
    posters = {player for player in hand.order if hand.blinds[player]}
    if round(depth) > DEEPEST:
        return "review_deep"
    if own.kind == "check":
        return "review_no_decision"
    if len(after) >= _MOST_ALL_IN or not posters <= set(hand.order[-2:]):
        return "review_beyond_model"
    if own.kind != "fold" and not commits_stack(hand, own, live, pushed):
        return "review_own_small_bet"
    return HeroDecision(seat, after, pushed, own.kind != "fold", depth)
