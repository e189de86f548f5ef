"""The equity of three ranges, by dealing cards. The three-hand table is too rough for single hands.

A set of cards is 64 bits: 16 for each suit, in which the deuce is the lowest bit. Its tally
is the sum of its cards' rank keys, with a count for each suit above that.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, product
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from oddsmith.errors import InputError
from oddsmith.numerics.rng import Rng
from oddsmith.poker.cards import COMBOS, combos_by_hand
from oddsmith.poker.matchups import spread
from oddsmith.poker.three_way import dealable
from oddsmith.work import Work

Bits: TypeAlias = NDArray[np.int64]

DEALS = 1_000_000
MARGIN = 1.96 * 0.5 / math.sqrt(DEALS)
"""Nineteen times in twenty, an equity is at least this close."""
CARD_BITS = np.array([1 << 16 * (card % 4) + 12 - card // 4 for card in range(52)], np.int64)
"""For each card of `cards.DECK`."""

# No two sets of seven ranks have the same sum of these (Kenneth Shackleton's keys), from the ace.
_RANK_KEYS = (1479181, 636345, 262349, 83661, 22854, 8698, 2031, 453, 98, 22, 5, 1, 0)
_TALLIES = np.array([_RANK_KEYS[c // 4] + (1 << 32 + 4 * (c % 4)) for c in range(52)], np.int64)
_THREE_EACH, _EIGHT_EACH = 0x3333 << 32, 0x8888 << 32  # five of a suit and three more make eight

ORDERS = [it for it in product(range(3), repeat=3) if set(it) == set(range(max(it) + 1))]
"""The places of three hands, 0 for the best, with every kind of tie."""

_OWN_DEALS, _GRID_DEALS = 400_000, 15_000  # for hero's hand, and for each of the others
_BATCH, _GRID_BATCH = 80_000, 20_000  # a large one finds more of its tables in the cache
_TICKETS, _SHARED = 1 << 16, -1
_WINNERS = np.array(list(product((0, 1), repeat=3))[1:])  # who shares a pot
_RAREST = 0.01  # three single hands that can be dealt at all fit together 8% of the time or more
_, _PAIR, _TWO_PAIR, _TRIPS, _STRAIGHT, _FLUSH, _FULL_HOUSE, _QUADS, _STRAIGHT_FLUSH = (
    kind << 26 for kind in range(9)
)


class _Sets(NamedTuple):
    cards: Bits
    tallies: Bits

    @classmethod
    def of(cls, sets: ArrayLike) -> "_Sets":
        rows = np.asarray(sets)
        return cls(CARD_BITS[rows].sum(axis=1), _TALLIES[rows].sum(axis=1))


def equities(ranges: Sequence[Sequence[float]]) -> Work[list[float]]:
    """Each range's share of the pot, over `DEALS` seeded deals."""
    chances = spread(np.array(ranges, np.float64))
    if (chances[0] * dealable(chances[1:2], chances[2:])).sum() < _RAREST:
        raise InputError("ranges_clash", "ranges")
    combos, unsuited = _Sets.of(np.concatenate(combos_by_hand())), _by_rank_keys()
    deals, outcomes = _deals(Rng(), chances, combos.cards, _BATCH), np.zeros(len(_WINNERS))
    while (dealt := outcomes.sum()) < DEALS:
        drawn, board = next(deals)
        # No index is out of range; "clip" only spares the check, which takes half of the time.
        tallies = combos.tallies.take(drawn, mode="clip") + (board.tallies + _THREE_EACH)
        scores = unsuited.take(tallies.astype(np.int32), mode="clip")
        flushes = np.flatnonzero((tallies & _EIGHT_EACH).astype(bool))
        cards = combos.cards[drawn.take(flushes)] | board.cards[flushes % len(board.cards)]
        scores.put(flushes, _flush(cards))
        first, second, third = (scores == scores.max(axis=0)).view(np.uint8)
        outcomes += np.bincount(4 * first + 2 * second + third - 1, minlength=len(_WINNERS))
        yield dealt / DEALS
    shares: list[float] = (outcomes / dealt @ (_WINNERS / _WINNERS.sum(axis=1)[:, None])).tolist()
    return shares


def order_chances(ranges: Sequence[Sequence[float]], own: int | None) -> Work[list[list[float]]]:
    """[hand][order] against two ranges. A hand that cannot be dealt gets every order alike.

    Every hand meets the same deals, with a combo of its own that is dropped where it clashes.
    """
    rng, by_hand = Rng(), [_Sets.of(combos).cards for combos in combos_by_hand()]
    combos, counts, dealt = np.concatenate(by_hand), np.zeros((len(by_hand), 27)), 0
    deals = _deals(rng, spread(np.array(ranges, np.float64)), combos, _GRID_BATCH)
    while dealt < (wanted := _GRID_DEALS if own is None else _OWN_DEALS):
        drawn, (board, _) = next(deals)
        held, picks = combos[drawn], rng.uniforms(len(board))
        (second, third), used = strength(held | board), held[0] | held[1] | board
        for hand in range(len(by_hand)) if own is None or dealt < _GRID_DEALS else [own]:
            cards = by_hand[hand][(picks * len(by_hand[hand])).astype(np.intp)]
            free = cards & used == 0
            outcomes = _outcome(strength((cards | board)[free]), second[free], third[free])
            counts[hand] += np.bincount(outcomes, minlength=27)
            yield dealt / wanted
        dealt += len(board)
    counts = counts[:, _outcome(*-np.array(ORDERS).T)] + 1e-9
    shares: list[list[float]] = (counts / counts.sum(axis=1, keepdims=True)).tolist()
    return shares


def _outcome(a: Bits, b: Bits, c: Bits) -> NDArray[np.intp]:
    """One of 27 numbers, for how each pair of the three scores compares."""
    return np.asarray(9 * np.sign(a - b) + 3 * np.sign(a - c) + np.sign(b - c) + 13, np.intp)


def _deals(
    rng: Rng, chances: NDArray[np.float64], combos: Bits, batch: int
) -> Iterator[tuple[NDArray[np.intp], _Sets]]:
    """Batches of a combo from each range, where they share no card, with their boards."""
    edges = (chances / COMBOS).repeat(COMBOS, axis=1).cumsum(axis=1)
    edges = edges / edges[:, -1:] * _TICKETS
    firsts = [row.searchsorted(np.arange(_TICKETS + 1), "right") for row in edges]
    tickets = [np.where(np.diff(first), _SHARED, first[:-1]).astype(np.int16) for first in firsts]
    while True:
        each = zip(edges, tickets, strict=True)
        drawn = np.array([_draw(rng, batch, *it) for it in each], np.intp)
        held = combos.take(drawn, mode="clip")
        used = np.bitwise_or.reduce(held)
        apart = np.flatnonzero(used == held.sum(axis=0))
        yield drawn.take(apart, axis=1), _board(rng, used.take(apart))


def _draw(
    rng: Rng, count: int, edges: NDArray[np.float64], tickets: NDArray[np.int16]
) -> NDArray[np.int16]:
    """Sixteen bits name a combo, except on the few tickets that an edge runs through."""
    picks = rng.words(count // 4).view(np.uint16)
    drawn = tickets.take(picks, mode="clip")
    shared = np.flatnonzero(drawn == _SHARED)
    drawn[shared] = edges.searchsorted(picks[shared] + rng.uniforms(len(shared)), "right")
    return drawn


def _board(rng: Rng, used: Bits) -> _Sets:
    """A flop, and then the turn with the river, each drawn again while it holds a used card."""
    board = _Sets(np.zeros_like(used), np.zeros_like(used))
    for sets in _streets():
        taken, drawn = used | board.cards, _below(rng, len(sets.cards), len(used))
        waiting = np.flatnonzero((sets.cards.take(drawn, mode="clip") & taken).astype(bool))
        while len(waiting):
            drawn[waiting] = fresh = _below(rng, len(sets.cards), len(waiting))
            waiting = waiting.compress((sets.cards[fresh] & taken[waiting]).astype(bool))
        board = _Sets(board.cards | sets.cards[drawn], board.tallies + sets.tallies[drawn])
    return board


def _below(rng: Rng, limit: int, count: int) -> NDArray[np.intp]:
    """Half a word is enough for each."""
    return (rng.words((count + 1) // 2).view(np.uint32)[:count] % limit).astype(np.intp)


@cache
def _streets() -> list[_Sets]:
    return [_Sets.of(list(combinations(range(52), count))) for count in (3, 2)]


def _by_rank_keys() -> NDArray[np.int32]:
    """The strength of seven cards that make no flush, by the sum of their rank keys."""
    ranks = np.arange(13)[:, None]
    while ranks.shape[1] < 7:  # every rising list of ranks
        rows, following = np.nonzero(ranks[:, -1:] <= np.arange(13))
        ranks = np.column_stack([ranks[rows], following])
    ranks = ranks[(ranks[:, 4:] != ranks[:, :3]).all(axis=1)]  # there are only four of a rank
    sets = _Sets.of(4 * ranks + np.arange(7) % 4)  # the suits in turn
    keys = sets.tallies.astype(np.int32)
    table = np.zeros(keys.max() + 1, np.int32)
    table[keys] = strength(sets.cards)
    return table


def strength(cards: Bits) -> Bits:
    """Of seven cards. The better hand has the larger number."""
    top, straight, _ = _by_ranks()
    a, b, c, d = _suits(cards).astype(np.int64)
    once, quads = a | b | c | d, a & b & c & d
    twice, thrice = a & b | c & d | (a | b) & (c | d), a & b & (c | d) | c & d & (a | b)
    trips, pairs = top[1][thrice], top[2][twice]
    full = top[1][twice ^ trips]
    kinds = [
        (quads > 0, _QUADS | quads << 13 | top[1][once ^ quads]),
        ((trips > 0) & (full > 0), _FULL_HOUSE | trips << 13 | full),
        (trips > 0, _TRIPS | trips << 13 | top[2][once ^ trips]),
        (pairs != full, _TWO_PAIR | pairs << 13 | top[1][once ^ pairs]),
        (pairs > 0, _PAIR | pairs << 13 | top[3][once ^ pairs]),
    ]
    paired = np.select([holds for holds, _ in kinds], [score for _, score in kinds], top[5][once])
    scores: Bits = np.maximum(np.maximum(paired, straight[once]), _flush(cards))
    return scores


def _flush(cards: Bits) -> Bits:
    """Its strength, or 0. Seven cards with a flush hold no full house and no quads."""
    a, b, c, d = _by_ranks()[2].take(_suits(cards))
    scores: Bits = a | b | c | d
    return scores


def _suits(cards: Bits) -> NDArray[np.uint16]:
    """The ranks that are held, by suit."""
    return np.moveaxis(cards[..., None].view(np.uint16), -1, 0)


@cache
def _by_ranks() -> tuple[list[Bits], Bits, Bits]:
    """For each set of ranks: its highest few, and its score as a straight and as a flush, or 0."""
    ranks = np.arange(1 << 13, dtype=np.int64)
    highest = np.repeat([0, *(1 << rank for rank in range(13))], [1, *(1 << r for r in range(13))])
    top = [ranks * 0]
    while len(top) <= 5:
        top.append(top[-1] | highest[ranks ^ top[-1]])
    run = ranks << 1 | ranks >> 12  # the ace also plays low
    start = top[1][run & run >> 1 & run >> 2 & run >> 3 & run >> 4]
    flush = np.where(start, _STRAIGHT_FLUSH | start, _FLUSH | top[5]) * (top[5] != top[4])
    return top, np.where(start, _STRAIGHT | start, 0), flush
