"""The all-in that hero faced in a played hand."""

from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from math import isclose

from oddsmith.errors import InputError, Warn
from oddsmith.poker.hand import Action, Hand
from oddsmith.poker.seats import post

NEARLY_ALL = 0.9  # of the effective stack; players keep a chip back to stall
COMMITTING_CALL = 0.25  # a smaller call of an all-in leaves room to fold to the next player


@dataclass(frozen=True)
class PlayedSpot:
    """Players are indexes into the hand's names."""

    all_in: list[int]  # one or two, in the order in which they went in
    hero_bet: float  # beyond a blind; else 0
    other_bets: dict[int, float]  # the same for those who are not all-in
    behind: list[int]  # who were still to act after hero


def faced_all_in(hand: Hand) -> PlayedSpot:
    """Hero's first turn against an all-in."""
    if (hero := hand.hero) is None:
        raise InputError("hand_has_no_hero", "hero")
    most = _most_to_bet(hand)
    if hand.blinds[hero] >= most[hero]:
        raise InputError("hero_posted_all_in", "villain")
    bets, folded, all_in = _until_heros_turn(hand, hero)
    others = [player for player in hand.order if player != hero and player not in all_in]
    all_in += [player for player in others if bets[player] >= most[player]]  # by a blind or an ante
    if len(all_in) > 2:
        raise InputError("too_many_all_in", "villain", count=len(all_in))
    others = [player for player in others if player not in all_in]
    behind = [player for player in others if player not in folded]
    level = max(bets[player] for player in all_in)
    if callers := [p for p in behind if bets[p] >= level and bets[p] > hand.blinds[p]]:
        raise InputError("caller_has_chips", "villain", name=hand.names[callers[0]])
    due = _blinds_due(hand)
    raised = {player: bets[player] for player in [hero, *others] if bets[player] > due[player]}
    return PlayedSpot(all_in, raised.pop(hero, 0), raised, behind)


def _until_heros_turn(hand: Hand, hero: int) -> tuple[list[float], set[int], list[int]]:
    """Each player's bet, who has folded and who is all-in, when hero first faces an all-in."""
    most = _most_to_bet(hand)
    bets, folded = list(hand.blinds), set()
    all_in: list[int] = []
    for action in hand.preflop:
        if action.player == hero:
            if any(bets[player] > bets[hero] for player in all_in):
                break
            if action.kind == "fold":
                raise InputError("hero_folded", "villain")
            if action.all_in:
                raise InputError("hero_moved_in", "villain")
        elif action.kind == "fold":
            folded.add(action.player)
        elif action.player not in all_in and _is_all_in(action, most, hero):
            all_in.append(action.player)
        bets[action.player] = max(bets[action.player], action.to)
    if not any(bets[player] > bets[hero] for player in all_in):
        raise InputError("no_all_in", "villain")
    return bets, folded, all_in


def commits_stack(hand: Hand, action: Action, live: set[int], facing_push: bool) -> bool:
    """Whether push/fold takes a bet for an all-in: also if it covers all who are still `live`."""
    most = _most_to_bet(hand)
    rival = max((most[player] for player in live - {action.player}), default=0)
    calls_push = facing_push and action.kind == "call" and action.to > hand.big_blind
    needed = COMMITTING_CALL if calls_push else NEARLY_ALL
    return action.to >= needed * min(most[action.player], rival)


def _most_to_bet(hand: Hand) -> list[float]:
    return [stack - ante for stack, ante in zip(hand.stacks, hand.antes, strict=True)]


def _is_all_in(action: Action, most: list[float], hero: int) -> bool:
    """So is a raise of nearly all the chips that this player and hero could contest."""
    nearly = action.kind == "raise" and action.to >= NEARLY_ALL * min(
        most[action.player], most[hero]
    )
    return action.all_in or nearly or action.to >= most[hero]


def check_solvable(hand: Hand) -> None:
    if (hand.game, hand.limit) != ("holdem", "no_limit"):
        raise InputError("not_no_limit_holdem", "stacks")
    blinds = hand.small_blind_player, hand.big_blind_player
    if any(chips and player not in blinds for player, chips in enumerate(hand.blinds)):
        raise InputError("further_blinds", "stacks")


def warn_of_players_behind(hand: Hand, hero: int, warn: Warn) -> None:
    with suppress(InputError):  # the hand held no call, and the user has made one up
        if hero == hand.hero and (behind := faced_all_in(hand).behind):
            warn("players_behind", count=len(behind))


def check_one_level(
    hand: Hand,
    small: float | Fraction | None,
    big: float | Fraction | None,
    ante: float | Fraction | None,
) -> None:
    """A blind that is typed over the hand's may not leave the others at the hand's level."""
    levels = [(small, hand.small_blind), (big, hand.big_blind), (ante, hand.ante)]
    changed = any(typed and float(typed) != played for typed, played in levels[:2])
    if changed and any(typed is None and played for typed, played in levels):
        raise InputError(
            "blinds_mixed", "big_blind", small=hand.small_blind, big=hand.big_blind, ante=hand.ante
        )


def check_antes(hand: Hand) -> None:
    """The level's ante must give what was really posted, or another pot would be priced."""
    seat = hand.big_blind_player if hand.ante_from == "big_blind" else None
    dealt_in = [stack * (player in hand.order) for player, stack in enumerate(hand.stacks)]
    posted = post(dealt_in, _blinds_due(hand), hand.ante, seat)
    antes = [own + dead for own, dead in zip(posted.antes, posted.dead, strict=True)]
    if not all(map(isclose, antes, hand.antes)):
        raise InputError("antes_differ", "ante")


def _blinds_due(hand: Hand) -> list[float]:
    due = {hand.small_blind_player: hand.small_blind, hand.big_blind_player: hand.big_blind}
    return [due.get(player, 0) for player in range(len(hand.names))]
