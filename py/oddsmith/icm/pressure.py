"""Bubble factors: what an all-in for the smaller stack loses, over what it gains."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import TypeAlias

from oddsmith.errors import Warn
from oddsmith.icm import recursion
from oddsmith.icm.equity import NOISE, equities, last_places
from oddsmith.icm.tournament import Tournament
from oddsmith.work import Work, finish

Pair: TypeAlias = tuple[int, int]  # hero, villain

_ROUNDING = 1e-14


@dataclass(frozen=True)
class AllIn:
    """Hero's side of it. Both are None where a win gains nothing."""

    bubble_factor: float | None
    required_equity: float | None


def all_ins(tournament: Tournament, warn: Warn) -> Work[dict[Pair, AllIn]]:
    """Every all-in between two listed players who have chips."""
    stacks, prizes, table = tournament.stacks, tournament.prizes, len(tournament.listed)
    pairs = [(i, j) for i, j in permutations(range(table), 2) if stacks[i] and stacks[j]]
    small = sum(map(bool, stacks)) <= recursion.MOST_PLAYERS
    outcomes = _one_by_one if small or not pairs else _in_one_race
    # One chip against a billion lies on the threshold, and rounding must not pick its side.
    noise = (NOISE + _ROUNDING) * math.fsum(prizes)
    found = {}
    for pair, (now, won, lost) in (yield from outcomes(stacks, prizes, pairs)).items():
        bounties_won, bounties_lost = _bounties_at_stake(tournament, *pair)
        gain, loss = won - now + bounties_won, max(now - lost, 0.0) + bounties_lost
        found[pair] = (
            AllIn(None, None) if gain < noise else AllIn(loss / gain, loss / (loss + gain))
        )
    if futile := sum(all_in.required_equity is None for all_in in found.values()):
        warn("win_gains_nothing", count=futile)
    elif not all(tournament.listed):
        warn("no_chips_to_risk", "stacks")
    return found


def _bounties_at_stake(tournament: Tournament, hero: int, villain: int) -> tuple[float, float]:
    """What hero's share of the bounties gains by a win, and loses by a loss."""
    if not tournament.bounties:
        return 0.0, 0.0
    stack, worth = tournament.listed[hero], tournament.bounty_worth
    stake = min(stack, tournament.listed[villain])
    head = tournament.bounties.heads[villain] * (stack >= tournament.listed[villain])
    return worth(stack + stake, head, head) - worth(stack), worth(stack) - worth(stack - stake)


def _one_by_one(
    stacks: Sequence[float], prizes: Sequence[float], pairs: list[Pair]
) -> Work[dict[Pair, tuple[float, float, float]]]:
    now = finish(equities(stacks, prizes))
    after = {}
    for done, (winner, loser) in enumerate(pairs):
        moved, stake = list(stacks), min(stacks[winner], stacks[loser])
        moved[winner] += stake
        moved[loser] -= stake
        after[winner, loser] = finish(equities(moved, prizes))
        yield done / len(pairs)
    return {(i, j): (now[i], after[i, j][i], after[j, i][i]) for i, j in pairs}


def _in_one_race(
    stacks: Sequence[float], prizes: Sequence[float], pairs: list[Pair]
) -> Work[dict[Pair, tuple[float, float, float]]]:
    from oddsmith.icm import race

    def outcomes(hero: float, villain: float) -> list[race.Transfer]:
        stake = min(hero, villain)
        return [(hero, villain, hero + won, villain - won) for won in (0, stake, -stake)]

    live = [stack for stack in stacks if stack]
    wanted = {pair: outcomes(stacks[pair[0]], stacks[pair[1]]) for pair in pairs}
    survived = list({move for moves in wanted.values() for move in moves if move[2]})
    values = yield from race.after_transfers(live, prizes[: len(live)], survived)
    equity = dict(zip(survived, values, strict=True))
    busted = last_places(prizes, len(stacks), len(stacks) - len(live) + 1)
    return {
        pair: (equity[now], equity[won], equity.get(lost, busted))
        for pair, (now, won, lost) in wanted.items()
    }
