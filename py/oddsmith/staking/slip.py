"""A bet slip, and how the results of its bets depend on each other.

A market is one event, or one bet that names none: exactly one of its outcomes happens. Markets
that share a `moves_with` form a group. Groups are independent.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from oddsmith.errors import InputError
from oddsmith.staking.rules import brief
from oddsmith.staking.wager import Wager

_ROUNDING = Fraction(1, 10**9)  # de-vigged chances add up to 1 only as well as doubles do
_ALIKE = 0.02  # chances that come from rounded edges differ by less than this share
_DRAW, _OTHERS = -1, -2  # outcomes that no row names


@dataclass(frozen=True)
class SlipRow:
    wager: Wager
    name: str = ""
    event: str = ""
    moves_with: str = ""
    placed: Fraction | None = None  # the stake in money; of a lay, the backer's
    is_draw: bool = False  # by its name


@dataclass(frozen=True)
class Market:
    rows: list[int]  # places on the slip, from 0
    chances: list[Fraction]  # of its outcomes: each above 0, and 1 in all
    results: list[list[str]]  # results[i][outcome]: how the backer in rows[i] is settled
    exchanges: list[list[int]]  # places in `rows` of the bets that one exchange nets


def label(text: str) -> str:
    """Names that differ only in case or spacing are one name."""
    return " ".join(text.casefold().split())


def look_alikes(slip: Sequence[SlipRow]) -> list[list[int]]:
    """Rows with one chance that may be on one selection, but are not marked so.

    They share a name and have no label; or they back and lay, by one name in a match or by none
    in an event.
    """
    by_mark: dict[tuple[str, str, str, Fraction], list[int]] = {}
    for index, row in enumerate(slip):
        chance, mark = row.wager.chance, (label(row.event), "", "")
        if not row.event:
            mark = ("", label(row.moves_with), label(row.name))
            known = (its[3] for its in by_mark if its[:3] == mark)
            chance = next((p for p in known if math.isclose(p, chance, rel_tol=_ALIKE)), chance)
        if row.event or row.name:
            by_mark.setdefault((*mark, chance), []).append(index)

    def in_doubt(rows: list[SlipRow]) -> bool:
        both_sides = len({row.wager.lay for row in rows}) == 2
        if rows[0].event:
            return both_sides and not all(row.name for row in rows)
        return both_sides if rows[0].moves_with else len(rows) > 1

    return [own for own in by_mark.values() if in_doubt([slip[index] for index in own])]


def unmarked_hedges(slip: Sequence[SlipRow]) -> Iterator[list[int]]:
    """On one match: a placed bet, and the rest of the chances at prices with no edge."""
    by_match: dict[str, list[int]] = {}
    for index, row in enumerate(slip):
        if row.moves_with and not row.event and not row.wager.lay:
            by_match.setdefault(label(row.moves_with), []).append(index)
    for own in by_match.values():
        edges = [slip[index].wager.edge for index in own if not slip[index].placed]
        total = sum(slip[index].wager.chance for index in own)
        if 0 < len(edges) < len(own) and min(edges) <= 0 and 1 - _ALIKE <= total <= 1 + _ROUNDING:
            yield own


def group_markets(slip: Sequence[SlipRow]) -> list[list[Market]]:
    by_event: dict[str | int, list[int]] = {}
    for index, row in enumerate(slip):
        by_event.setdefault(label(row.event) or index, []).append(index)
    groups: list[tuple[set[str], list[Market]]] = []
    for rows in by_event.values():
        links = {label(slip[index].moves_with) for index in rows} - {""}
        joined = [group for group in groups if group[0] & links]
        groups = [group for group in groups if not group[0] & links]
        markets = [market for _, others in joined for market in others] + [_market(slip, rows)]
        groups.append((links.union(*(names for names, _ in joined)), markets))
    return [markets for _, markets in groups]


def _market(slip: Sequence[SlipRow], rows: list[int]) -> Market:
    """Rows of one name are on one selection. What their chances leave is "none of them"."""
    selections = [label(slip[index].name) or index for index in rows]
    chances: dict[str | int, Fraction] = {}
    for selection, index in zip(selections, rows, strict=True):
        chance = slip[index].wager.chance
        if abs(chances.setdefault(selection, chance) - chance) > _ROUNDING:
            raise InputError("slip_two_chances", "bets", index + 1, name=slip[index].name)
    draw = _draw(slip, dict(zip(rows, selections, strict=True)), chances)
    total = sum(chances.values(), Fraction(0))
    if total > 1 + _ROUNDING:
        event = slip[rows[0]].event
        raise InputError(
            "slip_chances_over_one", "bets", rows[-1] + 1, event=event, total=brief(total)
        )
    if total < 1 - _ROUNDING or len(chances) == 1:
        chances[_OTHERS], total = 1 - total, Fraction(1)
    possible = {outcome: chance / total for outcome, chance in chances.items() if chance}
    results = []
    for own, index in zip(selections, rows, strict=True):
        push = slip[index].wager.push
        settled = {draw: push.kind if push.chance else "lost", own: "won"}
        results.append([settled.get(outcome, "lost") for outcome in possible])
    return Market(rows, list(possible.values()), results, _exchanges(slip, rows))


def _draw(
    slip: Sequence[SlipRow], selections: dict[int, str | int], chances: dict[str | int, Fraction]
) -> str | int:
    """The one outcome on which a market's bets push. It joins `chances` if no row is on it."""
    pushes = {index: p for index in selections if (p := slip[index].wager.push.chance)}
    if not pushes:
        return _DRAW
    last, chance = [*pushes.items()][-1]
    named = {own for index, own in selections.items() if slip[index].is_draw} - {selections[last]}
    alike = {own for own, p in chances.items() if abs(p - chance) <= _ROUNDING}
    alike -= {selections[index] for index in pushes}
    if max(pushes.values()) - min(pushes.values()) <= _ROUNDING:
        if len(named) == 1 and named <= alike:
            return named.pop()
        if not named and not alike:
            chances[_DRAW] = chance
            return _DRAW
        if not named and len(alike) == 1 and sum(chances.values()) + chance > 1 + _ROUNDING:
            return alike.pop()
    raise InputError("slip_which_push", "bets", last + 1, event=slip[last].event)


def _exchanges(slip: Sequence[SlipRow], rows: list[int]) -> list[list[int]]:
    """Lays and bets that pay commission are at an exchange, and its rate tells which one."""
    by_rate: dict[Fraction, list[int]] = {}
    for place, index in enumerate(rows):
        if (bet := slip[index].wager).lay or bet.commission:
            by_rate.setdefault(bet.commission, []).append(place)
    return [places for places in by_rate.values() if len(places) > 1]


def arbitrage(slip: Sequence[SlipRow], market: Market) -> Fraction:
    """The sure profit per unit at risk that a market's open prices allow, or 0."""
    return max([Fraction(0), *(paid / cost - 1 for paid, cost in _covers(slip, market))])


def _covers(slip: Sequence[SlipRow], market: Market) -> Iterator[tuple[int, Fraction]]:
    """Sets of bets that return a sure amount, with their cost.

    If any mix of backs and lays without a push is an arbitrage, one of these is.
    """
    backs: dict[int, Fraction] = {}  # by outcome: the least that a return of 1 costs
    lays: dict[int, Fraction] = {}
    for index, results in zip(market.rows, market.results, strict=True):
        bet = slip[index].wager
        if "won" in results and slip[index].placed is None and not bet.push.chance:
            costs, outcome = lays if bet.lay else backs, results.index("won")
            cost = 1 / (1 + max(bet.profits.values()))
            costs[outcome] = min(cost, costs.get(outcome, cost))
    if len(backs) == len(market.chances):
        yield 1, sum(backs.values(), Fraction(0))
    for outcome in backs.keys() & lays.keys():
        yield 1, backs[outcome] + lays[outcome]
    if lays:
        yield len(lays) - 1, sum(lays.values(), Fraction(0))
